// The console's forms keep what was typed, and a correction after a lost answer makes no second thing.

import { button, loseReply, note } from "../support/board.js";
import { createKita, entries, PROVIDER, SETTINGS, test } from "../support/console.js";
import { expect } from "../support/fixtures.js";
import { dialog, field, fillIn, freshAddress, tab } from "../support/staff.js";
import { sendUnanswered, submit } from "../support/start.js";

test.use({ settings: { ...SETTINGS, SIGNUP_MODE: "open" } });

async function fillInUnanswered(page, operation, inputs, word) {
  await loseReply(page, operation);
  await fillIn(dialog(page), inputs, word);
  await expect(dialog(page).getByRole("alert")).toContainText("Keine Verbindung");
}

test("the notice to all outlasts Escape, Back and a reload, until it is cancelled", async ({ page, operator: _ }) => {
  const [write, title] = [button(page, "Mitteilung schreiben"), field(page, "Überschrift")];
  await page.goto("/admin/console");
  await tab(page, "An alle").click();
  await write.click();
  await title.fill("Fachtag");
  const backAndForth = () => page.goBack().then(() => tab(page, "An alle").click());
  for (const leave of [() => page.keyboard.press("Escape"), backAndForth, () => page.reload()]) {
    await leave();
    await write.click();
    await expect(title).toHaveValue("Fachtag");
  }
  await submit(page, "Abbrechen");
  await write.click();
  await expect(title).toBeEmpty();
});

test("the notice to all is corrected, and so is its edit", async ({ page, operator: _, server }) => {
  const kita = await createKita(server, "Kita Arche");
  const titles = () => kita.graphql(`{ notices(link: "${kita.link}", boardId: "${kita.boards[0].id}") { title } }`);
  await page.goto("/admin/console/notices");
  await button(page, "Mitteilung schreiben").click();
  await fillInUnanswered(page, "CreateBroadcast", { Absender: PROVIDER, Überschrift: "Strum" }, "Aufhängen");
  await fillIn(dialog(page), { Überschrift: "Sturm" }, "Aufhängen");
  await button(page, "Bearbeiten: Sturm").click();
  expect(await titles()).toEqual([{ title: "Sturm" }]);

  await fillInUnanswered(page, "EditBroadcast", { Überschrift: "Orkn" }, "Speichern");
  await fillIn(dialog(page), { Überschrift: "Orkan" }, "Speichern");
  await note(page, "Orkan").waitFor();
  expect(await titles()).toEqual([{ title: "Orkan" }]);
});

test("a corrected name makes no second Kita", async ({ page, operator: _ }) => {
  await page.goto("/admin/console");
  await button(page, "Kita anlegen").click();
  const inputs = { "Name der Kita": "Kita Möwenest", "E-Mail-Adresse der Leitung": freshAddress() };
  await fillInUnanswered(page, "CreateKitaForHead", inputs, "Kita anlegen");
  await fillIn(dialog(page), { "Name der Kita": "Kita Möwennest" }, "Kita anlegen");
  await expect(dialog(page).getByRole("alert")).toContainText("„Kita Möwenest“ steht in der Liste");
  await expect(entries(page).filter({ hasText: "Kita Möwen" })).toHaveCount(1);
});

test("a corrected report makes one legal notice", async ({ page, operator, server }) => {
  const kita = await createKita(server, "Kita Wirbelwind");
  await kita.pin({ title: "Billige Uhren" });
  const explanation = page.getByLabel("Warum ist der Inhalt rechtswidrig?");
  await page.goto(kita.boardUrl);
  await button(page, "Melden").click();
  await field(page, "Rechtswidrig").check();
  await page.getByLabel("Auch dem Betreiber").check();
  await explanation.fill("Fälschng");
  await page.getByLabel("Dein Name").fill("Mama von Ida");
  await page.getByLabel("E-Mail-Adresse").fill("ida@example.org");
  await page.getByLabel("in gutem Glauben").check();
  await sendUnanswered(page, "ReportNote", "Melden");
  await explanation.fill("Fälschung");
  await submit(page, "Melden");
  await expect(dialog(page)).toContainText("Das Kita-Team hat deine Meldung.");
  const { legalNotices } = await operator.graphql("{ operator { legalNotices(decided: false) { nodes { title } } } }");
  expect(legalNotices.nodes).toEqual([{ title: "Billige Uhren" }]);
});
