// A Kita with cards and three children, and what a parent does with a card.

import { button, settled } from "./board.js";
import { expect } from "./fixtures.js";
import { dialog } from "./staff.js";
import { test as base, submit, toast } from "./start.js";

/** By the Kita's calendar. */
export const day = (ahead = 0) =>
  new Date(Date.now() + ahead * 86_400_000).toLocaleDateString("sv", { timeZone: "Europe/Berlin" });

export const test = base.extend({
  /** Mia and Emil are hedgehogs, and Mia's brother Ben is a fox. Each has a `card`. */
  children: async ({ account, kita }, use) => {
    await switchCards(account, kita, true);
    const [mia, emil] = await addChildren(account, kita.hedgehogs, "Mia", "Emil");
    const [ben] = await addChildren(account, kita.foxes, "Ben");
    await use({ mia, emil, ben });
  },
});

export const switchCards = (account, kita, enabled) =>
  account.graphql(`mutation { setKitaCards(kitaId: "${kita.id}", enabled: ${enabled}) { id } }`);

export async function addChildren({ graphql }, board, ...names) {
  const query = "mutation ($id: ID!, $names: [String!]!) { addChildren(boardId: $id, names: $names) { id name } }";
  const added = await graphql(query, { id: board.id, names });
  async function withCard(name) {
    const { id } = added.find((child) => child.name === name);
    async function newCard() {
      const card = await graphql(`mutation { createCard(childId: "${id}") { id code url } }`);
      const revoke = () => graphql(`mutation { revokeCard(id: "${card.id}") }`);
      return { ...card, secret: new URL(card.url).hash.slice(1), revoke };
    }
    const card = await newCard();
    const fields = "id version firstDay lastDay reason message";
    return {
      id,
      name,
      card,
      newCard,
      /** As the server has them. */
      absences: async () =>
        (await graphql(`{ children(cards: ["${card.code}"]) { absences { ${fields} } } }`))[0].absences,
      moveTo: (group) => graphql(`mutation { moveChildren(ids: ["${id}"], boardId: "${group.id}") { id } }`),
      leaveOn: (lastDay) => graphql(`mutation { setChildrenLastDay(ids: ["${id}"], lastDay: "${lastDay}") { id } }`),
    };
  }
  return Promise.all(names.map(withCard));
}

/** The child's part of the start page. */
export const row = (page, { name }) => page.getByRole("main").getByRole("group", { name, exact: true });

export async function scan(page, child, card = child.card) {
  await page.goto(card.url);
  await page.waitForURL("**/k/*");
  await row(page, child).waitFor();
  await page.locator(".start").waitFor();
}

export const openForm = (page, child) => button(row(page, child), "Abwesend melden").click();
export const openReported = (page, child) => row(page, child).getByRole("button", { name: "Ändern" }).click();
export const choose = (page, name) => dialog(page).getByRole("radio", { name }).check();

/** Sends the open dialog's form, and waits until the app has said this of it. */
export async function confirm(page, word, message) {
  await submit(page, word);
  await dialog(page).waitFor({ state: "detached" });
  await expect(toast(page)).toHaveText(message);
  await settled(page);
}

export const send = (page, word = "Senden") => confirm(page, word, "Deine Meldung ist angekommen.");

export async function reportIll(page, child) {
  await openForm(page, child);
  await send(page);
}

export const pretendInstalled = (page) =>
  page.addInitScript(() => {
    const ask = matchMedia.bind(window);
    window.matchMedia = (query) => ask(query.includes("standalone") ? "all" : query);
  });

/** A list that grows by each address which the page asks for or sends as its referrer. */
export function recordAddresses(page) {
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url().split("#")[0], request.headers().referer));
  return addresses;
}
