// Takes the pictures of the demo for the README, the front page and /help: `npm run screenshot`.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { demoAddresses } from "./support/demo.js";
import { startServer } from "./support/server.js";

const ROOT = join(import.meta.dirname, "../..");
/** The templates state these sizes too. */
const HEIGHTS = { guide: 640, frontPage: 700, readme: 760 };
const WIDTH = 390;
const SHARPNESS = 1.5;

const server = await startServer({}, ["--demo"]);
const browser = await chromium.launch(launchOptions);

/** Waits for words from the demo's content, which outlast a change of the screen. */
async function show(page, address, words) {
  await page.goto(address, { waitUntil: "networkidle" });
  await page.getByRole("main").getByText(words).filter({ visible: true }).first().waitFor();
  await page.waitForLoadState("networkidle");
  return page;
}

function phone(locale, height) {
  const viewport = { width: WIDTH, height };
  return browser.newPage({ locale, viewport, deviceScaleFactor: SHARPNESS, serviceWorkers: "block" });
}

/** The start page of a family that has scanned its card. */
async function familysPhone(locale, height) {
  const [page, { card, parents }] = [await phone(locale, height), demoAddresses(server)];
  await show(page, card, "Mia");
  // The first visit's questions would take the picture's best place.
  for (const done of await page.locator(".welcome .done").all()) await done.click();
  return show(page, parents, "Mia");
}

/** With the address and the telling words of each of the team's screens. */
async function headsPhone(locale, height) {
  const page = await show(await phone(locale, height), demoAddresses(server).head, "Elif");
  const [kita, id] = page.url().match(/.*\/kitas\/([^/]+)/);
  const query = `{ managedKita(id: "${id}") { questions { notice { id } } } }`;
  const { data } = await (await page.request.post(`${server.url}/graphql`, { data: { query } })).json();
  const screens = {
    today: [kita, "Elif"],
    notice: [`${kita}/notice`, /Ausflug|Outing/],
    calendar: [`${kita}/calendar`, /Ausflug|Outing/],
    children: [`${kita}/children`, "Frieda"],
    answers: [`${kita}/notices/${data.managedKita.questions[0].notice.id}`, "Frieda"],
  };
  return { page, screens };
}

/** Playwright itself writes no WebP, which is far smaller than a JPEG. */
async function saveAsWebp(page, name) {
  const devtools = await page.context().newCDPSession(page);
  const clip = { x: 0, y: await page.evaluate(() => window.scrollY), ...page.viewportSize(), scale: SHARPNESS };
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 60, clip });
  await writeFile(join(ROOT, "web/static", `${name}.webp`), data, "base64");
}

/** They stand below their notice. */
function scrollToAnswers(page) {
  const count = page.getByRole("status").filter({ hasText: /\b14\b/ });
  return count.evaluate((line) => window.scrollBy(0, line.getBoundingClientRect().top - 100));
}

async function forTheGuide(language, locale) {
  await saveAsWebp(await familysPhone(locale, HEIGHTS.guide), `help-parents-${language}`);
  const { page, screens } = await headsPhone(locale, HEIGHTS.guide);
  for (const [name, [address, words]] of Object.entries(screens)) {
    await show(page, address, words);
    if (name === "answers") await scrollToAnswers(page);
    await saveAsWebp(page, `help-${name}-${language}`);
  }
}

async function forTheReadme() {
  const phones = [
    await familysPhone("de-DE", HEIGHTS.readme),
    await familysPhone("ar", HEIGHTS.readme),
    (await headsPhone("en-GB", HEIGHTS.readme)).page,
  ];
  let row = `<!doctype html><body style="display: flex; gap: 24px; width: max-content">`;
  for (const page of phones) {
    const png = (await page.screenshot({ scale: "css" })).toString("base64");
    row += `<img src="data:image/png;base64,${png}" style="border: 8px solid #33261c; border-radius: 32px">`;
  }
  const page = await browser.newPage();
  await page.setContent(row);
  await page.locator("body").screenshot({ path: join(ROOT, "docs/screenshot.png"), omitBackground: true });
}

try {
  await forTheGuide("de", "de-DE");
  await forTheGuide("en", "en-GB");
  await forTheReadme();
  await saveAsWebp(await familysPhone("de-DE", HEIGHTS.frontPage), "preview");
} finally {
  await browser.close();
  await server.stop();
}
