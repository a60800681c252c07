// Pictures and PDFs to attach, and a Kita whose first board takes photos.

import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { expect } from "./fixtures.js";
import { TURN_RIGHT } from "./jpeg.js";
import { freshNetwork } from "./kita.js";
import { test as base } from "./start.js";

export const test = base.extend({
  kita: async ({ kita, account, server }, use) => {
    const boardId = kita.boards[0].id;
    let token;

    const allowPhotos = (enabled) =>
      account.graphql(`mutation { setBoardPhotos(boardId: "${boardId}", enabled: ${enabled}) { id } }`);
    const holdBack = (approval) =>
      account.graphql(`mutation { setBoardApproval(boardId: "${boardId}", approval: ${approval}) { id } }`);

    /** As another parent. Returns the upload's id. */
    async function upload({ buffer }) {
      if (!token) {
        const query = `mutation { formToken(link: "${kita.link}", boardId: "${boardId}") { token minAgeSeconds } }`;
        const issued = await kita.graphql(query);
        await sleep(issued.minAgeSeconds * 1000 + 50);
        token = issued.token;
      }
      const headers = { "Form-Token": token, "X-Forwarded-For": freshNetwork() };
      const address = `${server.url}/upload/${kita.link}/${boardId}`;
      const answer = await (await fetch(address, { method: "POST", headers, body: buffer })).json();
      expect(answer).toHaveProperty("id");
      return answer.id;
    }

    async function pinWith(files, fields) {
      const attachmentIds = [];
      for (const file of files) attachmentIds.push(await upload(file));
      return kita.pin({ formToken: token, attachmentIds, ...fields });
    }

    const waiting = async () =>
      (
        await account.graphql(
          `{ managedKita(id: "${kita.id}") { pendingNotes { id version title text attachments { description width height } } } }`,
        )
      ).pendingNotes;

    /** As a colleague. `decision` is `approveNote` or `refuseNote`. */
    async function decide(decision, title) {
      const { id, version } = (await waiting()).find((note) => note.title === title);
      const fields = decision === "approveNote" ? "{ id }" : "";
      await account.graphql(`mutation { ${decision}(id: "${id}", version: ${version}) ${fields} }`);
    }

    await allowPhotos(true);
    await use({ ...kita, allowPhotos, holdBack, pinWith, waiting, decide });
  },
});

export function picture(name, width = 160, height = 120) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.from([200, 90, 40, 255]));
  return { name, mimeType: "image/png", buffer: PNG.sync.write(png) };
}

/** Twelve megapixels as a phone stores them: on their side, with a tag that says so. */
export async function cameraPhoto(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    canvas.getContext("2d");
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const buffer = Buffer.concat([jpeg.subarray(0, 2), TURN_RIGHT, jpeg.subarray(2)]);
  return { name: "IMG_0815.jpg", mimeType: "image/jpeg", buffer };
}

export const pdf = (name, padding = 0) => ({
  name,
  mimeType: "application/pdf",
  buffer: Buffer.from(`%PDF-1.4\n% ${name}${" ".repeat(padding)}\n%%EOF\n`),
});

export const fileRow = (page, name) =>
  page.getByRole("listitem").filter({ has: page.getByText(name, { exact: true }) });
export const description = (scope) => scope.getByLabel("Was ist zu sehen?");
export const choosePhotos = (page, ...files) => page.getByLabel("Foto auswählen").setInputFiles(files);
export const chooseFiles = (page, ...files) => page.getByLabel("PDF oder Bild auswählen").setInputFiles(files);

/** It has loaded, and has this many pixels. */
export const expectPixels = (image, width, height) =>
  expect.poll(() => image.evaluate((each) => [each.naturalWidth, each.naturalHeight])).toEqual([width, height]);
