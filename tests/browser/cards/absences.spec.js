// Reporting a child absent, and knowing whether that has arrived.

import { button, holdBack, loseConnectionAt, loseReply, operationOf, returnToTab, unfold } from "../support/board.js";
import { choose, confirm, day, openForm, openReported, reportIll, row, scan, send, test } from "../support/cards.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { dialog, field } from "../support/staff.js";
import { close, refresh, submit, toast } from "../support/start.js";

const NOT_ARRIVED = "Das ist NICHT angekommen. Bitte ruf in der Kita an.";
const illToday = () => ({ firstDay: day(), lastDay: day(), reason: "ILL", message: null });
const alert = (page) => dialog(page).getByRole("alert");

test("one parent reports in three taps, and the other sees it, changes it and withdraws it", async ({
  page,
  otherPage,
  account,
  kita,
  children: { mia, ben, emil },
}) => {
  await scan(page, mia);
  await scan(page, ben);
  await scan(otherPage, mia, await mia.newCard());

  await test.step("three taps: the icon, the button, and Send", async () => {
    await page.goto(kita.url);
    await expect(button(row(page, mia), "Abwesend melden")).toBeInViewport();
    await openForm(page, mia);
    await send(page);
  });
  await expect(row(page, mia)).toContainText("Heute · KrankMeldung ist angekommen");
  expect([await mia.absences(), await ben.absences(), await emil.absences()]).toMatchObject([[illToday()], [], []]);

  const [{ id }] = await mia.absences();
  await account.graphql(`mutation { acknowledgeAbsence(id: "${id}", version: 1) { id } }`);
  for (const phone of [page, otherPage]) {
    await refresh(phone);
    await expect(row(phone, mia)).toContainText("Heute · KrankVom Team gesehen");
  }
  await expectAccessible(page);

  await openForm(otherPage, mia);
  await expect(dialog(otherPage)).toContainText("Für Mia schon gemeldet: Heute · Krank");
  await close(otherPage);
  await openReported(otherPage, mia);
  await choose(otherPage, "Andere Tage");
  await field(otherPage, "Letzter Tag").fill(day(1));
  await expectAccessible(otherPage);
  await send(otherPage, "Speichern");
  await refresh(page);
  await expect(row(page, mia)).toContainText("Heute – Morgen · KrankMeldung ist angekommen");

  await openReported(otherPage, mia);
  await submit(otherPage, "Meldung zurücknehmen");
  await otherPage.getByText("Das Team erwartet Mia").waitFor();
  await expectAccessible(otherPage);
  await confirm(otherPage, "Meldung zurücknehmen", "Deine Meldung ist zurückgenommen.");
  await refresh(page);
  await expect(row(page, mia)).not.toContainText("Krank");
  expect(await mia.absences()).toEqual([]);
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar", viewport: { width: 320, height: 568 } });

  test("it takes the same three taps", async ({ page, kita, children: { mia } }) => {
    await scan(page, mia);
    await page.goto(kita.url);
    await button(page, "الإبلاغ عن غياب").click();
    await expect(button(page, "إرسال")).toBeInViewport();
    await expectAccessible(page);
    await confirm(page, "إرسال", "وصل بلاغك.");
    await expect(row(page, mia)).toContainText("وصل البلاغ إلى الروضة");
    await expectAccessible(page);
    expect(await mia.absences()).toMatchObject([illToday()]);
  });
});

test("siblings go on holiday together, and a refusal names its cause and keeps what was typed", async ({
  page,
  children: { mia, ben },
}) => {
  await scan(page, mia);
  await scan(page, ben);
  await openForm(page, ben);
  await dialog(page).getByLabel("Ben").uncheck();
  await submit(page, "Senden");
  await expect(alert(page)).toContainText("Bitte wähle ein Kind");
  for (const name of ["Mia", "Ben"]) await dialog(page).getByLabel(name).check();
  await choose(page, "Urlaub");
  await choose(page, "Andere Tage");
  await unfold(page, "Mit Nachricht");
  await dialog(page).getByLabel("Nachricht").fill("Wir sind bei <b>Oma</b>.");
  for (const [first, last, cause] of [
    [day(7), "", "Bitte wähle einen Tag"],
    [day(7), day(6), "vor dem ersten"],
    [day(7), day(67), "60 Tage"],
    [day(-1), day(1), "schon vorbei"],
    [day(370), day(371), "Jahr"],
  ]) {
    await field(page, "Erster Tag").fill(first);
    await field(page, "Letzter Tag").fill(last);
    await submit(page, "Senden");
    await expect(alert(page)).toContainText(cause);
  }
  await expectAccessible(page);
  expect([await mia.absences(), await ben.absences()]).toEqual([[], []]);

  await field(page, "Erster Tag").fill(day(7));
  await field(page, "Letzter Tag").fill(day(66));
  await send(page);
  const holiday = { firstDay: day(7), lastDay: day(66), reason: "HOLIDAY", message: "Wir sind bei <b>Oma</b>." };
  expect([await mia.absences(), await ben.absences()]).toMatchObject([[holiday], [holiday]]);
});

test("a change that the other parent has overtaken shows theirs before it replaces it", async ({
  page,
  otherPage,
  children: { mia },
}) => {
  await scan(page, mia);
  await reportIll(page, mia);
  await scan(otherPage, mia);
  for (const [phone, option] of [
    [page, "Morgen"],
    [otherPage, "Urlaub"],
  ]) {
    await openReported(phone, mia);
    await choose(phone, option);
  }
  await send(otherPage, "Speichern");
  await submit(page, "Speichern");
  await expect(alert(page)).toContainText("inzwischen");
  await expect(dialog(page)).toContainText("Für Mia schon gemeldet: Heute · Urlaub");
  expect(await mia.absences()).toMatchObject([{ firstDay: day(), reason: "HOLIDAY" }]);
  await send(page, "Speichern");
  expect(await mia.absences()).toMatchObject([{ firstDay: day(1), reason: "ILL" }]);
});

test("a double tap and one lost answer make one report", async ({ page, children: { mia } }) => {
  await scan(page, mia);
  await loseReply(page, "ReportAbsence");
  await openForm(page, mia);
  await button(page, "Senden").dblclick();
  await expect(toast(page)).toHaveText("Deine Meldung ist angekommen.");
  expect(await mia.absences()).toMatchObject([{ ...illToday(), version: 1 }]);
});

test("with no answer it has not arrived, until the server shows that it has", async ({ page, children: { mia } }) => {
  await scan(page, mia);
  let mend = await loseConnectionAt(page, "ReportAbsence");
  await openForm(page, mia);
  await submit(page, "Senden");
  await expect(alert(page)).toHaveText(`Mia: ${NOT_ARRIVED}`);
  await mend();
  await returnToTab(page);
  await expect(toast(page)).toHaveText("Deine Meldung ist angekommen.");
  await expect(dialog(page)).toBeHidden();
  expect(await mia.absences()).toHaveLength(1);

  await openReported(page, mia);
  await submit(page, "Meldung zurücknehmen");
  await page.getByText("Das Team erwartet Mia").waitFor();
  mend = await loseConnectionAt(page, "WithdrawAbsence");
  await submit(page, "Meldung zurücknehmen");
  await expect(alert(page)).toHaveText(`Mia: ${NOT_ARRIVED}`);
  await mend();
  await returnToTab(page);
  await expect(toast(page)).toHaveText("Deine Meldung ist zurückgenommen.");
});

test("if only one sibling's report gets through, the app names the other", async ({ page, children: { mia, ben } }) => {
  await scan(page, mia);
  await scan(page, ben);
  await page.route("**/graphql", (route) =>
    route.request().postData().includes(ben.card.secret) ? route.abort() : route.fallback(),
  );
  await openForm(page, mia);
  await dialog(page).getByLabel("Ben").check();
  await submit(page, "Senden");
  await expect(alert(page)).toHaveText(`Ben: ${NOT_ARRIVED}`);
  await close(page);
  await expect(row(page, mia), "though no refresh gets through").toContainText("Meldung ist angekommen");

  await page.unroute("**/graphql");
  await page.getByRole("button", { name: `Ben: ${NOT_ARRIVED}` }).click();
  await send(page);
  expect([await mia.absences(), await ben.absences()]).toMatchObject([[{ version: 1 }], [{ version: 1 }]]);
});

test("the last report's confirmation makes way for the next one's failure", async ({
  page,
  children: { mia, ben },
}) => {
  await scan(page, mia);
  await scan(page, ben);
  await reportIll(page, mia);
  await page.route("**/graphql", (route) => route.abort());
  await openForm(page, ben);
  await submit(page, "Senden");
  await alert(page).waitFor();
  expect(await toast(page).textContent()).toBe("");
});

test("a card that is revoked while the form is open reports nothing, and says to phone", async ({
  page,
  children: { mia },
}) => {
  const card = await mia.newCard();
  await scan(page, mia, card);
  await openForm(page, mia);
  await card.revoke();
  await submit(page, "Senden");
  await expect(alert(page)).toContainText(`Mia: ${NOT_ARRIVED} Diese Karte gilt nicht.`);
  expect(await mia.absences()).toEqual([]);
});

test("a report waits neither for the start page nor for a renewed link", async ({ page, kita, children: { mia } }) => {
  await scan(page, mia);
  const renewed = await kita.renewLink();
  const release = await holdBack(page, "Start");
  await page.reload();
  await openForm(page, mia);
  const learnt = page.waitForResponse((response) => operationOf(response.request()) === "Children");
  release();
  await learnt;
  await submit(page, "Senden");
  await expect(page).toHaveURL(renewed);
  await expect(row(page, mia)).toContainText("Meldung ist angekommen");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  async function goOffline(page, context) {
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("/k/offline")))).toBe(true);
    await context.route("**", (route) => route.abort("internetdisconnected"));
    await page.reload();
  }

  test("the app opens, says that the report has not arrived, and sends it later", async ({
    page,
    context,
    children: { mia },
  }) => {
    await scan(page, mia);
    await goOffline(page, context);
    await openForm(page, mia);
    await submit(page, "Senden");
    await expect(alert(page)).toHaveText(`Mia: ${NOT_ARRIVED}`);
    await page.reload();
    const warning = page.getByRole("button", { name: `Mia: ${NOT_ARRIVED}` });
    await expect(warning).toBeInViewport();
    await expectAccessible(page);

    await context.unroute("**");
    await refresh(page);
    await expect(page.getByText("Keine Verbindung")).toBeHidden();
    expect(await mia.absences(), "nothing is sent behind the parent's back").toEqual([]);
    await warning.click();
    await send(page);
    await expect(warning).toBeHidden();
    expect(await mia.absences()).toMatchObject([illToday()]);
  });

  test("a report that never arrived is not the next illness's draft", async ({ page, context, children: { mia } }) => {
    await scan(page, mia);
    await goOffline(page, context);
    await openForm(page, mia);
    await choose(page, "Urlaub");
    await submit(page, "Senden");
    await alert(page).waitFor();
    await page.clock.setFixedTime(Date.now() + 3 * 86_400_000);
    await page.reload();
    await openForm(page, mia);
    for (const name of ["Heute", "Krank"]) await expect(dialog(page).getByRole("radio", { name })).toBeChecked();
    await expect(page.getByText(NOT_ARRIVED)).toBeHidden();
  });

  test("a sibling's card that is scanned meanwhile is taken when the connection returns", async ({
    page,
    context,
    children: { mia, ben },
  }) => {
    await scan(page, mia);
    await goOffline(page, context);
    await page.goto(ben.card.url);
    await page.getByText("Keine Verbindung").first().waitFor();
    await expect(page).toHaveURL("/card");
    await context.unroute("**");
    await returnToTab(page);
    await expect(row(page, ben)).toBeVisible();
  });
});
