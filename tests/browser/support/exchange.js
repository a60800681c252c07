// What the team asks and tells a child's family, and how the family answers.

import { randomUUID } from "node:crypto";
import { button } from "./board.js";
import { test as base, choose, confirm, row } from "./cards.js";
import { dialog } from "./staff.js";

export const test = base.extend({
  team: ({ account: { graphql }, kita }, use) => {
    const managed = (fields) => graphql(`{ managedKita(id: "${kita.id}") { ${fields} } }`);
    const list = (children) => JSON.stringify(children.map(({ id }) => id));
    return use({
      /** By the child's name. An option is its number. */
      async answers({ id }) {
        const { answers } = await managed(`answers(noteId: "${id}") { childName optionIds name comment }`);
        const entry = ({ childName, optionIds, ...rest }) => [
          childName,
          { options: optionIds.map((option) => Number(option.split(".")[1])), ...rest },
        ];
        return Object.fromEntries(answers.map(entry));
      },
      enterAnswer: (child, { id }, option, name) =>
        graphql("mutation ($input: TeamAnswerInput!) { answerQuestionAsTeam(input: $input) { round } }", {
          input: { childId: child.id, noteId: id, version: 1, optionIds: [`${id}.${option}`], name },
        }),
      giveOutPlaces: ({ id }, withPlace, without) =>
        graphql(
          `mutation { giveOutPlaces(noteId: "${id}", version: 1, withPlace: ${list(withPlace)}, withoutPlace: ${list(without)}) { round } }`,
        ),
      seenBy: async ({ id }) =>
        (await managed(`seenByChild(noteId: "${id}") { seen { name } }`)).seenByChild.seen.map(({ name }) => name),
      write: (child, text, readyMade = null) =>
        graphql(
          `mutation ($text: String!) { sendMessageAsTeam(childId: "${child.id}", key: "${randomUUID()}", text: $text, readyMade: ${readyMade}) { id } }`,
          { text },
        ),
      thread: async (child) => (await managed(`child(id: "${child.id}") { messages { text readAt } }`)).child.messages,
      read: (child, upTo) => graphql(`mutation { markMessagesReadAsTeam(childId: "${child.id}", upTo: ${upTo}) }`),
      setMessages: (hint, teamStarts) =>
        graphql(
          `mutation { setKitaMessages(kitaId: "${kita.id}", hint: "${hint}", teamStartsThreads: ${teamStarts}) { id } }`,
        ),
    });
  },
});

/** The child's part of a notice's question. */
export const asked = (page, { name }) => page.getByRole("group", { name: `Antwort für ${name}`, exact: true });
export const openAnswer = (page, child) => asked(page, child).getByRole("button").click();
export const sendAnswer = (page) => confirm(page, "Senden", "Deine Antwort ist angekommen.");

export async function answer(page, child, option, name) {
  await openAnswer(page, child);
  await choose(page, option);
  if (name) await dialog(page).getByLabel("Dein Name").fill(name);
  await sendAnswer(page);
}

export const openThread = (page, child) => button(row(page, child), "Nachricht").click();
export const messages = (page) => dialog(page).getByRole("log").getByRole("listitem");
