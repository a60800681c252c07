// A card holder's app, bell and calendar go on through a renewed link and a new year, and end with the card.

import { answerTo, button, line, record, unfold } from "../support/board.js";
import { day, pretendInstalled, reportIll, row, scan, switchCards, test } from "../support/cards.js";
import { wholeBrowser } from "../support/chromium.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { stubPushManager } from "../support/push.js";
import { expectGroups, openTab, refresh, storage } from "../support/start.js";

test.use({ launchOptions: wholeBrowser, serviceWorkers: "allow" });

const bellOn = (page) => button(page, "Benachrichtigungen sind an");
const bellOff = (page) => button(page, "Benachrichtigen");
const linkOf = (url) => url.split("/").pop();

const startNewYear = (account, kita) =>
  account.graphql(`mutation { startNewYear(kitaId: "${kita.id}", oldLinkUntil: "${day(20)}") { url link } }`);

/** The boards for which the server rings this browser. */
async function ringing(kita, link, { endpoint, keys }) {
  const query = `mutation ($link: String!, $subscription: PushSubscriptionInput!) {
    pushSync(link: $link, subscription: $subscription) { boardIds }
  }`;
  return (await kita.graphql(query, { link, subscription: { endpoint, ...keys } })).boardIds;
}

async function scanWithBell(page, child) {
  const subscription = await stubPushManager(page.context());
  await scan(page, child);
  await bellOff(page).click();
  await bellOn(page).waitFor();
  return subscription;
}

const keptBells = (page) =>
  page.evaluate(async () =>
    String(await Promise.all((await (await caches.open("bells")).matchAll()).map((bell) => bell.text()))),
  );

async function calendarAddress(page) {
  await openTab(page, "Kalender");
  await unfold(page, "Kalender abonnieren");
  const address = await page.locator(".copyable").textContent();
  await openTab(page, "Start");
  return address;
}

test("a new year asks nothing of a family that stays, and tells a leaver nothing", async ({
  page,
  otherPage,
  request,
  account,
  kita,
  children: { mia, emil },
}) => {
  const subscription = await scanWithBell(page, mia);
  const calendar = await calendarAddress(page);
  await scan(otherPage, emil);
  await emil.leaveOn(day(10));
  const next = await startNewYear(account, kita);
  await mia.moveTo(kita.foxes);
  for (const [title, group] of [
    ["Fuchsfest", kita.foxes],
    ["Igelfest", kita.hedgehogs],
  ]) {
    await kita.post({ title, boardIds: [group.id], event: { date: day(30) } });
  }

  await refresh(page);
  await expect(page).toHaveURL(next.url);
  await expectGroups(page, "Füchse");
  await expect(bellOn(page)).toBeVisible();
  await expect.poll(() => ringing(kita, next.link, subscription)).toEqual([kita.foxes.id]);
  await expectAccessible(page);
  await page.goto(kita.url);
  await expect(page, "from a bookmark too").toHaveURL(next.url);
  await reportIll(page, mia);

  await otherPage.reload();
  await otherPage.getByText("Igelfest").waitFor();
  await reportIll(otherPage, emil);
  await expect(otherPage).toHaveURL(kita.url);
  await expect(otherPage.getByText("Dieser Link gilt nur noch")).toBeHidden();
  expect(await storage(otherPage)).not.toContain(next.link);

  await kita.renewLink();
  const feed = await (await request.get(calendar)).text();
  expect(feed).toContain("Fuchsfest");
  expect(feed).not.toContain("Igelfest");
  await mia.card.revoke();
  expect((await request.get(calendar)).status()).toBe(404);
});

test("a phone with a leaver and a sibling who stays gets the new link, and each child's calendar", async ({
  page,
  account,
  kita,
  children: { mia, ben },
}) => {
  await scan(page, mia);
  await scan(page, ben);
  await mia.leaveOn(day(10));
  const next = await startNewYear(account, kita);
  await refresh(page);
  await expect(page).toHaveURL(next.url);
  await openTab(page, "Kalender");
  await expect(page.locator("summary")).toHaveText(["Kalender abonnieren · Mia", "Kalender abonnieren · Ben"]);
});

test("the installed app and its bell outlast a renewed link while the app is closed", async ({
  page,
  context,
  kita,
  children: { mia },
}) => {
  await pretendInstalled(page);
  const subscription = await scanWithBell(page, mia);
  await expect.poll(() => keptBells(page)).toContain(mia.card.secret);
  const link = linkOf(await kita.renewLink());
  expect(await ringing(kita, link, subscription)).toEqual([kita.hedgehogs.id]);
  await kita.post({ title: "Herbstfest" });

  const [worker] = context.serviceWorkers();
  const second = { ...subscription, endpoint: `${subscription.endpoint}-2` };
  await worker.evaluate(
    async ([subscription, url]) => {
      const fire = (type, members) =>
        new Promise((waitUntil) => dispatchEvent(Object.assign(new Event(type), { ...members, waitUntil })));
      PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
      WindowClient.prototype.focus = async () => {};
      await fire("pushsubscriptionchange");
      await fire("push", { data: { json: () => ({ url }) } });
      await fire("notificationclick", { notification: { data: url, close() {} } });
    },
    [second, `/k/${link}/${kita.hedgehogs.id}`],
  );
  expect(await ringing(kita, link, second), "the worker has subscribed again").toEqual([kita.hedgehogs.id]);
  await expect(line(page, "Herbstfest")).toBeVisible();
  await expect(page, "the push opens within the app").toHaveURL(kita.hedgehogs.boardUrl);
});

test("a card that is added after the bell takes it over the renewal too", async ({
  page,
  context,
  kita,
  children: { mia },
}) => {
  const subscription = await stubPushManager(context);
  await page.goto(kita.url);

  await page.getByLabel("Igel").check();

  await bellOff(page).click();
  await bellOn(page).waitFor();
  await button(page, "Karte deines Kindes eingeben").click();
  await page.getByLabel("Code auf der Karte").fill(mia.card.url);
  await Promise.all([answerTo(page, "PushSync"), button(page, "Hinzufügen").click()]);
  await expect.poll(() => keptBells(page)).toContain(mia.card.secret);
  expect(await ringing(kita, linkOf(await kita.renewLink()), subscription)).toEqual([kita.hedgehogs.id]);
});

test("the bell ends with a revoked card, and a renewed link then shuts the phone out", async ({
  page,
  kita,
  children: { mia },
}) => {
  const subscription = await scanWithBell(page, mia);
  const subscribed = record(page, "PushSubscribe");
  await mia.card.revoke();
  await page.reload();
  await expect(bellOff(page)).toBeVisible();
  expect([subscribed, await ringing(kita, kita.link, subscription)]).toEqual([[], []]);
  await expect.poll(() => keptBells(page)).not.toContain(mia.card.secret);

  const renewed = await kita.renewLink();
  await page.reload();
  await expect(page.getByLabel("Neuer Link")).toBeVisible();
  expect(await storage(page)).not.toContain(linkOf(renewed));

  await page.getByLabel("Neuer Link").fill((await mia.newCard()).code);
  await button(page, "Öffnen").click();
  await expect(page, "until it gets a new card").toHaveURL(renewed);
  await expect(row(page, mia)).toBeVisible();
});

test("when cards are switched off, the app is a notice board again, with its bell", async ({
  page,
  account,
  kita,
  children: { mia },
}) => {
  const subscription = await scanWithBell(page, mia);
  await switchCards(account, kita, false);
  await Promise.all([answerTo(page, "PushSync"), page.reload()]);
  await expect(page.getByRole("main")).not.toContainText(/Mia|Karte/);
  await openTab(page, "Meins");
  await expect(bellOn(page)).toBeVisible();
  expect(await ringing(kita, kita.link, subscription)).toEqual([kita.hedgehogs.id]);
  expect(await storage(page)).not.toContain(mia.card.secret);
});
