// A Kita with two groups and a team, and what a parent does across its pages.

import { setTimeout as sleep } from "node:timers/promises";
import { answerTo, button, loseConnectionAt, note, returnToTab } from "./board.js";
import { expect } from "./fixtures.js";
import { parentsOf } from "./kita.js";
import { test as base, dialog, link } from "./staff.js";

export const test = base.extend({
  /** With the boards "Alle Eltern", "Igel" and "Füchse". `pin` and `boardUrl` mean the first. */
  kita: async ({ kita, account, server }, use) => {
    async function addBoard(name) {
      const query = "mutation ($id: ID!, $name: String!) { createBoard(kitaId: $id, name: $name) { id } }";
      const { id } = await account.graphql(query, { id: kita.id, name });
      const { pin, pinMany, boardUrl } = parentsOf(server, { ...kita, boards: [{ id }] });
      return { id, pin, pinMany, boardUrl };
    }
    const [hedgehogs, foxes] = [await addBoard("Igel"), await addBoard("Füchse")];
    await use({ ...kita, hedgehogs, foxes, addBoard, ...othersIn(kita), team: teamOf(kita, account) });
  },
});

function othersIn(kita) {
  const board = { link: kita.link, boardId: kita.boards[0].id };
  let formToken;

  async function respond(query, input) {
    if (!formToken) {
      const ask =
        "mutation ($link: String!, $boardId: ID!) { formToken(link: $link, boardId: $boardId) { token minAgeSeconds } }";
      const { token, minAgeSeconds } = await kita.graphql(ask, board);
      await sleep(minAgeSeconds * 1000 + 50);
      formToken = token;
    }
    return kita.graphql(query, { input: { link: kita.link, formToken, ...input } });
  }

  const fields = "id title text version expiresOn seenCount tabs { id label free } poll { options { votes } }";
  const stored = async (id) =>
    (
      await kita.graphql(`query ($ids: [ID!]!) { notesByIds(link: "${kita.link}", ids: $ids) { ${fields} } }`, {
        ids: [id],
      })
    )[0];

  return {
    stored,
    /** Those of the first board, newest first. */
    notes: async () =>
      (await kita.graphql(`{ notes(link: "${board.link}", boardId: "${board.boardId}") { nodes { ${fields} } } }`))
        .nodes,
    postUrl: (id) => `${kita.url}/posts/${id}`,
    /** Takes a place on the post's first tab. Returns the way to give it back. */
    async signUp(id, name) {
      const query = "mutation ($input: TakeTabInput!) { takeTab(input: $input) { key } }";
      const { key } = await respond(query, { ...board, tabId: (await stored(id)).tabs[0].id, name });
      return () => kita.graphql(`mutation { giveBackTab(link: "${kita.link}", key: "${key}") }`);
    },
    reply: (noteId, name, message) =>
      respond("mutation ($input: ReplyInput!) { reply(input: $input) }", { noteId, name, message }),
    report: (noteId, reason) =>
      kita.graphql("mutation ($input: ReportNoteInput!) { reportNote(input: $input) { operatorNotified } }", {
        input: { ...board, noteId, reason },
      }),
    edit: ({ noteId, authorKey }, content) =>
      kita.graphql("mutation ($input: EditNoteInput!) { editNote(input: $input) { id } }", {
        input: { link: kita.link, noteId, authorKey, category: "INFO", ...content },
      }),
  };
}

function teamOf(kita, { graphql }) {
  const boardId = kita.boards[0].id;
  const onBoard = (fields) => graphql(`{ managedBoard(id: "${boardId}") { ${fields} } }`);
  return {
    takers: async (id) => (await onBoard(`takenTabs(noteId: "${id}") { name }`)).takenTabs.map(({ name }) => name),
    replies: async (id) =>
      (await onBoard(`replies(noteId: "${id}") { message }`)).replies.map(({ message }) => message),
    cases: async () =>
      (await graphql(`{ managedKita(id: "${kita.id}") { openCases { ofReply text reportCount reports { hint } } } }`))
        .openCases,
    async free(id) {
      const [taken] = (await onBoard(`takenTabs(noteId: "${id}") { id }`)).takenTabs;
      await graphql(`mutation { freeTabAsTeam(boardId: "${boardId}", placeId: "${taken.id}") }`);
    },
    edit: (id, version, notice) =>
      graphql(
        "mutation ($id: ID!, $version: Int!, $notice: NoticeDraft!) { editNotice(id: $id, version: $version, notice: $notice) { id } }",
        { id, version, notice },
      ),
  };
}

export const line = (scope, title) => scope.getByRole("link", { name: title });
export const toast = (page) => page.locator(".toast");
export const place = (scope, label) => scope.getByRole("button", { name: new RegExp(`^${label} `) });
export const openTab = (page, name) => link(page.getByRole("navigation", { name: "Bereiche" }), name).click();
export const submit = (page, name) => button(dialog(page), name).click();
export const boardLinks = (page) => page.getByRole("navigation", { name: "Pinnwände" }).getByRole("link");
export const storage = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

export async function close(page) {
  await submit(page, "Schließen");
  await dialog(page).waitFor({ state: "detached" });
}

/** As when the parent comes back to the tab. */
export const refresh = (page) =>
  Promise.all([Promise.any([answerTo(page, "Start"), answerTo(page, "ChangeTag")]), returnToTab(page)]);

/** Looks at each card until it counts as seen. */
export async function read(page, ...titles) {
  for (const title of titles) {
    await note(page, title).evaluate((card) => card.scrollIntoView({ block: "center" }));
    await expect(note(page, title).locator("..")).not.toHaveAttribute("data-unread");
  }
}

export const groupChoices = (page) => page.getByRole("group", { name: /Meine Gruppen|In welche Gruppe/ });

/** On a first visit's start page, or under "Meins". */
export async function chooseGroups(page, ...names) {
  for (const name of names) await groupChoices(page).getByLabel(name).check();
}

export async function expectGroups(page, ...names) {
  await openTab(page, "Meins");
  await expect(groupChoices(page).locator("label:has(:checked)")).toHaveText(names);
}

export async function signUp(page, label, name) {
  await place(page, label).click();
  await dialog(page).getByLabel("Dein Name").fill(name);
  await submit(page, "Eintragen");
  await expect(toast(page)).toHaveText("Du bist eingetragen.");
}

export async function search(page, text) {
  await page.getByRole("searchbox").fill(text);
  await page.keyboard.press("Enter");
}

export async function privateLink(page) {
  await openTab(page, "Meins");
  await button(page, "Privater Link").click();
  const url = await dialog(page).locator(".copyable").textContent();
  await close(page);
  return url;
}

/** Sends the open dialog's form, which arrives unanswered. The connection then comes back. */
export async function sendUnanswered(page, operation, word) {
  const mend = await loseConnectionAt(page, operation);
  await submit(page, word);
  await expect(dialog(page).getByRole("alert")).toContainText("Keine Verbindung");
  await button(dialog(page), word).click({ trial: true });
  await mend();
}

/** The same page once more, in the same browser. */
export async function secondTab(page) {
  const second = await page.context().newPage();
  await second.goto(page.url());
  return second;
}
