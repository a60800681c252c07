// Forms say what will happen, and why something can't.

import { button, inDays, note, send, titleField, unfold, write } from "../support/board.js";
import { expect } from "../support/fixtures.js";
import { dialog, field } from "../support/staff.js";
import { place, submit, test, toast } from "../support/start.js";

test("a note stays until its date, or the form says that it can't, or that the year is wrong", async ({
  page,
  kita,
}) => {
  await page.goto(kita.boardUrl);
  await write(page, "Flohmarkt");
  await unfold(page, "Mit Datum");
  await field(page, "Datum").fill("20277-06-12");
  await send(page);
  await expect(dialog(page).getByRole("alert")).toContainText("Bitte das Jahr prüfen.");
  await field(page, "Datum").fill(inDays(150));
  await expect(dialog(page)).toContainText("also nicht bis zu seinem Datum");
  await field(page, "Datum").fill(inDays(60));
  await expect(dialog(page)).not.toContainText("also nicht bis zu seinem Datum");
  await send(page);
  await expect(toast(page)).toHaveText("Dein Zettel hängt.");
  expect(await kita.notes()).toMatchObject([{ expiresOn: inDays(60) }]);
});

test("after ten edits the form says so, and still changes the last day", async ({ page, kita }) => {
  const offer = await kita.pin({ title: "Laufrad" });
  for (let number = 1; number <= 10; number++) await kita.edit(offer, { title: `Laufrad ${number}` });
  await page.goto(offer.privateUrl);
  await button(page, "Bearbeiten").click();
  await expect(dialog(page)).toContainText("schon zehnmal geändert");
  await unfold(page, "Wie lange er hängt");
  await page.getByLabel("Hängt bis").fill(inDays(50));
  await submit(page, "Speichern");
  await expect(toast(page)).toHaveText("Deine Änderung ist gespeichert.");
  expect(await kita.notes()).toMatchObject([{ expiresOn: inDays(50) }]);
});

test("a corrected tab keeps its sign-ups, and dropping it or the note names them", async ({ page, kita }) => {
  const { noteId, privateUrl } = await kita.pin({ title: "Buffet", tabs: [{ label: "Kuhcen", places: 2 }] });
  await kita.signUp(noteId, "Ben");
  await page.goto(privateUrl);
  await button(page, "Bearbeiten").click();
  await page.getByLabel("Wofür").fill("Kuchen");
  await submit(page, "Speichern");
  await expect(place(page, "Kuchen")).toContainText("1 Platz frei");
  expect(await kita.team.takers(noteId)).toEqual(["Ben"]);

  await button(page, "Abnehmen").click();
  await expect(dialog(page)).toContainText("Das geht dabei verloren: 1 Eintragung");
  await submit(page, "Abbrechen");
  await button(page, "Bearbeiten").click();
  await submit(page, "Zeile entfernen");
  await expect(dialog(page)).toContainText("Das geht dabei verloren: 1 Eintragung");
});

test("Back closes the form and keeps its draft, and only then leaves the board", async ({ page, kita }) => {
  await page.goto(kita.url);
  await button(page, "Zettel aufhängen").click();
  await submit(page, "Igel");
  await titleField(page).fill("Laufrad");
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await page.goto(kita.url);
  await page.getByRole("link", { name: "Igel" }).click();
  await button(page, "Zettel aufhängen").click();
  await expect(titleField(page)).toHaveValue("Laufrad");
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(page).toHaveURL(kita.hedgehogs.boardUrl);
  await page.goBack();
  await expect(page).toHaveURL(kita.url);
});

test("a long word leaves the sign-up sheet on the screen", async ({ page, kita }) => {
  const [title, label] = ["W".repeat(100), "M".repeat(60)];
  await kita.pin({ title, tabs: [{ label, places: 1 }] });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(kita.boardUrl);
  await place(note(page, title), label).click();
  for (const name of ["Schließen", "Eintragen"]) await expect(button(dialog(page), name)).toBeInViewport({ ratio: 1 });
  expect(await dialog(page).evaluate((sheet) => sheet.scrollWidth)).toBeLessThanOrEqual(320);
});
