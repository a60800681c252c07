import { chromium } from "@playwright/test";
import { button, heading } from "./support/board.js";
import { wholeBrowser } from "./support/chromium.js";
import { expect, test } from "./support/fixtures.js";

test("a board can be installed, under its Kita's name and with its link", async ({ kita }) => {
  // The usual context is a private one, in which nothing can be installed.
  const context = await chromium.launchPersistentContext("", wholeBrowser);
  try {
    const page = await context.newPage();
    await page.goto(`${kita.url}/${kita.boards[1].id}`);
    const devtools = await context.newCDPSession(page);
    const { data, errors } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(JSON.parse(data)).toMatchObject({ name: "Kita Sonnenschein", start_url: `/k/${kita.link}` });
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  } finally {
    await context.close();
  }
});

test("every icon is a PNG of its stated size", async ({ page, request, kita }) => {
  await page.goto(kita.url);
  const { icons } = await (await request.get(`/manifest/${kita.link}`)).json();
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  const apple = { src: await page.locator("[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...icons, apple, { src: "/icon.png", sizes: "192x192" }]) {
    const png = await (await request.get(src)).body();
    expect(`${png.toString("ascii", 1, 4)} ${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(`PNG ${sizes}`);
  }
});

test("a dead link has no manifest; its page takes the new link and goes there from then on", async ({
  page,
  request,
  kita,
}) => {
  await page.goto(kita.url);
  await heading(page, "Kita Sonnenschein").waitFor();
  const renewed = await kita.renewLink();
  for (const link of [kita.link, "abgeschnitten"]) expect((await request.get(`/manifest/${link}`)).status()).toBe(404);

  await page.goto(kita.url);
  const field = page.getByLabel("Neuer Link");
  await field.fill(renewed.slice(0, -1));
  await button(page, "Öffnen").click();
  await expect(page.getByRole("alert")).toContainText("Dieser Code funktioniert nicht");
  await field.fill(`Liebe Eltern, hier ist der neue Link: ${renewed}. Viele Grüße`);
  await button(page, "Öffnen").click();
  await expect(heading(page, "Kita Sonnenschein")).toBeVisible();

  await page.goto(kita.url, { waitUntil: "commit" });
  await expect(page).toHaveURL(renewed);
});

test("the new link can be typed off the poster", async ({ page, kita }) => {
  await page.goto("/k/abgeschnitten");
  await page.getByLabel("Neuer Link").fill(kita.link.toUpperCase().replace(/.{4}/g, "$& "));
  await page.keyboard.press("Enter");
  await expect(heading(page, "Kita Sonnenschein")).toBeVisible();
});
