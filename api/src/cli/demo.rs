//! The sample Kita of `kibo serve --demo`.

use chrono::{Days, NaiveTime, TimeDelta};

use crate::auth::operator::Operator;
use crate::entity::content::Category::{self, *};
use crate::entity::content::{self, Content, Illness, ReadyMade, ReadyMadeKind, Tab};
use crate::kitas::team::Owner;
use crate::kitas::{boards, manage};
use crate::platform::app::App;
use crate::platform::db::insert;
use crate::platform::error::Result;
use crate::posts::notices::{self, Notice};
use crate::posts::{self, duplicate, expiry};

const NAME: &str = "Kita Sonnenschein";
const BOARDS: [&str; 3] = ["Für alle", "Flohmarkt", "Igelgruppe"];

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

/// Says where the demo is. A database that already holds a Kita is left as it is.
pub async fn prepare(app: &App) -> Result<String> {
    let kitas = manage::all(app, Operator::ON_THE_SERVER).await?;
    let kita_id = match kitas.first() {
        None => fill(app).await?,
        Some(kita) if kita.name == NAME && has_demo_boards(app, kita.id).await? => kita.id,
        Some(_) => return Ok("The database is not empty, so no demo was added. See `kibo kita list`.".to_owned()),
    };
    Ok(format!("Demo board: {}", manage::link_of(app.db.reader(), kita_id).await?.url(&app.config)))
}

/// Real Kitas go by the demo's name too, and their links must stay out of the log.
async fn has_demo_boards(app: &App, kita_id: uuid::Uuid) -> Result<bool> {
    let boards = boards::of_kita(app.db.reader(), kita_id).await?;
    Ok(BOARDS.iter().all(|name| boards.iter().any(|board| board.name == *name)))
}

async fn fill(app: &App) -> Result<uuid::Uuid> {
    let kita = manage::create(app, NAME, &BOARDS, None).await?;
    let boards = boards::of_kita(app.db.reader(), kita.id).await?;
    let calendar = app.config.calendar;
    let in_days = |days, time: Option<(u32, u32)>| content::Event {
        date: calendar.day_of(app.now()) + Days::new(days),
        time: time.and_then(|(hour, minute)| NaiveTime::from_hms_opt(hour, minute, 0)),
    };
    let tx = app.begin().await?;
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    for (age, &(board, category, title, text, author, contact)) in (0..).zip(NOTES) {
        let content = Content {
            category,
            title: title.into(),
            text: text.into(),
            author: given(author),
            contact: given(contact),
            event: (category == Event).then(|| in_days(3, Some((15, 30)))),
            tabs: match category {
                Offer => vec![Tab::new("Ich nehme es", 1)],
                Help => vec![Tab::new("Anpacken", 4), Tab::new("Schubkarre", 1)],
                _ => Vec::new(),
            },
            ready_made: None,
        };
        let created_at = tx.now - TimeDelta::hours(1 + 11 * age);
        let expires_at = calendar.end_of(expiry::default_day(None, calendar, created_at));
        let note = posts::new(kita.id, boards[board].id, content, created_at, expires_at);
        insert(&tx.db, note.clone()).await?;
        duplicate::claim(&tx, &note).await?;
    }
    tx.commit().await?;

    let ready_made = |kind, illness| Some(ReadyMade { kind, last_day: None, illness, items: Vec::new() });
    let closed = Content {
        ready_made: ready_made(ReadyMadeKind::Closed, None),
        event: Some(in_days(7, None)),
        ..Content::default()
    };
    let lice = Content { ready_made: ready_made(ReadyMadeKind::Illness, Some(Illness::Lice)), ..Content::default() };
    let party = Content {
        title: "Kitafest: Wer hilft mit?".into(),
        text: "Wir feiern im Garten und freuen uns über Kuchen und helfende Hände.".into(),
        event: Some(in_days(12, Some((15, 0)))),
        tabs: vec![Tab::new("Kuchen", 3), Tab::new("Aufbau", 2)],
        ..Content::default()
    };
    for (board, content) in [(0, party), (0, closed), (2, lice)] {
        notices::post(
            app,
            &Owner::from_operator(Operator::ON_THE_SERVER, kita.id),
            Some(boards[board].id),
            Notice { content, ..Notice::default() },
        )
        .await?;
    }
    Ok(kita.id)
}
