use kibo_web::api::{Error, Result};
use kibo_web::note::Event;
use kibo_web::ready_made::{Illness, Item, ReadyMade, ReadyMadeKind};
use kibo_web::texts::Texts;
use kibo_web::ui::{EventDraft, TabDraft};
use serde::{Deserialize, Serialize};

use crate::kita::Kita;
use crate::operations::post_notice::{EventInput, NoticeInput, ReadyMadeInput, TabInput};

/// All that was entered, also for other kinds than the chosen one, so that changing one's mind loses nothing.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub struct Draft {
    /// None for free text.
    pub kind: Option<ReadyMadeKind>,
    pub title: String,
    pub text: String,
    pub illness: Option<Illness>,
    pub items: Vec<Item>,
    pub event: EventDraft,
    pub last_day: String,
    pub tabs: Vec<TabDraft>,
    /// None for all boards.
    pub board_id: Option<String>,
    pub expires_on: String,
}

impl Draft {
    pub fn needs_date(&self) -> bool {
        !matches!(self.kind, None | Some(ReadyMadeKind::Illness | ReadyMadeKind::PleaseBring))
    }

    /// Such a notice has a first and a last day, and no time.
    pub fn spans_days(&self) -> bool {
        matches!(self.kind, Some(ReadyMadeKind::Closed | ReadyMadeKind::ReducedCare))
    }

    /// Only what the chosen kind shows.
    pub fn ready_made(&self) -> Option<ReadyMade> {
        let kind = self.kind?;
        let has_items = matches!(kind, ReadyMadeKind::PleaseBring | ReadyMadeKind::Outing);
        Some(ReadyMade {
            kind,
            last_day: given(&self.last_day).filter(|_| self.spans_days()),
            illness: self.illness.filter(|_| kind == ReadyMadeKind::Illness),
            items: if has_items { self.items.clone() } else { Vec::new() },
        })
    }

    /// A notice for several days shows no time.
    pub fn shown_event(&self) -> Option<Event> {
        self.event.event().map(|event| Event { time: event.time.filter(|_| !self.spans_days()), ..event })
    }

    /// Asks for another board, if the chosen one has been deleted since.
    pub fn board_gone(&self, kita: &Kita, texts: &'static Texts) -> Option<&'static str> {
        let chosen = self.board_id.as_ref()?;
        kita.boards.iter().all(|board| board.id != *chosen).then_some(texts.chosen_board_has_been_deleted())
    }

    /// The server checks it.
    pub fn input(&self, kita: &Kita, retry_key: &str, texts: &'static Texts) -> Result<NoticeInput> {
        if let Some(message) = self.board_gone(kita, texts) {
            return Err(Error::local(message, Some("boardId")));
        }
        if self.event.date.is_empty() && !self.spans_days() && !self.event.time.is_empty() {
            return Err(Error::local(texts.choose_day(), Some("event")));
        }
        if self.kind == Some(ReadyMadeKind::ClosingEarly) && self.event.time.is_empty() {
            return Err(Error::local(texts.give_time(), Some("time")));
        }
        let event = |Event { date, time }| EventInput { date, time };
        let ready_made = |ReadyMade { kind, last_day, illness, items }| ReadyMadeInput {
            kind,
            last_day,
            illness,
            items: Some(items),
        };
        let tabs = TabDraft::checked(&self.tabs, texts)?.into_iter();
        let tabs = tabs.map(|tab| TabInput { places: tab.places(), label: tab.label });
        Ok(NoticeInput {
            kita_id: kita.id.clone(),
            board_id: self.board_id.clone(),
            title: self.kind.is_none().then(|| self.title.clone()),
            text: self.kind.is_none().then(|| self.text.clone()),
            ready_made: self.ready_made().map(ready_made),
            event: self.shown_event().map(event),
            tabs: Some(tabs.collect()),
            expires_on: given(&self.expires_on),
            retry_key: Some(retry_key.to_owned()),
        })
    }
}

fn given(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| text.to_owned())
}
