// Dates that move or pass, and notices that nobody can answer.

import { button, inDays, note, record, unfold } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { field, fillIn, link } from "../support/staff.js";
import { place, refresh, signUp, test } from "../support/start.js";

const slot = (date, time, endTime) => ({ label: time, places: 1, event: { date, time, endTime } });
const stored = async (account, kita, fields) =>
  (await account.graphql(`{ managedKita(id: "${kita.id}") { notices { ${fields} } } }`)).notices[0];

async function save(page) {
  await button(page, "Speichern").click();
  await link(page, "Bearbeiten").waitFor();
}

test("booked appointments are marked, move with their takers, and those are told", async ({
  page,
  otherPage: parent,
  account,
  kita,
}) => {
  const [wrong, right] = [inDays(10), inDays(12)];
  const tabs = [slot(wrong, "14:00", "14:30"), slot(wrong, "14:30", "15:00"), slot(wrong, "15:00", "15:30")];
  const { id } = await kita.post({ title: "Gespräche", tabs });
  await parent.goto(kita.postUrl(id));
  await signUp(parent, "15:00", "Familie Igel");

  await page.goto(`${kita.path}/notices/${id}/edit`);
  const [rows, moving] = [page.locator(".planned li"), page.getByRole("group", { name: "Verschieben" })];
  await expect(rows.filter({ hasText: "gebucht" })).toHaveText([/15:00–15:30/]);
  await rows.nth(1).getByRole("button", { name: "Verschieben" }).click();
  for (const [day, time, refusal] of [
    [wrong, "14:45", /schon ein Termin.*15:00–15:30/],
    [wrong, "23:45", /vor Mitternacht/],
    [inDays(-2), "09:00", /ab heute/],
    [right, "", /Uhrzeit/],
  ]) {
    await fillIn(moving, { "Neuer Tag": day, "Neuer Beginn": time }, "Verschieben");
    await expect(moving.getByRole("alert")).toHaveText(refusal);
  }
  await field(moving, "Neuer Beginn").fill("09:00");
  await moving.getByLabel("mitverschieben").check();
  await expectAccessible(page);
  await button(page, "Speichern").click();
  await page.getByText("noch auf „Verschieben“").waitFor();
  await button(moving, "Verschieben").click();
  await save(page);
  expect(await stored(account, kita, "expiresOn tabs { free event { date time endTime } }")).toEqual({
    expiresOn: right,
    tabs: [
      { free: 1, event: tabs[0].event },
      { free: 1, event: slot(right, "09:00", "09:30").event },
      { free: 0, event: slot(right, "09:30", "10:00").event },
    ],
  });

  await parent.goto(kita.url);
  await expect(parent.getByText("hat einen neuen Termin")).toHaveText([/„Gespräche“.*09:30–10:00/]);
});

test("an appointment that has begun is over, on the same day too", async ({ page, kita }) => {
  const { today } = await kita.graphql("{ instance { today } }");
  const { id } = await kita.post({
    title: "Gespräche",
    tabs: [slot(today, "00:00", "00:20"), slot(inDays(2), "08:00", "08:20")],
  });
  await page.goto(kita.postUrl(id));
  await expect(page.locator(".appointments button")).toHaveText(["00:00 vorbei", "08:00 frei"]);
  await expect(place(page, "00:00")).toBeDisabled();
});

test("whoever has signed up hears of a note's new date, and of no other edit", async ({ page, kita }) => {
  const content = { title: "Picknick", event: { date: inDays(5), time: "15:00" } };
  const pinned = await kita.pin({ ...content, tabs: [{ label: "Decke", places: 2 }] });
  await page.goto(kita.postUrl(pinned.noteId));
  await signUp(page, "Decke", "Familie Igel");
  const news = page.getByRole("listitem").filter({ hasText: "Du bist weiter eingetragen" });
  async function visitAfter(change) {
    await kita.edit(pinned, { ...content, ...change });
    await page.goto(kita.url);
    await page.getByRole("link", { name: "Picknick" }).or(note(page, "Picknick")).first().waitFor();
    await refresh(page);
  }

  await visitAfter({ text: "Im Park" });
  await expect(news).toHaveCount(0);
  const moved = { event: { date: inDays(6), time: "16:30" } };
  await visitAfter(moved);
  await expect(news).toHaveText([/„Picknick“ hat einen neuen Termin.*16:30/]);
  await page.reload();
  await news.waitFor();
  await expectAccessible(page);
  await button(news, "Schließen").click();
  await visitAfter(moved);
  await expect(news).toHaveCount(0);
  await visitAfter({ event: null });
  await expect(news).toHaveText([/kein Datum mehr/]);
});

test("a closure's urgency follows its corrected day, unless the team chooses", async ({ page, kita }) => {
  const { id } = await kita.post({ readyMade: { kind: "CLOSED" }, placement: "URGENT", event: { date: inDays(1) } });
  const sent = record(page, "EditNotice");
  await page.goto(`${kita.path}/notices/${id}`);
  async function correct(inputs, placement) {
    await link(page, "Bearbeiten").click();
    if (placement) {
      await unfold(page, "Erscheint unter");
      await field(page, placement).check();
    }
    for (const [label, value] of Object.entries(inputs)) await page.getByLabel(label).fill(value);
    await save(page);
    return [sent.at(-1).notice.placement, sent.at(-1).announce];
  }

  expect(await correct({ "Erster Tag": inDays(88) })).toEqual(["CALENDAR", true]);
  expect(await correct({ "Erster Tag": inDays(1) })).toEqual(["URGENT", true]);
  expect((await kita.stored(id)).expiresOn).toBe(inDays(1));
  expect(await correct({ "Eigener Zusatz": "Wasserschaden" })).toEqual(["URGENT", false]);
  expect(await correct({ "Erster Tag": inDays(88) }, "Aktuelles")).toEqual(["NEWS", true]);
  expect(await correct({ "Eigener Zusatz": "Umbau" })).toEqual(["NEWS", false]);
});

test("the team and the parents are told that a read-only board takes no responses", async ({
  page,
  otherPage: parent,
  account,
  kita,
}) => {
  await account.graphql(`mutation { setBoardReadOnly(boardId: "${kita.hedgehogs.id}", readOnly: true) { id } }`);
  const asking = { title: "Ausflug", askSeen: true, poll: { options: [{ label: "Zoo" }, { label: "Wald" }] } };
  const { id } = await kita.post({ ...asking, boardIds: [kita.hedgehogs.id] });
  await parent.goto(kita.postUrl(id));
  await expect(note(parent, "Ausflug")).toContainText("Mitmachen geht gerade nicht");
  await expectAccessible(parent);

  const warning = page.getByText(/Schalten Sie dafür „Nur lesen“.*Igel/);
  await page.goto(`${kita.path}/notices/${id}`);
  await expect(warning).toBeVisible();
  await link(page, "Bearbeiten").click();
  await field(page, "Füchse").waitFor();
  await expect(warning).toBeVisible();
  await field(page, "Füchse").check();
  await expect(warning).toHaveCount(0);
  await save(page);
  await parent.reload();
  await expect(button(parent, "Ich habe es gesehen")).toBeVisible();
  await expect(note(parent, "Ausflug")).not.toContainText("Mitmachen geht gerade nicht");
});
