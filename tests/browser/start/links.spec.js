import { button, heading, inDays, note, pin, titles } from "../support/board.js";
import { expect } from "../support/fixtures.js";
import { createKita } from "../support/kita.js";
import { dialog, link, sheet } from "../support/staff.js";
import {
  chooseGroups,
  close,
  expectGroups,
  line,
  openTab,
  place,
  privateLink,
  signUp,
  submit,
  test,
  toast,
} from "../support/start.js";

const CAKE = [{ label: "Kuchen", places: 2 }];
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Version/17.4 Safari/604.1";

const asOnPoster = (url) =>
  url
    .split("/")
    .pop()
    .toUpperCase()
    .replace(/.{4}(?!$)/g, "$&-");

async function enterNewLink(page, typed) {
  await page.getByLabel("Neuer Link").fill(typed);
  await button(page, "Öffnen").click();
}

async function paste(page, text) {
  await page.getByLabel("Privaten Link hier einfügen").fill(text);
  await button(page, "Übernehmen").click();
}

/** Gives the page a group, a note, a place and a vote. Returns its private link. */
async function settleIn(page, kita) {
  const poll = { options: [{ label: "Montag" }, { label: "Freitag" }] };
  const { id } = await kita.post({ title: "Herbstfest", tabs: CAKE, poll });
  await page.goto((await kita.pin({ title: "Laufrad" })).privateUrl);
  await button(page, "Bearbeiten").waitFor();
  await page.goto(kita.postUrl(id));
  await signUp(page, "Kuchen", "Ada");
  await page.getByLabel("Freitag").check();
  await button(page, "Abstimmen").click();
  await page.getByText("Deine Stimme ist gezählt.").waitFor();
  await openTab(page, "Meins");
  await chooseGroups(page, "Igel");
  await expectMine(page);
  return privateLink(page);
}

async function expectMine(page) {
  await expect(line(sheet(page, "Hier bin ich eingetragen"), "Herbstfest")).toContainText("Kuchen");
  await expect(line(sheet(page, "Meine Stimmen"), "Herbstfest")).toContainText("Freitag");
  await expect(button(note(page, "Laufrad"), "Abnehmen")).toBeVisible();
  await expectGroups(page, "Igel");
}

test("a private link carries my groups, notes, places and votes to another browser", async ({
  page,
  browser,
  kita,
}) => {
  test.slow();
  const url = await settleIn(page, kita);
  const inNewBrowser = (title, bringLink) =>
    test.step(title, async () => {
      const other = await browser.newPage();
      await bringLink(other);
      await expectMine(other);
      await expect(other, "no key stays in the address bar").toHaveURL(/\/k\/\w+\/mine$/);
      await other.close();
    });

  await inNewBrowser("opened with a full stop", (other) => other.goto(`${url}.`));
  const renewed = await kita.renewLink();
  await inNewBrowser("opened after a new Kita link, once that is entered", async (other) => {
    await other.goto(url);
    await enterNewLink(other, renewed);
  });
  await inNewBrowser("pasted within its message, under the new Kita link", async (other) => {
    await other.goto(`${renewed}/mine`);
    await paste(other, url.slice(0, -20));
    await expect(other.getByRole("alert")).toContainText("kein vollständiger privater Link");
    await paste(other, `Für dich: „${url}“. Gruß`);
    await expect(toast(other)).toContainText("Übernommen");
  });
});

test("a pasted link whose key doesn't fit is not reported as taken over", async ({ page, kita }) => {
  const { privateUrl } = await kita.pin({ title: "Laufrad" });
  await page.goto(`${kita.url}/mine`);
  await paste(page, privateUrl.slice(0, -5));
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(toast(page)).toBeEmpty();
});

test("a released private link keeps its note, with a full stop and after a new Kita link", async ({ page, kita }) => {
  const { privateUrl } = await kita.pin({ title: "Laufrad" });
  const renewed = await kita.renewLink();
  await page.goto(`${privateUrl}.`);
  await enterNewLink(page, asOnPoster(renewed));
  await expect(button(note(page, "Laufrad"), "Bearbeiten")).toBeVisible();
});

test("a note that is taken down by its private link raises no doubt about that link", async ({ page, kita }) => {
  await page.goto((await kita.pin({ title: "Laufrad" })).privateUrl);
  await button(page, "Abnehmen").click();
  await submit(page, "Abnehmen");
  await expect(toast(page)).toHaveText("Dein Zettel ist abgenommen.");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("giving back under a dead link claims nothing, and works under the new one", async ({ page, kita }) => {
  const { id } = await kita.post({ title: "Herbstfest", tabs: CAKE });
  await page.goto(kita.postUrl(id));
  await signUp(page, "Kuchen", "Ada");
  await place(page, "Kuchen").click();
  const renewed = await kita.renewLink();
  await submit(page, "Austragen");
  await expect(dialog(page).getByRole("alert")).toContainText("nicht mehr");
  await expect(toast(page)).not.toContainText("wieder frei");
  expect(await kita.team.takers(id)).toEqual(["Ada"]);

  await close(page);
  await enterNewLink(page, renewed);
  await place(page, "Kuchen").click();
  await submit(page, "Austragen");
  await expect(toast(page)).toHaveText("Dein Platz ist wieder frei.");
  expect(await kita.team.takers(id)).toEqual([]);
});

test("another Kita's link opens that Kita once, and my own new link for good", async ({ page, server, kita }) => {
  const other = await createKita(server);
  await page.goto(kita.url);
  await heading(page, "Kita Sonnenschein").waitFor();
  const renewed = await kita.renewLink();
  for (const url of [other.url, renewed]) {
    await page.goto(kita.url);
    await enterNewLink(page, url);
    await expect(page).toHaveURL(url);
  }
  await page.goto(kita.url, { waitUntil: "commit" });
  await expect(page).toHaveURL(renewed);
});

test("the front page shows Kibo, takes the poster's code, and leads staff to sign in", async ({
  otherPage: page,
  kita,
}) => {
  await kita.post({ title: "Herbstfest" });
  await page.goto("/");
  await expect(page.getByRole("img", { name: "Kibo auf einem Handy" })).not.toHaveJSProperty("naturalWidth", 0);
  await expect(link(page, "Anmelden")).toHaveAttribute("href", /^\/admin/);
  await page.getByLabel("Code vom Plakat").fill("ABCD-1234");
  await page.keyboard.press("Enter");
  await expect(heading(page, "Dieser Link funktioniert nicht")).toBeVisible();
  await page.goto("/");
  await page.getByLabel("Code vom Plakat").fill(` ${asOnPoster(kita.url)} `);
  await page.keyboard.press("Enter");
  await expect(titles(page)).toHaveText(["Herbstfest"]);
});

test("an installed Kita captures no other's links, and opens no download", async ({ page, request, kita }) => {
  const manifest = await (await request.get(`/manifest/${kita.link}`)).json();
  expect(manifest).toMatchObject({ id: `/k/?kita=${kita.id}`, scope: `/k/${kita.link}`, start_url: `/k/${kita.link}` });
  const { id } = await kita.post({ title: "Herbstfest", event: { date: inDays(3) } });
  await page.goto(kita.postUrl(id));
  await expect(link(page, "In den Kalender")).not.toHaveAttribute("download");
});

test("an installed app takes a new link without leaving its scope", async ({ page, kita }) => {
  await page.addInitScript(() => {
    const ask = matchMedia.bind(window);
    window.matchMedia = (query) => ask(query.includes("standalone") ? "all" : query);
  });
  await kita.post({ title: "Herbstfest" });
  await page.goto(kita.url);
  await heading(page, "Herbstfest").waitFor();
  const renewed = await kita.renewLink();
  await page.reload();
  await enterNewLink(page, renewed);
  await expect(page.getByRole("main")).toContainText("Herbstfest");
  await openTab(page, "Meins");
  await expect(page).toHaveURL(`${kita.url}/mine`);
  expect(await privateLink(page)).toContain(renewed);
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: IPHONE, hasTouch: true });

  test("the private link is offered after the first note only, and in the install steps", async ({ page, kita }) => {
    await page.addInitScript(() => delete window.PushManager);
    await page.goto(kita.boardUrl);
    await pin(page, "Laufrad");
    await expect(dialog(page).locator(".copyable")).toContainText(`n:${(await kita.notes())[0].id}`);
    await close(page);
    await pin(page, "Roller");
    await expect(dialog(page)).toBeHidden();
    await openTab(page, "Meins");
    await button(page, "Benachrichtigen").click();
    await submit(page, "Privater Link");
    await expect(dialog(page).locator(".copyable")).toContainText("#own=");
  });
});
