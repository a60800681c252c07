import { join } from "node:path";
import { button, heading, loseReply, note } from "../support/board.js";
import {
  addSecondFactor,
  createKita,
  entries,
  openEntry,
  PROVIDER,
  reportToOperator,
  SETTINGS,
  test,
} from "../support/console.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import {
  answer,
  dialog,
  expectSignedIn,
  field,
  fillIn,
  freshAddress,
  link,
  openTool,
  sheet,
  signIn,
  signUp,
  tab,
} from "../support/staff.js";

const LINKS = {
  Impressum: SETTINGS.IMPRINT_URL,
  Nutzungsbedingungen: "https://kinderland.example/agb",
  Barrierefreiheit: "https://kinderland.example/barrierefreiheit",
  Datenschutz: "/privacy#de",
};

test.use({
  settings: {
    ...SETTINGS,
    TERMS_URL: LINKS.Nutzungsbedingungen,
    ACCESSIBILITY_URL: LINKS.Barrierefreiheit,
    BUDGET_LIMITS: "note:board-day=2",
  },
});

const HEAD_FIELD = "E-Mail-Adresse der Leitung";
const ACCOUNT_FIELD = "E-Mail-Adresse des Kontos";
const toast = (page) => page.locator(".toast");

/** Sends the open dialog's form, whose answer is lost. */
async function sendInVain(page, operation, submit) {
  await loseReply(page, operation);
  await button(dialog(page), submit).click();
  await expect(dialog(page).getByRole("alert")).toContainText("Keine Verbindung");
}

test("a Kita is created once, gets another head, and is paused, resumed and deleted", async ({
  page,
  operator: _,
  server,
  mailbox,
}) => {
  const [mistyped, head] = [freshAddress(), freshAddress()];
  mailbox.refused.add(mistyped);
  await createKita(server, "Kita Nebenan");
  await page.goto("/admin");
  await button(page, "Kita anlegen").click();
  await field(page, "Name der Kita").fill("Kita Möwennest");
  await field(page, HEAD_FIELD).fill(mistyped);
  await page.getByLabel("Pinnwände").fill("Alle Eltern\n\nRobben");
  await expectAccessible(page);
  await sendInVain(page, "CreateKitaForHead", "Kita anlegen");
  await button(dialog(page), "Kita anlegen").dblclick();
  await expect(toast(page)).toHaveText("Die Kita steht in der Liste.");
  await answer(page, "Kita anlegen", { "Name der Kita": "Kita Möwennest", [HEAD_FIELD]: mistyped });
  await expect(page.getByRole("alert")).toContainText("keine Einladung");
  await button(page, "Abbrechen").click();

  const entry = await openEntry(page, "Möwennest");
  await expect(entry).toContainText("Einladung nicht zugestellt");
  await answer(page, "Leitung einladen", { [HEAD_FIELD]: head }, "Einladen");
  await mailbox.take(head, "/admin/invitation");
  await expect(entry).toContainText(`Eingeladen: ${head}`);
  await expect(entry).not.toContainText("nicht zugestellt");

  await button(page, "Pausieren").click();
  await loseReply(page, "SetKitaPaused");
  await button(dialog(page), "Pausieren").click();
  await expect(entry).toContainText("Pausiert");
  await button(page, "Pause beenden").dblclick();
  await expect(entry).not.toContainText("Pausiert");

  const confirmation = "Zur Bestätigung: Name der Kita";
  await answer(page, "Kita löschen", { [confirmation]: "Kita Nebenan" });
  await expect(field(page, confirmation)).toHaveAttribute("aria-invalid", "true");
  await fillIn(dialog(page), { [confirmation]: "Kita Möwennest" }, "Kita löschen");
  await page.getByText("0 Kitas").waitFor();
  await tab(page, "Protokoll").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Möwennest" })).toHaveText([
    /^Kita gelöscht/,
    /^Pause beendet/,
    /^Kita pausiert/,
    /^Leitung eingeladen/,
    /^Kita angelegt/,
  ]);
});

test("a deleted Kita is restored", async ({ page, operator, kita }) => {
  await operator.graphql(`mutation { deleteKitaAsOperator(kitaId: "${kita.id}") }`);
  await page.goto("/admin/console/kitas");
  const deleted = sheet(page, "Gelöschte Kitas");
  await expect(deleted).toContainText("Wiederherstellbar bis");
  await expectAccessible(page);
  await button(deleted, "Wiederherstellen: Kita Sonnenschein").first().click();
  await page.getByText("Die Kita ist wieder da.").waitFor();
  expect(await kita.graphql(`{ kita(link: "${kita.link}") { name } }`)).toEqual({ name: "Kita Sonnenschein" });
});

test("a paused Kita's team is told before it writes, and its draft waits", async ({ page, kita }) => {
  const [write, title] = [link(page, "Mitteilung schreiben"), field(page, "Überschrift")];
  const warning = page.getByText("weder das Team noch die Eltern");
  await page.goto(`${kita.path}/notice`);
  await title.fill("Laternenfest");
  await kita.operate("pause");
  for (const path of ["/notice", "/closures", ""]) {
    await page.goto(kita.path + path);
    await expect(warning).toBeVisible();
    await expect(page.locator("main form").or(write)).toHaveCount(0);
    if (path !== "/closures") await expectAccessible(page);
  }
  await kita.operate("resume");
  await page.reload();
  await write.click();
  await expect(title).toHaveValue("Laternenfest");
  await expect(warning).toBeHidden();
});

test("a head who is locked out gets back in", async ({ page, operator: _, otherPage, server, mailbox }) => {
  const [head, newEmail] = [await signUp(otherPage.request, mailbox, "Jana Brandt"), freshAddress()];
  await addSecondFactor(head);
  await createKita(server, "Kita Arche", "--owner", head.email);
  await page.goto("/admin/console");
  await answer(page, "Zweiten Faktor zurücksetzen", { [ACCOUNT_FIELD]: freshAddress() });
  await expect(page.getByRole("alert")).toContainText("kein Konto");
  await fillIn(dialog(page), { [ACCOUNT_FIELD]: head.email }, "Zweiten Faktor zurücksetzen");
  await expect(toast(page)).toContainText("nur mit dem Passwort");

  await button(page, "Adresse ändern").click();
  await field(page, ACCOUNT_FIELD).fill(head.email);
  await field(page, "Neue E-Mail-Adresse").fill(newEmail);
  await sendInVain(page, "SetAccountEmail", "Adresse ändern");
  await button(dialog(page), "Adresse ändern").click();
  await expect(page.getByRole("alert")).toContainText("Das zeigt das Protokoll");
  await expectAccessible(page);
  await button(page, "Abbrechen").click();
  await field(page, "Kita oder Leitung suchen").fill(newEmail);
  await expect(entries(page)).toHaveText([/Kita Arche/]);

  await otherPage.goto("/admin");
  await signIn(otherPage, newEmail);
  await expectSignedIn(otherPage);
  await openTool(otherPage, "Einstellungen");
  await expect(sheet(otherPage, "Vom Betreiber").getByRole("listitem")).toContainText([
    "Adresse geändert",
    "Zweiter Faktor zurückgesetzt",
  ]);
});

test("a notice reaches the chosen Kitas once, and a lost answer doesn't hold up the next", async ({
  page,
  operator: _,
  server,
}) => {
  const kitas = [];
  for (const name of ["Kita Seestern", "Kita Seepferd", "Kita Bergwiese"]) kitas.push(await createKita(server, name));
  async function write(title, ...names) {
    await button(page, "Mitteilung schreiben").click();
    await field(page, "Überschrift").fill(title);
    await field(page, "Nur an ausgewählte Kitas").check();
    for (const name of names) {
      await field(page, "Kita oder Leitung suchen").fill(name);
      await page.keyboard.press("Enter");
      await expect(dialog(page).locator("[name=kitaIds]")).toHaveCount(1);
      await field(page, name).check();
    }
  }
  await page.goto("/admin/console/notices");
  await write("Baustelle am See", "Kita Seestern", "Kita Seepferd");
  await field(page, "Absender").fill(PROVIDER);
  await field(page, "Kita oder Leitung suchen").fill("");
  await field(page, "Kita Bergwiese").waitFor();
  await expect(dialog(page)).toContainText("Geht an: Kita Seestern · Kita Seepferd");
  await expectAccessible(page);
  await sendInVain(page, "CreateBroadcast", "Aufhängen");
  await button(dialog(page), "Aufhängen").click();
  await expect(toast(page)).toHaveText("Die Mitteilung hängt.");
  await expect(page.getByRole("article")).toHaveText([/Baustelle am See.*2 Kitas: Kita Seepferd · Kita Seestern/]);

  await write("Glatteis", "Kita Bergwiese");
  await sendInVain(page, "CreateBroadcast", "Aufhängen");
  await button(page, "Abbrechen").click();
  await write("Neue Küche");
  await button(dialog(page), "Aufhängen").click();
  await expect(page.getByRole("alert")).toContainText("mindestens eine Kita");
  await field(page, "Kita Bergwiese").check();
  await button(dialog(page), "Aufhängen").click();
  await expect(page.getByRole("article")).toHaveText([/Neue Küche.*1 Kita/, /Glatteis/, /Baustelle/]);

  const titlesIn = async (kita) =>
    (await kita.graphql(`{ notices(link: "${kita.link}", boardId: "${kita.boards[0].id}") { title } }`))
      .map(({ title }) => title)
      .sort();
  expect(await Promise.all(kitas.map(titlesIn))).toEqual([
    ["Baustelle am See"],
    ["Baustelle am See"],
    ["Glatteis", "Neue Küche"],
  ]);
});

test("the list shows a Kita's trouble, and a reported note is kept", async ({ page, operator: _, server }) => {
  const kita = await createKita(server, "Kita Wirbelwind");
  await kita.pin({ title: "Wer hat Emmas Mütze?" });
  await reportToOperator(kita, await kita.pin({ title: "Flohmarkt am Sonntag" }), "Sonntags ist das verboten.");
  await page.goto("/admin/console");
  const entry = await openEntry(page, "Wirbelwind");
  for (const part of ["1 offene Meldung", "Kontingent voll", "Pinnwand, pro Tag", "Keine Leitung", "Letzter Beitrag"]) {
    await expect(entry).toContainText(part);
  }
  await expectAccessible(page);
  await tab(page, "Gemeldet").click();
  await loseReply(page, "DecideLegalNotice");
  await answer(page, "Behalten: Flohmarkt am Sonntag");
  await expect(button(page, "Trotzdem entfernen: Flohmarkt am Sonntag")).toBeVisible();
  await expect(note(page, "Flohmarkt am Sonntag").locator("details")).toHaveText([/nicht entfernt/, /nicht entfernt/]);
  await page.goto(kita.boardUrl);
  await expect(note(page, "Flohmarkt am Sonntag")).toBeVisible();
});

test("a colleague who removed a note or a notice first is reported", async ({ page, operator, server }) => {
  const kita = await createKita(server, "Kita Gleichzeitig");
  const pinned = await kita.pin({ title: "Strittig" });
  await reportToOperator(kita, pinned, "Das ist verboten.");
  await page.goto("/admin/console/legal");
  await button(page, "Behalten: Strittig").click();
  await server.run("note", "remove", pinned.noteId);
  await button(dialog(page), "Behalten").click();
  await expect(note(page, "Strittig")).toContainText("Entfernt.");
  await expect(page.getByRole("alert")).toContainText("anders entschieden");

  const notice = `{ sender: "Träger", title: "Sturm", text: "", placement: URGENT }`;
  const id = await operator.graphql(`mutation { createBroadcast(notice: ${notice}, kitaIds: ["${kita.id}"]) }`);
  await page.goto("/admin/console/notices");
  await button(page, "Bearbeiten: Sturm").click();
  await expect(page.getByLabel("Hängt bis"), "the usual last day follows the place").toHaveValue("");
  await operator.graphql(`mutation { removeBroadcast(id: "${id}") }`);
  await button(dialog(page), "Speichern").click();
  await expect(note(page, "Sturm")).toBeHidden();
  await expect(page.getByRole("alert")).toBeVisible();
});

test("health names what is amiss, and leads to a fact sheet of one page", async ({ page, operator: _, server }) => {
  const faults = page.locator(".findings > .fault");
  await page.goto("/admin/console/health");
  await expect(faults).toContainText(["noch keine Sicherung", "DATA_PROTECTION_CONTACT fehlt"]);
  await server.run("backup", join(server.dataDir, "saved"));
  await button(page, "Datenbank und Dienste prüfen").click();
  for (const text of ["Die Datenbank funktioniert", "Der SMTP-Server antwortet", "Letzte Sicherung"]) {
    await expect(page.locator(".findings > :not(.fault)", { hasText: text })).toBeVisible();
  }
  await expectAccessible(page);

  const [facts] = await Promise.all([page.waitForEvent("popup"), link(page, "Datenblatt öffnen").click()]);
  for (const text of [SETTINGS.CONTROLLER, SETTINGS.HOSTED_BY, "keine Rechtsberatung"]) {
    await expect(facts.getByRole("main")).toContainText(text);
  }
  await expectAccessible(facts);
  const pdf = (await facts.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[0 0 \d+/g), "one page, as wide as A4").toEqual([expect.stringMatching(/ 59[45]$/)]);

  await page.goto("/fact-sheet");
  await expect(link(page, "Datenblatt öffnen"), "a bookmark leads to the link").toBeVisible();
});

test("every kind of page links the provider's legal pages", async ({ page, kita, account }) => {
  const { viewUrl } = await account.graphql(`{ managedKita(id: "${kita.id}") { viewUrl } }`);
  for (const [address, title] of [
    [kita.url, "Kita Sonnenschein"],
    [kita.path, "Kita Sonnenschein"],
    [viewUrl, "Kita Sonnenschein"],
    ["/privacy", "Wer verantwortlich ist"],
  ]) {
    await page.goto(address);
    await heading(page, title).waitFor();
    for (const [name, href] of Object.entries(LINKS)) {
      await expect(link(page.locator("footer"), name)).toHaveAttribute("href", href);
    }
  }
  await expect(page.locator("#de")).toContainText(SETTINGS.CONTROLLER);
  await expectAccessible(page);
});
