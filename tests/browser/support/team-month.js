// What a Kita's team has posted after an ordinary month.

import { day } from "./children.js";

const NEWS = [
  "Neue Kollegin in der Küche",
  "Bitte die Fächer leeren",
  "Speiseplan dieser Woche",
  "Parken vor der Einfahrt",
  "Danke für die vielen Bücher",
  "Unser Thema im Winter: Licht und Schatten",
];
const INFO = ["Öffnungszeiten", "Krank melden", "So erreicht ihr uns"];
const CLOSURES = [
  [9, 9, "Das Team bildet sich fort."],
  [40, 40, "Brückentag"],
  [56, 59, "Die Böden werden erneuert."],
  [95, 95, "Konzeptionstag"],
  [120, 138, "Unsere große Schließzeit."],
  [200, 200, "Betriebsausflug"],
  [260, 268, "Jahreswechsel"],
];

export async function postMonth(kita, { Igel, Füchse }) {
  for (const title of INFO) await kita.post({ title, placement: "INFO" });
  for (const [first, last, text] of CLOSURES) {
    const event = { date: day(first), lastDay: last > first ? day(last) : null };
    await kita.post({ placement: "CALENDAR", readyMade: { kind: "CLOSED" }, event, text });
  }
  for (const ahead of [0, 7, 14, 21]) {
    await kita.post({ title: "Waldtag", placement: "CALENDAR", event: { date: day(ahead) }, boardIds: [Füchse] });
  }
  for (const title of NEWS) await kita.post({ title });
  const tabs = [
    { label: "Kuchen", places: 6 },
    { label: "Aufbau", places: 3 },
  ];
  await kita.post({ title: "Kitafest: Wer hilft mit?", event: { date: day(19), time: "15:00" }, tabs });
  const talk = (ahead, hour) => ({ label: `${hour} Uhr`, places: 1, event: { date: day(ahead), time: `${hour}:00` } });
  await kita.post({
    title: "Entwicklungsgespräche",
    boardIds: [Igel],
    tabs: [talk(12, 14), talk(12, 15), talk(13, 14)],
  });
  await kita.post({
    title: "Wann passt der Elternabend?",
    poll: { options: [{ label: "Dienstag" }, { label: "Mittwoch" }] },
  });
  await kita.post({ title: "Mützen für den Fuchsbau", boardIds: [Füchse] });
  const lice = { kind: "ILLNESS", illness: "LICE" };
  await kita.post({ placement: "URGENT", readyMade: lice, boardIds: [Igel], askSeen: true });
}
