// The start page after an ordinary month.

import { button, note, settled, titleField } from "../support/board.js";
import { day, row, scan } from "../support/cards.js";
import { test } from "../support/exchange.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { backdate, fillMonth } from "../support/month.js";
import { dialog, link, sheet, tab } from "../support/staff.js";
import { line, openTab, place, refresh, signUp, toast } from "../support/start.js";

const THREE_SCREENS = 3 * 800;
const height = (page) => page.evaluate(() => document.documentElement.scrollHeight);
const top = async (part) => (await part.boundingBox()).y;
const shownTitles = (section) => section.locator("a.line:visible strong, article h2");

for (const locale of ["de-DE", "ar"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("it is at most three screens, with the link alone and with two cards", async ({
      page,
      kita,
      team,
      children: { mia, ben },
    }) => {
      await fillMonth(page, kita);
      await page.goto(kita.url);
      await line(page, "Entwicklungsgespräche").waitFor();
      expect(await height(page)).toBeLessThanOrEqual(THREE_SCREENS);

      await team.write(mia, "Bitte Wechselwäsche mitbringen.");
      await scan(page, mia);
      await scan(page, ben);
      await expect(line(page, "Ausflug in den Zoo")).toContainText("Mia, Ben");
      expect(await height(page)).toBeLessThanOrEqual(THREE_SCREENS);
      await expectAccessible(page);
    });
  });
}

test("the next thing comes first, old menus aren't new, and nothing floats", async ({
  page,
  kita,
  team,
  children: { mia },
}) => {
  await fillMonth(page, kita);
  await team.write(mia, "Bitte Wechselwäsche mitbringen.");
  await scan(page, mia);
  const [forMe, dates, news, others] = ["Für dich", "Heute und demnächst", "Neu", "Hängt außerdem"].map((name) =>
    sheet(page, name),
  );
  await expect(forMe.getByRole("link")).toHaveText([
    /Ausflug in den Zoo.*Bitte antworte für Mia/,
    /Entwicklungsgespräche.*Bitte wähle einen Termin/,
    /Fasching.*Bitte stimm ab/,
    /Elternabend.*Bitte stimm ab · läuft bis/,
  ]);
  await expect(shownTitles(dates)).toHaveText(["Fotograf", "Gartenaktion", "Teamtag, die Kita ist zu"]);
  expect((await shownTitles(news).allTextContents()).toSorted()).toEqual([
    "Blaue Mütze verloren",
    "Gummistiefel, Größe 27",
    "Speiseplan KW 4",
    "Unsere Woche im Wald",
  ]);
  await expect(others.getByText(/Speiseplan/)).toHaveCount(3);
  await expect(others.locator(".badge")).toHaveCount(0);

  const tops = await Promise.all(
    [note(page, "In der Kita: Kopfläuse"), sheet(page, "Willkommen"), row(page, mia), forMe, dates, news, others].map(
      top,
    ),
  );
  expect(tops).toEqual(tops.toSorted((one, other) => one - other));
  await expect(button(page, "Ich habe es gesehen (Mia)")).toBeInViewport();
  await expect(line(page, "Entwicklungsgespräche").locator("strong")).toHaveCSS("hyphens", "auto");

  const unfolded = await news.getByRole("article").count();
  await page.setViewportSize({ width: 1024, height: 768 });
  await expect(news.getByRole("article").nth(unfolded), "a second column has room for more").toBeVisible();
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(news.getByRole("article")).toHaveCount(unfolded);

  const floating = () =>
    [...document.querySelectorAll("#app *")].filter(
      (part) => getComputedStyle(part).position === "fixed" && part.offsetHeight,
    ).length;
  expect(await page.evaluate(floating)).toBe(0);
  await openTab(page, "Pinnwände");
  await button(page, "Zettel aufhängen").waitFor();
  expect(await page.evaluate(floating)).toBe(0);
});

test("a parent's common jobs take few taps from the start page", async ({ page, kita, team, children: { mia } }) => {
  test.slow();
  await fillMonth(page, kita);
  await team.write(mia, "Bitte Wechselwäsche mitbringen.");
  await scan(page, mia);
  const inDialog = (name) => button(dialog(page), name);
  const shows = (words) => expect(page.getByRole("main")).toContainText(words);
  const says = (words) => expect(toast(page)).toHaveText(words);
  const type = (field, text) => () => field.fill(text);
  const name = type(dialog(page).getByLabel("Dein Name"), "Ada Lenz");

  /** A step is something to tap, or typing. What would need a further tap to show fails the job. */
  async function job(title, taps, steps, outcome) {
    await test.step(title, async () => {
      await settled(page);
      await page.goto(kita.url);
      await page.evaluate(() => {
        window.taps = 0;
        addEventListener("pointerdown", () => window.taps++, true);
      });
      for (const step of steps) await (step.click ? step.click() : step());
      await outcome();
      expect(await page.evaluate(() => window.taps)).toBe(taps);
    });
  }

  await job("confirm the alarm", 1, [button(page, "Ich habe es gesehen (Mia)")], () => shows("Als gesehen gezählt"));
  await job("look up the opening hours", 1, [tab(page, "Infos")], () => shows(/7 bis 17 Uhr.*030 23125042/));
  await job("read the team's message", 1, [row(page, mia).getByText("Nachricht vom Team")], () =>
    expect(dialog(page)).toContainText("Wechselwäsche"),
  );
  await job("report the child ill", 2, [button(page, "Abwesend melden"), inDialog("Senden")], () =>
    says("Deine Meldung ist angekommen."),
  );
  await job("vote", 3, [line(page, "Elternabend"), page.getByLabel("Montag"), button(page, "Abstimmen")], () =>
    shows("Deine Stimme ist gezählt."),
  );
  await job(
    "book an appointment",
    3,
    [line(page, "Entwicklungsgespräche"), place(page, "14:30").first(), inDialog("Buchen")],
    () => says("Der Termin ist gebucht."),
  );
  await job(
    "sign up on a list",
    3,
    [line(page, "Gartenaktion"), place(page, "Laub"), name, inDialog("Eintragen")],
    () => says("Du bist eingetragen."),
  );
  await job(
    "give a consent",
    4,
    [
      line(page, "Ausflug in den Zoo"),
      button(page, "Antworten"),
      dialog(page).getByRole("radio", { name: "Ja" }),
      name,
      inDialog("Senden"),
    ],
    () => says("Deine Antwort ist angekommen."),
  );
  await job(
    "pin a note",
    3,
    [
      button(page, "Zettel aufhängen"),
      inDialog("Igel"),
      type(titleField(page), "Schal gefunden"),
      inDialog("Aufhängen"),
    ],
    () => says("Dein Zettel hängt."),
  );

  await settled(page);
  await page.goto(kita.url);
  await expect(sheet(page, "Für dich").getByRole("link"), "what is answered waits no more").toHaveText([/Fasching/]);
});

test("long letters and a dozen polls don't make it longer, and the rest is a tap away", async ({ page, kita }) => {
  const [text, poll] = ["Ein langer Satz. ".repeat(55), { options: [{ label: "Ja" }, { label: "Nein" }] }];
  for (let number = 1; number <= 12; number++) {
    await kita.post({ title: `Umfrage ${number}`, poll });
    await kita.post({ title: `Brief ${number}`, text });
  }
  await kita.pin({ title: "Laufrad" });
  await page.goto(kita.url);
  await expect(page.getByText("Laufrad"), "a note gets its turn").toBeVisible();
  expect(await height(page)).toBeLessThanOrEqual(THREE_SCREENS);
  await sheet(page, "Für dich").getByText("Weitere: 8").click();
  await expect(sheet(page, "Für dich").getByRole("link")).toHaveCount(12);
});

test("a notice from before the first visit is new only if it is urgent, or once it changes", async ({ page, kita }) => {
  const [menu, alarm] = [
    await kita.post({ title: "Speiseplan" }),
    await kita.post({ title: "Läuse", placement: "URGENT" }),
  ];
  await backdate(page, new Map([menu, alarm].map(({ id }) => [id, 5])));
  await page.goto(kita.url);
  await expect(note(page, "Läuse")).toContainText("Neu");
  await expect(line(sheet(page, "Hängt außerdem"), "Speiseplan")).toHaveText("Speiseplan");
  await kita.team.edit(menu.id, 1, { title: "Speiseplan", text: "Freitags Fisch" });
  await refresh(page);
  await expect(note(page, "Speiseplan")).toContainText("Geändert");
});

test("a date with a list shows its free places, however far ahead it is", async ({ page, kita }) => {
  const date = (title, ahead, tabs) => kita.post({ title, placement: "CALENDAR", event: { date: day(ahead) }, tabs });
  const near = await date("Gartenaktion", 3, [{ label: "Laub", places: 1 }]);
  const far = await date("Sommerfest", 60, [
    { label: "Kuchen", places: 3 },
    { label: "Aufbau", places: 2 },
  ]);
  await date("Gespräche", 70, [{ label: "14:00", places: 1, event: { date: day(70), time: "14:00" } }]);
  await kita.signUp(near.id, "Ben");
  await kita.signUp(far.id, "Ben");
  for (const address of [kita.url, `${kita.url}/calendar`]) {
    await page.goto(address);
    await expect(line(page, "Gartenaktion")).toContainText("vergeben");
    await expect(line(page, "Sommerfest")).toContainText("4 Plätze frei");
    await expect(line(page, "Gespräche")).not.toContainText(/frei|vergeben/);
  }
  await line(page, "Sommerfest").click();
  await signUp(page, "Kuchen", "Ada");
  await openTab(page, "Start");
  await expect(line(page, "Sommerfest")).toContainText("Du bist dabei");
});

test("opening hours are a tap away from every page, once there are some", async ({ page, kita }) => {
  await page.goto(kita.url);
  await tab(page, "Kalender").waitFor();
  await expect(tab(page, "Infos")).toHaveCount(0);
  await kita.post({ title: "Öffnungszeiten", placement: "INFO", text: "7 bis 17 Uhr" });
  for (const address of [kita.boardUrl, `${kita.url}/calendar`, `${kita.url}/mine`]) {
    await page.goto(address);
    await link(page, "Infos").click();
    await expect(note(page, "Öffnungszeiten")).toContainText("7 bis 17 Uhr");
  }
  await page.setViewportSize({ width: 320, height: 640 });
  const choice = page.locator(".language select");
  for (const tag of await choice.locator("option").evaluateAll((all) => all.map(({ value }) => value))) {
    await choice.selectOption(tag);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    expect.soft(await page.locator(".tabs").evaluate((tabs) => tabs.scrollWidth), `six tabs fit in ${tag}`).toBe(320);
  }
});
