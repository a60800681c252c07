import { button, note, send, unfold, write } from "../support/board.js";
import { expect } from "../support/fixtures.js";
import { dialog } from "../support/staff.js";
import { submit, test, toast } from "../support/start.js";

test("a reply reaches only its note's author and the team, and the author can report it", async ({
  page,
  otherPage,
  kita,
}) => {
  const { noteId, privateUrl } = await kita.pin({ title: "Laufrad", takesReplies: true });
  await kita.reply(noteId, "Ben", "So ein Schrott, 0151 2345678");
  const answers = [];
  otherPage.on("response", (response) => response.url().endsWith("/graphql") && answers.push(response.text()));
  await otherPage.goto(kita.boardUrl);
  await expect(button(otherPage, "Antworten")).toBeVisible();
  await expect(otherPage.getByText("1 Antwort")).toBeHidden();
  expect((await Promise.all(answers)).join()).toMatch(/^(?!.*Schrott).*Laufrad/);

  await page.goto(privateUrl);
  await button(page, "1 Antwort").click();
  await expect(dialog(page).getByRole("listitem")).toContainText(["So ein Schrott"]);
  await expect(dialog(page).getByRole("link")).toHaveAttribute("href", "tel:01512345678");
  await submit(page, "Melden");
  await dialog(page).getByLabel("Beleidigend oder verletzend").check();
  await submit(page, "Melden");
  await expect(dialog(page)).toContainText("Das Kita-Team hat deine Meldung.");
  expect(await kita.team.cases()).toMatchObject([{ ofReply: true, text: "So ein Schrott, 0151 2345678" }]);
});

test("an author can switch replies off", async ({ page, otherPage, kita }) => {
  await page.goto(kita.boardUrl);
  await write(page, "Laufrad");
  await unfold(page, "Name, Kontakt und Antworten");
  await page.getByLabel("Andere dürfen mir antworten").uncheck();
  await send(page);
  await note(page, "Laufrad").waitFor();
  await otherPage.goto(kita.boardUrl);
  await expect(button(note(otherPage, "Laufrad"), "Melden")).toBeVisible();
  await expect(button(otherPage, "Antworten")).toBeHidden();
});

test("a reply that is empty, too long or no longer wanted is refused, and stays in its form", async ({
  page,
  kita,
}) => {
  const offer = await kita.pin({ title: "Laufrad", takesReplies: true });
  const [message, alert] = [dialog(page).getByLabel("Nachricht"), dialog(page).getByRole("alert")];
  await page.goto(kita.boardUrl);
  await button(page, "Antworten").click();
  await dialog(page).getByLabel("Dein Name").fill("Ada");
  await submit(page, "Senden");
  await expect(message).toHaveAttribute("aria-invalid", "true");
  await message.fill("a".repeat(501));
  await submit(page, "Senden");
  await expect(alert).toContainText("500");

  await kita.edit(offer, { title: "Laufrad", takesReplies: false });
  await message.fill("Ich nehme es");
  await submit(page, "Senden");
  await expect(alert).toContainText("kann man nicht antworten");
  await expect(message).toHaveValue("Ich nehme es");
  await expect(page.locator("article .reply")).toHaveCount(0);
  await expect(toast(page)).toBeEmpty();
  expect(await kita.team.replies(offer.noteId)).toEqual([]);
});
