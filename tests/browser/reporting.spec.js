import { button, note, record } from "./support/board.js";
import { expect, expectAccessible, OPERATOR_EMAIL, test } from "./support/fixtures.js";
import { test as testWithTeam } from "./support/staff.js";

const TITLE = "Billige Uhren";
const openForm = (page) => button(note(page, TITLE), "Melden").click();
const send = (page) => button(page.getByRole("dialog"), "Melden").click();
const operatorOption = (page) => page.getByLabel("Auch dem Betreiber");

async function start(page, kita) {
  const pinned = await kita.pin({ title: TITLE });
  await page.goto(kita.boardUrl);
  await openForm(page);
  return pinned;
}

testWithTeam("a report needs a reason, and reaches the team with its hint", async ({ page, account, kita }) => {
  await start(page, kita);
  await page.getByLabel("Hinweis").fill("Kommt jeden Tag");
  await send(page);
  await expect(page.getByRole("alert")).toContainText("Bitte wähle einen Grund");
  await expect(operatorOption(page), "this server has no OPERATOR_EMAIL").toBeHidden();
  await page.getByLabel("Spam oder Werbung").check();
  await send(page);
  await expect(page.getByRole("dialog")).toContainText("Das Kita-Team hat deine Meldung");
  await expect(page.getByRole("dialog").getByRole("status")).toBeFocused();
  await expect(page.getByRole("dialog")).not.toContainText("Betreiber");
  await page.keyboard.press("Escape");
  await expect(button(page, "Melden")).toBeFocused();

  const query = "query ($id: ID!) { managedKita(id: $id) { openCases { title reports { reason hint } } } }";
  const { openCases } = await account.graphql(query, { id: kita.id });
  expect(openCases).toEqual([{ title: TITLE, reports: [{ reason: "SPAM", hint: "Kommt jeden Tag" }] }]);
});

test("a notice to the operator asks for what the law does, and keeps it through refusals and a reload", async ({
  page,
  kita,
}) => {
  await start(page, kita);
  await page.getByLabel("Rechtswidrig", { exact: true }).check();
  await operatorOption(page).check();
  await page.getByLabel("Warum ist der Inhalt rechtswidrig?").fill("Gefälschte Ware");
  await page.getByLabel("Dein Name").fill("Mama von Ida");
  await page.getByLabel("in gutem Glauben").check();
  await page.getByLabel("E-Mail-Adresse").fill("keine Adresse");
  await send(page);
  await expect(page.getByLabel("E-Mail-Adresse")).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page);

  await page.reload();
  await openForm(page);
  await expect(page.getByLabel("Warum ist der Inhalt rechtswidrig?")).toHaveValue("Gefälschte Ware");
  await page.getByLabel("E-Mail-Adresse").fill("ida@example.org");
  await send(page);
  // This server has no SMTP_URL.
  await expect(page.getByRole("dialog")).toContainText("noch nicht hinausgegangen");
  await expect(page.getByRole("dialog").getByRole("link", { name: /@kibo.example/ })).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("ida@example.org");
});

test("child abuse can be reported to the operator without a name", async ({ page, kita }) => {
  await start(page, kita);
  await page.getByLabel("Missbrauch").check();
  await operatorOption(page).check();
  await expect(page.getByLabel("Dein Name (freiwillig)")).toBeVisible();
  await page.getByLabel("Warum ist der Inhalt rechtswidrig?").fill("Siehe Text");
  await page.getByLabel("in gutem Glauben").check();
  await send(page);
  await expect(page.getByRole("dialog")).toContainText("Die Meldung ist gespeichert");
});

test("a report of a note that has just gone is refused, and the hint stays", async ({ page, kita }) => {
  const sent = record(page, "ReportNote");
  await kita.remove(await start(page, kita));
  await page.getByLabel("Etwas anderes").check();
  await page.getByLabel("Hinweis").fill("Mühsam getippt");
  await send(page);
  await expect(page.getByRole("alert")).toContainText("Dein Text bleibt erhalten");
  await expect(page.getByLabel("Hinweis")).toHaveValue("Mühsam getippt");
  expect(sent[0].input.trap, "the honeypot is sent along").toBe("");
});

test("a paused Kita's form gives the operator's address", async ({ page, kita }) => {
  await kita.pin({ title: TITLE });
  await kita.operate("pause");
  await page.goto(kita.boardUrl);
  await openForm(page);
  await expect(page.getByRole("link", { name: OPERATOR_EMAIL })).toHaveAttribute("href", `mailto:${OPERATOR_EMAIL}`);
  await expectAccessible(page);
});
