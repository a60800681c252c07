import { answerTo, button, heading } from "./support/board.js";
import { expect, test } from "./support/fixtures.js";

test.describe("in a browser whose language Kibo doesn't speak", () => {
  test.use({ locale: "fi-FI" });

  test("the app speaks German", async ({ page, kita }) => {
    await page.goto(kita.url);
    await expect(heading(page, "Noch hängt hier nichts")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });
});

test.describe("in an English browser", () => {
  test.use({ locale: "en-US" });

  test("the app speaks English until the switch says otherwise, to the server too", async ({ page, kita }) => {
    await page.goto(kita.url);
    await expect(heading(page, "Nothing here yet")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");

    await page.getByLabel("Language").selectOption("Deutsch");
    await expect(heading(page, "Noch hängt hier nichts")).toBeVisible();
    await page.reload();
    const [answer] = await Promise.all([answerTo(page, "FormToken"), button(page, "Zettel aufhängen").click()]);
    expect(await answer.request().headerValue("Accept-Language")).toBe("de");
  });
});
