// The team's day on a group's tablet.

import { button, holdBack, loseReply } from "../support/board.js";
import { childOf, day, print, reportAbsence, test } from "../support/children.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { answer, dialog, field, fillIn, link, sheet, tab } from "../support/staff.js";

const rows = (page, name) => sheet(page, name).getByRole("listitem");

test("Today has the groups, what waits and the dates, prints, and leads to other days", async ({
  page,
  account,
  kita,
  groups,
  children,
}) => {
  const ben = await children.Ben.newCard();
  await reportAbsence(kita, ben, { message: "Oma: 030 23125047" });
  await reportAbsence(kita, ben, { reason: "OTHER", lastDay: day(1) });
  await reportAbsence(kita, await children.Ida.newCard(), { reason: "HOLIDAY", firstDay: day(1), lastDay: day(5) });
  await kita.post({ title: "Waldtag", event: { date: day(), time: "23:00" }, boardIds: [groups.Igel] });
  await kita.post({ title: "Fotograf", event: { date: day(1), time: "10:00" } });
  await kita.post({ title: "Turnen", event: { date: day(-6) }, repeat: { everyWeeks: 1, until: day(30) } });
  await account.graphql(`mutation { setBoardApproval(boardId: "${kita.boards[0].id}", approval: ALWAYS) { id } }`);
  await page.goto("/admin");
  await expect(sheet(page, "Igel"), "overlapping reports count once").toContainText("3 von 4 erwartet");
  await expect(sheet(page, "Füchse")).toContainText("2 von 2 erwartet");
  await expect(rows(page, "Für spätere Tage gemeldet")).toHaveText([/Ida Urlaub/]);
  await expect(rows(page, "Termine"), "no weekly date takes the place ahead").toHaveText([
    /Waldtag.*23:00/,
    /Fotograf/,
  ]);
  const arrow = await link(page, "030 23125047").evaluate((number) => getComputedStyle(number, "::before").content);
  expect(arrow, "no row's arrow covers a digit").toBe("none");
  await kita.pin({ title: "Mütze gefunden" });
  await expect(link(page, "1 Zettel wartet auf Freigabe")).toBeVisible({ timeout: 15_000 });
  await expectAccessible(page);

  const papers = await print(page);
  expect(papers).toHaveLength(1);
  expect(papers[0].text).toMatch(/Heute.*Ben.*Waldtag/s);
  expect(papers[0].text).not.toContain("Abwesenheit eintragen");

  await page.setViewportSize({ width: 1280, height: 800 });
  const { x } = await button(page, "Tag danach").boundingBox();
  await button(page, "Tag danach").click();
  await expect(rows(page, "Füchse")).toHaveText([/Ida Urlaub/]);
  expect(await button(page, "Tag danach").boundingBox(), "a second tap finds the arrow").toMatchObject({ x });
  await expect(rows(page, "Termine"), "a weekly date on a later day of its own").toHaveText([/Turnen/, /Fotograf/]);
  await expectAccessible(page);
  await field(page, "Tag wählen").fill(day(3));
  await expect(sheet(page, "Igel")).toContainText("4 von 4 erwartet");
  await button(page, "Zurück zu heute").click();
  await button(page, "Gesehen: Ida").click();
  await expect(rows(page, "Für spätere Tage gemeldet")).toHaveCount(0);
});

test("the team enters an absence for a family that has phoned, changes it and takes it back", async ({
  page,
  kita,
  children,
}) => {
  const card = await children.Lea.newCard();
  await page.goto(kita.path);
  await answer(page, "Abwesenheit eintragen: Igel", { "Notiz (freiwillig)": "Oma hat angerufen" }, "Speichern");
  await expect(dialog(page).getByRole("alert")).toContainText("wählen Sie ein Kind");
  await field(dialog(page), "Lea").check();
  await fillIn(dialog(page), { "Letzter Tag (freiwillig)": day(-1) }, "Speichern");
  await expect(dialog(page).getByRole("alert")).toContainText("nicht vor dem ersten");
  await expectAccessible(page);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Oma");
  await loseReply(page, "ReportAbsence");
  await fillIn(dialog(page), { "Letzter Tag (freiwillig)": "" }, "Speichern");
  await expect(dialog(page).getByRole("alert")).toContainText("Keine Verbindung");
  await button(page, "Speichern").click();
  await expect(dialog(page)).toBeHidden();
  await expect(rows(page, "Igel")).toHaveText([/Lea Krank.*vom Team eingetragen.*Oma hat angerufen/]);

  await button(page, "Ändern: Lea").click();
  await field(dialog(page), "Urlaub").check();
  await fillIn(dialog(page), { "Letzter Tag (freiwillig)": day(2) }, "Speichern");
  await expect(rows(page, "Igel")).toHaveText([/Lea Urlaub/]);
  expect((await childOf(kita, card)).absences).toMatchObject([{ reason: "HOLIDAY", lastDay: day(2) }]);
  await answer(page, "Abwesenheit zurücknehmen: Lea", {}, "Zurücknehmen");
  await expect(sheet(page, "Igel")).toContainText("4 von 4 erwartet");
});

test("Today says when it is out of date, and 'seen' holds only for what was shown", async ({
  page,
  kita,
  children,
}) => {
  const card = await children.Ben.newCard();
  const { id } = await reportAbsence(kita, card);
  await page.goto(kita.path);
  await rows(page, "Igel").waitFor();
  const release = await holdBack(page, "Attendance");
  await expect(page.getByRole("alert"), "a connection that hangs").toContainText("Nicht aktuell", { timeout: 17_000 });
  await expect(rows(page, "Igel")).toHaveText([/Ben Krank/]);
  await expectAccessible(page);

  await reportAbsence(kita, card, { id, message: "Doch bis Freitag" });
  await button(page, "Gesehen: Ben").click();
  await page.getByText("inzwischen geändert").first().waitFor();
  release();
  await expect(rows(page, "Igel")).toHaveText([/Doch bis Freitag/]);
  await expect(page.getByRole("alert")).toHaveText([/inzwischen geändert/]);
  expect((await childOf(kita, card)).absences).toMatchObject([{ acknowledged: false }]);
});

test("with three of a group ill, Today offers the illness notice until it is up", async ({ page, kita, children }) => {
  const offer = link(page, "Eltern über eine Krankheit informieren");
  for (const name of ["Ben", "Lea", "Ida"]) await reportAbsence(kita, await children[name].newCard());
  await page.goto(kita.path);
  await expect(rows(page, "Igel")).toHaveCount(2);
  await expect(offer).toBeHidden();
  await reportAbsence(kita, await children.Ömer.newCard());
  await offer.waitFor();
  await expectAccessible(page);
  await offer.click();
  await expect(field(page, "Igel")).toBeChecked();
  await field(page, "Magen-Darm").check();
  await button(page, "Aufhängen").click();
  await link(page, "Bearbeiten").waitFor();
  await tab(page, "Heute").click();
  await expect(sheet(page, "Igel")).toContainText("hängt schon");
  await expect(offer, "the next illness may be another").toBeVisible();
});
