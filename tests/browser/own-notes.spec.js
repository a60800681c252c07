import {
  button,
  note,
  openSection,
  pin,
  settled,
  textField,
  titleField,
  titles,
  unfold,
  write,
} from "./support/board.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";

async function takeDown(page, card) {
  await button(card, "Abnehmen").click();
  await button(page.getByRole("dialog", { name: "Zettel abnehmen?" }), "Abnehmen").click();
  await expect(page.getByText("Dein Zettel ist abgenommen.")).toBeVisible();
  await settled(page);
}

test("an own note can be edited, extended and removed, and another's cannot", async ({ page, kita }) => {
  await kita.pin({ title: "Fremd" });
  await page.goto(kita.boardUrl);
  await pin(page, "Meiner", "Erste Fassung");
  await page.reload();
  const mine = note(page, "Meiner");
  await expect(mine).toContainText("Dein Zettel");
  await expect(note(page, "Fremd")).not.toContainText(/Dein Zettel|Bearbeiten|Abnehmen/);

  await button(mine, "Bearbeiten").click();
  await expect(textField(page)).toHaveValue("Erste Fassung");
  await textField(page).fill("Zweite Fassung");
  await button(page, "Speichern").click();
  await expect(mine).toContainText(/Zweite Fassung.*bearbeitet/);

  await button(mine, "Bearbeiten").click();
  await unfold(page, "Wie lange");
  const day = page.getByLabel("Hängt bis");
  await day.fill("2020-01-01");
  await button(page, "Speichern").click();
  await expect(day).toHaveAttribute("aria-invalid", "true");
  const lastDay = await day.getAttribute("max");
  await day.fill(lastDay);
  await button(page, "Speichern").click();
  const shownDay = new Date(lastDay).toLocaleDateString("de", { day: "numeric", month: "short", timeZone: "UTC" });
  await expect(mine).toContainText(`hängt bis ${shownDay}`);

  await button(mine, "Abnehmen").click();
  await button(page, "Abbrechen").click();
  await takeDown(page, mine);
  await expect(note(page, "Fremd").getByRole("button").first(), "the focus stays nearby").toBeFocused();
  await expect(titles(page)).toHaveText(["Fremd"]);
  await page.reload();
  await expect(titles(page)).toHaveText(["Fremd"]);
});

test("a refused edit keeps its text across a reload", async ({ page, kita }) => {
  await kita.pin({ title: "Schon da" });
  await page.goto((await kita.pin({ title: "Meiner" })).privateUrl);
  await button(page, "Bearbeiten").click();
  await titleField(page).fill("Schon da");
  await button(page, "Speichern").click();
  await expect(page.getByRole("alert")).toContainText("Dein Text bleibt erhalten");

  await page.reload();
  await button(page, "Bearbeiten").click();
  await expect(titleField(page)).toHaveValue("Schon da");
});

test("the private link makes a note one's own in another browser", async ({ page, context, kita }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(kita.boardUrl);
  await pin(page, "Unterwegs");
  await openSection(page, "Meins");
  await button(page, "Privater Link").click();
  await button(page, "Link kopieren").click();
  await expect(page.getByText("Der Link ist kopiert.")).toBeVisible();
  await settled(page);
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.evaluate(() => localStorage.clear());
  await page.goto(kita.boardUrl);
  await expect(note(page, "Unterwegs")).toBeVisible();
  await expect(note(page, "Unterwegs")).not.toContainText("Dein Zettel");
  await page.goto(link);
  await expect(note(page, "Unterwegs")).toContainText("Dein Zettel");
  await expect(page, "the key leaves the address bar").toHaveURL(link.split("#")[0]);
  await takeDown(page, note(page, "Unterwegs"));
  await expect(titles(page)).toHaveCount(0);
});

test("a private link that was cut short says so, and grants nothing", async ({ page, kita }) => {
  const { privateUrl } = await kita.pin({ title: "Fremd" });
  await page.goto(privateUrl.slice(0, -1));
  await expect(page.getByRole("alert")).toContainText("der private Link ist unvollständig");
  await expect(note(page, "Fremd")).not.toContainText("Dein Zettel");
});

test("with no storage the app works, and hands out the private link unasked", async ({ page, kita }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await page.goto(kita.boardUrl);
  await write(page, "Flüchtig");
  await button(page, "Schließen").click();
  await button(page, "Zettel aufhängen").click();
  await titleField(page).press("Enter");

  await expect(page.getByRole("dialog", { name: "Privater Link" })).toContainText(/kann vergessen.*#own=n:/);
  await button(page, "Schließen").click();
  await takeDown(page, note(page, "Flüchtig"));
});

test("a paused Kita can be read, and authors can only take their notes down", async ({ page, kita }) => {
  const { privateUrl } = await kita.pin({ title: "Meiner" });
  await kita.operate("pause");
  await page.goto(privateUrl);
  await expect(note(page, "Meiner")).toContainText("Dein Zettel");
  await openSection(page, "Pinnwände");
  await expect(button(page, "Alle")).toBeVisible();

  await expect(page.getByText(/Die Pinnwände sind gerade pausiert.*ans Team senden/)).toBeVisible();
  await expect(button(page, "Zettel aufhängen")).toBeHidden();
  await expect(note(page, "Meiner").locator(".note-actions button")).toHaveText(["Abnehmen"]);
  await expectAccessible(page);
  await takeDown(page, note(page, "Meiner"));
});
