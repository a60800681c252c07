// A Kita with groups and children, as its team sets it up, and what a printer makes of a page.

import { execFileSync } from "node:child_process";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { freshNetwork } from "./kita.js";
import { test as base, signUp } from "./staff.js";

const GROUPS = { Igel: ["Mia K.", "Ben", "Ömer", "Lea"], Füchse: ["Ida", "Tom"] };

/** By the Kita's calendar. */
export const day = (ahead = 0) =>
  new Date(Date.now() + ahead * 86_400_000).toLocaleDateString("sv", { timeZone: "Europe/Berlin" });

export const test = base.extend({
  /** The ids of the Kita's two groups, by name. */
  groups: async ({ account, kita }, use) => {
    const groups = {};
    for (const name of Object.keys(GROUPS)) {
      groups[name] = (
        await account.graphql(`mutation { createBoard(kitaId: "${kita.id}", name: "${name}") { id } }`)
      ).id;
    }
    await use(groups);
  },
  /** Switches cards on, and gives each child by its name. */
  children: async ({ account, kita, groups }, use) => {
    await account.graphql(`mutation { setKitaCards(kitaId: "${kita.id}", enabled: true) { id } }`);
    const children = {};
    for (const [group, names] of Object.entries(GROUPS)) {
      const query = "mutation ($id: ID!, $names: [String!]!) { addChildren(boardId: $id, names: $names) { id name } }";
      for (const { id, name } of await account.graphql(query, { id: groups[group], names })) {
        const newCard = async () => (await account.graphql(`mutation { createCard(childId: "${id}") { url } }`)).url;
        children[name] = { id, path: `${kita.path}/children/${id}`, newCard };
      }
    }
    await use(children);
  },
  /** Adds someone to the team, and gives their page and their account. */
  join: async ({ browser, account, kita, mailbox }, use) => {
    const contexts = [];
    await use(async (name, role, boardIds = []) => {
      const context = await browser.newContext({ extraHTTPHeaders: { "X-Forwarded-For": freshNetwork() } });
      contexts.push(context);
      const member = await signUp(context.request, mailbox, name);
      await account.graphql(
        `mutation ($boardIds: [ID!]) { inviteMember(kitaId: "${kita.id}", email: "${member.email}", role: ${role}, boardIds: $boardIds) { email } }`,
        { boardIds },
      );
      const id = new URL((await mailbox.take(member.email, "/admin/invitation")).link).searchParams.get("id");
      await member.graphql(`mutation { acceptInvitation(id: "${id}") { id } }`);
      return { ...member, page: await context.newPage() };
    });
    for (const context of contexts) await context.close();
  },
});

/** What a phone learns from a card. Null for one that doesn't work. */
export async function childOf(kita, card) {
  const query =
    "query ($card: String!) { children(cards: [$card]) { name link absences { reason lastDay message acknowledged } } }";
  return (await kita.graphql(query, { card }))[0];
}

/** Ill today, unless `fields` say otherwise. */
export function reportAbsence(kita, card, fields = {}) {
  const input = { card, key: crypto.randomUUID(), firstDay: day(), lastDay: day(), reason: "ILL", ...fields };
  return kita.graphql("mutation ($input: AbsenceInput!) { reportAbsence(input: $input) { id } }", { input });
}

/** Counts how often the page asks to be printed. */
export async function countPrints(page) {
  await page.addInitScript(() => {
    window.print = () => sessionStorage.setItem("prints", Number(sessionStorage.getItem("prints")) + 1);
  });
  return () => page.evaluate(() => Number(sessionStorage.getItem("prints")));
}

/** Each printed page's text, and what a camera reads in it. */
export async function print(page) {
  const input = await page.pdf({ preferCSSPageSize: true });
  const texts = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).split("\f").slice(0, -1);
  return texts.map((text, index) => {
    const number = String(index + 1);
    const picture = () => execFileSync("pdftoppm", ["-png", "-r", "150", "-f", number, "-l", number, "-"], { input });
    return { text, scan: () => scanAll(PNG.sync.read(picture())) };
  });
}

/** The reader takes one code at a time, so a window moves down each half of the page. */
function scanAll(paper) {
  const [width, height] = [Math.floor(paper.width / 2), Math.floor(paper.height / 4)];
  const found = new Set();
  for (let top = 0; top + height <= paper.height; top += Math.floor(height / 3)) {
    for (const left of [0, width]) {
      const part = new PNG({ width, height });
      PNG.bitblt(paper, part, left, top, width, height, 0, 0);
      found.add(jsQR(new Uint8ClampedArray(part.data), width, height)?.data);
    }
  }
  return [...found].filter(Boolean);
}
