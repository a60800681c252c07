import { URI } from "otpauth";
import { answerTo, button, heading, loseReply } from "../support/board.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import {
  answer,
  dialog,
  expectSignedIn,
  field,
  fillIn,
  openFromMenu,
  PASSWORD,
  scan,
  sheet,
  signIn,
  signOut,
  tab,
  test,
} from "../support/staff.js";

const password = { "Ihr Passwort": PASSWORD };

async function switchOnTotp(page) {
  await page.goto("/admin/account");
  await answer(page, "Einschalten", password, "Weiter");
  const uri = await scan(dialog(page).getByRole("img"));
  const app = URI.parse(uri);
  await expect(dialog(page)).toContainText(app.secret.base32);
  await fillIn(dialog(page), { "Code aus Ihrer App": app.generate() }, "Einschalten");
  return { uri, app, backupCodes: await takeBackupCodes(page) };
}

/** Switches TOTP on through the API, and opens the sign-in. */
async function signedOutWithTotp(page, { graphql }) {
  const app = URI.parse((await graphql(`mutation { enableTotp(password: "${PASSWORD}") { uri } }`)).uri);
  await graphql(`mutation { confirmTotp(code: "${app.generate()}") }`);
  await page.context().clearCookies();
  await page.goto("/admin");
  return app;
}

async function takeBackupCodes(page) {
  const codes = dialog(page).getByRole("listitem");
  await expect(codes).toHaveCount(10);
  const texts = await codes.allTextContents();
  await button(page, "Fertig").click();
  return texts;
}

test("with TOTP on, signing in takes the app's code, and a trusted device is spared it", async ({ page, account }) => {
  const { uri, app } = await switchOnTotp(page);
  await signOut(page);
  await signIn(page, account.email);
  await heading(page, "Noch ein Schritt").waitFor();
  await expectAccessible(page);
  await field(page, "Diesem Gerät 30 Tage vertrauen").check();
  // The current code was spent on switching it on.
  const code = app.generate({ timestamp: Date.now() + 30_000 });
  await fillIn(page, { "Code aus Ihrer App": `${code.slice(0, 3)} ${code.slice(3)}` }, "Anmelden");
  await signOut(page);
  await signIn(page, account.email);

  await openFromMenu(page, "Konto");
  const trusted = sheet(page, "Vertraute Geräte");
  await expect(trusted.getByRole("listitem")).toHaveText([/Dieses Gerät, bis/]);
  await expectAccessible(page);
  await trusted.getByRole("button").click();
  await expect(trusted).toBeHidden();
  await answer(page, "QR-Code zeigen", password, "Weiter");
  expect(await scan(dialog(page).getByRole("img"))).toBe(uri);
  await button(page, "Schließen").click();
  await answer(page, "Ausschalten", password, "Weiter");
  await expect(button(page, "Einschalten")).toBeVisible();
});

test("the set-up survives being reopened and a lost answer, and still shows the backup codes", async ({
  page,
  account,
}) => {
  await page.goto("/admin/account");
  await answer(page, "Einschalten", password, "Weiter");
  const app = URI.parse(await scan(dialog(page).getByRole("img")));
  await button(page, "Schließen").click();
  await answer(page, "Einschalten", password, "Weiter");
  await dialog(page).getByRole("img").waitFor();
  await expectAccessible(page);
  await loseReply(page, "ConfirmTotp");
  await fillIn(dialog(page), { "Code aus Ihrer App": app.generate() }, "Einschalten");
  const [code] = await takeBackupCodes(page);
  await expect(page.getByText("Übrige Ersatzcodes: 10")).toBeVisible();

  await signOut(page);
  await signIn(page, account.email);
  await button(page, "Ersatzcode verwenden").click();
  await fillIn(page, { Ersatzcode: code }, "Anmelden");
  await expectSignedIn(page);
});

test("a second step that has expired leads back to the password", async ({ page, context, account }) => {
  const app = await signedOutWithTotp(page, account);
  await signIn(page, account.email);
  await heading(page, "Noch ein Schritt").waitFor();
  await context.clearCookies();
  await fillIn(page, { "Code aus Ihrer App": app.generate() }, "Anmelden");
  await expect(page.getByRole("alert")).toContainText("abgelaufen");
  await expectAccessible(page);
  await signIn(page, account.email);
  await expect(heading(page, "Noch ein Schritt")).toBeVisible();
});

test("a backup code stands in for the app, until new ones are made", async ({ page, account }) => {
  const { backupCodes: old } = await switchOnTotp(page);
  await answer(page, "Neue Ersatzcodes", password, "Weiter");
  const [fresh] = await takeBackupCodes(page);
  await signOut(page);
  await signIn(page, account.email);
  await button(page, "Ersatzcode verwenden").click();
  await fillIn(page, { Ersatzcode: old[0] }, "Anmelden");
  await page.getByRole("alert").waitFor();
  await fillIn(page, { Ersatzcode: fresh }, "Anmelden");
  await openFromMenu(page, "Konto");
  await expect(page.getByText("Übrige Ersatzcodes: 9")).toBeVisible();
});

/** Adds a passkey on Chromium's virtual authenticator, and returns the switch for whether its owner responds. */
async function addPasskey(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("WebAuthn.enable");
  const { authenticatorId } = await devtools.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  await page.goto("/admin/account");
  await answer(page, "Passkey hinzufügen", { "Name des Geräts": "Büro", ...password }, "Weiter");
  await expect(sheet(page, "Passkeys").getByRole("listitem")).toContainText("Büro");
  return (enabled) => devtools.send("WebAuthn.setAutomaticPresenceSimulation", { authenticatorId, enabled });
}

/** Lists the page's requests for a passkey, with whether each is still waiting. */
async function watchRequests(page) {
  await page.addInitScript(() => {
    const get = navigator.credentials.get.bind(navigator.credentials);
    window.requests = [];
    navigator.credentials.get = (options) => {
      window.requests.push(options);
      return get(options);
    };
  });
  const describe = () =>
    window.requests.map(({ mediation, signal }) => `${mediation ?? "modal"}${signal?.aborted ? " aborted" : ""}`);
  return () => page.evaluate(describe);
}

test("the button signs in with a passkey, after it has aborted the offer by autofill", async ({ page, account }) => {
  const requests = await watchRequests(page);
  const respond = await addPasskey(page);
  await respond(false);
  await signOut(page);
  await expect.poll(requests).toEqual(["conditional"]);
  await respond(true);
  await button(page, "Mit Passkey anmelden").click();
  await expectSignedIn(page);
  expect((await requests()).slice(0, 2)).toEqual(["conditional aborted", "modal"]);

  await openFromMenu(page, "Konto");
  await expect(sheet(page, "Ihre Angaben")).toContainText(account.email);
  await answer(page, "Entfernen: Büro", password);
  await expect(sheet(page, "Passkeys").getByRole("listitem")).toHaveCount(0);
});

test("autofill offers a passkey, with a new challenge every four minutes", async ({ page, account }) => {
  await page.clock.install();
  const requests = await watchRequests(page);
  const respond = await addPasskey(page);
  await respond(false);
  await signOut(page);
  await expect(field(page, "E-Mail-Adresse")).toHaveAttribute("autocomplete", "username webauthn");
  await expect.poll(requests).toEqual(["conditional"]);
  await page.clock.fastForward("04:00");
  await expect.poll(requests).toEqual(["conditional aborted", "conditional"]);

  await respond(true);
  const finished = answerTo(page, "FinishPasskeySignIn");
  await page.clock.fastForward("04:00");
  await finished;
  await openFromMenu(page, "Konto");
  await expect(sheet(page, "Ihre Angaben")).toContainText(account.email);
});

test("signing out a device points to its passkey", async ({ page, otherPage, account, server }) => {
  await otherPage.goto(`${server.url}/admin`);
  await signIn(otherPage, account.email);
  await expectSignedIn(otherPage);
  await addPasskey(otherPage);
  await page.goto("/admin/account");
  const devices = sheet(page, "Angemeldete Geräte");
  await devices.getByRole("button", { name: "Abmelden" }).click();
  await expect(devices.getByRole("status")).toContainText("entfernen Sie auch seinen Passkey");
  await expectAccessible(page);
  await button(devices, "Entfernen: Büro").click();
  await fillIn(dialog(page), password, "Entfernen");
  await expect(devices.getByRole("status")).toBeHidden();
  await expect(sheet(page, "Passkeys").getByRole("listitem")).toHaveCount(0);
});

test("after the password, the console asks its operator for the passkey", async ({ page, account, server }) => {
  await server.run("account", "set-operator", account.email);
  const respond = await addPasskey(page);
  await respond(false);
  await signOut(page);
  await signIn(page, account.email);
  await openFromMenu(page, "Konsole");
  await expect(page.getByText("reicht Ihr Passwort nicht")).toBeVisible();
  await expectAccessible(page);
  await respond(true);
  await button(page, "Mit Passkey anmelden").click();
  await expect(tab(page, "Alle Kitas")).toBeVisible();
});

test("on a trusted device, the console asks its operator for a code", async ({ page, account, server }) => {
  await server.run("account", "set-operator", account.email);
  const app = await signedOutWithTotp(page, account);
  await signIn(page, account.email);
  await field(page, "Diesem Gerät 30 Tage vertrauen").check();
  const next = Date.now() + 30_000;
  await fillIn(page, { "Code aus Ihrer App": app.generate({ timestamp: next }) }, "Anmelden");
  await signOut(page);
  await signIn(page, account.email);
  await openFromMenu(page, "Konsole");
  await fillIn(page, { "Code aus Ihrer App": app.generate({ timestamp: next }) }, "Konsole öffnen");
  await expect(page.getByRole("alert")).toBeVisible();
  await expectAccessible(page);
  // The server takes the code after that once its step has begun.
  await page.waitForTimeout(Math.max(0, next - (next % 30_000) - Date.now()));
  await fillIn(page, { "Code aus Ihrer App": app.generate({ timestamp: next + 30_000 }) }, "Konsole öffnen");
  await expect(tab(page, "Alle Kitas")).toBeVisible();
});
