import { button, heading, note, titles, unfold } from "../support/board.js";
import { expect } from "../support/fixtures.js";
import { dialog, sheet } from "../support/staff.js";
import { line, place, refresh, submit, test, toast } from "../support/start.js";

const ONE_PLACE = [{ label: "Ich nehme es", places: 1 }];

test("a board opens on its notes, with what is urgent above them and the other notices folded", async ({
  page,
  kita,
}) => {
  await kita.post({ title: "Läuse", placement: "URGENT" });
  for (let number = 1; number <= 10; number++) await kita.post({ title: `Mitteilung ${number}`, text: "Text" });
  await kita.pin({ title: "Laufrad", text: "Gut erhalten" });
  // What Safari leaves of an iPhone 13.
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto(kita.boardUrl);
  const notices = sheet(page, "Mitteilungen des Kita-Teams").getByRole("link");
  await expect(note(page, "Laufrad")).toBeInViewport({ ratio: 1 });
  await expect(notices).toHaveText([/Läuse/]);
  await unfold(page, /Vom Kita-Team \(10\)\s*10 neu/);
  await expect(notices).toHaveCount(11);
  await line(page, "Mitteilung 3").click();
  await expect(titles(page)).toHaveText(["Mitteilung 3"]);
});

test("a notice has its last day and the flag in a menu, and a note on its card", async ({ page, kita }) => {
  await kita.post({ title: "Speiseplan" });
  await kita.pin({ title: "Laufrad" });
  await page.goto(kita.url);
  await expect(note(page, "Laufrad")).toContainText("hängt bis");
  await expect(button(note(page, "Laufrad"), "Melden")).toBeVisible();
  await expect(note(page, "Speiseplan")).not.toContainText("hängt bis");
  await expect(button(note(page, "Speiseplan"), "Melden")).toHaveCount(0);
  await button(page, "Mehr zu dieser Mitteilung").click();
  await expect(dialog(page)).toContainText("hängt bis");
  await submit(page, "Melden");
  await dialog(page).getByLabel("Verrät Privates über andere").check();
  await submit(page, "Melden");
  await expect(dialog(page)).toContainText("Danke");
  expect(await kita.team.cases()).toHaveLength(1);
});

test("older notes are refreshed too", async ({ page, kita }) => {
  const gone = await kita.pin({ title: "Bald weg" });
  const offer = await kita.pin({ title: "Laufrad", tabs: ONE_PLACE });
  const [giveBack] = await Promise.all([kita.signUp(offer.noteId, "Ben"), kita.pinMany(40)]);
  await page.goto(kita.boardUrl);
  await button(page, "Ältere Zettel laden").click();
  await expect(place(page, "Ich nehme es")).toContainText("vergeben");
  await expect(titles(page)).toHaveCount(42);

  await Promise.all([giveBack(), kita.remove(gone), kita.pin({ title: "Frisch" })]);
  await refresh(page);
  await expect(place(page, "Ich nehme es")).toContainText("1 Platz frei");
  await expect(heading(page, "Bald weg")).toBeHidden();
  await expect(titles(page)).toHaveCount(42);
});

test("whoever comes too late for the last place is told so, sees it taken, and keeps what they typed", async ({
  page,
  kita,
}) => {
  const { noteId } = await kita.pin({ title: "Laufrad", tabs: ONE_PLACE });
  await page.goto(kita.boardUrl);
  await place(page, "Ich nehme es").click();
  await submit(page, "Eintragen");
  await expect(dialog(page).getByRole("alert")).toContainText("Bitte gib deinen Namen an");
  await dialog(page).getByLabel("Dein Name").fill("Ada");
  await kita.signUp(noteId, "Ben");
  await submit(page, "Eintragen");
  await expect(dialog(page).getByRole("alert")).toContainText(/vergeben|frei/);
  await expect(dialog(page).getByLabel("Dein Name")).toHaveValue("Ada");
  await expect(page.getByRole("article")).toContainText("vergeben");
  await expect(toast(page)).toBeEmpty();
});

test("Share gives an address that opens on the post, and says when that has gone", async ({
  page,
  otherPage,
  kita,
}) => {
  const offer = await kita.pin({ title: "Laufrad" });
  await kita.pin({ title: "Mütze" });
  await page.goto(offer.privateUrl);
  await button(note(page, "Laufrad"), "Teilen").click();
  const address = await dialog(page).locator(".copyable").textContent();
  expect(address, "it holds no key").toBe(kita.postUrl(offer.noteId));
  await otherPage.goto(address);
  await expect(titles(otherPage)).toHaveText(["Laufrad"]);
  await kita.remove(offer);
  await refresh(otherPage);
  await expect(heading(otherPage, "Das hängt nicht mehr")).toBeVisible();
});

test("Share uses the phone's own sheet where there is one", async ({ page, kita }) => {
  const { id } = await kita.post({ title: "Herbstfest" });
  await page.addInitScript(() => {
    navigator.share = async (data) => Object.assign(window, { shared: data });
  });
  await page.goto(kita.url);
  await button(page, "Teilen").click();
  expect(await page.evaluate(() => window.shared)).toMatchObject({ url: kita.postUrl(id) });
  await expect(dialog(page)).toBeHidden();
});
