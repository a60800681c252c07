// What Kibo 0.2 has left in a browser, in the very form in which it wrote it.

import { button, inDays, note, record, titleField } from "../support/board.js";
import { wholeBrowser } from "../support/chromium.js";
import { expect } from "../support/fixtures.js";
import { stubPushManager } from "../support/push.js";
import { field } from "../support/staff.js";
import { expectGroups, storage, submit, test, toast } from "../support/start.js";

const KEY = "0123456789abcdef0123456789abcdef";

async function leave(page, entries) {
  await page.goto("/privacy");
  const stored = Object.entries(entries).map(([name, value]) => [name, value.trim ? value : JSON.stringify(value)]);
  await page.evaluate((stored) => {
    for (const entry of stored) localStorage.setItem(...entry);
  }, stored);
}

function noteDraft(title, rest) {
  const content = { category: "OFFER", title, text: "", author: "", contact: "", event: { date: "", time: "" } };
  return {
    content,
    tabs: [],
    expires_on: null,
    refuses_replies: false,
    version: 0,
    author_key: null,
    sent: "",
    ...rest,
  };
}

test("a note's draft opens, and is moved once", async ({ page, kita }) => {
  const tabs = [{ id: null, label: "Kuchen", places: "2" }];
  await leave(page, { [`kibo:draft:${kita.boards[0].id}`]: noteDraft("Buffet", { tabs }) });
  await page.goto(kita.boardUrl);
  await button(page, "Zettel aufhängen").click();
  await expect(titleField(page)).toHaveValue("Buffet");
  expect(await storage(page)).not.toContain("kibo:draft:");
  await submit(page, "Aufhängen");
  await expect(toast(page)).toHaveText("Dein Zettel hängt.");
  expect(await kita.notes()).toMatchObject([{ title: "Buffet", tabs: [{ label: "Kuchen", free: 2 }] }]);
  expect(await storage(page)).not.toContain("Kuchen");
});

test("an unanswered note keeps its key, so its correction makes no second", async ({ page, kita }) => {
  await kita.pin({ title: "Bufet", authorKey: KEY });
  const draft = noteDraft("Buffet", { author_key: KEY, sent: JSON.stringify(noteDraft("Bufet")) });
  await leave(page, { [`kibo:draft:${kita.boards[0].id}`]: draft, "kibo:tried": [KEY] });
  await page.goto(kita.boardUrl);
  await button(page, "Zettel aufhängen").click();
  await submit(page, "Diesen Zettel damit ändern");
  await expect(toast(page)).toHaveText("Dein Zettel hängt.");
  expect(await kita.notes()).toMatchObject([{ title: "Buffet" }]);
});

test("an unanswered reply keeps its key", async ({ page, kita }) => {
  const { noteId } = await kita.pin({ title: "Laufrad", takesReplies: true });
  const checksum = [...Buffer.from("AdaJa")].reduce((sum, byte) => (Math.imul(sum, 31) ^ byte) >>> 0, 0);
  await leave(page, {
    [`kibo:draft:reply:${noteId}`]: { name: "Ada", message: "Ja", key: null },
    [`kibo:replied:${noteId}/${checksum}`]: KEY,
  });
  const sent = record(page, "Reply");
  await page.goto(kita.boardUrl);
  await button(page, "Antworten").click();
  await submit(page, "Senden");
  await expect(toast(page)).toHaveText("Deine Antwort ist gesendet.");
  expect(sent).toMatchObject([{ reply: { name: "Ada", message: "Ja", key: KEY } }]);
});

test("the team's unanswered notice and its closures open, and the notice keeps its key", async ({ page, kita }) => {
  const draft = {
    title: "Von früher",
    event: { date: inDays(4), time: "" },
    tabs: [{ id: null, label: "Kuchen", places: "2" }],
    poll: { options: ["Ja", "Nein"].map((label) => ({ id: null, label })), multiple: false, closes_on: "" },
    board_id: kita.boards[0].id,
  };
  await leave(page, {
    [`kibo:draft:notice:${kita.id}`]: draft,
    [`kibo:draft:notice:${kita.id}:tried`]: { draft, key: KEY },
    [`kibo:draft:notice:closures:${kita.id}`]: [
      { first_day: inDays(40), last_day: "", reason: "Teamtag", tried: null },
    ],
  });
  const sent = record(page, "CreateNotice");
  await page.goto(`${kita.path}/notice`);
  await button(page, "Mit meinem Entwurf weitermachen").click();
  await button(page, "Aufhängen").click();
  await note(page, "Von früher").waitFor();
  const notice = { boardIds: [kita.boards[0].id], tabs: [{ places: 2 }], poll: { options: [{ label: "Ja" }, {}] } };
  expect(sent).toMatchObject([{ retryKey: KEY, notice }]);
  await page.goto(`${kita.path}/closures`);
  await expect(field(page, "Anlass (freiwillig)").first()).toHaveValue("Teamtag");
});

test("stored keys and a private link still make notes one's own", async ({ page, kita }) => {
  const [stored, linked] = [await kita.pin({ title: "Laufrad" }), await kita.pin({ title: "Roller" })];
  await leave(page, { [`kibo:key:${stored.noteId}`]: stored.authorKey });
  await page.goto(`${kita.url}/mine#own=g:${kita.id}:${kita.foxes.id},n:${linked.noteId}:${linked.authorKey},end`);
  for (const title of ["Laufrad", "Roller"]) await expect(note(page, title)).toContainText("Dein Zettel");
  await expectGroups(page, "Füchse");
});

test.use({ launchOptions: wholeBrowser });

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the bell goes on ringing, and the copy for offline use is replaced", async ({ page, context, kita }) => {
    await stubPushManager(context);
    const overview = { kita: { id: kita.id, name: "Von früher", boards: [] }, notices: [], calendar: [] };
    await leave(page, {
      [`kibo:kita:${kita.link}`]: kita.id,
      [`kibo:snapshot:${kita.id}`]: { overview, at: new Date().toISOString() },
      [`kibo:bell:${kita.id}`]: "groups",
      [`kibo:groups:${kita.id}`]: kita.foxes.id,
    });
    await page.evaluate(async () => (await caches.open("app")).put("/k/offline", new Response("0.2")));
    const subscribed = record(page, "PushSubscribe");
    await page.goto(kita.url);
    await expect.poll(() => subscribed).toMatchObject([{ boardId: kita.foxes.id }]);
    await expect.poll(async () => (await page.evaluate(() => caches.keys())).toSorted()).toEqual(["bells", "kept-app"]);
    expect(await storage(page)).not.toContain("Von früher");
  });
});
