// Takes the pictures of the demo for the README and the front page: `npm run screenshot`.

import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { startServer } from "./support/server.js";

const server = await startServer({}, ["--demo"]);
const browser = await chromium.launch(launchOptions);

async function open(options) {
  const page = await browser.newPage(options);
  await page.goto(server.output().match(/http\S+\/k\/\w+/)[0]);
  await page.getByRole("article").first().waitFor();
  return page;
}

async function screen(options, radius) {
  const png = (await (await open(options)).screenshot()).toString("base64");
  return `<img src="data:image/png;base64,${png}" style="border: 8px solid #33261c; border-radius: ${radius}px">`;
}

try {
  const desktop = await screen({ locale: "de-DE", viewport: { width: 1240, height: 1000 } }, 20);
  const phone = await screen({ locale: "ar", viewport: { width: 375, height: 812 } }, 32);
  const page = await browser.newPage();
  await page.setContent(
    `<!doctype html><body style="display: flex; align-items: center; gap: 24px; width: max-content">${desktop}${phone}`,
  );
  const path = join(import.meta.dirname, "../../docs/screenshot.png");
  await page.locator("body").screenshot({ path, omitBackground: true });

  const preview = await open({ locale: "de-DE", viewport: { width: 390, height: 700 }, deviceScaleFactor: 1.5 });
  await preview.screenshot({ path: join(import.meta.dirname, "../../web/static/preview.jpg"), quality: 65 });
} finally {
  await browser.close();
  await server.stop();
}
