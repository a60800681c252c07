import { createECDH, randomBytes, randomUUID } from "node:crypto";

/**
 * Stands in for the browser's push service, which tests never contact. Like the real one, it keeps a subscription
 * across page loads. The service worker and the permission are real.
 */
export async function stubPushManager(context) {
  const subscription = {
    endpoint: `https://fcm.googleapis.com/fcm/send/${randomUUID()}`,
    keys: { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: randomBytes(16).toString("base64url") },
  };
  await context.grantPermissions(["notifications"]);
  await context.addInitScript((subscription) => {
    if (!globalThis.PushManager) return;
    const handle = { toJSON: () => subscription, unsubscribe: async () => localStorage.removeItem("stub:vapid-key") };
    PushManager.prototype.getSubscription = async () => (localStorage.getItem("stub:vapid-key") ? handle : null);
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      localStorage.setItem("stub:vapid-key", applicationServerKey);
      return handle;
    };
  }, subscription);
  return subscription;
}

/** The key with which the browser is subscribed, or null. */
export const subscribedKey = (page) => page.evaluate(() => localStorage.getItem("stub:vapid-key"));

/** A list that grows by each number that the page puts on the app's icon. */
export async function recordBadges(page) {
  const badges = [];
  await page.exposeFunction("recordBadge", (count) => badges.push(count));
  await page.addInitScript(() => {
    navigator.setAppBadge = (count) => globalThis.recordBadge(count);
  });
  return badges;
}
