import { button, heading } from "./support/board.js";
import { demoAddresses } from "./support/demo.js";
import { printedPages, test } from "./support/families.js";
import { expect, expectAccessible } from "./support/fixtures.js";
import { link } from "./support/staff.js";

const PICTURE_BYTES = 50_000;

test("the demo's three addresses open the parents' page, a child and the head's day", async ({ page, server }) => {
  const { parents, card, head } = demoAddresses(server);
  await page.goto(parents);
  await expect(heading(page, "Kita Sonnenschein")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("Kopfläuse");
  await page.goto(card);
  await expect(page.getByRole("main")).toContainText("Mia");
  await expect(page.getByRole("main")).toContainText("Nachricht vom Team");
  await page.goto(head);
  await expect(page).toHaveURL(/\/admin\/kitas\//);
  await expect(page.getByRole("main")).toContainText("Oma Gisela kommt um 15 Uhr.");
});

test("the front page speaks to heads and providers, and leads to the guide in its language", async ({ page }) => {
  await page.goto("/");
  await expect(heading(page, "Für Kita-Teams")).toBeVisible();
  await expect(heading(page, "Für Träger")).toBeVisible();
  await link(page, "English").click();
  await link(page, "Read the guide").click();
  await expect(heading(page, "A guide for the team")).toBeVisible();
  await expectAccessible(page);
});

for (const language of ["de", "en"]) {
  test(`the guide in ${language} is short, and has small pictures in its language`, async ({ page, request }) => {
    await page.goto(`/help?lang=${language}`);
    expect((await page.getByRole("main").innerText()).split(/\s+/).length).toBeLessThan(950);
    for (const shortcut of await page.locator("a[href^='#']").all()) {
      await expect(page.locator(await shortcut.getAttribute("href"))).toHaveCount(1);
    }
    await expect(page.getByRole("img")).toHaveCount(6);
    for (const picture of await page.getByRole("img").all()) {
      await expect(picture).toHaveAttribute("loading", "lazy");
      const [stated, real] = await picture.evaluate(async (image) => {
        image.scrollIntoView();
        await image.decode();
        return [image.getAttribute("width") / image.getAttribute("height"), image.naturalWidth / image.naturalHeight];
      });
      expect(real).toBeCloseTo(stated);
      const address = await picture.getAttribute("src");
      expect(address).toContain(`-${language}-`);
      expect((await (await request.get(address)).body()).length, address).toBeLessThan(PICTURE_BYTES);
    }
  });
}

test("each letter to parents is one page of A4, and speaks of cards only if asked to", async ({ page, server }) => {
  const { parents, head } = demoAddresses(server);
  await page.goto(head);
  for (const [language, name, cards, print] of [
    ["de", "Elternbrief", /Karte/, "Drucken"],
    ["en", "Letter", /\bcard\b/, "Print"],
  ]) {
    for (const index of [0, 1]) {
      await page.goto(`/help?lang=${language}`);
      await page.getByRole("link", { name }).nth(index).click();
      await expect(button(page, print)).toBeVisible();
      expect(cards.test(await page.getByRole("article").innerText())).toBe(index === 1);
      expect(await page.content(), "not even for the head").not.toContain(parents.split("/").pop());
      expect(await printedPages(page), page.url()).toEqual(["210x297"]);
    }
  }
  await expectAccessible(page);
});
