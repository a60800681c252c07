import { expect, test } from "./support/fixtures.js";
import { startServer } from "./support/server.js";

const FIRST_VISIT_BYTES = 300_000;

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a first visit transfers at most 300 KB in one language, and a second one no asset", async ({
    page,
    context,
    kita,
  }) => {
    await kita.pinMany(40);
    const devtools = await context.newCDPSession(page);
    await devtools.send("Network.enable");
    const addresses = new Map();
    let transfers = [];
    devtools.on("Network.responseReceived", ({ requestId, response }) => addresses.set(requestId, response.url));
    devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
      transfers.push({ url: addresses.get(requestId), bytes: encodedDataLength });
    });
    /** The page's DevTools don't see these. */
    const takeWorkersTransfers = () =>
      context.serviceWorkers()[0].evaluate(() => {
        const entries = performance.getEntriesByType("resource");
        performance.clearResourceTimings();
        return entries.map(({ name, transferSize }) => ({ url: name, bytes: transferSize }));
      });
    async function visit() {
      transfers = [];
      await page.goto(kita.url, { waitUntil: "networkidle" });
      await expect(page.getByText(/^Zettel \d+$/)).toHaveCount(40);
      await expect
        .poll(() => page.evaluate(async () => Boolean(await caches.match("/k/offline", { ignoreVary: true }))))
        .toBe(true);
      return [...transfers, ...(await takeWorkersTransfers())];
    }

    const first = await visit();
    const total = first.reduce((sum, { bytes }) => sum + bytes, 0);
    console.log(`A first visit transfers ${total} bytes.`);
    expect(first.find(({ url }) => url.endsWith(".wasm")).bytes).toBeGreaterThan(0);
    expect(total, "a debug server must be built with KIBO_RELEASE_ASSETS=1").toBeLessThanOrEqual(FIRST_VISIT_BYTES);
    const texts = first.flatMap(({ url }) => url.match(/(?<=\/assets\/)\w+-\w+(?=-\w+\.json)/) ?? []);
    expect(new Set(texts)).toEqual(new Set(["parents-de"]));
    expect((await visit()).filter(({ url, bytes }) => url.includes("/assets/") && bytes > 0)).toEqual([]);
  });
});

test("assets are cached for good, and come in the best encoding that the client takes", async ({ request, kita }) => {
  const [path] = (await (await request.get(kita.url)).text()).match(/\/assets\/parents-[0-9a-f]{16}\.css/);
  for (const [offer, encoding] of [
    ["gzip, deflate, br", "br"],
    ["gzip, deflate", "gzip"],
    ["br;q=0, GZIP;q=0.5", "gzip"],
    ["identity", undefined],
  ]) {
    const response = await request.get(path, { headers: { "Accept-Encoding": offer } });
    expect(response.headers()["content-encoding"]).toBe(encoding);
    expect(response.headers()["cache-control"]).toContain("immutable");
    expect(response.headers().vary).toContain("accept-encoding");
    expect(await response.text()).toContain(".cork");
  }
  expect((await request.get("/assets/parents-0000000000000000.css")).status()).toBe(404);
  expect((await request.get("/favicon.ico")).headers()["content-type"]).toBe("image/svg+xml");
});

test("every page is noindex, keeps its address to itself and has a strict CSP", async ({ request, kita }) => {
  for (const [address, status] of Object.entries({ [kita.url]: 200, "/": 200, "/privacy": 200, "/nowhere": 404 })) {
    const response = await request.get(address);
    expect(response.status()).toBe(status);
    expect(response.headers()).toMatchObject({ "x-robots-tag": "noindex", "referrer-policy": "same-origin" });
    const policy = response.headers()["content-security-policy"];
    expect(policy).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(policy).not.toMatch(/'unsafe-|\*|https?:/);
  }
  expect(await (await request.get("/robots.txt")).text(), "crawlers must see the noindex").not.toMatch(/: \/(k\/?)?$/m);
});

test("Safari 15 alone gets the CSP under which it runs WebAssembly", async ({ request, kita }) => {
  for (const [version, source] of [
    [15, "'unsafe-eval'"],
    [16, "'wasm-unsafe-eval'"],
  ]) {
    const agent = `Mozilla/5.0 (iPhone; CPU iPhone OS ${version}_7 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148`;
    const response = await request.get(kita.url, { headers: { "User-Agent": agent } });
    expect(response.headers()["content-security-policy"]).toContain(`script-src 'self' ${source};`);
  }
});

test("the apps do without the reference types that crash Safari 15 to 16.3", async ({ request, kita }) => {
  for (const address of [kita.url, "/admin"]) {
    const [path] = (await (await request.get(address)).text()).match(/\/assets\/\w+-[0-9a-f]{16}\.wasm/);
    const module = await WebAssembly.compile(await (await request.get(path)).body());
    const names = [...WebAssembly.Module.imports(module), ...WebAssembly.Module.exports(module)].map(
      ({ name }) => name,
    );
    expect(names).toContain("memory");
    expect(names.filter((name) => name.includes("externref"))).toEqual([]);
  }
});

test("PRIVACY_URL replaces the built-in notice, and no imprint is linked without IMPRINT_URL", async () => {
  const server = await startServer({ PRIVACY_URL: "https://kita.example/datenschutz" });
  try {
    const response = await fetch(`${server.url}/privacy`, { redirect: "manual" });
    expect(response.headers.get("location")).toBe("https://kita.example/datenschutz");
    expect(await (await fetch(server.url)).text()).not.toContain("Impressum");
  } finally {
    await server.stop();
  }
});
