// The team's side of a child's thread.

import { button, loseReply, returnToTab } from "../support/board.js";
import { test } from "../support/children.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { seenWith, writeWith } from "../support/questions.js";
import { dialog, field, fillIn, link, sheet, tab } from "../support/staff.js";

const bubbles = (page) => page.getByRole("log").getByRole("listitem");

test("a message stands on Today until it is read, and the answer shows when it was", async ({
  page,
  kita,
  children,
}) => {
  const [mother, father, ida] = [
    await children.Ben.newCard(),
    await children.Ben.newCard(),
    await children.Ida.newCard(),
  ];
  const areRead = async (card) => (await seenWith(kita, card)).messages.map(({ readAt }) => Boolean(readAt));
  await writeWith(kita, mother, "Oma <Inge>", "PICKED_UP_BY_ANOTHER");
  await writeWith(kita, ida, "", "COMES_LATER");
  await writeWith(kita, father, "Um 15 Uhr");
  await page.goto(kita.path);
  const unread = sheet(page, "Ungelesene Nachrichten").getByRole("listitem");
  await expect(unread).toHaveText([/Ben.*jemand anderes ab.*Oma <Inge>.*Um 15 Uhr/s, /Ida.*später/s]);
  await expectAccessible(page);
  await button(page, "Gelesen: Ida").click();
  await expect(unread).toHaveCount(1);
  expect(await areRead(ida)).toEqual([true]);

  await link(page, "Ben").click();
  await expect.poll(() => areRead(mother)).toEqual([true, true]);
  await button(page, "Senden").click();
  await expect(page.getByRole("alert")).toContainText("wählen Sie einen Satz");
  await field(page, "Windeln fehlen").check();
  await loseReply(page, "SendMessage");
  await fillIn(page, { "Eigener Zusatz (freiwillig)": "Größe 5" }, "Senden");
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  await button(page, "Senden").click();
  await expect(field(page, "Nachricht")).toHaveValue("");
  await expect(bubbles(page)).toHaveText([
    /Oma/,
    /15 Uhr/,
    /Es fehlen Windeln.*Größe 5.*angekommen, noch nicht gelesen/s,
  ]);

  await kita.graphql(`mutation { markMessagesRead(card: "${father}", upTo: 3) }`);
  await writeWith(kita, father, "Bringe ich mit");
  await returnToTab(page);
  await expect(bubbles(page)).toHaveText([/Oma/, /15 Uhr/, /gelesen am/, /Bringe ich mit.*neu/]);
  await expectAccessible(page);
  expect((await areRead(mother)).at(-1), "an open page has read nothing").toBe(false);
  await button(page, "Gelesen: Ben").click();
  await expect.poll(() => areRead(mother)).toEqual([true, true, true, true]);
  await tab(page, "Heute").click();
  await sheet(page, "Igel").waitFor();
  await expect(unread).toHaveCount(0);
});

test("the head sets the hint, and lets only the team start", async ({ page, kita, children }) => {
  const card = await children.Lea.newCard();
  await page.goto(kita.path);
  await link(page, "Nachrichten").click();
  await button(page, "Ändern").click();
  await field(page, "Nur das Team beginnt ein Gespräch").check();
  await fillIn(dialog(page), { "Wann liest das Team? (freiwillig)": "Wir lesen bis 8:30 Uhr." }, "Speichern");
  await expect(sheet(page, "Wie Familien schreiben")).toContainText(/nur antworten.*bis 8:30 Uhr/);
  expect((await seenWith(kita, card)).messaging).toEqual({ open: false, hint: "Wir lesen bis 8:30 Uhr." });
  await link(page, "Lea").click();
  await fillIn(page, { Nachricht: "Lea hat ihre Mütze vergessen." }, "Senden");
  await expect(bubbles(page)).toHaveCount(1);
  expect((await seenWith(kita, card)).messaging.open).toBe(true);
  await link(page, "Alle Nachrichten").click();
  await link(page, "Tom").click();
  await expect(page.getByText("Dieses Kind hat keine Karte")).toBeVisible();
});
