// What families say through the API, each with its child's card.

import { readFileSync } from "node:fs";
import { button } from "./board.js";

/** What one card sees of questions, messages and notices for cards only. */
export async function seenWith(kita, card) {
  const query = `query ($card: String!) { children(cards: [$card]) {
    questions { id version question { options { id day } } }
    answers { noteId optionIds name byTeam hasPlace }
    notices { title attachments { id } }
    messages { number text fromTeam readAt }
    messaging { open hint }
  } }`;
  return (await kita.graphql(query, { card }))[0];
}

/** Answers the newest question with the options at these positions. */
export async function answerWith(kita, card, positions, fields = {}) {
  const [{ id, version, question }] = (await seenWith(kita, card)).questions;
  const input = { card, noteId: id, version, optionIds: positions.map((at) => question.options[at].id), ...fields };
  await kita.graphql("mutation ($input: AnswerInput!) { answerQuestion(input: $input) { noteId } }", { input });
}

export const writeWith = (kita, card, text, readyMade) =>
  kita.graphql(
    "mutation ($card: String!, $key: String!, $text: String!, $readyMade: ReadyMadeMessage) { sendMessage(card: $card, key: $key, text: $text, readyMade: $readyMade) { id } }",
    { card, key: crypto.randomUUID(), text, readyMade },
  );

/** Adds children to a group, and gives each one's card by its name. */
export async function enrol(account, boardId, names) {
  const adding =
    "mutation ($boardId: ID!, $names: [String!]!) { addChildren(boardId: $boardId, names: $names) { id name } }";
  const children = await account.graphql(adding, { boardId, names });
  const making = "mutation ($ids: [ID!]!) { createCards(childIds: $ids) { childId url } }";
  const cards = await account.graphql(making, { ids: children.map(({ id }) => id) });
  return Object.fromEntries(children.map(({ id, name }) => [name, cards.find(({ childId }) => childId === id).url]));
}

/** The cells of the notice's CSV. */
export async function downloadTable(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Als CSV").click()]);
  const lines = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n");
  return lines.map((line) => line.split(";"));
}
