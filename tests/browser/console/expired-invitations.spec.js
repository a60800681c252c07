import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { button, heading } from "../support/board.js";
import { addSecondFactor, entries, SETTINGS, test } from "../support/console.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { startServer } from "../support/server.js";
import { answer, PASSWORD, signIn, signUp } from "../support/staff.js";

test.use({ settings: SETTINGS });

const HEADS = ["anna@kinderland.example", "bea@kinderland.example"];

/** The binary's clock can't be moved, so another instance invites the heads, and its backup is dated back. */
async function restoreExpired(server, mailbox) {
  const earlier = await startServer({ SMTP_URL: mailbox.url, MAIL_FROM: "kibo@kita.example" });
  const [table, backup] = ["kitas.csv", "saved"].map((name) => join(earlier.dataDir, name));
  try {
    await writeFile(table, `Name der Kita;E-Mail Leitung\nKita Arche;${HEADS[0]}\nKita Bachlauf;${HEADS[1]}`);
    await earlier.run("kita", "import", table);
    const saved = () => earlier.run("backup", backup).then(() => readFile(backup, "utf8"));
    await expect.poll(async () => (await saved()).match(/"delivery":"SENT"/g)?.length).toBe(2);
    const yesterday = `"expires_at":"${new Date(Date.now() - 86_400_000).toISOString()}"`;
    const rows = (await saved()).replace(/^(end|job) .*\n?/gm, "").replace(/"expires_at":"[^"]+"/g, yesterday);
    await writeFile(backup, `${rows}end ${createHash("sha256").update(rows).digest("base64")}\n`);
    await server.run("restore", backup);
  } finally {
    await earlier.stop();
  }
}

test("expired invitations stay in the list, lead to no second Kita, and are sent again in one step", async ({
  page,
  otherPage: head,
  server,
  mailbox,
}) => {
  await restoreExpired(server, mailbox);
  const oldLinks = [];
  for (const email of HEADS) oldLinks.push(new URL((await mailbox.take(email, "/admin/invitation")).link));
  const advice = head.getByText(/Leitung von „Kita Arche“ ist abgelaufen.*nicht noch einmal an/);
  await head.goto(oldLinks[0].pathname + oldLinks[0].search);
  await expect(advice).toBeVisible();
  await expect(head.getByText("Konto anlegen")).toBeHidden();
  await expectAccessible(head);
  await server.createAccount(HEADS[0], PASSWORD);
  await head.goto("/admin");
  await signIn(head, HEADS[0]);
  await expect(advice).toBeVisible();
  await expect(heading(head, "Wie heißt Ihre Kita?")).toBeHidden();
  await expectAccessible(head);

  const operator = await signUp(page.request, mailbox, "Otto");
  await server.run("account", "set-operator", operator.email);
  await addSecondFactor(operator);
  await page.goto("/admin/console");
  await expect(entries(page)).toContainText(HEADS);
  await expect(entries(page)).toContainText(Array(2).fill("Einladung abgelaufen"));
  await expectAccessible(page);
  await answer(page, "Alle 2 erneut senden", {}, "Erneut senden");
  await expect(page.locator(".toast")).toHaveText("Die Einladungen sind erneuert.");
  await expect(page.getByText("abgelaufen")).toHaveCount(0);

  await mailbox.take(HEADS[1], "/admin/invitation");
  await head.goto((await mailbox.take(HEADS[0], "/admin/invitation")).link);
  await button(head, "Annehmen").click();
  await expect(heading(head, "Kita Arche")).toBeVisible();
});
