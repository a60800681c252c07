// How a card gets onto a phone, and off it again.

import { button, heading, operationOf, record, settled, write } from "../support/board.js";
import {
  addChildren,
  choose,
  confirm,
  openForm,
  pretendInstalled,
  recordAddresses,
  reportIll,
  row,
  scan,
  send,
  switchCards,
  test,
} from "../support/cards.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { dialog, link, signUp } from "../support/staff.js";
import {
  chooseGroups,
  close,
  expectGroups,
  groupChoices,
  openTab,
  privateLink,
  refresh,
  storage,
  submit,
} from "../support/start.js";

const codeField = (page) => page.getByLabel("Code auf der Karte");

test("a scan opens the child's Kita and group, and the card stands in no address", async ({
  page,
  kita,
  children: { mia },
}) => {
  const addresses = recordAddresses(page);
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.wasm", (route) => released.then(() => route.fallback()));
  await page.goto(mia.card.url, { waitUntil: "commit" });
  await expect(page, "even before the app has arrived").toHaveURL("/card");
  release();

  await expect(page).toHaveURL(kita.url);
  await expect(button(page, "Abwesend melden")).toBeInViewport();
  await expectGroups(page, "Igel");
  expect(await privateLink(page)).not.toContain(mia.card.secret);
  expect(addresses.join()).not.toContain(mia.card.secret);
  expect(
    await page.evaluate(() =>
      navigation
        .entries()
        .map(({ url }) => url)
        .join(),
    ),
  ).not.toContain("/card");
});

test("a card holder asks for the start page in the same bytes as anyone with these groups", async ({
  page,
  otherPage,
  kita,
  children: { mia, ben },
}) => {
  await scan(page, ben);
  await scan(page, mia);
  await expectGroups(page, "Igel", "Füchse");
  await otherPage.goto(kita.url);
  await chooseGroups(otherPage, "Igel", "Füchse");
  await settled(otherPage);
  async function startOf(phone) {
    const [request] = await Promise.all([
      phone.waitForRequest((each) => operationOf(each) === "Start"),
      phone.reload(),
    ]);
    return request.postData();
  }
  expect(await startOf(page)).toBe(await startOf(otherPage));
});

test("siblings add up across Kitas, and a second card of one child adds nobody", async ({
  page,
  account,
  children: { mia },
}) => {
  const other = await account.graphql('mutation { createKita(name: "Hort am Park", firstBoard: "Alle") { id } }');
  await switchCards(account, other, true);
  const eagles = await account.graphql(`mutation { createBoard(kitaId: "${other.id}", name: "Adler") { id } }`);
  const [lina] = await addChildren(account, eagles, "Lina");
  await scan(page, lina);
  await scan(page, mia);
  await scan(page, mia, await mia.newCard());
  await expect(button(page, "Abwesend melden")).toHaveCount(2);
  await expect(row(page, lina)).toContainText("Hort am Park");
  await expect(row(page, mia)).not.toContainText("Sonnenschein");

  await openForm(page, mia);
  await dialog(page).getByLabel("Lina").check();
  await send(page);
  expect([await mia.absences(), await lina.absences()]).toMatchObject([[{ reason: "ILL" }], [{ reason: "ILL" }]]);
  await link(page, "Hort am Park").click();
  await expect(heading(page, "Hort am Park")).toBeVisible();
});

test("the installed app takes a typed and a pasted card, and says what is wrong with others", async ({
  page,
  kita,
  children: { mia, ben },
}) => {
  await pretendInstalled(page);
  await page.goto(kita.url);
  await button(page, "Karte deines Kindes eingeben").click();
  for (const [typed, cause] of [
    [mia.card.code.slice(0, -1), "Er hat 28 Buchstaben und Ziffern"],
    ["A".repeat(28), "Diese Karte gilt nicht"],
  ]) {
    await codeField(page).fill(typed);
    await submit(page, "Hinzufügen");
    await expect(dialog(page).getByRole("alert")).toContainText(cause);
    await expect(codeField(page)).toHaveValue(typed);
  }
  await expectAccessible(page);
  await codeField(page).fill(` ${mia.card.code.toLowerCase().replaceAll("-", " ").replaceAll("0", "O")} `);
  await confirm(page, "Hinzufügen", "Die Karte ist hinzugefügt.");

  await openTab(page, "Meins");
  await button(page, "Karten").click();
  await codeField(page).fill(`Bens Karte: ${ben.card.url}. Liebe Grüße`);
  await confirm(page, "Hinzufügen", "Die Karte ist hinzugefügt.");
  await expectGroups(page, "Igel", "Füchse");
  await openTab(page, "Start");
  await reportIll(page, mia);
});

test("a ninth card is refused, and the eight go on working", async ({ page, account, kita, children: { mia } }) => {
  const eight = await addChildren(account, kita.foxes, ..."ABCDEFGH".split("").map((letter) => `Kim ${letter}.`));
  await scan(page, eight[0]);
  await openTab(page, "Meins");
  for (const { card } of eight.slice(1)) {
    await button(page, "Karten").click();
    await codeField(page).fill(card.code);
    await confirm(page, "Hinzufügen", "Die Karte ist hinzugefügt.");
  }
  await button(page, "Karten").click();
  await codeField(page).fill(mia.card.code);
  await submit(page, "Hinzufügen");
  await expect(dialog(page).getByRole("alert")).toContainText("8 Karten");
  await close(page);
  await settled(page);
  await openTab(page, "Start");
  await reportIll(page, eight[7]);
});

test("the front page takes a card's code, and puts it into no query string", async ({
  page,
  kita,
  children: { mia },
}) => {
  const addresses = recordAddresses(page);
  await page.goto("/");
  await page.getByRole("textbox").fill(mia.card.code);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(kita.url);
  await expect(row(page, mia)).toBeVisible();
  expect(addresses.join().toLowerCase().replaceAll("-", "")).not.toContain(mia.card.secret);
});

test("a scan that gets no answer outlasts a reload", async ({ page, children: { mia } }) => {
  await page.route("**/graphql", (route) => route.abort());
  await page.goto(mia.card.url);
  await page.getByText("Keine Verbindung").waitFor();
  await page.reload();
  await expect(page.getByRole("button", { name: /versuchen/ })).toBeVisible();
  await expectAccessible(page);
  await page.unroute("**/graphql");
  await page.getByRole("button", { name: /versuchen/ }).click();
  await expect(row(page, mia)).toBeVisible();
});

test("a revoked card says so when it is scanned, and the same tab takes the next one", async ({
  page,
  children: { mia, ben },
}) => {
  await mia.card.revoke();
  await page.goto(mia.card.url);
  await expect(page.getByRole("alert")).toContainText("Diese Karte gilt nicht");
  await expect(page).toHaveURL("/card");
  await expectAccessible(page);
  expect((await storage(page)) + (await page.evaluate(() => history.state))).not.toContain(mia.card.secret);
  await page.evaluate((url) => location.assign(url), ben.card.url);
  await expect(row(page, ben)).toBeVisible();
});

test("a browser that stores nothing says that it can't keep a card", async ({ page, children: { mia } }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto(mia.card.url);
  await expect(page.getByRole("alert")).toContainText("kann die Karte nicht speichern");
});

for (const [what, end] of [
  [
    "removed from the phone",
    async (page) => {
      await openTab(page, "Meins");
      await button(page, "Karten").click();
      await button(dialog(page).getByRole("listitem").filter({ hasText: "Mia" }), "Entfernen").click();
      await page.getByText("Dieses Gerät vergisst").waitFor();
      await confirm(page, "Entfernen", "Die Karte ist von diesem Gerät entfernt.");
      await openTab(page, "Start");
    },
  ],
  [
    "revoked",
    async (page, card) => {
      await card.revoke();
      await refresh(page);
      await expect(page.getByText("Eine Karte auf diesem Gerät gilt nicht mehr")).toBeVisible();
      await expectAccessible(page);
    },
  ],
]) {
  test(`a card that is ${what} leaves nothing behind, and the other cards stay`, async ({
    page,
    otherPage,
    children: { mia, ben },
  }) => {
    const card = await mia.newCard();
    await scan(otherPage, mia);
    await scan(page, ben);
    await scan(page, mia, card);
    await reportIll(page, mia);
    await openForm(page, mia);
    await choose(page, "Morgen");
    await close(page);
    expect(await storage(page)).toContain(card.secret);

    await end(page, card);
    await expect(row(page, mia)).toBeHidden();
    expect(await storage(page)).not.toMatch(new RegExp(`${card.secret}|${mia.id}|Mia|ILL`));
    await reportIll(page, ben);
    await refresh(otherPage);
    await expect(row(otherPage, mia)).toContainText("Heute · Krank");
  });
}

test("the form for a note says who reads it, and leads to the one for an absence", async ({
  page,
  kita,
  children: { mia },
}) => {
  await page.goto(kita.boardUrl);
  await write(page, "Mia ist krank");
  await expect(dialog(page)).toContainText("Deinen Zettel lesen alle, die den Link haben");
  await expectAccessible(page);
  await submit(page, "Abwesend melden");
  await expect(codeField(page), "without a card").toBeVisible();

  await scan(page, mia);
  await page.goto(kita.boardUrl);
  await button(page, "Zettel aufhängen").click();
  await submit(page, "Abwesend melden");
  await send(page);
  expect(await mia.absences()).toHaveLength(1);
});

test("a Kita without cards shows and asks nothing of them", async ({ page, kita }) => {
  const asked = record(page, "Children");
  await page.goto(kita.url);
  await groupChoices(page).waitFor();
  await expect(page.locator("body")).not.toContainText(/Karte|Abwesend/);
  await openTab(page, "Pinnwände");
  await write(page, "Flohmarkt");
  await expect(page.locator("body")).not.toContainText(/Karte|Abwesend|lesen alle/);
  expect(asked).toEqual([]);
});

test("the council's notice has its own band, and a signed one keeps the team's", async ({
  page,
  otherPage,
  account,
  mailbox,
  kita,
}) => {
  const member = await signUp(otherPage.request, mailbox, "Jo Beirat");
  await account.graphql(
    `mutation { inviteMember(kitaId: "${kita.id}", email: "${member.email}", role: COUNCIL) { email } }`,
  );
  const id = new URL((await mailbox.take(member.email, "/admin/invitation")).link).searchParams.get("id");
  await member.graphql(`mutation { acceptInvitation(id: "${id}") { id } }`);
  const text = "Anmeldung: https://beirat.example/sitzung";
  await member.graphql(
    `mutation { createNotice(kitaId: "${kita.id}", notice: { title: "Sitzung", text: "${text}" }) { id } }`,
  );
  await kita.post({ title: "Sommerfest", signed: true });

  await page.goto(kita.url);
  const [signed, ofCouncil] = ["Sommerfest", "Sitzung"].map((title) =>
    page.getByRole("article").filter({ hasText: title }),
  );
  await expect(ofCouncil.locator(".note-kind")).toContainText("Vom Elternbeirat");
  await expect(signed.locator(".note-kind")).toContainText("Vom Kita-Team");
  await expect(signed.locator(".note-detail")).toHaveText("Leitung Sonnenschein");
  await expectAccessible(page);
  await ofCouncil.getByText("beirat.example").click();
  await expect(dialog(page), "its links are not the team's").toContainText("nicht vom Kita-Team");
});
