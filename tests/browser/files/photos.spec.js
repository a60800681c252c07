import { readFileSync, writeFileSync } from "node:fs";
import { button, loseReply, note, send, settled, textField, titleField, unfold, write } from "../support/board.js";
import { cameraPhoto, choosePhotos, description, expectPixels, fileRow, pdf, picture, test } from "../support/files.js";
import { expect, expectAccessible } from "../support/fixtures.js";
import { halves, lightCorners, ownPreview, TURN_RIGHT } from "../support/jpeg.js";
import { dialog, link } from "../support/staff.js";
import { submit, toast } from "../support/start.js";

test.use({ settings: { BUDGET_LIMITS: "note:board-hour=120" }, hasTouch: true, isMobile: true });

const jpeg = (name, ...parts) => ({ name, mimeType: "image/jpeg", buffer: Buffer.concat(parts) });

test("a photo goes from the camera, through approval, to another parent's full view", async ({
  page,
  otherPage: neighbour,
  context,
  kita,
}) => {
  await page.goto(kita.boardUrl);
  await write(page, "Mütze gefunden");
  await expect(dialog(page)).not.toContainText("freigegeben");
  await unfold(page, "Fotos");
  await expect(page.getByText("Bitte keine Kinder zeigen.")).toBeVisible();
  const camera = page.getByLabel("Foto aufnehmen");
  await expect(camera).toBeVisible();
  await expect(camera).toHaveAttribute("capture", "environment");
  await camera.setInputFiles(await cameraPhoto(page));
  await description(page).fill("Rote Mütze mit Bommel");
  await expectPixels(fileRow(page, "IMG_0815.jpg").locator("img"), 1200, 1600);
  await choosePhotos(page, picture("Etikett.png"));
  await expect(description(page)).toHaveCount(2);
  await expect(dialog(page)).toContainText("erst, wenn das Team ihn freigegeben hat");
  await expectAccessible(page);
  await send(page);
  await expect(toast(page)).toHaveText("Dein Zettel wartet auf die Freigabe.");
  await expect(note(page, "Mütze gefunden")).toContainText("Wartet auf Freigabe");
  await expectPixels(page.getByAltText("Bild 2"), 160, 120);
  await expectAccessible(page);
  await neighbour.goto(kita.boardUrl);
  await neighbour.getByText("Noch hängt hier nichts").waitFor();

  const team = await context.newPage();
  await team.goto(kita.path);
  await link(team, "1 Zettel wartet auf Freigabe").click();
  await expect(team.getByAltText("Rote Mütze mit Bommel")).toBeVisible();
  await expect(team.getByText("Rote Mütze mit Bommel")).toBeVisible();
  await expectAccessible(team);
  await button(team, "Freigeben: Mütze gefunden").click();
  await team.getByText("Nichts wartet auf Freigabe").waitFor();

  await neighbour.reload();
  const preview = button(neighbour, "Rote Mütze mit Bommel");
  await preview.click();
  await expectPixels(dialog(neighbour).getByRole("img", { name: "Rote Mütze mit Bommel" }), 1200, 1600);
  await expectAccessible(neighbour);
  await submit(neighbour, "Nächstes");
  await expect(dialog(neighbour)).toHaveAccessibleName("Bild 2 von 2");
  for (const close of [
    () => neighbour.goBack(),
    () => neighbour.keyboard.press("Escape"),
    () => submit(neighbour, "Schließen"),
  ]) {
    await close();
    await dialog(neighbour).waitFor({ state: "detached" });
    await settled(neighbour);
    await expect(neighbour).toHaveURL(kita.boardUrl);
    await expect(preview).toBeFocused();
    await preview.click();
    await dialog(neighbour).waitFor();
  }
});

test("an upload that breaks off, a reload and a lost answer cost neither the text nor a photo", async ({
  page,
  kita,
}) => {
  let [isBroken, arrived] = [false, 0];
  await page.route("**/upload/**", (route) => {
    if (isBroken) return route.abort();
    arrived++;
    return route.fallback();
  });
  await page.goto(kita.boardUrl);
  await write(page, "Laufrad", "Kaum benutzt");
  await unfold(page, "Fotos");
  await choosePhotos(page, picture("vorn.png"));
  await description(page).fill("Von vorn");
  await page.reload();
  await button(page, "Zettel aufhängen").click();

  isBroken = true;
  await choosePhotos(page, picture("hinten.png", 120, 160), picture("Klingel.png", 100, 100));
  await expect(button(page, "Noch einmal versuchen")).toHaveCount(2);
  await unfold(page, "Fotos");
  await send(page);
  await expect(dialog(page)).toContainText("Eine Datei ist nicht angekommen.");
  await expect(fileRow(page, "hinten.png").getByRole("alert")).toBeVisible();
  await expect(textField(page)).toHaveValue("Kaum benutzt");
  await expectAccessible(page);

  isBroken = false;
  await button(fileRow(page, "hinten.png"), "Noch einmal versuchen").click();
  await description(fileRow(page, "hinten.png")).fill("Von hinten");
  // Sending tries the last one again by itself.
  await loseReply(page, "CreateNote");
  await button(page, "Aufhängen").dblclick();
  await expect(toast(page)).toHaveText("Dein Zettel wartet auf die Freigabe.");
  expect(arrived).toBe(3);
  const attachments = [
    { description: "Von vorn", width: 160 },
    { description: "Von hinten", width: 120 },
    { description: null, width: 100 },
  ];
  expect(await kita.waiting()).toMatchObject([{ title: "Laufrad", text: "Kaum benutzt", attachments }]);
});

test("a refused file says why, and the note goes without it", async ({ page, kita }) => {
  await page.goto(kita.boardUrl);
  await write(page, "Jacke gesucht");
  await unfold(page, "Fotos");
  await choosePhotos(page, picture("Jacke.png"));
  const [whole, photo] = [picture("halb.png", 900, 900), await cameraPhoto(page)];
  const half = (file) => ({ ...file, buffer: file.buffer.subarray(0, file.buffer.length / 2) });
  const webp = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 2000, height: 2000 });
    canvas.getContext("2d").fillRect(0, 0, 2000, 2000);
    return canvas.toDataURL("image/webp").split(",")[1];
  });
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>');
  for (const [file, cause] of [
    [pdf("Brief.pdf"), "nur Bilder als JPEG, PNG oder WebP"],
    [{ name: "Logo.svg", mimeType: "image/svg+xml", buffer: svg }, "nur Bilder als JPEG, PNG oder WebP"],
    [{ ...whole, name: "leer.png", buffer: Buffer.alloc(0) }, "Die Datei ist leer."],
    [half(whole), "unvollständig oder beschädigt"],
    [half(photo), "unvollständig oder beschädigt"],
    [half(jpeg("mit-vorschau.jpg", halves(1600, 1200, ownPreview()))), "unvollständig oder beschädigt"],
    [half({ name: "halb.webp", mimeType: "image/webp", buffer: Buffer.from(webp, "base64") }), "unvollständig"],
    [pdf("Riesig.pdf", 10 << 20), "größer als 10 MB"],
  ]) {
    await choosePhotos(page, file);
    await expect(fileRow(page, file.name).getByRole("alert")).toContainText(cause);
    await expect(button(page, "Noch einmal versuchen")).toHaveCount(0);
    await button(page, `Entfernen: ${file.name}`).click();
  }

  await choosePhotos(page, picture("zwei.png"), picture("drei.png"), picture("vier.png"));
  await expect(dialog(page)).toContainText("Mehr als 3 passen nicht.");
  await expect(description(page)).toHaveCount(3);
  await button(page, "Entfernen: Jacke.png").dblclick();
  await expect(dialog(page).getByRole("listitem")).toHaveText([/zwei/, /drei/]);

  await kita.allowPhotos(false);
  await send(page);
  await expect(dialog(page).getByRole("alert")).toContainText("hat das Team Fotos ausgeschaltet");
  for (const name of ["zwei.png", "drei.png"]) await button(page, `Entfernen: ${name}`).click();
  await expect(titleField(page)).toHaveValue("Jacke gesucht");
  await send(page);
  await expect(note(page, "Jacke gesucht")).not.toContainText("Freigabe");
});

test("a long screenshot stays readable, and no whole picture is decoded just to check it", async ({ page, kita }) => {
  await kita.holdBack("NEVER");
  await page.addInitScript(() => {
    window.createImageBitmap = () => Promise.reject(new Error("It takes four bytes for each pixel."));
  });
  await page.goto(kita.boardUrl);
  await write(page, "Packliste");
  await unfold(page, "Fotos");
  await choosePhotos(page, await cameraPhoto(page), picture("Liste.png", 800, 3000));
  await expectPixels(fileRow(page, "IMG_0815.jpg").locator("img"), 1200, 1600);
  await expectPixels(fileRow(page, "Liste.png").locator("img"), 720, 2700);
  await description(fileRow(page, "Liste.png")).fill("Alles für den Wald");
  await send(page);
  await button(page, "Alles für den Wald").click();
  const screenshot = dialog(page).getByRole("img", { name: "Alles für den Wald" });
  await expectPixels(screenshot, 720, 2700);
  const { width, height } = await screenshot.boundingBox();
  expect(width).toBeGreaterThan(340);
  expect(height / width).toBeCloseTo(2700 / 720, 1);
});

test("a photo of 200 megapixels is sent upright, and takes less than a byte for each", async ({
  playwright,
  launchOptions,
  kita,
}) => {
  // Its own, since the peak is that of a whole process.
  const browser = await playwright.chromium.launch(launchOptions);
  const page = await browser.newPage();
  const devtools = await browser.newBrowserCDPSession();
  async function peakBytes() {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const peak = ({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1] * 1024;
    return processInfo.reduce((sum, process) => sum + peak(process), 0);
  }
  await page.goto(kita.boardUrl);
  await write(page, "Laterne");
  await unfold(page, "Fotos");
  // Cropped, so that its sides are no multiple of eight, and with a video behind it.
  const path = test.info().outputPath("gross.jpg");
  writeFileSync(path, Buffer.concat([halves(16_321, 12_243, TURN_RIGHT), Buffer.alloc(1 << 20, "video")]));
  const before = await peakBytes();
  await choosePhotos(page, path);
  await description(page).waitFor();
  const taken = (await peakBytes()) - before;
  console.log(`A photo of 200 megapixels takes ${Math.round(taken / 2 ** 20)} MB.`);
  expect(taken).toBeLessThan(200e6);
  const shown = fileRow(page, "gross.jpg").locator("img");
  await expectPixels(shown, 1200, 1600);
  expect(await lightCorners(shown)).toEqual([true, false, false, true]);
  await browser.close();
});

test("a panorama beyond the server's limit is shrunk, though it lacks its end marker or has stray bytes", async ({
  page,
  kita,
}) => {
  await page.goto(kita.boardUrl);
  await write(page, "Garten");
  await unfold(page, "Fotos");
  const files = [
    jpeg("ohne-ende.jpg", halves(12_000, 3000).subarray(0, -2), Buffer.from("\0\0Panorama_Shot_Info\0\0SEFT")),
    jpeg("mit-resten.jpg", halves(12_000, 3000, Buffer.from("fffe0002000000", "hex"))),
  ];
  await choosePhotos(page, ...files);
  await expect(description(page)).toHaveCount(2);
  for (const { name } of files) {
    await expectPixels(fileRow(page, name).locator("img"), 2880, 720);
    expect(await lightCorners(fileRow(page, name).locator("img"))).toEqual([false, false, true, true]);
  }
});

test("a browser that hands out a pattern in place of its canvas sends the photo as it is", async ({ page, kita }) => {
  // As Firefox does with privacy.resistFingerprinting.
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = () => new ImageData(Uint8ClampedArray.of(250, 7, 99, 255), 1);
  });
  await page.goto(kita.boardUrl);
  await write(page, "Schal gefunden");
  await unfold(page, "Fotos");
  const [upload] = await Promise.all([page.waitForRequest("**/upload/**"), choosePhotos(page, picture("Schal.png"))]);
  expect(await upload.headerValue("content-type")).toBe("image/png");
  await description(page).waitFor();
});

test("of 40 notes with photos only the previews near the view load, and nothing shifts", async ({ page, kita }) => {
  await kita.holdBack("NEVER");
  const shapes = [picture("quer.png"), picture("hoch.png", 120, 160), picture("breit.png", 200, 40)];
  for (let number = 1; number <= 40; number++) {
    await kita.pinWith(number % 10 ? [shapes[number % 3]] : shapes, { title: `Fundstück ${number}` });
  }
  const asked = [];
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/files/**", async (route) => {
    asked.push(route.request().url());
    await released;
    await route.fallback();
  });
  await page.goto(kita.boardUrl);
  const previews = page.getByRole("article").locator("img");
  await expect(previews).toHaveCount(48);
  const measure = () =>
    previews.evaluateAll((all) => all.map((each) => Math.round(each.getBoundingClientRect().bottom + scrollY)));
  const before = await measure();
  release();
  await page.waitForLoadState("networkidle");

  const inView = before.filter((bottom) => bottom < 800).length;
  console.log(`${asked.length} of 48 previews load at first, of which ${inView} are wholly in view.`);
  // Chromium looks some three screens ahead.
  expect(asked.length).toBeLessThanOrEqual(16);
  expect(asked.length).toBeGreaterThanOrEqual(3);
  await previews.last().scrollIntoViewIfNeeded();
  await expectPixels(previews.last(), 120, 160);
  expect(asked.filter((address) => !address.endsWith("/preview"))).toEqual([]);
  expect(await measure()).toEqual(before);
});
