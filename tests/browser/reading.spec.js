import { answerTo, button, heading, note, pin, record, returnToTab, titles } from "./support/board.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";

// It comes late in the run, when workers are free.
test.describe.configure({ mode: "parallel" });

const CATEGORIES = {
  INFO: "Info",
  OFFER: "Biete",
  WANTED: "Suche",
  LOST_AND_FOUND: "Fundsachen",
  EVENT: "Termin",
  HELP: "Hilfe",
};

const countdown = (from) => Array.from({ length: from }, (_, index) => `Zettel ${from - index}`);

test("each category has a colour, an icon and a word, and filters", async ({ page, kita }) => {
  for (const category of Object.keys(CATEGORIES)) {
    await kita.pin({ category, title: category, text: "W".repeat(200), author: "Ida", contact: "030 1234567" });
  }
  await page.goto(kita.boardUrl);
  await expect(titles(page)).toHaveCount(6);
  await expectAccessible(page);

  const [colours, icons] = [new Set(), new Set()];
  for (const [category, word] of Object.entries(CATEGORIES)) {
    await button(page, word).click();
    await expect(titles(page)).toHaveText([category]);
    const card = note(page, category);
    await expect(card).toContainText(word);
    colours.add(await card.evaluate((element) => getComputedStyle(element).backgroundColor));
    icons.add(await card.locator("svg").first().innerHTML());
  }
  expect([colours.size, icons.size]).toEqual([6, 6]);

  await button(page, "Melden").click();
  await button(page, "Schließen").click();
  await expect(titles(page), "a dialog leaves the filter alone").toHaveCount(1);
  await pin(page, "Trotz Filter zu sehen");
  await expect(titles(page)).toHaveCount(7);
  await expect(button(page, "Alle")).toHaveAttribute("aria-pressed", "true");
});

test("a note is marked as new until the visit after it was seen", async ({ page, kita }) => {
  const marks = page.getByText("Neu", { exact: true });
  const expectAllSeen = () => expect(page.locator("[data-unread]")).toHaveCount(0);
  await kita.pin({ title: "Alt" });
  await page.goto(kita.boardUrl);
  await expect(note(page, "Alt").locator(marks)).toBeVisible();
  await expectAllSeen();

  await kita.pin({ title: "Frisch" });
  await page.reload();
  await expect(note(page, "Frisch").locator(marks)).toBeVisible();
  await expectAllSeen();
  await expect(marks).toHaveCount(1);
  await page.reload();
  await expect(titles(page)).toHaveCount(2);
  await expect(marks).toHaveCount(0);
});

test("text is shown as text, in its own direction", async ({ page, kita }) => {
  const markup = '<img src=x onerror="alert(1)"><b>fett</b>';
  await kita.pin({ title: markup, text: "مرحبا بكم", author: markup, contact: markup });
  await page.goto(kita.boardUrl);
  await expect(page.getByText(markup)).toHaveCount(3);
  await expect(page.getByText("مرحبا بكم")).toHaveCSS("direction", "rtl");
});

test("a link works in capitals, and with whatever a sentence or a chat has stuck to it", async ({ page, kita }) => {
  await kita.pin({ title: "Laufrad" });
  const endings = [").", "%20", "“,", ">", "%E2%80%8E🙂"];
  for (const address of [kita.url, kita.boardUrl]) {
    for (const typed of [address.toUpperCase(), ...endings.map((ending) => address + ending)]) {
      await page.goto(typed);
      await expect(page.getByText("Laufrad"), typed).toBeVisible();
      await expect(page.locator("[rel=manifest]"), typed).toHaveAttribute("href", `/manifest/${kita.link}`);
      expect(new URL(page.url()).pathname, "within the manifest's scope").toMatch(/^\/k\//);
    }
  }
});

test("phone numbers and mail addresses are tappable", async ({ page, kita }) => {
  const contacts = {
    "0171 / 234 56-78": ["tel:01712345678"],
    "Tel.: +49 (0)30 1234567 (ab 18 Uhr)": ["tel:+49301234567"],
    "(030) 1234567 / 0171 2345678": ["tel:0301234567", "tel:01712345678"],
    "ida.mama+kita@example.org, sonst 030-1234567.": ["mailto:ida.mama+kita@example.org", "tel:0301234567"],
    "Mail an jörg1234567@example.org.": ["mailto:jörg1234567@example.org"],
    "a@example.org?body=Hallo": ["mailto:a@example.org"],
    "هاتف ٠٣٠١٢٣٤٥٦٧": ["tel:0301234567"],
    "0049 171/1234567": ["tel:00491711234567"],
    "+49 33203/12345": ["tel:+493320312345"],
    "0171.1234567": ["tel:01711234567"],
    "0171 1234567 16-18 Uhr": ["tel:01711234567"],
    "0171 1234567 0172 7654321": ["tel:01711234567", "tel:01727654321"],
    "0176 123 456 78": ["tel:017612345678"],
    "Di 14-16 Uhr, ab 01.02.2027, @ida": [],
  };
  const titleOf = (contact) => `Kontakt ${Object.keys(contacts).indexOf(contact)}`;
  for (const contact of Object.keys(contacts)) await kita.pin({ title: titleOf(contact), contact });
  await page.goto(kita.boardUrl);
  for (const [contact, addresses] of Object.entries(contacts)) {
    const line = note(page, titleOf(contact)).locator(".note-detail");
    await expect(line).toHaveText(contact);
    expect(await line.getByRole("link").evaluateAll((links) => links.map((a) => a.getAttribute("href")))).toEqual(
      addresses,
    );
  }
});

test("older notes load by keyboard, and the status takes the focus from the last button", async ({ page, kita }) => {
  await kita.pinMany(81);
  await page.goto(kita.boardUrl);
  await expect(titles(page)).toHaveCount(40);
  await button(page, "Melden").last().focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toHaveText("40 ältere Zettel geladen.");
  await expect(button(page, "Ältere Zettel laden")).toBeFocused();

  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toHaveText("1 älterer Zettel geladen.");
  await expect(page.getByRole("status")).toBeFocused();
  await expect(button(page, "Ältere Zettel laden")).toBeHidden();
  await expect(titles(page)).toHaveText(countdown(81));
});

test("a filter covers the older pages too, and says when nothing matches", async ({ page, kita }) => {
  await kita.pin({ title: "Ganz hinten", category: "HELP" });
  await kita.pinMany(40);
  await page.goto(kita.boardUrl);
  await expect(titles(page)).toHaveCount(40);
  await button(page, "Hilfe").click();
  await expect(titles(page)).toHaveText(["Ganz hinten"]);
  await button(page, "Termin").click();
  await expect(page.getByText("Wähle eine andere Kategorie")).toBeVisible();
  await expectAccessible(page);
});

test("a returning tab refreshes the first page, and keeps the older ones without gaps", async ({ page, kita }) => {
  await kita.pinMany(42);
  const doomed = await kita.pin({ title: "Bald weg" });
  await page.goto(kita.boardUrl);
  await button(page, "Ältere Zettel laden").click();
  await expect(titles(page)).toHaveCount(43);

  await kita.remove(doomed);
  for (const title of ["Zettel 43", "Zettel 44"]) await kita.pin({ title });
  await returnToTab(page);
  await expect(titles(page)).toHaveText(countdown(44));

  for (let number = 45; number <= 85; number++) await kita.pin({ title: `Zettel ${number}` });
  await returnToTab(page);
  await expect(titles(page)).toHaveText(countdown(85).slice(0, 40));
  await button(page, "Ältere Zettel laden").click();
  await expect(titles(page)).toHaveText(countdown(85).slice(0, 80));
});

test("the first page refreshes once a minute, but only while it is visible", async ({ page, kita }) => {
  await page.clock.install();
  await page.goto(kita.boardUrl);
  await expect(heading(page, "Noch hängt hier nichts")).toBeVisible();
  await kita.pin({ title: "Neu" });
  const requests = record(page, "BoardPage");
  const setHidden = (value) =>
    page.evaluate((value) => void Object.defineProperty(document, "hidden", { value, configurable: true }), value);

  await setHidden(true);
  await page.clock.runFor("03:00");
  await setHidden(false);
  await Promise.all([answerTo(page, "BoardPage"), page.clock.fastForward("01:00")]);
  await expect(titles(page)).toHaveText(["Neu"]);
  expect(requests).toHaveLength(1);
});

test("a refresh that finds no change asks one short question", async ({ page, kita }) => {
  await kita.pin({ title: "Alt" });
  await page.goto(kita.url);
  await expect(titles(page)).toHaveText(["Alt"]);
  const [starts, personal] = [record(page, "Start"), record(page, "Mine")];
  const [answer] = await Promise.all([answerTo(page, "ChangeTag"), returnToTab(page)]);
  expect(answer.request().postData().length + (await answer.body()).length).toBeLessThan(300);

  await kita.pin({ title: "Neu" });
  await returnToTab(page);
  await expect(titles(page)).toHaveText(["Neu", "Alt"]);
  expect([starts.length, personal.length]).toEqual([1, 0]);
});

test("each board has an address of its own, in any letter case", async ({ page, kita }) => {
  await kita.pin({ title: "Für alle" });
  await page.goto(`/k/${kita.link.toUpperCase()}/${kita.boards[0].id}/`);
  await expect(page).toHaveTitle("Kita Sonnenschein");
  await expect(titles(page)).toHaveText(["Für alle"]);

  await page.getByRole("link", { name: "Igelgruppe" }).click();
  await expect(page).toHaveURL(new RegExp(`/${kita.boards[1].id}$`));
  await expect(heading(page, "Noch hängt hier nichts")).toBeVisible();
  await page.goBack();
  await expect(titles(page)).toHaveText(["Für alle"]);

  await page.goto(`/k/${kita.link}/${kita.boards[1].id.toUpperCase()}`);
  await expect(page.getByRole("link", { name: "Igelgruppe" })).toHaveAttribute("aria-current", "page");
});

for (const locale of ["de-DE", "ar-SY"]) {
  test.describe(`on a narrow phone set to ${locale}`, () => {
    test.use({ locale, viewport: { width: 320, height: 640 } });

    test("the open board's tab is in view, however far along the row it is", async ({ page, server }) => {
      const boards = ["Igel", "Füchse", "Eulen", "Hasen", "Bären", "Mäuse"].flatMap((name) => ["--board", name]);
      const kita = JSON.parse(await server.run("kita", "create", "Kita Waldhaus", ...boards, "--json"));
      await page.goto(`${kita.url}/${kita.boards[4].id}`);
      await expect(page.getByRole("link", { name: "Bären" })).toBeInViewport({ ratio: 1 });
    });
  });
}
