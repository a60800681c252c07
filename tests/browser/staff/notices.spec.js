import { button, heading, inDays, line, loseReply, note } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { answer, chooseResponse, dialog, field, fillIn, link, tab, test } from "../support/staff.js";

const notices = (kita, boardId, fields) =>
  kita.graphql(`{ notices(link: "${kita.link}", boardId: "${boardId}") { ${fields} } }`);

async function putUp(page) {
  await button(page, "Aufhängen").click();
  await page.getByRole("article").first().waitFor();
}

test("a cake list goes from the team's notice, through a parent's tab, to the list of names", async ({
  page,
  otherPage: parent,
  kita,
}) => {
  await page.goto("/admin");
  await link(page, "Mitteilung schreiben").click();
  await field(page, "Überschrift").fill("Sommerfest");
  await page.getByText("Mit Datum").click();
  await field(page, "Datum").fill(inDays(10));
  await page.getByLabel("Uhrzeit").fill("15:30");
  await chooseResponse(page, "Liste zum Eintragen");
  for (const [label, places] of Object.entries({ Kuchen: "3", Aufbau: "2" })) {
    await button(page, "Zeile hinzufügen").click();
    await page.getByLabel("Wofür").last().fill(label);
    await page.getByLabel("Plätze").last().fill(places);
  }
  await expectAccessible(page);
  await putUp(page);
  await expect(note(page, "Sommerfest")).toContainText("15:30");

  await parent.goto(kita.boardUrl);
  await line(parent, "Sommerfest").click();
  await note(parent, "Sommerfest").getByRole("button", { name: "Kuchen" }).click();
  await parent.getByLabel("Nachricht").fill("بدون مكسرات 030 23125046");
  await fillIn(dialog(parent), { "Dein Name": "Familie Igel" }, "Eintragen");
  await parent.getByText("Du bist eingetragen.").waitFor();

  await page.reload();
  const rows = page.getByRole("row");
  // Unless it is set apart, a number's groups swap places amid Arabic.
  await expect(rows).toHaveText([
    /Kuchen 1 von 3\s*Familie Igel بدون مكسرات \u2066030 23125046\u2069/,
    /Aufbau 0 von 2/,
  ]);
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 800 });
  await button(page, "Rückmeldungen löschen").click();
  const { x, width } = await button(dialog(page), "Rückmeldungen löschen").boundingBox();
  expect(x + width, "a long word stays within its dialog").toBeLessThan(310);
  await button(dialog(page), "Abbrechen").click();
  await answer(page, "Platz freigeben: Familie Igel");
  await expect(rows.first()).toHaveText("Kuchen 0 von 3");

  await answer(page, "Abnehmen");
  await page.getByText("Noch hängt keine Mitteilung.").waitFor();
});

test("a ready-made notice sends only what its kind shows, to the whole Kita or to one board", async ({
  page,
  account,
  kita,
}) => {
  const second = await account.graphql(`mutation { createBoard(kitaId: "${kita.id}", name: "Igelgruppe") { id } }`);
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Doch lieber eine Vorlage");
  await field(page, "Krankheit").check();
  await field(page, "Läuse").check();
  await field(page, "Geschlossen").check();
  await field(page, "Erster Tag").fill(inDays(30));
  await page.getByLabel("Letzter Tag").fill(inDays(35));
  await putUp(page);

  await page.goto(`${kita.boardPath}/notice`);
  await expect(field(page, "Ganze Kita")).toBeChecked();
  await expect(field(page, "Alle Eltern"), "a topic is no choice").toBeHidden();
  await field(page, "Mitbringen").check();
  for (const item of ["Sonnenhut", "Windeln", "Gummistiefel", "Windeln"]) await field(page, item).click();
  await field(page, "Igelgruppe").check();
  await putUp(page);
  await heading(page, "Bitte mitbringen (Igelgruppe)").waitFor();

  const fields = "placement event { date } readyMade { kind lastDay illness items }";
  const closed = {
    placement: "CALENDAR",
    event: { date: inDays(30) },
    readyMade: { kind: "CLOSED", lastDay: inDays(35), illness: null, items: [] },
  };
  const readyMade = { kind: "PLEASE_BRING", lastDay: null, illness: null, items: ["RUBBER_BOOTS", "SUN_HAT"] };
  expect(await notices(kita, kita.boards[0].id, fields)).toEqual([closed]);
  expect(await notices(kita, second.id, fields)).toEqual([{ placement: "NEWS", event: null, readyMade }, closed]);
});

test("a notice that lacks something is refused, and keeps what was entered", async ({ page, kita }) => {
  await page.goto(`${kita.path}/notice`);
  await field(page, "Früher zu").check();
  await field(page, "Datum").fill(inDays(2));
  await button(page, "Aufhängen").click();
  await expect(page.getByRole("alert")).toContainText("Uhrzeit");
  await page.getByLabel("Uhrzeit").fill("14:00");
  await putUp(page);
  expect(await notices(kita, kita.boards[0].id, "event { date time }")).toEqual([
    { event: { date: inDays(2), time: "14:00" } },
  ]);
});

test("a notice whose answer was lost hangs once, also after a reload, and again if it is written anew", async ({
  page,
  kita,
}) => {
  const hanging = () => notices(kita, kita.boards[0].id, "title");
  const title = "Im Funkloch";
  async function writeUnanswered() {
    await page.goto(`${kita.path}/notice`);
    await loseReply(page, "CreateNotice");
    await fillIn(page, { Überschrift: title }, "Aufhängen");
    await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  }
  await writeUnanswered();
  await putUp(page);
  expect(await hanging()).toEqual([{ title }]);

  await writeUnanswered();
  await page.reload();
  await button(page, "Mit meinem Entwurf weitermachen").click();
  await putUp(page);
  expect(await hanging()).toEqual([{ title }, { title }]);
});

test("a ready-made notice is read before it goes up, and a far date shows its year", async ({ page, kita }) => {
  await page.goto(`${kita.path}/notice`);
  const preview = page.getByRole("region", { name: "Vorschau" });
  await field(page, "Krankheit").check();
  await field(page, "Läuse").check();
  await expect(preview).toContainText("In der Kita: Kopfläuse");
  await field(page, "Ausflug").check();
  await field(page, "Sonnenhut").check();
  await expect(preview).toContainText(/Wir machen einen Ausflug.*Sonnenhut/);
  await expectAccessible(page);
  const words = await preview.locator(".note-text").textContent();

  await field(page, "Datum").fill(inDays(400));
  await expect(preview).toContainText(inDays(400).slice(0, 4));
  await putUp(page);
  await expect(note(page, "Ausflug")).toContainText(words);
  await expect(note(page, "Ausflug").locator(".note-when")).toContainText(inDays(400).slice(0, 4));
});

test("a half-written notice waits at its board until it is put up or discarded", async ({ page, account, kita }) => {
  const title = field(page, "Überschrift");
  await account.graphql(`mutation { createBoard(kitaId: "${kita.id}", name: "Igelgruppe") { id } }`);
  async function writeOn(board, audience = board) {
    await tab(page, "Heute").click();
    await link(page, board).click();
    await heading(page, board).waitFor();
    await link(page, "Mitteilung").click();
    await expect(field(page, audience)).toBeChecked();
  }
  await page.goto(kita.path);
  await writeOn("Igelgruppe");
  await title.fill("Laternenfest");
  await writeOn("Alle Eltern", "Ganze Kita");
  await expect(title).toHaveValue("");
  await writeOn("Igelgruppe");
  await expect(title).toHaveValue("Laternenfest");
  await button(page, "Verwerfen").click();
  await expect(title).toHaveValue("");

  await title.fill("Sommerfest");
  await putUp(page);
  await writeOn("Igelgruppe");
  await expect(title).toHaveValue("");
});

test("a draft whose board was deleted hangs nowhere until another is chosen", async ({ page, account, kita }) => {
  const second = await account.graphql(`mutation { createBoard(kitaId: "${kita.id}", name: "Igelgruppe") { id } }`);
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Nur für die Igel");
  await field(page, "Igelgruppe").check();
  await account.graphql(`mutation { deleteBoard(boardId: "${second.id}") }`);
  await page.reload();
  await expect(page.getByText("Die gewählte Pinnwand wurde gelöscht")).toBeVisible();
  await button(page, "Aufhängen").click();
  await expect(page.getByRole("alert")).toContainText("Bitte wählen Sie neu");
  await expectAccessible(page);
  expect(await notices(kita, kita.boards[0].id, "title")).toEqual([]);

  await field(page, "Ganze Kita").click();
  await putUp(page);
  expect(await notices(kita, kita.boards[0].id, "title")).toEqual([{ title: "Nur für die Igel" }]);
});
