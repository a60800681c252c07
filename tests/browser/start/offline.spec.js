import { answerTo, button, heading, inDays, note, record, returnToTab, unfold } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { line, openTab, privateLink, refresh, storage, test } from "../support/start.js";

test.use({ serviceWorkers: "allow" });

const DAY_MS = 86_400_000;
const main = (page) => page.getByRole("main");

/** A route reaches the worker's requests too, which `setOffline` doesn't. Returns the way back online. */
async function goOffline(context) {
  await context.route("**", (route) => route.abort("internetdisconnected"));
  return () => context.unroute("**");
}

/** No request gets an answer, the worker's neither, until the returned function is called. */
async function holdNetwork(context) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route("**", (route) => released.then(() => route.fallback()));
  return release;
}

test.beforeEach(async ({ page, kita }) => {
  await kita.post({ title: "Speiseplan", text: "Montags Nudeln" });
  await kita.post({
    title: "Teamtag",
    text: "Wir bilden uns fort",
    placement: "CALENDAR",
    event: { date: inDays(40) },
  });
  await kita.pin({ title: "Flohmarkt", text: "Bei Familie Yilmaz", event: { date: inDays(3) } });
  await page.goto(kita.url);
  await line(page, "Flohmarkt").waitFor();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("/k/offline")))).toBe(true);
  await expect.poll(() => storage(page)).toContain("Wir bilden uns fort");
});

test("a later visit shows the team's notices with their age before the network answers", async ({
  page,
  context,
  kita,
}) => {
  await kita.post({ title: "Elternabend", poll: { options: [{ label: "Montag" }, { label: "Freitag" }] } });
  await refresh(page);
  await expect.poll(() => storage(page)).toContain("Elternabend");
  await page.goto("/privacy");
  await kita.post({ title: "Läuse" });
  const release = await holdNetwork(context);
  await page.goto(kita.url, { waitUntil: "commit" });
  const age = page.getByText(/^Stand .*\d\d:\d\d\. Wird aktualisiert/);
  await expect(age).toBeInViewport();
  const { y, height } = await age.boundingBox();
  expect(y + height, "it covers nothing").toBeLessThanOrEqual((await page.locator(".start").boundingBox()).y + 1);
  await expect(line(page, "Elternabend"), "it waits in its place").toContainText("Bitte stimm ab");
  await expect(main(page)).toContainText("Speiseplan");
  await expect(main(page)).not.toContainText(/Flohmarkt|Läuse|Keine Verbindung/);
  await expect(page.locator("[rel=manifest]")).toHaveAttribute("href", `/manifest/${kita.link}`);
  await expectAccessible(page);

  release();
  await expect(note(page, "Läuse")).toBeVisible();
  await expect(line(page, "Flohmarkt")).toBeVisible();
  await expect(age).toBeHidden();
});

test("until the server has answered, a new board isn't called gone, and another link shows nothing", async ({
  page,
  context,
  kita,
}) => {
  await holdNetwork(context);
  for (const address of [`${kita.url}/${crypto.randomUUID()}`, `/k/${"a".repeat(kita.link.length)}`]) {
    await page.goto(address, { waitUntil: "commit" });
    await page.getByLabel("Sprache").waitFor();
    await expect(page.getByRole("img", { name: "Lädt" })).toBeVisible();
    await expect(main(page)).not.toContainText(/Speiseplan|gibt es nicht mehr/);
  }
});

test("a link that has died since the last visit wipes what was kept", async ({ page, kita }) => {
  await page.goto("/privacy");
  await kita.renewLink();
  await page.goto(kita.url);
  await expect(heading(page, "Dieser Link funktioniert nicht")).toBeVisible();
  await expect(main(page)).not.toContainText("Speiseplan");
  expect(await storage(page)).not.toMatch(/Speiseplan|Teamtag/);
});

test("the kept app of an earlier release makes way for the new one, though it can't start", async ({ page, kita }) => {
  await page.evaluate(async () => {
    const cache = await caches.open("kept-app");
    const kept = await cache.match("/k/offline");
    const earlier = (await kept.text()).replaceAll(/parents-\w+\.wasm/g, "parents-0000000000000000.wasm");
    await cache.put("/k/offline", new Response(earlier, { headers: { "Content-Type": "text/html" } }));
  });
  const earlierApp = page.waitForRequest(/parents-0+\.wasm/);
  await page.goto(kita.url, { waitUntil: "commit" });
  await earlierApp;
  await expect(line(page, "Flohmarkt")).toBeVisible();
});

test("with no connection the team's notices and dates show with their age, and no parent's note", async ({
  page,
  context,
}) => {
  expect(await storage(page)).not.toMatch(/Flohmarkt|Yilmaz/);
  const goOnline = await goOffline(context);
  await page.reload();
  await expect(main(page)).toContainText(/Keine Verbindung\..* Stand .*\d\d:\d\d/);
  await expect(main(page)).toContainText("Speiseplan");
  await expect(main(page)).not.toContainText("Flohmarkt");
  await expect(button(page, "Zettel aufhängen")).toBeHidden();
  await expectAccessible(page);
  await openTab(page, "Kalender");
  await expect(main(page).getByRole("listitem")).toHaveText([/Teamtag/]);

  await goOnline();
  await refresh(page);
  await expect(main(page).getByRole("listitem")).toHaveText([/Flohmarkt/, /Teamtag/]);
  await expect(main(page)).not.toContainText("Keine Verbindung");
});

test("on a connection that hangs, a board and a later date open, and the app then says that none came", async ({
  page,
  context,
  kita,
}) => {
  await holdNetwork(context);
  await page.clock.install();
  await page.goto(kita.boardUrl, { waitUntil: "commit" });
  await unfold(page, "Vom Kita-Team");
  await line(page, "Speiseplan").click();
  await expect(note(page, "Speiseplan")).toContainText("Montags Nudeln");
  await openTab(page, "Kalender");
  await line(page, "Teamtag").click();
  await expect(note(page, "Teamtag")).toContainText("Wir bilden uns fort");
  await expect(main(page)).toContainText("Wird aktualisiert");
  await page.clock.fastForward(21_000);
  await expect(main(page)).toContainText(/Keine Verbindung\..* Stand .*Wir bilden uns fort/);
});

test("behind a proxy's error or maintenance page, each visit shows the kept notices", async ({
  page,
  context,
  kita,
}) => {
  for (const [trouble, answer] of Object.entries({
    502: { status: 502, contentType: "text/html", body: "<h1>Bad Gateway</h1>" },
    "503 in JSON": { status: 503, json: { message: "no healthy upstream" } },
    404: { status: 404, body: "404 page not found" },
    "maintenance page": { status: 200, contentType: "text/html", body: "<h1>Gleich wieder da</h1>" },
  })) {
    await context.route("**", (route) => route.fulfill(answer));
    for (const _visit of [1, 2]) {
      await page.goto(kita.url, { waitUntil: "networkidle" });
      await expect(main(page), trouble).toContainText(/Keine Verbindung\..* Stand .*Speiseplan/);
      // As at each switch of the language.
      await context.serviceWorkers()[0].evaluate('keepApp("de")');
    }
    await context.unroute("**");
    await refresh(page);
    await expect(line(page, "Flohmarkt"), trouble).toBeVisible();
  }
});

test("with no connection a board that is not known isn't called gone", async ({ page, context, kita }) => {
  await goOffline(context);
  await page.goto(`${kita.url}/${crypto.randomUUID()}`);
  await expect(heading(page, "Die Pinnwand lädt gerade nicht")).toBeVisible();
});

test("a language that is chosen with no connection says so, and the app still opens", async ({ page, context }) => {
  const goOnline = await goOffline(context);
  await page.getByLabel("Sprache").selectOption("tr");
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  await page.reload();
  await expect(main(page)).toContainText("Speiseplan");
  await expect(page.getByLabel("Sprache")).toHaveValue("de");
  await goOnline();
  await page.reload();
  await expect(button(page, "Not as"), "the choice holds once it can be loaded").toBeVisible();
});

test("the kept language stands in for a chosen one until that arrives", async ({ page, context }) => {
  await page.evaluate(() => localStorage.setItem("kibo:language", "en"));
  const release = await holdNetwork(context);
  await page.reload({ waitUntil: "commit" });
  await expect(main(page)).toContainText(/Wird aktualisiert.*Speiseplan/);
  release();
  await expect(page.getByLabel("Language")).toHaveValue("en");
});

test("each language that was shown is there with no connection", async ({ page, context }) => {
  await page.getByLabel("Sprache").selectOption("en");
  const keptPage = () => page.evaluate(async () => (await caches.match("/k/offline", { ignoreVary: true })).text());
  await expect.poll(keptPage).toContain('<html lang="en"');
  await goOffline(context);
  await page.reload();
  await page.getByLabel("Language").selectOption("de");
  await expect(main(page)).toContainText(/Keine Verbindung.*Speiseplan/);
});

test("with no connection a date that is weeks ahead opens, as it was last seen", async ({ page, context, kita }) => {
  const trip = { title: "Ausflug", placement: "CALENDAR", event: { date: inDays(60) } };
  const { id } = await kita.post({ ...trip, text: "In den Zoo" });
  await refresh(page);
  await expect.poll(() => storage(page)).toContain("In den Zoo");
  await kita.team.edit(id, 1, { ...trip, text: "In den Wald" });
  await refresh(page);
  await expect.poll(() => storage(page)).toContain("In den Wald");

  const asked = record(page, "NotesByIds");
  await Promise.all([answerTo(page, "Start"), page.reload({ waitUntil: "networkidle" })]);
  expect(asked, "what is unchanged isn't loaded again").toEqual([]);

  await goOffline(context);
  for (const start of [() => {}, () => page.reload()]) {
    await start();
    await openTab(page, "Kalender");
    await line(page, "Ausflug").click();
    await expect(note(page, "Ausflug")).toContainText("In den Wald");
    await expect(main(page)).toContainText(/Keine Verbindung|den letzten Stand/);
  }
});

test("a later date that is taken down is no longer kept", async ({ page, kita, account }) => {
  const { calendar } = await kita.graphql(`{ overview(link: "${kita.link}") { calendar { id title } } }`);
  await account.graphql(`mutation { removeNotice(id: "${calendar.find(({ title }) => title === "Teamtag").id}") }`);
  await refresh(page);
  await expect.poll(() => storage(page)).not.toMatch(/Teamtag|Wir bilden uns fort/);
});

test("with no connection the private link still carries my notes", async ({ page, context, kita }) => {
  const { noteId, privateUrl } = await kita.pin({ title: "Laufrad" });
  await page.goto(privateUrl);
  await button(page, "Bearbeiten").waitFor();
  await openTab(page, "Start");
  await goOffline(context);
  await page.reload();
  await expect(main(page)).toContainText("Keine Verbindung");
  expect(await privateLink(page)).toContain(noteId);
});

test("what was kept lasts 14 days", async ({ page, context }) => {
  await goOffline(context);
  await page.clock.setSystemTime(Date.now() + 13 * DAY_MS);
  await page.reload();
  await expect(main(page)).toContainText("Speiseplan");
  await page.clock.setSystemTime(Date.now() + 15 * DAY_MS);
  await page.reload();
  await expect(heading(page, "Die Pinnwand lädt gerade nicht")).toBeVisible();
  expect(await storage(page)).not.toContain("Speiseplan");
});

test("a dead link wipes what was kept", async ({ page, context, kita }) => {
  await kita.renewLink();
  await refresh(page);
  await expect(heading(page, "Dieser Link funktioniert nicht")).toBeVisible();
  expect(await storage(page)).not.toMatch(/Speiseplan|Teamtag/);

  await goOffline(context);
  await Promise.all([page.waitForEvent("requestfailed"), returnToTab(page)]);
  expect(await main(page).textContent(), "a lost connection brings nothing back").not.toContain("Speiseplan");
  await page.reload();
  await expect(heading(page, "Die Pinnwand lädt gerade nicht")).toBeVisible();
});
