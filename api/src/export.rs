//! A Kita's boards and current notes as JSON, written page by page. docs/api.md has the format.

use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::auth::identity::Staff;
use crate::budget::{Budget, Limits, budgets};
use crate::entity::content::{Event, Tab};
use crate::entity::post;
use crate::kitas::boards;
use crate::kitas::team::Member;
use crate::platform::app::App;
use crate::platform::clock::{DAY, HOUR};
use crate::platform::error::{Error, Result};
use crate::platform::share::Slot;
use crate::posts::responses::replies;
use crate::posts::{feed, tabs};

const FORMAT_VERSION: u32 = 1;
const MAX_PIECE_BYTES: usize = 32 << 10;

budgets! {
    /// Half a Kita's day, so that one account can't use it up.
    const ACCOUNT: Attempts = [
        Budget::fixed("export:account-hour", 10, HOUR),
        Budget::fixed("export:account-day", 15, DAY),
    ];
    const KITA: Attempts = [Budget::fixed("export:kita-day", 30, DAY)];
}

/// The document in pieces. An error ends it unfinished.
pub async fn start(app: &App, staff: &Staff, member: Member, slot: Slot) -> Result<mpsc::Receiver<Result<Vec<u8>>>> {
    Limits::default().for_reading().tier(ACCOUNT, staff.id).tier(KITA, member.kita_id()).charge(app).await?;
    let (pieces, receiver) = mpsc::channel(1);
    let writer = Writer { app: app.clone(), slot: slot.clone(), pieces };
    app.tasks.spawn(slot.run(async move {
        if let Err(error) = writer.kita(member).await {
            // This fails only if the client has hung up.
            writer.pieces.send(Err(error)).await.ok();
        }
    }));
    Ok(receiver)
}

struct Writer {
    app: App,
    slot: Slot,
    pieces: mpsc::Sender<Result<Vec<u8>>>,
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
            let head = json!({ "id": board.id, "name": board.name, "readOnly": board.read_only });
            self.write(separator(index).to_owned() + &open_list(&head, "notices")).await?;
            self.notes(feed::notices_for_team(&self.app, board).await?, 0).await?;
            self.write("\n],\"notes\":[".to_owned()).await?;
            let (mut after, mut written) = (None, 0);
            loop {
                let page = feed::for_team(&self.app, board, after).await?;
                after = page.end;
                written = self.notes(page.notes, written).await?;
                if !page.has_more {
                    break;
                }
            }
            self.write("\n]}".to_owned()).await?;
        }
        self.write("\n]}\n".to_owned()).await
    }

    /// Continues a list that has `written` entries, and returns its new length.
    async fn notes(&self, notes: Vec<post::Model>, written: usize) -> Result<usize> {
        let _held = self.slot.reserve(notes.iter().map(|note| note.text.len()).sum())?;
        for (index, note) in (written..).zip(&notes) {
            let entry = format!("{}{}", separator(index), self.note(note).await?);
            self.write(entry).await?;
        }
        Ok(written + notes.len())
    }

    async fn note(&self, note: &post::Model) -> Result<Value> {
        let takers = tabs::takers(&self.app, note).await?;
        let tab = |(index, tab): (i32, &Tab)| {
            let places = takers.iter().map(|taken| &taken.place).filter(|place| place.tab == index);
            let taken: Vec<_> = places.map(|place| json!({ "name": place.name, "message": place.message })).collect();
            let mut entry = json!({ "label": tab.label, "places": tab.places, "taken": taken });
            if tab.event.is_some() {
                entry["event"] = event(tab.event);
            }
            entry
        };
        let mut entry = json!(note.content());
        entry["id"] = json!(note.id);
        entry["event"] = event(note.event());
        // A ready-made notice has its last day in `readyMade`.
        if let (Some(event), Some(_)) = (entry["event"].as_object_mut(), &note.ready_made) {
            event.remove("lastDay");
        }
        entry["tabs"] = tabs::numbered(note.tabs()).map(tab).collect();
        // An edit may have switched them off since.
        if note.takes_replies || note.edits() > 0 {
            let replies = replies::of(&self.app, note).await?;
            if !replies.is_empty() {
                entry["replies"] =
                    replies.iter().map(|reply| json!({ "name": reply.name, "message": reply.message })).collect();
            }
        }
        entry["edited"] = json!(note.edits() > 0);
        entry["createdAt"] = json!(note.created_at);
        entry["expiresAt"] = json!(note.expires_at);
        if note.audience != post::Audience::Board {
            entry["wholeKita"] = json!(note.audience == post::Audience::Kita);
            entry["placement"] = json!(note.placement.map(|placement| format!("{placement:?}").to_uppercase()));
            entry["publishAt"] = json!(note.publish_at);
        }
        Ok(entry)
    }

    /// Waits for as long as the client takes to read, and so reserves what it holds meanwhile.
    async fn write(&self, text: String) -> Result<()> {
        let _held = self.slot.reserve(text.len())?;
        for piece in text.as_bytes().chunks(MAX_PIECE_BYTES) {
            self.pieces.send(Ok(piece.to_vec())).await.map_err(|_| Error::NotFound)?;
        }
        Ok(())
    }
}

fn event(event: Option<Event>) -> Value {
    let mut entry = json!(event);
    for (name, time) in event.iter().flat_map(|event| [("time", event.time), ("endTime", event.end_time)]) {
        if let Some(time) = time {
            entry[name] = json!(time.format("%R").to_string());
        }
    }
    entry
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
