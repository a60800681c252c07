import { heading, inDays, titles } from "../support/board.js";
import { expect } from "../support/fixtures.js";
import { openTab, refresh, search, test } from "../support/start.js";

test("search finds parts of words on any board, whatever their case and accents", async ({ page, kita }) => {
  const [cap] = await Promise.all([
    kita.pin({ title: "Wollmütze gefunden" }),
    kita.foxes.pin({ title: "Fahrgemeinschaft", text: "Ab Gartenstraße" }),
    kita.post({ title: "Ausflug", text: "Bitte eine MÜTZE mitgeben", boardIds: [kita.hedgehogs.id] }),
  ]);
  await page.goto(`${kita.url}/search`);
  await search(page, "strasse");
  await expect(titles(page)).toHaveText(["Fahrgemeinschaft"]);
  await search(page, "%%%");
  await expect(heading(page, "Nichts gefunden")).toBeVisible();
  await search(page, "mutze");
  await expect(titles(page)).toHaveText(["Wollmütze gefunden", "Ausflug"]);
  await kita.remove(cap);
  await refresh(page);
  await expect(titles(page)).toHaveText(["Ausflug"]);
});

test("a search that is empty or too long says so, and the next one works", async ({ page, kita }) => {
  await kita.post({ title: "Ausflug" });
  await kita.post({ title: "Basar" });
  await page.goto(`${kita.url}/search`);
  for (const [refused, title] of [
    [" ", "Ausflug"],
    ["a".repeat(500), "Basar"],
  ]) {
    await search(page, refused);
    await expect(page.getByRole("alert")).toBeVisible();
    await search(page, title.toLowerCase());
    await expect(titles(page)).toHaveText([title]);
    await expect(page.getByRole("alert")).toBeHidden();
  }
});

test.describe("in an Arabic browser", () => {
  test.use({ locale: "ar" });

  test("a ready-made notice is found by its Arabic words", async ({ page, kita }) => {
    await kita.post({ readyMade: { kind: "CLOSED" }, event: { date: inDays(3) } });
    await page.goto(`${kita.url}/search`);
    await search(page, "مغلقة");
    await expect(titles(page)).toHaveText([/مغلقة/]);
  });
});

test("a search that found nothing finds what has been pinned since", async ({ page, kita }) => {
  await page.goto(`${kita.url}/search`);
  await search(page, "Handschuhe");
  await expect(heading(page, "Nichts gefunden")).toBeVisible();
  await openTab(page, "Start");
  await kita.pin({ title: "Handschuh gefunden" });
  await page.goBack();
  await expect(titles(page)).toHaveText(["Handschuh gefunden"]);
});
