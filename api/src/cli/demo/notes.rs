//! What the demo's parents have pinned.

use chrono::TimeDelta;

use super::Days;
use crate::entity::board;
use crate::entity::content::Category::{self, *};
use crate::entity::content::{Content, Tab};
use crate::platform::app::App;
use crate::platform::db::insert;
use crate::platform::error::Result;
use crate::posts::{self, duplicate, expiry};

/// Board, category, title, text, author and contact, newest first. The phone number is one reserved for fiction.
type Sample = (usize, Category, &'static str, &'static str, &'static str, &'static str);

#[rustfmt::skip]
const NOTES: &[Sample] = &[
    (0, LostAndFound, "Stoffhase vermisst 🐰", "Grau, ein Ohr ist geflickt. Zuletzt am Dienstag im Garten gesehen. Ohne ihn schläft bei uns niemand.", "Papa aus der Igelgruppe", "030 23125 042"),
    (0, Event, "Treffen auf dem Spielplatz", "Wir gehen nach dem Abholen in den Park und bringen Äpfel mit.\nGeschwister sind willkommen!", "Elternbeirat", ""),
    (0, Offer, "Laufrad zu verschenken", "12 Zoll, rot, mit Klingel. Ein paar Kratzer, fährt aber prima.", "", "laufrad@example.org"),
    (0, Help, "Wer hilft beim Hochbeet?", "Wir brauchen ein paar starke Arme und eine Schubkarre.", "Garten-AG", ""),
    (0, Wanted, "Fahrgemeinschaft gesucht", "Morgens gegen 8 Uhr aus der Nordstadt. Ein zweiter Kindersitz ist vorhanden.", "Mama aus der Fuchsgruppe", "Fach 12"),
    (0, Info, "Vorlesestunde in der Bücherei", "Jeden Mittwoch um 16 Uhr, ab drei Jahren. Der Eintritt ist frei.", "", ""),
    (1, Offer, "Matschhose, Größe 98", "Gefüttert und dicht, eine Saison getragen.", "", "Fach 7"),
    (1, Wanted, "Gummistiefel in 26", "Die Farbe ist egal, Hauptsache pfützenfest.", "", "stiefel@example.org"),
    (1, Offer, "Eine Kiste Bilderbücher", "Steht im Eingang. Nehmt euch, was euch gefällt.", "", ""),
    (2, LostAndFound, "Blaue Mütze gefunden", "Mit Bommel. Sie hängt jetzt an der Garderobe.", "", ""),
];

pub async fn pin(app: &App, boards: &[board::Model], days: Days) -> Result<()> {
    let calendar = app.config.calendar;
    let tx = app.begin().await?;
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    for (age, &(board, category, title, text, author, contact)) in (0..).zip(NOTES) {
        let content = Content {
            category,
            title: title.into(),
            text: text.into(),
            author: given(author),
            contact: given(contact),
            event: (category == Event).then(|| days.at(3, (15, 30), None)),
            tabs: match category {
                Offer => vec![Tab::new("Ich nehme es", 1)],
                Help => vec![Tab::new("Anpacken", 4), Tab::new("Schubkarre", 1)],
                _ => Vec::new(),
            },
            takes_replies: true,
            ..Content::default()
        };
        let created_at = tx.now - TimeDelta::hours(1 + 11 * age);
        let expires_at = calendar.end_of(expiry::default_day(None, calendar, created_at));
        let note = posts::new(boards[board].kita_id, boards[board].id, content, created_at, expires_at);
        insert(&tx.db, note.clone()).await?;
        duplicate::claim(&tx, &note).await?;
    }
    tx.commit().await
}
