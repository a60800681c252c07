import { button, heading, returnToTab, titles } from "./support/board.js";
import { expect, expectAccessible, IMPRINT_URL, test } from "./support/fixtures.js";

// It comes late in the run, when workers are free.
test.describe.configure({ mode: "parallel" });

async function expectHelpfulPage(page, title) {
  await expect(heading(page, title)).toBeVisible();
  await expect(page.getByRole("link", { name: "Impressum" })).toHaveAttribute("href", IMPRINT_URL);
  await expect(page.getByRole("link", { name: "Datenschutz" })).toHaveAttribute("href", "/privacy#de");
  await expectAccessible(page);
}

test("the front page, the privacy notice, an unknown address and a cut link explain themselves", async ({ page }) => {
  for (const [address, title] of [
    ["/", "Die Pinnwand für deine Kita"],
    ["/privacy", "Was Kibo speichert, und wie lange"],
    ["/nowhere", "Hier hängt nichts"],
    ["/k/abgeschnitten", "Dieser Link funktioniert nicht"],
  ]) {
    await page.goto(address);
    await test.step(address, () => expectHelpfulPage(page, title));
  }
});

test("an empty board invites the first note, until its link dies", async ({ page, kita }) => {
  await page.goto(kita.boardUrl);
  await expectHelpfulPage(page, "Noch hängt hier nichts");
  await kita.operate("renew-link");
  await returnToTab(page);
  await expect(heading(page, "Dieser Link funktioniert nicht")).toBeVisible();
});

test("the address of a deleted board leads to the others", async ({ page, kita }) => {
  await page.goto(`${kita.url}/${crypto.randomUUID()}`);
  await expectHelpfulPage(page, "Diese Pinnwand gibt es nicht mehr");
  await page.getByRole("link", { name: "Alle Eltern" }).click();
  await expect(heading(page, "Noch hängt hier nichts")).toBeVisible();
});

test("with no connection the app offers another try, and keeps what it has", async ({ page, context, kita }) => {
  await kita.pin({ title: "Bleibt lesbar" });
  await page.route("**/graphql", (route) => route.abort());
  await page.goto(kita.boardUrl);
  await expectHelpfulPage(page, "Die Pinnwand lädt gerade nicht");
  await page.unroute("**/graphql");
  await button(page, "Noch einmal versuchen").click();
  await expect(titles(page)).toHaveText(["Bleibt lesbar"]);

  await context.setOffline(true);
  await returnToTab(page);
  await expect(page.getByText("Du siehst den letzten Stand")).toBeVisible();
  await expect(titles(page)).toHaveText(["Bleibt lesbar"]);
  await context.setOffline(false);
  await expect(page.getByText("Du siehst den letzten Stand")).toBeHidden();
});

test("a request that hangs is given up", async ({ page, kita }) => {
  await page.clock.install();
  await page.route("**/graphql", () => {});
  await Promise.all([page.waitForRequest("**/graphql"), page.goto(kita.boardUrl)]);
  await page.clock.fastForward("00:21");
  await expect(heading(page, "Die Pinnwand lädt gerade nicht")).toBeVisible();
});

test("the page shows something while the app loads, and says so when it doesn't arrive", async ({ page, kita }) => {
  const download = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(kita.boardUrl);
  await expect(page.getByRole("img", { name: "Lädt" })).toBeVisible();
  await (await download).abort();
  await expectHelpfulPage(page, "Keine Verbindung");
});

test("a browser with no WebAssembly is told what to do", async ({ page, kita }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(kita.boardUrl);
  await expectHelpfulPage(page, "Dieser Browser kann Kibo nicht öffnen");
  await expect(page.getByRole("img", { name: "Lädt" })).toBeHidden();
});

test.describe("with no JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page asks for it", async ({ page, kita }) => {
    await page.goto(kita.boardUrl);
    await expect(heading(page, "Kibo braucht JavaScript")).toBeVisible();
  });
});
