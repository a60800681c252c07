import { readFile } from "node:fs/promises";
import { button, line, note, openSection, send, settled, titles, unfold, write } from "./support/board.js";
import { expect, expectAccessible } from "./support/fixtures.js";
import { test } from "./support/staff.js";

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const inWords = (day, locale) =>
  new Date(day).toLocaleDateString(locale, { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" });

test("the team's notice stands above the notes, in a look that no parent's note gets", async ({ page, kita }) => {
  await kita.post({ title: "Neue Öffnungszeiten", text: "Ab Montag" });
  await page.goto(kita.boardUrl);
  const notices = page.getByRole("region", { name: "Mitteilungen" }).getByRole("link");
  await expect(notices).toHaveText([/Neue Öffnungszeiten/]);
  await kita.pin({ title: "Morgen geschlossen", text: "🛡 Vom Kita-Team", author: "Vom Kita-Team" });
  await page.reload();
  await expect(titles(page)).toHaveText(["Morgen geschlossen"]);
  await unfold(page, "Vom Kita-Team");
  await expect(notices).toHaveText([/Neue Öffnungszeiten/]);
  expect((await notices.boundingBox()).y).toBeLessThan((await titles(page).boundingBox()).y);
  await expectAccessible(page);

  await button(page, "Hilfe").click();
  await expect(titles(page)).toHaveCount(0);
  await expect(notices, "no filter hides it").toHaveText([/Neue Öffnungszeiten/]);

  const kind = page.locator(".note-kind > span:first-of-type");
  await button(page, "Alle").click();
  await expect(kind).toHaveText(["Info"]);
  await notices.click();
  await expect(kind).toHaveText(["Vom Kita-Team"]);
});

test.describe("in an Arabic browser", () => {
  test.use({ locale: "ar-SY" });

  test("a ready-made notice is in Arabic, right to left, until the switch says otherwise", async ({ page, kita }) => {
    const [first, last] = [inDays(3), inDays(5)];
    await kita.post({ readyMade: { kind: "CLOSED" }, event: { date: first, lastDay: last } });
    await page.goto(kita.boardUrl);
    await page.locator("a.line").click();
    const notice = page.getByRole("article");
    await expect(notice.getByRole("heading")).toHaveText(/^[\p{Script=Arabic}\s]+$/u);
    await expect(notice).toHaveCSS("direction", "rtl");
    await expect(notice).toContainText(`${inWords(first, "ar-u-nu-latn")} – ${inWords(last, "ar-u-nu-latn")}`);
    const pictogram = await notice.locator(".note-head svg").boundingBox();
    expect(pictogram.x).toBeGreaterThan(page.viewportSize().width / 2);

    await page.getByLabel("اللغة").selectOption("Deutsch");
    await expect(notice.getByRole("heading")).toContainText(/geschlossen/i);
    await expect(notice).toHaveCSS("direction", "ltr");
  });
});

test("a dated note is coming up, hangs until its day, and downloads as a calendar file", async ({ page, kita }) => {
  await kita.pin({ title: "Vorher", event: { date: inDays(2) } });
  await page.goto(kita.boardUrl);
  await write(page, "Laternenfest");
  await unfold(page, "Mit Datum");
  await page.getByLabel("Uhrzeit").fill("16:30");
  await send(page);
  await expect(page.getByLabel("Datum", { exact: true })).toHaveAttribute("aria-invalid", "true");
  const day = inDays(40);
  await page.getByLabel("Datum", { exact: true }).fill(day);
  await send(page);

  const mine = note(page, "Laternenfest");
  await expect(mine).toContainText(`${inWords(day, "de")}, 16:30`);
  await expect(mine).toContainText(`hängt bis ${inWords(day, "de").split(", ")[1]}`);
  await expectAccessible(page);
  await openSection(page, "Start");
  const upcoming = page.getByRole("region", { name: "Heute und demnächst" }).getByRole("link");
  await expect(upcoming).toHaveText([/Vorher/, /Laternenfest/]);
  await line(page, "Laternenfest").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    mine.getByRole("link", { name: "In den Kalender" }).click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toContain("SUMMARY:Laternenfest");

  await button(mine, "Bearbeiten").click();
  await expect(page.getByLabel("Uhrzeit")).toHaveValue("16:30");
  for (const label of ["Datum", "Uhrzeit (freiwillig)"]) await page.getByLabel(label, { exact: true }).clear();
  await button(page, "Speichern").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await settled(page);
  await openSection(page, "Start");
  await expect(upcoming).toHaveText([/Vorher/]);
});
