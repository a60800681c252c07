import { answerTo, button, heading } from "./support/board.js";
import { expect, test } from "./support/fixtures.js";

test.describe("in a browser whose language Kibo doesn't speak", () => {
  test.use({ locale: "fi-FI" });

  test("the app speaks German", async ({ page, kita }) => {
    await page.goto(kita.boardUrl);
    await expect(heading(page, "Noch hängt hier nichts")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });
});

test.describe("in an English browser", () => {
  test.use({ locale: "en-US" });

  test("the app speaks English until the switch says otherwise, to the server too", async ({ page, kita }) => {
    await page.goto(kita.boardUrl);
    await expect(heading(page, "Nothing here yet")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");

    await page.getByLabel("Language").selectOption("Deutsch");
    await expect(heading(page, "Noch hängt hier nichts")).toBeVisible();
    await page.reload();
    const [answer] = await Promise.all([answerTo(page, "FormToken"), button(page, "Zettel aufhängen").click()]);
    expect(await answer.request().headerValue("Accept-Language")).toBe("de");
  });
});

const WORDS = {
  "en-GB": {
    pin: "Pin a note",
    free: ["1 place free", "2 places free", "21 places free"],
    lost: "There is nothing here",
  },
  "tr-TR": { pin: "Not as", free: ["1 yer boş", "2 yer boş", "21 yer boş"], lost: "Burada bir şey yok" },
  "uk-UA": {
    pin: "Додати записку",
    free: ["1 вільне місце", "2 вільні місця", "21 вільне місце"],
    lost: "Тут нічого немає",
  },
  "ar-SY": { pin: "تعليق ورقة", free: ["مكان واحد شاغر", "مكانان شاغران", "21 مكانًا شاغرًا"], lost: "لا شيء هنا" },
  "pl-PL": {
    pin: "Dodaj ogłoszenie",
    free: ["1 wolne miejsce", "2 wolne miejsca", "21 wolnych miejsc"],
    lost: "Nic tu nie wisi",
  },
  "ru-RU": {
    pin: "Повесить записку",
    free: ["1 место свободно", "2 места свободно", "21 место свободно"],
    lost: "Здесь ничего нет",
  },
  "de-DE": {
    pin: "Zettel aufhängen",
    free: ["1 Platz frei", "2 Plätze frei", "21 Plätze frei"],
    lost: "Hier hängt nichts",
  },
  "ro-RO": {
    pin: "Pune un bilețel",
    free: ["1 loc liber", "2 locuri libere", "21 de locuri libere"],
    lost: "Aici nu e nimic",
  },
  "bg-BG": {
    pin: "Закачи бележка",
    free: ["1 свободно място", "2 свободни места", "21 свободни места"],
    lost: "Тук няма нищо",
  },
  "fa-IR": { pin: "گذاشتن یادداشت", free: ["1 جای خالی", "2 جای خالی", "21 جای خالی"], lost: "اینجا چیزی نیست" },
  "fr-FR": {
    pin: "Publier une annonce",
    free: ["1 place libre", "2 places libres", "21 places libres"],
    lost: "Il n’y a rien ici",
  },
  "es-ES": {
    pin: "Publicar nota",
    free: ["1 plaza libre", "2 plazas libres", "21 plazas libres"],
    lost: "Aquí no hay nada",
  },
};

test("the app speaks each language, with its plurals, on the narrowest phone", async ({ page, kita }) => {
  await kita.pin({ title: "Fest", tabs: [1, 2, 21].map((places) => ({ label: `× ${places}`, places })) });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(kita.boardUrl);
  for (const [locale, { pin, free }] of Object.entries(WORDS)) {
    await page.locator(".language select").selectOption(locale.slice(0, 2));
    await expect(page.locator(".tear-off small")).toHaveText(free);
    await expect(button(page, pin)).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), locale).toBe(320);
  }
});

test("the server's pages come in the browser's language and direction", async ({ request, kita }) => {
  for (const [locale, { lost }] of Object.entries(WORDS)) {
    const get = async (address) => (await request.get(address, { headers: { "Accept-Language": locale } })).text();
    const direction = /^(ar|fa)/.test(locale) ? "rtl" : "ltr";
    const nowhere = await get("/nowhere");
    expect(nowhere).toContain(`${lost}</h`);
    expect(nowhere).toMatch(new RegExp(`<html [^>]*dir="${direction}"`));
    expect(await get(kita.boardUrl)).toContain(`<html lang="${locale.slice(0, 2)}"`);
  }
});

test("the home page has a switch, whose choice goes along into the staff app", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Українська" }).click();
  await expect(heading(page, "Дошка оголошень вашого садочка")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "uk");

  await page.getByRole("link", { name: "Sign in" }).click();
  await page.getByLabel("Language").selectOption("de");
  await page.reload();
  await expect(button(page, "Anmelden"), "a later choice wins").toBeVisible();
});

test("only the reader's language is loaded, and one that doesn't arrive can be chosen again", async ({
  page,
  kita,
}) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(...(request.url().match(/(?<=\/assets\/)\w+-\w+(?=-\w+\.json)/) ?? [])));
  await page.goto(kita.boardUrl);
  await heading(page, "Noch hängt hier nichts").waitFor();
  expect(loaded).toEqual(["parents-de"]);

  await page.route("**/parents-en-*", (route) => route.abort(), { times: 1 });
  await page.getByLabel("Sprache").selectOption("en");
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  await expect(page.getByLabel("Sprache")).toHaveValue("de");
  await page.getByLabel("Sprache").selectOption("en");
  await expect(page.getByLabel("Language")).toHaveValue("en");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("texts that don't arrive at the start are explained", async ({ page, kita }) => {
  await page.route("**/parents-de-*", (route) => route.abort());
  await page.goto(kita.boardUrl);
  await expect(page.locator(".trouble-connection")).toBeVisible();
});

test("the switch goes there and back by keyboard, also in a page from before an upgrade", async ({ page, kita }) => {
  await page.goto(kita.boardUrl);
  await page.getByLabel("Sprache").press("ArrowDown");
  await page.getByLabel("Language").press("ArrowUp");
  await expect(page.getByLabel("Sprache")).toHaveValue("de");

  await page.route("**/parents-tr-*", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.getByLabel("Sprache").selectOption("tr");
  await expect(button(page, "Not as")).toBeVisible();
});
