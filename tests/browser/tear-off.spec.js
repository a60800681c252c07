import {
  button,
  loseConnectionAt,
  note,
  openSection,
  record,
  returnToTab,
  send,
  settled,
  unfold,
  write,
} from "./support/board.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";

const tab = (page, label) => page.getByRole("article").getByRole("button", { name: label });

async function take(page, label, name, message = "") {
  await tab(page, label).click();
  await page.getByLabel("Dein Name").fill(name);
  await page.getByLabel("Nachricht (freiwillig)").fill(message);
  await button(page, "Eintragen").click();
}

test("an author adds tabs, another parent takes one, and the author alone sees the name and frees the place", async ({
  page,
  browser,
  kita,
}) => {
  const asked = record(page, "Mine");
  await page.goto(kita.boardUrl);
  await write(page, "Sommerfest");
  await unfold(page, "Liste zum Eintragen");
  for (const [label, places] of [
    ["Kuchen", "51"],
    ["Versehen", "1"],
    ["Aufbau", "1"],
    ["", "1"],
  ]) {
    await button(page, "Zeile hinzufügen").click();
    await page.getByLabel("Wofür").last().fill(label);
    await page.getByLabel("Plätze").last().fill(places);
  }
  await button(page, "Zeile entfernen").nth(1).click();
  await send(page);
  await expect(page.getByRole("alert")).toContainText("50");
  await expectAccessible(page);
  await page.getByLabel("Plätze").first().fill("3");
  await send(page);
  await expect(page.locator(".tear-off button")).toHaveText(["Kuchen 3 Plätze frei", "Aufbau 1 Platz frei"]);

  const other = await browser.newPage();
  await other.goto(kita.boardUrl);
  await take(other, "Aufbau", "Papa von Ida", "Ab 14 Uhr");
  await expect(tab(other, "Aufbau")).toContainText("Du bist dabei");
  await expect(other.locator("body")).not.toContainText(/Papa von Ida|1 Eintragung/);

  await returnToTab(page);
  await expect(tab(page, "Aufbau vergeben")).toBeDisabled();
  await expectAccessible(page);
  await button(note(page, "Sommerfest"), "1 Eintragung").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/Aufbau.*Papa von Ida.*Ab 14 Uhr/]);
  await button(page, "Freigeben").click();
  await expect(page.getByRole("dialog")).toContainText("Papa von Ida ist dann nicht mehr eingetragen");
  await expectAccessible(page);
  await button(page, "Freigeben").click();
  await expect(page.getByText("Bisher niemand.")).toBeVisible();

  // The place is taken again, so the number of free places is what it was.
  await page.keyboard.press("Escape");
  expect(
    asked.flatMap(({ keys }) => keys),
    "a browser without places asks about none",
  ).toEqual([]);
  await take(page, "Aufbau", "Mama von Ole");
  await expect(tab(page, "Aufbau")).toContainText("Du bist dabei");
  await returnToTab(other);
  await expect(tab(other, "Aufbau vergeben")).toBeDisabled();
  await openSection(other, "Start");
  await expect(other.getByText("Du bist nicht mehr für „Aufbau“ eingetragen.")).toBeVisible();
  await other.close();
});

test("a lost reply takes no second place, and the place can be given back after a reload", async ({ page, kita }) => {
  await kita.pin({ title: "Buffet", tabs: [{ label: "Salat", places: 2 }] });
  const reconnect = await loseConnectionAt(page, "TakeTab");
  await page.goto(kita.boardUrl);
  await take(page, "Salat", "Oma von Ida");
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  await reconnect();
  await button(page, "Eintragen").click();
  await expect(page.getByText("Du bist eingetragen.")).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await tab(page, "Du bist dabei").click();
  await button(page, "Austragen").click();
  await expect(page.getByText("Dein Platz ist wieder frei.")).toBeVisible();
  await settled(page);
  await page.reload();
  await tab(page, "Salat 2 Plätze frei").click();
  await expect(page.getByLabel("Dein Name"), "the last name is suggested").toHaveValue("Oma von Ida");
});

test("the last place is one's own after a lost reply and a reload", async ({ page, kita }) => {
  await kita.pin({ title: "Laufrad", tabs: [{ label: "Nehme ich", places: 1 }] });
  const reconnect = await loseConnectionAt(page, "TakeTab");
  await page.goto(kita.boardUrl);
  await take(page, "Nehme ich", "Oma von Ida");
  await expect(page.getByRole("alert")).toContainText("Keine Verbindung");
  await reconnect();
  await page.reload();
  await expect(tab(page, "Nehme ich")).toContainText("Du bist dabei");
});
