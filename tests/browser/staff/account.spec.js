import { button, heading, record } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import {
  answer,
  dialog,
  expectSignedIn,
  field,
  fillIn,
  freshAddress,
  link,
  PASSWORD,
  sheet,
  signIn,
  signOut,
  test,
} from "../support/staff.js";

const NEW_PASSWORD = "Schnecken haben es nicht eilig";

test("slips in the sign-up form use up none of its few tries", async ({ otherPage: page }) => {
  const sent = record(page, "SignUp");
  await page.goto("/admin/sign-up");
  for (const [entries, advice] of [
    [{}, "Ihren Namen"],
    [{ "Ihr Name": "Petra", "E-Mail-Adresse": "petra@kita" }, "keine ganze E-Mail-Adresse"],
    [{ "E-Mail-Adresse": "petra@kita,example" }, "keine ganze E-Mail-Adresse"],
    [{ "E-Mail-Adresse": freshAddress(), Passwort: "zu kurz" }, "mindestens 12 Zeichen"],
  ]) {
    await fillIn(page, entries, "Konto anlegen");
    await expect(page.getByRole("alert")).toContainText(advice);
  }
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
  await expectAccessible(otherPage);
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
  await expectAccessible(page);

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
    await button(page, "Änderung bestätigen").click();
    await heading(page, outcome).waitFor();
  }
  await link(page, "Zu Ihrem Konto").click();
  await signOut(page);
  await signIn(page, email, NEW_PASSWORD);
  await expectSignedIn(page);
});

test("another device can be signed out", async ({ page, otherPage, account }) => {
  await otherPage.goto("/admin");
  await signIn(otherPage, account.email);
  await expectSignedIn(otherPage);
  await page.goto("/admin/account");
  const devices = sheet(page, "Angemeldete Geräte");
  await devices.getByRole("button").click();
  await expect(devices.getByRole("listitem")).toHaveText([/Dieses Gerät/]);
  await link(otherPage, "Konto").click();
  await expect(heading(otherPage, "Anmelden")).toBeVisible();
});

test("an API token is shown once, and works until it is revoked", async ({ page, request, account }) => {
  await page.goto("/admin/account");
  await button(page, "Token erstellen").click();
  await field(page, "30 Tage").check();
  await expectAccessible(page);
  await fillIn(dialog(page), { "Name des Programms": "Speiseplan" }, "Erstellen");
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

test("deleting an account names the Kitas that go with it, and offers to hand them over", async ({ page, kita }) => {
  await page.goto("/admin/account");
  await button(page, "Konto löschen").click();
  await expect(dialog(page).getByRole("listitem")).toContainText("Kita Sonnenschein");
  await expectAccessible(page);
  await link(page, "Übergeben").click();
  await expect(page).toHaveURL(`${kita.path}/team`);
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
