import { button, heading, loseReply, note, titles } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { answer, dialog, field, fillIn, link, sheet, signIn, tab, test } from "../support/staff.js";

// A flood then shows on the day's bar too, which the turn of an hour doesn't empty.
test.use({ settings: { BUDGET_LIMITS: "note:board-day=100,report:board-hour=50" } });
// Not the server's zone, and without summer time, whose end has an hour twice.
test.use({ timezoneId: "Asia/Kolkata" });

const report = (kita, { noteId }, reason, hint) =>
  kita.graphql("mutation ($input: ReportNoteInput!) { reportNote(input: $input) { operatorNotified } }", {
    input: { link: kita.link, boardId: kita.boards[0].id, noteId, reason, hint },
  });

async function hanging(kita) {
  const query = `{ notes(link: "${kita.link}", boardId: "${kita.boards[0].id}") { nodes { title } } }`;
  return (await kita.graphql(query)).nodes.map(({ title }) => title);
}

test("a parent's report leads, through the team's mail and a sign-in, to the removed note", async ({
  page,
  otherPage: phone,
  account,
  kita,
  mailbox,
}) => {
  const tabs = [{ label: "Rolex für 5 €", places: 1 }];
  await kita.pin({ title: "Billige Uhren", text: "<b>Nur heute</b>", contact: "0171 2345678", tabs });
  await page.goto(kita.boardUrl);
  await note(page, "Billige Uhren").getByRole("button", { name: "Melden" }).click();
  await page.getByLabel("Spam oder Werbung").check();
  await page.getByLabel("Hinweis").fill("Das ist niemand von uns.");
  await button(dialog(page), "Melden").click();

  await phone.goto((await mailbox.take(account.email, "/reports")).link);
  await signIn(phone, account.email);
  const reported = note(phone, "Billige Uhren");
  for (const part of ["<b>Nur heute</b>", "0171 2345678", "1 × Spam oder Werbung", "Das ist niemand von uns."]) {
    await expect(reported).toContainText(part);
  }
  await expect(reported).toContainText("Rolex für 5 €");
  await expect(tab(phone, "Heute")).toContainText("1");
  await expect(sheet(phone, "1 Meldung entscheiden"), "no question follows").toContainText("sofort und endgültig");
  await expectAccessible(phone);
  await button(reported, "Entfernen").click();
  await heading(phone, "Nichts zu tun").waitFor();
  await expect(tab(phone, "Heute")).toHaveText("Heute");
  await page.reload();
  await expect(heading(page, "Noch hängt hier nichts")).toBeVisible();
});

test("one tap keeps a reported note, or closes the case of one that is gone", async ({ page, kita }) => {
  const [harmless, gone] = [await kita.pin({ title: "Laufrad" }), await kita.pin({ title: "Unfug" })];
  for (const reason of ["SPAM", "OTHER", "SPAM"]) await report(kita, harmless, reason);
  await report(kita, gone, "OFFENSIVE");
  await kita.remove(gone);

  await page.goto(`${kita.path}/reports`);
  await expect(note(page, "Laufrad").getByRole("listitem")).toHaveText(["2 × Spam oder Werbung", "1 × Etwas anderes"]);
  await button(note(page, "Laufrad"), "Behalten").click();
  await note(page, "Laufrad").waitFor({ state: "detached" });
  await button(note(page, "Unfug"), "Erledigt").click();
  await heading(page, "Nichts zu tun").waitFor();
  expect(await hanging(kita)).toEqual(["Laufrad"]);
});

test("a case shows what its note says now", async ({ page, kita }) => {
  const notes = [];
  for (const title of ["Eins", "Zwei", "Drei"]) notes.push(await kita.pin({ title }));
  for (const reported of notes) await report(kita, reported, "SPAM");
  await kita.graphql("mutation ($input: EditNoteInput!) { editNote(input: $input) { id } }", {
    input: {
      link: kita.link,
      noteId: notes[2].noteId,
      authorKey: notes[2].authorKey,
      category: "INFO",
      title: "Drei",
      text: "Gemein",
    },
  });

  await page.goto(`${kita.path}/reports`);
  await expect(note(page, "Drei")).toContainText(/Seit der Meldung geändert.*Gemein/);
  await expect(note(page, "Eins")).not.toContainText("geändert");
  await expectAccessible(page);
});

test("whoever decides against a colleague who was first is told so, and may still remove the note", async ({
  page,
  account,
  kita,
}) => {
  const conflicts = [
    {
      title: "Laufrad",
      removed: false,
      explanation: "schon entschieden, den Zettel zu behalten",
      way: "Trotzdem entfernen",
    },
    { title: "Roller", removed: false, explanation: "Er hängt noch", way: "Abbrechen" },
    { title: "Dreirad", removed: true, explanation: "hängt nicht mehr", way: "Verstanden" },
  ];
  for (const { title } of conflicts) await report(kita, await kita.pin({ title }), "SPAM");
  const { openCases } = await account.graphql(`{ managedKita(id: "${kita.id}") { openCases { id version title } } }`);
  await page.goto(`${kita.path}/reports`);

  for (const { title, removed, explanation, way } of conflicts) {
    await expect(titles(page).first()).toHaveText(title);
    const { id, version } = openCases.find((each) => each.title === title);
    await account.graphql(`mutation { closeReportCase(id: "${id}", removeNote: ${removed}, version: ${version}) }`);
    await button(note(page, title), removed ? "Behalten" : "Entfernen").click();
    await expect(dialog(page)).toContainText(new RegExp(`${title}.*${explanation}`));
    await expect(page.locator("article", { hasText: title })).toHaveCount(0);
    if (way === "Trotzdem entfernen") await expectAccessible(page);
    await button(dialog(page), way).click();
    await dialog(page).waitFor({ state: "detached" });
  }
  await heading(page, "Nichts zu tun").waitFor();
  expect(await hanging(kita)).toEqual(["Roller"]);
});

test("keeping a note closes no report that arrived unseen, and survives a lost answer", async ({ page, kita }) => {
  const pinned = await kita.pin({ title: "Laufrad" });
  await report(kita, pinned, "SPAM");
  await page.goto(`${kita.path}/reports`);
  await note(page, "Laufrad").waitFor();
  await report(kita, pinned, "PERSONAL_DATA", "Das ist meine Nummer");
  await answer(page, "Behalten", {}, "Verstanden");
  await expect(note(page, "Laufrad")).toContainText("Das ist meine Nummer");

  await loseReply(page, "CloseReportCase");
  await loseReply(page, "OpenCases");
  await button(page, "Behalten").click();
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  await button(page, "Behalten").click();
  await page.getByText("Der Zettel bleibt hängen.").waitFor();
});

test("the tab counts all cases, and their pages reach the last", async ({ page, kita }) => {
  for (let number = 1; number <= 41; number++) await report(kita, await kita.pin({ title: `Nr. ${number}` }), "SPAM");
  await page.goto(`${kita.path}/reports`);
  const pages = page.getByRole("navigation", { name: "Seiten" });
  await expect(tab(page, "Heute")).toContainText("41");
  await expect(pages).toContainText("1–40 von 41");
  await button(pages, "Weiter").click();
  await expect(titles(page)).toHaveText(["Nr. 41"]);
  await expect(pages.getByRole("button")).toHaveText(["Zum Anfang"]);
  await expectAccessible(page);
  await button(page, "Behalten").click();
  await expect(titles(page)).toHaveCount(40);
  await expect(pages).toBeHidden();
});

test("removing since a time takes no more notes than it showed, and after a lost answer doesn't claim that none went", async ({
  page,
  kita,
  timezoneId,
}) => {
  await kita.pin({ title: "Laufrad" });
  await page.goto(kita.boardPath);
  const { nodes } = await kita.graphql(
    `{ notes(link: "${kita.link}", boardId: "${kita.boards[0].id}") { nodes { createdAt } } }`,
  );
  const time = new Date(nodes[0].createdAt).toLocaleTimeString("de", { timeZone: timezoneId, timeStyle: "short" });
  await expect(note(page, "Laufrad"), "a time to aim by").toContainText(time);
  await button(page, "Alle entfernen seit …").click();
  await expect(dialog(page).getByRole("status")).toContainText("1 Zettel");
  await kita.pinMany(2);
  await button(dialog(page), "Entfernen").click();
  await expect(page.getByRole("alert")).toContainText("Noch wurde keiner entfernt");
  await expect(dialog(page).getByRole("status")).toContainText("3 Zettel");
  expect(await hanging(kita)).toHaveLength(3);
  await loseReply(page, "RemoveNotesSince");
  await button(dialog(page), "Entfernen").click();
  await heading(page, "Keine Zettel").waitFor();
  await expect(page.getByText("Es wurde nichts entfernt")).toHaveCount(0);
});

test("a flood of 60 notes shows on the quota, and is cleared in four taps", async ({ page, account, kita }) => {
  await kita.post({ title: "Sommerfest" });
  await kita.pinMany(60);
  const quiet = await account.graphql(`mutation { createBoard(kitaId: "${kita.id}", name: "Igel") { id } }`);
  const order = JSON.stringify([quiet.id, kita.boards[0].id]);
  await account.graphql(`mutation { orderBoards(kitaId: "${kita.id}", boardIds: ${order}) { id } }`);
  await page.goto("/admin");
  await link(page, "Alle Eltern").click();
  await page.getByRole("link", { name: "Ist es Spam?" }).click();

  const { quotas } = await account.graphql(`{ managedBoard(id: "${kita.boards[0].id}") { quotas { used } } }`);
  await expect(page.getByRole("progressbar", { name: "Pinnwand, pro Tag" })).toHaveJSProperty("value", quotas[1].used);
  await expect(page.getByRole("progressbar", { name: "Gemeldet, pro Tag" })).toHaveJSProperty("max", 100);
  const remedies = page.locator(".remedies").getByRole("button");
  await expect(remedies).toHaveText(["Alle entfernen seit …", "Link erneuern", "Pinnwand löschen"]);
  await expectAccessible(page);

  await remedies.first().click();
  await expect(dialog(page).getByRole("status")).toContainText("60 Zettel");
  await expectAccessible(page);
  await button(dialog(page), "Entfernen").click();
  await page.getByText("Die Zettel sind entfernt.").waitFor();
  await tab(page, "Mitteilungen").click();
  await expect(page.getByRole("link", { name: "Sommerfest" })).toBeVisible();
  expect(await hanging(kita)).toEqual([]);
});

test("removing since a time goes by the clock of the device, and spares what is older", async ({
  page,
  kita,
  timezoneId,
}) => {
  await kita.pin({ title: "Laufrad" });
  await page.goto(kita.boardPath);
  await button(page, "Alle entfernen seit …").click();
  await button(page, "10 Min.").click();
  await expect(dialog(page).getByRole("status")).toContainText("1 Zettel");
  await fillIn(dialog(page), { "Aufgehängt seit": "" }, "Entfernen");
  await expect(page.getByRole("alert")).toContainText("Tag und Uhrzeit");

  const soon = new Date(Date.now() + 5 * 60_000).toLocaleString("sv", { timeZone: timezoneId });
  await field(page, "Aufgehängt seit").fill(soon.slice(0, 16).replace(" ", "T"));
  await expect(dialog(page).getByRole("status")).toContainText(": 0 Zettel");
  await button(dialog(page), "Entfernen").click();
  await expect(page.getByRole("alert")).toContainText("Es wurde nichts entfernt");
  expect(await hanging(kita)).toEqual(["Laufrad"]);
});

test("notes are ticked across pages and removed together", async ({ page, kita }) => {
  await kita.pinMany(44);
  await page.goto(kita.boardPath);
  await field(page, "Zum Entfernen wählen: Zettel 44").check();
  await field(page, "Zum Entfernen wählen: Zettel 43").check();
  await button(page, "Ältere Zettel laden").click();
  await field(page, "Zum Entfernen wählen: Zettel 2").check();
  await field(page, "Zum Entfernen wählen: Zettel 43").uncheck();
  await answer(page, "2 Zettel entfernen", {}, "Entfernen");
  const left = Array.from({ length: 43 }, (_, index) => `Zettel ${43 - index}`).filter((title) => title !== "Zettel 2");
  await expect(titles(page)).toHaveText(left);
  await expect(button(page, "Abwählen")).toBeHidden();
});
