// Asking each child's family, and what the team does with the answers.

import { createECDH, randomBytes, randomUUID } from "node:crypto";
import { button, loseReply, note, returnToTab, unfold } from "../support/board.js";
import { day, print, test } from "../support/children.js";
import { chooseFiles, fileRow, pdf } from "../support/files.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { answerWith, downloadTable, enrol, seenWith } from "../support/questions.js";
import { answer, chooseResponse, dialog, field, fillIn, link, sheet, tab } from "../support/staff.js";

const [NEEDS_PLACE, CAN_MANAGE, STAYS_HOME] = [0, 1, 2];
const [YES, NO] = [0, 1];
const NAMES =
  "Ada Bela Cem Dana Emil Finn Greta Hanna Ilyas Jonte Kaya Lio Malik Nele Oskar Pia Quirin Romy Samu Tilda".split(" ");

const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const missing = (page) => page.getByRole("group", { name: "Es fehlen noch" });
const resultOf = async (kita, card, noteId) =>
  (await seenWith(kita, card)).answers.find((each) => each.noteId === noteId)?.hasPlace;
const askEmergencyCare = (kita, boardIds, date = day()) =>
  kita.post({ readyMade: { kind: "REDUCED_CARE" }, event: { date }, question: { kind: "EMERGENCY_CARE" }, boardIds });

test("a staff shortage at 6:45: the head asks, 20 families answer, and 12 get a place", async ({
  page,
  account,
  kita,
  groups,
  children,
}) => {
  test.slow();
  const cards = await enrol(account, groups.Füchse, NAMES);
  await account.graphql(
    `mutation { moveChildren(ids: ["${children.Ida.id}", "${children.Tom.id}"], boardId: "${groups.Igel}") { id } }`,
  );
  const lastTime = await askEmergencyCare(kita, [groups.Füchse]);
  await answerWith(kita, cards.Oskar, [STAYS_HOME]);

  await page.addInitScript(() => {
    window.taps = 0;
    addEventListener("pointerdown", () => window.taps++, true);
  });
  await page.goto(kita.path);
  await link(page, "Notbetreuung abfragen").click();
  await field(page, "Füchse").check();
  await expect(sheet(page, "Vorschau")).toContainText("Notbetreuung (Füchse)");
  await expect(page.getByText("Meinen Namen darunter zeigen"), "what can wait is folded away").toBeHidden();
  await button(page, "Aufhängen").click();
  const answers = sheet(page, "Plätze in der Notbetreuung");
  await expect(answers).toContainText("0 von 20 beantwortet");
  expect(await page.evaluate(() => window.taps)).toBeLessThanOrEqual(4);
  await expect(note(page, "Notbetreuung (Füchse)")).toContainText("Dringend");
  const noteId = page.url().split("/").pop();
  expect(noteId).not.toBe(lastTime.id);

  const choiceOf = (index) => (index < 15 ? NEEDS_PLACE : index < 18 ? CAN_MANAGE : STAYS_HOME);
  for (const [index, name] of NAMES.entries()) await answerWith(kita, cards[name], [choiceOf(index)]);
  await expect(answers, "with no reload").toContainText("20 von 20 beantwortet");
  await tab(page, "Heute").click();
  await expect(sheet(page, "Offene Fragen")).toContainText("20 von 20 beantwortet · 18 warten auf Ihre Entscheidung");
  await expectAccessible(page);
  await sheet(page, "Offene Fragen").getByRole("link").first().click();

  await expect(answers.getByRole("listitem").first()).toContainText(/Oskar.*1-mal zu Hause geblieben/);
  await page.setViewportSize({ width: 390, height: 600 });
  await page.evaluate(() => scrollTo(0, 0));
  const [bar, count] = [button(page, "Plätze vergeben"), answers.getByText("20 von 20")];
  expect((await bar.boundingBox()).y, "the bar covers no heading").toBeGreaterThan((await count.boundingBox()).y + 50);
  await page.setViewportSize({ width: 390, height: 800 });
  const chosen = ["Oskar", ...NAMES.slice(0, 11)];
  for (const name of chosen) await field(page, `Platz für ${name}`).check();
  await expect(answers).toContainText("12 Plätze");
  await expectAccessible(page);
  await button(page, "Plätze vergeben").click();
  await expect(dialog(page)).toContainText(/12 bekommen einen Platz.*6 bekommen keinen/);
  await expectAccessible(page);
  await loseReply(page, "GiveOutPlaces");
  await button(page, "Familien Bescheid geben").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Keine Verbindung");
  await button(page, "Familien Bescheid geben").click();
  await expect(dialog(page)).toBeHidden();
  await expect(answers.getByText("hat Platz")).toHaveCount(12);
  await expect(answers.getByText("Ohne Glocke")).toContainText("Romy");
  await expect(answers.getByText("Ohne Glocke"), "who stays home has no result to learn").not.toContainText("Tilda");
  await expect(button(page, "Plätze vergeben")).toBeHidden();
  for (const [index, name] of NAMES.entries()) {
    const result = choiceOf(index) === STAYS_HOME ? null : chosen.includes(name);
    expect(await resultOf(kita, cards[name], noteId), name).toBe(result);
  }
  await expectAccessible(page);
  expect((await print(page))[0].text).toMatch(/Oskar\s+hat Platz/);
});

test("places refuse nobody unseen, can leave the others waiting, and undo no colleague's decision", async ({
  page,
  account,
  kita,
  groups,
  children,
}) => {
  const cards = {};
  for (const name of ["Ben", "Lea", "Ömer"]) cards[name] = await children[name].newCard();
  const { id } = await askEmergencyCare(kita, [groups.Igel]);
  for (const name of ["Ben", "Lea"]) await answerWith(kita, cards[name], [NEEDS_PLACE]);
  const results = () => Promise.all(Object.values(cards).map((card) => resultOf(kita, card, id)));
  await page.goto(`${kita.path}/notices/${id}`);
  await field(page, "Platz für Ben").check();
  await button(page, "Plätze vergeben").click();
  await field(page, "Den übrigen noch nicht absagen").check();
  await button(page, "Familien Bescheid geben").click();
  await expect(dialog(page)).toBeHidden();
  expect(await results()).toEqual([true, null, undefined]);

  await page.getByText("hat Platz").waitFor();
  await button(page, "Plätze vergeben").click();
  await answerWith(kita, cards.Ömer, [NEEDS_PLACE]);
  await returnToTab(page);
  await page.getByText("3 von 4 beantwortet").waitFor();
  await button(page, "Familien Bescheid geben").click();
  await expect(dialog(page)).toBeHidden();
  expect(await results()).toEqual([true, false, null]);

  await page.getByText("kein Platz").waitFor();
  await button(page, "Plätze vergeben").click();
  await account.graphql(
    `mutation { giveOutPlaces(noteId: "${id}", version: 1, withPlace: ["${children.Ömer.id}"], withoutPlace: []) { noteId } }`,
  );
  await button(page, "Familien Bescheid geben").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Über Ömer hat inzwischen jemand anders entschieden");
  expect(await results()).toEqual([true, false, true]);
});

test("a consent is reminded of, entered from paper, and asked anew when its date changes", async ({
  page,
  kita,
  groups,
  children,
}) => {
  const [ben, mia] = [await children.Ben.newCard(), await children["Mia K."].newCard()];
  const form = pdf("Zooregeln.pdf");
  const subscription = {
    endpoint: `https://fcm.googleapis.com/fcm/send/${randomUUID()}`,
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Ausflug in den Zoo");
  await field(page, "Igel").check();
  await unfold(page, "Mit Datum");
  await field(page, "Datum").fill(day(10));
  await field(page, "Wiederholt sich").check();
  await field(page, "Wiederholen bis").fill(day(31));
  await chooseResponse(page, "Frage für jedes Kind");
  await button(page, "Aufhängen").click();
  await expect(page.getByRole("alert")).toContainText("wählen Sie, was Sie fragen");
  await radio(page, "Einverständnis").check();
  await unfold(page, "PDFs und Bilder");
  await chooseFiles(page, form);
  await fileRow(page, form.name).getByRole("alert").waitFor();
  await expectAccessible(page);
  await button(page, "Aufhängen").click();
  const answers = sheet(page, "Einverständnis");
  await expect(answers).toContainText("0 von 4 beantwortet");

  await answerWith(kita, ben, [NO], { name: "Jana Berg" });
  await answerWith(kita, ben, [YES], { name: "Jana Berg", comment: "<b>Ohne</b> Streichelzoo" });
  await kita.graphql(
    "mutation ($link: String!, $boardId: ID!, $subscription: PushSubscriptionInput!, $cards: [String!]) { pushSubscribe(link: $link, boardId: $boardId, subscription: $subscription, cards: $cards) { unseen } }",
    { link: kita.link, boardId: groups.Igel, subscription, cards: [mia] },
  );
  await button(page, "Fehlende erinnern").click();
  await expect(missing(page).getByRole("status")).toHaveText(/Heute erinnert.*: Mia K\.Ohne Glocke.*: Lea, Ömer$/);
  await expect(answers.getByRole("row")).toHaveText([/Ben.*Ja Jana Berg.*\d\d:\d\d · Karte vom.*geändert am.*<b>Ohne/]);

  await button(page, "Antwort eintragen: Lea").click();
  await field(dialog(page), "Nein").check();
  await button(page, "Speichern").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Namen");
  await expectAccessible(page);
  await fillIn(dialog(page), { "Wer hat geantwortet?": "Herr Lang" }, "Speichern");
  await expect(answers.getByRole("row").last()).toContainText(/Lea.*Nein Herr Lang.*vom Team eingetragen/);
  await expect(answers).toContainText("2 von 4 beantwortet");
  await expectAccessible(page);
  const [paper] = await print(page);
  for (const words of ["Zoo", "Jana Berg", "Karte vom", "Herr Lang", "Ömer"]) expect(paper.text).toContain(words);
  expect(paper.text).not.toContain("Tippen Sie");

  await link(page, "Bearbeiten").click();
  await field(page, "Antworten bis (freiwillig)").fill(day(5));
  await expect(button(page, "Speichern"), "a deadline changes no words").toBeVisible();
  await field(page, "Erster Tag").fill(day(17));
  await expect(page.getByText("fragt alle Familien neu")).toBeVisible();
  await button(page, `Entfernen: ${form.name}`).click();
  await expectAccessible(page);
  await button(page, "Speichern und neu fragen").click();
  await expect(answers).toContainText("0 von 4 beantwortet");
  const earlier = sheet(page, "Frühere Einverständnisse");
  await expect(earlier.getByRole("row")).toHaveText([/Ben.*Ja Jana Berg/, /Lea.*Nein Herr Lang/]);
  await expect(earlier.getByRole("blockquote")).toContainText(new RegExp(`Zoo.*, ${Number(day(10).slice(-2))}\\. `));
  await expect(earlier.getByRole("blockquote")).toContainText(`Jede Woche bis ${Number(day(31).slice(-2))}. `);
  const kept = await page.request.get(await earlier.getByRole("link", { name: "Zooregeln" }).getAttribute("href"));
  expect(await kept.body()).toEqual(form.buffer);
  await expectAccessible(page);

  await button(page, "Antwort eintragen: Ben").click();
  await answerWith(kita, ben, [NO], { name: "Jana Berg" });
  await expect(dialog(page).getByRole("alert"), "the family was faster").toContainText("Nein · Jana Berg");
});

test("three weeks of holiday care give a table, on paper and as CSV", async ({ page, kita, children }) => {
  const monday = [7, 8, 9, 10, 11, 12, 13].find((ahead) => new Date(day(ahead)).getUTCDay() === 1);
  await kita.post({ readyMade: { kind: "CLOSED" }, event: { date: day(monday + 4) } });
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Sommerferien");
  await chooseResponse(page, "Frage für jedes Kind");
  await radio(page, "Ferienbetreuung").check();
  await fillIn(page, { "Erster Tag": day(monday), "Letzter Tag": day(monday + 18) }, "Aufhängen");
  await page.getByText("0 von 6 beantwortet").waitFor();
  await answerWith(kita, await children.Ben.newCard(), [0, 1, 13], { comment: "Nur bis 14 Uhr" });
  await answerWith(kita, await children.Ida.newCard(), [0]);
  await answerWith(kita, await children.Tom.newCard(), []);
  await button(page, "Antwort eintragen: Lea").click();
  await dialog(page).getByRole("checkbox", { name: /\d/ }).nth(1).check();
  await button(page, "Speichern").click();

  const sumsOf = (name) => page.getByRole("row").filter({ hasText: name }).getByRole("cell");
  const sums = ["2", "2", ...Array(11).fill("0"), "1"];
  await expect(sumsOf("Summe"), "15 weekdays, less a closure").toHaveText(sums);
  await expect(sumsOf("Füchse")).toHaveText(["1", ...Array(13).fill("0")]);
  await expectAccessible(page);
  const papers = await print(page);
  expect(papers).toHaveLength(1);
  expect(papers[0].text.match(/✓/g)).toHaveLength(5);
  expect(papers[0].text).toContain("Nur bis 14 Uhr");
  const table = await downloadTable(page);
  expect(table.at(-1).slice(2, 16)).toEqual(sums);
  expect(table.map((cells) => cells[1])).toEqual(["Kind", "Ben", "Lea", "Mia K.", "Ömer", "Ida", "Tom", ""]);

  await link(page, "Bearbeiten").click();
  for (const [last, submit] of [
    [11, "Speichern"],
    [21, "Speichern und neu fragen"],
    [20, "Speichern"],
  ]) {
    await field(page, "Letzter Tag").fill(day(monday + last));
    await expect(button(page, submit), "only a further weekday asks anew").toBeVisible();
  }
});

test("an own question keeps its answers through a corrected option and says so, and an educator sees her group's", async ({
  page,
  kita,
  groups,
  children,
  join,
}) => {
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Was isst Ihr Kind?");
  await chooseResponse(page, "Frage für jedes Kind");
  await radio(page, "Eigene Frage").check();
  await fillIn(page, { "Antwort 1": "Nudln", "Antwort 2": "Reis" }, "Aufhängen");
  await page.getByText("0 von 6 beantwortet").waitFor();
  await answerWith(kita, await children.Ben.newCard(), [0]);
  await answerWith(kita, await children.Ida.newCard(), [1]);
  await link(page, "Bearbeiten").click();
  const warning = page.getByText("behält sie mit den neuen Worten");
  await field(page, "Antwort 1").fill("Fisch");
  await expect(warning).toBeVisible();
  await field(page, "Antwort 1").fill("Nudln ");
  await expect(warning).toBeHidden();
  await fillIn(page, { "Antwort 1": "Nudeln" }, "Speichern");
  await expect(page.getByRole("columnheader")).toHaveText(["Kind", "Nudeln", "Reis"]);
  await expect(page.getByRole("row").last()).toHaveText("Summe11");

  const { page: tablet } = await join("Erzieherin", "EDUCATOR", [groups.Füchse]);
  await tablet.goto(page.url());
  await expect(sheet(tablet, "Eigene Frage")).toContainText("1 von 2 beantwortet");
  await expect(sheet(tablet, "Eigene Frage")).not.toContainText("Ben");
});

test("'seen' says whom to phone", async ({ page, kita, groups, children }) => {
  const { id } = await kita.post({ title: "Läuse", askSeen: true, boardIds: [groups.Füchse] });
  const card = await children.Ida.newCard();
  await kita.graphql(`mutation { markSeenForChild(card: "${card}", noteId: "${id}") }`);
  await page.goto(`${kita.path}/notices/${id}`);
  await expect(sheet(page, "Gesehen")).toContainText("Für 1 von 2 Kindern gesehen");
  await expect(note(page, "Läuse")).not.toContainText("0 haben");
  await expectAccessible(page);
  await answer(page, "Weiß Bescheid: Tom");
  await expect(sheet(page, "Gesehen")).toContainText("Für 2 von 2 Kindern gesehen");
  await expect(missing(page)).toBeHidden();
});

test("without cards there is only the one choice, and a notice that has several responses keeps them", async ({
  page,
  account,
  kita,
}) => {
  const poll = { options: [{ label: "Ja" }, { label: "Nein" }] };
  const { id } = await kita.post({ title: "Fest", askSeen: true, poll, tabs: [{ label: "Kuchen", places: 1 }] });
  const stored = async () =>
    (
      await account.graphql(
        `{ managedKita(id: "${kita.id}") { notices { seenCount tabs { label } poll { voters } } } }`,
      )
    ).notices;
  await page.goto(`${kita.path}/notices/${id}/edit`);
  await expect(radio(page, "Gesehen + Liste zum Eintragen + Umfrage")).toBeChecked();
  await expect(page.locator("main")).not.toContainText(/Karte|jedes Kind/);
  await expectAccessible(page);
  await radio(page, "Gar nicht").check();
  await radio(page, "Gesehen + Liste zum Eintragen + Umfrage").check();
  await fillIn(page, { Überschrift: "Sommerfest" }, "Speichern");
  await link(page, "Bearbeiten").waitFor();
  expect(await stored()).toEqual([{ seenCount: 0, tabs: [{ label: "Kuchen" }], poll: { voters: 0 } }]);

  await link(page, "Bearbeiten").click();
  await radio(page, "Gesprächstermine").check();
  await button(page, "Speichern").click();
  await expect(page.getByRole("alert")).toContainText("legen Sie Termine an");
  await radio(page, "Umfrage").check();
  await button(page, "Speichern").click();
  await link(page, "Bearbeiten").waitFor();
  expect(await stored()).toEqual([{ seenCount: null, tabs: [], poll: { voters: 0 } }]);
  await page.goto(`${kita.path}/messages`);
  await expect(page.getByText("sind die Karten ausgeschaltet")).toBeVisible();
});
