// The provider sends a PDF, and sees who is closed today.

import { button, loseReply, note, unfold } from "../support/board.js";
import { day } from "../support/children.js";
import { createKita, PROVIDER, SETTINGS, test } from "../support/console.js";
import { fileRow, pdf } from "../support/files.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { dialog, field, fillIn, sheet } from "../support/staff.js";

test.use({ settings: { ...SETTINGS, IMPRINT_URL: "https://kinderland.example/wir" } });

async function filesIn(kita) {
  const { notices } = await kita.graphql(
    `{ overview(link: "${kita.link}") { notices { title attachments { name } } } }`,
  );
  return notices
    .filter(({ title }) => title === "Neue Beiträge")
    .map(({ attachments }) => attachments.map(({ name }) => name));
}

test("the notice to all takes PDFs, also in a correction and in an edit", async ({ page, server, operator: _ }) => {
  const kitas = [await createKita(server, "Kita Nord"), await createKita(server, "Kita Süd")];
  const choose = (...names) => field(page, "PDF wählen").setInputFiles(names.map((name) => pdf(name)));
  await page.goto("/admin/console/notices");
  await button(page, "Mitteilung schreiben").click();
  await unfold(page, "PDF anhängen");
  await choose("Brief.pdf", "Falsch.pdf");
  // These stand-ins can't be parsed, so each comes with a warning about its metadata.
  const arrived = dialog(page).locator(".file-warning");
  await expect(arrived).toHaveCount(2);
  await expectAccessible(page);
  await loseReply(page, "CreateBroadcast");
  await fillIn(dialog(page), { Absender: PROVIDER, Überschrift: "Neue Beiträge" }, "Aufhängen");
  await dialog(page).getByText("Keine Verbindung").waitFor();
  await fileRow(page, "Falsch.pdf").getByRole("button").click();
  await button(page, "Aufhängen").click();
  await expect(dialog(page)).toBeHidden();
  for (const kita of kitas) expect(await filesIn(kita)).toEqual([["Brief.pdf"]]);
  const href = await note(page, "Neue Beiträge").getByRole("link", { name: "Brief" }).getAttribute("href");
  expect(await (await page.request.get(href)).body()).toEqual(pdf("Brief.pdf").buffer);

  await button(page, "Bearbeiten: Neue Beiträge").click();
  await choose("Tabelle.pdf");
  await fileRow(page, "Tabelle.pdf").locator(".file-warning").waitFor();
  await button(page, "Speichern").click();
  await expect(dialog(page)).toBeHidden();
  for (const kita of kitas) expect(await filesIn(kita)).toEqual([["Brief.pdf", "Tabelle.pdf"]]);
});

test("the console begins with who is closed or in emergency care today", async ({ page, kita, operator: _ }) => {
  const today = sheet(page, "Heute");
  await page.goto("/admin/console");
  await expect(today).toContainText("Keine Kita");
  const event = { date: day() };
  await kita.post({ readyMade: { kind: "REDUCED_CARE" }, event, boardIds: [kita.boards[0].id] });
  await page.reload();
  await expect(today.locator("details")).toHaveText([/Notbetreuung: 1 Kita.*Kita Sonnenschein/]);
  await kita.post({ readyMade: { kind: "CLOSED" }, event });
  await page.reload();
  await expect(today.locator("details").last()).toHaveText(/Geschlossen: 1 Kita.*Kita Sonnenschein$/);
  await expect(today.getByRole("listitem").last()).toBeInViewport();
  await expectAccessible(page);
});
