import { readFile } from "node:fs/promises";
import { button, heading, loseReply } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { answer, dialog, fillIn, link, openFromMenu, openTool, scan, sheet, signUp, test } from "../support/staff.js";

const publicBoards = async (kita, fields) =>
  (await kita.graphql(`{ kita(link: "${kita.link}") { boards { ${fields} } } }`)).boards;

async function addColleague({ account, kita, mailbox }, request) {
  const colleague = await signUp(request, mailbox, "Igelgruppe");
  await account.graphql(`mutation { inviteMember(kitaId: "${kita.id}", email: "${colleague.email}") { email } }`);
  const id = new URL((await mailbox.take(colleague.email, "/admin/invitation")).link).searchParams.get("id");
  await colleague.graphql(`mutation { acceptInvitation(id: "${id}") { id } }`);
  return colleague;
}

test("boards are created, ordered, made read-only and silent, renamed and deleted", async ({ page, kita }) => {
  await page.goto("/admin");
  await openTool(page, "Pinnwände");
  await answer(page, "Neue Pinnwand", { Name: "Flohmarkt" }, "Anlegen");
  await button(page, "Nach oben: Flohmarkt").click();
  await expect(sheet(page, "Pinnwände").getByRole("listitem")).toHaveText([/Flohmarkt/, /Alle Eltern/]);
  await expectAccessible(page);

  await link(page, "Flohmarkt").click();
  await page.getByText("Einstellungen").click();
  await page.getByRole("switch", { name: "Nur lesen", checked: false }).click();
  await page.getByRole("switch", { name: "Benachrichtigungen", checked: true }).click();
  await expect(page.getByRole("switch", { name: "Nur lesen" })).toBeChecked();
  await expect(page.getByRole("switch", { name: "Benachrichtigungen" })).not.toBeChecked();
  await answer(page, "Umbenennen", { Name: "Basar" }, "Speichern");
  await heading(page, "Basar").waitFor();
  expect(await publicBoards(kita, "name readOnly notifications")).toMatchObject([
    { name: "Basar", readOnly: true, notifications: false },
    { name: "Alle Eltern", readOnly: false },
  ]);
  await answer(page, "Pinnwand löschen", {}, "Endgültig löschen");
  await expect(sheet(page, "Pinnwände").getByRole("listitem")).toHaveText([/Alle Eltern/]);
  await page.goto(`${kita.path}/boards/${kita.id}`);
  await expect(heading(page, "Nicht gefunden")).toBeVisible();
});

test("a board whose answer was lost is created once, and a name that is taken is refused", async ({ page, kita }) => {
  await page.goto(`${kita.path}/boards`);
  await link(page, "Alle Eltern").waitFor();
  await loseReply(page, "CreateBoard");
  await loseReply(page, "ManagedKita");
  await answer(page, "Neue Pinnwand", { Name: "Flohmarkt" }, "Anlegen");
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  await button(page, "Anlegen").click();
  await expect(sheet(page, "Pinnwände").getByRole("listitem")).toHaveText([/Alle Eltern/, /Flohmarkt/]);

  await answer(page, "Neue Pinnwand", { Name: "flohmarkt " }, "Anlegen");
  await expect(page.getByRole("alert")).toContainText("gibt es schon");
  await page.goto(kita.boardPath);
  await page.getByText("Einstellungen").click();
  await answer(page, "Umbenennen", { Name: "Flohmarkt" }, "Speichern");
  await expect(page.getByRole("alert")).toContainText("gibt es schon");
  await fillIn(dialog(page), { Name: "ALLE Eltern" }, "Speichern");
  await heading(page, "ALLE Eltern").waitFor();
});

test("renewing the link says that a board stays read-only, and that a parents' evening ends", async ({
  page,
  account,
  kita,
}) => {
  await page.goto(`${kita.path}/poster`);
  await button(page, "Link erneuern").click();
  await expect(dialog(page)).toContainText("Elternabend");
  await expect(dialog(page)).not.toContainText("nur lesen");
  await account.graphql(`mutation { setBoardReadOnly(boardId: "${kita.boards[0].id}", readOnly: true) { id } }`);
  await page.reload();
  await button(page, "Link erneuern").click();
  await expect(dialog(page)).toContainText(/nur lesen.*Alle Eltern/);
  await expectAccessible(page);
});

test("a new link ends the old one, and is on the poster at once, even if the answer was lost", async ({
  page,
  account,
  kita,
}) => {
  const currentLink = async () => (await account.graphql(`{ managedKita(id: "${kita.id}") { link } }`)).link;
  await page.goto(`${kita.path}/poster`);
  await answer(page, "Link erneuern");
  await expect(sheet(page, "Text für den Elternchat")).not.toContainText(kita.link);
  await expect(publicBoards(kita, "name")).rejects.toThrow("NOT_FOUND");
  const second = await currentLink();

  await loseReply(page, "RenewLink");
  await answer(page, "Link erneuern");
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  const third = await currentLink();
  expect(third).not.toBe(second);
  await expect(page.locator(".message")).toContainText(third);
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toBeHidden();
  await page.setViewportSize({ width: 1280, height: 1000 });
  await page.goto(await scan(sheet(page, "Plakat").getByRole("img")));
  await expect(button(page, "Zettel aufhängen")).toBeVisible();
});

test("the export downloads the notes, and says how long to wait once it is used up", async ({ page, kita }) => {
  await kita.pin({ title: "Gummistiefel, Größe 27" });
  await page.goto(`${kita.path}/data`);
  const download = page.waitForEvent("download");
  await button(page, "Herunterladen").click();
  expect((await download).suggestedFilename()).toMatch(/\.json$/);
  const exported = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(JSON.stringify(exported)).toContain("Gummistiefel, Größe 27");

  // The day's budget too, so that the turn of an hour can't let the next one through.
  for (let count = 0; count < 20; count++) await page.request.get(`/export/${kita.id}`);
  await button(page, "Herunterladen").click();
  await expect(page.getByRole("alert")).toContainText(/Sekunde|Minute|Stunde/);
  await expectAccessible(page);
});

test("a Kita is renamed and deleted, and an account can have several", async ({ page, kita }) => {
  await page.goto(`${kita.path}/settings`);
  await answer(page, "Umbenennen", { "Name der Kita": "www.kita.example" }, "Speichern");
  await dialog(page).getByRole("alert").waitFor();
  await button(page, "Abbrechen").click();
  await answer(page, "Umbenennen", { "Name der Kita": "Kita Regenbogen" }, "Speichern");
  await heading(page, "Kita Regenbogen").waitFor();

  await openFromMenu(page, "Kitas");
  await answer(page, "Weitere Kita", { "Name der Kita": "Waldkita" }, "Kita anlegen");
  await heading(page, "Waldkita").waitFor();
  await page.goto("/admin");
  await link(page, "Waldkita").waitFor();
  await link(page, "Kita Regenbogen").click();
  await openTool(page, "Einstellungen");
  await button(page, "Kita löschen").click();
  for (const wrong of ["", "Waldkita"]) {
    await fillIn(dialog(page), { "Zur Bestätigung: Name der Kita": wrong }, "Kita löschen");
    await expect(dialog(page).getByRole("alert")).toContainText("Kita Regenbogen");
  }
  await expectAccessible(page);
  await fillIn(dialog(page), { "Zur Bestätigung: Name der Kita": "„kita regenbogen“ " }, "Kita löschen");
  await expect(sheet(page, "Ihre Kitas").getByRole("listitem")).toHaveText([
    /Waldkita/,
    /Regenbogen.*Wiederherstellbar/,
  ]);
  await expectAccessible(page);
});

test("the owner sees a colleague who has just joined, and removes them", async ({
  page,
  request,
  account,
  kita,
  mailbox,
}) => {
  await page.goto(kita.path);
  await sheet(page, "Mitteilungen").waitFor();
  const colleague = await addColleague({ account, kita, mailbox }, request);
  await openTool(page, "Team");
  await expect(sheet(page, "Team")).toContainText(colleague.email);
  await answer(page, "Entfernen: Igelgruppe");
  await expect(sheet(page, "Team").getByRole("listitem")).toHaveCount(1);
  expect(await colleague.graphql("{ viewer { kitas { id } } }")).toEqual({ kitas: [] });
});

test("the owner hands the Kita over, and can then leave it", async ({ page, request, account, kita, mailbox }) => {
  const colleague = await addColleague({ account, kita, mailbox }, request);
  await page.goto(`${kita.path}/team`);
  await answer(page, "Leitung übergeben: Igelgruppe");
  await expect(button(page, "Ins Team einladen")).toBeHidden();
  await openTool(page, "Einstellungen");
  await answer(page, "Team verlassen");
  await heading(page, "Wie heißt Ihre Kita?").waitFor();
  expect(await colleague.graphql("{ viewer { kitas { role members { email } } } }")).toEqual({
    kitas: [{ role: "OWNER", members: [{ email: colleague.email }] }],
  });
});

test("parents' evening is switched on for the network that one is on", async ({ page, kita }) => {
  await page.goto(`${kita.path}/spam`);
  await button(page, "Elternabend starten").click();
  await page.getByText("In diesem Netz eingeschaltet bis").waitFor();
  await expectAccessible(page);
  await page.setExtraHTTPHeaders({ "X-Forwarded-For": "203.0.113.7" });
  await page.reload();
  await expect(button(page, "Elternabend starten")).toBeVisible();
});
