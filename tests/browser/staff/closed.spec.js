import { button, heading } from "../support/board.js";
import { expect } from "../support/fixtures.js";
import { fillIn, freshAddress, invite, link, PASSWORD, signIn, test } from "../support/staff.js";

test.use({ settings: { SIGNUP_MODE: "closed" } });

test("where sign-up is closed, only an invitation leads to an account", async ({
  page,
  otherPage,
  server,
  mailbox,
}) => {
  await page.goto("/");
  await expect(page.getByRole("main").getByRole("link", { name: /Anmelden|Konto/ })).toHaveText(["Anmelden"]);
  await page.goto("/admin/sign-up");
  await page.getByText("nur auf Einladung").waitFor();
  await link(page, "Zur Anmeldung").click();
  await heading(page, "Anmelden").waitFor();
  await expect(link(page, "Neu hier? Konto anlegen")).toBeHidden();

  const [owner, invited] = [freshAddress(), freshAddress()];
  await server.createAccount(owner, PASSWORD);
  const kita = JSON.parse(await server.run("kita", "create", "Kita Sonnenschein", "--owner", owner, "--json"));
  await page.goto(`/admin/kitas/${kita.id}/team`);
  await signIn(page, owner);
  await invite(page, invited);

  await otherPage.goto((await mailbox.take(invited, "/admin/invitation")).link);
  await link(otherPage, "Konto anlegen").click();
  await fillIn(otherPage, { "Ihr Name": "Igelgruppe", "E-Mail-Adresse": invited, Passwort: PASSWORD }, "Konto anlegen");
  await otherPage.goto((await mailbox.take(invited, "/admin/verify")).link);
  await fillIn(otherPage, { "Ihr Passwort": PASSWORD }, "Bestätigen und anmelden");
  await button(otherPage, "Annehmen").click();
  await expect(heading(otherPage, "Kita Sonnenschein")).toBeVisible();
});
