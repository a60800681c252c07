import { answerTo, button, heading, openSection, pin, record, returnToTab, settled } from "./support/board.js";
import { wholeBrowser } from "./support/chromium.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { recordBadges, stubPushManager, subscribedKey } from "./support/push.js";
import { test as testWithTeam } from "./support/staff.js";
import { close, refresh } from "./support/start.js";

test.use({ launchOptions: wholeBrowser, serviceWorkers: "allow" });

const bellOff = (page) => button(page, "Benachrichtigen");
const bellOn = (page) => button(page, "Benachrichtigungen sind an");
const openBoard = (page, name) =>
  page
    .getByRole("main")
    .getByRole("link", { name: new RegExp(`^${name}`) })
    .click();

async function switchOn(page) {
  await bellOff(page).click();
  await expect(bellOn(page)).toHaveAttribute("aria-pressed", "true");
}

test("the bell outlasts a reload and follows my groups; switching it off ends the subscription", async ({
  page,
  context,
  kita,
}) => {
  const [subscribed, unsubscribed] = [record(page, "PushSubscribe"), record(page, "PushUnsubscribe")];
  const [everyone, hedgehogs] = kita.boards.map(({ id }) => id);
  await stubPushManager(context);
  await page.goto(kita.url);
  await switchOn(page);
  expect(await subscribedKey(page)).toBe(await kita.graphql("{ vapidPublicKey }"));
  expect(subscribed.map(({ boardId }) => boardId)).toEqual([everyone, hedgehogs]);

  const syncs = record(page, "PushSync");
  await Promise.all([answerTo(page, "PushSync"), page.reload()]);
  await expect(bellOn(page)).toBeVisible();
  await Promise.all([answerTo(page, "Start"), openSection(page, "Meins")]);
  await expect(bellOn(page)).toBeVisible();

  await page.getByLabel("Igelgruppe").click({ trial: true });
  expect(syncs, "one sync per start").toHaveLength(1);

  await Promise.all([answerTo(page, "PushUnsubscribe"), page.getByLabel("Igelgruppe").check()]);

  await expect(bellOn(page)).toBeVisible();
  expect(await subscribedKey(page)).not.toBeNull();
  await bellOn(page).click();
  await expect(bellOff(page)).toBeVisible();
  expect(unsubscribed.map(({ boardId }) => boardId)).toEqual([everyone, hedgehogs]);
  expect(await subscribedKey(page)).toBeNull();
});

test("the app's icon counts the notes on other boards until they are seen", async ({ page, context, kita }) => {
  await stubPushManager(context);
  const badges = await recordBadges(page);
  await page.goto(kita.url);
  await switchOn(page);
  await openBoard(page, "Igelgruppe");
  await kita.pinMany(2);
  await page.reload();
  await expect.poll(() => badges.at(-1)).toBe(2);
  await openBoard(page, "Alle Eltern");
  await expect.poll(() => badges.at(-1)).toBe(0);

  const syncs = record(page, "PushSync");
  await refresh(page);
  await kita.pin({ title: "Noch einer" });
  await Promise.all([answerTo(page, "PushSync"), returnToTab(page)]);
  expect(
    syncs.map(({ seenBoardId }) => seenBoardId),
    "only news cause a sync",
  ).toEqual([kita.boards[0].id]);
});

test("the server hears of another language at once, since it words the pushes", async ({ page, context, kita }) => {
  await stubPushManager(context);
  await page.goto(kita.url);
  await switchOn(page);
  const [sync] = await Promise.all([answerTo(page, "PushSync"), page.getByLabel("Sprache").selectOption("Türkçe")]);
  expect(await sync.request().headerValue("Accept-Language")).toBe("tr");
});

test("a note names its author's endpoint, so that it doesn't ring for them", async ({ page, context, kita }) => {
  const { endpoint } = await stubPushManager(context);
  const sent = record(page, "CreateNote");
  await page.goto(kita.url);
  await switchOn(page);
  await openBoard(page, "Alle Eltern");
  await pin(page, "Von mir");
  expect(sent[0].newNote.pushEndpoint).toBe(endpoint);
});

testWithTeam("there is no bell where no board has notifications", async ({ page, account, kita }) => {
  await account.graphql("mutation ($id: ID!) { setBoardNotifications(boardId: $id, enabled: false) { id } }", {
    id: kita.boards[0].id,
  });
  await page.goto(kita.url);
  await expect(heading(page, "Noch hängt hier nichts")).toBeVisible();
  await expect(bellOff(page)).toBeHidden();
});

test("the service worker shows a notification for every push, readable or not", async ({
  page,
  context,
  server,
  kita,
}) => {
  await stubPushManager(context);
  const devtools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first)),
  );
  await devtools.send("ServiceWorker.enable");
  await page.goto(kita.url);
  await switchOn(page);
  const { registrationId } = await registered;
  const push = (data) =>
    devtools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId, data });
  const [worker] = context.serviceWorkers();
  // Asking for the notifications while one is being shown makes Chromium forget it, so wait for each to be up.
  await worker.evaluate(() => {
    const show = registration.showNotification.bind(registration);
    globalThis.shown = 0;
    // As on iOS, a tag is reported back, but replaces nothing.
    registration.showNotification = (title, { tag, ...options }) =>
      show(title, { ...options, tag: `${tag} ${globalThis.shown}` }).then(() => globalThis.shown++);
    const list = registration.getNotifications.bind(registration);
    registration.getNotifications = async () =>
      (await list()).map((shown) => Object.defineProperty(shown, "tag", { value: shown.tag.split(" ")[0] }));
    navigator.setAppBadge = async (count) => {
      globalThis.badge = count;
    };
  });
  async function notificationsAfter(pushes) {
    await expect.poll(() => worker.evaluate(() => globalThis.shown)).toBe(pushes);
    return worker.evaluate(async () =>
      (await registration.getNotifications()).map(({ title, body, lang, data }) => ({ title, body, lang, data })),
    );
  }

  const url = `${kita.url}/${kita.boards[1].id}`;
  const message = { title: "Igelgruppe", url, tag: "igel", lang: "de" };
  await push(JSON.stringify({ ...message, body: "Mütze gefunden", badge: 1 }));
  expect(await notificationsAfter(1)).toEqual([{ title: "Igelgruppe", body: "Mütze gefunden", lang: "de", data: url }]);
  await push(JSON.stringify({ ...message, body: "2 neue Zettel", badge: 3 }));
  expect(await notificationsAfter(2), "it replaces the board's last one").toMatchObject([{ body: "2 neue Zettel" }]);
  expect(await worker.evaluate(() => globalThis.badge)).toBe(3);

  // Only a real tap may open or focus a window, so the worker is asked what it would do.
  const tap = (data) =>
    worker.evaluate(async (data) => {
      const done = [];
      clients.openWindow = async (url) => done.push(`open ${url}`);
      WindowClient.prototype.focus = async () => done.push("focus");
      const notification = { data, close: () => done.push("close") };
      await new Promise((waitUntil) =>
        dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil })),
      );
      return done;
    }, data);
  expect(await tap(url), "the Kita's window is used, though it shows another board").toEqual(["close", "focus"]);
  await expect(page).toHaveURL(url);
  const elsewhere = `${server.url}/k/${"0".repeat(26)}/${kita.boards[0].id}`;
  expect(await tap(elsewhere), "another Kita gets its own").toEqual(["close", `open ${elsewhere}`]);

  await push("kein JSON");
  expect(await notificationsAfter(3)).toEqual(
    expect.arrayContaining(["Igelgruppe", "Kibo"].map((title) => expect.objectContaining({ title }))),
  );
});

/** Once the app has told it what rings under this link. */
async function workerThatKnows(context, link) {
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  const kept = async () => Promise.all((await (await caches.open("bells")).matchAll()).map((bell) => bell.text()));
  await expect.poll(async () => String(await worker.evaluate(kept))).toContain(link);
  return worker;
}

test("the worker subscribes again when the browser replaces its subscription", async ({ page, context, kita }) => {
  const first = await stubPushManager(context);
  await page.goto(kita.url);
  await switchOn(page);
  const worker = await workerThatKnows(context, kita.link);
  const second = { ...first, endpoint: `${first.endpoint}-2` };
  await worker.evaluate(async (subscription) => {
    PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
    await new Promise((waitUntil) => dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil })));
  }, second);
  const subscription = `{ endpoint: "${second.endpoint}", p256dh: "${second.keys.p256dh}", auth: "${second.keys.auth}" }`;
  const { boardIds } = await kita.graphql(
    `mutation { pushSync(link: "${kita.link}", subscription: ${subscription}) { boardIds } }`,
  );
  expect(boardIds.toSorted()).toEqual(
    kita.boards
      .slice(0, 2)
      .map(({ id }) => id)
      .toSorted(),
  );

  const subscribed = record(page, "PushSubscribe");
  await page.addInitScript((subscription) => {
    PushManager.prototype.getSubscription = async () => ({ toJSON: () => subscription });
  }, second);
  await Promise.all([answerTo(page, "PushSubscribe"), page.reload()]);
  expect(subscribed, "so that my notes know it too").toMatchObject([
    { subscription: { endpoint: second.endpoint }, own: [] },
  ]);
});

test("after a new link, a push opens at the installed app's address", async ({ page, context, kita }) => {
  await stubPushManager(context);
  await page.addInitScript(() => {
    const ask = matchMedia.bind(window);
    window.matchMedia = (query) => ask(query.includes("standalone") ? "all" : query);
  });
  await page.goto(kita.url);
  await switchOn(page);
  const renewed = await kita.renewLink();
  await page.reload();
  await page.getByLabel("Neuer Link").fill(renewed);
  await button(page, "Öffnen").click();
  const [link, boardId] = [renewed.split("/").pop(), kita.boards[1].id];
  const worker = await workerThatKnows(context, link);
  await worker.evaluate(async (data) => {
    WindowClient.prototype.focus = async () => {};
    const notification = { data, close() {} };
    await new Promise((waitUntil) =>
      dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil })),
    );
  }, `/k/${link}/${boardId}`);
  await expect(page).toHaveURL(`${kita.url}/${boardId}`);
});

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Version/17.4 Safari/604.1";
const withoutPush = () => delete window.PushManager;

async function expectExplanation(page, words) {
  await bellOff(page).click();
  await expect(page.getByRole("dialog")).toContainText(words);
}

async function closeAndExpectOff(page) {
  await close(page);
  await settled(page);
  await expect(bellOff(page)).toHaveAttribute("aria-pressed", "false");
}

test("the bell says why it stays off: no permission, no push service, or no push at all", async ({
  page,
  context,
  kita,
}) => {
  await context.grantPermissions([]);
  await page.goto(kita.url);
  await expectExplanation(page, "erlaubt dieser Seite keine Benachrichtigungen");
  await expectAccessible(page);
  await closeAndExpectOff(page);

  await context.grantPermissions(["notifications"]);
  await page.evaluate(() => {
    PushManager.prototype.subscribe = () => Promise.reject(new DOMException("no service", "AbortError"));
  });
  await expectExplanation(page, "konnte die Benachrichtigungen nicht einrichten");
  await closeAndExpectOff(page);

  await page.addInitScript(withoutPush);
  await page.reload();
  await expectExplanation(page, "kann keine Benachrichtigungen empfangen");
  await closeAndExpectOff(page);
});

test.describe("in an iPhone's Safari", () => {
  test.use({ userAgent: IPHONE, hasTouch: true });

  test("the bell explains how to install, and stays off", async ({ page, kita }) => {
    await page.addInitScript(withoutPush);
    await page.goto(kita.url);
    await expectExplanation(page, "Zum Home-Bildschirm");
    await expectAccessible(page);
    await closeAndExpectOff(page);
  });
});
