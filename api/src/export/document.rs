//! The export's JSON, written page by page.

use std::collections::BTreeMap;

use sea_orm::ActiveEnum;
use serde_json::{Value, json};
use uuid::Uuid;

use super::output::Output;
use crate::children::access::Caregiver;
use crate::children::{appointments, record};
use crate::entity::content::{Event, Tab};
use crate::entity::file::Format;
use crate::entity::post;
use crate::files::on_record;
use crate::kitas::boards;
use crate::kitas::team::Member;
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::platform::share::Slot;
use crate::posts::notices::kept;
use crate::posts::responses::replies;
use crate::posts::{feed, tabs};
use crate::visibility::Reader;

const FORMAT_VERSION: u32 = 1;

pub struct Document<'a> {
    app: &'a App,
    member: Member,
    slot: &'a Slot,
    output: &'a mut Output,
    files: BTreeMap<Uuid, String>,
}

impl<'a> Document<'a> {
    /// Returns the files that it names, with their paths in an archive.
    pub async fn write_all(
        app: &'a App,
        slot: &'a Slot,
        output: &'a mut Output,
        member: Member,
    ) -> Result<BTreeMap<Uuid, String>> {
        let mut document = Self { app, member, slot, output, files: BTreeMap::new() };
        document.kita().await.map(|()| document.files)
    }

    async fn kita(&mut self) -> Result<()> {
        let member = self.member;
        let kita = member.kita(self.app).await?;
        let head = json!({
            "formatVersion": FORMAT_VERSION,
            "exportedAt": self.app.now(),
            "timeZone": self.app.config.calendar.0.name(),
            "kita": { "id": kita.id, "name": kita.name },
        });
        self.write(open_list(&head, "boards")).await?;
        let boards = boards::of_team(self.app, member).await?;
        for (index, board) in boards.iter().enumerate() {
            let kind = board.kind.to_value().to_uppercase();
            let head = json!({ "id": board.id, "name": board.name, "kind": kind, "readOnly": board.read_only });
            self.write(separator(index).to_owned() + &open_list(&head, "notices")).await?;
            self.notes(feed::notices_for_team(self.app, board).await?, 0).await?;
            self.write("\n],\"notes\":[".to_owned()).await?;
            let (mut after, mut written) = (None, 0);
            loop {
                let page = feed::for_team(self.app, board, after).await?;
                after = page.end;
                written = self.notes(page.notes, written).await?;
                if !page.has_more {
                    break;
                }
            }
            self.write("\n]}".to_owned()).await?;
        }
        if boards.is_empty() {
            self.notices("notices", Reader::Team(member)).await?;
        }
        self.notices("pastNotices", Reader::Archive(member)).await?;
        if let Ok(caregiver) = Caregiver::of(member) {
            self.children(caregiver).await?;
        }
        self.write("\n]}\n".to_owned()).await
    }

    /// Unless the reader sees no notice, it closes the list that is open and begins one of this name.
    async fn notices(&mut self, name: &str, reader: Reader<'_>) -> Result<()> {
        let (mut before, mut written) = (None, 0);
        loop {
            let page = feed::page_of_notices(self.app, reader, before).await?;
            let Some(last) = page.last() else { return Ok(()) };
            if before.replace(last.id).is_none() {
                self.write(format!("\n],\"{name}\":[")).await?;
            }
            written = self.notes(page, written).await?;
        }
    }

    /// Like [`Self::notices`].
    async fn children(&mut self, caregiver: Caregiver) -> Result<()> {
        for (index, child) in record::children(self.app, caregiver).await?.iter().enumerate() {
            let before = if index == 0 { "\n],\"children\":[\n" } else { separator(index) };
            self.write(format!("{before}{}", record::of(self.app, child).await?)).await?;
        }
        let pdfs = on_record::of_kita(self.app, caregiver.kita_id()).await?;
        self.files.extend(pdfs.into_iter().map(|id| (id, path_of(id, Format::Pdf))));
        Ok(())
    }

    /// Continues a list that has `written` entries, and returns its new length.
    async fn notes(&mut self, notes: Vec<post::Model>, written: usize) -> Result<usize> {
        let _held = self.slot.reserve(notes.iter().map(|note| note.text.len()).sum())?;
        for (index, note) in (written..).zip(&notes) {
            let entry = format!("{}{}", separator(index), self.note(note).await?);
            self.write(entry).await?;
        }
        Ok(written + notes.len())
    }

    async fn note(&mut self, note: &post::Model) -> Result<Value> {
        let (has_ended, has_only_counts) =
            (note.expires_at <= self.app.now(), kept::has_only_counts(note, self.app.now()));
        let note = if has_only_counts { &note.clone().with_attachments(Vec::new()) } else { note };
        let takers = if has_only_counts {
            Vec::new()
        } else {
            appointments::with_names(self.app, self.member, tabs::takers(self.app, note).await?).await?
        };
        let tab = |tab: &Tab| {
            let places = takers.iter().map(|taken| &taken.place).filter(|place| place.tab == tab.number);
            let taken: Vec<_> = places.map(|place| json!({ "name": place.name, "message": place.message })).collect();
            let mut entry = json!({ "label": tab.label, "places": tab.places, "taken": taken });
            if has_ended {
                entry["takenCount"] = json!(tab.taken);
            }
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
        entry["tabs"] = note.tabs().iter().map(tab).collect();
        // An edit may have switched them off since.
        if note.takes_replies || note.edits() > 0 {
            let replies = replies::of(self.app, note).await?;
            if !replies.is_empty() {
                entry["replies"] =
                    replies.iter().map(|reply| json!({ "name": reply.name, "message": reply.message })).collect();
            }
        }
        for (index, attachment) in note.attachments().iter().enumerate() {
            let path = path_of(attachment.id, attachment.format);
            entry["attachments"][index]["path"] = json!(path);
            self.files.insert(attachment.id, path);
        }
        if note.pending {
            entry["pending"] = json!(true);
        }
        if note.cards_only {
            entry["cardsOnly"] = json!(true);
        }
        if note.council_author.is_some() {
            entry["fromCouncil"] = json!(true);
        }
        entry["edited"] = json!(note.edits() > 0);
        entry["createdAt"] = json!(note.created_at);
        entry["expiresAt"] = json!(note.expires_at);
        if note.kind == post::Kind::Notice {
            entry["wholeKita"] = json!(note.audience == post::Audience::Kita);
            entry["placement"] = json!(note.placement.map(|placement| format!("{placement:?}").to_uppercase()));
            entry["publishAt"] = json!(note.publish_at);
        }
        Ok(entry)
    }

    /// Waits for as long as the client takes to read, and so reserves what it holds meanwhile.
    async fn write(&mut self, text: String) -> Result<()> {
        let _held = self.slot.reserve(text.len())?;
        self.output.write(text.as_bytes()).await
    }
}

fn path_of(file_id: Uuid, format: Format) -> String {
    format!("files/{file_id}.{}", format.extension())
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
