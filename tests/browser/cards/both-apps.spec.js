// The team's app and the families', with no API between them.

import { button, loseConnectionAt, loseReply, note, returnToTab } from "../support/board.js";
import { choose, day, scan } from "../support/cards.js";
import { answer, asked, messages, openAnswer, openThread, sendAnswer, test } from "../support/exchange.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { answerWith, downloadTable, writeWith } from "../support/questions.js";
import { chooseResponse, dialog, field, fillIn, link, sheet } from "../support/staff.js";
import { refresh, submit } from "../support/start.js";

const [NEEDS_PLACE, CAN_MANAGE] = ["Wir brauchen einen Platz", "Notfalls geht es ohne Platz"];
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const noticeId = (page) => page.url().split("/").pop();

test("a family that needs a place after all is neither refused unseen nor forgotten", async ({
  page,
  otherPage: phone,
  kita,
  children: { mia, ben },
}) => {
  await page.goto(kita.path);
  await link(page, "Notbetreuung abfragen").click();
  await button(page, "Aufhängen").click();
  await page.getByText("0 von 3 beantwortet").waitFor();
  await scan(phone, mia);
  await scan(phone, ben);
  await phone.goto(kita.postUrl(noticeId(page)));
  await answer(phone, mia, NEEDS_PLACE);
  await answer(phone, ben, CAN_MANAGE);

  await returnToTab(page);
  await field(page, "Platz für Mia").check();
  await field(page, "Platz für Ben").waitFor();
  await button(page, "Plätze vergeben").click();
  await answer(phone, ben, NEEDS_PLACE);
  await button(page, "Familien Bescheid geben").click();
  await expect(dialog(page).getByRole("alert")).toContainText("Für Ben gibt es inzwischen eine andere Antwort");
  await answer(phone, ben, CAN_MANAGE);
  await button(page, "Familien Bescheid geben").click();
  await expect(dialog(page)).toBeHidden();
  await refresh(phone);
  await expect(asked(phone, mia)).toContainText("Mia hat einen Platz.");
  await expect(asked(phone, ben)).toContainText("Für Ben gibt es leider keinen Platz.");

  await answer(phone, ben, NEEDS_PLACE);
  await expect(asked(phone, ben)).toContainText("Das Team hat noch nicht entschieden.");
  await page.goto(kita.path);
  await expect(page.getByRole("main")).toContainText("1 wartet auf Ihre Entscheidung");
});

test("whoever asks about emergency care learns that a colleague has", async ({ page, kita, children: _ }) => {
  const shortage = { readyMade: { kind: "REDUCED_CARE" }, question: { kind: "EMERGENCY_CARE" } };
  await kita.post({ ...shortage, event: { date: day() }, boardIds: [kita.foxes.id] });
  await page.goto(kita.path);
  await link(page, "Notbetreuung abfragen").click();
  const warning = page.getByText("werden die Familien schon gefragt");
  await expect(warning).toContainText("Notbetreuung (Füchse)");
  await expectAccessible(page);
  await field(page, "Igel").check();
  await expect(warning).toBeHidden();
  await field(page, "Füchse").check();
  await expect(warning).toBeVisible();
  await field(page, "Erster Tag").fill(day(1));
  await expect(warning).toBeHidden();
});

test("a consent is given, its date moves, and it is given again", async ({
  page,
  otherPage: phone,
  kita,
  children: { mia },
}) => {
  const { id } = await kita.post({ title: "Zoo", event: { date: day(9) }, question: { kind: "CONSENT" } });
  await scan(phone, mia);
  await phone.goto(kita.postUrl(id));
  await openAnswer(phone, mia);
  await expect(dialog(phone)).toContainText("Das sehen nur das Team");
  await expect(dialog(phone), "that is how long an absence is kept").not.toContainText("30 Tage");
  await choose(phone, "Ja");
  await dialog(phone).getByLabel("Dein Name").fill("Ada Lenz");
  await sendAnswer(phone);

  await page.goto(`${kita.path}/notices/${id}/edit`);
  await fillIn(page, { Datum: day(12) }, "Speichern und neu fragen");
  await expect(sheet(page, "Frühere Einverständnisse")).toContainText("Ja Ada Lenz");
  await refresh(phone);
  await expect(note(phone, "Zoo")).toContainText("Frühere Antworten gelten nicht mehr.");
  await answer(phone, mia, "Nein", "Ada Lenz");
  await returnToTab(page);
  await expect(sheet(page, "Einverständnis").getByRole("row")).toHaveText([/Mia.*Nein Ada Lenz/]);
});

test("the days that a family ticks are those in the team's table", async ({
  page,
  otherPage: phone,
  kita,
  children: { mia },
}) => {
  const monday = [7, 8, 9, 10, 11, 12, 13].find((ahead) => new Date(day(ahead)).getUTCDay() === 1);
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Herbstferien");
  await chooseResponse(page, "Frage für jedes Kind");
  await radio(page, "Ferienbetreuung").check();
  await fillIn(page, { "Erster Tag": day(monday), "Letzter Tag": day(monday + 7) }, "Aufhängen");
  await page.getByText("0 von 3 beantwortet").waitFor();
  await scan(phone, mia);
  await phone.goto(kita.postUrl(noticeId(page)));
  await openAnswer(phone, mia);
  for (const index of [1, 5]) await dialog(phone).getByRole("checkbox", { name: /\d/ }).nth(index).check();
  await sendAnswer(phone);

  await returnToTab(page);
  await expect(page.getByRole("row", { name: "Mia" }).getByRole("cell")).toHaveText(["", "✓", "", "", "", "✓"]);
  const ofMia = (await downloadTable(page)).find((cells) => cells[1] === "Mia");
  expect(ofMia.slice(2, 8)).toEqual(["", "1", "", "", "", "1"]);

  await button(page, "Antwort ändern: Mia").click();
  await field(dialog(page), "An allen Tagen").check();
  await dialog(page).getByRole("checkbox", { name: /\d/ }).nth(1).uncheck();
  await expectAccessible(page);
  await submit(page, "Speichern");
  await expect(dialog(page)).toBeHidden();
  await refresh(phone);
  const [first, third, last] = [0, 2, 7].map((days) => `${Number(day(monday + days).slice(-2))}\\. \\S+`);
  await expect(asked(phone, mia)).toContainText(new RegExp(`^Mia${first} · ${third} – ${last} Team`));
});

test("three weeks of holiday care fit a desktop's screen", async ({ page, kita, children: { mia } }) => {
  const event = { date: day(7), lastDay: day(27) };
  const { id } = await kita.post({ title: "Sommerferien", event, question: { kind: "HOLIDAY_CARE" } });
  await answerWith(kita, mia.card.code, [0]);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`${kita.path}/notices/${id}`);
  const table = page.getByRole("group", { name: "Tabelle 1" });
  await expect(table.getByRole("columnheader")).toHaveCount(16);
  expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("the team can tap a phone number that a family has written", async ({ page, kita, children: { mia } }) => {
  await writeWith(kita, mia.card.code, "اتصلوا بي على 0171 765 4321");
  await page.goto(`${kita.path}/messages`);
  const number = (scope) => scope.locator('a[href="tel:01717654321"][dir="ltr"]');
  await number(sheet(page, "Ungelesene Nachrichten")).click({ trial: true });
  await link(page, "Mia").first().click();
  await expect(number(page.getByRole("log"))).toBeVisible();
});

test("no message replaces one whose answer was lost, and a read one stays in sight", async ({
  page,
  otherPage: phone,
  kita,
  children: { mia },
}) => {
  await scan(phone, mia);
  await openThread(phone, mia);
  const mend = await loseConnectionAt(phone, "SendMessage");
  for (const text of ["Oma holt ab", "Mia hat schlecht geschlafen"]) {
    await dialog(phone).getByRole("textbox").fill(text);
    await submit(phone, "Senden");
    await expect(dialog(phone).getByRole("alert")).toContainText("Keine Verbindung");
  }
  await mend();
  await refresh(phone);
  await expect(messages(phone)).toHaveText([/Oma holt abIn der Kita angekommen/, /schlecht geschlafen/]);

  await page.goto(`${kita.path}/messages`);
  await button(page, "Gelesen: Mia").click();
  const read = sheet(page, "Heute schon gelesen");
  await expect(read.getByRole("listitem")).toHaveText([/Mia.*schlecht geschlafen/, /Mia.*Oma holt ab/]);
  await expectAccessible(page);
  await link(read, "Mia").first().click();
  await loseReply(page, "SendMessage");
  await fillIn(page, { Nachricht: "Die Mütze fehlt" }, "Senden");
  await expect(page.getByRole("log")).toContainText("Die Mütze fehlt");
  await fillIn(page, { Nachricht: "Mia schläft jetzt" }, "Senden");
  await expect(field(page, "Nachricht")).toHaveValue("");
  await refresh(phone);
  await expect(messages(phone)).toHaveText([/Oma.*gelesen/, /geschlafen.*gelesen/, /Mütze/, /schläft jetzt/]);
});
