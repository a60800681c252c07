import { heading, note, titles } from "../support/board.js";
import { expect } from "../support/fixtures.js";
import { boardLinks, openTab, place, refresh, signUp, test } from "../support/start.js";

/** As Chrome does it: each text gives way to <font> elements, here with the same words. */
const translate = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(
      ({ data, parentNode }) => data.trim() && !parentNode.closest("font, option, textarea"),
    )) {
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = text.data;
      text.replaceWith(font);
    }
  });

/** These pieces of an element's text, as they stand from left to right. */
const fromLeft = (locator, pieces) =>
  locator.evaluate((element, pieces) => {
    function leftOf(piece) {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (walker.nextNode() && !walker.currentNode.data.includes(piece));
      const [range, start] = [new Range(), walker.currentNode.data.indexOf(piece)];
      range.setStart(walker.currentNode, start);
      range.setEnd(walker.currentNode, start + piece.length);
      return range.getBoundingClientRect().left;
    }
    return pieces.toSorted((one, other) => leftOf(one) - leftOf(other));
  }, pieces);

test("a page that the browser has translated stays true, and keeps working", async ({ page, kita }) => {
  const tabs = [{ label: "Probefahrt", places: 3 }];
  const offer = await kita.pin({ title: "Laufrad", text: "20 Euro", contact: "Fach 12", tabs });
  await page.goto(kita.boardUrl);
  await heading(page, "Laufrad").waitFor();
  for (const contact of ["030 23125042 oder Fach 3", "ada@example.org", "Fach 7"]) {
    await translate(page);
    await kita.edit(offer, { title: "Roller", text: `Bei ${contact.length}`, contact });
    await refresh(page);
    await expect(note(page, "Roller").locator(".note-detail")).toHaveText(contact);
    await expect(note(page, "Roller").locator(".note-text")).toHaveText(`Bei ${contact.length}`);
  }
  await translate(page);
  await signUp(page, "Probefahrt", "Ada");
  await expect(place(page, "Probefahrt")).toHaveText("Probefahrt Du bist dabei");
  await translate(page);
  await openTab(page, "Start");
  await translate(page);
  await kita.post({ title: "Läuse", placement: "URGENT" });
  await kita.remove(offer);
  await refresh(page);
  await expect(titles(page)).toHaveText(["Läuse"]);
  await expect(boardLinks(page)).toHaveText(["Alle Eltern", "Igel", "Füchse"]);
});

test("the Kita's phone number and addresses can be tapped in its standing information", async ({ page, kita }) => {
  const text = "Büro: 030 23125042\nkita.leitung@kita.example\nwww.kita.example";
  await kita.post({ title: "Kontakt", placement: "INFO", text });
  await page.goto(`${kita.url}/info`);
  const links = note(page, "Kontakt").locator(".note-text a");
  await expect(links).toHaveCount(3);
  expect(await links.evaluateAll((all) => all.map((a) => a.href))).toEqual([
    "tel:03023125042",
    "mailto:kita.leitung@kita.example",
    "https://www.kita.example/",
  ]);
});

test("numbers and German lines keep their order amid Arabic", async ({ page, kita }) => {
  const number = "للتواصل 0151 234 5678";
  await kita.pin({ title: number, text: `${number}\n2 Jacken zu verschenken!`, contact: number });
  await page.goto(kita.boardUrl);
  for (const part of ["h2", ".note-text", ".note-detail"]) {
    const groups = ["0151", "234", "5678"];
    expect(await fromLeft(page.getByRole("article").locator(part), groups), part).toEqual(groups);
  }
  const words = ["2 ", "Jacken", "!"];
  expect(await fromLeft(page.locator(".note-text"), words)).toEqual(words);
});

test("an account, a bracket, a dash and Arabic digits keep their order too, in the app and on paper", async ({
  page,
  kita,
}) => {
  const numbers = ["DE89 3704 0044 0532 0130 00", "(030) 2345678", "030 – 234 567", "٠٣٠ ٢٣٤ ٥٦٧"];
  const letters = [];
  for (const [index, number] of numbers.entries())
    letters.push(await kita.post({ title: `Brief ${index}`, text: `الرقم ${number} شكرا` }));
  await kita.pin({ title: "Kontakt", contact: `هاتف ${numbers[3]}` });
  const expectInOrder = async (text, number) => {
    const groups = number.split(" ").filter((group) => group !== "00");
    expect(await fromLeft(text, groups), page.url()).toEqual(groups);
  };
  const expectLetter = (index) => expectInOrder(note(page, `Brief ${index}`).getByText("الرقم"), numbers[index]);
  await page.goto(kita.url.replace("/k/", "/plain/"));
  for (const index of numbers.keys()) await expectLetter(index);
  for (const [index, { id }] of letters.entries()) {
    await page.goto(kita.postUrl(id));
    await expectLetter(index);
  }
  await page.goto(kita.boardUrl);
  await expectInOrder(note(page, "Kontakt").locator(".note-detail"), numbers[3]);
});

test("a poll's answer and an author keep their numbers in order", async ({ page, kita }) => {
  const [words, groups] = ["للتواصل 0151 234 5678", ["0151", "234", "5678"]];
  const { id } = await kita.post({ title: "Umfrage", poll: { options: [{ label: words }, { label: "Nein" }] } });
  await kita.pin({ title: "Kontakt", author: words });
  await page.goto(kita.boardUrl);
  expect(await fromLeft(note(page, "Kontakt").locator(".note-detail"), groups)).toEqual(groups);
  await page.goto(kita.postUrl(id));
  expect(await fromLeft(page.locator(".poll-bar").first(), groups)).toEqual(groups);
});

test("a contact links only to what is surely its number", async ({ page, kita }) => {
  const contacts = {
    "erst ab 2027-03-12": [],
    "am 05.01.2027 15.00 Uhr": [],
    "0171 3920042 9 bis 12 Uhr": ["tel:01713920042"],
    "0171 3920042 2. Stock": ["tel:01713920042"],
    "030 123456 8-16 Uhr": ["tel:030123456"],
    "030 123456 0151 2345678": ["tel:030123456", "tel:01512345678"],
    "+49\u200E 151\u200E 2345678": ["tel:+491512345678"],
  };
  for (const [index, contact] of Object.keys(contacts).entries()) await kita.pin({ title: `Zettel ${index}`, contact });
  await kita.pin({ title: "Schlicht", contact: "030 123456" });
  await page.goto(kita.boardUrl);
  await expect(note(page, "Schlicht").getByRole("link")).toHaveAttribute("href", "tel:030123456");
  for (const [index, right] of Object.values(contacts).entries()) {
    const links = note(page, `Zettel ${index}`).getByRole("link");
    expect(right).toEqual(expect.arrayContaining(await links.evaluateAll((all) => all.map(({ href }) => href))));
  }
});
