import {
  button,
  inDays,
  line,
  loseReply,
  note,
  operationOf,
  record,
  send,
  textField,
  unfold,
  write,
} from "../support/board.js";
import { choosePhotos, description, picture, test } from "../support/files.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { answer, dialog, field } from "../support/staff.js";
import { openTab, refresh, submit, toast } from "../support/start.js";

const hanging = async (kita) => (await kita.notes()).map(({ title }) => title);

test("an author sees a note wait, hang, wait again for a new photo, and be refused", async ({ page, kita }) => {
  await page.goto(kita.boardUrl);
  await write(page, "Buggy");
  await unfold(page, "Fotos");
  await choosePhotos(page, picture("Buggy.png"));
  await send(page);
  const card = note(page, "Buggy");
  await expect(card).toContainText("Wartet auf Freigabe");
  await expect(button(card, "Teilen")).toHaveCount(0);

  await kita.decide("approveNote", "Buggy");
  await refresh(page);
  await expect(button(card, "Teilen")).toHaveCount(1);
  await expect(card).not.toContainText("Freigabe");

  await button(card, "Bearbeiten").click();
  await description(page).fill("Blauer Buggy");
  await expect(dialog(page)).not.toContainText("erst, wenn das Team ihn freigegeben hat");
  await choosePhotos(page, picture("Räder.png"));
  await expect(dialog(page)).toContainText("erst, wenn das Team ihn freigegeben hat");
  await loseReply(page, "EditNote");
  await submit(page, "Speichern");
  await dialog(page).waitFor({ state: "detached" });
  await expect(toast(page)).toHaveText("Dein Zettel wartet auf die Freigabe.");
  await expect(card).toContainText("Wartet auf Freigabe");
  await expect(card.getByAltText("Blauer Buggy")).toBeVisible();
  expect(await hanging(kita)).toEqual([]);
  await openTab(page, "Start");
  await expect(line(page, "Buggy")).toContainText("Wartet auf Freigabe");

  await kita.decide("refuseNote", "Buggy");
  await refresh(page);
  await expect(line(page, "Buggy")).toContainText("nicht freigegeben");
  await expectAccessible(page);
  await line(page, "Buggy").click();
  await expect(card).toContainText("Nur du siehst ihn.");
  await expect(card.locator("img"), "the approved photo stays").toHaveCount(1);
  await expectAccessible(page);

  await button(card, "Bearbeiten").click();
  await textField(page).fill("Nur mit dem ersten Foto");
  await submit(page, "Speichern");
  await expect(card).not.toContainText("freigegeben");
  expect(await hanging(kita)).toEqual(["Buggy"]);
});

test("a decision counts once, and for the version that was seen", async ({ page, kita }) => {
  await kita.holdBack("ALWAYS");
  const pinned = {};
  for (const title of ["Eins", "Zwei", "Drei", "Vier", "Fünf", "Sechs"]) pinned[title] = await kita.pin({ title });
  const approvals = record(page, "ApproveNote");
  await page.goto(`${kita.path}/approvals`);
  await button(page, "Freigeben: Eins").dblclick({ delay: 100 });
  await note(page, "Eins").waitFor({ state: "detached" });
  expect(approvals).toHaveLength(1);

  await kita.edit(pinned.Zwei, { title: "Zwei", text: "Heimlich geändert" });
  await button(page, "Freigeben: Zwei").click();
  await expect(note(page, "Zwei")).toContainText("Heimlich geändert");
  await expect(page.getByRole("alert")).toHaveText(/inzwischen geändert/);

  await kita.decide("approveNote", "Drei");
  await answer(page, "Ablehnen: Drei");
  await note(page, "Drei").waitFor({ state: "detached" });
  await expect(page.getByRole("alert")).toHaveText(/schon freigegeben/);

  await kita.remove(pinned.Vier);
  await button(page, "Freigeben: Vier").click();
  await note(page, "Vier").waitFor({ state: "detached" });
  await expect(page.getByRole("alert")).toHaveText(/inzwischen abgenommen/);

  await loseReply(page, "ApproveNote");
  await button(page, "Freigeben: Fünf").click();
  await note(page, "Fünf").waitFor({ state: "detached" });

  await page.goto(kita.boardPath);
  await note(page, "Sechs").waitFor();
  await kita.decide("refuseNote", "Sechs");
  await button(page, "Freigeben: Sechs").click();
  await note(page, "Sechs").waitFor({ state: "detached" });
  await expect(page.getByRole("alert")).toHaveText(/schon abgelehnt/);
  await button(page, "Ablehnen: Zwei").click();
  await expect(dialog(page)).not.toContainText("Fotos");
  await expectAccessible(page);
  await submit(page, "Ablehnen");
  await expect(toast(page)).toHaveText("Der Zettel ist abgelehnt.");
  expect(await hanging(kita)).toEqual(["Fünf", "Drei", "Eins"]);
});

test("a board's switches decide what a parent's form offers and says", async ({ page, otherPage: parent, kita }) => {
  await parent.goto(kita.foxes.boardUrl);
  await write(parent, "Schal");
  await expect(dialog(parent)).not.toContainText("Fotos");

  await page.goto(`${kita.path}/boards/${kita.foxes.id}`);
  await unfold(page, "Einstellungen");
  await expect(field(page, "Die mit Foto")).toBeChecked();
  await page.getByRole("switch", { name: "Fotos von Eltern" }).click();
  await field(page, "Keine").click();
  await page.getByText("So erscheint jedes Foto sofort").waitFor();
  await expect(field(page, "Keine")).toBeFocused();
  await expectAccessible(page);

  await page.route("**/graphql", (route) => route.abort());
  await field(page, "Alle").click();
  await page.getByRole("alert").waitFor();
  await expect(field(page, "Keine")).toBeChecked();
  await page.unroute("**/graphql");
  await field(page, "Alle").click();
  await expect(toast(page)).toContainText("Gespeichert.");
  await expect(field(page, "Alle")).toBeChecked();

  await refresh(parent);
  await expect(dialog(parent)).toContainText(/Fotos.*erst, wenn das Team ihn freigegeben hat/);
});

test("a refused note is tried again as it is, and extending an approved one needs no approval", async ({
  page,
  kita,
}) => {
  await kita.holdBack("ALWAYS");
  const { privateUrl } = await kita.pin({ title: "Laufrad" });
  await kita.decide("refuseNote", "Laufrad");
  await page.goto(privateUrl);
  const [card, warning] = [note(page, "Laufrad"), "erst, wenn das Team ihn freigegeben hat"];
  await button(card, "Bearbeiten").click();
  await expect(dialog(page)).toContainText(warning);
  // The first try never arrives, although the note is stored just as it was sent.
  const lose = (route) => (operationOf(route.request()) === "EditNote" ? route.abort() : route.fallback());
  await page.route("**/graphql", lose);
  await submit(page, "Speichern");
  await expect(dialog(page).getByRole("alert")).toContainText("Keine Verbindung");
  await refresh(page);
  await page.unroute("**/graphql", lose);
  await submit(page, "Speichern");
  await expect(toast(page)).toHaveText("Dein Zettel wartet auf die Freigabe.");

  await kita.decide("approveNote", "Laufrad");
  await refresh(page);
  await expect(card).not.toContainText("Freigabe");
  await button(card, "Bearbeiten").click();
  await textField(page).fill("Rot");
  await expect(dialog(page)).toContainText(warning);
  await textField(page).fill("");
  await dialog(page).locator("summary").last().click();
  await dialog(page).locator("[name=expiresOn]").fill(inDays(60));
  await expect(dialog(page)).not.toContainText(warning);
  await submit(page, "Speichern");
  await expect(toast(page)).toHaveText("Deine Änderung ist gespeichert.");
  expect(await kita.notes()).toMatchObject([{ expiresOn: inDays(60) }]);
});
