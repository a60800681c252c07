//! The sample Kita of `kibo serve --demo`.

mod children;
mod families;
mod notes;
mod notices;

use chrono::{Datelike, NaiveDate, NaiveTime};

use crate::auth::operator::Operator;
use crate::entity::board::BoardKind;
use crate::entity::content::Event;
use crate::kitas::team::Owner;
use crate::kitas::{boards, create, manage};
use crate::platform::app::App;
use crate::platform::error::Result;

const NAME: &str = "Kita Sonnenschein";
const BOARDS: [&str; 3] = ["Für alle", "Flohmarkt", "Igelgruppe"];

/// Says where the demo is. A database that already holds a Kita is left as it is.
pub async fn prepare(app: &App) -> Result<String> {
    let kitas = manage::all(app, Operator::ON_THE_SERVER).await?;
    let kita_id = match kitas.first() {
        None => fill(app).await?,
        Some(kita) if kita.name == NAME && has_demo_boards(app, kita.id).await? => kita.id,
        Some(_) => return Ok("The database is not empty, so no demo was added. See `kibo kita list`.".to_owned()),
    };
    let board = format!("Demo board: {}", manage::link_of(app.db.reader(), kita_id).await?.url(&app.config));
    Ok(match children::visitors_card(app, kita_id).await? {
        Some(card) => format!("{board}\nA child's card: {}", card.url(&app.config)),
        None => board,
    })
}

/// Real Kitas go by the demo's name too, and their links must stay out of the log.
async fn has_demo_boards(app: &App, kita_id: uuid::Uuid) -> Result<bool> {
    let boards = boards::of_kita(app.db.reader(), kita_id).await?;
    Ok(BOARDS.iter().all(|name| boards.iter().any(|board| board.name == *name)))
}

async fn fill(app: &App) -> Result<uuid::Uuid> {
    let kita = create::by_operator(app, Operator::ON_THE_SERVER, NAME, &BOARDS, None).await?;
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
    let children = children::enrol(app, &owner, &boards[2], days).await?;
    for notice in notices::post(app, &boards, days).await? {
        families::consent(app, &notice, children).await?;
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
