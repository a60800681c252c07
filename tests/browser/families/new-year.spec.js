import { answerTo, button, heading, inDays, pin, returnToTab, unfold } from "../support/board.js";
import { wholeBrowser } from "../support/chromium.js";
import { printedPages, test } from "../support/families.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { stubPushManager } from "../support/push.js";
import { answer, dialog, field, fillIn, link, openTool, scan, sheet } from "../support/staff.js";
import { chooseGroups, expectGroups, openTab, signUp } from "../support/start.js";

test.use({ launchOptions: wholeBrowser, serviceWorkers: "allow" });

const LAST_DAY = "Letzter Tag des alten Links";
const banner = (page) => page.getByText("Dieser Link gilt nur noch bis");

const startNewYear = (account, kita) =>
  account.graphql(`mutation { startNewYear(kitaId: "${kita.id}", oldLinkUntil: "${inDays(20)}") { url link } }`);

test("the head makes a new link, tidies the boards, prints the poster and ends the old link", async ({
  page,
  otherPage,
  kita,
}) => {
  await kita.hedgehogs.pin({ title: "Mütze gefunden" });
  await kita.post({ title: "Öffnungszeiten" });
  await page.goto(kita.path);
  await openTool(page, "Neues Kita-Jahr");
  await fillIn(page, { [LAST_DAY]: inDays(70) }, "Neuen Link erzeugen");
  await expect(page.getByRole("alert")).toContainText("60");
  await expectAccessible(page);
  await fillIn(page, { [LAST_DAY]: inDays(20) }, "Neuen Link erzeugen");
  await expect(sheet(page, "1. Neuer Link")).toContainText("Der neue Link ist da");
  await answer(page, "Tag ändern", { [LAST_DAY]: inDays(30) }, "Speichern");
  await dialog(page).waitFor({ state: "detached" });
  expect(await kita.managed("oldLinkUntil")).toEqual({ oldLinkUntil: inDays(30) });

  await button(page, "Zettel abräumen: Igel").click();
  await expect(dialog(page)).toContainText(/Igel.*1 Zettel/);
  await button(dialog(page), "Zettel abräumen").click();
  await dialog(page).waitFor({ state: "detached" });
  await answer(page, "Umbenennen: Igel", { Name: "Eulen" }, "Speichern");
  await expect(page.getByRole("listitem").filter({ hasText: "Eulen" })).toContainText("0 Zettel");
  await expectAccessible(page);

  await link(page, "Zum neuen Plakat").click();
  await expect(sheet(page, "Text für den Elternchat")).toContainText("nicht in den alten Chat");
  await expectAccessible(page);
  await page.setViewportSize({ width: 1280, height: 1000 });
  const { url, link: newLink } = await kita.managed("url link");
  expect(url).not.toBe(kita.url);
  expect(await scan(sheet(page, "Plakat").getByRole("img"))).toBe(url);
  expect(await printedPages(page)).toEqual(["210x297"]);

  await test.step("the old link and its view give their last day, and nothing of the new one", async () => {
    for (const address of [`${kita.viewUrl}/display`, kita.viewUrl, kita.url]) {
      await otherPage.goto(address);
      await expect(otherPage.getByText(/gilt nur noch bis/)).toContainText(`${Number(inDays(30).slice(8))}.`);
      await expect(heading(otherPage, "Öffnungszeiten")).toBeVisible();
      expect(await otherPage.content()).not.toContain(newLink);
    }
  });

  await openTool(page, "Neues Kita-Jahr");
  await answer(page, "Alten Link jetzt beenden");
  await expect(field(page, LAST_DAY)).toBeVisible();
  await returnToTab(otherPage);
  await expect(heading(otherPage, "Dieser Link funktioniert nicht")).toBeVisible();
  expect((await otherPage.goto(kita.viewUrl)).status()).toBe(404);
  await expectAccessible(otherPage);
});

const WAYS = {
  async "types the poster's code"(page, kita, next) {
    await returnToTab(page);
    await unfold(page, "Dieser Link gilt nur noch bis");
    await fillIn(page, { "Neuer Link oder Code": kita.link }, "Öffnen");
    await expect(page.getByRole("alert")).toContainText("noch der alte Code");
    await expectAccessible(page);
    await fillIn(page, { "Neuer Link oder Code": next.link.toUpperCase().replace(/.{4}/g, "$&-") }, "Öffnen");
  },
  "scans the poster before it has seen the banner": (page, _kita, next) => page.goto(next.url),
};

for (const [way, move] of Object.entries(WAYS)) {
  test(`a family that ${way} keeps groups, notes, places and bell in its installed app`, async ({
    page,
    context,
    account,
    kita,
  }) => {
    await stubPushManager(context);
    await page.addInitScript(() => {
      const ask = matchMedia.bind(window);
      window.matchMedia = (query) => ask(query.includes("standalone") ? "all" : query);
    });
    await kita.post({ title: "Sommerfest", tabs: [{ label: "Kuchen", places: 2 }] });
    await page.goto(kita.hedgehogs.boardUrl);
    await pin(page, "Laufrad");
    await openTab(page, "Start");
    await signUp(page, "Kuchen", "Ada");
    await chooseGroups(page, "Igel");
    await button(page, "Benachrichtigen").click();
    await button(page, "Benachrichtigungen sind an").waitFor();

    const next = await startNewYear(account, kita);
    const moved = page.waitForResponse((response) => {
      const { operationName, variables } = response.request().postDataJSON() ?? {};
      return operationName === "PushSync" && variables.link === next.link;
    });
    await move(page, kita, next);
    await moved;
    await account.graphql(`mutation { moveOldLinkEnd(kitaId: "${kita.id}") { id } }`);

    // An installed app always starts with the link that it was installed with.
    const synced = answerTo(page, "PushSync").then((response) => response.json());
    await page.goto(`${kita.url}/mine`);
    expect((await synced).data.pushSync.boardIds).toEqual([kita.hedgehogs.id]);
    await expect(page.getByRole("main")).toContainText("Laufrad");
    await expect(page.getByRole("main")).toContainText("Sommerfest");
    await expectGroups(page, "Igel");
    await expect(button(page, "Benachrichtigungen sind an")).toBeVisible();
    await expect(banner(page)).toBeHidden();
  });
}
