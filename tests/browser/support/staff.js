// A server that sends real mail, accounts on it, and what staff do again and again.

import { randomUUID } from "node:crypto";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { button, heading } from "./board.js";
import { test as base, expect } from "./fixtures.js";
import { parentsOf } from "./kita.js";
import { startMailbox } from "./mailbox.js";
import { startServer } from "./server.js";

export const PASSWORD = "Igel mögen Gummistiefel";

export const test = base.extend({
  settings: [{}, { scope: "worker", option: true }],
  mailbox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const mailbox = await startMailbox();
      await use(mailbox);
      await mailbox.stop();
    },
    { scope: "worker" },
  ],
  server: [
    async ({ mailbox, settings }, use) => {
      const server = await startServer({ SMTP_URL: mailbox.url, MAIL_FROM: "kibo@kita.example", ...settings });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  /** The account that `page` is signed in with. */
  account: ({ context, mailbox }, use) => signUp(context.request, mailbox, "Leitung Sonnenschein").then(use),
  /** That account's Kita, with one board. */
  kita: async ({ account, server }, use) => {
    const kita = await account.graphql(
      'mutation { createKita(name: "Kita Sonnenschein", firstBoard: "Alle Eltern") { id link url boards { id } } }',
    );
    const path = `/admin/kitas/${kita.id}`;
    const query =
      "mutation ($id: ID!, $notice: NoticeDraft!) { createNotice(kitaId: $id, notice: $notice) { id tabs { id } } }";
    const post = (notice) => account.graphql(query, { id: kita.id, notice });
    await use({ ...parentsOf(server, kita), post, path, boardPath: `${path}/boards/${kita.boards[0].id}` });
  },
  /** Another device, with no session. */
  otherPage: async ({ browser }, use) => {
    const context = await browser.newContext();
    await use(await context.newPage());
    await context.close();
  },
});

export const freshAddress = () => `team-${randomUUID().slice(0, 8)}@kita.example`;

/** Makes an account through the API, and leaves its session with whoever owns `request`. */
export async function signUp(request, mailbox, name) {
  const email = freshAddress();
  async function graphql(query, variables) {
    const { data, errors } = await (await request.post("/graphql", { data: { query, variables } })).json();
    expect(errors).toBeUndefined();
    return Object.values(data)[0];
  }
  const input = { name, email, password: PASSWORD };
  await graphql("mutation ($input: SignUpInput!) { signUp(input: $input) }", { input });
  const token = new URL((await mailbox.take(email, "/admin/verify")).link).searchParams.get("token");
  await graphql(`mutation { verifyEmail(token: "${token}", password: "${PASSWORD}") }`);
  return { name, email, graphql };
}

export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const sheet = (page, name) => page.getByRole("region", { name, exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const tab = (page, name) => page.getByRole("navigation", { name: "Bereiche" }).getByRole("link", { name });

export const tabs = (page) => page.getByRole("navigation", { name: "Bereiche" }).getByRole("link");
export const accountMenu = (page) => page.getByRole("button", { name: /^Menü von/ });

/** One of those under More. */
export async function openTool(page, name) {
  await tab(page, "Mehr").click();
  await link(page, name).click();
}

/** "Konto", "Kitas" or "Konsole". */
export async function openFromMenu(page, name) {
  await accountMenu(page).click();
  await link(page, name).click();
}

/** Fills in the inputs by their labels, and presses the button. */
export async function fillIn(scope, inputs, submit) {
  for (const [label, value] of Object.entries(inputs)) await field(scope, label).fill(value);
  await button(scope, submit).click();
}

/** Opens a button's dialog, and answers it. */
export async function answer(page, opener, inputs = {}, submit = opener.split(":")[0]) {
  await button(page, opener).click();
  await fillIn(dialog(page), inputs, submit);
}

export async function invite(page, address, role = "Admin", groups = []) {
  await button(page, "Ins Team einladen").click();
  for (const choice of [role, ...groups]) await field(dialog(page), choice).check();
  await fillIn(dialog(page), { "E-Mail-Adresse": address }, "Einladen");
}

export const signIn = (page, email, password = PASSWORD) =>
  fillIn(page, { "E-Mail-Adresse": email, "Ihr Passwort": password }, "Anmelden");

export async function signOut(page) {
  await accountMenu(page).click();
  await button(page.getByRole("navigation"), "Abmelden").click();
  await heading(page, "Anmelden").waitFor();
}

export const expectSignedIn = (page) => expect(accountMenu(page)).toBeVisible();

/** What a camera would read. */
export async function scan(qrCode) {
  const { data, width, height } = PNG.sync.read(await qrCode.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** In the notice form. */
export async function chooseResponse(page, name) {
  const choice = page.getByRole("radio", { name, exact: true });
  await page.locator("summary", { hasText: "Rückmeldung" }).waitFor();
  if (await choice.isHidden()) await page.locator("summary", { hasText: "Rückmeldung" }).click();
  await choice.check();
}
