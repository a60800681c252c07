import { button, heading, inDays, send, titleField } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { dialog } from "../support/staff.js";
import { close, line, openTab, place, search, signUp, submit, test } from "../support/start.js";

const CAKE = [{ label: "Kuchen", places: 2 }];

test.slow();

/** One of everything. Returns the ids of a notice, and of a note that the page owns. */
async function fill(page, kita) {
  const event = { date: inDays(3), time: "15:00" };
  await kita.post({ title: "Läuse", placement: "URGENT", askSeen: true });
  await kita.post({ title: "Öffnungszeiten", placement: "INFO", text: "7 bis 17 Uhr" });
  await kita.post({ title: "Elternabend", poll: { options: [{ label: "Montag" }, { label: "Freitag" }] } });
  await kita.post({ title: "Gespräche", tabs: [{ label: "Gespräch", places: 1, event }] });
  const { id } = await kita.post({ title: "Herbstfest", event, tabs: CAKE });
  const other = await kita.pin({
    title: "Mütze",
    category: "LOST_AND_FOUND",
    contact: "030 23125042",
    takesReplies: true,
  });
  const mine = await kita.pin({ title: "Buffet", tabs: CAKE, takesReplies: true });
  await Promise.all([kita.signUp(mine.noteId, "Ben"), kita.reply(mine.noteId, "Cem", "Ich bringe Saft")]);
  await page.goto(mine.privateUrl);
  await heading(page, "Buffet").waitFor();
  return { notice: id, others: other.noteId };
}

for (const locale of ["de-DE", "ar"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("every page is accessible", async ({ page, kita }) => {
      const { notice } = await fill(page, kita);
      for (const [url, words] of [
        [kita.url, "Läuse"],
        [kita.boardUrl, "Mütze"],
        [kita.postUrl(notice), "Herbstfest"],
        [`${kita.url}/calendar`, "Herbstfest"],
        [`${kita.url}/info`, "Öffnungszeiten"],
        [`${kita.url}/mine`, "Buffet"],
        ["/", "Deutsch"],
      ]) {
        await page.goto(url);
        await expect(page.getByRole("main")).toContainText(words);
        await test.step(url, () => expectAccessible(page));
      }
      await page.goto(`${kita.url}/search`);
      await search(page, "mutze");
      await heading(page, "Mütze").waitFor();
      await expectAccessible(page);
    });
  });
}

async function check(page, opener) {
  await opener.click();
  await expect(dialog(page)).toBeVisible();
  for (const summary of await dialog(page).locator("details:not([open]) summary").elementHandles())
    await summary.click();
  await expectAccessible(page);
}

test("an author's dialogs are accessible", async ({ page, kita }) => {
  await fill(page, kita);
  for (const name of ["Bearbeiten", "Abnehmen", "1 Antwort · 1 Eintragung", "Teilen"]) {
    await check(page, button(page, name));
    await close(page);
    await expect(button(page, name)).toBeFocused();
  }
  await openTab(page, "Start");
  await check(page, button(page, "Zettel aufhängen"));
  await check(page, button(dialog(page), "Igel"));
  await send(page);
  await expect(titleField(page)).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page);
});

test("a reader's dialogs are accessible", async ({ page, kita }) => {
  const { notice, others } = await fill(page, kita);
  await page.goto(kita.postUrl(others));
  await check(page, button(page, "Antworten"));
  await close(page);
  await check(page, button(page, "Melden"));
  await page.getByLabel("Spam oder Werbung").check();
  await submit(page, "Melden");
  await check(page, dialog(page).getByText("Das Kita-Team hat deine Meldung."));

  await page.goto(kita.postUrl(notice));
  await check(page, button(page, "Mehr zu dieser Mitteilung"));
  await close(page);
  await check(page, place(page, "Kuchen"));
  await close(page);
  await signUp(page, "Kuchen", "Ada");
  await check(page, place(page, "Kuchen"));
  await close(page);
  await openTab(page, "Meins");
  await line(page, "Herbstfest").waitFor();
  await check(page, button(page, "Privater Link"));
});
