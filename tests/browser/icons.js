// Draws the home screen's icons from icon.svg: `npm run icons`.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

const STATIC = join(import.meta.dirname, "../../web/static");
const CORK = "#c98f52";

// Android and iOS cut their own shape out of a full square, Android as little as its middle 80%.
const ICONS = [
  { name: "icon-192.png", size: 192, margin: 0, background: "none" },
  { name: "icon-512.png", size: 512, margin: 0, background: "none" },
  { name: "icon-maskable.png", size: 512, margin: 56, background: CORK },
  { name: "icon-apple.png", size: 180, margin: 6, background: CORK },
];

const drawing = await readFile(join(STATIC, "icon.svg"), "utf8");
const browser = await chromium.launch(launchOptions);
for (const { name, size, margin, background } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: ${margin}px; background: ${background}; display: grid">${drawing}`);
  await page.screenshot({ path: join(STATIC, name), omitBackground: true });
}
await browser.close();
