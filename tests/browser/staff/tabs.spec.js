// The team's tabs on a month's content: how high they are, and how many taps the common jobs take.

import { button, heading, operationOf, record, unfold } from "../support/board.js";
import { day, reportAbsence, test } from "../support/children.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { stubPushManager } from "../support/push.js";
import { accountMenu, dialog, field, link, sheet, signOut, tab, tabs } from "../support/staff.js";
import { postMonth } from "../support/team-month.js";

const SEARCH = "Suchen, auch in früheren";
const titlesIn = (scope) => scope.getByRole("listitem").getByRole("link");
const heightOf = (page) => page.evaluate(() => document.documentElement.scrollHeight);

/** Does a job from Today, by tapping each in turn, and waits for its result. */
async function expectJob(page, kita, mostTaps, targets, result) {
  await page.goto(kita.path);
  await sheet(page, "Termine").waitFor();
  await page.evaluate(() => {
    window.taps = 0;
    document.addEventListener("pointerdown", () => window.taps++, true);
  });
  await expect(targets[0], "the first is in sight").toBeInViewport();
  for (const target of targets) await target.click();
  await expect(result).toBeVisible();
  expect(await page.evaluate(() => window.taps)).toBeLessThanOrEqual(mostTaps);
}

test("the header is at most 112 px of a phone, and without cards no tab is over two screens", async ({
  page,
  account,
  kita,
  groups,
}) => {
  await postMonth(kita, groups);
  const ends = {
    Heute: "Alle Mitteilungen",
    Mitteilungen: "Öffnungszeiten",
    Kalender: "Kitafest: Wer hilft mit?",
    Mehr: "Team",
  };
  await page.goto(kita.path);
  for (const [name, end] of Object.entries(ends)) {
    await tab(page, name).click();
    await link(page, end).waitFor();
    expect(await heightOf(page), name).toBeLessThanOrEqual(1600);
    await expectAccessible(page);
  }
  const name = "Evangelisches Familienzentrum und Kindertagesstätte Am Alten Wasserturm";
  await account.graphql(`mutation { renameKita(kitaId: "${kita.id}", name: "${name}") { id } }`);
  await account.graphql(`mutation { setKitaCards(kitaId: "${kita.id}", enabled: true) { id } }`);
  await page.reload();
  await expect(tabs(page)).toHaveText(["Heute", "Mitteilungen", "Kalender", "Kinder", "Mehr"]);
  for (const width of [320, 390]) {
    await page.setViewportSize({ width, height: 800 });
    expect((await page.getByRole("main").boundingBox()).y).toBeLessThanOrEqual(112);
    await expect(tab(page, "Mehr")).toBeInViewport({ ratio: 1 });
  }
});

test("the common jobs take few taps", async ({ page, account, kita, groups, children }) => {
  await postMonth(kita, groups);
  await reportAbsence(kita, await children.Ben.newCard());
  const jobs = {
    "see an absence": [1, [button(page, "Gesehen: Ben")], page.getByText("· gesehen")],
    "enter an absence": [
      3,
      [button(page, "Abwesenheit eintragen: Igel"), field(dialog(page), "Lea"), button(page, "Speichern")],
      button(page, "Ändern: Lea"),
    ],
    "warn of an illness": [
      4,
      [
        link(page, "Mitteilung schreiben"),
        field(page, "Krankheit"),
        field(page, "Scharlach"),
        button(page, "Aufhängen"),
      ],
      link(page, "Bearbeiten"),
    ],
    "see who helps": [
      2,
      [tab(page, "Mitteilungen"), link(page, "Kitafest: Wer hilft mit?")],
      sheet(page, "Eingetragen"),
    ],
    "look up the next closure": [1, [tab(page, "Kalender")], page.getByText("Das Team bildet sich fort.")],
    "begin the year's plan": [
      2,
      [tab(page, "Kalender"), link(page, "Jahresplan einfügen")],
      sheet(page, "Jahresplan einfügen").locator("form"),
    ],
    "get the poster": [2, [tab(page, "Mehr"), link(page, "Plakat und Link")], button(page, "Plakat drucken")],
    "sign out": [2, [accountMenu(page), button(page, "Abmelden")], heading(page, "Anmelden")],
  };
  await test.step("approve a note", async () => {
    await account.graphql(`mutation { setBoardApproval(boardId: "${kita.boards[0].id}", approval: ALWAYS) { id } }`);
    await kita.pin({ title: "Mütze gefunden" });
    const targets = [link(page, "1 Zettel wartet auf Freigabe"), button(page, "Freigeben: Mütze gefunden")];
    await expectJob(page, kita, 2, targets, heading(page, "Nichts wartet auf Freigabe"));
  });
  for (const [name, job] of Object.entries(jobs)) await test.step(name, () => expectJob(page, kita, ...job));
});

test("without cards, Today has the decisions, the next dates and what parents respond to, and the calendar every date", async ({
  page,
  kita,
  groups,
}) => {
  await postMonth(kita, groups);
  const { noteId } = await kita.pin({ title: "Billige Uhren" });
  const input = `link: "${kita.link}", boardId: "${kita.boards[0].id}", noteId: "${noteId}", reason: SPAM`;
  await kita.graphql(`mutation { reportNote(input: { ${input} }) { operatorNotified } }`);
  await page.goto("/admin");
  await expect(sheet(page, "Termine").getByRole("listitem")).toHaveText([
    /Waldtag.*Füchse/,
    /Waldtag/,
    /geschlossen.*bildet sich fort/,
    /Entwicklungsgespräche.*14:00 · 2 Termine · Igel/,
  ]);
  await expect(titlesIn(sheet(page, "Mitteilungen"))).toHaveText([/Kopfläuse/, /Elternabend/, /Entwicklungsgespräche/]);
  await expect(page.getByRole("main").getByRole("link").first()).toHaveText("1 Meldung entscheiden");
  await link(page, "1 Meldung entscheiden").click();
  await button(page, "Behalten").click();
  await tab(page, "Heute").click();
  await expect(page.getByRole("main").getByRole("link").first()).toHaveText("Mitteilung schreiben");

  await tab(page, "Kalender").click();
  await expect(page.locator(".month li")).toHaveCount(14);
  await expect(page.locator(".month li").first()).toContainText("Waldtag");
  await expect(page.getByText("Jahreswechsel"), "far ones are folded").toBeHidden();
  await page.locator("summary").last().click();
  await page.getByRole("listitem").filter({ hasText: "Jahreswechsel" }).getByRole("link").click();
  await expect(page.getByRole("article")).toContainText("Jahreswechsel");
});

test("notices are narrowed to a group, and a search finds past ones with their dates", async ({
  page,
  account,
  kita,
  groups,
}) => {
  await postMonth(kita, groups);
  await account.graphql(`mutation { createBoard(kitaId: "${kita.id}", name: "Die kleinen Schmetterlinge") { id } }`);
  await kita.post({ title: "Mütze vergessen?", boardIds: [groups.Igel] });
  await kita.post({ title: "Mützenbasar", event: { date: day(1) } });
  // The server's clock can't be moved, so these two are passed off as last year's.
  await page.route("**/graphql", async (route) => {
    if (operationOf(route.request()) !== "FoundNotices") return route.fallback();
    const json = await (await route.fetch()).json();
    const found = json.data?.managedKita;
    for (const notice of found?.notices.filter(({ title }) => /basar|vergessen/.test(title)) ?? []) {
      const dates = {
        createdAt: "2025-03-03T09:00:00Z",
        expiresOn: "2025-03-07",
        responsesKeptUntil: "2025-06-05T23:00:00Z",
      };
      found.pastNotices.push({ ...notice, ...dates, event: notice.event && { ...notice.event, date: "2025-03-07" } });
      found.notices.splice(found.notices.indexOf(notice), 1);
    }
    await route.fulfill({ json });
  });
  const askedForPast = record(page, "PastNotices");
  await page.goto(`${kita.path}/notices`);
  const list = sheet(page, "Mitteilungen");
  await link(page, "Mützen für den Fuchsbau").waitFor();
  await page.setViewportSize({ width: 320, height: 800 });
  await expect(button(page, "Die kleinen Schmetterlinge")).toBeInViewport({ ratio: 1 });
  await button(page, "Igel").click();
  await expect(link(page, "Mützen für den Fuchsbau")).toBeHidden();
  await expect(titlesIn(list)).toContainText(["Entwicklungsgespräche", "Öffnungszeiten"]);
  await button(page, "Füchse").click();
  await unfold(page, "Frühere Mitteilungen");
  await expect.poll(() => askedForPast).toMatchObject([{ filter: { groupId: groups.Füchse } }]);

  await field(page, SEARCH).fill("muetze");
  await expect(titlesIn(list)).toHaveText(["Mützen für den Fuchsbau", "Mützenbasar"]);
  await button(page, "Alle").click();
  await expect(list.getByRole("listitem")).toHaveText([
    /Fuchsbau/,
    /Mützenbasar.*Fr\., 7\. März 2025/,
    /Mütze vergessen.*Hing vom 3\. März bis 7\. März 2025 · Igel/,
  ]);
  await expectAccessible(page);
  await field(page, SEARCH).fill("x".repeat(101));
  await expect(list.getByRole("status")).toContainText("100");
  await expect(field(page, SEARCH)).toBeFocused();
  await field(page, SEARCH).fill("Giraffe");
  await expect(list.getByRole("status")).toHaveText("0 gefunden");
});

test("More counts the bells by group and links to the guide, as the sign-in does", async ({
  page,
  context,
  kita,
  groups,
}) => {
  const { endpoint, keys } = await stubPushManager(context);
  await kita.graphql(
    `mutation ($subscription: PushSubscriptionInput!) { pushSubscribe(link: "${kita.link}", boardId: "${groups.Igel}", subscription: $subscription) { boardIds } }`,
    { subscription: { endpoint, ...keys } },
  );
  await page.goto(`${kita.path}/more`);
  const counts = sheet(page, "Handys mit Glocke").getByRole("listitem");
  await expect(counts).toContainText(["Ganze Kita 1", "Igel 1", "Füchse 0"]);
  await expect(link(page, "Anleitung")).toHaveAttribute("href", "/help?lang=de");

  await accountMenu(page).click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(link(page, "Konto")).toBeHidden();
  await signOut(page);
  await expect(link(page, "Anleitung")).toHaveAttribute("href", "/help?lang=de");
});
