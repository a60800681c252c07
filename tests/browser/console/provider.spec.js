import { URI } from "otpauth";
import { button, heading, inDays, line, note, record, unfold } from "../support/board.js";
import { entries, PROVIDER, reportToOperator, SETTINGS, test } from "../support/console.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { parentsOf } from "../support/kita.js";
import {
  accountMenu,
  answer,
  dialog,
  field,
  fillIn,
  link,
  openFromMenu,
  PASSWORD,
  sheet,
  signIn,
  tab,
} from "../support/staff.js";

test.use({ settings: { ...SETTINGS, SIGNUP_MODE: "closed" } });

const HEAD = "leitung1@kinderland.example";
const KITA = "Kita „Löwenzahn“ Nord";
const NAMES = [
  "Kita „Löwenzahn“",
  "Kinderhaus St. Märgen",
  "Krippe Gänseblümchen",
  "Waldkita Füchse",
  "Hort Große Straße",
];
const PLACES = ["Nord", "Süd", "Ost", "West", "Mitte", "am Bach"];

/** As German Excel saves it. In Windows-1252 only the quotation marks differ from Latin-1. */
function excelFile(change = (row) => row) {
  const names = PLACES.flatMap((place) => NAMES.map((name) => `${name} ${place}`));
  const rows = names.map((name, index) => `${name};leitung${index + 1}@kinderland.example;Alle Eltern|Bären;0761 4711`);
  const text = ["Kita;E-Mail;Gruppen;Telefon", ...rows.map(change), ";;;", ""].join("\r\n");
  const buffer = Buffer.from(text.replaceAll("„", "\x84").replaceAll("“", "\x93"), "latin1");
  return { name: "Kitas.csv", mimeType: "application/vnd.ms-excel", buffer };
}

test("an operator gets from a table of 30 Kitas to a head, a notice to all and a legal decision", async ({
  page,
  otherPage: head,
  server,
  mailbox,
}) => {
  test.slow();
  const operator = SETTINGS.OPERATOR_EMAIL;

  await test.step("the console asks for a second factor", async () => {
    await server.createAccount(operator, PASSWORD);
    await server.run("account", "set-operator", operator);
    await page.goto("/admin");
    await signIn(page, operator);
    await page.getByText("braucht Ihr Konto einen zweiten Faktor").waitFor();
    await expectAccessible(page);
    await link(page, "Ihr Konto").click();
    const enabling = page.waitForResponse(async (response) => response.request().postData()?.includes('"EnableTotp"'));
    await answer(page, "Einschalten", { "Ihr Passwort": PASSWORD }, "Weiter");
    const app = URI.parse((await (await enabling).json()).data.enableTotp.uri);
    await fillIn(dialog(page), { "Code aus Ihrer App": app.generate() }, "Einschalten");
    await button(page, "Fertig").click();
    await openFromMenu(page, "Konsole");
    await page.getByText("0 Kitas").waitFor();
    await expectAccessible(page);
  });

  await test.step("the table is refused, mended, previewed and imported once", async () => {
    const file = page.getByLabel("CSV-Datei wählen");
    await link(page, "Tabelle importieren").click();
    await file.setInputFiles(excelFile((row, index) => (index === 6 ? row.replace("@", " at ") : row)));
    await expect(page.getByRole("alert")).toContainText("Zeile 8: Die Adresse „leitung7 at kinderland.example“");
    await expectAccessible(page);
    await file.setInputFiles(excelFile());
    await page.getByText("Neu: 30. Schon vorhanden: 0.").waitFor();
    await expect(page.getByRole("alert")).toBeHidden();
    await expect(page.getByText("nicht gelesen: Telefon")).toBeVisible();
    await expect(page.getByRole("listitem").first()).toHaveText(`${KITA}${HEAD} · Alle Eltern | Bären`);
    await expectAccessible(page);

    const importing = button(page, "30 Kitas anlegen und Leitungen einladen");
    await page.route("**/import", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await importing.click();
    await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
    await importing.dblclick();
    await expect(entries(page)).toHaveCount(30);

    await link(page, "Tabelle importieren").click();
    await file.setInputFiles(excelFile());
    await page.getByText("Neu: 0. Schon vorhanden: 30.").waitFor();
    await expect(page.getByRole("button", { name: "anlegen" })).toBeHidden();
  });

  const kita = await test.step("a head signs up and accepts", async () => {
    await head.goto((await mailbox.take(HEAD, "/admin/invitation")).link);
    await head.getByText(`die Leitung von „${KITA}“ zu übernehmen`).waitFor();
    await link(head, "Konto anlegen").click();
    await fillIn(head, { "Ihr Name": "Özlem Yılmaz", "E-Mail-Adresse": HEAD, Passwort: PASSWORD }, "Konto anlegen");
    await head.goto((await mailbox.take(HEAD, "/admin/verify")).link);
    await fillIn(head, { "Ihr Passwort": PASSWORD }, "Bestätigen und anmelden");
    await button(head, "Annehmen").click();
    await heading(head, KITA).waitFor();
    await accountMenu(head).click();
    await expect(head.getByRole("navigation", { name: "Ihr Konto" }).getByRole("link")).toHaveText(["Kitas", "Konto"]);
    await tab(page, "Alle Kitas").click();
    await expect(entries(page).filter({ hasText: KITA })).toContainText(`Özlem Yılmaz · ${HEAD}`);

    const query = `{ managedKita(id: "${head.url().split("/").pop()}") { id link url boards { id } } }`;
    const { data } = await (await head.request.post("/graphql", { data: { query } })).json();
    return parentsOf(server, data.managedKita);
  });
  // The head's browser serves as a parent's too.
  const parent = head;

  await test.step("a notice goes to all, and is edited and removed in one place", async () => {
    const sent = record(page, "CreateBroadcast");
    await tab(page, "An alle").click();
    await button(page, "Mitteilung schreiben").click();
    await field(page, "Absender").fill(PROVIDER);
    await field(page, "Überschrift").fill("Fachtag: Alle Kitas sind zu");
    await page.getByLabel("Text (freiwillig)").fill("Unsere Teams bilden sich fort. Eine Notbetreuung gibt es nicht.");
    await unfold(page, "Termin und Dauer");
    await page.getByLabel("Datum").fill(inDays(5));
    await expectAccessible(page);
    await button(dialog(page), "Aufhängen").dblclick();
    await expect(page.getByRole("article")).toContainText(["30 Kitas"]);
    await unfold(page, "30 Kitas");
    await expect(page.getByRole("article").getByText(KITA)).toBeVisible();
    expect(sent).toHaveLength(1);
    await expectAccessible(page);
    await parent.goto(kita.url);
    await line(parent, "Fachtag: Alle Kitas sind zu").click();
    await expect(note(parent, "Fachtag: Alle Kitas sind zu")).toContainText(PROVIDER);
    await expectAccessible(parent);

    await button(page, "Bearbeiten: Fachtag: Alle Kitas sind zu").click();
    await page.getByLabel("Datum").fill(inDays(9));
    await fillIn(dialog(page), { Überschrift: "Fachtag verschoben" }, "Speichern");
    await note(page, "Fachtag verschoben").waitFor();
    await parent.reload();
    await expect(note(parent, "Fachtag verschoben")).toContainText(PROVIDER);

    await head.goto(`/admin/kitas/${kita.id}`);
    await link(sheet(head, "Mitteilungen"), "Fachtag verschoben").click();
    await expect(note(head, "Fachtag verschoben")).toContainText(PROVIDER);
    await expect(link(head, "Bearbeiten")).toBeHidden();

    await answer(page, "Abnehmen: Fachtag verschoben");
    await expect(page.getByRole("article")).toBeHidden();
    await parent.goto(kita.url);
    await link(parent, "Alle Eltern").waitFor();
    await expect(parent.getByText("Fachtag")).toBeHidden();
  });

  await test.step("a legal notice is decided, and has its wording", async () => {
    const fields = { title: "Markenuhren, 20 Euro", text: "Wie das Original.", author: "Tom", contact: "0171 2345678" };
    await reportToOperator(kita, await kita.pin(fields), "Das sind Fälschungen (§ 143 MarkenG).");
    await page.goto((await mailbox.take(operator, "/admin/console/legal")).link.replace(/\W+$/, ""));
    const notice = note(page, fields.title);
    for (const part of [KITA, fields.text, fields.contact, "Fälschungen"]) await expect(notice).toContainText(part);
    await expect(notice).not.toContainText(/Ida|ida@/);
    await expect(tab(page, "Gemeldet")).toContainText("1");
    await expectAccessible(page);
    await answer(page, `Entfernen: ${fields.title}`);
    // The open and the decided ones reload apart, so for a moment both lists may have it.
    await expect(notice).toHaveText([/Entfernt\. Kibo verschickt nichts/]);
    await expect(tab(page, "Gemeldet")).toHaveText("Gemeldet");
    await expect(notice.locator("details")).toHaveText([
      /An die meldende Person.*Der Beitrag ist entfernt/s,
      /An die Kita.*Markenuhren/s,
      /Begründung für den Kontakt.*dauerhaft und für alle entfernt/s,
    ]);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await unfold(page, "An die meldende Person");
    await button(notice, "Text kopieren").click();
    await button(notice, "Kopiert").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`bei „${KITA}“ geprüft`);
    await expectAccessible(page);
    await parent.goto(kita.boardUrl);
    await button(parent, "Zettel aufhängen").waitFor();
    await expect(note(parent, fields.title)).toBeHidden();
  });

  await test.step("the log has it all, and the owner sees only their part", async () => {
    const ofKita = [/^Beitrag entfernt/, /^Mitteilung abgenommen/, /^Mitteilung geändert/, /^Mitteilung aufgehängt/];
    await tab(page, "Protokoll").click();
    await expect(page.getByRole("listitem")).toHaveText([
      ...ofKita,
      ...Array(30).fill(new RegExp(`^Kita angelegt.*${operator}`)),
      /^Betreiber ernannt.*Befehl auf dem Server/,
    ]);
    await expectAccessible(page);
    await head.goto(`/admin/kitas/${kita.id}/settings`);
    await expect(sheet(head, "Vom Betreiber").getByRole("listitem")).toHaveText([...ofKita, /^Kita angelegt.*Nord/]);
    await expectAccessible(head);
    await head.goto("/admin/console");
    await expect(head.getByText("Das kann nur der Betreiber.")).toBeVisible();
  });
});
