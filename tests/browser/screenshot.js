// Takes the README's picture of the demo board: `npm run screenshot`.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { startServer } from "./support/server.js";

const server = await startServer({}, ["--demo"]);
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ locale: "de-DE", viewport: { width: 1200, height: 760 } });
  await page.goto(server.output().match(/http\S+\/k\/\w+/)[0]);
  await page.getByRole("article").first().waitFor();
  await page.screenshot({ path: join(import.meta.dirname, "../../docs/screenshot.png") });
} finally {
  await browser.close();
  await server.stop();
}
