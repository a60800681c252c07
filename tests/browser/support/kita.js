import { setTimeout as sleep } from "node:timers/promises";

let networks = 0;

/** An address from the documentation range, in a /48 that nobody else on this worker's server has. */
export const freshNetwork = () => `2001:db8:${(++networks).toString(16)}::1`;

/** A Kita with two boards. */
export async function createKita(server) {
  const boards = ["--board", "Alle Eltern", "--board", "Igelgruppe"];
  return parentsOf(server, JSON.parse(await server.run("kita", "create", "Kita Sonnenschein", ...boards, "--json")));
}

/** A Kita, and what other parents and the operator do to it. */
export function parentsOf(server, kita) {
  const board = { link: kita.link, boardId: kita.boards[0].id };
  let formToken;

  async function graphql(query, variables, network = freshNetwork()) {
    const response = await fetch(`${server.url}/graphql`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-Forwarded-For": network },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await response.json();
    if (errors) throw new Error(`${errors[0].extensions?.code}: ${errors[0].message}`);
    return Object.values(data)[0];
  }

  async function ripeToken() {
    const query =
      "mutation ($link: String!, $boardId: ID!) { formToken(link: $link, boardId: $boardId) { token minAgeSeconds } }";
    const { token, minAgeSeconds } = await graphql(query, board);
    await sleep(minAgeSeconds * 1000 + 50);
    return token;
  }

  async function pin(fields, network) {
    formToken ??= await ripeToken();
    const query = "mutation ($input: CreateNoteInput!) { createNote(input: $input) { note { id } authorKey } }";
    const { note, authorKey } = await graphql(query, { input: { ...board, formToken, ...fields } }, network);
    const privateUrl = `${kita.url}/${board.boardId}#note=${note.id}&key=${authorKey}`;
    return { noteId: note.id, authorKey, privateUrl };
  }

  return {
    ...kita,
    boardUrl: `${kita.url}/${board.boardId}`,
    graphql,
    pin,
    /** "Zettel 1" is the oldest. */
    async pinMany(count, network) {
      for (let number = 1; number <= count; number++) await pin({ title: `Zettel ${number}` }, network);
    },
    remove: ({ noteId, authorKey }) =>
      graphql(
        "mutation ($link: String!, $noteId: ID!, $authorKey: String!) { removeNote(link: $link, noteId: $noteId, authorKey: $authorKey) }",
        { link: kita.link, noteId, authorKey },
      ),
    operate: (command) => server.run("kita", command, kita.id),
    /** Returns the new address. */
    renewLink: async () => JSON.parse(await server.run("kita", "renew-link", kita.id, "--json")).url,
  };
}
