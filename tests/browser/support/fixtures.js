import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { createKita, freshNetwork } from "./kita.js";
import { startServer } from "./server.js";

export { expect };

const DAY_MS = 86_400_000;
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const IMPRINT_URL = "https://kita.example/impressum";
export const OPERATOR_EMAIL = "betrieb@kibo.example";

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      // Three pages of notes are more than a board's hour.
      const server = await startServer({ IMPRINT_URL, OPERATOR_EMAIL, BUDGET_LIMITS: "note:board-hour=120" });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  /** At midnight UTC every budget starts afresh, and the dates that tests work out move on. */
  clearOfMidnight: [
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async ({}, use) => {
      const left = DAY_MS - (Date.now() % DAY_MS);
      if (left < 60_000) await sleep(left);
      await use();
    },
    { auto: true, timeout: 70_000 },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  network: ({}, use) => use(freshNetwork()),
  baseURL: ({ server }, use) => use(server.url),
  extraHTTPHeaders: ({ network }, use) => use({ "X-Forwarded-For": network }),
  kita: ({ server }, use) => createKita(server).then(use),

  /** No page may crash, break its own CSP or turn to a third party. */
  page: async ({ page, server }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(server.url)) faults.push(url);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** The screen as it is now passes axe in light and dark, and fits the narrowest phone. */
export async function expectAccessible(page) {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: size.height });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await page.setViewportSize(size);
  // Once per document, since loading axe takes longer than running it.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  // The dark theme changes nothing but colours.
  for (const [colorScheme, runOnly] of [["dark", ["color-contrast", "link-in-text-block"]], ["light"]]) {
    await page.emulateMedia({ colorScheme });
    const options = { runOnly, resultTypes: ["violations"], selectors: false };
    const violations = await page.evaluate(async (options) => (await axe.run(options)).violations, options);
    expect(violations.map(({ id, nodes }) => [colorScheme, id, nodes.map((node) => node.html)])).toEqual([]);
  }
}
