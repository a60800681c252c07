// What an ordinary month leaves on the boards of a Kita with cards.

import { operationOf } from "./board.js";
import { day } from "./cards.js";
import { pdf } from "./files.js";

const options = (...labels) => labels.map((label) => ({ label }));
const list = (...labels) => labels.map((label) => ({ label, places: 3 }));
const LETTER =
  "Liebe Eltern, in den letzten Wochen haben wir uns mit dem Winter beschäftigt, Futter für die Vögel gemacht und " +
  "viel gesungen. Bitte schaut, ob in den Fächern noch genug Wechselwäsche liegt, und beschriftet Mützen und Schals.";

/** Oldest first, each with its age in days. */
function notices({ hedgehogs, foxes }) {
  const menu = (week) => ({ title: `Speiseplan KW ${week}`, text: "Guten Appetit!", file: `Speiseplan-${week}.pdf` });
  const date = (title, ahead, rest) => ({ title, placement: "CALENDAR", event: { date: day(ahead) }, ...rest });
  const talks = [8, 9].flatMap((ahead) =>
    ["14:00", "14:30", "15:00", "15:30"].map((time) => ({ label: time, places: 1, event: { date: day(ahead), time } })),
  );
  return [
    [28, { title: "Öffnungszeiten", placement: "INFO", text: "Montag bis Freitag, 7 bis 17 Uhr" }],
    [28, { title: "Kontakt", placement: "INFO", text: "Büro: 030 23125042\nleitung@kita.example" }],
    [27, date("Teamtag, die Kita ist zu", 12)],
    [27, date("Frühlingsfest", 40, { tabs: list("Kuchen", "Aufbau") })],
    [22, menu(1)],
    [20, { title: "Elternbrief", text: LETTER }],
    [
      18,
      { title: "Wann passt euch der Elternabend?", poll: { options: options("Montag", "Mittwoch"), closesOn: day(6) } },
    ],
    [15, menu(2)],
    [14, { title: "Entwicklungsgespräche", text: "Bitte sucht euch eine Zeit aus.", tabs: talks }],
    [12, date("Fotograf", 2)],
    [
      10,
      {
        title: "Gartenaktion",
        text: "Wer packt mit an?",
        event: { date: day(5), time: "15:00" },
        tabs: list("Laub", "Sand"),
      },
    ],
    [9, { title: "Neue Praktikantin", text: LETTER, boardIds: [foxes.id] }],
    [8, menu(3)],
    [7, { title: "Welches Motto zum Fasching?", poll: { options: options("Zirkus", "Weltall", "Märchen") } }],
    [5, { title: "Ausflug in den Zoo", event: { date: day(9) }, question: { kind: "CONSENT", closesOn: day(5) } }],
    [2, { title: "Unsere Woche im Wald", text: LETTER, boardIds: [hedgehogs.id] }],
    [1, menu(4)],
    [0, { readyMade: { kind: "ILLNESS", illness: "LICE" }, placement: "URGENT", askSeen: true }],
  ];
}

const NOTES = [
  [
    20,
    {
      title: "Laufrad abzugeben",
      category: "OFFER",
      text: "Rot, 12 Zoll",
      tabs: [{ label: "Ich nehme es", places: 1 }],
    },
  ],
  [12, { title: "Babysitter gesucht", category: "WANTED", text: "Für einen Abend im Monat", takesReplies: true }],
  [6, { title: "Fahrgemeinschaft zum Turnen", category: "HELP", text: "Wir haben zwei Plätze frei." }],
  [2, { title: "Gummistiefel, Größe 27", category: "OFFER", text: "Kaum getragen", contact: "030 23125043" }],
  [
    0,
    {
      title: "Blaue Mütze verloren",
      category: "LOST_AND_FOUND",
      text: "Mit Bommel, seit Dienstag",
      takesReplies: true,
    },
  ],
];

/** Fills the Kita. The server's clock can't be moved from here, so `page` alone is told how old each post is. */
export async function fillMonth(page, kita) {
  const ages = new Map();
  for (const [age, { file, ...notice }] of notices(kita)) {
    const upload = file && (await page.request.post(`/upload/${kita.id}?name=${file}`, { data: pdf(file).buffer }));
    ages.set((await kita.post({ ...notice, attachmentIds: upload ? [(await upload.json()).id] : [] })).id, age);
  }
  for (const [age, note] of NOTES) ages.set((await kita.pin(note)).noteId, age);
  await backdate(page, ages);
}

/** `ages` has the days by a post's id. */
export function backdate(page, ages) {
  const older = (_, value) =>
    value?.createdAt && ages.has(value.id)
      ? { ...value, createdAt: new Date(Date.parse(value.createdAt) - ages.get(value.id) * 86_400_000) }
      : value;
  return page.route("**/graphql", async (route) => {
    if (!["Start", "Mine", "BoardPage", "CardNotices"].includes(operationOf(route.request()))) return route.fallback();
    // The page may have moved on meanwhile.
    try {
      await route.fulfill({ json: JSON.parse(await (await route.fetch()).text(), older) });
    } catch {}
  });
}
