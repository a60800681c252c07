//! My children's cards, of any Kitas, and what the server has last said of each child.

use kibo_web::api::{Error, Result, request};
use kibo_web::browser::storage;
use kibo_web::form::discard_in_all_tabs;
use kibo_web::texts::Texts;

use super::groups;
use crate::operations::{Children, OwnChild, children};
use crate::store::{kita_slot, push};

/// Apart from the children, so that no card is lost when a release asks for more about them.
const CODES: &str = "kibo:cards";
/// Then the card's code.
const CHILD: &str = "kibo:child:";
/// Then a Kita's id. It is set until the parent has been told that a card there has stopped working.
const ENDED: &str = "kibo:card-ended:";
const LENGTH: usize = 28;

#[derive(Clone, PartialEq)]
pub struct Card {
    pub code: String,
    pub child: OwnChild,
}

impl Card {
    /// How the name of each form about its child begins.
    pub fn forms(&self) -> String {
        format!("child:{}:", self.child.id)
    }

    pub fn save(&self) {
        storage::set_json(&[CHILD, &self.code].concat(), &self.child);
    }
}

/// From an address, even within a pasted message, or as it was typed. The server forgives letter case and look-alikes.
pub fn code_in(typed: &str) -> Option<String> {
    let (rest, most) = typed.split_once("/card#").map_or((typed, LENGTH + 1), |(_, rest)| (rest, LENGTH));
    let code: String = rest.chars().filter(|character| character.is_alphanumeric()).take(most).collect();
    (code.chars().count() == LENGTH).then_some(code)
}

pub fn codes() -> Vec<String> {
    storage::get(CODES).unwrap_or_default().split_terminator(' ').map(str::to_owned).collect()
}

/// In the order in which they were added.
pub fn all() -> Vec<Card> {
    codes().iter().filter_map(|code| find(code)).collect()
}

pub fn find(code: &str) -> Option<Card> {
    Some(Card { code: code.to_owned(), child: storage::get_json(&[CHILD, code].concat())? })
}

/// For each card its child, or None if it doesn't work.
pub async fn ask(cards: Vec<String>) -> Result<Vec<Option<OwnChild>>> {
    Ok(request::<Children>(children::Variables { cards }).await?.children)
}

/// It takes the place of another card of the same child.
pub async fn add(typed: &str, texts: &Texts) -> Result<OwnChild> {
    let code = code_in(typed).ok_or_else(|| Error::local(texts.card_incomplete(LENGTH), None))?;
    let with_it = || Vec::from_iter(codes().into_iter().filter(|other| *other != code).chain([code.clone()]));
    // With the others, so that the server refuses a card too many now, and not all of them later.
    let child = ask(with_it()).await?.pop().flatten().ok_or_else(|| Error::local(texts.card_dead(), None))?;
    all().iter().filter(|card| card.child.id == child.id).for_each(|card| forget(&card.code));
    storage::set(CODES, &with_it().join(" "));
    storage::set(&kita_slot(&child.link), &child.kita_id);
    dismiss_end(&child.kita_id);
    update(&code, Some(child.clone()));
    Ok(child)
}

/// Takes in the server's answer about a card. My groups follow the child.
pub fn update(code: &String, child: Option<OwnChild>) {
    let before = find(code).map(|card| card.child);
    let Some(child) = child else {
        forget(code);
        if let Some(OwnChild { kita_id, .. }) = before {
            storage::set(&[ENDED, &kita_id].concat(), "");
            if all().iter().all(|sibling| sibling.child.kita_id != kita_id) {
                push::leave_to_server(&kita_id);
            }
        }
        return;
    };
    // It may have been removed while the answer was on its way.
    if !codes().contains(code) {
        return;
    }
    let (left, card) = (before.map(|child| child.board_id), Card { code: code.clone(), child });
    card.save();
    if left.as_ref() != Some(&card.child.board_id) {
        let left = left.filter(|group| all().iter().all(|sibling| sibling.child.board_id != *group));
        groups::swap(&card.child.kita_id, left, card.child.board_id);
        push::follow_groups(&card.child.kita_id);
    }
}

/// Wipes all that this browser has kept for it.
pub fn forget(code: &str) {
    if let Some(card) = find(code) {
        discard_in_all_tabs(&card.forms());
    }
    storage::remove(&[CHILD, code].concat());
    storage::set(CODES, &Vec::from_iter(codes().into_iter().filter(|other| other != code)).join(" "));
    push::forget_card(code);
}

pub fn has_ended(kita_id: &str) -> bool {
    storage::get(&[ENDED, kita_id].concat()).is_some()
}

pub fn dismiss_end(kita_id: &str) {
    storage::remove(&[ENDED, kita_id].concat());
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "abcd1234efgh5678jkmn9012pqrs";

    #[test]
    fn a_code_is_found_as_it_is_typed_or_pasted() {
        for typed in [
            "abcd-1234-efgh-5678-jkmn-9012-pqrs",
            " abcd 1234 efgh 5678\njkmn 9012 pqrs.\u{200E}",
            "Mias Karte: https://kita.example/card#abcd1234efgh5678jkmn9012pqrs. Grüße",
        ] {
            assert_eq!(code_in(typed).as_deref(), Some(CODE), "{typed}");
        }
    }

    #[test]
    fn what_is_shorter_or_longer_is_no_code() {
        for typed in ["", &CODE[2..], &format!("{CODE}0"), "https://kita.example/card#abcd"] {
            assert_eq!(code_in(typed), None, "{typed}");
        }
    }
}
