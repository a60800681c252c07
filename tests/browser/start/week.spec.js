import { button, inDays, note, pin, titles } from "../support/board.js";
import { expect } from "../support/fixtures.js";
import { dialog, link, sheet } from "../support/staff.js";
import {
  boardLinks,
  chooseGroups,
  close,
  expectGroups,
  line,
  openTab,
  place,
  privateLink,
  read,
  refresh,
  search,
  signUp,
  submit,
  test,
} from "../support/start.js";

const CAKE = [{ label: "Kuchen", places: 2 }];

test("a parent with two groups finds what is theirs all week", async ({ page, otherPage, kita }) => {
  test.slow();
  const forMe = sheet(page, "Für dich");
  const party = { title: "Herbstfest", tabs: CAKE, boardIds: [kita.foxes.id] };
  const { id, tabs } = await kita.post(party);
  const bears = await kita.addBoard("Bären");
  await Promise.all([bears.pin({ title: "Laufrad" }), kita.hedgehogs.pin({ title: "Mütze gefunden" })]);

  await test.step("on Monday everything shows, until the groups are chosen", async () => {
    await page.goto(kita.url);
    await expect(titles(page)).toHaveCount(3);
    await expect(dialog(page)).toBeHidden();
    await chooseGroups(page, "Igel", "Füchse");
    await expect(titles(page)).toHaveText(["Herbstfest", "Mütze gefunden"]);
    await read(page, "Herbstfest", "Mütze gefunden");
    await signUp(page, "Kuchen", "Ada");
  });

  await test.step("on Tuesday what was read is folded, and only my groups' alarm shows", async () => {
    await kita.post({ title: "Läuse", placement: "URGENT", boardIds: [kita.hedgehogs.id] });
    await kita.post({ title: "Scharlach", placement: "URGENT", boardIds: [bears.id] });
    await kita.post({ title: "Fotograf", placement: "CALENDAR", event: { date: inDays(3) } });
    await page.reload();
    await expect(titles(page)).toHaveText(["Läuse"]);
    await expect(sheet(page, "Hängt außerdem").getByRole("link")).toHaveText([
      /Herbstfest.*Du bist dabei/,
      "Mütze gefunden",
    ]);
    await expect(line(sheet(page, "Heute und demnächst"), "Fotograf")).toBeVisible();
    await read(page, "Läuse");
    await link(page, "Igel").click();
    await pin(page, "Matschhose gesucht");
  });

  await test.step("on Wednesday another parent replies", async () => {
    await otherPage.goto(kita.hedgehogs.boardUrl);
    await button(note(otherPage, "Matschhose gesucht"), "Antworten").click();
    await dialog(otherPage).getByLabel("Dein Name").fill("Ben");
    await dialog(otherPage).getByLabel("Nachricht").fill("Liegt in Fach 12");
    await submit(otherPage, "Senden");
    await expect(dialog(otherPage)).toBeHidden();

    await page.goto(kita.url);
    await forMe.getByRole("button", { name: "Matschhose gesucht 1 Antwort" }).click();
    await expect(dialog(page).getByRole("listitem")).toContainText(["Liegt in Fach 12"]);
    await close(page);
    await page.reload();
    await expect(page.getByText("Sonst gibt es nichts Neues.")).toBeVisible();
    await expect(forMe).toBeHidden();
  });

  await test.step("on Thursday the notice that I signed up for changes", async () => {
    await kita.team.edit(id, 1, { ...party, text: "Jetzt drinnen", tabs: [{ ...CAKE[0], id: tabs[0].id }] });
    await refresh(page);
    await expect(line(page, "Herbstfest")).toHaveCount(1);
    await line(forMe, "Herbstfest").click();
    await expect(note(page, "Herbstfest")).toContainText("Jetzt drinnen");
    await expect(place(page, "Kuchen")).toContainText("Du bist dabei");
    await read(page, "Herbstfest");
  });

  await test.step("on Friday I look something up, and take what is mine to another browser", async () => {
    await openTab(page, "Suchen");
    await search(page, "laufr");
    await expect(titles(page)).toHaveText(["Laufrad"]);
    await otherPage.goto(await privateLink(page));
    await expect(line(sheet(otherPage, "Hier bin ich eingetragen"), "Herbstfest")).toContainText("Kuchen");
    await expect(titles(otherPage)).toHaveText(["Matschhose gesucht"]);
    await expectGroups(otherPage, "Igel", "Füchse");
  });

  await test.step("on Saturday the team drops the cake, which is said until I close it", async () => {
    await kita.team.edit(id, 2, { ...party, tabs: [] });
    await page.goto(kita.url);
    await expect(forMe).toContainText("„Herbstfest“: Du bist nicht mehr für „Kuchen“ eingetragen.");
    await expect(boardLinks(page)).toHaveText([/Igel/, /Füchse/, /Alle Eltern/, /Bären/]);
    await page.reload();
    await button(forMe, "Schließen").click();
    await expect(forMe).toBeHidden();
  });
});
