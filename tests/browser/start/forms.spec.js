// Each form goes through each mishap, and must store exactly what one tap would have.

import { button, loseConnectionAt, loseReply, record, textField, titleField, write } from "../support/board.js";
import { expect } from "../support/fixtures.js";
import { openTab, place, secondTab, signUp, test } from "../support/start.js";

const CAKE = [{ label: "Kuchen", places: 3 }];

async function ownNote(page, kita) {
  const { noteId, privateUrl } = await kita.pin({ title: "Laufrad" });
  await page.goto(privateUrl);
  await openTab(page, "Meins");
  return noteId;
}

async function othersNote(page, kita) {
  const { noteId } = await kita.pin({ title: "Laufrad", takesReplies: true });
  await page.goto(kita.boardUrl);
  return noteId;
}

const notice = (fields) => async (page, kita) => {
  const { id } = await kita.post({ title: "Herbstfest", ...fields });
  await page.goto(kita.postUrl(id));
  return id;
};

/** `open` gives the post's id, `fill` gets the form ready, and `stored` asks the server. */
const FORMS = {
  "a new note": {
    operation: "CreateNote",
    open: (page, kita) => page.goto(kita.boardUrl),
    fill: (page) => write(page, "Laufrad", "12 Zoll"),
    send: "Aufhängen",
    success: "Dein Zettel hängt.",
    stored: (kita) => kita.notes(),
    expected: [{ title: "Laufrad", text: "12 Zoll" }],
  },
  "an edit": {
    operation: "EditNote",
    open: ownNote,
    async fill(page) {
      await button(page, "Bearbeiten").click();
      await titleField(page).fill("Roller");
      await textField(page).fill("Blau");
    },
    send: "Speichern",
    success: "Deine Änderung ist gespeichert.",
    stored: (kita) => kita.notes(),
    expected: [{ title: "Roller", text: "Blau", version: 2 }],
  },
  "taking a note down": {
    operation: "RemoveNote",
    open: ownNote,
    fill: (page) => button(page, "Abnehmen").click(),
    send: "Abnehmen",
    success: "Dein Zettel ist abgenommen.",
    stored: (kita) => kita.notes(),
    expected: [],
  },
  "a sign-up": {
    operation: "TakeTab",
    open: notice({ tabs: CAKE }),
    async fill(page) {
      await place(page, "Kuchen").click();
      await page.getByLabel("Dein Name").fill("Ada");
    },
    send: "Eintragen",
    success: "Du bist eingetragen.",
    stored: (kita, id) => kita.team.takers(id),
    expected: ["Ada"],
  },
  "giving a place back": {
    operation: "GiveBackTab",
    async open(page, kita) {
      const id = await notice({ tabs: CAKE })(page, kita);
      await Promise.all([kita.signUp(id, "Ben"), signUp(page, "Kuchen", "Ada")]);
      return id;
    },
    fill: (page) => place(page, "Kuchen").click(),
    send: "Austragen",
    success: "Dein Platz ist wieder frei.",
    stored: (kita, id) => kita.team.takers(id),
    expected: ["Ben"],
  },
  "a reply": {
    operation: "Reply",
    open: othersNote,
    async fill(page) {
      await button(page, "Antworten").click();
      await page.getByLabel("Dein Name").fill("Ada");
      await page.getByLabel("Nachricht").fill("Ich nehme es");
    },
    send: "Senden",
    success: "Deine Antwort ist gesendet.",
    stored: (kita, id) => kita.team.replies(id),
    expected: ["Ich nehme es"],
  },
  "a vote": {
    operation: "Vote",
    open: notice({ poll: { options: [{ label: "Montag" }, { label: "Freitag" }] } }),
    fill: (page) => page.getByLabel("Freitag").check(),
    send: "Abstimmen",
    success: "Deine Stimme ist gezählt.",
    stored: async (kita, id) => (await kita.stored(id)).poll.options,
    expected: [{ votes: 0 }, { votes: 1 }],
  },
  '"seen"': {
    operation: "MarkSeen",
    open: notice({ askSeen: true }),
    fill: (page) => button(page, "Ich habe es gesehen").waitFor(),
    send: "Ich habe es gesehen",
    success: "Als gesehen gezählt.",
    stored: (kita, id) => kita.stored(id),
    expected: { seenCount: 1 },
  },
  "a report": {
    operation: "ReportNote",
    open: othersNote,
    async fill(page) {
      await button(page, "Melden").click();
      await page.getByLabel("Spam oder Werbung").check();
    },
    send: "Melden",
    success: "Danke. Das Kita-Team hat deine Meldung.",
    stored: (kita) => kita.team.cases(),
    expected: [{ ofReply: false, reportCount: 1 }],
  },
};

for (const [name, { operation, open, fill, send, success, stored, expected }] of Object.entries(FORMS)) {
  // A dialog comes last in the page.
  const sendButton = (page) => button(page, send).last();
  const said = (page) => page.getByText(success, { exact: true });

  async function sendLosingOneAnswer(page, kita, id) {
    await loseReply(page, operation);
    await sendButton(page).click();
    await expect(said(page)).toBeVisible();
    expect(await stored(kita, id)).toMatchObject(expected);
  }

  test.describe(name, () => {
    test("claims no success without an answer, and a double tap then sends it once", async ({ page, kita }) => {
      const id = await open(page, kita);
      await fill(page);
      const mend = await loseConnectionAt(page, operation);
      await sendButton(page).click();
      await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
      await expect(said(page)).toBeHidden();
      await sendButton(page).click({ trial: true });
      await mend();

      const sent = record(page, operation);
      await sendButton(page).dblclick();
      await expect(said(page)).toBeVisible();
      expect(sent).toHaveLength(1);
      expect(await stored(kita, id)).toMatchObject(expected);
    });

    // Typed into two tabs, they are two. drafts.spec.js has one that goes from tab to tab.
    if (["Reply", "ReportNote"].includes(operation)) {
      test("gets over one lost answer by itself", async ({ page, kita }) => {
        const id = await open(page, kita);
        await fill(page);
        await sendLosingOneAnswer(page, kita, id);
      });
      return;
    }

    test("gets over one lost answer by itself, and is stored once when a second tab sends it too", async ({
      page,
      kita,
    }) => {
      const id = await open(page, kita);
      await fill(page);
      const second = await secondTab(page);
      await fill(second);
      await sendLosingOneAnswer(page, kita, id);

      await sendButton(second).click();
      await expect(said(second).or(second.getByRole("alert"))).toBeVisible();
      expect(await stored(kita, id)).toMatchObject(expected);
    });
  });
}
