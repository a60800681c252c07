// What the first visit asks, and a parent with two Kitas.

import { button, heading, settled } from "../support/board.js";
import { scan, test } from "../support/cards.js";
import { wholeBrowser } from "../support/chromium.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { stubPushManager } from "../support/push.js";
import { dialog, link, sheet } from "../support/staff.js";
import { boardLinks, chooseGroups, close, expectGroups, groupChoices, openTab, storage } from "../support/start.js";

test.use({ launchOptions: wholeBrowser });

const welcome = (page) => sheet(page, "Willkommen");

async function expectNoQuestion(page, kita) {
  await page.goto(kita.url);
  await heading(page, "Noch hängt hier nichts").waitFor();
  await expect(welcome(page)).toBeHidden();
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it asks for the groups and the bell on its first screen, a tap each, and never again", async ({
    page,
    context,
    kita,
  }) => {
    await stubPushManager(context);
    await page.goto(kita.url);
    await expect(welcome(page)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await chooseGroups(page, "Füchse");
    await button(page, "Benachrichtigen").click();
    await button(welcome(page), "Benachrichtigungen sind an").waitFor();
    await expectNoQuestion(page, kita);
    await expect(boardLinks(page).first()).toHaveText("Füchse");
    await expectGroups(page, "Füchse");
    await expect(button(page, "Benachrichtigungen sind an")).toBeVisible();
  });
});

test("a card holder is asked only for the bell, and may say no", async ({ page, kita, children: { mia } }) => {
  await page.addInitScript(() => {
    delete window.PushManager;
    Object.defineProperties(navigator, { userAgent: { value: "iPhone like Mac OS X" }, maxTouchPoints: { value: 5 } });
  });
  async function expectInstallSteps(mentionsCard) {
    await button(page, "Benachrichtigen").click();
    await expect(dialog(page)).toContainText("Zum Home-Bildschirm");
    await expect(dialog(page).getByText("Code von der Karte")).toHaveCount(mentionsCard ? 1 : 0);
    await close(page);
    await settled(page);
  }
  await page.goto(kita.url);
  await expectInstallSteps(false);
  await scan(page, mia);
  await expectInstallSteps(true);
  await expect(button(welcome(page), "Benachrichtigen")).toBeInViewport();
  await expect(groupChoices(page)).toHaveCount(0);
  await button(page, "Fertig").click();
  await expect(welcome(page)).toBeHidden();
  await expectNoQuestion(page, kita);
  await openTab(page, "Meins");
  await expect(button(page, "Benachrichtigen")).toBeVisible();
});

test("whoever ignores the questions isn't asked on another day", async ({ page, kita }) => {
  await page.goto(kita.url);
  await welcome(page).waitFor();
  await page.route("**/graphql", async (route) => {
    const json = await (await route.fetch()).json();
    if (json.data.instance) json.data.instance.today = "2099-01-01";
    await route.fulfill({ json });
  });
  await page.clock.setFixedTime("2099-01-01T12:00");
  await expectNoQuestion(page, kita);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a parent switches between two Kitas, and the front page has both until one is removed or its link dies", async ({
  page,
  account,
  kita,
}) => {
  const name = "Hort <b>am</b> Park";
  const other = await account.graphql(`mutation { createKita(name: "${name}", firstBoard: "Alle") { url } }`);
  const onFrontPage = page.getByRole("navigation", { name: "Meine Kitas" }).getByRole("link");
  const others = page.getByRole("navigation", { name: "Meine anderen Kitas" }).getByRole("link");
  await page.goto("/");
  await expect(onFrontPage).toHaveCount(0);
  await page.goto(kita.url);
  await heading(page, "Kita Sonnenschein").waitFor();
  await expect(others).toHaveCount(0);
  await page.goto(other.url);
  await link(page, "Kita Sonnenschein").click();
  await heading(page, "Kita Sonnenschein").waitFor();
  await expect(others).toHaveText([name]);
  await expectAccessible(page);

  const renewed = await kita.renewLink();
  await page.goto(renewed);
  await heading(page, "Kita Sonnenschein").waitFor();
  await page.goto("/");
  await expect(onFrontPage).toHaveText(["Kita Sonnenschein", name]);
  await expectAccessible(page);
  await onFrontPage.first().click();
  await expect(page).toHaveURL(renewed);

  await openTab(page, "Meins");
  await button(sheet(page, "Meine anderen Kitas"), "Entfernen").click();
  await expect(others).toHaveCount(0);
  await kita.renewLink();
  await page.reload();
  await heading(page, "Dieser Link funktioniert nicht").waitFor();
  expect(await storage(page)).not.toContain("Sonnenschein");
  await page.goto("/");
  await expect(onFrontPage).toHaveCount(0);
});
