import { button, heading, loseReply } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import {
  answer,
  expectSignedIn,
  field,
  fillIn,
  freshAddress,
  invite,
  link,
  openTool,
  PASSWORD,
  scan,
  sheet,
  signIn,
  signOut,
  signUp,
  tab,
  test,
} from "../support/staff.js";

async function createAccount(page, mailbox, email) {
  await fillIn(page, { "Ihr Name": "Igelgruppe", "E-Mail-Adresse": email, Passwort: PASSWORD }, "Konto anlegen");
  await expect(page.getByRole("status")).toContainText(email);
  await page.goto((await mailbox.take(email.toLowerCase(), "/admin/verify")).link);
  await fillIn(page, { "Ihr Passwort": PASSWORD }, "Bestätigen und anmelden");
}

test("a Kita's head gets from the home page to a poster whose code and link open the board", async ({
  page,
  context,
  mailbox,
  server,
}) => {
  await page.goto("/");
  await expect(link(page, "Konto anlegen")).toHaveAttribute("href", "/admin/sign-up");
  await link(page, "Anmelden").click();
  await heading(page, "Anmelden").waitFor();
  await link(page, "Neu hier? Konto anlegen").click();
  await heading(page, "Konto anlegen").waitFor();
  await expectAccessible(page);
  await createAccount(page, mailbox, freshAddress().replace("team", "Team"));
  await heading(page, "Wie heißt Ihre Kita?").waitFor();
  await expectAccessible(page);
  await fillIn(page, { "Name der Kita": "Kita Löwenzahn" }, "Kita anlegen");

  const poster = sheet(page, "Plakat");
  await poster.waitFor();
  await tab(page, "Heute").click();
  await link(page, "Als Nächstes: Eltern mit dem Plakat einladen").click();
  await expect(poster).toContainText("Kita Löwenzahn");
  await expect(poster).toContainText("drinnen aufhängen");
  const languages = await poster.getByRole("listitem").evaluateAll((lines) => lines.map((line) => line.lang));
  expect(languages).toEqual(["de", "en", "tr", "uk", "ar", "ru", "pl", "ro", "bg", "fa", "fr", "es"]);
  await expectAccessible(page);
  const typed = await poster.locator(".poster-link").textContent();
  expect(typed).toMatch(/\/k\/(\w{4}-){6}\w{2}$/);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Text kopieren").click();
  await button(page, "Kopiert").waitFor();
  const chat = await page.evaluate(() => navigator.clipboard.readText());

  await page.setViewportSize({ width: 794, height: 1123 });
  await page.emulateMedia({ media: "print" });
  await expect(button(page, "Plakat drucken")).toBeHidden();
  expect((await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  const scanned = await scan(poster.getByRole("img"));
  expect(scanned).toBe(`${server.url}/k/${typed.split("/k/")[1].replaceAll("-", "")}`);
  expect(chat.endsWith(`\n${scanned}`)).toBe(true);

  await page.emulateMedia({ media: "screen" });
  for (const address of [scanned, typed]) {
    await page.goto(address);
    await expect(heading(page, "Kita Löwenzahn")).toBeVisible();
    await expect(link(page, "Alle Eltern")).toBeVisible();
  }
});

test("a confirmation can be sent elsewhere or again, and opening its link spends nothing", async ({
  page,
  mailbox,
}) => {
  const email = freshAddress();
  await page.goto("/admin/sign-up");
  const form = { "Ihr Name": "Igelgruppe", "E-Mail-Adresse": email, Passwort: PASSWORD };
  await fillIn(page, { ...form, "E-Mail-Adresse": freshAddress() }, "Konto anlegen");
  await button(page, "Andere Adresse nehmen").click();
  await fillIn(page, form, "Konto anlegen");
  await mailbox.take(email, "/admin/verify");
  await expectAccessible(page);
  await link(page, "Zur Anmeldung").click();
  await link(page, "Keine Bestätigungsmail bekommen?").click();
  await fillIn(page, { "E-Mail-Adresse": email }, "Link senden");

  const confirmation = (await mailbox.take(email, "/admin/verify")).link;
  await page.goto(confirmation);
  await fillIn(page, { "Ihr Passwort": "ein ganz anderes Passwort" }, "Bestätigen und anmelden");
  await page.getByRole("alert").waitFor();
  await expectAccessible(page);
  await page.reload();
  await fillIn(page, { "Ihr Passwort": PASSWORD }, "Bestätigen und anmelden");
  await expectSignedIn(page);

  await page.goto(confirmation);
  await page.getByText(`Sie sind als ${email} angemeldet.`).waitFor();
  await expectAccessible(page);
  await button(page, "Abmelden").click();
  await link(page, "Zur Anmeldung").click();
  await signIn(page, email);
  await expectSignedIn(page);
});

test("a Kita whose answer was lost is not made twice", async ({ page, account }) => {
  await page.goto("/admin");
  await button(page, "Kita anlegen").waitFor();
  await loseReply(page, "CreateKita");
  await loseReply(page, "MyKitas");
  await fillIn(page, { "Name der Kita": "Kita Löwenzahn" }, "Kita anlegen");
  await page.getByRole("alert").waitFor();
  await button(page, "Kita anlegen").click();
  await sheet(page, "Plakat").waitFor();
  expect((await account.graphql("{ viewer { kitas { id } } }")).kitas).toHaveLength(1);
});

test("a colleague who never opens the invitation's link is led to it, and is handed the Kita", async ({
  page,
  otherPage,
  kita,
  mailbox,
}) => {
  const email = freshAddress();
  await page.goto(`${kita.path}/team`);
  await invite(page, `Erika Muster <${email}>`);
  await button(page, `Zurückziehen: ${email}`).waitFor();
  await otherPage.goto("/admin/sign-up");
  await createAccount(otherPage, mailbox, email);
  await button(otherPage, "Annehmen").waitFor();
  await otherPage.goto("/admin/kitas");
  await expect(otherPage.getByText("lädt Sie ins Team ein")).toBeVisible();
  await expectAccessible(otherPage);
  await link(otherPage, "Kita Sonnenschein").click();
  await loseReply(otherPage, "AcceptInvitation");
  await button(otherPage, "Annehmen").click();
  await expect(otherPage).toHaveURL(kita.path);

  await page.goto("/admin/account");
  await button(page, "Konto löschen").click();
  await link(page, "Übergeben").waitFor();
  await expect(field(page, "Ihr Passwort"), "no password would help yet").toBeHidden();
  await expectAccessible(page);
  await link(page, "Übergeben").click();
  await loseReply(page, "HandOverKita");
  await answer(page, "Leitung übergeben: Igelgruppe");
  await expect(page.getByText("Die Leitung ist übergeben.")).toBeVisible();
  expect((await mailbox.take(email, `${kita.path}/team`)).subject).toContain("Sie leiten jetzt");
});

test("an invitation that the mail server refused says so, and the team's places are counted", async ({
  page,
  account,
  kita,
  mailbox,
}) => {
  const [invitations, email] = [sheet(page, "Einladungen"), freshAddress()];
  mailbox.refused.add(email);
  await page.goto(`${kita.path}/team`);
  await invite(page, email);
  await expect(invitations.getByRole("alert")).toContainText("nicht hinausgegangen");
  await expect(invitations).toContainText("2 von 10 Plätzen");
  await expectAccessible(page);
  mailbox.refused.clear();
  await button(page, `Erneut senden: ${email}`).click();
  await mailbox.take(email, "/admin/invitation");
  await expect(invitations).toContainText("Mail gesendet");

  const kitaId = kita.path.split("/").at(-1);
  for (const guest of Array.from({ length: 8 }, freshAddress)) {
    await account.graphql(`mutation { inviteMember(kitaId: "${kitaId}", email: "${guest}") { email } }`);
  }
  await page.reload();
  await expect(invitations).toContainText("10 von 10 Plätzen");
  await expect(button(page, "Ins Team einladen"), "the other roles have places left").toBeVisible();
});

test("an invited colleague signs up, is led back to the invitation, and can't invite", async ({
  page,
  otherPage,
  kita,
  mailbox,
}) => {
  const email = freshAddress();
  await page.goto(`${kita.path}/team`);
  await invite(page, email);
  await expect(sheet(page, "Einladungen")).toContainText(email);

  const invitation = await mailbox.take(email, "/admin/invitation");
  await otherPage.goto(invitation.link);
  await otherPage.getByText("Kita Sonnenschein").waitFor();
  await expectAccessible(otherPage);
  await link(otherPage, "Konto anlegen").click();
  await createAccount(otherPage, mailbox, email);
  await button(otherPage, "Annehmen").click();
  await openTool(otherPage, "Team");
  await expect(sheet(otherPage, "Team")).toContainText(email);
  await expect(otherPage.getByRole("main").getByRole("button")).toHaveCount(0);

  await otherPage.goto("/admin");
  await expect(otherPage).toHaveURL(kita.path);
  await otherPage.goto(invitation.link);
  await expect(otherPage.getByText("schon beantwortet")).toBeVisible();
  await page.reload();
  await expect(sheet(page, "Team")).toContainText(email);
});

test("an invitation waits for the right account, and can be declined or withdrawn", async ({
  page,
  request,
  kita,
  mailbox,
}) => {
  const { email } = await signUp(request, mailbox, "Igelgruppe");
  const mistyped = freshAddress();
  await page.goto(`${kita.path}/team`);
  for (const address of [mistyped, email]) {
    await invite(page, address);
    await button(page, `Zurückziehen: ${address}`).waitFor();
  }
  await button(page, `Zurückziehen: ${mistyped}`).click();
  await expect(sheet(page, "Einladungen")).not.toContainText(mistyped);

  await page.goto((await mailbox.take(email, "/admin/invitation")).link);
  await page.getByText("an eine andere Adresse").waitFor();
  await link(page, "Weiter zu Kibo").click();
  await expect(page).toHaveURL(kita.path);
  await page.goBack();
  await button(page, "Abmelden").click();
  await link(page, "Ich habe schon ein Konto").click();
  await signIn(page, email);
  await button(page, "Ablehnen").click();
  await expect(heading(page, "Wie heißt Ihre Kita?")).toBeVisible();
});

test("an invitation that was opened on a shared computer waits only for whoever has signed up from it", async ({
  otherPage: shared,
  account,
  kita,
  mailbox,
}) => {
  const [invited, other] = [freshAddress(), freshAddress()];
  await account.graphql(`mutation { inviteMember(kitaId: "${kita.id}", email: "${invited}") { email } }`);
  const invitation = await mailbox.take(invited, "/admin/invitation");
  async function open() {
    await shared.goto(invitation.link);
    await link(shared, "Konto anlegen").waitFor();
  }
  async function expectOwnerGetsHome() {
    await shared.goto("/admin");
    await signIn(shared, account.email);
    await expect(shared).toHaveURL(kita.path);
    await signOut(shared);
  }
  await open();
  await expectOwnerGetsHome();

  await open();
  await link(shared, "Konto anlegen").click();
  await fillIn(shared, { "Ihr Name": "Ida", "E-Mail-Adresse": invited, Passwort: PASSWORD }, "Konto anlegen");
  await mailbox.take(invited, "/admin/verify");
  await expectOwnerGetsHome();

  await open();
  await link(shared, "Konto anlegen").click();
  await createAccount(shared, mailbox, other);
  await expect(shared.getByText("an eine andere Adresse")).toBeVisible();
});

test("staff read English if they choose to, and parents never load the staff's app", async ({ page, kita }) => {
  await page.goto("/admin");
  await tab(page, "Heute").waitFor();
  await signOut(page);
  await field(page, "E-Mail-Adresse").fill("nobody@kita.example");
  await field(page, "Sprache").selectOption("en");
  await fillIn(page, { "Your password": PASSWORD }, "Sign in");
  await expect(page.getByRole("alert")).toContainText("password");
  await expect(field(page, "Email address")).toHaveValue("nobody@kita.example");

  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.goto(kita.url);
  await heading(page, "Kita Sonnenschein").waitFor();
  expect(loaded.filter((url) => /staff|graphiql/.test(url))).toEqual([]);
});
