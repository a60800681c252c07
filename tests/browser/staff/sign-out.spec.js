import { button, write } from "../support/board.js";
import { expect } from "../support/fixtures.js";
import { expectSignedIn, field, signIn, signOut, signUp, test } from "../support/staff.js";

const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));

test("signing out clears the team's drafts and GraphiQL, and keeps what was written as a parent", async ({
  page,
  context,
  kita,
}) => {
  const graphiql = await context.newPage();
  await graphiql.setViewportSize({ width: 1280, height: 800 });
  await graphiql.goto("/graphiql");
  await button(graphiql, "Notes").click();
  const variables = graphiql.getByRole("region", { name: "Variables" });
  await variables.locator(".CodeMirror").first().click();
  await graphiql.keyboard.insertText(kita.link);
  await expect.poll(() => graphiql.evaluate(() => localStorage["graphiql:tabState"])).toContain(kita.link);

  await page.goto(kita.boardUrl);
  await write(page, "Laufrad");
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Vertraulich");
  expect(await stored(page)).toContain("Vertraulich");

  await Promise.all([graphiql.waitForEvent("load"), signOut(page)]);
  await button(graphiql, "Notes").click();
  await expect(variables).not.toContainText(kita.link);
  // The parents' app remembers the Kitas that were opened in it.
  const slots = Object.entries(JSON.parse(await stored(page)));
  const others = JSON.stringify(slots.filter(([name]) => !/^kibo:(my-)?kita:/.test(name)));
  expect(others).not.toMatch(new RegExp(`Vertraulich|${kita.link}`));
  expect(await stored(page)).toContain("Laufrad");
});

test("a draft outlasts its author's session, but not a colleague's sign-in", async ({
  page,
  context,
  request,
  mailbox,
  account,
  kita,
}) => {
  const colleague = await signUp(request, mailbox, "Igelgruppe");
  const signInAfterExpiry = async (email) => {
    await context.clearCookies();
    await page.reload();
    await signIn(page, email);
    await expectSignedIn(page);
  };
  await page.goto(`${kita.path}/notice`);
  await field(page, "Überschrift").fill("Vertraulich");

  await signInAfterExpiry(account.email);
  await expect(field(page, "Überschrift")).toHaveValue("Vertraulich");
  await signInAfterExpiry(colleague.email);
  expect(await stored(page)).not.toContain("Vertraulich");
});
