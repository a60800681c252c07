import { readFile } from "node:fs/promises";
import { inflateRawSync } from "node:zlib";
import { button, loseReply, note, unfold } from "../support/board.js";
import { chooseFiles, description, expectPixels, fileRow, pdf, picture, test } from "../support/files.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { dialog, field, link, sheet } from "../support/staff.js";

async function expectToLeadTo(anchor, { buffer }) {
  const response = await fetch(await anchor.evaluate(({ href }) => href));
  expect(response.headers.get("content-type")).toBe("application/pdf");
  expect(await response.text()).toBe(buffer.toString());
}

test("a menu goes as a PDF to parents and to the view key's page, and is replaced", async ({
  page,
  otherPage: parent,
  kita,
}) => {
  const [menu, next] = [pdf("Speiseplan KW 2 & 3.pdf", 30_000), pdf("KW 4.pdf")];
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Speiseplan");
  await unfold(page, "PDFs und Bilder");
  const letter = { name: "Brief.docx", mimeType: "application/msword", buffer: Buffer.from("PK Brief") };
  await chooseFiles(page, menu, picture("Teller.png"), letter);
  await expect(fileRow(page, letter.name)).toContainText("Bitte das Dokument als PDF speichern");
  await description(page).fill("Ein Teller Nudeln");
  await expectAccessible(page);
  await button(page, `Entfernen: ${letter.name}`).click();
  await loseReply(page, "CreateNotice");
  await button(page, "Aufhängen").click();
  await page.getByRole("alert").waitFor();
  await button(page, "Aufhängen").dblclick();
  await expect(note(page, "Speiseplan")).toContainText("KW 2 & 3");
  await expectAccessible(page);

  await parent.goto(kita.url);
  const anchor = note(parent, "Speiseplan").getByRole("link", { name: "PDF" });
  await expect(anchor).toHaveText(/^Speiseplan KW 2 & 3\s*PDF · 30\sKB$/);
  await expectToLeadTo(anchor, menu);
  await expectPixels(parent.getByAltText("Ein Teller Nudeln"), 160, 120);
  await expectAccessible(parent);
  const first = await anchor.evaluate(({ href }) => href);
  const { viewUrl } = (await kita.graphql(`{ overview(link: "${kita.link}") { kita { viewUrl } } }`)).kita;
  await parent.goto(viewUrl);
  await expectToLeadTo(parent.getByRole("link", { name: menu.name }), menu);

  await link(page, "Bearbeiten").click();
  await button(page, `Entfernen: ${menu.name}`).click();
  await chooseFiles(page, next);
  await page.getByLabel("Titel statt des Dateinamens").fill("Essen ab 25. Januar");
  await button(page, "Speichern").click();
  await expect(note(page, "Speiseplan")).toContainText("Essen ab 25. Januar");
  await parent.reload();
  await expectToLeadTo(parent.getByRole("link", { name: "Essen ab 25. Januar" }), next);
  await expect(parent.getByAltText("Ein Teller Nudeln")).toBeVisible();
  expect((await fetch(first)).status).toBe(404);
});

test("a browser's PDF loses its title, and the form says so before one that can't goes to parents", async ({
  page,
  otherPage: parent,
  kita,
}) => {
  await parent.setContent("<title>Entwurf Familie Geheim</title><h1>Elternbrief</h1>");
  const [letter, locked] = [{ ...pdf("Brief.pdf"), buffer: await parent.pdf() }, pdf("Amt.pdf")];
  expect(letter.buffer.includes("Geheim")).toBe(true);
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Elternbrief");
  await unfold(page, "PDFs und Bilder");
  await chooseFiles(page, letter);
  await page.getByLabel("Titel statt des Dateinamens").waitFor();
  await expect(page.getByRole("alert")).toHaveCount(0);

  // The form is sent while the file is still on its way.
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/upload/**", (route) => released.then(() => route.fallback()));
  await chooseFiles(page, locked);
  await button(page, "Aufhängen").click();
  release();
  await expect(page.getByText("Ein PDF behält seine versteckten Angaben.")).toBeVisible();
  const warning = fileRow(page, locked.name).getByRole("alert");
  await expect(warning).toContainText("nicht entfernen");
  await expectAccessible(page);
  await page.reload();
  await expect(warning).toContainText("nicht entfernen");
  await button(page, "Aufhängen").click();
  await note(page, "Elternbrief").waitFor();

  await parent.goto(kita.url);
  await expectToLeadTo(parent.getByRole("link", { name: /^Amt/ }), locked);
  const address = await parent.getByRole("link", { name: /^Brief/ }).evaluate(({ href }) => href);
  const served = await (await fetch(address)).text();
  expect(served).toContain("/MediaBox");
  expect(served).not.toMatch(/Geheim|Skia/);
});

test("the team sees a case's pictures as reported, its use of room, and gets the files as a ZIP", async ({
  page,
  kita,
}) => {
  await kita.holdBack("NEVER");
  const pinned = await kita.pinWith([picture("a.png")], { title: "Ausflug", attachmentDescriptions: ["Im Zoo"] });
  await kita.graphql("mutation ($input: ReportNoteInput!) { reportNote(input: $input) { operatorNotified } }", {
    input: { link: kita.link, boardId: kita.boards[0].id, noteId: pinned.noteId, reason: "OTHER" },
  });
  await kita.edit(pinned, { title: "Ausflug", attachmentIds: [] });
  await page.goto(`${kita.path}/reports`);
  await expect(note(page, "Ausflug")).toContainText("Seit der Meldung geändert");
  await expectAccessible(page);
  await button(page, "Im Zoo").click();
  await expect(dialog(page)).toHaveAccessibleName("Ausflug");
  await expectPixels(dialog(page).getByRole("img", { name: "Im Zoo" }), 160, 120);
  await page.goBack();
  await dialog(page).waitFor({ state: "detached" });

  const menu = pdf("Speiseplan.pdf", 3 << 19);
  const { id } = await (await page.request.post(`/upload/${kita.id}?name=${menu.name}`, { data: menu.buffer })).json();
  await kita.post({ title: "Speiseplan", attachmentIds: [id] });
  await page.goto(`${kita.path}/data`);
  await expect(sheet(page, "Platz für Dateien")).toContainText(
    /Teams1,5\sMB von 500\sMB.*Eltern\d+\sKB von 200\sMB.*hochgeladen\d+\sKB von 50\sMB/,
  );
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Mit Dateien (ZIP)").click()]);
  expect(download.suggestedFilename()).toMatch(/\.zip$/);
  const zip = await readFile(await download.path());
  expect(zip.subarray(0, 2).toString()).toBe("PK");
  // The second entry, after the JSON. Its header ends with a name and an extra field.
  const header = zip.indexOf("PK\x03\x04", 1);
  const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
  expect(inflateRawSync(zip.subarray(start)).equals(menu.buffer)).toBe(true);
});

test("a reported notice's card has its PDF, and leads to the notice", async ({ page, kita }) => {
  const letter = pdf("Elternbrief.pdf");
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Neue Gebühren");
  await unfold(page, "PDFs und Bilder");
  await chooseFiles(page, letter);
  // The form would ask again if this warning came after the tap.
  await expect(fileRow(page, letter.name)).toContainText("versteckte Angaben");
  await button(page, "Aufhängen").click();
  await link(page, "Bearbeiten").waitFor();
  const address = page.url();
  await kita.report(address.split("/").at(-1), "PERSONAL_DATA");

  await page.goto(`${kita.path}/reports`);
  await expect(page.getByRole("link", { name: "Elternbrief" })).toBeVisible();
  const file = await page.request.get(await page.getByRole("link", { name: "Elternbrief" }).getAttribute("href"));
  expect(await file.text()).toBe(letter.buffer.toString());
  await link(page, "Zur Mitteilung").click();
  await expect(page).toHaveURL(address);
});
