// Answering a notice's question for each child.

import { button, line, loseConnectionAt, note, record } from "../support/board.js";
import { choose, day, row, scan } from "../support/cards.js";
import { answer, asked, openAnswer, sendAnswer, test } from "../support/exchange.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { dialog, sheet } from "../support/staff.js";
import { close, refresh, submit, toast } from "../support/start.js";

const CHANGED = "Frühere Antworten gelten nicht mehr.";
const zoo = (ahead = 9) => ({
  title: "Ausflug in den Zoo",
  text: "Wir fahren mit dem Bus. Darf euer Kind mit?",
  event: { date: day(ahead) },
  question: { kind: "CONSENT", closesOn: day(5) },
});
const shortage = () => ({
  title: "Heute nur Notbetreuung",
  placement: "URGENT",
  event: { date: day() },
  question: { kind: "EMERGENCY_CARE" },
});
const alert = (page) => dialog(page).getByRole("alert");

/** Two weeks from a Monday that is too far ahead for the start page's notices. */
function holidays() {
  const monday = [21, 22, 23, 24, 25, 26, 27].find((ahead) => new Date(day(ahead)).getUTCDay() === 1);
  const event = { date: day(monday), lastDay: day(monday + 11) };
  return { title: "Osterferien", placement: "CALENDAR", event, question: { kind: "HOLIDAY_CARE" } };
}

test("a consent is given with a name for each child, and the other parent changes it", async ({
  page,
  otherPage,
  kita,
  team,
  children: { mia, ben, emil },
}) => {
  const notice = await kita.post(zoo());
  await scan(page, mia);
  await scan(page, ben);
  await expect(sheet(page, "Für dich")).toContainText(/Bitte antworte für Mia, Ben · Antwort bis/);
  await expectAccessible(page);
  await line(page, "Ausflug in den Zoo").click();

  await openAnswer(page, mia);
  await submit(page, "Senden");
  await expect(alert(page)).toContainText("Antwort");
  await choose(page, "Ja");
  await submit(page, "Senden");
  await expect(dialog(page).getByLabel("Dein Name")).toHaveAttribute("aria-invalid");
  await expectAccessible(page);
  expect(await team.answers(notice)).toEqual({});
  await dialog(page).getByLabel("Dein Name").fill("Ada <b>Lenz</b>");
  await sendAnswer(page);
  await expect(asked(page, mia)).toContainText("Ja · Ada <b>Lenz</b>");
  await expect(asked(page, ben)).toContainText("Keine Antwort");
  await expectAccessible(page);

  await scan(otherPage, mia, await mia.newCard());
  await expect(sheet(otherPage, "Für dich")).toBeHidden();
  await otherPage.goto(kita.postUrl(notice.id));
  await openAnswer(otherPage, mia);
  await expect(dialog(otherPage)).toContainText("Bisher: Ja · Ada");
  await expect(dialog(otherPage).getByLabel("Dein Name"), "nobody signs with another's name").toBeEmpty();
  await close(otherPage);
  await answer(otherPage, mia, "Nein", "Tom Lenz");
  await team.enterAnswer(ben, notice, 0, "Oma Lenz");
  await team.enterAnswer(emil, notice, 0, "Frau Yilmaz");
  await refresh(page);
  await expect(asked(page, mia)).toContainText("Nein · Tom Lenz");
  await expect(asked(page, ben)).toContainText("Ja · Oma LenzVom Team eingetragen");
  await expect(page.getByRole("main")).not.toContainText("Yilmaz");
  expect((await team.answers(notice)).Mia).toMatchObject({ options: [1], name: "Tom Lenz" });
});

test("a consent whose date changes is asked again, also of whoever is just answering", async ({
  page,
  kita,
  team,
  children: { mia, ben },
}) => {
  const notice = await kita.post(zoo());
  await scan(page, mia);
  await scan(page, ben);
  await line(page, "Ausflug in den Zoo").click();
  await answer(page, mia, "Ja", "Ada Lenz");
  await openAnswer(page, ben);
  await choose(page, "Ja");
  await dialog(page).getByLabel("Dein Name").fill("Ada Lenz");
  await kita.team.edit(notice.id, 1, zoo(10));
  await submit(page, "Senden");
  await expect(alert(page)).toContainText(CHANGED);
  await close(page);
  expect(await team.answers(notice)).toEqual({});
  await expect(note(page, "Ausflug in den Zoo")).toContainText(CHANGED);
  await expect(asked(page, mia)).toContainText("Keine Antwort");

  await page.goto(kita.url);
  await line(sheet(page, "Für dich"), "Bitte antworte für Mia, Ben").click();
  await openAnswer(page, ben);
  await expect(dialog(page).getByRole("radio", { checked: true })).toHaveCount(0);
  await close(page);
  await answer(page, mia, "Nein", "Ada Lenz");
  expect(await team.answers(notice)).toEqual({ Mia: { options: [1], name: "Ada Lenz", comment: null } });
});

test("in emergency care each family sees its own result", async ({
  page,
  otherPage,
  kita,
  team,
  children: { mia, ben, emil },
}) => {
  const notice = await kita.post(shortage());
  await scan(page, mia);
  await scan(page, ben);
  await answer(page, mia, "Wir brauchen einen Platz");
  await page.reload();
  await expect(asked(page, mia)).toContainText("Das Team hat noch nicht entschieden.");
  await answer(page, ben, "Notfalls geht es ohne Platz");
  await scan(otherPage, emil);
  await answer(otherPage, emil, "Wir bleiben zu Hause");

  await team.giveOutPlaces(notice, [mia], [ben]);
  await refresh(page);
  await expect(row(page, mia)).toContainText("Mia hat einen Platz.");
  await expect(row(page, ben)).toContainText("Für Ben gibt es leider keinen Platz.");
  await expectAccessible(page);
  await line(row(page, mia), "Platz").click();
  await expect(asked(page, mia)).toContainText("Mia hat einen Platz.");
  await otherPage.goto(kita.postUrl(notice.id));
  await expect(asked(otherPage, emil)).toHaveText("EmilWir bleiben zu HauseÄndern");
});

test("holiday care is ticked by day, and no day is an answer too", async ({
  page,
  kita,
  team,
  children: { mia, ben },
}) => {
  const notice = await kita.post(holidays());
  await scan(page, mia);
  await scan(page, ben);
  await line(sheet(page, "Für dich"), "Osterferien").click();
  await openAnswer(page, mia);
  const days = dialog(page).getByRole("checkbox", { name: /\d/ });
  await expect(days).toHaveCount(10);
  await dialog(page).getByLabel("An allen").check();
  await days.first().uncheck();
  await expectAccessible(page);
  await sendAnswer(page);
  await openAnswer(page, ben);
  await sendAnswer(page);

  await expect(asked(page, ben)).toContainText("Keine Betreuung nötig");
  const { Mia, Ben } = await team.answers(notice);
  const tuesday = Date.parse(holidays().event.date) / 86_400_000 + 1;
  expect([Mia.options, Ben.options]).toEqual([[0, 1, 2, 3, 6, 7, 8, 9, 10].map((days) => tuesday + days), []]);
});

test("an own question takes several answers and a comment, and survives a lost answer", async ({
  page,
  kita,
  team,
  children: { mia, ben },
}) => {
  const options = ["Milch", "Nüsse", "Ei"].map((label) => ({ label }));
  const question = { kind: "OWN", options, multiple: true };
  const notice = await kita.post({ title: "Was darf nicht auf den Teller?", boardIds: [kita.hedgehogs.id], question });
  await scan(page, mia);
  await scan(page, ben);
  await page.goto(kita.postUrl(notice.id));
  await openAnswer(page, mia);
  await expect(asked(page, ben), "a fox isn't asked").toHaveCount(0);
  for (const label of ["Milch", "Ei"]) await dialog(page).getByRole("checkbox", { name: label }).check();
  await dialog(page).getByLabel("Anmerkung").fill("Gebacken geht Ei.");
  await expectAccessible(page);

  const mend = await loseConnectionAt(page, "AnswerQuestion");
  await submit(page, "Senden");
  await expect(alert(page)).toContainText("Keine Verbindung");
  await mend();
  await refresh(page);
  await expect(toast(page)).toHaveText("Deine Antwort ist angekommen.");
  await expect(asked(page, mia)).toContainText("Milch · EiGebacken geht Ei.");
  expect(await team.answers(notice)).toEqual({
    Mia: { options: [100, 102], name: null, comment: "Gebacken geht Ei." },
  });
});

test("after the deadline the answer stays, and nothing waits", async ({ page, kita, team, children: { mia, ben } }) => {
  const notice = await kita.post(zoo());
  await team.enterAnswer(mia, notice, 0, "Ada Lenz");
  // The server takes no deadline that has passed, and its clock can't be moved from here.
  await page.route("**/graphql", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll('"closed":false', '"closed":true') });
  });
  await scan(page, mia);
  await scan(page, ben);
  await line(page, "Ausflug in den Zoo").click();
  await expect(note(page, "Ausflug in den Zoo")).toContainText("Die Frist ist vorbei.");
  await expect(asked(page, mia)).toContainText("Ja · Ada Lenz");
  for (const child of [mia, ben]) await expect(asked(page, child).getByRole("button")).toHaveCount(0);
  await page.goBack();
  await line(page, "Ausflug in den Zoo").waitFor();
  await expect(sheet(page, "Für dich")).toBeHidden();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("with the link alone, one is told to answer by card or tell the team", async ({
  page,
  kita,
  children: { mia },
}) => {
  await kita.post(shortage());
  const requests = [record(page, "Children"), record(page, "CardNotices")];
  await page.goto(kita.url);
  const card = note(page, "Heute nur Notbetreuung");
  await expect(card).toContainText("Bitte antworte mit der Karte deines Kindes oder sag dem Team Bescheid.");
  await expect(card.getByRole("listitem")).toHaveCount(3);
  await expect(button(page, "Antworten")).toHaveCount(0);
  await expectAccessible(page);
  expect(requests).toEqual([[], []]);

  await button(card, "Karte deines Kindes eingeben").click();
  await dialog(page).getByLabel("Code auf der Karte").fill(mia.card.code);
  await submit(page, "Hinzufügen");
  await expect(button(asked(page, mia), "Antworten")).toBeVisible();
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar", viewport: { width: 320, height: 568 } });

  test("the presets are in the reader's language", async ({ page, kita, team, children: { mia } }) => {
    const [care, days] = [await kita.post(shortage()), await kita.post(holidays())];
    await scan(page, mia);
    await button(page, "الإجابة").click();
    await expect(dialog(page).getByRole("group", { name: "اختر إجابة واحدة" })).not.toContainText(/[a-z]/);
    await dialog(page).getByRole("radio").first().check();
    await expectAccessible(page);
    await submit(page, "إرسال");
    await expect(toast(page)).toHaveText("وصلت إجابتك.");
    await team.giveOutPlaces(care, [mia], []);
    await refresh(page);
    await expect(row(page, mia)).toContainText("يوجد مكان");
    await expectAccessible(page);
    await page.goto(kita.postUrl(days.id));
    await button(page, "الإجابة").click();
    await dialog(page).getByRole("checkbox").last().check();
    await expectAccessible(page);

    await page.route("**/graphql", (route) => route.abort());
    await page.goto(kita.url);
    await expect(page.getByText("لا يوجد اتصال. تظهر"), "with 24 hours, like a notice").toHaveText(/\d\d:\d\d\.$/);
  });
});
