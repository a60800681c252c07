import { button, heading, loseReply, operationOf, record } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import {
  accountMenu,
  answer,
  dialog,
  expectSignedIn,
  field,
  fillIn,
  freshAddress,
  link,
  openFromMenu,
  PASSWORD,
  sheet,
  signIn,
  signOut,
  signUp,
  test,
} from "../support/staff.js";

const NEW_PASSWORD = "Schnecken haben es nicht eilig";

test("slips in the sign-up form are marked, keep what was typed, and use up none of its few tries", async ({
  page,
}) => {
  const email = freshAddress();
  const sent = record(page, "SignUp");
  await page.goto("/admin/sign-up");
  for (const [entries, advice] of [
    [{}, "Ihren Namen"],
    [{ "Ihr Name": "Petra", "E-Mail-Adresse": "petra@kita" }, "keine ganze E-Mail-Adresse"],
    [{ "E-Mail-Adresse": "petra@kita,example" }, "keine ganze E-Mail-Adresse"],
    [{ "E-Mail-Adresse": email, Passwort: "zu kurz" }, "mindestens 12 Zeichen"],
  ]) {
    await fillIn(page, entries, "Konto anlegen");
    await expect(page.getByRole("alert")).toContainText(advice);
  }
  await expect(field(page, "Passwort")).toHaveAttribute("aria-invalid", "true");
  await expect(field(page, "E-Mail-Adresse")).toHaveValue(email);
  await field(page, "Passwort anzeigen").check();
  await expect(field(page, "Passwort")).toHaveAttribute("type", "text");
  expect(sent).toEqual([]);
});

test("a forgotten password is reset by mail, which signs every device out", async ({
  page,
  otherPage,
  account,
  mailbox,
}) => {
  await otherPage.goto("/admin");
  await link(otherPage, "Passwort vergessen?").click();
  await fillIn(otherPage, { "E-Mail-Adresse": account.email }, "Link senden");
  await otherPage.getByRole("status").waitFor();
  await otherPage.goto((await mailbox.take(account.email, "/admin/reset")).link);
  await heading(otherPage, "Passwort wählen").waitFor();
  await otherPage.reload();
  await page.goto("/admin/account");
  await button(page, "Ändern: Name").click();
  await fillIn(otherPage, { "Neues Passwort": NEW_PASSWORD }, "Passwort speichern");
  await signIn(otherPage, account.email);
  await otherPage.getByRole("alert").waitFor();
  await signIn(otherPage, account.email, NEW_PASSWORD);
  await expectSignedIn(otherPage);

  await button(page, "Speichern").click();
  await expect(heading(page, "Anmelden")).toBeVisible();
});

test("name, password and address can be changed, the address by a link to each", async ({ page, account, mailbox }) => {
  await page.goto("/admin/account");
  await answer(page, "Ändern: Name", { "Ihr Name": "Leitung Löwenzahn" }, "Speichern");
  await expect(sheet(page, "Ihre Angaben")).toContainText("Leitung Löwenzahn");

  const passwords = { "Bisheriges Passwort": "leider ganz falsch", "Neues Passwort": NEW_PASSWORD };
  await answer(page, "Ändern: Passwort", passwords, "Speichern");
  await dialog(page).getByRole("alert").waitFor();
  await expectAccessible(page);
  await fillIn(dialog(page), { "Bisheriges Passwort": PASSWORD }, "Speichern");

  const email = freshAddress();
  await answer(page, "Ändern: E-Mail-Adresse", { "Neue Adresse": email, "Ihr Passwort": NEW_PASSWORD }, "Link senden");
  for (const [address, outcome] of [
    [account.email, "Noch ein Schritt"],
    [email, "Ihre Adresse ist geändert"],
  ]) {
    await page.goto((await mailbox.take(address, "/admin/email")).link);
    await button(page, "Änderung bestätigen").waitFor();
    await page.reload();
    await expect(page.getByRole("main")).toContainText(email);
    await button(page, "Änderung bestätigen").click();
    await heading(page, outcome).waitFor();
  }
  await link(page, "Zu Ihrem Konto").click();
  await signOut(page);
  await signIn(page, email, NEW_PASSWORD);
  await expectSignedIn(page);
});

test("a reset where a colleague is signed in names both accounts, and ends at the sign-in", async ({
  page,
  account,
  request,
  mailbox,
}) => {
  const lena = await signUp(request, mailbox, "Lena");
  await page.goto("/admin");
  await expect(accountMenu(page)).toHaveText("LS");
  await accountMenu(page).click();
  await expect(page.getByRole("navigation", { name: "Ihr Konto" })).toContainText(account.name + account.email);
  await lena.graphql(`mutation { requestPasswordReset(email: "${lena.email}") }`);
  await page.goto((await mailbox.take(lena.email, "/admin/reset")).link);
  await expect(page.getByRole("main")).toContainText(`Für das Konto ${lena.email}`);
  await expect(page.getByRole("main")).toContainText(`noch ${account.email} angemeldet`);
  await expectAccessible(page);
  await fillIn(page, { "Neues Passwort": NEW_PASSWORD }, "Passwort speichern");
  await signIn(page, lena.email, NEW_PASSWORD);
  await accountMenu(page).click();
  await expect(page.getByRole("navigation", { name: "Ihr Konto" })).toContainText(lena.email);
});

test("a failed look at the session is not taken for being signed out", async ({ otherPage: page, account }) => {
  await page.goto("/admin");
  await heading(page, "Anmelden").waitFor();
  const errors = [{ message: "Kibo ist gerade nicht erreichbar.", extensions: { code: "UNAVAILABLE" } }];
  await page.route("**/graphql", (route) =>
    operationOf(route.request()) === "Session"
      ? route.fulfill({ json: { data: { instance: { signUpOpen: true }, viewer: null }, errors } })
      : route.fallback(),
  );
  await signIn(page, account.email);
  await expect(page.getByText("Abgemeldet wurde dadurch niemand")).toBeVisible();
  await expect(button(page, "Anmelden")).toBeHidden();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText("Abgemeldet wurde dadurch niemand")).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("main").getByRole("button").click();
  await expectSignedIn(page);
});

test("a new password whose answer was lost is saved all the same", async ({ page, account, mailbox }) => {
  await page.goto("/admin/account");
  await loseReply(page, "ChangePassword");
  const passwords = { "Bisheriges Passwort": PASSWORD, "Neues Passwort": NEW_PASSWORD };
  await answer(page, "Ändern: Passwort", passwords, "Speichern");
  await dialog(page).getByRole("alert").waitFor();
  await button(page, "Speichern").click();
  await expect(page.getByText("Ihr Passwort ist geändert.")).toBeVisible();

  await page.goto((await mailbox.take(account.email, "/admin/forgot")).link);
  await expect(page.getByRole("main")).toContainText("höchstens 3 solche Mails pro Stunde und 5 pro Tag");
  await fillIn(page, { "E-Mail-Adresse": account.email }, "Link senden");
  await page.goto((await mailbox.take(account.email, "/admin/reset")).link);
  await loseReply(page, "ResetPassword");
  await fillIn(page, { "Neues Passwort": PASSWORD }, "Passwort speichern");
  await link(page, "Zur Anmeldung").click();
  await signIn(page, account.email);
  await expectSignedIn(page);
});

test("a pending address is shown with what became of its mail, and can be sent again or discarded", async ({
  page,
  account,
  mailbox,
}) => {
  const [details, typo] = [sheet(page, "Ihre Angaben"), freshAddress()];
  const resend = button(page, `Erneut senden: ${account.email}`);
  mailbox.refused.add(account.email);
  await page.goto("/admin/account");
  await answer(page, "Ändern: E-Mail-Adresse", { "Neue Adresse": typo, "Ihr Passwort": PASSWORD }, "Link senden");
  await expect(details).toContainText(`Neue Adresse: ${typo}`);
  await expect(details.getByRole("alert")).toContainText("nicht hinausgegangen");
  await expectAccessible(page);

  mailbox.refused.clear();
  await resend.click();
  await mailbox.take(account.email, "/admin/email");
  await expect(details.getByRole("alert")).toHaveCount(0);
  await resend.click();
  const last = await mailbox.take(account.email, "/admin/email");
  await resend.click();
  await expect(details.getByRole("alert")).toContainText("zu viele Versuche");

  await button(page, `Verwerfen: ${typo}`).click();
  await expect(details).not.toContainText(typo);
  await page.goto(last.link);
  await expect(heading(page, "Dieser Link gilt nicht mehr")).toBeVisible();
});

test("another device can be signed out", async ({ page, otherPage, account }) => {
  await otherPage.goto("/admin");
  await signIn(otherPage, account.email);
  await expectSignedIn(otherPage);
  await page.goto("/admin/account");
  const devices = sheet(page, "Angemeldete Geräte");
  await devices.getByRole("button").click();
  await expect(devices.getByRole("listitem")).toHaveText([/Dieses Gerät/]);
  await openFromMenu(otherPage, "Konto");
  await expect(heading(otherPage, "Anmelden")).toBeVisible();
});

test("an API token is shown once, and works until it is revoked", async ({ page, request, account, mailbox }) => {
  await page.goto("/admin/account");
  await button(page, "Token erstellen").click();
  await field(page, "30 Tage").check();
  await expectAccessible(page);
  await fillIn(dialog(page), { "Name des Programms": "Speiseplan", "Ihr Passwort": PASSWORD }, "Erstellen");
  expect((await mailbox.take(account.email, "/admin/forgot")).subject).toContain("API-Token");
  const token = await dialog(page).locator(".copyable").textContent();
  await button(page, "Schließen").click();
  const ask = async () => {
    const options = { headers: { Authorization: `Bearer ${token}` }, data: { query: "{ viewer { email } }" } };
    return (await request.post("/graphql", options)).text();
  };
  expect(await ask()).toContain(account.email);
  const { security } = await account.graphql("{ viewer { security { apiTokens { createdAt expiresAt } } } }");
  const [{ createdAt, expiresAt }] = security.apiTokens;
  expect(Math.round((new Date(expiresAt) - new Date(createdAt)) / 86_400_000)).toBe(30);

  await answer(page, "Widerrufen: Speiseplan");
  await expect(sheet(page, "API-Tokens").getByRole("listitem")).toHaveCount(0);
  expect(await ask()).not.toContain(account.email);
});

test("deleting an account names the Kitas that go with it, and shows a sole owner the way to hand over", async ({
  page,
  kita,
}) => {
  await page.goto("/admin/account");
  await button(page, "Konto löschen").click();
  await expect(dialog(page).getByRole("listitem")).toContainText("Kita Sonnenschein");
  await expect(link(page, "Übergeben")).toHaveCount(0);
  await link(page, "Jemanden einladen").click();
  await expect(page).toHaveURL(`${kita.path}/team`);
  await expect(sheet(page, "Team")).toContainText("Laden Sie die Person ein");
  await page.goBack();
  await answer(page, "Konto löschen", { "Ihr Passwort": PASSWORD }, "Endgültig löschen");
  await heading(page, "Anmelden").waitFor();
  await expect(kita.graphql(`{ kita(link: "${kita.link}") { name } }`)).rejects.toThrow("NOT_FOUND");
});

test("GraphiQL opens on an example that runs with the session, and all its examples fit the schema", async ({
  page,
  kita,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("/graphiql");
  const run = page.getByRole("button", { name: "Execute query" });
  const result = page.getByRole("region", { name: "Result Window" });
  await run.click();
  await expect(result).toContainText(kita.link);
  for (const [example, outcome] of [
    ["Notes", "NOT_FOUND"],
    ["OpenCases", '"openCases": []'],
    ["CakeList", "NOT_FOUND"],
  ]) {
    await button(page, example).click();
    // GraphiQL takes a moment to learn the operation's name from another tab.
    await expect(async () => {
      await run.click();
      await expect(result).toContainText(outcome, { timeout: 1000 });
    }).toPass();
  }
  await page.getByRole("button", { name: "Show Documentation Explorer" }).click();
  await expect(page.getByRole("link", { name: "ManagedKita", exact: true })).toBeVisible();
});
