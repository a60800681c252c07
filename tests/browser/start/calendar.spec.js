import { button, inDays, unfold } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { link, sheet } from "../support/staff.js";
import { line, openTab, refresh, signUp, test, toast } from "../support/start.js";

test("a date that can't be had says why, and the app stays", async ({ page, kita }) => {
  const note = await kita.pin({ title: "Herbstfest", event: { date: inDays(3) } });
  await page.goto(kita.boardUrl);
  const add = link(page, "In den Kalender");
  await add.waitFor();
  await page.route("**/graphql", (route) => route.abort());
  await add.click();
  await expect(toast(page)).toContainText("Keine Verbindung");

  await page.unroute("**/graphql");
  await kita.remove(note);
  await add.click();
  await expect(toast(page)).toContainText("hängt nicht mehr");
  await expect(page).toHaveURL(kita.boardUrl);
});

test("the subscription can be copied, and handed to Google for Android", async ({ page, context, kita }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${kita.url}/calendar`);
  await unfold(page, "Kalender abonnieren");
  await expectAccessible(page);
  await button(page, "Link kopieren").click();
  await expect(toast(page)).toContainText("kopiert");
  const address = await page.evaluate(() => navigator.clipboard.readText());
  expect(address).toMatch(/\/calendar\/\w+\.ics\?lang=de$/);
  const google = new URL(await link(page, "Android: in Google Kalender eintragen").getAttribute("href"));
  expect(google.searchParams.get("cid")).toBe(address.replace("http:", "webcal:"));
});

test("a weekly date is new once, keeps no other date off the start page, and skips a closed day", async ({
  page,
  kita,
}) => {
  const post = (title, ahead, rest) =>
    kita.post({ title, placement: "CALENDAR", event: { date: inDays(ahead) }, ...rest });
  const forest = await post("Waldtag", 2, {
    repeat: { everyWeeks: 1, until: inDays(23) },
    tabs: [{ label: "Helfen", places: 1 }],
  });
  await post("Fotograf", 3);
  await post("Elternabend", 4);
  await post("Teamtag", 12);
  await page.goto(`${kita.url}/calendar`);
  await expect(line(page, "Waldtag")).toHaveCount(4);
  await expect(line(page, "Waldtag").locator(".badge")).toHaveCount(1);

  await openTab(page, "Start");
  const dates = sheet(page, "Heute und demnächst").locator("a.line strong");
  await expect(dates).toHaveText(["Waldtag", "Fotograf", "Elternabend", "Teamtag"]);

  await line(page, "Waldtag").click();
  await signUp(page, "Helfen", "Ada");
  await openTab(page, "Start");
  await kita.post({ readyMade: { kind: "CLOSED" }, placement: "CALENDAR", event: { date: inDays(2) } });
  await refresh(page);
  await expect(dates).toHaveText(["Kita geschlossen", "Fotograf", "Elternabend"]);
  await expect(page.getByText("hat einen neuen Termin"), "its next day is no news").toHaveCount(0);

  await page.route("**/graphql", (route) => route.abort());
  await page.clock.setFixedTime(`${inDays(10)}T12:00`);
  await page.goto(kita.postUrl(forest.id));
  const next = new Date(inDays(16)).toLocaleDateString("de", { day: "numeric", month: "short", timeZone: "UTC" });
  await expect(page.locator(".note-when"), "a snapshot moves on too").toContainText(`, ${next}`);
});
