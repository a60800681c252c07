import { button, loseReply, note, pin, textField, titleField, titles, write } from "./support/board.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";

async function takeDown(page, card) {
  await button(card, "Abnehmen").click();
  await button(page.getByRole("dialog", { name: "Zettel abnehmen?" }), "Abnehmen").click();
  await expect(page.getByText("Dein Zettel ist abgenommen.")).toBeVisible();
}

test("an own note can be edited, extended and removed, and another's cannot", async ({ page, kita }) => {
  await kita.pin({ title: "Fremd" });
  await page.goto(kita.url);
  await pin(page, "Meiner", "Erste Fassung");
  await page.reload();
  const mine = note(page, "Meiner");
  await expect(mine).toContainText("Dein Zettel");
  await expect(note(page, "Fremd")).not.toContainText(/Dein Zettel|Bearbeiten|Abnehmen/);

  await button(mine, "Bearbeiten").click();
  await expect(textField(page)).toHaveValue("Erste Fassung");
  await textField(page).fill("Zweite Fassung");
  await button(page, "Speichern").click();
  await expect(mine).toContainText(/Zweite Fassung.*bearbeitet/);

  await button(mine, "Verlängern").click();
  const day = page.getByLabel("Hängt bis");
  await day.fill("2020-01-01");
  await button(page.getByRole("dialog"), "Verlängern").click();
  await expect(day, "extending never shortens").toHaveAttribute("aria-invalid", "true");
  await day.fill(await day.getAttribute("max"));
  await expectAccessible(page);
  await button(page.getByRole("dialog"), "Verlängern").click();
  await expect(page.getByText("Dein Zettel hängt jetzt länger.")).toBeVisible();
  await expect(button(mine, "Verlängern"), "it can't hang any longer").toBeHidden();

  await button(mine, "Abnehmen").click();
  await expectAccessible(page);
  await button(page, "Abbrechen").click();
  await takeDown(page, mine);
  await expect(button(note(page, "Fremd"), "Melden"), "the focus stays nearby").toBeFocused();
  await expect(titles(page)).toHaveText(["Fremd"]);
  await page.reload();
  await expect(titles(page)).toHaveText(["Fremd"]);
});

test("taking a note down again after a lost answer ends well", async ({ page, kita }) => {
  await loseReply(page, "RemoveNote");
  await page.goto((await kita.pin({ title: "Meiner" })).privateUrl);
  await button(page.getByRole("dialog"), "Abnehmen").click();
  const confirm = button(page.getByRole("dialog", { name: "Zettel abnehmen?" }), "Abnehmen");
  await confirm.click();
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  await confirm.click();
  await expect(page.getByText("Dein Zettel ist abgenommen.")).toBeVisible();
  await expect(titles(page)).toHaveCount(0);
});

test("a refused edit keeps its text across a reload", async ({ page, kita }) => {
  await kita.pin({ title: "Schon da" });
  await page.goto((await kita.pin({ title: "Meiner" })).privateUrl);
  await button(page.getByRole("dialog"), "Bearbeiten").click();
  await titleField(page).fill("Schon da");
  await button(page, "Speichern").click();
  await expect(page.getByRole("alert")).toContainText("Dein Text bleibt erhalten");

  await page.reload();
  await button(page, "Bearbeiten").click();
  await expect(titleField(page)).toHaveValue("Schon da");
});

test("the private link makes a note one's own in another browser", async ({ page, context, kita }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(kita.url);
  await pin(page, "Unterwegs");
  await button(page, "Privater Link").click();
  await button(page, "Link kopieren").click();
  await expect(page.getByText("Der Link ist kopiert.")).toBeVisible();
  await expectAccessible(page);
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(note(page, "Unterwegs")).not.toContainText("Dein Zettel");
  await page.goto(link);
  await expect(page.getByRole("dialog")).toContainText("Unterwegs");
  await expectAccessible(page);
  await button(page, "Schließen").click();
  await expect(page, "the key leaves the address bar").toHaveURL(link.split("#")[0]);
  await takeDown(page, note(page, "Unterwegs"));
  await expect(titles(page)).toHaveCount(0);
});

test("a private link that was cut short says so, and grants nothing", async ({ page, kita }) => {
  const { privateUrl } = await kita.pin({ title: "Fremd" });
  await page.goto(privateUrl.slice(0, -1));
  await expect(page.getByRole("alert")).toContainText("der private Link ist unvollständig");
  await button(page, "Schließen").click();
  await expect(note(page, "Fremd")).not.toContainText("Dein Zettel");
});

test("with no storage the app works, and hands out the private link unasked", async ({ page, kita }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await page.goto(kita.url);
  await write(page, "Flüchtig");
  await button(page, "Schließen").click();
  await button(page, "Zettel aufhängen").click();
  await titleField(page).press("Enter");

  await expect(page.getByRole("dialog", { name: "Privater Link" })).toContainText(/merkt sich nicht.*#note=/);
  await button(page, "Schließen").click();
  await takeDown(page, note(page, "Flüchtig"));
});

test("a paused Kita can be read, and authors can only take their notes down", async ({ page, kita }) => {
  const { privateUrl } = await kita.pin({ title: "Meiner" });
  await kita.operate("pause");
  await page.goto(privateUrl);
  await expect(page.getByRole("dialog")).toContainText("Meiner");
  await button(page, "Schließen").click();

  await expect(page.getByText("Diese Kita ist gerade pausiert")).toBeVisible();
  await expect(button(page, "Zettel aufhängen")).toBeHidden();
  await expect(note(page, "Meiner").getByRole("button")).toHaveText(["Privater Link", "Abnehmen"]);
  await expectAccessible(page);
  await takeDown(page, note(page, "Meiner"));
});
