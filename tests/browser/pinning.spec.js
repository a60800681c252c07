import {
  answerTo,
  button,
  holdBack,
  loseConnectionAt,
  note,
  pin,
  record,
  send,
  textField,
  titleField,
  titles,
  unfold,
  write,
} from "./support/board.js";
import { expect, test } from "./support/fixtures.js";

// It comes late in the run, when workers are free.
test.describe.configure({ mode: "parallel" });

test("a parent pins a note with every field, and it is marked as theirs", async ({ page, kita }) => {
  await page.goto(kita.boardUrl);
  await write(page, "Laufrad", "Rot\nmit Klingel");
  await expect(
    page.getByRole("dialog").locator("input:not([type=radio]):visible, textarea:visible"),
    "the plain form",
  ).toHaveCount(2);
  await page.getByRole("radio", { name: "Biete" }).check();
  for (const summary of ["Name, Kontakt und Antworten", "Wie lange"]) await unfold(page, summary);
  await page.getByLabel("Dein Name").fill("Mama von Ida");
  await page.getByLabel("Telefon oder E-Mail").fill("am Zaun");
  const day = page.getByLabel("Hängt bis");
  const lastDay = await day.getAttribute("max");
  await day.fill(lastDay);
  await send(page);

  const shownDay = new Date(lastDay).toLocaleDateString("de", { day: "numeric", month: "short", timeZone: "UTC" });
  for (const part of ["Biete", "Dein Zettel", "Mama von Ida", "am Zaun", `hängt bis ${shownDay}`]) {
    await expect(note(page, "Laufrad")).toContainText(part);
  }
  expect(await page.getByText("mit Klingel").innerText()).toBe("Rot\nmit Klingel");
  await expect(page.getByText("Dein Zettel hängt.")).toBeVisible();
  await expect(button(page, "Zettel aufhängen")).toBeFocused();
  await button(page, "Zettel aufhängen").click();
  await expect(titleField(page)).toBeEmpty();
});

test("someone faster than three seconds sees the note being sent, once", async ({ page, kita }) => {
  const sent = record(page, "CreateNote");
  const release = await holdBack(page, "CreateNote");
  await page.goto(kita.boardUrl);
  await write(page, "Schnell");
  await titleField(page).press("Enter");
  await expect(button(page, "Wird gesendet …")).toBeDisabled();
  await page.keyboard.press("Enter");
  await page.locator("form").dispatchEvent("submit");
  release();

  await expect(note(page, "Schnell")).toBeVisible();
  expect(sent).toHaveLength(1);
});

test("a phone whose calendar is years off pins all the same", async ({ page, kita }) => {
  await page.clock.install({ time: new Date("2001-01-01") });
  await page.goto(kita.boardUrl);
  await pin(page, "Aus der Zeit gefallen");
  await expect(titles(page)).toHaveText(["Aus der Zeit gefallen"]);
});

for (const [when, passTime] of [
  ["the form was open for two hours", (clock) => clock.fastForward("01:58:00")],
  ["the phone slept for two hours", (clock) => clock.setSystemTime(Date.now() + 2 * 3600_000)],
]) {
  test(`the token is replaced first when ${when}`, async ({ page, kita }) => {
    const sent = record(page, "CreateNote");
    await page.clock.install();
    await page.goto(kita.boardUrl);
    const issued = answerTo(page, "FormToken");
    await write(page, "Gut Ding");
    const old = (await (await issued).json()).data.formToken.token;
    await passTime(page.clock);
    await send(page);

    await expect(note(page, "Gut Ding")).toBeVisible();
    expect(sent.map(({ newNote }) => newNote.formToken === old)).toEqual([false]);
  });
}

test("a refusal names the wait and keeps the text, and impatient taps spend no tries", async ({
  page,
  kita,
  network,
}) => {
  const sent = record(page, "CreateNote");
  await page.goto(kita.boardUrl);
  const issued = answerTo(page, "FormToken");
  await write(page, "Einer zu viel", "Mühsam getippt");
  await issued;
  // Past the hour's budget too, so that no five-minute window can end the refusal within this test.
  for (let tries = 0; tries < 31; tries++) await kita.pin({ title: `Flut ${tries}` }, network).catch(() => {});
  await send(page);

  const alert = page.getByRole("dialog").getByRole("alert");
  await expect(alert).toContainText(/(Sekunde|Minute|Stunde).*Dein Text bleibt erhalten/);
  await expect(alert).toBeInViewport();
  await expect(textField(page)).toHaveValue("Mühsam getippt");

  for (let taps = 0; taps < 3; taps++) {
    await Promise.all([answerTo(page, "FormToken"), send(page)]);
    await expect(alert).toContainText(/Du kannst deinen in \d+ (Minute|Stunde)/);
  }
  expect(sent).toHaveLength(1);

  await page.reload();
  await button(page, "Zettel aufhängen").click();
  await expect(textField(page)).toHaveValue("Mühsam getippt");
  await expect(alert, "the form warns before a try is spent").toContainText("Du kannst deinen in");
});

test("a duplicate is refused, and goes up once it is reworded", async ({ page, kita }) => {
  await kita.pin({ title: "Mütze gefunden" });
  await page.goto(kita.boardUrl);
  await write(page, "MÜTZE gefunden!");
  await send(page);
  await expect(page.getByRole("alert")).toContainText("Dein Text bleibt erhalten");
  await titleField(page).fill("Noch eine Mütze");
  await send(page);
  await expect(titles(page)).toHaveText(["Noch eine Mütze", "Mütze gefunden"]);
});

test("after a lost reply and a reload the note is one's own, and the next one leaves it alone", async ({
  page,
  kita,
}) => {
  const reconnect = await loseConnectionAt(page, "CreateNote");
  await page.goto(kita.boardUrl);
  await write(page, "Laufrad");
  await send(page);
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  await textField(page).fill("Nachtrag");

  await reconnect();
  await page.reload();
  await expect(note(page, "Laufrad")).toContainText("Dein Zettel");
  await button(page, "Zettel aufhängen").click();
  await expect(textField(page)).toHaveValue("Nachtrag");
  await titleField(page).fill("Mütze");
  await button(page, "Als zweiten Zettel aufhängen").click();
  await expect(titles(page)).toHaveText(["Mütze", "Laufrad"]);
  await expect(note(page, "Laufrad")).not.toContainText(/Nachtrag|bearbeitet/);
});

test("a half-typed date or a tab without its label is not dropped in silence", async ({ page, kita }) => {
  await page.goto(kita.boardUrl);
  await write(page, "Sommerfest");
  await unfold(page, "Liste zum Eintragen");
  await page.getByRole("button", { name: "Zeile hinzufügen" }).click();
  await send(page);
  await expect(page.getByRole("alert")).toContainText("fehlt noch, wofür");

  await page.getByLabel("Wofür").fill("Kuchen");
  await unfold(page, "Mit Datum");
  await page.getByLabel("Datum").pressSequentially("0101");
  await send(page);
  await expect(page.getByLabel("Datum")).toBeFocused();
});

test("a draft outlasts closing the form, until it is discarded", async ({ page, kita }) => {
  await page.goto(kita.boardUrl);
  await write(page, "Halb fertig");
  await page.keyboard.press("Escape");
  await expect(button(page, "Zettel aufhängen")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(titleField(page)).toHaveValue("Halb fertig");
  await button(page, "Verwerfen").click();
  await expect(titleField(page)).toBeEmpty();

  await page.reload();
  await button(page, "Zettel aufhängen").click();
  await expect(titleField(page)).toBeEmpty();
});

test("the form counts characters as the server does, and names the field to correct", async ({ page, kita }) => {
  const family = "👨‍👩‍👧";
  await page.goto(kita.boardUrl);
  await write(page, "  ");
  await send(page);
  await expect(page.getByRole("alert")).toContainText("Überschrift");
  await expect(titleField(page)).toHaveAttribute("aria-invalid", "true");

  await titleField(page).fill(family.repeat(101));
  await expect(titleField(page)).toHaveAccessibleDescription("Zeichen zu viel: 1");
  await send(page);
  await expect(page.getByRole("alert")).toContainText("Es passen 100 Zeichen");

  await titleField(page).fill(` ${family.repeat(100)} `);
  await expect(titleField(page)).toHaveAccessibleDescription("Zeichen übrig: 0");
  await unfold(page, "Wie lange");
  await page.getByLabel("Hängt bis").fill("2001-01-01");
  await unfold(page, "Wie lange");
  await send(page);
  await expect(page.getByLabel("Hängt bis"), "the field to correct unfolds").toBeVisible();
  await expect(page.getByLabel("Hängt bis")).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel("Hängt bis").clear();
  await send(page);
  await expect(titles(page)).toHaveText([family.repeat(100)]);
});

test("the honeypot is out of people's reach, and stops whatever fills it", async ({ page, kita }) => {
  await page.goto(kita.boardUrl);
  await write(page, "Billige Uhren");
  const trap = page.locator("[name=trap]");
  await expect(trap).toHaveCSS("display", "none");
  await expect(trap).toHaveAttribute("autocomplete", "off");

  await trap.evaluate((input) => {
    input.value = "https://spam.example";
  });
  await send(page);
  await expect(page.getByRole("alert")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Noch hängt hier nichts")).toBeVisible();
});
