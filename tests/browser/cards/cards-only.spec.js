// Notices that only a group's cards open, and their photos.

import { answerTo, button, line, note, record, returnToTab, settled } from "../support/board.js";
import { addChildren, day, scan, switchCards, test } from "../support/cards.js";
import { switchTranslationOn, test as translated } from "../support/families.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { uploadPhotos } from "../support/photos.js";
import { dialog } from "../support/staff.js";
import { openTab, place, refresh, search, signUp, storage, submit, toast } from "../support/start.js";

const WEEK = "Unsere Woche im Wald";
const forHedgehogs = (kita, fields) =>
  kita.post({
    title: WEEK,
    text: "Wir haben Hütten gebaut.",
    boardIds: [kita.hedgehogs.id],
    cardsOnly: true,
    ...fields,
  });
const main = (page) => page.getByRole("main");

/** With a finger, from the middle of the element. */
async function swipe(page, element, distance) {
  await element.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await element.boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...shares) => {
    const touchPoints = shares.map((share) => ({ x: x + width / 2 + distance * (share - 0.5), y: y + height / 2 }));
    return session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", 0);
  for (const share of [0.1, 0.25, 0.5, 0.75, 1]) await touch("touchMove", share);
  await touch("touchEnd");
}

test("it stands among the others for its group's cards, and nowhere for anyone else", async ({
  page,
  otherPage,
  kita,
  children: { mia, ben },
}) => {
  await kita.post({ title: "Davor", boardIds: [kita.hedgehogs.id] });
  const { id } = await forHedgehogs(kita);
  await kita.post({ title: "Danach", boardIds: [kita.hedgehogs.id] });
  await kita.post({ title: "Sommerfest", placement: "CALENDAR", event: { date: day(40) } });
  await forHedgehogs(kita, { title: "Übernachtung", placement: "CALENDAR", event: { date: day(30) } });
  const [starts, byIds] = [record(page, "Start"), record(page, "NotesByIds")];
  await scan(page, mia);
  await expect(page.getByRole("article").getByRole("heading")).toHaveText(["Danach", WEEK, "Davor"]);
  await expect(note(page, WEEK)).toContainText("Nur für Familien mit Karte");
  await expect(button(note(page, WEEK), "Teilen")).toHaveCount(0);
  await expectAccessible(page);
  await page.goto(kita.hedgehogs.boardUrl);
  await expect(page.locator("a.line")).toHaveText([/Danach/, /Wald/, /Davor/]);
  await openTab(page, "Suchen");
  await search(page, "hütten WALD");
  await line(page, WEEK).waitFor();
  await expect(main(page)).not.toContainText("Nichts gefunden");
  await openTab(page, "Kalender");
  await expect(page.locator("a.line")).toHaveText([/Übernachtung/, /Sommerfest/]);
  await line(page, "Übernachtung").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("In den Kalender").click()]);
  expect(await (await page.request.get(download.url())).text()).toContain("Übernachtung");

  expect(JSON.stringify(starts)).not.toContain(mia.card.secret);
  expect(byIds.map(({ ids }) => ids.length)).toEqual([1]);
  expect(await storage(page)).toContain("Sommerfest");
  expect(await storage(page)).not.toMatch(/Wald|Hütten|Übernachtung/);

  for (const open of [() => otherPage.goto(kita.url), () => scan(otherPage, ben)]) {
    await open();
    await line(otherPage, "Sommerfest").waitFor();
    await expect(main(otherPage)).not.toContainText(/Wald|Übernachtung/);
    await otherPage.goto(kita.postUrl(id));
    await expect(main(otherPage)).toContainText(/hängt nicht mehr.*nur mit der Karte/);
  }
});

test("its poll, list and report work, and a card goes along with no other response", async ({
  page,
  kita,
  children: { mia },
}) => {
  const poll = { options: [{ label: "Im Mai" }, { label: "Im Juni" }] };
  const open = await kita.post({ title: "Wann feiern wir?", poll });
  const { id } = await forHedgehogs(kita, { poll, tabs: [{ label: "Kuchen", places: 2 }] });
  const [votes, lookUps] = [record(page, "Vote"), record(page, "Mine")];
  await scan(page, mia);
  for (const post of [open.id, id]) {
    await page.goto(kita.postUrl(post));
    await page.getByLabel("Im Juni").check();
    await button(page, "Abstimmen").click();
    await expect(main(page)).toContainText("Deine Stimme ist gezählt.");
  }
  await signUp(page, "Kuchen", "Ada");
  await settled(page);
  await page.reload();
  await expect(page.getByLabel("Im Juni")).toBeChecked();
  expect(await storage(page)).not.toContain("Wald");
  await place(page, "Kuchen").click();
  await dialog(page).locator("[type=submit]").click();
  await expect(place(page, "Kuchen")).toContainText("2 Plätze frei");
  await button(page, "Mehr zu dieser Mitteilung").click();
  await submit(page, "Melden");
  await dialog(page).getByRole("radio").nth(2).check();
  await submit(page, "Melden");
  await expect(dialog(page)).toContainText("Danke");
  expect(await kita.team.cases()).toHaveLength(1);

  const [{ vote: anonymous }, { vote: byCard }] = votes;
  expect([anonymous.cards, byCard.cards]).toEqual([undefined, [mia.card.secret]]);
  expect(lookUps.filter(({ cards }) => cards).flatMap(({ keys }) => keys)).not.toContain(anonymous.key);
});

test("it goes with its card, even if nothing else gets through", async ({ page, kita, children: { mia } }) => {
  await kita.post({ title: "Für alle" });
  await forHedgehogs(kita, { tabs: [{ label: "Kuchen", places: 2 }] });
  await scan(page, mia);
  await signUp(page, "Kuchen", "Ada");
  await mia.card.revoke();
  await page.route("**/graphql", (route) =>
    route.request().postDataJSON().operationName === "Start" ? route.abort() : route.fallback(),
  );
  await returnToTab(page);
  await expect(main(page)).not.toContainText("Wald");
  await expect(main(page)).toContainText("Für alle");
  expect(await storage(page)).not.toMatch(/Wald|Kuchen/);
  expect(await storage(page)).not.toContain(mia.card.secret);
});

test("an unchanged Kita isn't asked for them again, and a new one shows by itself", async ({
  page,
  kita,
  children: { mia },
}) => {
  await scan(page, mia);
  const check = () => Promise.all([answerTo(page, "Children"), refresh(page)]);
  await check();
  await page.waitForLoadState("networkidle");
  await expect(async () => {
    const asked = record(page, "CardNotices");
    await check();
    expect(asked).toEqual([]);
  }).toPass({ timeout: 10_000 });
  await forHedgehogs(kita);
  await refresh(page);
  await expect(note(page, WEEK)).toBeVisible();
});

// Well over half a picture, since on a busy machine the finger is too slow to fling it.
for (const [locale, forwards] of Object.entries({ "de-DE": -280, ar: 280 })) {
  test.describe(`on a phone in ${locale}`, () => {
    test.use({ locale, hasTouch: true, isMobile: true });

    test("20 photos load as they are swiped into view, after the text", async ({ page, kita, children: { mia } }) => {
      const attachmentIds = await uploadPhotos(page.request, kita, 20);
      const { id } = await forHedgehogs(kita, { attachmentIds, cardsOnly: null });
      await scan(page, mia);
      let release;
      const released = new Promise((resolve) => {
        release = resolve;
      });
      const requested = new Set();
      await page.route("**/files/**", async (route) => {
        requested.add(route.request().url());
        await released;
        await route.fallback();
      });
      await page.goto(kita.postUrl(id), { waitUntil: "commit" });
      await expect(page.getByText("Wir haben Hütten gebaut.")).toBeInViewport();
      release();
      const [previews, pictures] = [page.locator(".previews"), page.locator(".previews img")];
      const expectLoaded = (picture) => expect(picture).toHaveJSProperty("naturalWidth", 160);
      await expect(pictures).toHaveCount(20);
      await expectLoaded(pictures.first());
      await expectAccessible(page);
      expect(requested.size).toBeLessThanOrEqual(3);

      await swipe(page, previews, forwards);
      await expect(pictures.first()).not.toBeInViewport({ ratio: 0.2 });
      await pictures.last().scrollIntoViewIfNeeded();
      await expectLoaded(pictures.last());
      expect(requested.size).toBeLessThan(20);
      expect([...requested].join()).not.toContain(mia.card.secret);

      await pictures.last().tap();
      const title = dialog(page).getByRole("heading");
      await expect(title).toHaveText(/20\D+20/);
      await swipe(page, dialog(page).getByRole("figure"), -forwards);
      await expect(title).toHaveText(/19\D+20/);
      await swipe(page, dialog(page).getByRole("figure"), forwards);
      await expect(title).toHaveText(/20\D+20/);
      await expectAccessible(page);
      expect(await storage(page)).not.toContain("/files/");
    });
  });
}

translated("it is translated with its question's answers", async ({ page, account, kita }) => {
  await switchCards(account, kita, true);
  await switchTranslationOn(account, kita);
  const [mia] = await addChildren(account, kita.hedgehogs, "Mia");
  const question = { kind: "OWN", options: [{ label: "Kuchen" }, { label: "Salat" }] };
  const { id } = await forHedgehogs(kita, { question });
  await page.addInitScript(() => localStorage.setItem("kibo:language", "en"));
  await scan(page, mia);
  await page.goto(kita.postUrl(id));
  await button(note(page, `[en] ${WEEK}`), "Answer").click();
  await dialog(page).getByLabel("[en] Salat").check();
  await submit(page, "Send");
  await expect(toast(page)).toHaveText("Your answer has arrived.");
  await expect(page.getByRole("group", { name: "Answer for Mia" })).toContainText("[en] Salat");
});
