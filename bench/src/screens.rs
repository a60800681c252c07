//! What each screen asks of the server, in a usual Kita and in one with ten times as much.

use anyhow::{Context, Result};
use kibo::kitas::link::Link;
use kibo::kitas::view_key;
use kibo::platform::clock::DAY;
use serde_json::{Value, json};

use crate::client::{Client, PARENTS_APP, accepted, serial};
use crate::seed::{self, Board, TEXT};
use crate::server::Instance;
use crate::staff_app;
use crate::timing::{measure, times};

const ROUNDS: usize = 15;

enum Screen {
    Parents(&'static str),
    Staff(&'static str),
    /// Below the view's address.
    View(&'static str),
    Export,
}

const SCREENS: [(&str, Screen); 18] = [
    ("start page, from the database", Screen::Parents("Start")),
    ("a board", Screen::Parents("BoardPage")),
    ("own posts", Screen::Parents("Mine")),
    ("search", Screen::Parents("Search")),
    ("staff: the list of Kitas", Screen::Staff("MyKitas")),
    ("staff: a Kita", Screen::Staff("ManagedKita")),
    ("staff: notices", Screen::Staff("Notices")),
    ("staff: a board", Screen::Staff("ManagedBoard")),
    ("staff: its notes", Screen::Staff("Notes")),
    ("staff: reports", Screen::Staff("OpenCases")),
    ("staff: storage", Screen::Staff("Storage")),
    ("staff: the account", Screen::Staff("Account")),
    ("plain view", Screen::View("")),
    ("week's sheet", Screen::View("/week")),
    ("year's sheet", Screen::View("/year")),
    ("display", Screen::View("/display")),
    ("calendar feed", Screen::View("/calendar.ics")),
    ("export", Screen::Export),
];

pub async fn run() -> Result<()> {
    let instance = Instance::new().await?;
    let (_server, client) = instance.serve().await?;
    let (usual, tenfold) = (Kita::filled(&instance, &client, 1).await?, Kita::filled(&instance, &client, 10).await?);
    for (name, screen) in &SCREENS {
        let [usual, tenfold] = [usual.median(&client, screen).await?, tenfold.median(&client, screen).await?];
        println!("{name}: {usual:.1} ms, tenfold {tenfold:.1} ms");
    }
    Ok(())
}

struct Kita {
    board: Board,
    cookie: String,
}

impl Kita {
    /// A usual month has 60 notes, 3 open cases and 24 notices: letters, dates, lists and polls.
    async fn filled(instance: &Instance, client: &Client, factor: usize) -> Result<Self> {
        let (app, email) = (instance.app().await?, format!("owner{factor}@example.org"));
        let boards = seed::kitas(&app, 1, Some(seed::account(&app, &email).await?)).await?;
        seed::notes(&app, &boards, 60 * factor, app.now() + DAY).await?;
        seed::cases(&app, &boards[0], 3 * factor).await?;
        let (board, cookie) = (boards[0].clone(), client.sign_in(&email, seed::PASSWORD).await?);
        for number in 0..24 * factor {
            let event = json!({ "date": app.config.calendar.day_of(app.now() + DAY * (1 + number as i32)) });
            let mut notice = match number % 4 {
                0 => json!({ "boardIds": [board.id] }),
                1 => json!({ "placement": "CALENDAR", "event": event }),
                2 => json!({ "event": event, "tabs": vec![json!({ "label": "Kuchen", "places": 5 }); 6] }),
                _ => json!({ "poll": { "options": [{ "label": "Montag" }, { "label": "Dienstag" }] } }),
            };
            (notice["title"], notice["text"]) = (json!(format!("Mitteilung {number}")), json!(TEXT.repeat(2)));
            client.post_notice(&board, &cookie, notice).await?;
        }
        Ok(Self { board, cookie })
    }

    async fn median(&self, client: &Client, screen: &Screen) -> Result<f64> {
        Ok(measure(1, times(ROUNDS), async |_| self.open(client, screen).await).await?.milliseconds(50))
    }

    async fn open(&self, client: &Client, screen: &Screen) -> Result<()> {
        let Board { kita_id, link, .. } = &self.board;
        let answer = match screen {
            Screen::Parents(name) => client.operation("", PARENTS_APP, name, self.variables()).await?,
            Screen::Staff(name) => {
                client.operation(&self.cookie, &staff_app::query(name)?, name, self.variables()).await?
            }
            Screen::View(variant) => {
                let link = Link::parse(link).ok().context("the link is none")?;
                client.get(&(view_key::path(*kita_id, &link) + variant), "").await?
            }
            Screen::Export => client.get(&format!("/export/{kita_id}"), &self.cookie).await?,
        };
        accepted(answer.text().await?)
    }

    /// Those of all operations. The spare one keeps the answer out of the cache.
    fn variables(&self) -> Value {
        let (Board { kita_id, link, id }, keys) = (&self.board, ["a key that no parent has ever used"]);
        json!({
            "link": link, "boardId": id, "kitaId": kita_id, "id": kita_id, "text": "garderobe",
            "ids": [id], "keys": keys, "authorKeys": keys, "spare": serial(),
        })
    }
}
