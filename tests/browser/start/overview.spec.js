import { button, heading, inDays, note, titles } from "../support/board.js";
import { expect } from "../support/fixtures.js";
import { dialog, sheet } from "../support/staff.js";
import {
  boardLinks,
  chooseGroups,
  close,
  expectGroups,
  line,
  openTab,
  privateLink,
  read,
  refresh,
  signUp,
  test,
} from "../support/start.js";

const CAKE = [{ label: "Kuchen", places: 2 }];

test("the start page shows each thing once", async ({ page, kita }) => {
  const both = [kita.hedgehogs.id, kita.foxes.id];
  await kita.post({ title: "Wasserschaden", placement: "URGENT", event: { date: inDays(2) }, boardIds: both });
  await kita.post({ title: "Ausflug", event: { date: inDays(3) }, boardIds: both });
  await kita.post({ title: "Speiseplan", boardIds: both });
  const mine = await kita.pin({ title: "Laufrad", takesReplies: true });
  await kita.reply(mine.noteId, "Ben", "Ich nehme es");
  await page.goto(mine.privateUrl);
  await button(page, "Bearbeiten").waitFor();
  await openTab(page, "Start");
  const order = ["Wasserschaden", "Laufrad", "Ausflug", "Speiseplan"];
  await expect(page.getByRole("main").getByText(new RegExp(`^(${order.join("|")})$`))).toHaveText(order);
  await expect(sheet(page, "Für dich")).toContainText("Laufrad");
});

test("what is new stays marked across reloads until it was on screen, and then folds to a line", async ({
  page,
  kita,
}) => {
  const text = "Eine Zeile\n".repeat(20);
  await kita.pin({ title: "Unten", text });
  await kita.pin({ title: "Oben", text });
  await page.goto(kita.url);
  await expect(boardLinks(page).first()).toHaveText("Alle Eltern 2 neu");
  await read(page, "Oben");
  await expect(note(page, "Oben"), "nothing moves under the reader's eyes").toContainText("Neu");
  await expect(boardLinks(page).first()).toHaveText("Alle Eltern 1 neu");

  await page.reload();
  await expect(titles(page)).toHaveText(["Unten"]);
  await expect(note(page, "Unten")).toContainText("Neu");
  await line(sheet(page, "Hängt außerdem"), "Oben").click();
  await expect(note(page, "Oben")).toContainText("Eine Zeile");
});

test("a date with nothing more to read counts as seen once its line was on screen", async ({ page, kita }) => {
  await kita.post({ title: "Fotograf", placement: "CALENDAR", event: { date: inDays(3) } });
  await kita.post({ title: "Speiseplan" });
  await page.goto(kita.url);
  await expect(line(page, "Fotograf")).toContainText("Neu");
  await read(page, "Speiseplan");
  await page.reload();
  await expect(line(page, "Fotograf")).not.toContainText("Neu");
});

test("parents' dates push none of the team's off the start page", async ({ page, kita }) => {
  for (const day of [1, 2, 3, 4]) await kita.pin({ title: `Treffen ${day}`, event: { date: inDays(day) } });
  await kita.post({ title: "Teamtag", placement: "CALENDAR", event: { date: inDays(20) } });
  await page.goto(kita.url);
  await expect(line(page, "Teamtag")).toBeVisible();
});

test("a busy board hides no other board's unread count", async ({ page, kita }) => {
  await kita.foxes.pin({ title: "Mütze" });
  await kita.pinMany(41);
  await page.goto(kita.url);
  await expect(boardLinks(page)).toHaveText([/^Alle Eltern \d+\+? neu/, "Igel", "Füchse 1 neu"]);
});

test("my groups narrow the calendar, outlast a new link, and leave the other boards their count", async ({
  page,
  kita,
}) => {
  const date = { placement: "CALENDAR", event: { date: inDays(30) } };
  await kita.post({ ...date, title: "Waldtag", boardIds: [kita.hedgehogs.id] });
  await kita.post({ ...date, title: "Zoo", boardIds: [kita.foxes.id] });
  await kita.post({ ...date, title: "Teamtag" });
  await kita.foxes.pin({ title: "Mütze", text: "Eine Zeile\n".repeat(25) });
  await page.goto(`${kita.url}/mine`);
  await chooseGroups(page, "Igel");
  await page.goto(await kita.renewLink());

  await expect(boardLinks(page)).toHaveText(["Igel", "Alle Eltern", "Füchse 1 neu"]);
  await expect(heading(page, "Mütze")).toBeHidden();
  await expectGroups(page, "Igel");
  await openTab(page, "Kalender");
  await expect(page.getByRole("main").getByText(/^(Waldtag|Zoo|Teamtag)$/)).toHaveCount(2);
  await expect(line(page, "Zoo")).toBeHidden();
});

test("an author hears of a new sign-up, though another was given back meanwhile", async ({ page, kita }) => {
  const { noteId, privateUrl } = await kita.pin({ title: "Buffet", tabs: CAKE });
  const giveBack = await kita.signUp(noteId, "Ada");
  await page.goto(privateUrl);
  await button(page, "1 Eintragung").click();
  await expect(dialog(page)).toContainText("Ada");
  await close(page);
  await giveBack();
  await kita.signUp(noteId, "Ben");
  await page.goto(kita.url);
  await expect(sheet(page, "Für dich")).toContainText("Buffet");
});

test("a change to a notice that I signed up for reaches my other browser too", async ({ page, otherPage, kita }) => {
  const party = { title: "Herbstfest", placement: "CALENDAR", event: { date: inDays(30) } };
  const { id, tabs } = await kita.post({ ...party, tabs: CAKE });
  await page.goto(kita.postUrl(id));
  await signUp(page, "Kuchen", "Ada");
  await otherPage.goto(await privateLink(page));
  await line(otherPage, "Herbstfest").waitFor();
  await kita.team.edit(id, 1, { ...party, event: { date: inDays(31) }, tabs: [{ ...CAKE[0], id: tabs[0].id }] });
  for (const browser of [page, otherPage]) {
    await browser.goto(kita.url);
    await expect(sheet(browser, "Für dich")).toContainText("„Herbstfest“ hat einen neuen Termin");
  }
});

test("a place that the team has freed is named, and can be taken again", async ({ page, kita }) => {
  const { id } = await kita.post({ title: "Herbstfest", tabs: CAKE });
  await page.goto(kita.url);
  await signUp(page, "Kuchen", "Ada");
  await kita.team.free(id);
  await refresh(page);
  await expect(sheet(page, "Für dich")).toContainText("„Herbstfest“: Du bist nicht mehr für „Kuchen“ eingetragen.");
  await page.goto(kita.postUrl(id));
  await signUp(page, "Kuchen", "Ada");
  await openTab(page, "Start");
  await expect(boardLinks(page)).toHaveCount(3);
  await expect(sheet(page, "Für dich")).toBeHidden();
});

test("my own appointment shows among the dates, however many come before it", async ({ page, kita }) => {
  for (const day of [2, 3, 4]) await kita.post({ title: `Termin ${day}`, event: { date: inDays(day) } });
  const event = { date: inDays(6), time: "14:00" };
  const { id } = await kita.post({ title: "Elterngespräch", tabs: [{ label: "Gespräch", places: 1, event }] });
  await page.goto(kita.postUrl(id));
  await signUp(page, "14:00", "Ada");
  await openTab(page, "Start");
  await expect(line(page, "Elterngespräch")).toContainText("14:00");
});

test("on the narrowest phone a date shows its title, its hours and its last day uncut", async ({ page, kita }) => {
  await kita.post({ title: "Treffen auf dem Spielplatz", event: { date: inDays(3), time: "08:30", endTime: "13:00" } });
  await kita.post({ title: "Kita geschlossen", event: { date: inDays(5), lastDay: inDays(9) } });
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(kita.url);
  const parts = sheet(page, "Heute und demnächst").locator(".line-words > *");
  await expect(parts).toHaveCount(4);
  const cut = (all) => all.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent);
  expect(await parts.evaluateAll(cut)).toEqual([]);
});
