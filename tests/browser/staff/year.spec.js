import {
  button,
  heading,
  inDays,
  line,
  loseReply,
  note,
  openSection,
  record,
  returnToTab,
  settled,
  unfold,
} from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { chooseResponse, dialog, field, fillIn, link, sheet, tab, test } from "../support/staff.js";

const stored = (account, kita, fields) =>
  account.graphql(`{ managedKita(id: "${kita.id}") { notices { ${fields} } } }`).then(({ notices }) => notices);

const mondayAfter = (days) =>
  [0, 1, 2, 3, 4, 5, 6].map((more) => inDays(days + more)).find((day) => new Date(day).getUTCDay() === 1);

async function openNotice(parent, kita, title) {
  await parent.goto(kita.boardUrl);
  await line(parent, title).click();
}

async function signUp(parent, title, place, name) {
  await note(parent, title).getByRole("button", { name: place }).first().click();
  await fillIn(dialog(parent), { "Dein Name": name }, "Eintragen");
  await dialog(parent).waitFor({ state: "detached" });
  await settled(parent);
}

test("a head on a phone runs a month", async ({ page, otherPage: parent, account, kita }) => {
  test.slow();
  async function write(title) {
    await tab(page, "Mitteilungen").click();
    await link(page, "Mitteilung schreiben").click();
    if (title) await field(page, "Überschrift").fill(title);
  }
  async function putUp(title, submit = "Aufhängen") {
    await button(page, submit).click();
    await note(page, title).waitFor();
  }
  await page.goto("/admin");

  await test.step("twelve closures, on one screen", async () => {
    await tab(page, "Kalender").click();
    await link(page, "Jahresplan einfügen").click();
    for (let number = 1; number <= 12; number++) {
      const row = page.getByRole("group", { name: `Schließzeit ${number}`, exact: true });
      await row.getByLabel("Erster Tag").fill(inDays(number * 25));
      await expect(row.getByLabel("Erster Tag")).toBeFocused();
      if (number === 8) {
        await row.getByLabel("Letzter Tag").fill(inDays(218));
        await row.getByLabel("Anlass").fill("Sommerferien");
      }
    }
    await expectAccessible(page);
    await button(page, "Alle eintragen").click();
    await expect(sheet(page, "Schon eingetragen").getByRole("listitem")).toHaveCount(12);
    expect((await stored(account, kita, "expiresOn"))[4].expiresOn).toBe(inDays(218));
  });

  await test.step("lice, with a button for having seen it", async () => {
    await write();
    await field(page, "Krankheit").check();
    await field(page, "Läuse").check();
    await chooseResponse(page, "Gesehen");
    await putUp("In der Kita: Kopfläuse");
  });

  await test.step("a poll", async () => {
    await write("Wann passt der Elternabend?");
    await chooseResponse(page, "Umfrage");
    await expect(page.getByText("Es ist ein Meinungsbild")).toBeVisible();
    await field(page, "Antwort 1").fill("Dienstag");
    await field(page, "Antwort 2").fill("Mittwoch");
    await expectAccessible(page);
    await putUp("Wann passt der Elternabend?");
  });

  await test.step("twenty appointments", async () => {
    await write("Elterngespräche");
    await chooseResponse(page, "Gesprächstermine");
    expect((await field(page, "Von").boundingBox()).width, "a whole time fits").toBeGreaterThanOrEqual(120);
    const friday = new Date(Date.parse(mondayAfter(7)) + 4 * 86_400_000).toISOString().slice(0, 10);
    await fillIn(
      page,
      { Am: friday, "Bis zum (freiwillig)": mondayAfter(14), Von: "13:00", Bis: "16:20", Minuten: "20" },
      "Termine anlegen",
    );
    await page.getByText("20 Termine").waitFor();
    await expectAccessible(page);
    await putUp("Elterngespräche");
  });

  await test.step("a cake list, and opening hours", async () => {
    await write("Somerfest");
    await chooseResponse(page, "Liste zum Eintragen");
    for (const label of ["Kuhcen", "Salat"]) {
      await button(page, "Zeile hinzufügen").click();
      await page.getByLabel("Wofür").last().fill(label);
    }
    await putUp("Somerfest");
    await write("Öffnungszeiten");
    await page.getByLabel("Text (freiwillig)").fill("7 bis 17 Uhr. Mehr unter https://kita.example/zeiten.");
    await unfold(page, "Erscheint unter");
    await field(page, "Infos").check();
    await expectAccessible(page);
    await putUp("Öffnungszeiten");
    await expect(link(page, "https://kita.example/zeiten")).toHaveAttribute("href", "https://kita.example/zeiten");
    await expect(note(page, "Öffnungszeiten")).not.toContainText("hängt bis");
  });

  await test.step("a parent answers, and swaps an appointment", async () => {
    await parent.goto(kita.url);
    await expect(parent.getByRole("article").first()).toContainText(/Dringend.*Kopfläuse/);
    await button(parent, "Ich habe es gesehen").dblclick();
    await parent.getByText("Als gesehen gezählt.").waitFor();
    await openNotice(parent, kita, "Elternabend");
    for (const day of ["Dienstag", "Mittwoch"]) {
      await parent.getByRole("radio", { name: day }).check();
      await button(parent, "Abstimmen").click();
      await parent.getByText("Deine Stimme ist gezählt.").waitFor();
    }
    await openNotice(parent, kita, "Elterngespräche");
    for (const time of ["13:20", "15:00"]) await signUp(parent, "Elterngespräche", time, "Familie Igel");
    await expect(note(parent, "Elterngespräche")).toContainText(/Dein Termin: Fr.*15:00–15:20/);
    const file = await link(note(parent, "Elterngespräche"), "In den Kalender").getAttribute("href");
    expect(await (await parent.request.get(file)).text()).toContain("SUMMARY:Elterngespräche");
    await openNotice(parent, kita, "Somerfest");
    for (const place of ["Kuhcen", "Salat"]) await signUp(parent, "Somerfest", place, "Familie Igel");
    await expectAccessible(parent);
  });

  await test.step("the head sees the responses, and prints the plan", async () => {
    await tab(page, "Mitteilungen").click();
    const item = (title) => page.getByRole("listitem").filter({ hasText: title });
    await expect(item("Kopfläuse")).toContainText("1 hat es gesehen");
    await expect(item("Elternabend")).toContainText("1 Stimme");
    await expect(item("Elterngespräche")).toContainText("1 von 20 eingetragen");
    await link(page, "Elterngespräche").click();
    await expect(page.getByRole("row").filter({ hasText: "Familie Igel" })).toHaveText([/15:00–15:20/]);
    await expectAccessible(page);
    expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    await page.goBack();
    await link(page, "Wann passt der Elternabend?").click();
    await expect(page.getByRole("article")).toContainText(/Dienstag 0\s*Mittwoch 1/);
  });

  await test.step("the corrected list keeps its taker, and tells whoever has lost a place", async () => {
    await tab(page, "Mitteilungen").click();
    await link(page, "Somerfest").click();
    await link(page, "Bearbeiten").click();
    await field(page, "Überschrift").fill("Sommerfest");
    await page.getByLabel("Wofür").first().fill("Kuchen");
    await button(page, "Zeile entfernen").last().click();
    await page.getByText("Dabei geht 1 Rückmeldung verloren.").waitFor();
    await expectAccessible(page);
    await putUp("Sommerfest", "Speichern");
    await expect(page.getByRole("row")).toHaveText([/Kuchen 1 von 1\s*Familie Igel/]);

    await returnToTab(parent);
    await expect(note(parent, "Sommerfest")).toContainText(/bearbeitet.*Kuchen Du bist dabei/);
    await openSection(parent, "Start");
    await expect(parent.getByText("Du bist nicht mehr für")).toHaveText([/„Salat“/]);
  });

  await test.step("the parent finds the year, and its address holds no link", async () => {
    await openSection(parent, "Kalender");
    await expect(
      parent
        .getByRole("listitem")
        .filter({ hasText: /Kita geschlossen/ })
        .filter({ has: parent.locator("strong") }),
    ).toHaveCount(12);
    await unfold(parent, "Kalender abonnieren");
    await expectAccessible(parent);
    const address = await parent.locator(".copyable").textContent();
    expect(address).toMatch(/\/calendar\/\w+\.ics\?lang=de$/);
    expect(address).not.toContain(kita.link);
    expect((await (await parent.request.get(address)).text()).match(/BEGIN:VEVENT/g)).toHaveLength(12);
  });
});

test("a colleague's edit is shown before it can be overwritten, and the draft outlasts a removal", async ({
  page,
  account,
  kita,
}) => {
  const { id } = await kita.post({ title: "Ausflug" });
  await page.goto(`${kita.path}/notices/${id}/edit`);
  await field(page, "Überschrift").fill("Ausflug in den Zoo");
  await account.graphql(
    `mutation { editNotice(id: "${id}", version: 1, notice: { title: "Ausflug in den Wald" }) { id } }`,
  );
  await button(page, "Speichern").click();
  await expect(page.getByRole("alert")).toContainText("Ausflug in den Wald");
  await expect(field(page, "Überschrift")).toHaveValue("Ausflug in den Zoo");
  await expectAccessible(page);
  await button(page, "Mit meinem Entwurf weitermachen").click();
  await account.graphql(`mutation { removeNotice(id: "${id}") }`);
  await button(page, "Speichern").click();
  await page.getByText("Jemand hat diese Mitteilung abgenommen.").waitFor();
  await button(page, "Wiederherstellen").click();
  await expect(field(page, "Überschrift")).toHaveValue("Ausflug in den Zoo");
  await account.graphql(`mutation { removeNotice(id: "${id}") }`);
  await account.graphql(`mutation { deleteNoticeForGood(id: "${id}") }`);
  await button(page, "Speichern").click();
  await page.getByText("Diese Mitteilung hängt nicht mehr.").waitFor();
  await button(page, "Aufhängen").click();
  await note(page, "Ausflug in den Zoo").waitFor();
});

test("an edit, a closure and a vote whose answers were lost each count once", async ({ page, account, kita }) => {
  const { id } = await kita.post({ title: "Fest", poll: { options: [{ label: "Ja" }, { label: "Nein" }] } });
  await page.goto(`${kita.path}/notices/${id}/edit`);
  await loseReply(page, "EditNotice");
  await fillIn(page, { Überschrift: "Herbstfest" }, "Speichern");
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  await button(page, "Speichern").click();
  await link(page, "Bearbeiten").waitFor();

  await page.goto(`${kita.path}/closures`);
  await loseReply(page, "CreateNotice");
  for (const days of [40, -3]) await page.getByLabel("Erster Tag").last().fill(inDays(days));
  for (const words of ["Keine Verbindung", "schon vorbei. Schon eingetragen: 1."]) {
    await button(page, "Alle eintragen").click();
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await expect(page.getByLabel("Erster Tag").first()).toHaveValue(inDays(-3));

  await openNotice(page, kita, "Herbstfest");
  await loseReply(page, "Vote");
  await page.getByRole("radio", { name: "Ja" }).check();
  await button(page, "Abstimmen").click();
  await page.getByText("Deine Stimme ist gezählt.").waitFor();
  expect(await stored(account, kita, "version poll { voters }")).toEqual([
    { version: 1, poll: null },
    { version: 2, poll: { voters: 1 } },
  ]);

  await account.graphql(`mutation { clearResponses(id: "${id}") { id } }`);
  await page.reload();
  await expect(button(page, "Abstimmen")).toBeVisible();
});

test("a notice is scheduled by the device's clock, copied, and worded formally", async ({ page, account, kita }) => {
  await page.goto(`${kita.path}/settings`);
  await page.getByRole("switch", { name: "Eltern mit „Sie“ ansprechen" }).click();
  await expect(page.getByRole("switch")).toBeChecked();
  await page.goto(`${kita.path}/notice`);
  await field(page, "Ausflug").check();
  await field(page, "Datum").fill(inDays(20));
  await page.getByLabel("Eigener Zusatz").fill("Es geht in den Zoo.");
  await expect(page.getByRole("region", { name: "Vorschau" })).toContainText(
    /kommen Sie pünktlich.*Es geht in den Zoo/,
  );
  await unfold(page, "Ab wann");
  await page.getByLabel("Erst erscheinen am").fill(`${inDays(-2)}T08:00`);
  await button(page, "Einplanen").click();
  await expect(page.getByRole("alert")).toContainText("ist vorbei");
  await page.getByLabel("Erst erscheinen am").fill(`${inDays(10)}T08:00`);
  await button(page, "Einplanen").click();
  await page.getByText(/Eltern sehen sie erst ab .*08:00/).waitFor();

  await link(page, "Kopieren").click();
  await expect(field(page, "Datum")).toHaveValue("");
  await fillIn(page, { Datum: inDays(30) }, "Aufhängen");
  await heading(page, "Ausflug").last().waitFor();
  await link(page, "Bearbeiten").waitFor();
  expect(await stored(account, kita, "scheduled addition expiresOn")).toEqual([
    { scheduled: false, addition: "Es geht in den Zoo.", expiresOn: inDays(30) },
    { scheduled: true, addition: "Es geht in den Zoo.", expiresOn: inDays(20) },
  ]);
});

test("taking a notice down says that it can be restored, and tells whoever held a place", async ({
  page,
  otherPage: parent,
  kita,
}) => {
  const { id } = await kita.post({ title: "Gartentag", tabs: [{ label: "Graben", places: 2 }] });
  await openNotice(parent, kita, "Gartentag");
  await signUp(parent, "Gartentag", "Graben", "Familie Igel");
  await page.goto(`${kita.path}/notices/${id}`);
  await loseReply(page, "RemoveNotice");
  await button(page, "Abnehmen").click();
  await expect(dialog(page)).toContainText("30 Tage lang wiederherstellen");
  await button(dialog(page), "Abnehmen").click();
  await page.getByText("Diese Mitteilung wurde abgenommen").waitFor();
  await parent.goto(kita.url);
  await expect(parent.getByText("„Gartentag“: Du bist nicht mehr für „Graben“ eingetragen.")).toBeVisible();
});

test("an address in a parent's note opens only after its host was shown", async ({ page, kita }) => {
  await kita.pin({ title: "Flohmarkt", text: "Hier: https://kita.example@bÖse.example/markt, bis bald" });
  await page.goto(kita.boardUrl);
  await expect(note(page, "Flohmarkt").getByRole("link")).toHaveCount(0);
  await page.getByRole("button", { name: /^https:/ }).click();
  await expect(dialog(page).locator(".host")).toHaveText("xn--bse-sna.example");
  await expect(link(dialog(page), "Öffnen")).toHaveAttribute("rel", "noreferrer");
  await expectAccessible(page);
});

test("a sign-up that came in unseen stops an edit that would delete it", async ({
  page,
  otherPage: parent,
  account,
  kita,
}) => {
  const { id } = await kita.post({ title: "Buffet", tabs: ["Salat", "Brot"].map((label) => ({ label, places: 1 })) });
  await page.goto(`${kita.path}/notices/${id}/edit`);
  await button(page, "Zeile entfernen").last().click();
  await openNotice(parent, kita, "Buffet");
  await signUp(parent, "Buffet", "Brot", "Familie Igel");
  await button(page, "Speichern").click();
  await expect(page.getByRole("alert")).toContainText("neue Rückmeldungen");
  await page.getByText("Dabei geht 1 Rückmeldung verloren.").waitFor();
  expect(await stored(account, kita, "version")).toEqual([{ version: 1 }]);
});

test("a calendar closure that is copied to tomorrow is urgent, and a mistyped year is named", async ({
  page,
  kita,
}) => {
  const { id } = await kita.post({ readyMade: { kind: "CLOSED" }, placement: "CALENDAR", event: { date: inDays(90) } });
  const sent = record(page, "CreateNotice");
  await page.goto(`${kita.path}/notices/${id}/copy`);
  await fillIn(page, { "Erster Tag": "0027-05-01" }, "Aufhängen");
  await expect(page.getByRole("alert")).toContainText("das Jahr prüfen");
  await fillIn(page, { "Erster Tag": inDays(1) }, "Aufhängen");
  await link(page, "Bearbeiten").waitFor();
  expect(sent).toMatchObject([{ announce: true, notice: { placement: "URGENT" } }]);
});
