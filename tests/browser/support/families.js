// A server that can translate, and that holds the demo's month beside each test's own Kita.

import { startServer } from "./server.js";
import { test as base } from "./start.js";
import { startTranslator } from "./translator.js";

export const test = base.extend({
  translationService: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const translator = await startTranslator();
      await use(translator);
      await translator.stop();
    },
    { scope: "worker" },
  ],
  translator: async ({ translationService }, use) => {
    await use(Object.assign(translationService, { asked: [] }));
    translationService.failsAt = () => false;
  },
  server: [
    async ({ mailbox, translationService }, use) => {
      const settings = { SMTP_URL: mailbox.url, MAIL_FROM: "kibo@kita.example", TRANSLATE_URL: translationService.url };
      const server = await startServer(settings, ["--demo"]);
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  kita: async ({ kita, account }, use) => {
    const managed = (fields) => account.graphql(`{ managedKita(id: "${kita.id}") { ${fields} } }`);
    await use({ ...kita, ...(await managed("viewUrl")), managed });
  },
  /** It belongs to `account`, and is translated. */
  demo: async ({ server, account }, use) => {
    const [url, link] = server.output().match(/http\S+\/k\/(\w+)/);
    const { kita, notices } = await account.graphql(
      `{ overview(link: "${link}") { kita { id viewUrl boards { id } } notices { id title } } }`,
    );
    await server.run("kita", "set-owner", kita.id, account.email);
    await switchTranslationOn(account, kita);
    await use({ ...kita, url, notices, path: `/admin/kitas/${kita.id}` });
  },
});

export const switchTranslationOn = (account, { id }) =>
  account.graphql(`mutation { setKitaTranslation(kitaId: "${id}", enabled: true) { id } }`);

/** The size of each printed page in millimetres, such as "210x297". */
export async function printedPages(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const millimetres = (points) => Math.round((points * 25.4) / 72);
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return boxes.map(([, width, height]) => `${millimetres(width)}x${millimetres(height)}`);
}

/** The language and direction in which a screen reader takes the text, such as "de ltr". */
export const voice = (text) =>
  text.evaluate((element) => `${element.closest("[lang]").lang} ${getComputedStyle(element).direction}`);
