//! A Kita's boards and current notes as JSON, written page by page. docs/api.md has the format.

use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::auth::identity::Staff;
use crate::budget::{Bill, Budget, budgets};
use crate::entity::note;
use crate::kitas::boards;
use crate::kitas::team::Member;
use crate::notes::cursor::Cursor;
use crate::notes::{read, tabs};
use crate::platform::app::App;
use crate::platform::clock::{DAY, HOUR};
use crate::platform::error::{Error, Result};

const FORMAT_VERSION: u32 = 1;

budgets! {
    /// Half a Kita's day, so that one account can't use it up.
    const ACCOUNT: Attempts = [
        Budget::fixed("export:account-hour", 10, HOUR),
        Budget::fixed("export:account-day", 15, DAY),
    ];
    const KITA: Attempts = [Budget::fixed("export:kita-day", 30, DAY)];
}

/// The document in pieces. An error ends it unfinished.
pub async fn start(app: &App, staff: &Staff, member: Member) -> Result<mpsc::Receiver<Result<String>>> {
    Bill::default().tier(ACCOUNT, staff.id).tier(KITA, member.kita_id()).charge(app).await?;
    let (pieces, receiver) = mpsc::channel(1);
    let writer = Writer { app: app.clone(), pieces };
    app.tasks.spawn(async move {
        if let Err(error) = writer.kita(member).await {
            // This fails only if the client has hung up.
            writer.pieces.send(Err(error)).await.ok();
        }
    });
    Ok(receiver)
}

struct Writer {
    app: App,
    pieces: mpsc::Sender<Result<String>>,
}

impl Writer {
    async fn kita(&self, member: Member) -> Result<()> {
        let kita = member.kita(&self.app).await?;
        let head = json!({
            "formatVersion": FORMAT_VERSION,
            "exportedAt": self.app.now(),
            "timeZone": self.app.config.calendar.0.name(),
            "kita": { "id": kita.id, "name": kita.name },
        });
        self.write(open_list(&head, "boards")).await?;
        for (index, board) in boards::of_team(&self.app, member).await?.iter().enumerate() {
            let mut notices = Vec::new();
            for notice in read::notices_for_team(&self.app, board).await? {
                notices.push(self.note(&notice).await?);
            }
            let head = json!({ "id": board.id, "name": board.name, "readOnly": board.read_only, "notices": notices });
            self.write(separator(index).to_owned() + &open_list(&head, "notes")).await?;
            let (mut after, mut written) = (None, 0);
            loop {
                let page = read::for_team(&self.app, board, after).await?;
                for note in &page.notes {
                    self.write(format!("{}{}", separator(written), self.note(note).await?)).await?;
                    written += 1;
                }
                after = page.notes.last().map(Cursor::at);
                if !page.has_more {
                    break;
                }
            }
            self.write("\n]}".to_owned()).await?;
        }
        self.write("\n]}\n".to_owned()).await
    }

    async fn note(&self, note: &note::Model) -> Result<Value> {
        let takers = tabs::takers(&self.app, note).await?;
        let tab = |(index, tab): (i32, &note::Tab)| {
            let places = takers.iter().map(|taken| &taken.place).filter(|place| place.tab == index);
            let taken: Vec<_> = places.map(|place| json!({ "name": place.name, "message": place.message })).collect();
            json!({ "label": tab.label, "places": tab.places, "taken": taken })
        };
        let time = note.event_time.map(|time| time.format("%R").to_string());
        Ok(json!({
            "id": note.id,
            "category": note.category,
            "title": note.title,
            "text": note.text,
            "author": note.author,
            "contact": note.contact,
            "event": note.event_date.map(|date| json!({ "date": date, "time": time })),
            "tabs": (0..).zip(note.tabs()).map(tab).collect::<Vec<_>>(),
            "readyMade": note.ready_made,
            "edited": note.edits > 0,
            "createdAt": note.created_at,
            "expiresAt": note.expires_at,
        }))
    }

    async fn write(&self, piece: String) -> Result<()> {
        self.pieces.send(Ok(piece)).await.map_err(|_| Error::NotFound)
    }
}

/// An object whose last member is a list that has only begun.
fn open_list(object: &Value, name: &str) -> String {
    let mut text = object.to_string();
    text.pop();
    format!("{text},\"{name}\":[")
}

fn separator(index: usize) -> &'static str {
    if index == 0 { "\n" } else { ",\n" }
}
