import { button, heading, inDays, note, unfold } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { dialog, field, fillIn, sheet } from "../support/staff.js";
import { chooseGroups, expectGroups, groupChoices, line, openTab, refresh, test } from "../support/start.js";

const CLOSURE = { title: "Teamtag", placement: "CALENDAR", event: { date: inDays(30) } };

test("a parent who has chosen only her group gets what is on a topic", async ({ page, kita }) => {
  await kita.post({ ...CLOSURE, boardIds: [kita.boards[0].id] });
  await kita.post({ ...CLOSURE, title: "Zoo", boardIds: [kita.foxes.id] });
  await kita.pin({ title: "Laufrad" });
  await kita.foxes.pin({ title: "Mütze" });
  await page.goto(`${kita.url}/mine`);
  await expect(groupChoices(page).locator("label")).toHaveText(["Igel", "Füchse"]);
  await chooseGroups(page, "Igel");
  await page.goto(kita.url);
  await expect(note(page, "Laufrad")).toBeVisible();
  await expect(line(page, "Teamtag")).toBeVisible();
  await expect(page.getByText(/^(Mütze|Zoo)$/)).toHaveCount(0);
  await openTab(page, "Kalender");
  await expect(line(page, "Teamtag")).toBeVisible();
  await expect(line(page, "Zoo")).toBeHidden();
});

test("the team makes a group a topic, and an open app follows", async ({ page, otherPage: parent, kita }) => {
  await kita.foxes.pin({ title: "Mütze" });
  await parent.goto(`${kita.url}/mine`);
  await chooseGroups(parent, "Igel");
  await parent.goto(kita.url);
  await heading(parent, "Noch hängt hier nichts").waitFor();

  await page.goto(`${kita.path}/boards/${kita.foxes.id}`);
  await unfold(page, "Einstellungen");
  await page.getByRole("switch", { name: "Thema für alle", checked: false }).click();
  await expect(page.getByRole("switch", { name: "Thema für alle" })).toBeChecked();
  await page.goto(`${kita.path}/boards`);
  await expect(sheet(page, "Pinnwände").getByRole("listitem")).toHaveText([/Thema/, /Gruppe/, /Thema/]);
  await refresh(parent);
  await expect(note(parent, "Mütze")).toBeVisible();
});

test("a new board is a group unless the team makes it a topic", async ({ page, kita }) => {
  const rows = sheet(page, "Pinnwände").getByRole("listitem");
  await page.goto(`${kita.path}/boards`);
  await button(page, "Neue Pinnwand").click();
  await field(page, "Thema für alle").check();
  await expectAccessible(page);
  await fillIn(dialog(page), { Name: "Flohmarkt" }, "Anlegen");
  await expect(rows.last()).toHaveText(/Flohmarkt.*Thema/);

  await button(page, "Neue Pinnwand").click();
  await fillIn(dialog(page), { Name: "Bären" }, "Anlegen");
  await expect(rows.last()).toHaveText(/Bären.*Gruppe/);
});

test("a Kita without groups has nothing to choose", async ({ page, account, kita }) => {
  for (const { id } of [kita.hedgehogs, kita.foxes]) {
    await account.graphql(`mutation { setBoardKind(boardId: "${id}", kind: TOPIC) { id } }`);
  }
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").waitFor();
  await expect(page.getByText("Für wen?")).toBeHidden();
  await page.goto(`${kita.url}/mine`);
  await button(page, "Benachrichtigen").waitFor();
  await expect(page.getByText("Meine Gruppen")).toBeHidden();
});

test("a topic that a browser has stored as a group no longer counts as one", async ({ page, kita }) => {
  await page.goto(kita.url);
  const stored = [`kibo:groups:${kita.id}`, `${kita.boards[0].id}_${kita.foxes.id}`];
  await page.evaluate(([slot, ids]) => localStorage.setItem(slot, ids), stored);
  await page.reload();
  await expectGroups(page, "Füchse");
});

test("a notice on a topic stays there when it is edited", async ({ page, kita }) => {
  const boardIds = [kita.boards[0].id];
  const { id } = await kita.post({ ...CLOSURE, boardIds });
  await page.goto(`${kita.path}/notices/${id}/edit`);
  await expect(field(page, "Alle Eltern")).toBeChecked();
  await field(page, "Überschrift").fill("Planungstag");
  await button(page, "Speichern").click();
  await note(page, "Planungstag").waitFor();
  expect(await kita.graphql(`{ notesByIds(link: "${kita.link}", ids: ["${id}"]) { boardIds } }`)).toEqual([
    { boardIds },
  ]);
});
