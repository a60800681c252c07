import { heading, note, pin } from "../support/board.js";
import { test as base, expect, IMPRINT_URL } from "../support/fixtures.js";
import { link, PASSWORD, signIn } from "../support/staff.js";
import { startStaticHost } from "../support/static-host.js";

const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startStaticHost({ IMPRINT_URL });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
});

test("both apps work from static files, which also serve a server that was built without them", async ({
  page,
  request,
  server,
  kita,
}) => {
  const failed = [];
  page.on("response", (response) => response.status() >= 400 && failed.push(response.url()));

  const shell = await page.goto(kita.boardUrl);
  await pin(page, "Laufrad zu verschenken", "Rot, mit Klingel");
  await expect(link(page, "Impressum")).toHaveAttribute("href", IMPRINT_URL);
  const manifest = await (await request.get(await page.locator("[rel=manifest]").getAttribute("href"))).json();
  expect(manifest).toMatchObject({ name: "Kita Sonnenschein", start_url: `/k/${kita.link}` });
  for (const path of [...manifest.icons.map(({ src }) => src), "/sw.js", "/icon.png"]) {
    await expect(await request.get(path)).toBeOK();
  }

  const wasm = await page.locator("body").getAttribute("data-wasm");
  // Kibo itself would answer with brotli.
  expect((await request.get(wasm)).headers()).toMatchObject({
    "content-type": "application/wasm",
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
  const ofKibo = (await request.get(`${server.backendUrl}/k/${kita.link}`)).headers();
  for (const name of ["content-security-policy", "cache-control", "referrer-policy", "x-robots-tag"]) {
    expect(shell.headers()[name], name).toBe(ofKibo[name]);
  }

  const ofCard = await page.goto(`/card#${"a".repeat(28)}`);
  await expect(page.getByRole("alert")).toContainText("Diese Karte gilt nicht");
  await expect(page).toHaveURL("/card");
  expect(await ofCard.text(), "it is the static page").toContain("/site.js");

  await server.createAccount("leitung@kita.example", PASSWORD);
  await server.run("kita", "set-owner", kita.id, "leitung@kita.example");
  await page.goto(`/admin/kitas/${kita.id}/boards/${kita.boards[0].id}`);
  await signIn(page, "leitung@kita.example");
  await expect(note(page, "Laufrad zu verschenken")).toBeVisible();
  await expect(link(page, "Impressum")).toHaveAttribute("href", IMPRINT_URL);

  const { viewUrl } = await kita.graphql(`{ kita(link: "${kita.link}") { viewUrl } }`);
  for (const [address, title] of [
    ["/privacy", "Was Kibo speichert, und wie lange"],
    ["/help", "Anleitung für das Team"],
    [viewUrl, "Kita Sonnenschein"],
  ]) {
    await page.goto(address);
    await expect(heading(page, title), `${address} has its styles`).toHaveCSS("font-family", /sans-serif/);
    // Such a server knows no file's hash, and asks for the plain name.
    for (const href of await page
      .locator("link[rel=stylesheet]")
      .evaluateAll((links) => links.map((each) => each.href))) {
      const plain = href.replace(/-[0-9a-f]{16}\./, ".");
      expect(await (await request.get(plain)).text(), plain).toBe(await (await request.get(href)).text());
    }
  }
  await page.goto("/help");
  const picture = await page.getByRole("img").first().getAttribute("src");
  const plain = await request.get(picture.replace(/-[0-9a-f]{16}\./, "."));
  expect(plain.headers()["content-type"]).toBe("image/webp");
  expect(failed).toEqual([]);
});
