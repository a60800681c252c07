// What was typed after an answer was lost, or in another tab or browser, is stored or asked about, and never dropped.

import {
  button,
  delayRequests,
  holdBack,
  inDays,
  note,
  send,
  textField,
  titleField,
  titles,
  unfold,
  write,
} from "../support/board.js";
import { expect } from "../support/fixtures.js";
import { dialog } from "../support/staff.js";
import { close, place, refresh, secondTab, sendUnanswered, submit, test, toast } from "../support/start.js";

async function pinUnanswered(page, kita) {
  await page.goto(kita.boardUrl);
  await write(page, "Buffet");
  await sendUnanswered(page, "CreateNote", "Aufhängen");
}

test("a note with a corrected typo and an added text is there once", async ({ page, kita }) => {
  await pinUnanswered(page, kita);
  await titleField(page).fill("Büfett");
  await textField(page).fill("Nachtrag");
  await send(page);
  await expect(toast(page)).toHaveText("Dein Zettel hängt.");
  await expect(note(page, "Büfett")).toContainText(/Dein Zettel.*Nachtrag/);
  expect(await kita.notes()).toMatchObject([{ title: "Büfett" }]);
});

test("a first request that comes late neither doubles a corrected note nor undoes it", async ({ page, kita }) => {
  await page.goto(kita.boardUrl);
  await write(page, "Bufet");
  const mend = await delayRequests(page, "CreateNote");
  await send(page);
  await expect(dialog(page).getByRole("alert")).toContainText("Keine Verbindung");
  const arriveLate = await mend();
  await titleField(page).fill("Buffet");
  await send(page);
  await expect(toast(page)).toHaveText("Dein Zettel hängt.");
  expect(await (await arriveLate()).json()).not.toHaveProperty("errors");
  expect(await kita.notes()).toMatchObject([{ title: "Buffet", version: 1 }]);
});

test("a line that an unanswered edit has added keeps its taker when it is corrected", async ({ page, kita }) => {
  const { noteId, privateUrl } = await kita.pin({ title: "Buffet" });
  await page.goto(privateUrl);
  await button(page, "Bearbeiten").click();
  await unfold(page, "Liste zum Eintragen");
  await button(page, "Zeile hinzufügen").click();
  await page.getByLabel("Wofür").fill("Kuchn");
  await sendUnanswered(page, "EditNote", "Speichern");
  await page.getByLabel("Wofür").fill("Kuchen");
  await kita.signUp(noteId, "Ben");
  await submit(page, "Speichern");
  await expect(toast(page)).toHaveText("Deine Änderung ist gespeichert.");
  expect(await kita.notes()).toMatchObject([{ tabs: [{ label: "Kuchen", free: 0 }] }]);
  expect(await kita.team.takers(noteId)).toEqual(["Ben"]);
});

test("a corrected reply replaces the unanswered one, and the next is a reply of its own", async ({ page, kita }) => {
  const { noteId } = await kita.pin({ title: "Laufrad", takesReplies: true });
  const message = page.getByLabel("Nachricht");
  await page.goto(kita.boardUrl);
  await button(page, "Antworten").click();
  await page.getByLabel("Dein Name").fill("Ada");
  await message.fill("Ich neme es");
  await sendUnanswered(page, "Reply", "Senden");
  await message.fill("Ich nehme es");
  await submit(page, "Senden");
  await expect(dialog(page)).toBeHidden();
  expect(await kita.team.replies(noteId)).toEqual(["Ich nehme es"]);

  await button(page, "Antworten").click();
  await message.fill("Geht es morgen?");
  await submit(page, "Senden");
  await expect(dialog(page)).toBeHidden();
  expect((await kita.team.replies(noteId)).sort()).toEqual(["Geht es morgen?", "Ich nehme es"]);
});

test("a corrected report counts once", async ({ page, kita }) => {
  await kita.pin({ title: "Billige Uhren" });
  await page.goto(kita.boardUrl);
  await button(page, "Melden").click();
  await page.getByLabel("Spam oder Werbung").check();
  await page.getByLabel("Hinweis").fill("Jedn Tag");
  await sendUnanswered(page, "ReportNote", "Melden");
  await page.getByLabel("Hinweis").fill("Jeden Tag");
  await submit(page, "Melden");
  await expect(dialog(page)).toContainText("Das Kita-Team hat deine Meldung.");
  expect(await kita.team.cases()).toMatchObject([{ reportCount: 1, reports: [{ hint: "Jeden Tag" }] }]);
});

test("tabs and a last day that were added since reach the note", async ({ page, kita }) => {
  await pinUnanswered(page, kita);
  await unfold(page, "Liste zum Eintragen");
  await button(page, "Zeile hinzufügen").click();
  await page.getByLabel("Wofür").fill("Kuchen");
  // With a list, the last day is in plain sight.
  await page.getByLabel("Hängt bis").fill(inDays(5));
  await refresh(page);
  await expect(dialog(page)).toContainText("Was du seitdem geändert hast, ist noch nicht gespeichert.");
  await expect(toast(page)).toBeEmpty();
  await submit(page, "Diesen Zettel damit ändern");
  await expect(toast(page)).toHaveText("Dein Zettel hängt.");
  expect(await kita.notes()).toMatchObject([{ title: "Buffet", tabs: [{ label: "Kuchen" }], expiresOn: inDays(5) }]);
});

test("a different note that is typed over the draft leaves the first hanging", async ({ page, kita }) => {
  await pinUnanswered(page, kita);
  await titleField(page).fill("Laufrad");
  await refresh(page);
  await submit(page, "Als zweiten Zettel aufhängen");
  await expect(titles(page)).toHaveText(["Laufrad", "Buffet"]);
  await expect(button(page, "Abnehmen")).toHaveCount(2);
});

test("a note whose draft was discarded can still be taken down", async ({ page, kita }) => {
  await pinUnanswered(page, kita);
  await close(page);
  await button(page, "Zettel aufhängen").click();
  await submit(page, "Verwerfen");
  await page.reload();
  await button(note(page, "Buffet"), "Abnehmen").click();
  await submit(page, "Abnehmen");
  await expect(toast(page)).toHaveText("Dein Zettel ist abgenommen.");
  expect(await kita.notes()).toEqual([]);
});

test("a corrected name replaces the one on the sign-up", async ({ page, kita }) => {
  const { id } = await kita.post({ title: "Herbstfest", tabs: [{ label: "Kuchen", places: 1 }] });
  await page.goto(kita.url);
  await place(page, "Kuchen").click();
  await page.getByLabel("Dein Name").fill("Aad");
  await sendUnanswered(page, "TakeTab", "Eintragen");
  await page.getByLabel("Dein Name").fill("Ada");
  await submit(page, "Eintragen");
  await expect(toast(page)).toHaveText("Du bist eingetragen.");
  expect(await kita.team.takers(id)).toEqual(["Ada"]);
});

test("an edit back to the old text is stored", async ({ page, kita }) => {
  await page.goto((await kita.pin({ title: "Laufrad" })).privateUrl);
  await button(page, "Bearbeiten").click();
  await titleField(page).fill("Roller");
  await sendUnanswered(page, "EditNote", "Speichern");
  await titleField(page).fill("Laufrad");
  await submit(page, "Speichern");
  await expect(toast(page)).toHaveText("Deine Änderung ist gespeichert.");
  expect(await kita.notes()).toMatchObject([{ title: "Laufrad", version: 3 }]);
});

test("an edit whose answer was lost is confirmed, and not taken for someone else's", async ({ page, kita }) => {
  await page.goto((await kita.pin({ title: "Laufrad" })).privateUrl);
  await button(page, "Bearbeiten").click();
  await titleField(page).fill("Roller");
  await sendUnanswered(page, "EditNote", "Speichern");
  await refresh(page);
  await expect(toast(page)).toHaveText("Deine Änderung ist gespeichert.");
  await expect(dialog(page)).toBeHidden();
});

test("the answer to a form that was closed while sending wipes no second draft", async ({ page, kita }) => {
  await page.goto(kita.boardUrl);
  const release = await holdBack(page, "CreateNote");
  await write(page, "Buffet");
  await Promise.all([page.waitForRequest((request) => request.postData()?.includes('"CreateNote"')), send(page)]);
  await close(page);
  await button(page, "Zettel aufhängen").click();
  await expect(titleField(page), "this tab waits for the answer").toBeDisabled();
  const second = await secondTab(page);
  await write(second, "Laufrad");
  release();
  await expect(toast(page)).toHaveText("Dein Zettel hängt.");
  await second.reload();
  await button(second, "Zettel aufhängen").click();
  await expect(titleField(second)).toHaveValue("Laufrad");
});

test("an abandoned edit undoes nothing that another browser has changed", async ({ page, kita }) => {
  const offer = await kita.pin({ title: "Laufrad", text: "20 Euro" });
  await page.goto(offer.privateUrl);
  await button(page, "Bearbeiten").click();
  await titleField(page).fill("Laufrad, rot");
  await close(page);
  await kita.edit(offer, { title: "Laufrad", text: "Verschenkt" });
  await page.reload();
  await button(page, "Bearbeiten").click();
  await expect(dialog(page).getByRole("blockquote")).toContainText("Verschenkt");
  await submit(page, "Speichern");
  await expect(dialog(page).getByRole("alert")).toContainText("Bitte entscheide erst");
  expect(await kita.notes()).toMatchObject([{ text: "Verschenkt" }]);
  await submit(page, "Verwerfen");
  await expect(textField(page)).toHaveValue("Verschenkt");
});
