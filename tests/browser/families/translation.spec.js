import { answerTo, button, heading, inDays, line, note } from "../support/board.js";
import { switchTranslationOn, test, voice } from "../support/families.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { dialog, sheet } from "../support/staff.js";
import { signUp } from "../support/start.js";

const BACK = "Machine translation · Show original";

const preferEnglish = (page) => page.addInitScript(() => localStorage.setItem("kibo:language", "en"));

test("once the owner agrees, notices are translated unasked and notes on a tap", async ({ page, kita, translator }) => {
  await kita.post({
    title: "Wer hilft beim Fest?",
    text: "Wir feiern im Garten.",
    tabs: [{ label: "Kuchen", places: 2 }],
    poll: { options: [{ label: "Im Mai" }, { label: "Im Juni" }] },
  });
  await kita.post({ readyMade: { kind: "CLOSED" }, event: { date: inDays(3) }, text: "Die Böden werden erneuert." });
  await kita.pin({ title: "Laufrad zu verschenken", author: "Ada", contact: "Fach 7" });
  await preferEnglish(page);
  await page.goto(kita.url);
  await heading(page, "Laufrad zu verschenken").waitFor();
  await expect(button(page, "Translate")).toHaveCount(0);

  await test.step("the owner is told where the texts go", async () => {
    await page.goto(`${kita.path}/settings`);
    await button(page, "Übersetzung einschalten").click();
    await expect(dialog(page)).toContainText("LibreTranslate (127.0.0.1)");
    await expectAccessible(page);
    expect(translator.asked).toEqual([]);
    await button(dialog(page), "Übersetzung einschalten").click();
    await expect(sheet(page, "Übersetzung")).toContainText("Eingeschaltet");
  });

  await test.step("a line says that it is a machine's only where it shows the team's own words", async () => {
    await page.goto(`${kita.url}/calendar`);
    await expect(line(page, "[en] Die Böden werden erneuert.")).toContainText("Machine translation");
    const { id } = await kita.post({ readyMade: { kind: "ILLNESS", illness: "LICE" }, text: "Bitte nachsehen." });
    await page.goto(`${kita.url}/posts/${id}`);
    await page.getByText("[en] Bitte nachsehen.").waitFor();
    await page.goto(kita.boardUrl);
    await page.locator(".board-notices summary").click();
    await expect(line(page, "[en] Wer hilft beim Fest?")).toContainText("Machine translation");
    await expect(line(page, "[en] Die Böden werden erneuert.")).toContainText("Machine translation");
    await expect(line(page, "lice")).not.toContainText("Machine translation");
  });

  await test.step("a note waits for the tap", async () => {
    expect(translator.asked).not.toContain("Laufrad zu verschenken");
    await button(note(page, "Laufrad zu verschenken"), "Translate").click();
    await expect(note(page, "[en] Laufrad zu verschenken")).toContainText(/Ada.*Fach 7/);
    await expectAccessible(page);
    await button(page, BACK).click();
    await expect(heading(page, "Laufrad zu verschenken")).toBeVisible();
    expect(translator.asked.join()).not.toMatch(/Ada|Fach 7/);
  });

  await test.step("a notice's original is one tap away", async () => {
    await line(page, "Fest").click();
    const card = page.getByRole("article");
    await expect(card).toContainText(/\[en\] Wir feiern.*\[en\] Im Mai.*\[en\] Kuchen/);
    expect(await voice(card.getByText("Wir feiern"))).toBe("en ltr");
    await button(card, BACK).click();
    await expect(card).not.toContainText("[en]");
    expect(await voice(card.getByText("Wir feiern"))).toBe("de ltr");
  });

  await test.step("so it is in the plain view", async () => {
    await page.goto(`${kita.viewUrl}?lang=en`);
    const item = note(page, "[en] Wer hilft beim Fest?");
    await item.getByText("Machine translation").click();
    await expect(item.getByText(/^Wer hilft beim Fest\?/)).toBeVisible();
    await expectAccessible(page);
  });
});

test("a service that fails costs only those translations", async ({ page, account, kita, translator }) => {
  await kita.post({ title: "Laternenfest" });
  await kita.post({ title: "Sperriger Elternbrief" });
  await kita.pin({ title: "Sperriges Laufrad" });
  await switchTranslationOn(account, kita);
  translator.failsAt = (text) => text.startsWith("Sperrig");
  await preferEnglish(page);
  await Promise.all([answerTo(page, "Translate"), page.goto(kita.url)]);
  await expect(heading(page, "[en] Laternenfest")).toBeVisible();
  await expect(note(page, "Sperriger Elternbrief")).not.toContainText("Machine translation");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await button(note(page, "Sperriges Laufrad"), "Translate").click();
  await expect(note(page, "Sperriges Laufrad").getByRole("alert")).toContainText("Translation isn");
  await expect(note(page, "Sperriges Laufrad")).not.toContainText("Machine translation");
  await expectAccessible(page);

  await page.goto(`${kita.viewUrl}/week?lang=en`);
  await expect(note(page, "Sperriger Elternbrief")).not.toContainText("Machine translation");
  await expect(page.getByRole("status")).toContainText("not translated yet");
});

test("a translated notice keeps the team's link, and its labels are translated under Mine", async ({
  page,
  account,
  kita,
}) => {
  const text = "Hier anmelden: https://zoo.example/tag";
  await kita.post({ title: "Wer hilft beim Fest?", text, tabs: [{ label: "Kuchen", places: 2 }] });
  await switchTranslationOn(account, kita);
  await page.goto(kita.url);
  await signUp(page, "Kuchen", "Ada");
  await preferEnglish(page);
  await page.goto(`${kita.url}/mine`);
  await expect(line(page, "[en] Wer hilft beim Fest?")).toContainText("[en] Kuchen");
  await line(page, "Fest").click();
  await expect(page.getByRole("article")).toContainText(`[en] ${text}`);
  await expect(page.getByRole("link", { name: "zoo.example" })).toHaveAttribute("href", "https://zoo.example/tag");
});

test("with no connection a kept translation shows only in its own language", async ({ page, account, kita }) => {
  await kita.post({ title: "Laternenfest" });
  await switchTranslationOn(account, kita);
  await preferEnglish(page);
  await page.goto(kita.url);
  await expect(page.getByRole("main")).toContainText("[en] Laternenfest");
  await page.reload({ waitUntil: "networkidle" });
  await page.route("**/graphql", (route) => route.abort("internetdisconnected"));
  await page.reload();
  await expect(page.getByRole("main")).toContainText(/No connection.*\[en\] Laternenfest/);
  await page.getByLabel("Language").selectOption("tr");
  await expect(page.getByRole("main")).not.toContainText("No connection");
  await expect(page.getByRole("main")).toContainText(/(?<!\] )Laternenfest/);
});
