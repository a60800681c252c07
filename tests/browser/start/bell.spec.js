import { answerTo, button, operationOf, record } from "../support/board.js";
import { wholeBrowser } from "../support/chromium.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { stubPushManager, subscribedKey } from "../support/push.js";
import { chooseGroups, test } from "../support/start.js";

test.use({ launchOptions: wholeBrowser, serviceWorkers: "allow" });

const bellOn = (page) => button(page, "Benachrichtigungen sind an");
const bellOff = (page) => button(page, "Benachrichtigen");
const loseSubscription = (page) => page.evaluate(() => localStorage.removeItem("stub:vapid-key"));

async function switchOn(page, kita) {
  const subscription = await stubPushManager(page.context());
  await page.goto(kita.url);
  await chooseGroups(page, "Igel", "Füchse");
  await bellOff(page).click();
  await bellOn(page).waitFor();
  return subscription;
}

test("one bell covers my groups, and follows when they change", async ({ page, kita }) => {
  const [added, dropped] = [record(page, "PushSubscribe"), record(page, "PushUnsubscribe")];
  await switchOn(page, kita);
  expect(added).toMatchObject([{ boardId: kita.hedgehogs.id }, { boardId: kita.foxes.id }]);
  await page.getByRole("button", { name: "Meine Gruppen" }).click();
  await page.getByRole("dialog").getByLabel("Füchse").uncheck();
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
  await page.reload();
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
  await page.goto(await kita.renewLink());
  await expect.poll(() => added).toMatchObject([{ boardId: kita.hedgehogs.id }, { boardId: kita.foxes.id }]);
  await expect(bellOn(page)).toBeVisible();
});

test("the bell learns of a note on another board that a private link brings", async ({ page, kita }) => {
  await switchOn(page, kita);
  const { noteId, authorKey } = await kita.pin({ title: "Laufrad" });
  const added = record(page, "PushSubscribe");
  await page.goto(`${kita.url}#note=${noteId}&key=${authorKey}`);
  await expect.poll(() => added).toMatchObject([{ own: [{ noteId, authorKey }] }]);
});
