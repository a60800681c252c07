//! The demo's children. The operator has no right to any child, so their rows are written here.

use sea_orm::prelude::*;

use super::Days;
use crate::children::switch;
use crate::entity::absence::{self, Reason};
use crate::entity::{board, card, child};
use crate::kitas::card::{Card, LENGTH};
use crate::kitas::team::Owner;
use crate::platform::app::App;
use crate::platform::clock::new_id;
use crate::platform::db::insert_all;
use crate::platform::error::Result;
use crate::platform::secret;

/// The first has the card that is printed, and is there today, so that a visitor can report her absent.
const HEDGEHOGS: [&str; 14] = [
    "Mia",
    "Ben",
    "Elif",
    "Emil",
    "Frieda",
    "Jonas",
    "Leon B.",
    "Leon K.",
    "Lina",
    "Mateo",
    "Noah",
    "Oleksandr",
    "Yasmin",
    "Zofia",
];

const FOXES: [&str; 12] =
    ["Amir", "Clara", "Daria", "Finn", "Hanna", "Ida", "Karim", "Luis", "Matilda", "Nele", "Paul", "Theo"];

/// Returns the children who have a card.
pub async fn enrol(app: &App, owner: &Owner, [hedgehogs, foxes]: [&board::Model; 2], days: Days) -> Result<[Uuid; 5]> {
    switch::set(app, owner, true).await?;
    let tx = app.begin().await?;
    let child = |group: &board::Model, name: &str| child::Model {
        id: new_id(tx.now),
        kita_id: group.kita_id,
        board_id: Some(group.id),
        name: name.into(),
        leaves_at: None,
        removed_at: None,
        photos_allowed: Some(name != "Noah"),
    };
    let children = HEDGEHOGS.map(|name| child(hedgehogs, name));
    let [mia, _, elif, _, _, jonas, _, _, lina, _, _, _, _, zofia] = children.each_ref().map(|child| child.id);
    let today = days.0;
    let absences = [
        (elif, today, today, Reason::Ill, None, false),
        (jonas, today, days.day(2), Reason::Ill, Some("Wir melden uns, wenn es länger dauert."), true),
        (zofia, today, days.day(4), Reason::Holiday, None, true),
        (lina, days.day(1), days.day(1), Reason::Other, Some("Oma hat Geburtstag."), false),
        (mia, days.day(28), days.day(32), Reason::Holiday, None, true),
    ];
    let absences = absences.map(|(child_id, first_day, last_day, reason, message, acknowledged)| absence::Model {
        id: new_id(tx.now),
        kita_id: hedgehogs.kita_id,
        child_id,
        first_day,
        last_day,
        reason,
        message: message.map(Into::into),
        version: 1,
        by_team: false,
        acknowledged,
        withdrawn: false,
        reported_at: tx.now,
    });
    // Each counts as used, so printing the group's cards ends none.
    let with_card = [mia, elif, jonas, zofia, lina];
    let cards = with_card.map(|child_id| card::Model {
        id: new_id(tx.now),
        child_id,
        code_hash: card_of(child_id).filter(|_| child_id == mia).unwrap_or_else(Card::random).hash(),
        created_at: tx.now,
        last_used_on: Some(today),
        read_up_to: 0,
    });
    insert_all(&tx.db, children.into_iter().chain(FOXES.map(|name| child(foxes, name))).collect()).await?;
    insert_all(&tx.db, cards.into()).await?;
    insert_all(&tx.db, absences.into()).await?;
    tx.commit().await.map(|()| with_card)
}

/// The one that [`enrol`] has made for visitors, while it works. A card that the team has made can't be found this way.
pub async fn visitors_card(app: &App, kita_id: Uuid) -> Result<Option<Card>> {
    let cards = card::Entity::working(app.now()).filter(child::Column::KitaId.eq(kita_id)).all(app.db.reader()).await?;
    Ok(cards.into_iter().find_map(|row| card_of(row.child_id).filter(|card| card.hash() == row.code_hash)))
}

/// Only a card's hash is stored, so one that each start prints must follow from something. A link opens no child's id.
fn card_of(child_id: Uuid) -> Option<Card> {
    let letter = |byte: &u8| char::from(secret::TYPABLE[usize::from(*byte) % secret::TYPABLE.len()]);
    Card::parse(&String::from_iter(secret::hash(&child_id.to_string()).iter().take(LENGTH).map(letter)))
}
