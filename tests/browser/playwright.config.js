import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

/** These are long and share no worker with others. Left to the end, they would keep one core idle. */
const FIRST = ["files/photos.spec.js", "staff/moderation.spec.js", "families/new-year.spec.js"];

export default defineConfig({
  outputDir: "../../target/playwright",
  // Much of a test is waiting for a form token to ripen. Each takes whole files, so that few start a server anew.
  workers: 8,
  projects: [{ testMatch: FIRST }, { testIgnore: FIRST }],
  forbidOnly: Boolean(process.env.CI),
  // The report still names a test that has needed its second try.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions,
    locale: "de-DE",
    // Drawing the pulse of what is still loading would take a tenth of the time.
    reducedMotion: "reduce",
    timezoneId: "Europe/Berlin",
    viewport: { width: 390, height: 800 },
    // `page.route` misses what a worker fetches, so only the tests that need the worker allow it.
    serviceWorkers: "block",
  },
});
