// From the owner's switch and a pasted list to printed cards, and to their end.

import { readFile } from "node:fs/promises";
import { button, heading, loseReply, unfold } from "../support/board.js";
import { childOf, countPrints, day, print, reportAbsence, test } from "../support/children.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { answer, dialog, field, fillIn, link, sheet, tab, tabs } from "../support/staff.js";

const NAMES = ["Anna-Lena", "Ben", "Ida", "Jan", "Lea", "Mia K.", "Ömer"];
const cardsOn = (page) => page.getByRole("article");
const codesOn = (page) => page.locator(".card-code strong").allTextContents();

test("the head goes from a pasted list to printed cards, and a scanned one reaches the educator's Today", async ({
  page,
  kita,
  groups,
  join,
}) => {
  test.slow();
  const prints = await countPrints(page);

  await test.step("the owner reads what is stored, and switches cards on", async () => {
    await page.goto(`${kita.path}/settings`);
    await expect(tabs(page)).toHaveText(["Heute", "Mitteilungen", "Kalender", "Mehr"]);
    await answer(page, "Karten einschalten");
    await expect(dialog(page).getByRole("alert")).toContainText("gelesen");
    await expect(dialog(page)).toContainText("Angabe zur Gesundheit");
    await expectAccessible(page);
    await field(page, "Ich habe gelesen, was gespeichert wird").check();
    await button(dialog(page), "Karten einschalten").click();
    await expect(tabs(page)).toHaveText(["Heute", "Mitteilungen", "Kalender", "Kinder", "Mehr"]);
  });

  await test.step("she sees the names before they are saved, and a second try adds nobody", async () => {
    await button(page, "Kinder hinzufügen: Igel").click();
    const pasted = `Igel\n\n${[...NAMES, "ben"].map((name, index) => `${index + 1}.\t${name}`).join("\n")}`;
    await field(page, "Namen, einer pro Zeile").fill(pasted);
    await expect(dialog(page).getByRole("listitem")).toHaveText([...NAMES, "ben (doppelt)"]);
    await expect(dialog(page)).toContainText("7 neue Kinder");
    await expectAccessible(page);
    await loseReply(page, "AddChildren");
    await button(page, "Speichern").click();
    await expect(dialog(page).getByRole("alert")).toContainText("Keine Verbindung");
    await button(page, "Speichern").click();
    await expect(dialog(page)).toBeHidden();
    await expect(sheet(page, "Igel").getByRole("link")).toHaveText(NAMES);
  });

  const cards = await test.step("one tap prints the cards, six to a page", async () => {
    await field(page, "Türkçe").check();
    await field(page, "العربية").check();
    await button(page, "7 Karten drucken: Igel").click();
    await expect.poll(prints).toBe(1);
    await expect(cardsOn(page).first().locator("[lang]")).toHaveCount(3);
    await expectAccessible(page);
    const pages = await print(page);
    const scanned = pages.map((paper) => paper.scan());
    expect(scanned.map((urls) => urls.length)).toEqual([6, 1]);
    const holders = await Promise.all(scanned.flat().map((url) => childOf(kita, url)));
    expect(holders.map((child) => child.name)).toEqual(NAMES);
    expect(pages[1].text).toMatch(/Ömer.*wie ein\sSchlüssel.*anahtar/s);
    expect(pages[0].text).not.toContain("Sie sehen die Codes nur jetzt");
    expect((await childOf(kita, pages[1].text.match(/(\w{4}-){6}\w{4}/)[0])).name).toBe("Ömer");
    const kept = await page.evaluate(() => JSON.stringify([location.href, localStorage, sessionStorage]));
    expect(kept).not.toContain(scanned[1][0].split("#")[1]);
    return scanned.flat();
  });

  await test.step("with all twelve languages, no card is cut by the page's edge", async () => {
    for (const language of await page.getByRole("checkbox").all()) await language.check();
    const pages = await print(page);
    expect(pages.map(({ text }) => text.match(/Escanea/g).length)).toEqual([2, 2, 2, 1]);
    await button(page, "Fertig gedruckt").click();
  });

  await test.step("a report shows on the educator's Today by itself, and the family learns that it was seen", async () => {
    const { page: tablet } = await join("Erika Muster", "EDUCATOR", [groups.Igel]);
    await tablet.goto("/admin");
    await expect(sheet(tablet, "Igel")).toContainText("7 von 7 erwartet");
    await reportAbsence(kita, cards[5], { message: "Seit heute Nacht <b>" });
    await expect(sheet(tablet, "Igel")).toContainText("6 von 7 erwartet", { timeout: 15_000 });
    await expect(sheet(tablet, "Igel").getByRole("listitem")).toHaveText([/Mia K\. Krank.*Seit heute Nacht <b>/]);
    await button(tablet, "Gesehen: Mia K.").click();
    await expect(sheet(tablet, "Igel")).toContainText("· gesehen");
    expect((await childOf(kita, cards[5])).absences).toMatchObject([{ acknowledged: true }]);
  });
});

test("a list that is unclear or empty says why, and stays in the form", async ({ page, kita, children }) => {
  await page.goto(`${kita.path}/children`);
  await answer(page, "Kinder hinzufügen: Füchse", { "Namen, einer pro Zeile": "1.\n2." }, "Speichern");
  await expect(dialog(page).getByRole("alert")).toContainText("noch kein Name");
  await field(page, "Namen, einer pro Zeile").fill("Mia\tBen\tLea\nTom\tIda\tJan");
  await expect(dialog(page).getByRole("status")).toContainText("Zeile 1 hat mehrere Spalten");
  await field(page, "Namen, einer pro Zeile").fill("ida\nNoah");
  await expect(dialog(page).getByRole("listitem")).toHaveText(["ida (schon da)", "Noah"]);
  await button(page, "Speichern").click();
  await expect(sheet(page, "Füchse").getByRole("link")).toHaveText(["Ida", "Noah", "Tom"]);
  await expect(link(page, "Ida")).toHaveAttribute("href", children.Ida.path);
});

test("printing ends no card that is in use, and none at all without asking", async ({ page, kita, children }) => {
  await countPrints(page);
  const used = await children.Ben.newCard();
  await childOf(kita, used);
  await page.goto(`${kita.path}/children`);
  await expect(sheet(page, "Igel").getByRole("listitem").first()).toContainText("Karte benutzt am");

  await button(page, "3 Karten drucken: Igel").waitFor();
  const colleagues = await children.Lea.newCard();
  await button(page, "3 Karten drucken: Igel").click();
  await expect(page.getByRole("alert").first()).toContainText("inzwischen Karten erstellt");
  await button(page, "2 Karten drucken: Igel").click();
  await expect(cardsOn(page).getByRole("heading")).toHaveText(["Mia K.", "Ömer"]);
  const [lost] = await codesOn(page);
  expect((await childOf(kita, colleagues)).name).toBe("Lea");
  await page.reload();

  await answer(page, "Karten neu drucken: Igel", {}, "Drucken");
  await expect(cardsOn(page).getByRole("heading")).toHaveText(["Mia K.", "Ömer"]);
  expect(await childOf(kita, lost)).toBeNull();
  expect((await childOf(kita, used)).name).toBe("Ben");
  await button(page, "Fertig gedruckt").click();

  await loseReply(page, "CreateCards");
  await button(page, "2 Karten drucken: Füchse").click();
  await button(page, "Karten neu drucken: Füchse").waitFor();
  await expect(page.getByRole("alert")).toContainText("nicht angekommen");
});

test("one parent's card is revoked, the other's follows the renewed link", async ({ page, kita, children }) => {
  await countPrints(page);
  const first = await children.Ben.newCard();
  await childOf(kita, first);
  await page.goto(children.Ben.path);
  await answer(page, "Neue Karte", {}, "Drucken");
  await cardsOn(page).waitFor();
  const [second] = await codesOn(page);
  await button(page, "Fertig gedruckt").click();
  await expect(sheet(page, "Karten").getByRole("listitem")).toHaveText([/benutzt am/, /noch nicht benutzt/]);

  await page.getByRole("button", { name: "Sperren: Karte 1" }).click();
  await loseReply(page, "RevokeCard");
  await button(dialog(page), "Sperren").click();
  await expect(sheet(page, "Karten")).toContainText("kennt aber noch den Link");
  await expectAccessible(page);
  expect(await childOf(kita, first)).toBeNull();
  await button(page, "Link erneuern").click();
  await expect(dialog(page)).toContainText("Familien mit Karte müssen nichts tun");
  await button(dialog(page), "Link erneuern").click();
  await button(page, "Plakat drucken").waitFor();
  const { link: renewed } = await childOf(kita, second);
  expect(renewed).not.toBe(kita.link);
  await expect(page.locator(".message")).toContainText(renewed);
});

test("children are moved, given a last day, renamed, removed, brought back and deleted", async ({
  page,
  kita,
  children,
}) => {
  const card = await children.Ben.newCard();
  await reportAbsence(kita, card, { message: "Husten" });
  await page.goto(`${kita.path}/children`);
  for (const name of ["Ben", "Lea"]) await field(page, `Auswählen: ${name}`).check();
  await expectAccessible(page);
  await button(page, "Gruppe wechseln").click();
  await field(dialog(page), "Füchse").check();
  await button(page, "Speichern").click();
  await expect(sheet(page, "Füchse").getByRole("link")).toHaveText(["Ben", "Ida", "Lea", "Tom"]);
  await field(page, "Alle 2 Kinder: Igel").check();
  await answer(page, "Letzter Tag", { "Letzter Tag in der Kita (freiwillig)": day(20) }, "Speichern");
  await expect(sheet(page, "Igel").getByRole("listitem")).toHaveText([/letzter Tag/, /letzter Tag/]);

  await link(page, "Ben").click();
  await answer(page, "Umbenennen", { Name: "Tom" }, "Speichern");
  await expect(dialog(page).getByRole("alert")).toContainText("gibt es „Tom“ schon");
  await fillIn(dialog(page), { Name: "Ben W." }, "Speichern");
  await heading(page, "Ben W.").waitFor();
  await expect(sheet(page, "Abwesenheiten")).toContainText("Husten");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Herunterladen: Ben W.").click()]);
  const { child } = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(child).toMatchObject({ name: "Ben W.", absences: [{ message: "Husten" }] });

  await answer(page, "Entfernen");
  await unfold(page, "1 ehemaliges Kind");
  expect(await childOf(kita, card)).toBeNull();
  await expectAccessible(page);
  await button(page, "Zurückholen: Ben W.").click();
  await link(page, "Ben W.").click();
  expect((await childOf(kita, card)).name).toBe("Ben W.");
  await answer(page, "Endgültig löschen: Ben W.");
  await expect(sheet(page, "Füchse").getByRole("link")).toHaveText(["Ida", "Lea", "Tom"]);
  expect((await page.request.get(`/export/child/${children.Ben.id}`)).status()).toBe(404);
});

test("the new year asks who leaves, and their cards don't learn the new link", async ({ page, kita, children }) => {
  const [leaver, stayer] = [await children.Ben.newCard(), await children.Ida.newCard()];
  await page.goto(`${kita.path}/more`);
  await link(page, "Neues Kita-Jahr").click();
  const step = sheet(page, "1. Wer geht?");
  await field(step, "Ben").check();
  const submit = step.locator("[type=submit]");
  await submit.click();
  await expect(step.getByRole("alert")).toContainText("letzten Tag der Kinder");
  await field(step, "Letzter Tag dieser Kinder").fill(day(40));
  await submit.click();
  await expect(step.getByRole("alert")).toContainText("mindestens bis zum letzten Tag");
  await expectAccessible(page);
  await field(step, "Letzter Tag dieser Kinder").fill(day(14));
  await submit.click();
  await button(page, "Tag ändern").waitFor();
  expect((await childOf(kita, leaver)).link).toBe(kita.link);
  expect((await childOf(kita, stayer)).link).not.toBe(kita.link);
});

test("switching off ends every card, and leaves the notice board as it was", async ({ page, kita, children }) => {
  const card = await children.Ben.newCard();
  await page.goto(`${kita.path}/settings`);
  await button(page, "Karten ausschalten").click();
  await expect(dialog(page)).toContainText("nach 30 Tagen gelöscht");
  await button(dialog(page), "Karten ausschalten").click();
  await expect(tabs(page)).toHaveText(["Heute", "Mitteilungen", "Kalender", "Mehr"]);
  expect(await childOf(kita, card)).toBeNull();
  await unfold(page, "6 ehemalige Kinder");
  await answer(page, "Endgültig löschen: Ben");
  await page.getByText("5 ehemalige Kinder").waitFor();
  await tab(page, "Mitteilungen").click();
  await sheet(page, "Mitteilungen").waitFor();
  await page.goto(children.Ida.path);
  await expect(page.getByText("sind die Karten ausgeschaltet")).toBeVisible();
});
