import { button, heading, inDays } from "../support/board.js";
import { test, voice } from "../support/families.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { dialog, link } from "../support/staff.js";

test.describe("on a Persian phone", () => {
  test.use({ locale: "fa-IR" });

  test("the page runs from right to left, and each text has its own language", async ({ page, kita }) => {
    const addition = "Das Team bildet sich an diesem Tag fort.";
    await kita.post({ readyMade: { kind: "CLOSED" }, event: { date: inDays(3) }, text: addition });
    const { id } = await kita.post({
      title: "Wann feiern wir?",
      event: { date: inDays(4), time: "15:00", endTime: "18:00" },
      poll: { options: [{ label: "Im Mai" }, { label: "Im Juni" }] },
    });
    await kita.pin({
      title: "Отдам детский велосипед",
      text: "Почти новый, его можно забрать вечером или в выходные.",
      tabs: [{ label: "Возьму", places: 1 }],
    });
    await page.goto(kita.url);
    const voices = {
      "Wann feiern wir?": "de ltr",

      [addition]: "de ltr",
      "Отдам детский": "ru ltr",
      "Почти новый": "ru ltr",
      Возьму: "ru ltr",
    };
    for (const [text, expected] of Object.entries(voices))
      expect(await voice(page.getByText(text)), text).toBe(expected);
    expect(await voice(page.locator(".line", { hasText: addition }).locator("strong")), "a ready-made title").toBe(
      "fa rtl",
    );
    await expectAccessible(page);
    await page.getByText("Возьму").click();
    expect(await voice(dialog(page).getByText("Отдам детский"))).toBe("ru ltr");

    await page.goto(`${kita.url}/posts/${id}`);
    expect(await voice(page.getByText("Im Mai"))).toBe("de ltr");
    await expect(page.locator(".note-when")).toContainText("، \u206615:00");
    await expect(page.getByText("15:00–18:00"), "it doesn't break").toHaveCSS("display", "inline-block");

    await page.goto(kita.viewUrl);
    await expect(page.locator(".when").last()).toContainText("، \u206615:00");
    expect(await voice(page.getByText(addition))).toBe("de ltr");
    expect(await voice(page.locator(".when").first())).toBe("fa rtl");
    await expectAccessible(page);
  });
});

test("the start page and the note form fit the narrowest phone in every language", async ({ page, demo, kita }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(demo.url);
  const choice = page.locator(".language select");
  await choice.waitFor();
  const tags = await choice.locator("option").evaluateAll((options) => options.map((option) => option.value));
  expect(tags).toHaveLength(12);
  const overflowing = () =>
    page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll(".sections, dialog, dialog .chip, .leaf small")]
        .filter((element) => element.scrollWidth > element.clientWidth)
        .map((element) => element.textContent.slice(0, 60)),
    );
  for (const tag of tags) {
    await choice.selectOption(tag);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    expect.soft(await overflowing(), tag).toEqual([]);
  }
  await page.goto(kita.boardUrl);
  for (const tag of tags) {
    await choice.selectOption(tag);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await page.locator(".pin-button").click();
    await dialog(page).waitFor();
    expect.soft(await overflowing(), tag).toEqual([]);
    await page.goBack();
    await dialog(page).waitFor({ state: "detached" });
  }
});

test("an app that can't load says so in the chosen language, and leads to the plain view", async ({ page, kita }) => {
  await kita.post({ title: "Laternenfest" });
  await page.goto(kita.url);
  await page.getByLabel("Sprache").selectOption("en");
  await button(page, "Pin a note").waitFor();

  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expect(heading(page, "No connection")).toBeVisible();
  await expect(page.getByRole("main").getByRole("link")).toHaveAttribute("href", `/plain/${kita.link}?lang=en`);

  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(link(page, "Privacy")).toBeVisible();
  await page.getByRole("main").getByRole("link").click();
  await expect(page).toHaveURL(`${kita.viewUrl}?lang=en`);
  await expect(heading(page, "Laternenfest")).toBeVisible();
});
