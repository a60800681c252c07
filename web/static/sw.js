// Shows pushes and opens their board, and keeps the app's own files, so that it starts without the network. It keeps no
// answer of the API, so no note outlives its removal here.

/// <reference lib="webworker" />

/** @typedef {{ title?: string, body?: string, url?: string, tag?: string, badge?: number, lang?: string }} Message */
/**
 * What the app has last said of a Kita's bell. `home` is the link in the installed app's address.
 * @typedef {{ kitaId: string, link: string, home?: string, language: string, boardIds: string[], cards?: string[] }} Bell
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The staff app registers this script too, only to be rung. The kept bells are the parents'. */
const IS_FOR_STAFF = worker.registration.scope.endsWith("/admin/");

const CACHE = "kept-app";
/** The page is the same for every link. Its static-shell.js removes it from here once there is a newer release. */
const SHELL = "/k/offline";
/** A worker has no `localStorage`. */
const BELLS = "bells";
const SUBSCRIBE = `mutation($link: String!, $boardId: ID!, $subscription: PushSubscriptionInput!, $cards: [String!]) {
  pushSubscribe(link: $link, boardId: $boardId, subscription: $subscription, cards: $cards) { unseen }
}`;
const CHILDREN = "query($cards: [String!]!) { children(cards: $cards) { link } }";

worker.addEventListener("install", () => worker.skipWaiting());
// A tap can send only those windows to a board that the worker controls.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// The app says which language it shows, at each start and each switch, and what rings.
worker.addEventListener("message", (event) => {
  const { data } = event;
  if (typeof data === "string") return event.waitUntil(keepApp(data));
  event.waitUntil(inTurn(() => (data.forget ? forgetCard(data.forget) : keepBell(data))));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const isPage = request.mode === "navigate" && pathname.startsWith("/k/");
  if (isPage || pathname.startsWith("/assets/")) event.respondWith(keptOrFetched(isPage ? SHELL : pathname, request));
  // The network comes first, since the kept app may be from before there were cards.
  if (request.mode === "navigate" && pathname === "/card") {
    event.respondWith(fetch(request).catch(() => keptOrFetched(SHELL, request)));
  }
});

worker.addEventListener("push", (event) => {
  const { title = "Kibo", body, url, tag, badge, lang } = read(event);
  // With a tag, a board's newer push replaces its older one; `renotify` lets it ring all the same.
  const options = { body, tag, lang, renotify: Boolean(tag), icon: "/icon.png", data: url };
  const shown = closeEarlier(tag).then(() => worker.registration.showNotification(title, options));
  const counted = badge === undefined ? undefined : worker.navigator.setAppBadge?.(badge);
  event.waitUntil(Promise.allSettled([shown, counted, IS_FOR_STAFF || learnLinkOf(url)]));
});

worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openBoard(new URL(event.notification.data ?? "/", worker.location.href)));
});

/**
 * @param {string} path
 * @param {Request} request
 */
async function keptOrFetched(path, request) {
  const kept = await caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  return kept ?? fetch(request);
}

/**
 * Keeps the page and the files that it names, and drops those of earlier versions.
 * @param {string} language
 */
async function keepApp(language) {
  const [cache, shell] = await Promise.all([caches.open(CACHE), fetch(`${SHELL}?lang=${language}`)]);
  // A browser takes no redirected answer for a page.
  if (!shell.ok || shell.redirected) return;
  const page = await shell.clone().text();
  // A proxy's maintenance page must not take the app's place.
  if (!page.includes("data-wasm")) return;
  /** @type {string[]} */
  const named = page.match(/\/assets\/[\w.-]+/g) ?? [];
  const isNeeded = (/** @type {string} */ path) =>
    path.endsWith(".json") ? path.includes(`-${language}-`) : !path.endsWith(".png");
  const needed = [...new Set(named.filter(isNeeded))];
  const kept = (await cache.keys()).map((request) => new URL(request.url).pathname);
  await cache.addAll(needed.filter((path) => !kept.includes(path)));
  await cache.put(SHELL, shell);
  const outdated = kept.filter((path) => path !== SHELL && !named.includes(path));
  await Promise.all(outdated.map((path) => cache.delete(path, { ignoreVary: true })));
  for (const name of await caches.keys()) if (name !== CACHE && name !== BELLS) await caches.delete(name);
}

/** @param {Bell} bell */
async function keepBell(bell) {
  const [cache, path] = [await caches.open(BELLS), `/${bell.kitaId}`];
  // A tab may share this worker with the installed app, whose address it doesn't know.
  const home = bell.home ?? (await keptBells()).find(({ kitaId }) => kitaId === bell.kitaId)?.home;
  await (bell.boardIds.length ? cache.put(path, new Response(JSON.stringify({ ...bell, home }))) : cache.delete(path));
}

/** @param {string} code */
async function forgetCard(code) {
  for (const bell of await keptBells()) await keepBell({ ...bell, cards: bell.cards?.filter((card) => card !== code) });
}

/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/**
 * A change to the kept bells reads and then writes, so two at once could bring a forgotten card back.
 * @param {() => Promise<unknown>} change
 */
function inTurn(change) {
  lastChange = lastChange.then(change, change);
  return lastChange;
}

/**
 * A card takes its bell to a newer link while the app is closed. A bell whose cards have all died is left out.
 * @returns {Promise<Bell[]>}
 */
async function bellsByNow() {
  const withNewestLink = async (/** @type {Bell} */ bell) => {
    if (!bell.cards?.length) return [bell];
    const link = (await ask(CHILDREN, { cards: bell.cards }))?.children.find(Boolean)?.link;
    return link ? [{ ...bell, link }] : [];
  };
  return (await Promise.all((await keptBells()).map(withNewestLink))).flat();
}

/**
 * So that a tap on a push with a newer link still opens the installed app.
 * @param {string} [url]
 */
async function learnLinkOf(url = "") {
  const isIts = (/** @type {Bell} */ { link }) => url.includes(`/k/${link}`);
  if ((await keptBells()).some(isIts)) return;
  const moved = (await bellsByNow()).find(isIts);
  await inTurn(async () => {
    const bell = (await keptBells()).find(({ kitaId }) => kitaId === moved?.kitaId);
    if (moved && bell) await keepBell({ ...bell, link: moved.link });
  });
}

/** @returns {Promise<Bell[]>} */
async function keptBells() {
  const kept = await (await caches.open(BELLS)).matchAll();
  return Promise.all(kept.map((bell) => bell.json()));
}

/** The browser has replaced or ended the subscription. Without this, nothing would ring until the app is opened. */
async function subscribeAgain() {
  const [bells, { pushManager }] = [await bellsByNow(), worker.registration];
  if (IS_FOR_STAFF || !bells.length) return;
  const { vapidPublicKey: applicationServerKey } = await ask("{ vapidPublicKey }");
  const renewed = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { endpoint, keys } = renewed.toJSON();
  const subscription = { endpoint, p256dh: keys?.p256dh, auth: keys?.auth };
  for (const { link, language, boardIds, cards } of bells) {
    for (const boardId of boardIds) await ask(SUBSCRIBE, { link, boardId, subscription, cards }, language);
  }
}

/**
 * @param {string} query
 * @param {object} [variables]
 */
async function ask(query, variables, language = "") {
  const headers = { "Content-Type": "application/json", "Accept-Language": language };
  const answer = await fetch("/graphql", { method: "POST", headers, body: JSON.stringify({ query, variables }) });
  return (await answer.json()).data;
}

/**
 * Even an unreadable push must show something, or iOS drops the subscription.
 * @param {PushEvent} event
 * @returns {Message}
 */
function read(event) {
  try {
    return event.data?.json() ?? {};
  } catch {
    return {};
  }
}

/**
 * iOS ignores the tag, and would pile a board's notifications up. This never fails, so that the new one is shown.
 * @param {string | undefined} tag
 */
async function closeEarlier(tag) {
  const shown = await worker.registration.getNotifications().catch(() => []);
  for (const notification of shown) if (notification.tag === tag) notification.close();
}

/**
 * A window that shows this Kita loads the board anew, since its `url` doesn't tell which board is open by now.
 * @param {URL} url
 */
async function openBoard(url) {
  /** @param {URL} address */
  const kitaOf = (address) => address.pathname.toLowerCase().match(/^\/k\/[a-z0-9]+/)?.[0];
  // The installed app keeps its first link in its address, and any other would open beside it.
  const bell = (await keptBells().catch(() => [])).find(({ link }) => kitaOf(url) === `/k/${link.toLowerCase()}`);
  if (bell?.home) url.pathname = url.pathname.replace(/^\/k\/\w+/, `/k/${bell.home}`);
  const windows = await worker.clients.matchAll({ type: "window" });
  const open = kitaOf(url) && windows.find((window) => kitaOf(new URL(window.url)) === kitaOf(url));
  await (open ? Promise.allSettled([open.focus(), open.navigate(url)]) : worker.clients.openWindow(url.href));
}
