// An answer is lost, a typo is mended, and the form is sent again. That never makes a second thing.

import { button, delayRequests, heading, inDays, loseReply, note } from "../support/board.js";
import { expect } from "../support/fixtures.js";
import { chooseResponse, dialog, field, fillIn, link, PASSWORD, sheet } from "../support/staff.js";
import { test } from "../support/start.js";

const notices = async (account, kita, fields) =>
  (await account.graphql(`{ managedKita(id: "${kita.id}") { notices { ${fields} } } }`)).notices;

async function sendUnanswered(page, operation, inputs, submit) {
  await loseReply(page, operation);
  await fillIn(page, inputs, submit);
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
}

async function addLine(page, label) {
  await chooseResponse(page, "Liste zum Eintragen");
  await page.getByLabel("Wofür").fill(label);
}

test("a new notice is corrected, and its list keeps who has signed up", async ({ page, account, kita }) => {
  await page.goto(`${kita.path}/notice`);
  await addLine(page, "Kuchn");
  await sendUnanswered(page, "CreateNotice", { Überschrift: "Somerfest" }, "Aufhängen");
  await kita.signUp((await notices(account, kita, "id"))[0].id, "Ben");
  await fillIn(page, { Überschrift: "Sommerfest", Wofür: "Kuchen" }, "Aufhängen");
  await expect(page.getByRole("row")).toHaveText([/Kuchen 1 von 1\s*Ben/]);
  expect(await notices(account, kita, "title")).toEqual([{ title: "Sommerfest" }]);
});

test("a draft that may be up is not taken for a blank form later", async ({ page, account, kita }) => {
  await page.goto(`${kita.path}/notice`);
  await sendUnanswered(page, "CreateNotice", { Überschrift: "Morgen geschlossen" }, "Aufhängen");
  await page.reload();
  await expect(page.getByText("Vielleicht hängt er schon")).toBeVisible();
  await expect(page.getByLabel("Überschrift")).toHaveCount(0);
  await button(page, "Verwerfen").click();
  await fillIn(page, { Überschrift: "Fotograf kommt" }, "Aufhängen");
  await expect
    .poll(() => notices(account, kita, "title"))
    .toEqual([{ title: "Fotograf kommt" }, { title: "Morgen geschlossen" }]);
});

test("a draft whose notice a colleague has taken down can be put up anew", async ({ page, account, kita }) => {
  await page.goto(`${kita.path}/notice`);
  await sendUnanswered(page, "CreateNotice", { Überschrift: "Somerfest" }, "Aufhängen");
  await account.graphql(`mutation { removeNotice(id: "${(await notices(account, kita, "id"))[0].id}") }`);
  await page.reload();
  await button(page, "Mit meinem Entwurf weitermachen").click();
  await fillIn(page, { Überschrift: "Sommerfest" }, "Aufhängen");
  await expect(page.getByRole("alert")).toContainText("inzwischen abgenommen");
  await button(page, "Aufhängen").click();
  await expect.poll(() => notices(account, kita, "title")).toEqual([{ title: "Sommerfest" }]);
});

test("a first request that comes late leaves the corrected notice as it is", async ({ page, account, kita }) => {
  await page.goto(`${kita.path}/notice`);
  const mend = await delayRequests(page, "CreateNotice");
  await fillIn(page, { Überschrift: "Somerfest" }, "Aufhängen");
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  const arriveLate = await mend();
  await fillIn(page, { Überschrift: "Sommerfest " }, "Aufhängen");
  await note(page, "Sommerfest").waitFor();
  expect(await (await arriveLate()).json()).not.toHaveProperty("errors");
  expect(await notices(account, kita, "title version")).toEqual([{ title: "Sommerfest", version: 1 }]);
});

test("a correction doesn't overwrite a colleague who has edited the notice first", async ({ page, account, kita }) => {
  await page.goto(`${kita.path}/notice`);
  await sendUnanswered(page, "CreateNotice", { Überschrift: "Somerfest" }, "Aufhängen");
  await kita.team.edit((await notices(account, kita, "id"))[0].id, 1, { title: "Fest fällt aus" });
  await fillIn(page, { Überschrift: "Sommerfest" }, "Aufhängen");
  await expect(page.getByRole("alert")).toContainText("Fest fällt aus");
  await expect(field(page, "Überschrift")).toHaveValue("Sommerfest");
  expect(await notices(account, kita, "title")).toEqual([{ title: "Fest fällt aus" }]);
  await button(page, "Mit meinem Entwurf weitermachen").click();
  await button(page, "Speichern").click();
  await link(page, "Bearbeiten").waitFor();
  expect(await notices(account, kita, "title")).toEqual([{ title: "Sommerfest" }]);
});

for (const [how, label] of Object.entries({ unchanged: "Kuchn", corrected: "Kuchen" })) {
  test(`an added line keeps its taker when the edit is saved again, ${how}`, async ({ page, kita }) => {
    const { id } = await kita.post({ title: "Sommerfest" });
    await page.goto(`${kita.path}/notices/${id}/edit`);
    await addLine(page, "Kuchn");
    await sendUnanswered(page, "EditNotice", {}, "Speichern");
    await kita.signUp(id, "Ben");
    await fillIn(page, { Wofür: label }, "Speichern");
    await expect(page.getByRole("row")).toHaveText([new RegExp(`${label} 1 von 1\\s*Ben`)]);
  });
}

test("a closure is corrected", async ({ page, account, kita }) => {
  await page.goto(`${kita.path}/closures`);
  await page.getByLabel("Erster Tag").first().fill(inDays(40));
  for (const [operation, reason] of Object.entries({ CreateNotice: "Teamtg", EditNotice: "Teamtag" })) {
    await page.getByLabel("Anlass").first().fill(reason);
    await sendUnanswered(page, operation, {}, "Alle eintragen");
  }
  await page.getByLabel("Erster Tag").first().fill(inDays(41));
  await button(page, "Alle eintragen").click();
  await expect(page.getByLabel("Erster Tag").first()).toHaveValue("");
  const stored = await notices(account, kita, "addition event { date }");
  expect(stored).toEqual([{ addition: "Teamtag", event: { date: inDays(41) } }]);
});

test("a new board that the list shows already is sent again: unchanged, or with another name or kind", async ({
  page,
  kita,
}) => {
  const boards = sheet(page, "Pinnwände").locator("li a");
  const names = ["Alle Eltern", "Igel", "Füchse"];
  await page.goto(`${kita.path}/boards`);
  for (const [typed, name, kind] of [
    ["Eulen", "Eulen"],
    ["Bärn", "Bären"],
    ["Flohmarkt", "Flohmarkt", "Thema für alle"],
  ]) {
    names.push(name);
    await button(page, "Neue Pinnwand").click();
    await sendUnanswered(page, "CreateBoard", { Name: typed }, "Anlegen");
    await expect(boards).toHaveCount(names.length);
    if (kind) await field(page, kind).check();
    await fillIn(page, { Name: name }, "Anlegen");
    await expect(dialog(page)).toBeHidden();
    await expect(boards).toHaveText(names);
  }
  await expect(sheet(page, "Pinnwände").getByRole("listitem").filter({ hasText: "Flohmarkt" })).toHaveText([/Thema/]);
});

test("a new Kita gets its corrected name", async ({ page, account, kita: _ }) => {
  await page.goto("/admin/kitas");
  await button(page, "Weitere Kita").click();
  await sendUnanswered(page, "CreateKita", { "Name der Kita": "Kita Löwnzahn" }, "Kita anlegen");
  await fillIn(page, { "Name der Kita": "Kita Löwenzahn" }, "Kita anlegen");
  await heading(page, "Kita Löwenzahn").waitFor();
  const { kitas } = await account.graphql("{ viewer { kitas { name } } }");
  expect(kitas.map(({ name }) => name).sort()).toEqual(["Kita Löwenzahn", "Kita Sonnenschein"]);
});

test("an API token is made once, and the secret that is shown works", async ({ page, request, account }) => {
  await page.goto("/admin/account");
  await button(page, "Token erstellen").click();
  await sendUnanswered(page, "CreateApiToken", { "Name des Programms": "Plna", "Ihr Passwort": PASSWORD }, "Erstellen");
  await fillIn(page, { "Name des Programms": "Plan" }, "Erstellen");
  const headers = { Authorization: `Bearer ${await dialog(page).locator(".copyable").textContent()}` };
  const answer = await request.post("/graphql", { headers, data: { query: "{ viewer { email } }" } });
  expect(await answer.text()).toContain(account.email);
  const { security } = await account.graphql("{ viewer { security { apiTokens { name } } } }");
  expect(security.apiTokens).toEqual([{ name: "Plan" }]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(PASSWORD);
});
