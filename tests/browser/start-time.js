// Times the demo's start page and a notice with 20 photos on a slow line, for `make bench`.
// docs/performance.md has the method and the figures.

import { once } from "node:events";
import { chromium, expect, request } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { uploadPhotos } from "./support/photos.js";
import { startServer } from "./support/server.js";

const ROUNDS = 9;
const PHONE = { locale: "de-DE", viewport: { width: 375, height: 812 } };
const BYTES_PER_SECOND = 1_600_000 / 8;
const LINE = { offline: false, latency: 150, downloadThroughput: BYTES_PER_SECOND, uploadThroughput: BYTES_PER_SECOND };

/** Runs in the page. It notes when the frame with the first notice of the team has been drawn. */
function watchForContent() {
  window.contentShown = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("article.notice, .line.team")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** Runs in the page. */
async function timings() {
  const shown = await window.contentShown;
  const requests = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  return { shown, requests: requests.filter(({ startTime }) => startTime < shown).map((entry) => entry.toJSON()) };
}

/** Runs in the page. It notes when the frames with a notice's text and with its first picture have been drawn. */
function watchForPhotos() {
  const drawn = (isThere) =>
    new Promise((resolve) => {
      const look = () => (isThere() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
      requestAnimationFrame(look);
    });
  const picture = () => document.querySelector(".previews img");
  window.photosShown = Promise.all([
    drawn(() => document.querySelector(".single .note-text")),
    drawn(() => picture()?.complete && picture().naturalWidth),
  ]);
}

/** Its requests escape the page's throttling, and Playwright opens no session on it. */
async function throttleServiceWorker(browser) {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send("Target.getTargets", { filter: [{ type: "service_worker" }] });
  for (const { targetId } of targetInfos) {
    const { sessionId } = await session.send("Target.attachToTarget", { targetId, flatten: false });
    for (const command of [
      { method: "Network.enable" },
      { method: "Network.emulateNetworkConditions", params: LINE },
    ]) {
      const message = JSON.stringify({ id: 1, ...command });
      await Promise.all([
        once(session, "Target.receivedMessageFromTarget"),
        session.send("Target.sendMessageToTarget", { sessionId, message }),
      ]);
    }
  }
}

const expectAppKept = (page) =>
  expect.poll(() => page.evaluate(() => caches.match("/k/offline", { ignoreVary: true }).then(Boolean))).toBe(true);

async function slowPage(context) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  return page;
}

async function visit(context, url) {
  const page = await slowPage(context);
  await page.addInitScript(watchForContent);
  await page.goto(url);
  const result = await page.evaluate(timings);
  // A later visit has its notices before the server's answer, which then shows whether the line is slow.
  await page.locator(".age").waitFor({ state: "detached" });
  const [{ duration }] = await page.evaluate(() =>
    performance.getEntriesByName(`${origin}/graphql`).map((entry) => entry.toJSON()),
  );
  if (duration < LINE.latency) throw new Error("The page was not throttled.");
  await expectAppKept(page);
  await page.close();
  return result;
}

/** For the cards of a new group in the demo. Returns the addresses of such a card and of the notice. */
async function postPhotos(server, url) {
  const [email, password] = ["bench@kita.example", "Igel mögen Gummistiefel"];
  const session = await request.newContext({ baseURL: server.url });
  async function graphql(query) {
    const { data, errors } = await (await session.post("/graphql", { data: { query } })).json();
    expect(errors).toBeUndefined();
    return Object.values(data)[0];
  }
  const kita = await graphql(`{ kita(link: "${url.split("/").pop()}") { id } }`);
  await server.createAccount(email, password);
  await server.run("kita", "set-owner", kita.id, email);
  await graphql(`mutation { signIn(email: "${email}", password: "${password}") { status } }`);
  const group = await graphql(`mutation { createBoard(kitaId: "${kita.id}", name: "Waldgruppe") { id } }`);
  const [child] = await graphql(`mutation { addChildren(boardId: "${group.id}", names: ["Mia"]) { id } }`);
  const card = await graphql(`mutation { createCard(childId: "${child.id}") { url } }`);
  const photos = JSON.stringify(await uploadPhotos(session, kita, 20, 1600));
  const draft = `title: "Unsere Woche", text: "Wir haben Hütten gebaut.", boardIds: ["${group.id}"], attachmentIds: ${photos}`;
  const { id } = await graphql(`mutation { createNotice(kitaId: "${kita.id}", notice: { ${draft} }) { id } }`);
  await session.dispose();
  return { cardUrl: card.url, noticeUrl: `${url}/posts/${id}` };
}

/** On a phone that has the card and the app, and none of the pictures. */
async function visitPhotos(browser, { cardUrl, noticeUrl }) {
  const context = await browser.newContext(PHONE);
  const scan = await context.newPage();

  await scan.goto(cardUrl);
  await scan.getByText("Unsere Woche").first().waitFor();
  await expectAppKept(scan);
  await (await context.newCDPSession(scan)).send("Network.clearBrowserCache");
  await scan.close();
  await throttleServiceWorker(browser);
  const page = await slowPage(context);
  await page.addInitScript(watchForPhotos);
  await page.goto(noticeUrl);
  const [text, picture] = await page.evaluate(() => window.photosShown);
  const requests = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.toJSON()));
  if (!requests.some(({ name, transferSize }) => name.endsWith("/preview") && transferSize > 10_000)) {
    throw new Error("No picture has crossed the line.");
  }
  await context.close();
  return [text, picture].map((shown) => ({ shown, requests }));
}

/** A missed aim comes with the requests of the median visit. */
function report(name, aim, visits) {
  visits.sort((one, other) => one.shown - other.shown);
  const { shown, requests } = visits[Math.floor(visits.length / 2)];
  const range = [visits[0], visits.at(-1)].map((each) => each.shown.toFixed(0)).join(" to ");
  console.log(`${name}: median ${shown.toFixed(0)} ms (${range}), aim ${aim} ms`);
  if (shown <= aim) return;
  for (const { name, startTime, responseEnd, transferSize } of requests) {
    const [start, end, size] = [startTime, responseEnd, transferSize].map((value) => value.toFixed(0).padStart(6));
    console.log(`${start} to ${end} ms ${size} bytes  ${new URL(name).pathname}`);
  }
}

const server = await startServer({}, ["--demo"]);
const browser = await chromium.launch(launchOptions);

try {
  const url = server.output().match(/http\S+\/k\/\w+/)[0];
  const [first, later] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const context = await browser.newContext(PHONE);
    first.push(await visit(context, url));
    await throttleServiceWorker(browser);
    later.push(await visit(context, url));
    await context.close();
  }
  report("a first visit", 2000, first);
  report("a later visit", 300, later);

  const [addresses, texts, pictures] = [await postPhotos(server, url), [], []];
  for (let round = 0; round < ROUNDS; round++) {
    const [text, picture] = await visitPhotos(browser, addresses);
    texts.push(text);
    pictures.push(picture);
  }
  report("a notice with 20 photos, its text", 1000, texts);
  report("a notice with 20 photos, its first picture", 2000, pictures);
} finally {
  await browser.close();
  await server.stop();
}
