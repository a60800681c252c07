import { button, heading, inDays, note } from "../support/board.js";
import { printedPages, switchTranslationOn, test } from "../support/families.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { link } from "../support/staff.js";

const ONE_A4 = ["210x297"];

const addressOf = (page, name) => link(page, name).getAttribute("href");

test("each sheet of a real month is one page of A4, without the link or a parent's note", async ({ page, demo }) => {
  await page.goto(`${demo.path}/poster`);
  const [week, year] = [
    await addressOf(page, "Die Woche zum Drucken"),
    await addressOf(page, "Schließtage zum Drucken"),
  ];
  expect(await printedPages(page), "the poster").toEqual(ONE_A4);
  await page.goto(`${demo.path}/notices/${demo.notices.find(({ title }) => title.includes("Ausflug")).id}`);
  const door = await addressOf(page, "Aushang drucken");

  async function expectSheet(text) {
    await expect(page.getByRole("main")).toContainText(text);
    expect(await page.content()).not.toMatch(new RegExp(`${demo.url.split("/").pop()}|Spielplatz`));
    expect(await printedPages(page), page.url()).toEqual(ONE_A4);
  }
  await page.goto(week);
  await expectSheet(/Dringend\s*In der Kita: Kopfläuse/);
  await expectAccessible(page);
  await link(page, "العربية").click();
  await expectSheet("[ar] Wann passt euch");
  await page.goto(year);
  await expectSheet("Unsere große Schließzeit.");

  await page.goto(door);
  await expectSheet("Es geht in den Zoo.");
  await expectAccessible(page);
  for (const box of await page.getByRole("checkbox").all()) await box.check();
  await expect(button(page, "Drucken"), "it would print the earlier choice").toBeHidden();
  await button(page, "Anzeigen").click();
  await expect(page.getByRole("article")).toHaveCount(12);
  await expectSheet("[fa] Es geht in den Zoo.");
});

test("a crowded sheet stays one page, and the year lists only closures", async ({ page, kita }) => {
  await kita.post({ readyMade: { kind: "CLOSED" }, event: { date: inDays(30) } });
  await page.goto(`${kita.viewUrl}/year`);
  await expect(heading(page, "Schließtage")).toBeVisible();
  await kita.post({ placement: "CALENDAR", title: "Fotograf", event: { date: inDays(40) } });
  await page.reload();
  await expect(page.getByRole("article")).toHaveText([/geschlossen/]);

  const text = "Bitte denkt an Wechselkleidung und Gummistiefel.\n".repeat(40);
  let notice;
  for (let number = 1; number <= 12; number++) notice = await kita.post({ title: `Elternbrief ${number}`, text });
  for (const variant of ["week", `notices/${notice.id}`]) {
    await page.goto(`${kita.viewUrl}/${variant}`);
    await heading(page, "Elternbrief 12").waitFor();
    expect(await printedPages(page), variant).toEqual(ONE_A4);
  }
});

test("a sheet cuts a text only when its page is full", async ({ page, kita, account }) => {
  const text =
    "Liebe Eltern, am Freitag gehen wir in den Wald. Bitte denkt an Wechselkleidung und Gummistiefel. ".repeat(20);
  await page.emulateMedia({ media: "print" });
  async function expectFull(variant) {
    await page.goto(`${kita.viewUrl}/${variant}`);
    expect(await printedPages(page), variant).toEqual(ONE_A4);
    const millimetres = ((await page.getByRole("main").boundingBox()).height * 25.4) / 96;
    const isCut = (await page.getByRole("main").innerText()).includes("[…]");
    expect(millimetres, variant).toBeGreaterThan(297 * (isCut ? 0.85 : 0.6));
    return isCut;
  }
  const { id } = await kita.post({ title: "Waldtag", text });
  expect(await expectFull(`notices/${id}`)).toBe(false);
  await switchTranslationOn(account, kita);
  expect(await expectFull(`notices/${id}?in=de,en,tr,pl,ro,fr,es`)).toBe(true);
  for (let count = 2; count <= 9; count++) {
    await kita.post({ title: `Elternbrief ${count}`, text });
    if ([2, 5, 9].includes(count)) expect(await expectFull("week"), `${count} notices`).toBe(count > 2);
  }
});

test("a printed board has its notes, and no buttons but their tabs", async ({ page, demo }) => {
  await page.goto(`${demo.url}/${demo.boards[0].id}`);
  await heading(page, "Wer hilft beim Hochbeet?").waitFor();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveText([/Ich nehme es/, /Anpacken/, /Schubkarre/]);
  await expect(page.getByRole("combobox")).toHaveCount(0);
  await expect(page.getByRole("navigation").getByRole("link"), "the board's name").toHaveText([/Für alle/]);
  await page.goto(demo.url);
  await page.getByText("Wann passt euch der nächste Elternabend?").waitFor();
  await expect(page.getByRole("button", { name: /Gruppen|Benachrichtigen|gesehen|Abstimmen/ })).toHaveCount(0);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the link leads to the team's notices, in any language and on to the sheets", async ({ page, demo }) => {
    await page.goto(demo.url);
    await link(page, "Mitteilungen des Teams lesen").click();
    await expect(note(page, "Krank melden")).toContainText("030 23125 100");
    await expect(page.getByRole("main")).not.toContainText("Stoffhase");
    await link(page, "English").click();
    await expect(heading(page, "[en] Krank melden")).toBeVisible();
    await page.locator("footer a").first().click();
    await expect(page).toHaveURL(`${demo.viewUrl}/week?lang=en`);
    await expect(page.getByRole("button"), "printing needs a script").toHaveCount(0);

    await page.goto(`${demo.viewUrl}/display`);
    await expect(page.locator("meta[http-equiv=refresh]")).toHaveAttribute("content", /^\d+; url=.*slide=1$/);
    await page.goto(`${demo.viewUrl}/display?slide=1`);
    await expect(page.locator(".position:visible")).toHaveText(/^2 \//);
  });
});
