// An operator, and the console. Its lists span the instance, so each spec gets a server of its own by its `settings`.

import { URI } from "otpauth";
import { expect } from "./fixtures.js";
import { parentsOf } from "./kita.js";
import { test as base, field, PASSWORD } from "./staff.js";

export const PROVIDER = "Kinderland Süd gGmbH";

export const SETTINGS = {
  OPERATOR_EMAIL: "it@kinderland.example",
  IMPRINT_URL: "https://kinderland.example/impressum",
  CONTROLLER: `${PROVIDER}, Lindenstraße 12, 79098 Freiburg im Breisgau`,
  HOSTED_BY: "Rechenzentrum Oberrhein GmbH, Deutschland",
};

export const test = base.extend({
  /** `account`, made an operator and given a second factor. */
  operator: async ({ account, server }, use) => {
    await server.run("account", "set-operator", account.email);
    await addSecondFactor(account);
    await use(account);
  },
});

export async function addSecondFactor({ graphql }) {
  const { uri } = await graphql(`mutation { enableTotp(password: "${PASSWORD}") { uri } }`);
  await graphql(`mutation { confirmTotp(code: "${URI.parse(uri).generate()}") }`);
}

export const createKita = async (server, name, ...flags) =>
  parentsOf(server, JSON.parse(await server.run("kita", "create", name, ...flags, "--json")));

export const entries = (page) => page.locator(".console-kitas > details");

/** Finds the one Kita of this name in the list, and unfolds it. */
export async function openEntry(page, name) {
  await expect(entries(page).first()).toBeVisible();
  await field(page, "Kita oder Leitung suchen").fill(name);
  await expect(entries(page)).toHaveText([new RegExp(name)]);
  await entries(page).locator("summary").click();
  return entries(page);
}

/** A parent tells the operator that this note is illegal. */
export function reportToOperator(kita, { noteId }, hint) {
  const operator = { name: "Mama von Ida", email: "ida@example.org", goodFaith: true };
  const input = { link: kita.link, boardId: kita.boards[0].id, noteId, reason: "ILLEGAL", hint, operator };
  return kita.graphql("mutation ($input: ReportNoteInput!) { reportNote(input: $input) { operatorNotified } }", {
    input,
  });
}
