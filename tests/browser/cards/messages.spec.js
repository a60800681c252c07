// A child's thread between its cards and the team.

import { button, delayRequests, loseConnectionAt, loseReply } from "../support/board.js";
import { row, scan } from "../support/cards.js";
import { messages, openThread, test } from "../support/exchange.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { dialog } from "../support/staff.js";
import { close, refresh, storage, submit } from "../support/start.js";

const OTHER = "Heute holt jemand anderes ab.";
const input = (page) => dialog(page).getByRole("textbox");
const alert = (page) => dialog(page).getByRole("alert");
const texts = async (team, child) => (await team.thread(child)).map(({ text }) => text);

test("both parents read one thread, and see what has arrived and what was read", async ({
  page,
  otherPage,
  team,
  children: { mia, ben },
}) => {
  await team.setMessages("Wir lesen bis 9 Uhr und nach dem Mittagessen.", false);
  await scan(page, mia);
  await scan(page, ben);
  await scan(otherPage, mia, await mia.newCard());
  await openThread(page, mia);
  await expect(dialog(page)).toContainText(/Nicht für Notfälle.*bis 9 Uhr.*alle, die eine Karte für Mia haben/);
  await button(dialog(page), OTHER).click();
  await input(page).fill("Oma <i>Inge</i>, um 15 Uhr");
  await loseReply(page, "SendMessage");
  await button(dialog(page), "Senden").dblclick();
  await expect(messages(page)).toHaveText([/ab\.\nOma <i>Inge<\/i>, um 15 UhrIn der Kita angekommen/]);
  await expect(input(page)).toBeEmpty();
  expect([await texts(team, mia), await texts(team, ben)]).toEqual([[`${OTHER}\nOma <i>Inge</i>, um 15 Uhr`], []]);

  await team.read(mia, 1);
  await team.write(mia, "Größe 4", "NAPPIES_MISSING");
  await refresh(otherPage);
  const unread = (phone) => row(phone, mia).getByRole("button", { name: "Nachricht vom Team" });
  await expect(unread(otherPage)).toContainText("Es fehlen Windeln.");
  await expectAccessible(otherPage);
  expect((await team.thread(mia))[1].readAt).toBeNull();
  await unread(otherPage).click();
  await expect(messages(otherPage)).toHaveText([/Vom Team gelesen/, /Größe 4Vom Kita-Team/]);
  await expectAccessible(otherPage);
  await close(otherPage);
  await expect(unread(otherPage)).toBeHidden();
  expect((await team.thread(mia))[1].readAt).not.toBeNull();
  await close(page);
  await refresh(page);
  await expect(unread(page), "the other card has yet to read it").toContainText("Es fehlen Windeln.");
  await unread(page).click();
  await expect(messages(page)).toHaveCount(2);
  expect(await storage(page)).not.toMatch(/Inge|Windeln/);
});

test("an empty or overlong message is refused, and what was typed stays", async ({ page, team, children: { mia } }) => {
  await scan(page, mia);
  await openThread(page, mia);
  await submit(page, "Senden");
  await expect(input(page)).toHaveAttribute("aria-invalid");
  await input(page).fill("ä".repeat(1001));
  await submit(page, "Senden");
  await expect(alert(page)).toContainText(/1\.?000/);
  await page.reload();
  await openThread(page, mia);
  await expect(input(page)).toHaveValue("ä".repeat(1001));
  expect(await texts(team, mia)).toEqual([]);
  await input(page).fill("ä".repeat(1000));
  await submit(page, "Senden");
  await expect(messages(page)).toHaveCount(1);
});

test("a message whose answer was lost is found in the thread, and the next doesn't replace it", async ({
  page,
  team,
  children: { mia },
}) => {
  await scan(page, mia);
  await openThread(page, mia);
  await button(dialog(page), OTHER).click();
  await input(page).fill("Opa");
  const mend = await loseConnectionAt(page, "SendMessage");
  await submit(page, "Senden");
  await expect(alert(page)).toContainText("Keine Verbindung");
  await mend();
  await refresh(page);
  await expect(messages(page)).toHaveText([/Opa/]);
  await expect(input(page)).toBeEmpty();
  await expect(alert(page)).toBeHidden();
  await input(page).fill("Er kommt um drei.");
  await submit(page, "Senden");
  await expect(messages(page)).toHaveCount(2);
  expect(await texts(team, mia)).toEqual([`${OTHER}\nOpa`, "Er kommt um drei."]);
});

test("one that never arrived is not taken for an earlier one with the same words", async ({
  page,
  team,
  children: { mia },
}) => {
  await scan(page, mia);
  await openThread(page, mia);
  await button(dialog(page), OTHER).click();
  await submit(page, "Senden");
  await expect(button(dialog(page), OTHER)).toHaveAttribute("aria-pressed", "false");
  const mend = await delayRequests(page, "SendMessage");
  await button(dialog(page), OTHER).click();
  await submit(page, "Senden");
  await alert(page).waitFor();
  await mend();
  await page.reload();
  await row(page, mia).getByRole("button", { name: "vielleicht nicht angekommen" }).click();
  await expect(messages(page)).toHaveCount(1);
  await submit(page, "Senden");
  await expect(messages(page)).toHaveCount(2);
  expect(await texts(team, mia)).toEqual([OTHER, OTHER]);
});

test("where only the team starts a thread, a family can only answer", async ({ page, team, children: { mia } }) => {
  await team.setMessages("Ruft uns an: 030 1234567", true);
  await scan(page, mia);
  await openThread(page, mia);
  await expect(dialog(page)).toContainText(/nur auf eine Nachricht.*Ruft uns an/);
  await expect(input(page)).toHaveCount(0);
  await expectAccessible(page);
  await team.write(mia, "", "PLEASE_CALL");
  await refresh(page);
  await input(page).fill("Mache ich gleich.");
  await submit(page, "Senden");
  await expect(messages(page)).toHaveText([/Bitte anrufen/, /Mache ich gleich/]);
});

test("a dead card takes its open thread and its draft along", async ({ page, team, children: { mia } }) => {
  await team.write(mia, "Mia hat sich das Knie gestoßen.");
  await scan(page, mia);
  await openThread(page, mia);
  await input(page).fill("Danke für den Hinweis");
  await expect(messages(page)).toHaveCount(1);
  await mia.card.revoke();
  await refresh(page);
  await expect(dialog(page)).toContainText("gilt nicht mehr");
  await expect(page.locator("body")).not.toContainText("Knie");
  expect(await storage(page)).not.toContain("Hinweis");
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar", viewport: { width: 320, height: 568 } });

  test("each side reads a ready-made sentence in its own language", async ({ page, team, children: { mia } }) => {
    await team.write(mia, "030 1234567", "PLEASE_CALL");
    await scan(page, mia);
    await row(page, mia).getByRole("button", { name: "رسالة من الفريق" }).click();
    await button(dialog(page), "سنأتي متأخرين اليوم.").click();
    await submit(page, "إرسال");
    await expect(messages(page)).toHaveText([/يرجى الاتصال/, /سنأتي متأخرين اليوم/]);
    await expectAccessible(page);
    expect((await texts(team, mia))[1]).toBe("Wir kommen heute später.");
  });
});
