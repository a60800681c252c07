import { button, heading, inDays, loseReply, note, unfold } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { answer, chooseResponse, dialog, field, fillIn, link, PASSWORD, tab, test } from "../support/staff.js";

const shown = (kita) =>
  kita.graphql(`{ overview(link: "${kita.link}") { notices { title } } }`).then(({ notices }) => notices.length);

/** A notice on whose list Familie Igel stands. */
async function postList(kita, more = {}) {
  const notice = await kita.post({ title: "Ferienbetreuung", tabs: [{ label: "Montag", places: 5 }], ...more });
  const board = `link: "${kita.link}", boardId: "${kita.boards[0].id}"`;
  const { token } = await kita.graphql(`mutation { formToken(${board}) { token } }`);
  const take = `mutation { takeTab(input: { ${board}, tabId: "${notice.tabs[0].id}", name: "Familie Igel", formToken: "${token}" }) { key } }`;
  await expect(() => kita.graphql(take)).toPass();
  return notice;
}

test("a reported notice is taken down after a question, and restored with its names", async ({ page, kita }) => {
  const { id } = await postList(kita);
  const input = `link: "${kita.link}", boardId: "${kita.boards[0].id}", noteId: "${id}", reason: SPAM`;
  await kita.graphql(`mutation { reportNote(input: { ${input} }) { operatorNotified } }`);
  await page.goto(`${kita.path}/reports`);
  await button(page, "Entfernen").click();
  await expect(dialog(page)).toContainText("30 Tage lang wiederherstellen");
  expect(await shown(kita)).toBe(1);
  await button(dialog(page), "Entfernen").click();
  await page.getByText("Die Mitteilung ist abgenommen.").waitFor();
  expect(await shown(kita)).toBe(0);

  await tab(page, "Mitteilungen").click();
  await unfold(page, "Abgenommene Mitteilungen");
  await link(page, "Ferienbetreuung").waitFor();
  await expectAccessible(page);
  await link(page, "Ferienbetreuung").click();
  await page.getByText("Familie Igel").waitFor();
  await expectAccessible(page);
  await loseReply(page, "RestoreNotice");
  await button(page, "Wiederherstellen").dblclick();
  await link(page, "Bearbeiten").waitFor();
  await page.getByText("Familie Igel").waitFor();
  expect(await shown(kita)).toBe(1);
});

test("a notice whose board is gone asks for another, and is deleted for good", async ({ page, account, kita }) => {
  const { id } = await postList(kita, { boardIds: [kita.boards[0].id] });
  await account.graphql(`mutation { createBoard(kitaId: "${kita.id}", name: "Igelgruppe") { id } }`);
  await account.graphql(`mutation { deleteBoard(boardId: "${kita.boards[0].id}") }`);
  await page.goto(`${kita.path}/notices/${id}`);
  await answer(page, "Wiederherstellen");
  await expect(dialog(page).getByRole("alert")).toContainText("Bitte wählen Sie");
  await expectAccessible(page);
  await dialog(page).getByRole("radio", { name: "Igelgruppe" }).check();
  await button(dialog(page), "Wiederherstellen").click();
  await link(page, "Bearbeiten").waitFor();
  await expect(note(page, "Ferienbetreuung")).toContainText("Igelgruppe");

  await account.graphql(`mutation { removeNotice(id: "${id}") }`);
  await page.reload();
  await button(page, "Endgültig löschen").click();
  await button(dialog(page), "Endgültig löschen").click();
  await page.getByText("Die Mitteilung ist endgültig gelöscht.").waitFor();
  await page.goto(`${kita.path}/notices/${id}`);
  await page.getByText("Diese Mitteilung gibt es nicht mehr.").waitFor();
});

test("a past notice shows its names, and says when they go", async ({ page, kita }) => {
  await postList(kita);
  // The server's clock can't be moved, so the notice that is up stands in for one that has ended.
  await page.route("**/graphql", async (route) => {
    const { operationName, query } = route.request().postDataJSON();
    if (!["Notices", "FilteredNotices", "PastNotices", "Notice"].includes(operationName)) return route.fallback();
    const listing = query.includes("query FilteredNotices") ? "FilteredNotices" : "Notices";
    const response = await route.fetch({
      postData: { operationName: listing, query, variables: { kitaId: kita.id, filter: {} } },
    });
    const [notice] = (await response.json()).data.managedKita.notices;
    const ended = { ...notice, responsesKeptUntil: `${inDays(80)}T12:00:00Z` };
    await route.fulfill({ json: { data: { managedKita: { notices: [], pastNotices: [ended], notice: ended } } } });
  });
  await page.goto(`${kita.path}/notices`);
  await unfold(page, "Frühere Mitteilungen");
  await link(page, "Ferienbetreuung").click();
  await page.getByText("Namen und Dateien werden am").waitFor();
  await page.getByText("Familie Igel").waitFor();
  await expect(button(page, "Wiederherstellen")).toHaveCount(0);
  await link(page, "Kopieren").click();
  await expect(field(page, "Überschrift")).toHaveValue("Ferienbetreuung");
});

test("a form that asks for responses shows its last day", async ({ page, account, kita }) => {
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Ferienbetreuung");
  const lastDay = page.getByLabel("Hängt bis");
  await expect(lastDay).toBeHidden();
  await chooseResponse(page, "Gesehen");
  await expect(page.getByText("danach kann niemand mehr antworten.")).toBeVisible();
  await lastDay.fill(inDays(70));
  await expectAccessible(page);
  await button(page, "Aufhängen").click();
  await note(page, "Ferienbetreuung").waitFor();
  const { notices } = await account.graphql(`{ managedKita(id: "${kita.id}") { notices { expiresOn } } }`);
  expect(notices).toEqual([{ expiresOn: inDays(70) }]);
});

test("the owner restores a deleted Kita, and deletes it for good with the password", async ({
  page,
  account,
  kita,
}) => {
  await page.goto(`${kita.path}/settings`);
  await answer(page, "Kita löschen", { "Zur Bestätigung: Name der Kita": "Kita Sonnenschein" });
  await heading(page, "Gelöschte Kitas").waitFor();
  await expect(shown(kita)).rejects.toThrow("NOT_FOUND");
  await loseReply(page, "RestoreKita");
  await button(page, "Wiederherstellen: Kita Sonnenschein").dblclick();
  await link(page, "Kita Sonnenschein").waitFor();
  expect(await shown(kita)).toBe(0);

  await account.graphql(`mutation { deleteKita(kitaId: "${kita.id}") }`);
  await page.reload();
  await answer(page, "Endgültig löschen: Kita Sonnenschein", { "Ihr Passwort": "nicht das richtige" });
  await dialog(page).getByRole("alert").waitFor();
  await fillIn(dialog(page), { "Ihr Passwort": PASSWORD }, "Endgültig löschen");
  await page.getByText("Die Kita ist endgültig gelöscht.").waitFor();
  await expect(heading(page, "Gelöschte Kitas")).toHaveCount(0);
});

test("an account's deletion spares a Kita that its dialog has not named", async ({ page, account }) => {
  await page.goto("/admin/account");
  await button(page, "Konto löschen").click();
  await account.graphql('mutation { createKita(name: "Waldkita") { id } }');
  await fillIn(dialog(page), { "Ihr Passwort": PASSWORD }, "Endgültig löschen");
  await expect(dialog(page).getByRole("alert")).toContainText("Nichts ist gelöscht.");
  await expect(dialog(page).getByRole("listitem")).toContainText("Waldkita");
  await expectAccessible(page);
});

test("an account's deletion names the Kita that was deleted before, and leads to erasing it", async ({
  page,
  account,
  kita,
}) => {
  await account.graphql(`mutation { deleteKita(kitaId: "${kita.id}") }`);
  await page.goto("/admin/account");
  await button(page, "Konto löschen").click();
  await expect(dialog(page)).toContainText(/schon gelöscht.*nur noch der Betreiber.*Kita Sonnenschein/);
  await expectAccessible(page);
  await link(page, "Vorher wiederherstellen oder endgültig löschen").click();
  await button(page, "Wiederherstellen: Kita Sonnenschein").waitFor();
  await page.goBack();
  await answer(page, "Konto löschen", { "Ihr Passwort": PASSWORD }, "Endgültig löschen");
  await expect(heading(page, "Anmelden")).toBeVisible();
});
