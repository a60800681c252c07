import { answerTo, button, loseConnectionAt, operationOf, record } from "../support/board.js";
import { wholeBrowser } from "../support/chromium.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { stubPushManager, subscribedKey } from "../support/push.js";
import { chooseGroups, refresh, test } from "../support/start.js";

test.use({ launchOptions: wholeBrowser, serviceWorkers: "allow" });

const bellOn = (page) => button(page, "Benachrichtigungen sind an");
const bellOff = (page) => button(page, "Benachrichtigen");
const loseSubscription = (page) => page.evaluate(() => localStorage.removeItem("stub:vapid-key"));
const bellUnconfirmed = (page) => button(page, "Benachrichtigungen: noch nicht bestätigt");

/** The boards for which the server rings this browser. */
async function ringing(kita, { endpoint, keys }) {
  const query = `mutation ($link: String!, $subscription: PushSubscriptionInput!) {
    pushSync(link: $link, subscription: $subscription) { boardIds }
  }`;
  return (await kita.graphql(query, { link: kita.link, subscription: { endpoint, ...keys } })).boardIds.toSorted();
}

const setNotifications = (account, { id }, enabled) =>
  account.graphql(`mutation { setBoardNotifications(boardId: "${id}", enabled: ${enabled}) { id } }`);

async function switchOn(page, kita) {
  const subscription = await stubPushManager(page.context());
  await page.goto(`${kita.url}/mine`);
  await chooseGroups(page, "Igel", "Füchse");
  await bellOff(page).click();
  await bellOn(page).waitFor();
  return subscription;
}

test("one bell covers my groups, and follows when they change", async ({ page, kita }) => {
  const [added, dropped] = [record(page, "PushSubscribe"), record(page, "PushUnsubscribe")];
  await switchOn(page, kita);
  expect(added).toMatchObject([{ boardId: kita.hedgehogs.id }, { boardId: kita.foxes.id }]);
  await page.getByLabel("Füchse").uncheck();
  await expect.poll(() => dropped).toMatchObject([{ boardId: kita.foxes.id }]);
});

test("a subscription that the browser has lost is restored at the next start", async ({ page, kita }) => {
  const { endpoint } = await switchOn(page, kita);
  await loseSubscription(page);
  const synced = record(page, "PushSync");
  await Promise.all([answerTo(page, "PushSync"), page.reload()]);
  expect(synced[0].subscription.endpoint).toBe(endpoint);
  expect(await subscribedKey(page)).not.toBeNull();
  await expect(bellOn(page)).toBeVisible();
});

test("the bell says that it went off where it can't be restored", async ({ page, context, kita }) => {
  const lost = page.getByText("Dein Browser hat die Benachrichtigungen beendet.");
  await switchOn(page, kita);
  await loseSubscription(page);
  await context.clearPermissions();
  await page.goto(kita.url);
  await expect(lost).toBeVisible();
  await expectAccessible(page);
  await context.grantPermissions(["notifications"]);
  await bellOff(page).click();
  await expect(bellOn(page)).toBeVisible();
  await expect(lost).toBeHidden();
});

test("a failed sync leaves the bell on", async ({ page, kita }) => {
  await switchOn(page, kita);
  await page.route("**/graphql", (route) =>
    operationOf(route.request()) === "PushSync" ? route.abort() : route.fallback(),
  );
  await Promise.all([
    page.waitForEvent("requestfailed", (request) => operationOf(request) === "PushSync"),
    page.reload(),
  ]);
  await expect(bellOn(page)).toHaveAttribute("aria-pressed", "true");
  expect(await subscribedKey(page)).not.toBeNull();
});

test("the bell rings on under a new Kita link", async ({ page, kita }) => {
  await switchOn(page, kita);
  const added = record(page, "PushSubscribe");
  const url = await kita.renewLink();
  await page.goto(`${url}/mine`);
  await expect
    .poll(() => added)
    .toMatchObject([kita.hedgehogs, kita.foxes].map(({ id }) => ({ boardId: id, link: url.split("/").at(-1) })));
  await expect(bellOn(page)).toBeVisible();
  expect(await subscribedKey(page)).not.toBeNull();
});

test("the bell learns of a note on another board that a private link brings", async ({ page, kita }) => {
  await switchOn(page, kita);
  const { noteId, authorKey } = await kita.pin({ title: "Laufrad" });
  const added = record(page, "PushSubscribe");
  await page.goto(`${kita.url}#note=${noteId}&key=${authorKey}`);
  await expect.poll(() => added).toMatchObject([{ own: [{ noteId, authorKey }] }]);
});

test("the bell names the groups that the team has silenced, and rings on for the rest", async ({
  page,
  account,
  kita,
}) => {
  const silenced = page.getByText("Das Team hat die Benachrichtigungen ausgeschaltet");
  const subscription = await switchOn(page, kita);
  for (const group of [kita.hedgehogs, kita.foxes]) await setNotifications(account, group, false);
  expect(await ringing(kita, subscription), "before the app has heard of it").toEqual([kita.boards[0].id]);
  await refresh(page);
  await expect(silenced).toContainText(/Igel, Füchse/);
  await expect(bellOn(page)).toBeVisible();
  await expectAccessible(page);

  await setNotifications(account, kita.boards[0], false);
  await refresh(page);
  await expect(silenced).toContainText(/Alle Eltern, Igel, Füchse/);
  await expect(bellOn(page), "nothing can ring").toBeHidden();

  for (const board of [kita.boards[0], kita.hedgehogs, kita.foxes]) await setNotifications(account, board, true);
  await refresh(page);
  await expect(silenced).toBeHidden();
  await expect(bellOn(page)).toBeVisible();
  await expect.poll(() => ringing(kita, subscription)).toEqual([kita.hedgehogs.id, kita.foxes.id].toSorted());
});

test("a bell comes back that the team has switched off and on while the app was open", async ({
  page,
  account,
  kita,
}) => {
  await page.clock.install();
  const subscription = await switchOn(page, kita);
  for (const enabled of [false, true]) await setNotifications(account, kita.foxes, enabled);
  await page.clock.fastForward("01:01:00");
  await expect.poll(() => ringing(kita, subscription)).toEqual([kita.hedgehogs.id, kita.foxes.id].toSorted());
});

test("after a lost answer the bell claims nothing, until a tap, a reload or a return completes it", async ({
  page,
  context,
  kita,
}) => {
  const subscription = await stubPushManager(context);
  await page.goto(`${kita.url}/mine`);
  await chooseGroups(page, "Igel", "Füchse");
  for (const [then, goOn] of [
    ["a second tap", () => bellUnconfirmed(page).click()],
    ["a reload", () => page.reload()],
    ["coming back to the tab", () => refresh(page)],
  ]) {
    for (const [before, operation, after, boardIds] of [
      [bellOff, "PushSubscribe", bellOn, [kita.hedgehogs.id, kita.foxes.id]],
      [bellOn, "PushUnsubscribe", bellOff, []],
    ]) {
      const mend = await loseConnectionAt(page, operation);
      await before(page).click();
      await expect(bellUnconfirmed(page)).toBeVisible();
      await expect(page.getByText("Keine Verbindung").first()).toBeVisible();
      expect(await ringing(kita, subscription), "half of it has arrived").toHaveLength(1);
      await mend();
      await goOn();
      await expect(after(page), then).toBeVisible();
      await expect(page.getByRole("alert")).toBeHidden();
      expect(await ringing(kita, subscription)).toEqual(boardIds.toSorted());
    }
  }
});

test("a bell that is refused for one group says why, and rings for none", async ({ page, context, account, kita }) => {
  const subscription = await stubPushManager(context);
  await page.goto(`${kita.url}/mine`);
  await chooseGroups(page, "Igel", "Füchse");
  await page.route("**/graphql", async (route) => {
    if (operationOf(route.request()) === "PushSubscribe") await setNotifications(account, kita.foxes, false);
    await route.fallback();
  });
  await bellOff(page).click();
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(bellOff(page)).toBeVisible();
  expect(await ringing(kita, subscription)).toEqual([]);
});
