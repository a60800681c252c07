// A draft belongs to one tab at a time.

import { button, note, send, settled, titleField, titles, write } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { dialog } from "../support/staff.js";
import { refresh, secondTab, sendUnanswered, submit, test, toast } from "../support/start.js";

const GO_ON = "Mit meinem Entwurf weitermachen";
const openForm = (page) => button(page, "Zettel aufhängen").click();

async function writeInTwoTabs(page, kita) {
  await page.goto(kita.boardUrl);
  await write(page, "Buffet");
  const second = await secondTab(page);
  await write(second, "Laufrad");
  return second;
}

test("each tab keeps its own draft through a reload, and pins its own note", async ({ page, kita }) => {
  const second = await writeInTwoTabs(page, kita);
  for (const [tab, title] of [
    [page, "Buffet"],
    [second, "Laufrad"],
  ]) {
    await tab.reload();
    await openForm(tab);
    await expect(titleField(tab)).toHaveValue(title);
    await send(tab);
    await expect(toast(tab)).toHaveText("Dein Zettel hängt.");
  }
  await expect(titles(second)).toHaveText(["Laufrad", "Buffet"]);
  await expect(button(second, "Abnehmen")).toHaveCount(2);
});

test("an unanswered note is confirmed once the connection is back, and closes no other tab's form", async ({
  page,
  kita,
}) => {
  const second = await writeInTwoTabs(page, kita);
  await sendUnanswered(page, "CreateNote", "Aufhängen");
  await refresh(second);
  await expect(note(second, "Buffet")).toBeVisible();
  await expect(titleField(second)).toHaveValue("Laufrad");
  await expect(toast(second)).toBeEmpty();
  await refresh(page);
  await expect(toast(page)).toHaveText("Dein Zettel hängt.");
  await expect(dialog(page)).toBeHidden();
  await expect(note(page, "Buffet")).toContainText("Dein Zettel");
});

test("a draft that a second tab has taken over and pinned has left the first", async ({ page, kita }) => {
  await page.goto(kita.boardUrl);
  await write(page, "Buffet");
  const second = await secondTab(page);
  await openForm(second);
  await expect(titleField(second)).toBeEmpty();
  await expectAccessible(second);
  await submit(second, GO_ON);
  await expect(titleField(second)).toHaveValue("Buffet");
  await expect(titleField(page)).toBeEmpty();
  await send(second);
  await expect(toast(second)).toHaveText("Dein Zettel hängt.");

  await expect(button(page, GO_ON)).toBeHidden();
  await send(page);
  await expect(page.getByRole("alert")).toContainText("Überschrift");
  expect(await kita.notes()).toMatchObject([{ title: "Buffet" }]);
});

test("a closed tab's unanswered reply is corrected in a new one", async ({ page, kita }) => {
  const { noteId } = await kita.pin({ title: "Laufrad", takesReplies: true });
  await page.goto(kita.boardUrl);
  await button(page, "Antworten").click();
  await page.getByLabel("Dein Name").fill("Ada");
  await page.getByLabel("Nachricht").fill("Ich neme es");
  await sendUnanswered(page, "Reply", "Senden");
  const second = await secondTab(page);
  await page.close();
  await button(second, "Antworten").click();
  await submit(second, GO_ON);
  await second.getByLabel("Nachricht").fill("Ich nehme es");
  await submit(second, "Senden");
  await expect(toast(second)).toHaveText("Deine Antwort ist gesendet.");
  expect(await kita.team.replies(noteId)).toEqual(["Ich nehme es"]);
});

test("a duplicated tab doesn't share the draft", async ({ page, kita }) => {
  await page.goto(kita.boardUrl);
  await write(page, "Buffet");
  await page.keyboard.press("Escape");
  await settled(page);
  // Like a duplicate, such a window starts with a copy of `sessionStorage`.
  const [duplicate] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open(location.href))]);
  await write(duplicate, "Laufrad");
  await openForm(page);
  await expect(titleField(page)).toHaveValue("Buffet");
  await expect(dialog(duplicate).getByLabel("Überschrift")).toHaveValue("Laufrad");
});
