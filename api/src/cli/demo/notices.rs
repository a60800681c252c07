//! A month of the demo's team.

use chrono::TimeDelta;
use sea_orm::{ActiveModelTrait, IntoActiveModel, Set};

use super::Days;
use crate::auth::operator::Operator;
use crate::entity::content::{
    Content, Illness, Item, Poll, PollOption, Question, QuestionKind, ReadyMade, ReadyMadeKind as Kind, Repeat, Tab,
};
use crate::entity::post::Placement::{self, *};
use crate::entity::{board, post};
use crate::kitas::team::Owner;
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::posts::notices::draft::Draft;
use crate::posts::notices::write;

const GROUP: Option<usize> = Some(2);

pub async fn post(app: &App, boards: &[board::Model], days: Days) -> Result<Vec<post::Model>> {
    let (head, mut posted) = (Owner::from_operator(Operator::ON_THE_SERVER, boards[0].kita_id), Vec::new());
    for (placement, board, content) in notices(days) {
        let options = content.poll.as_ref().map_or(0, |poll| poll.options.len());
        let draft = Draft {
            files: Default::default(),
            signed: None,
            keeps_repeat: false,
            replaces_id: None,
            cards_only: None,
            question_option_ids: Vec::new(),
            board_ids: board.map(|board| vec![boards[board].id]),
            placement,
            tab_ids: vec![None; content.tabs.len()],
            option_ids: vec![None; options],
            content,
            publish_at: None,
            expires_on: None,
        };
        posted.push(write::create(app, *head, draft, None, None).await?);
    }
    spread_over_the_month(app, posted).await
}

/// The last stays from today, and each other is about two days older than the next.
async fn spread_over_the_month(app: &App, notices: Vec<post::Model>) -> Result<Vec<post::Model>> {
    let (tx, mut spread) = (app.begin().await?, Vec::new());
    for (age, notice) in (0..).zip(notices.into_iter().rev()) {
        let time = Set(notice.publish_at - TimeDelta::hours(47 * age));
        let notice = post::ActiveModel { created_at: time.clone(), publish_at: time, ..notice.into_active_model() };
        spread.push(notice.update(&tx.db).await?);
    }
    tx.commit().await.map(|()| spread)
}

/// Oldest first, each with its board unless it is for the whole Kita. The phone number is one reserved for fiction.
fn notices(days: Days) -> Vec<(Placement, Option<usize>, Content)> {
    let written = |title: &str, text: &str| Content { title: title.into(), text: text.into(), ..Content::default() };
    let ready_made =
        |choice, event, addition: &str| Content { ready_made: Some(choice), event, ..written("", addition) };
    let closed =
        |first, last, reason| ready_made(ReadyMade::of_kind(Kind::Closed), Some(days.span(first, last)), reason);

    let party = Content {
        event: Some(days.at(19, (15, 0), Some((18, 0)))),
        tabs: vec![Tab::new("Kuchen", 6), Tab::new("Aufbau", 3), Tab::new("Abbau", 3)],
        ..written("Kitafest: Wer hilft mit?", "Wir feiern im Garten und freuen uns über Kuchen und helfende Hände.")
    };
    let options = ["Dienstag, 19 Uhr", "Mittwoch, 19 Uhr", "Donnerstag, 17 Uhr"];
    let options = options.map(|label| PollOption { label: label.into(), ..PollOption::default() }).into();
    let poll = Content {
        poll: Some(Poll { options, multiple: true, closes_on: Some(days.day(10)), voters: 0 }),
        ..written("Wann passt euch der nächste Elternabend?", "")
    };
    let talk = |(ahead, hour)| Tab {
        event: Some(days.at(ahead, (hour, 0), Some((hour, 45)))),
        ..Tab::new(format!("{hour} Uhr"), 1)
    };
    let talks = Content {
        tabs: [14, 21].into_iter().flat_map(|ahead| (13..17).map(move |hour| (ahead, hour))).map(talk).collect(),
        ..written("Entwicklungsgespräche", "Bitte sucht euch einen Termin aus.")
    };
    let outing = ReadyMade { items: vec![Item::RainGear, Item::PackedLunch], ..ReadyMade::of_kind(Kind::Outing) };
    let consent = Question {
        kind: QuestionKind::Consent,
        options: Vec::new(),
        multiple: false,
        closes_on: Some(days.day(4)),
        round: post::FIRST_VERSION,
    };
    let zoo = Content {
        question: Some(consent),
        ..ready_made(outing, Some(days.at(5, (8, 30), Some((13, 0)))), "Es geht in den Zoo. Darf euer Kind mit?")
    };
    let menu = written(
        "Speiseplan der Woche",
        "Mo: Nudeln mit Tomatensoße\nDi: Linsensuppe\nMi: Gemüsereis\nDo: Kartoffeln mit Quark\nFr: Fisch mit Erbsen",
    );
    let forest = Content {
        event: Some(days.at(7, (9, 0), Some((12, 0)))),
        repeat: Some(Repeat { every_weeks: 1, until: days.day(50), except: Vec::new() }),
        ..written("Waldtag", "Bitte gebt feste Schuhe und eine Trinkflasche mit.")
    };
    let lice = ReadyMade { illness: Some(Illness::Lice), ..ReadyMade::of_kind(Kind::Illness) };
    vec![
        (
            Info,
            None,
            written(
                "Öffnungszeiten",
                "Montag bis Donnerstag 7 bis 17 Uhr, Freitag bis 16 Uhr.\nBitte bringt eure Kinder bis 9 Uhr.",
            ),
        ),
        (
            Info,
            None,
            written(
                "Krank melden",
                "Bitte bis 8:30 Uhr mit eurer Karte oder unter 030 23125 100. Nach Fieber bleibt ein Kind noch einen Tag zu Hause.",
            ),
        ),
        (Calendar, None, closed(120, Some(138), "Unsere große Schließzeit.")),
        (Calendar, None, closed(56, Some(59), "Die Böden werden erneuert.")),
        (Calendar, None, closed(9, None, "Das Team bildet sich fort.")),
        (Calendar, GROUP, forest),
        (News, None, written("Neu im Team", "Jana Keller verstärkt ab sofort die Fuchsgruppe. Herzlich willkommen!")),
        (News, None, party),
        (News, GROUP, talks),
        (News, None, poll),
        (News, GROUP, zoo),
        (News, None, menu),
        (Urgent, GROUP, Content { seen_count: Some(0), ..ready_made(lice, None, "") }),
    ]
}
