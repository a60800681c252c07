import { button, inDays, line, loseReply, note, unfold } from "../support/board.js";
import { chooseFiles, fileRow, pdf, picture } from "../support/files.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { field, link, sheet, test } from "../support/staff.js";

const stored = (account, kita, fields) =>
  account.graphql(`{ managedKita(id: "${kita.id}") { notices { ${fields} } } }`).then(({ notices }) => notices);
const inFigures = (days) => inDays(days).split("-").reverse().join(".");
const leaf = (days) =>
  new Date(inDays(days)).toLocaleDateString("de", { day: "numeric", month: "short", timeZone: "UTC" });
const planField = (page) => page.getByLabel("Aus Word oder Excel");
const planLines = (page) => page.getByRole("list", { name: "An diesen Tagen" }).getByRole("listitem");

async function send(page, word = "Aufhängen") {
  await button(page, word).click();
  await link(page, "Bearbeiten").waitFor();
}

test("a weekly date is one notice with days left out, and parents get each date", async ({
  page,
  otherPage: parent,
  account,
  kita,
}) => {
  await kita.post({
    readyMade: { kind: "CLOSED" },
    placement: "CALENDAR",
    event: { date: inDays(21), lastDay: inDays(24) },
  });
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Waldtag");
  await unfold(page, "Mit Datum");
  await field(page, "Datum").fill(inDays(2));
  await field(page, "Wiederholt sich").check();
  await button(page, "Aufhängen").click();
  await expect(page.getByRole("alert")).toContainText("den zweiten Termin");
  await field(page, "Wiederholen bis").fill(inDays(33));
  await button(page, "1 Schließtag auslassen").click();
  await unfold(page, "Einzelne Tage auslassen");
  await field(page, leaf(9)).uncheck();
  await expect(page.getByText("Termine: 3, ausgelassen: 2")).toBeVisible();
  await expectAccessible(page);
  await send(page);
  const fields = "placement expiresOn repeatDays";
  const weekly = { placement: "CALENDAR", expiresOn: inDays(30), repeatDays: [2, 16, 30].map(inDays) };
  expect((await stored(account, kita, fields))[0]).toEqual(weekly);

  await parent.goto(kita.url);
  await expect(line(parent, "Waldtag")).toHaveCount(1);
  await parent.goto(`${kita.url}/calendar`);
  await expect(line(parent, "Waldtag")).toHaveCount(3);
  await line(parent, "Waldtag").last().click();
  await expect(note(parent, "Waldtag")).toContainText(
    new RegExp(`${leaf(30)}.*Jede Woche bis .*${leaf(30)} · nicht am ${leaf(9)}, ${leaf(23)}`),
  );

  await link(page, "Bearbeiten").click();
  await field(page, "Wiederholen bis").fill(inDays(37));
  await send(page, "Speichern");
  expect((await stored(account, kita, fields))[0]).toMatchObject({
    expiresOn: inDays(37),
    repeatDays: [2, 16, 30, 37].map(inDays),
  });
  await link(page, "Bearbeiten").click();
  await field(page, "Wiederholt sich").uncheck();
  await send(page, "Speichern");
  expect((await stored(account, kita, fields))[0]).toMatchObject({ expiresOn: inDays(2), repeatDays: null });
});

test("the calendar has a weekly date once a month, and leads to leaving out a later closure", async ({
  page,
  kita,
}) => {
  await kita.post({ title: "Turnen", event: { date: inDays(1) }, repeat: { everyWeeks: 1, until: inDays(71) } });
  await kita.post({ readyMade: { kind: "CLOSED" }, event: { date: inDays(7), lastDay: inDays(16) } });
  await page.goto(`${kita.path}/calendar`);
  const days = Array.from({ length: 11 }, (_, week) => 1 + 7 * week);
  const rows = page.locator(".month li", { hasText: "Turnen" });
  await expect(rows).toHaveCount(new Set(days.map((day) => inDays(day).slice(0, 7))).size);
  const named = (await rows.allTextContents()).join().replaceAll("\u00a0", " ");
  for (const day of days) expect(named).toContain(leaf(day));

  const clash = page.getByRole("link", { name: "fällt auf 2 Schließtage" });
  await clash.click();
  await button(page, "2 Schließtage auslassen").click();
  await send(page, "Speichern");
  await button(page, "Abnehmen").click();
  await expect(page.getByRole("dialog")).toContainText("alle Termine der Reihe");
  await page.goto(`${kita.path}/calendar`);
  await rows.first().waitFor();
  await expect(clash).toHaveCount(0);
});

test("where the closures are printed, the team learns which are missing", async ({ page, kita }) => {
  await page.goto(`${kita.path}/poster`);
  await expect(sheet(page, "Papier und Bildschirm")).toContainText("mit eigenem Text");
});

test("a copy brings its files and takes its original down, through a lost answer", async ({ page, account, kita }) => {
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Speiseplan");
  await unfold(page, "PDFs und Bilder");
  await chooseFiles(page, pdf("Allergene.pdf"), picture("Teller.png"));
  await fileRow(page, "Allergene.pdf").getByRole("textbox").waitFor();
  await send(page);
  await link(page, "Kopieren").click();
  await expect(fileRow(page, "Allergene.pdf")).toBeVisible();
  await button(page, "Entfernen: Teller.png").click();
  await field(page, "„Speiseplan“ abnehmen, sobald diese erscheint").check();
  await expectAccessible(page);
  await loseReply(page, "CreateNotice");
  await button(page, "Aufhängen").click();
  await page.getByRole("alert").waitFor();
  await field(page, "Überschrift").fill("Neuer Speiseplan");
  await send(page);
  expect(await stored(account, kita, "title attachments { name }")).toEqual([
    { title: "Neuer Speiseplan", attachments: [{ name: "Allergene.pdf" }] },
  ]);
});

test("a scheduled notice names what it will replace, and an edit keeps that", async ({ page, account, kita }) => {
  const old = await kita.post({ title: "Essen diese Woche" });
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Essen nächste Woche");
  await unfold(page, "Ab wann");
  await page.getByLabel("Erst erscheinen am").fill(`${inDays(5)}T08:00`);
  await field(page, "Ersetzt die Mitteilung").selectOption(old.id);
  await expectAccessible(page);
  await send(page, "Einplanen");
  await expect(page.getByText("Dann wird „Essen diese Woche“ abgenommen.")).toBeVisible();
  await link(page, "Bearbeiten").click();
  await expect(field(page, "Ersetzt die Mitteilung")).toHaveValue(old.id);
  await field(page, "Überschrift").fill("Essen ab Montag");
  await send(page, "Speichern");
  expect(await stored(account, kita, "replacesId")).toEqual([{ replacesId: old.id }, { replacesId: null }]);
  await page.goto(`${kita.path}/notices/${old.id}`);
  await expect(page.getByText("durch „Essen ab Montag“ ersetzt")).toBeVisible();
});

test("urgent templates begin today, an illness asks for seen, and neither outlasts its template", async ({
  page,
  account,
  kita,
}) => {
  const { today } = await account.graphql("{ instance { today } }");
  await page.goto(`${kita.path}/notice`);
  await field(page, "Krankheit").check();
  await field(page, "Früher zu").check();
  await expect(field(page, "Datum")).toHaveValue(today);
  await field(page, "Ausflug").check();
  await expect(field(page, "Datum")).toHaveValue("");
  await field(page, "Geschlossen").check();
  await send(page);
  await page.goto(`${kita.path}/notice`);
  await field(page, "Geschlossen").check();
  await field(page, "Krankheit").check();
  await field(page, "Läuse").check();
  await expect(page.locator("summary", { hasText: "Rückmeldung: Gesehen" })).toBeVisible();
  await send(page);
  expect(await stored(account, kita, "placement seenCount event { date }")).toEqual([
    { placement: "URGENT", seenCount: 0, event: null },
    { placement: "URGENT", seenCount: null, event: { date: today } },
  ]);
});

test("a pasted plan shows what it has understood, keeps what is unclear, and makes nothing twice", async ({
  page,
  account,
  kita,
}) => {
  const clear = [
    "Anlass\tvon\tbis",
    `Sommer\t${inFigures(60)}\t${inFigures(74)}`,
    `${inFigures(20).slice(0, 6)} Brückentag`,
    `${inFigures(61)} Putztag`,
  ];
  await page.goto(`${kita.path}/closures`);
  await planField(page).fill([...clear, `${inFigures(30)} Klausur`, `${inFigures(40)} ab 14 Uhr`].join("\n"));
  await expect(planLines(page)).toHaveText([
    /Überschrift/,
    /Sommer/,
    /Brückentag · Jahr ergänzt/,
    /steht schon weiter oben/,
    /Klausur/,
    /Hier steht eine Uhrzeit/,
  ]);
  await page.getByRole("checkbox", { name: "Klausur" }).uncheck();
  await expectAccessible(page);
  await loseReply(page, "CreateNotice");
  await button(page, "2 Schließzeiten eintragen").click();
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  await page.unrouteAll();
  await button(page, "1 Schließzeit eintragen").click();
  await expect(page.getByRole("alert")).toContainText("1 unklare fehlt noch");
  await expect(planField(page)).toHaveValue(/14 Uhr/);

  await planField(page).fill([...clear, `${inFigures(40)} Teamtag`].join("\n"));
  await expect(planLines(page).filter({ hasText: "schon eingetragen" })).toHaveCount(3);
  await button(page, "1 Schließzeit eintragen").dblclick();
  await expect(planField(page)).toHaveValue("");
  await expect(sheet(page, "Schon eingetragen").getByRole("listitem")).toHaveCount(3);
  expect(await stored(account, kita, "addition readyMade { kind } event { date lastDay }")).toMatchObject([
    { addition: "Teamtag" },
    { addition: "Brückentag", event: { date: inDays(20), lastDay: null } },
    { addition: "Sommer", readyMade: { kind: "CLOSED" }, event: { date: inDays(60), lastDay: inDays(74) } },
  ]);
});

test("what may be an event is entered as a closure only once it is ticked", async ({ page, account, kita }) => {
  await page.goto(`${kita.path}/closures`);
  await planField(page).fill(`${inFigures(10)} Sommerfest`);
  await expect(planLines(page)).toHaveText([/„Sommerfest“ klingt nach einem Termin/]);
  await planField(page).fill(`${inFigures(20)} Anmeldetag\n${inFigures(30)} Neue Böden\n${inFigures(40)} Teamtag`);
  await expect(planLines(page).filter({ hasText: "Bitte ankreuzen" })).toHaveCount(2);
  await page.getByRole("checkbox", { name: "Neue Böden" }).check();
  await button(page, "2 Schließzeiten eintragen").click();
  await expect(sheet(page, "Schon eingetragen").getByRole("listitem")).toHaveCount(2);
  expect((await stored(account, kita, "addition")).map(({ addition }) => addition).sort()).toEqual([
    "Neue Böden",
    "Teamtag",
  ]);
});

test("two tabs that enter one plan at once make it once, and what was taken down can be pasted again", async ({
  page,
  context,
  account,
  kita,
}) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    // Each believes that nothing is entered yet.
    await tab.route("**/graphql", (route) =>
      route.request().postDataJSON().operationName === "Notices"
        ? route.fulfill({ json: { data: { managedKita: { notices: [] } } } })
        : route.fallback(),
    );
    await tab.goto(`${kita.path}/closures`);
  }
  async function enter(tab) {
    await planField(tab).fill(inFigures(20));
    await button(tab, "1 Schließzeit eintragen").click();
    await expect(planField(tab)).toHaveValue("");
  }
  for (const tab of tabs) await enter(tab);
  const notices = await stored(account, kita, "id");
  expect(notices).toHaveLength(1);
  await account.graphql(`mutation { removeNotice(id: "${notices[0].id}") }`);
  await enter(page);
  expect(await stored(account, kita, "id")).toHaveLength(1);
});
