import { test } from "../support/children.js";
import { wholeBrowser } from "../support/chromium.js";
import { expect } from "../support/fixtures.js";
import { stubPushManager } from "../support/push.js";

test.use({ launchOptions: wholeBrowser, serviceWorkers: "allow" });

test("the staff's bell has a worker apart from the parents'", async ({ page, context, account, kita, children: _ }) => {
  await stubPushManager(context);
  await page.goto(kita.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.goto(`${kita.path}/messages`);
  await page.evaluate(() => {
    const { get } = Object.getOwnPropertyDescriptor(ServiceWorkerRegistration.prototype, "pushManager");
    Object.defineProperty(ServiceWorkerRegistration.prototype, "pushManager", {
      get() {
        window.subscribedScope = this.active && new URL(this.scope).pathname;
        return get.call(this);
      },
    });
  });
  const bell = page.getByRole("switch", { name: "Auf diesem Gerät klingeln" });
  const isSet = async () => (await account.graphql(`{ managedKita(id: "${kita.id}") { messageBell } }`)).messageBell;
  await bell.click();
  await expect(bell).toBeChecked();
  expect([await isSet(), await page.evaluate(() => window.subscribedScope)]).toEqual([true, "/admin/"]);
  await bell.click();
  await expect(bell).not.toBeChecked();
  expect(await isSet()).toBe(false);

  await page.evaluate(() => {
    Notification.requestPermission = async () => "denied";
  });
  await bell.click();
  await expect(page.getByRole("alert")).toContainText("erlaubt dieser Seite keine Benachrichtigungen");
  expect(await isSet()).toBe(false);
});
