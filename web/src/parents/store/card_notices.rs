//! The notices that only my cards open. They join the link's in memory, and are never stored.

use kibo_web::api::{Result, request};
use kibo_web::dates;
use kibo_web::note::{Event, Note, Placement, Summary};

use super::mine::keys;
use super::{Data, Store, snapshot};
use crate::operations::{CardNotices, Mine, card_notices, mine};

/// From when a notice for the calendar is among the others, as the server has it for the link's.
const CALENDAR_LEAD_DAYS: i32 = 14;

/// A request of its own, so that `Start` stays the same for everyone, and `Mine` names no child.
pub(super) async fn ask(cards: &[String]) -> Result<Vec<Note>> {
    let mut notices: Vec<Note> = Vec::new();
    if cards.is_empty() {
        return Ok(notices);
    }
    let answer = request::<CardNotices>(card_notices::Variables { cards: cards.to_vec() }).await?;
    for child in answer.children.into_iter().flatten() {
        for notice in child.notices.into_iter().chain(child.questions) {
            if notices.iter().all(|known| known.id != notice.id) {
                notices.push(notice);
            }
        }
    }
    Ok(notices)
}

impl Data {
    pub fn cards_only(&self) -> impl Iterator<Item = &Note> {
        self.by_card.iter().filter(|notice| notice.cards_only)
    }

    pub fn is_cards_only(&self, note_id: &str) -> bool {
        self.cards_only().any(|notice| notice.id == note_id)
    }

    /// Puts each where the server would have.
    pub(super) fn add_card_notices(&mut self, notices: Vec<Note>) {
        let soon = dates::days_after(&self.today, CALENDAR_LEAD_DAYS);
        for notice in notices.iter().filter(|notice| notice.cards_only) {
            let is_far = notice.event.as_ref().is_some_and(|event| event.date > soon);
            if !is_far || notice.placement != Some(Placement::Calendar) {
                let position = self.notices.partition_point(|other| other.created_at > notice.created_at);
                self.notices.insert(position, notice.clone());
            }
            if let Some(event) = notice.event.as_ref().filter(|event| *event.ends_on() >= self.today) {
                let is_before = |other: &Event| (&other.date, &other.time) <= (&event.date, &event.time);
                let position = self.calendar.partition_point(|other: &Summary| other.event.iter().all(is_before));
                self.calendar.insert(position, notice.summary());
            }
            if self.requested_ids.contains(&notice.id) {
                self.requested.push(notice.clone());
            }
        }
        self.by_card = notices;
    }

    /// My places and votes on them. No other key goes along with the cards, which would tell whose it is.
    pub(super) async fn add_card_responses(&mut self, link: &str, cards: &[String]) -> Result<()> {
        let keys = keys::response_keys(&|id| self.is_cards_only(id));
        if !keys.is_empty() {
            let variables =
                mine::Variables { link: link.to_owned(), keys, cards: Some(cards.to_vec()), ..Default::default() };
            let mut held = request::<Mine>(variables).await?.own_responses;
            self.responses.tab_ids.append(&mut held.tab_ids);
            self.responses.option_ids.append(&mut held.option_ids);
            self.responses.seen_ids.append(&mut held.seen_ids);
        }
        Ok(())
    }
}

impl Store {
    pub(super) fn card_codes(&self) -> Vec<String> {
        self.cards().into_iter().map(|card| card.code).collect()
    }

    /// For a request about this post. None unless only a card opens it.
    pub fn cards_to_open(&self, note_id: &str) -> Option<Vec<String>> {
        self.data().is_cards_only(note_id).then(|| self.card_codes())
    }

    /// Once a card has gone. What it has opened leaves the screen even if the server doesn't answer any more.
    pub fn forget_card_notices(&'static self) {
        if self.data().cards_only().next().is_some() {
            self.data.replace(snapshot::load(&self.kita_id()).unwrap_or_default().into());
        }
        self.reload();
    }
}
