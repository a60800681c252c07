//! The sample Kita of `kibo serve --demo`.

mod children;
mod families;
mod notes;
mod notices;

use chrono::{Datelike, NaiveDate, NaiveTime};
use sea_orm::QueryOrder;
use sea_orm::prelude::*;

use crate::auth::account::Applicant;
use crate::auth::demo;
use crate::auth::operator::Operator;
use crate::entity::board::BoardKind;
use crate::entity::content::Event;
use crate::entity::{account, kita};
use crate::kitas::team::Owner;
use crate::kitas::{boards, create, manage};
use crate::platform::address::Address;
use crate::platform::app::App;
use crate::platform::db::Db;
use crate::platform::error::Result;
use crate::platform::language::Language;
use crate::platform::secret;

const NAME: &str = "Kita Sonnenschein";
const BOARDS: [&str; 4] = ["Für alle", "Flohmarkt", "Igelgruppe", "Fuchsgruppe"];
const HEAD: &str = "Sabine Berger";

/// What a database holds, before the demo touches it.
#[derive(Clone, Copy)]
pub enum Found {
    Nothing,
    /// With its head, and with no other Kita beside it.
    OnlyDemo(Uuid),
    DemoAmongOthers(Uuid),
    RealData,
}

impl Found {
    pub async fn in_database(db: &Db) -> Result<Self> {
        let (db, kitas) = (db.reader(), kita::Entity::find());
        let Some(kita) = kitas.clone().order_by_asc(kita::Column::CreatedAt).one(db).await? else {
            return Ok(if account::Entity::find().count(db).await? == 0 { Self::Nothing } else { Self::RealData });
        };
        let (boards, has_head) = (boards::of_kita(db, kita.id).await?, demo::head_of(db, kita.id).await?.is_some());
        // Real Kitas go by the demo's name too, and their links must stay out of the log. Every demo has had these boards.
        let has_boards = BOARDS[..3].iter().all(|name| boards.iter().any(|board| board.name == *name));
        Ok(if kita.name != NAME || kita.deleted_at.is_some() || !(has_head || has_boards) {
            Self::RealData
        } else if has_head && kitas.count(db).await? == 1 {
            Self::OnlyDemo(kita.id)
        } else {
            Self::DemoAmongOthers(kita.id)
        })
    }

    pub fn lets_anyone_sign_up(self) -> bool {
        matches!(self, Self::Nothing | Self::OnlyDemo(_))
    }
}

/// Says where the demo is. A database that holds anything is left as it is.
pub async fn prepare(app: &App, found: Found) -> Result<String> {
    let kita_id = match found {
        Found::Nothing => fill(app).await?,
        Found::OnlyDemo(kita_id) | Found::DemoAmongOthers(kita_id) => kita_id,
        Found::RealData => return Ok("The database is not empty, so no demo was added. See `kibo kita list`.".into()),
    };
    let config = &app.config;
    let addresses = [
        ("The parents' link: ", Some(manage::link_of(app.db.reader(), kita_id).await?.url(config))),
        ("A child's card:    ", children::visitors_card(app, kita_id).await?.map(|card| card.url(config))),
        ("The head's sign-in:", demo::offer(app, kita_id).await?.map(|path| config.url(&path))),
    ];
    let lost = "none in this database. An empty DATA_DIR gets a new demo.";
    Ok(addresses.map(|(label, url)| format!("{label} {}", url.as_deref().unwrap_or(lost))).join("\n"))
}

async fn fill(app: &App) -> Result<Uuid> {
    // Nobody learns the password.
    let head = Applicant::new(app, Address::stored(demo::EMAIL)?, HEAD, &secret::token(), Language::default()).await?;
    let head = head.create_confirmed(app, Operator::ON_THE_SERVER).await?;
    let kita = create::by_operator(app, Operator::ON_THE_SERVER, NAME, &BOARDS, Some(head.id)).await?;
    let boards = boards::of_kita(app.db.reader(), kita.id).await?;
    let days = Days(app.config.calendar.day_of(app.now()));
    let owner = Owner::from_operator(Operator::ON_THE_SERVER, kita.id);
    let [everyone, flea_market] = [0, 1].map(|index| owner.on(boards[index].clone()).as_admin());
    let (everyone, flea_market) = (everyone?, flea_market?);
    for topic in [&everyone, &flea_market] {
        boards::set_kind(app, topic, BoardKind::Topic).await?;
    }
    boards::set_photos(app, &flea_market, true).await?;
    notes::pin(app, &boards, days).await?;
    let children = children::enrol(app, &owner, [&boards[2], &boards[3]], days).await?;
    for notice in notices::post(app, &boards, days).await? {
        families::consent(app, &notice, children).await?;
        families::respond(app, notice).await?;
    }
    families::write(app, kita.id, children).await?;
    Ok(kita.id)
}

/// Dates counted from today. One that would fall on a weekend moves to the Monday.
#[derive(Clone, Copy)]
struct Days(NaiveDate);

type HourAndMinute = (u32, u32);

impl Days {
    fn day(self, ahead: usize) -> NaiveDate {
        self.0.iter_days().skip(ahead).find(|day| day.weekday().number_from_monday() <= 5).unwrap_or(self.0)
    }

    fn span(self, ahead: usize, last: Option<usize>) -> Event {
        Event { date: self.day(ahead), time: None, last_day: last.map(|last| self.day(last)), end_time: None }
    }

    fn at(self, ahead: usize, start: HourAndMinute, end: Option<HourAndMinute>) -> Event {
        let time = |(hour, minute)| NaiveTime::from_hms_opt(hour, minute, 0);
        Event { time: time(start), end_time: end.and_then(time), ..self.span(ahead, None) }
    }
}
