// Educators and the parents' council are offered only what they may do.

import { button, heading, unfold } from "../support/board.js";
import { test } from "../support/children.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { dialog, field, fillIn, invite, link, PASSWORD, sheet, signUp, tab, tabs } from "../support/staff.js";

const tools = (page) => page.getByRole("article").locator(".note-tools > .button");

/** Loads the first, and reaches the others through the history, which spares starting the app for each. */
async function expectClosed(page, kita, [first, ...others]) {
  const refusal = heading(page, "Nicht für Ihre Rolle");
  await page.goto(`${kita.path}/${first}`);
  await expect(refusal, first).toBeVisible();
  for (const path of others) {
    await tab(page, "Mehr").click();
    await expect(refusal).toBeHidden();
    await page.evaluate((url) => {
      history.pushState(null, "", url);
      dispatchEvent(new PopStateEvent("popstate"));
    }, `${kita.path}/${path}`);
    await expect(refusal, path).toBeVisible();
  }
}

test("the owner invites with a role and groups, and changes them", async ({
  page,
  otherPage,
  kita,
  groups,
  mailbox,
}) => {
  const { email } = await signUp(otherPage.request, mailbox, "Erika Muster");
  await page.goto(`${kita.path}/team`);
  await invite(page, email, "Fachkraft");
  await expect(dialog(page).getByRole("alert")).toContainText("mindestens eine Gruppe");
  await expectAccessible(page);
  await field(dialog(page), "Igel").check();
  await button(page, "Einladen").click();
  await mailbox.take(email, "/admin/invitation");
  await button(page, `Erneut senden: ${email}`).click();
  await otherPage.goto((await mailbox.take(email, "/admin/invitation")).link);
  await expect(sheet(page, "Einladungen")).toContainText("Fachkraft: Igel");
  await expect(sheet(page, "Einladungen")).toContainText("1 von 10 Plätzen");
  await expect(otherPage.getByText("Ihre Rolle: Fachkraft.")).toBeVisible();
  await button(otherPage, "Annehmen").click();
  await expect(tabs(otherPage)).toHaveText(["Heute", "Mitteilungen", "Kalender", "Mehr"]);
  await expect(link(otherPage, "Igel")).toHaveAttribute("href", `${kita.path}/boards/${groups.Igel}`);

  await page.reload();
  await button(page, "Rolle ändern: Erika Muster").click();
  await expect(field(dialog(page), "Igel")).toBeChecked();
  await field(dialog(page), "Füchse").check();
  await button(page, "Speichern").click();
  await expect(sheet(page, "Team")).toContainText("Fachkraft: Igel, Füchse");
  await expectAccessible(page);
  await link(otherPage, "Mitteilung schreiben").click();
  await field(otherPage, "Füchse").waitFor();
  await fillIn(otherPage, { Überschrift: "Waldtag" }, "Aufhängen");
  await expect(otherPage.getByRole("alert")).toContainText("für welche Ihrer Gruppen");
});

test("an educator has her group's children, notices and notes, and nothing else", async ({
  account,
  kita,
  groups,
  children,
  join,
}) => {
  const everyones = await kita.post({ title: "Sommerfest" });
  await kita.post({ title: "Fuchsbau", boardIds: [groups.Füchse] });
  const { page, graphql } = await join("Erika Muster", "EDUCATOR", [groups.Igel]);
  await page.goto("/admin");
  await expect(tabs(page)).toHaveText(["Heute", "Mitteilungen", "Kalender", "Kinder", "Mehr"]);
  await expect(page.getByRole("region").getByRole("heading")).toHaveText(["Igel", "Zettel der Eltern"]);

  await tab(page, "Kinder").click();
  await link(page, "Ben").waitFor();
  await expect(page.getByRole("main").getByRole("button")).toHaveText(["Kinder hinzufügen"]);
  await link(page, "Ben").click();
  await expect(page.getByRole("main").getByRole("button")).toHaveText([
    "Umbenennen",
    "Letzter Tag",
    "Fotos",
    "Entfernen",
    "Abwesenheit eintragen",
  ]);
  await page.goto(children.Ida.path);
  await page.getByText("nicht mehr in Ihren Gruppen").waitFor();

  await tab(page, "Mitteilungen").click();
  await expect(page.getByRole("main").getByRole("link")).toHaveText(["Mitteilung schreiben", "Sommerfest"]);
  await tab(page, "Kalender").click();
  await expect(page.getByRole("main").getByRole("link")).toHaveText(["Mitteilung schreiben"]);
  await tab(page, "Heute").click();
  await link(page, "Igel").click();
  await heading(page, "Keine Zettel").waitFor();
  await expect(page.locator("summary")).toHaveCount(0);
  await page.goto(`${kita.path}/notices/${everyones.id}`);
  await expect(tools(page)).toHaveText(["Kopieren", /Aushang/]);
  await link(page, "Kopieren").click();
  await expect(page.getByRole("group", { name: "Für wen?" }).locator("label")).toHaveText(["Igel"]);
  await field(page, "Meinen Namen darunter zeigen").check();
  await button(page, "Aufhängen").click();
  await expect(page.getByRole("article")).toContainText("Erika Muster");
  await link(page, "Bearbeiten").click();
  await field(page, "Den Namen „Erika Muster“ darunter zeigen").uncheck();
  await button(page, "Speichern").click();
  await button(page, "Abnehmen").waitFor();
  await expect(page.getByRole("article")).not.toContainText("Erika Muster");

  await tab(page, "Mehr").click();
  await expect(page.getByRole("main").getByRole("button")).toHaveText(["Team verlassen"]);
  await expect(page.getByRole("main").getByRole("link")).toHaveText(["Anleitung", "Elternansicht"]);
  await expect(sheet(page, "Handys mit Glocke").getByRole("listitem")).toHaveText(["Ganze Kita 0", "Igel 0"]);
  await expectClosed(page, kita, [
    "poster",
    "new-year",
    "team",
    "boards",
    "settings",
    "spam",
    "data",
    "closures",
    `boards/${groups.Füchse}`,
    `notices/${everyones.id}/edit`,
  ]);

  await tab(page, "Heute").click();
  await sheet(page, "Igel").waitFor();
  const { id } = await graphql("{ viewer { id } }");
  await account.graphql(`mutation { setMemberRole(kitaId: "${kita.id}", memberId: "${id}", role: COUNCIL) { id } }`);
  await expect(tabs(page), "an open Today follows the role").toHaveText(["Mitteilungen", "Mehr"]);
  await expect(sheet(page, "Igel")).toBeHidden();
});

test("the council writes its own notices, which nobody can make urgent", async ({
  page: head,
  kita,
  children,
  join,
}) => {
  await kita.post({ title: "Sommerfest" });
  const { page } = await join("Jo Beirat", "COUNCIL");
  await page.goto("/admin");
  await page.getByText("die Sie für den Elternbeirat schreiben").waitFor();
  await expect(page.getByRole("main").getByRole("link")).toHaveText(["Mitteilung schreiben"]);
  await expectAccessible(page);
  await link(page, "Mitteilung schreiben").click();
  await fillIn(page, { Überschrift: "Sitzung" }, "Aufhängen");
  await expect(page.getByRole("article")).toContainText("Elternbeirat");
  const edit = await link(page, "Bearbeiten").getAttribute("href");
  for (const editor of [page, head]) {
    await editor.goto(edit);
    await unfold(editor, "Erscheint unter");
    await expect(editor.getByRole("radio", { name: "Aktuelles" })).toBeChecked();
    await expect(editor.getByRole("radio", { name: /Dringend|Krankheit/ })).toHaveCount(0);
  }
  await expectClosed(page, kita, ["calendar", "children", `children/${children.Ben.id}`, "reports", "approvals"]);
});

test("an API token sees children only if it was made with that right", async ({ page, request, kita, children }) => {
  await page.goto("/admin/account");
  async function askWithToken(name, withChildren) {
    await button(page, "Token erstellen").click();
    await page.getByLabel("Darf Kinder").setChecked(withChildren);
    await fillIn(dialog(page), { "Name des Programms": name, "Ihr Passwort": PASSWORD }, "Erstellen");
    const headers = { Authorization: `Bearer ${await dialog(page).locator(".copyable").textContent()}` };
    await button(dialog(page), "Schließen").click();
    const query = `{ managedKita(id: "${kita.id}") { child(id: "${children.Ben.id}") { name } } }`;
    return (await request.post("/graphql", { headers, data: { query } })).json();
  }
  expect((await askWithToken("Website", false)).errors[0].extensions.code).toBe("FORBIDDEN");
  expect((await askWithToken("Küche", true)).data.managedKita.child.name).toBe("Ben");
  await expect(sheet(page, "API-Tokens").getByRole("listitem").filter({ hasText: "sieht Kinder" })).toHaveText([
    /Küche/,
  ]);
});
