//! What my children's families and the team have said to each other: answers, "seen", appointments and messages.

use std::rc::Rc;

use kibo_web::note::{BoardKind, Note, Tab};

use super::Store;
use super::mine::cards::Card;
use super::mine::keys;
pub use crate::operations::ExchangeAnswers as Answer;
use crate::operations::{Exchange, OwnMessage};

/// One of my children, for a notice that reaches it.
pub struct Addressee {
    pub card: Card,
    /// None until the server has answered.
    exchange: Option<Rc<Exchange>>,
}

impl Addressee {
    pub fn name(&self) -> &str {
        &self.card.child.name
    }

    pub fn is_known(&self) -> bool {
        self.exchange.is_some()
    }

    /// To the question as it stands.
    pub fn answer(&self, note: &Note) -> Option<&Answer> {
        let round = note.question.as_ref()?.round;
        self.exchange.as_ref()?.answers.iter().find(|answer| answer.note_id == note.id && answer.round == round)
    }

    pub fn has_seen(&self, note: &Note) -> bool {
        self.exchange.as_ref().is_some_and(|exchange| exchange.seen_ids.contains(&note.id))
    }

    pub fn holds(&self, tab: &Tab) -> bool {
        self.exchange.as_ref().is_some_and(|exchange| exchange.appointment_ids.contains(&tab.id))
    }

    pub fn appointment<'a>(&self, note: &'a Note) -> Option<&'a Tab> {
        note.tabs.iter().find(|tab| self.holds(tab))
    }
}

/// "Mia, Ben".
pub fn names(children: &[Addressee], is_meant: &dyn Fn(&Addressee) -> bool) -> Option<String> {
    let names: Vec<_> = children.iter().filter(|child| is_meant(child)).map(Addressee::name).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

impl Exchange {
    /// The newest of the team's messages, unless this card has read it.
    pub fn unread(&self) -> Option<&OwnMessage> {
        self.messages.iter().rfind(|message| message.from_team && message.number > self.messages_read_up_to)
    }
}

impl Store {
    pub fn exchange(&self, card: &Card) -> Option<Rc<Exchange>> {
        self.family.exchanges.borrow().iter().find(|(code, _)| *code == card.code).map(|(_, known)| known.clone())
    }

    /// The council learns nothing of children, so its notices are answered with no name, like parents' notes.
    pub fn addressees(&self, note: &Note) -> Vec<Addressee> {
        if !note.is_notice() || note.from_council {
            return Vec::new();
        }
        self.cards_reached_by(note).into_iter().map(|card| Addressee { exchange: self.exchange(&card), card }).collect()
    }

    pub fn cards_reached_by(&self, note: &Note) -> Vec<Card> {
        let is_for_all = self.data().boards(BoardKind::Topic).any(|topic| note.shows_on(&topic.id));
        let mut cards = self.cards();
        cards.retain(|card| is_for_all || note.shows_on(&card.child.board_id));
        cards
    }

    /// The names of my children for which an open question has no answer.
    pub fn unanswered(&self, note: &Note) -> Option<String> {
        note.question.as_ref().filter(|question| !question.closed)?;
        names(&self.addressees(note), &|child| child.is_known() && child.answer(note).is_none())
    }

    /// Whether it asks for "seen", and lacks mine or that for one of my children.
    pub fn awaits_seen(&self, note: &Note) -> bool {
        note.seen_count.is_some()
            && match &self.addressees(note)[..] {
                [] => !self.data().responses.seen_ids.contains(&note.id),
                children => children.iter().any(|child| !child.has_seen(note)),
            }
    }

    /// My children's appointments, each with its notice and the child's name.
    pub fn appointments(&self) -> Vec<(Note, Tab, String)> {
        let mut all = Vec::new();
        for (id, name) in self.appointment_ids() {
            if let Some(note) = self.note(keys::post_id(&id))
                && let Some(tab) = note.tabs.iter().find(|tab| tab.id == id).cloned()
            {
                all.push((note, tab, name));
            }
        }
        all
    }

    pub(super) fn appointment_ids(&self) -> Vec<(String, String)> {
        let mut all = Vec::new();
        for card in self.cards() {
            for id in self.exchange(&card).iter().flat_map(|exchange| &exchange.appointment_ids) {
                all.push((id.clone(), card.child.name.clone()));
            }
        }
        all
    }
}
