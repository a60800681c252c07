// The main paths in the two engines that the other tests don't use.

import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { test as base } from "./support/files.js";
import { startFirefox } from "./support/firefox.js";
import { expect } from "./support/fixtures.js";
import { halves, lightCorners, TURN_RIGHT } from "./support/jpeg.js";
import { startDeadEnd } from "./support/server.js";
import { PASSWORD } from "./support/staff.js";
import { startWebKit } from "./support/webkit.js";

const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };

const test = base.extend({
  engine: ["", { option: true }],
  preferences: [{}, { option: true }],
  tab: async ({ engine, preferences }, use, testInfo) => {
    const deadEnd = await startDeadEnd();
    const tab = await ENGINES[engine](deadEnd.address().port, preferences);
    await use(tab);
    try {
      await writeFile(testInfo.outputPath("last-screen.png"), await tab.screenshot());
    } finally {
      await tab.stop();
      deadEnd.close();
    }
  },
});

const expectText = (tab, text) => expect.poll(() => tab.evaluate("document.body.innerText")).toContain(text);
const expectTitles = (tab, titles) =>
  expect
    .poll(() => tab.evaluate("[...document.querySelectorAll('article :is(h2, h3)')].map((it) => it.textContent)"))
    .toEqual(titles);

async function openInGerman(tab, url) {
  await tab.goto(url);
  await tab.evaluate("localStorage.setItem('kibo:language', 'de')");
  await tab.goto(url);
}

async function press(tab, name) {
  await expectText(tab, name);
  // Playwright waits for a button that takes taps. These drivers don't.
  await expect.poll(() => tab.evaluate("'doubleTapGuard' in document.documentElement.dataset")).toBe(false);
  await tab.click(`//button[normalize-space() = "${name}"]`);
}

async function fill(tab, label, text) {
  await expectText(tab, label);
  await tab.type(`//*[@id = //label[normalize-space() = "${label}"]/@for]`, text);
}

/** Pins a large photo that lies on its side on the open board, and looks at it in Chromium. */
async function expectPhotoToArrive({ tab, page, kita }, earlierTitles = []) {
  await press(tab, "Zettel aufhängen");
  await fill(tab, "Überschrift", "Laterne");
  await tab.evaluate(`(() => {
    const bytes = Uint8Array.from(atob("${halves(6400, 3600, TURN_RIGHT).toString("base64")}"), (it) => it.charCodeAt(0));
    const [chosen, input] = [new DataTransfer(), document.querySelector("input[type=file][multiple]")];
    chosen.items.add(new File([bytes], "Laterne.jpg", { type: "image/jpeg" }));
    input.closest("details").open = true;
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  })()`);
  await expectText(tab, "Was ist zu sehen?");
  await press(tab, "Aufhängen");
  await expectTitles(tab, ["Laterne", ...earlierTitles]);
  await page.goto(kita.boardUrl);
  await expect.poll(() => lightCorners(page.locator("article img"))).toEqual([true, false, false, true]);
}

test.describe("in a Firefox that resists fingerprinting", () => {
  test.use({ engine: "Firefox", preferences: { "privacy.resistFingerprinting": true } });
  test.slow();

  test("a photo arrives as itself", async ({ tab, page, kita }) => {
    await kita.holdBack("NEVER");
    await openInGerman(tab, kita.boardUrl);
    await expectPhotoToArrive({ tab, page, kita });
  });
});

for (const engine of Object.keys(ENGINES)) {
  test.describe(`in ${engine}`, () => {
    test.use({ engine });
    test.slow();

    // One test, since these browsers are slow to start.
    test("a parent pins a note and a photo, and a head signs in", async ({ tab, page, server, kita }) => {
      await kita.holdBack("NEVER");

      await test.step("a parent reads the board and pins a note, which is still her own after a reload", async () => {
        await kita.pin({ title: "Laufrad", text: "Größe 12 Zoll 🚲 دراجة" });
        await openInGerman(tab, kita.boardUrl);
        await expectText(tab, "Größe 12 Zoll 🚲 دراجة");
        expect(await tab.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(true);

        await press(tab, "Zettel aufhängen");
        await fill(tab, "Überschrift", "Schal gefunden");
        // The draft stays with its tab from one page to the next.
        await tab.goto(`${kita.boardUrl}?again`);
        await press(tab, "Zettel aufhängen");
        await press(tab, "Aufhängen");
        await expectTitles(tab, ["Schal gefunden", "Laufrad"]);
        await expect.poll(() => tab.evaluate("history.state")).toBe(null);

        await tab.goto(kita.boardUrl);
        await expectTitles(tab, ["Schal gefunden", "Laufrad"]);
        await expectText(tab, "Bearbeiten");
      });

      await test.step("a large photo arrives upright", () =>
        expectPhotoToArrive({ tab, page, kita }, ["Schal gefunden", "Laufrad"]));

      await test.step("a head signs in, and is still signed in after a reload", async () => {
        const email = `${randomUUID()}@kita.example`;
        await server.createAccount(email, PASSWORD);
        await server.run("kita", "set-owner", kita.id, email);
        await tab.goto(`${server.url}/admin?lang=de`);
        await fill(tab, "E-Mail-Adresse", email);
        await fill(tab, "Ihr Passwort", PASSWORD);
        await press(tab, "Anmelden");
        await expectText(tab, "Kita Sonnenschein");

        await tab.goto(`${server.url}/admin/kitas/${kita.id}?lang=de`);
        await expectText(tab, "Füchse");
      });
    });
  });
}
