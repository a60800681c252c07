// Nothing is destroyed by the second tap of a double tap, wherever it lands.

import { setTimeout as sleep } from "node:timers/promises";
import { button, heading, note, record, unfold, write } from "./support/board.js";
import { expect } from "./support/fixtures.js";
import { dialog, field, test } from "./support/staff.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });
test.beforeEach(({ page }) => page.clock.install());

async function tapOn(page, target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

/** Taps both, half a second apart by the page's clock, however slow the machine is. */
async function doubleTap(page, first, second, settled = () => second.waitFor()) {
  await first.click({ trial: true });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await tapOn(page, first);
  await settled();
  await page.clock.runFor(500);
  await tapOn(page, second);
  await page.clock.resume();
  await second.click({ trial: true });
}

/** A note on which Ada, Ben and Cem have a place each. */
async function pinList(kita) {
  const pinned = await kita.pin({ title: "Buffet", tabs: [{ label: "Salat", places: 3 }] });
  const board = { link: kita.link, boardId: kita.boards[0].id };
  const address = `link: "${board.link}", boardId: "${board.boardId}"`;
  const { token, minAgeSeconds } = await kita.graphql(`mutation { formToken(${address}) { token minAgeSeconds } }`);
  const { nodes } = await kita.graphql(`{ notes(${address}) { nodes { tabs { id } } } }`);
  await sleep(minAgeSeconds * 1000 + 50);
  for (const name of ["Ada", "Ben", "Cem"]) {
    const input = { ...board, tabId: nodes[0].tabs[0].id, formToken: token, name };
    await kita.graphql("mutation ($input: TakeTabInput!) { takeTab(input: $input) { key } }", { input });
  }
  return pinned;
}

for (const [opener, confirmation, operation] of [
  ["Pinnwand löschen", "Endgültig löschen", "DeleteBoard"],
  ["Alle entfernen seit …", "Entfernen", "RemoveNotesSince"],
  ["Abnehmen", "Abnehmen", "RemoveNotice"],
]) {
  test(`a double tap on "${opener}" only opens its question`, async ({ page, kita }) => {
    const { id } = await kita.post({ title: "Sommerfest" });
    await kita.pin({ title: "Laufrad" });
    const sent = record(page, operation);
    await page.goto(kita.boardPath);
    await heading(page, "Laufrad").waitFor();
    await page.getByText("Einstellungen").click();
    if (operation === "RemoveNotice") await page.goto(`${kita.path}/notices/${id}`);
    await doubleTap(page, button(page, opener), button(dialog(page), confirmation));
    expect(sent).toEqual([]);
    await button(dialog(page), confirmation).click();
    await dialog(page).waitFor({ state: "detached" });
    expect(sent).toHaveLength(1);
  });
}

test("a double tap leaves one's own note hanging", async ({ page, kita }) => {
  const sent = record(page, "RemoveNote");
  await page.goto((await kita.pin({ title: "Meiner" })).privateUrl);
  await doubleTap(page, button(note(page, "Meiner"), "Abnehmen"), button(dialog(page), "Abnehmen"));
  expect(sent).toEqual([]);
});

for (const [who, open, free] of [
  [
    "the team",
    async (page, kita) => {
      await page.goto(kita.boardPath);
      await button(page, "Namen zeigen").click();
    },
    "Platz freigeben",
  ],
  [
    "the author",
    async (page, _, { privateUrl }) => {
      await page.goto(privateUrl);
      await button(page, "3 Eintragungen").click();
    },
    "Freigeben",
  ],
]) {
  test(`a double tap by ${who} only asks whether to free a place`, async ({ page, kita }) => {
    const sent = record(page, "FreeTab");
    await open(page, kita, await pinList(kita));
    const rows = dialog(page).getByRole("listitem");
    const topButton = rows.first().getByRole("button", { name: free });
    const confirmation = button(dialog(page).filter({ hasText: "Ada ist dann nicht mehr eingetragen" }).last(), free);
    await doubleTap(page, topButton, confirmation);
    expect(sent).toEqual([]);
    await confirmation.click();
    await expect(rows).toHaveText([/Ben/, /Cem/]);
    expect(sent).toHaveLength(1);
  });
}

test("a double tap decides one case", async ({ page, kita }) => {
  for (const title of ["Eins", "Zwei"]) {
    const { noteId } = await kita.pin({ title });
    await kita.graphql("mutation ($input: ReportNoteInput!) { reportNote(input: $input) { operatorNotified } }", {
      input: { link: kita.link, boardId: kita.boards[0].id, noteId, reason: "SPAM" },
    });
  }
  const sent = record(page, "CloseReportCase");
  await page.goto(`${kita.path}/reports`);
  const topButton = button(page, "Entfernen").first();
  await doubleTap(page, topButton, topButton, () => note(page, "Eins").waitFor({ state: "detached" }));
  expect(sent).toHaveLength(1);
});

test("a double tap removes one tab from a form, and discards no draft", async ({ page, kita }) => {
  await page.goto(kita.boardUrl);
  await write(page, "Sommerfest");
  await unfold(page, "Liste zum Eintragen");
  const labels = page.getByLabel("Wofür");
  for (const label of ["Kuchen", "Aufbau"]) {
    await button(page, "Zeile hinzufügen").click();
    await labels.last().fill(label);
  }
  const topButton = button(page, "Zeile entfernen").first();
  await doubleTap(page, topButton, topButton, () => expect(labels).toHaveCount(1));
  await expect(labels).toHaveValue("Aufbau");

  await button(page, "Schließen").click();
  await doubleTap(page, button(page, "Zettel aufhängen"), button(page, "Verwerfen"));
  await expect(field(page, "Überschrift")).toHaveValue("Sommerfest");
});

test("a double tap on a switch turns it once", async ({ page, kita }) => {
  const requests = record(page, "SetBoardReadOnly");
  await page.goto(kita.boardPath);
  await unfold(page, "Einstellungen");
  const readOnly = page.getByRole("switch", { name: "Nur lesen" });
  await doubleTap(page, readOnly, readOnly, () => expect(readOnly).toBeChecked());
  expect(requests).toHaveLength(1);
});
