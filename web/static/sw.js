// Shows pushes and opens their board. It caches nothing, so no note outlives its removal here.

/// <reference lib="webworker" />

/** @typedef {{ title?: string, body?: string, url?: string, tag?: string, badge?: number, lang?: string }} Message */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { title = "Kibo", body, url, tag, badge, lang } = read(event);
  // With a tag, a board's newer push replaces its older one; `renotify` lets it ring all the same.
  const options = { body, tag, lang, renotify: Boolean(tag), icon: "/icon.png", data: url };
  const shown = worker.registration.showNotification(title, options);
  const counted = badge === undefined ? undefined : worker.navigator.setAppBadge?.(badge);
  event.waitUntil(Promise.allSettled([shown, counted]));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openBoard(new URL(event.notification.data ?? "/", worker.location.href).href));
});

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

/** @param {string} url */
async function openBoard(url) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((window) => window.url === url);
  await (open ? open.focus() : worker.clients.openWindow(url));
}
