// "Seen" and appointments that are a child's, and not a browser's.

import { button, line, note } from "../support/board.js";
import { day, scan } from "../support/cards.js";
import { test } from "../support/exchange.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { dialog, sheet } from "../support/staff.js";
import { close, openTab, place, refresh, toast } from "../support/start.js";

const TALKS = "Entwicklungsgespräche";
const talks = (ahead = 3) => ({
  title: TALKS,
  tabs: ["14:00", "14:30", "15:00"].map((time) => ({ label: time, places: 1, event: { date: day(ahead), time } })),
});
const childIn = (page, { name }) => dialog(page).getByRole("listitem").filter({ hasText: name });

async function change(page, time, child, word = "Buchen") {
  await place(page, time).click();
  await button(childIn(page, child), word).click();
  await dialog(page).waitFor({ state: "detached" });
}

test("one tap counts as seen for each of my children that a notice is for", async ({
  page,
  otherPage,
  kita,
  team,
  children: { mia, ben },
}) => {
  const lice = await kita.post({ title: "Läuse", placement: "URGENT", askSeen: true });
  const boots = await kita.post({ title: "Gummistiefel", askSeen: true, boardIds: [kita.foxes.id] });
  await scan(page, mia);
  await scan(page, ben);
  await button(note(page, "Läuse"), "Ich habe es gesehen (Mia, Ben)").click();
  await expect.poll(() => team.seenBy(lice)).toEqual(["Ben", "Mia"]);
  await page.goto(kita.postUrl(boots.id));
  await button(page, "Ich habe es gesehen (Ben)").click();
  await expect(note(page, "Gummistiefel")).toContainText("Als gesehen gezählt für Ben.");
  expect([await team.seenBy(boots), (await kita.stored(boots.id)).seenCount]).toEqual([["Ben"], 0]);

  await scan(otherPage, mia, await mia.newCard());
  await expect(note(otherPage, "Läuse")).toContainText("Als gesehen gezählt für Mia.");
  await expectAccessible(otherPage);
});

test("siblings get an appointment each, and both parents see it", async ({
  page,
  otherPage,
  kita,
  children: { mia, ben },
}) => {
  const { id } = await kita.post(talks());
  await scan(page, mia);
  await scan(page, ben);
  await page.goto(kita.postUrl(id));
  await change(page, "14:00", mia);
  await expect(toast(page)).toHaveText("Der Termin ist gebucht.");
  await change(page, "14:30", ben);
  await expect(note(page, TALKS)).toContainText(/Termin für Mia: .*14:00.*Termin für Ben: .*14:30/);
  await expectAccessible(page);
  expect((await kita.team.takers(id)).sort()).toEqual(["Ben", "Mia"]);
  await openTab(page, "Start");
  await expect(line(page, TALKS)).toHaveText([/14:00 · Mia/, /14:30 · Ben/]);

  await scan(otherPage, mia, await mia.newCard());
  await line(otherPage, "14:00 · Mia").click();
  await expect(place(otherPage, "14:00")).toContainText("Mia");
  await expect(place(otherPage, "14:30")).toBeDisabled();

  await test.step("one parent swaps it while the other is about to cancel", async () => {
    await page.goto(kita.postUrl(id));
    await place(page, "14:00").click();
    await button(childIn(page, mia), "Absagen").waitFor();
    await place(otherPage, "15:00").click();
    await expect(childIn(otherPage, mia)).toContainText("14:00");
    await expectAccessible(otherPage);
    await button(dialog(otherPage), "Buchen").click();
    await expect(place(otherPage, "15:00")).toContainText("Mia");
    await button(childIn(page, mia), "Absagen").click();
    await expect(dialog(page).getByRole("alert")).toContainText("inzwischen einen anderen Termin");
    await close(page);
  });

  await change(page, "15:00", mia, "Absagen");
  expect(await kita.team.takers(id)).toEqual(["Ben"]);
  await refresh(otherPage);
  await expect(note(otherPage, TALKS)).not.toContainText("Mia");
});

test("the other parent sees one whose notice is still far ahead in the calendar", async ({
  page,
  kita,
  children: { mia },
}) => {
  const { tabs } = await kita.post({ ...talks(30), placement: "CALENDAR", event: { date: day(30) } });
  await kita.graphql(`mutation { bookAppointment(card: "${mia.card.code}", tabId: "${tabs[1].id}") }`);
  await scan(page, mia, await mia.newCard());
  await expect(line(page, "14:30 · Mia")).toBeVisible();
  await openTab(page, "Meins");
  await expect(sheet(page, "Hier bin ich eingetragen")).toContainText("14:30 · Mia");
});
