// Pictures for one group's families.

import { button, note, unfold } from "../support/board.js";
import { test } from "../support/children.js";
import { chooseFiles, pdf, picture } from "../support/files.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { seenWith } from "../support/questions.js";
import { dialog, field, fillIn, link, sheet } from "../support/staff.js";

const forCards = (page) => field(page, "Nur für Familien mit Karte");

test("20 pictures are for the group's cards only, and the form names who must not be shown", async ({
  page,
  kita,
  children,
}) => {
  test.slow();
  await page.goto(`${kita.path}/children`);
  for (const name of ["Lea", "Tom"]) await field(page, `Auswählen: ${name}`).check();
  await button(page, "Fotos").click();
  await field(dialog(page), "Keine Fotos").check();
  await button(page, "Speichern").click();
  await expect(sheet(page, "Igel").getByRole("listitem").filter({ hasText: "Keine Fotos" })).toHaveText([/Lea/]);
  await link(page, "Ben").click();
  await button(page, "Fotos").click();
  await field(dialog(page), "Fotos erlaubt").check();
  await button(page, "Speichern").click();
  await expect(dialog(page)).toBeHidden();
  await expect(sheet(page, "Ben")).toContainText("Fotos erlaubt");

  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Unsere Woche");
  await unfold(page, "PDFs und Bilder");
  await expect(forCards(page)).not.toBeChecked();
  await chooseFiles(page, ...Array.from({ length: 21 }, (_, index) => picture(`wald-${index}.png`)));
  await expect(page.getByText("Mehr als 20 passen nicht")).toBeVisible();
  await expect(forCards(page)).toBeChecked();
  await expect(page.getByText("dürfen nicht zu sehen sein")).toHaveText(/: Lea, Tom$/);
  await field(page, "Igel").check();
  await expect(page.getByText("dürfen nicht zu sehen sein")).toHaveText(/: Lea$/);
  await expect(page.getByText("Bei 2 Kindern ist nicht vermerkt")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 90_000 });
  await expectAccessible(page);

  await forCards(page).uncheck();
  await expect(page.getByText("Bitte keine Kinder zeigen")).toBeVisible();
  await button(page, "Aufhängen").click();
  await expect(page.getByRole("alert")).toContainText("Mehr als 6 Dateien");
  await forCards(page).check();
  await button(page, "Aufhängen").click();
  await expect(note(page, "Unsere Woche")).toContainText("Nur für Familien mit Karte");
  await expect(link(page, "Aushang drucken")).toBeHidden();
  await expectAccessible(page);

  await link(page, "Bearbeiten").click();
  await fillIn(page, { Überschrift: "Unsere Waldwoche" }, "Speichern");
  await note(page, "Unsere Waldwoche").waitFor();
  const [own, other] = [await children.Ben.newCard(), await children.Ida.newCard()];
  expect((await seenWith(kita, own)).notices.map(({ attachments }) => attachments.length)).toEqual([20]);
  expect((await seenWith(kita, other)).notices).toEqual([]);
});

test("a PDF leaves a notice open to the link, and so does a picture that was meant for it", async ({
  page,
  kita,
  children: _,
}) => {
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Speiseplan");
  await unfold(page, "PDFs und Bilder");
  await chooseFiles(page, pdf("plan.pdf"));
  await page.getByLabel("Titel statt des Dateinamens").waitFor();
  await expect(forCards(page)).not.toBeChecked();
  await chooseFiles(page, picture("suppe.png"));
  await expect(forCards(page)).toBeChecked();
  await forCards(page).uncheck();
  await button(page, "Aufhängen").click();
  await link(page, "Aushang drucken").waitFor();
  await link(page, "Bearbeiten").click();
  await expect(forCards(page)).not.toBeChecked();
});
