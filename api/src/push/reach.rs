//! Which phones the team reaches.

use std::collections::{HashMap, HashSet};

use sea_orm::prelude::*;
use sea_orm::{QueryOrder, QuerySelect, QueryTrait};

use crate::entity::{board, card, card_bell, child, link, push_subscription as subscription};
use crate::kitas::team::Member;
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::error::Result;

pub struct Reach {
    pub phones: usize,
    /// Those in the member's care, each with its phones.
    pub groups: Vec<(board::Model, usize)>,
}

/// A phone that rings for a child.
pub(super) struct CardBell {
    pub child_id: Uuid,
    group_id: Option<Uuid>,
    /// One of the phone's, and the same for all its cards.
    pub subscription: subscription::Model,
}

/// A phone counts for the groups that it has a bell on, and for those of its cards' children.
pub async fn of_kita(app: &App, member: Member) -> Result<Reach> {
    let (db, now, kita_id) = (app.db.reader(), app.now(), member.kita_id());
    let bells = live_bells(kita_id, now).select_only();
    let bells = bells.columns([subscription::Column::BoardId, subscription::Column::Endpoint]);
    let mut reached: HashSet<(Uuid, String)> = bells.into_tuple().all(db).await?.into_iter().collect();
    let phones = reached.iter().map(|(_, endpoint)| endpoint).collect::<HashSet<_>>().len();

    let by_card = card_bells(db, kita_id, Expr::val(true), now).await?.into_iter();
    reached.extend(by_card.filter_map(|bell| Some((bell.group_id?, bell.subscription.endpoint))));
    let counted = |group: board::Model| {
        let phones = reached.iter().filter(|(board_id, _)| *board_id == group.id).count();
        (group, phones)
    };
    Ok(Reach { phones, groups: member.groups().all(db).await?.into_iter().map(counted).collect() })
}

/// Those of the Kita for whom a phone rings.
pub async fn children(app: &App, member: Member) -> Result<HashSet<Uuid>> {
    let bells = card_bells(app.db.reader(), member.kita_id(), Expr::val(true), app.now()).await?;
    Ok(bells.iter().map(|bell| bell.child_id).collect())
}

/// For the working cards of those of the Kita's children that meet the condition.
pub(super) async fn card_bells(
    db: &impl ConnectionTrait,
    kita_id: Uuid,
    children: Expr,
    now: Instant,
) -> Result<Vec<CardBell>> {
    let cards = card::Entity::working(now).filter(child::Column::KitaId.eq(kita_id)).filter(children).select_only();
    let cards = cards.columns([card::Column::Id, card::Column::ChildId]).column(child::Column::BoardId);
    let cards: Vec<(Uuid, Uuid, Option<Uuid>)> = cards.into_tuple().all(db).await?;
    let child_of: HashMap<_, _> = cards.into_iter().map(|(card, child, group)| (card, (child, group))).collect();
    let held = card_bell::Entity::find().filter(card_bell::Column::KitaId.eq(kita_id));
    let held = held.filter(card_bell::Column::CardId.is_in(child_of.keys().copied()));

    let endpoints = held.clone().select_only().column(card_bell::Column::Endpoint).into_query();
    let bells = live_bells(kita_id, now).filter(subscription::Column::Endpoint.in_subquery(endpoints));
    let bells = bells.order_by_asc(subscription::Column::BoardId).all(db).await?;
    let bells: HashMap<_, _> = bells.iter().map(|bell| (&bell.endpoint, bell)).collect();
    let ringing = |row: card_bell::Model| {
        // A card's row outlasts a bell that has been switched off.
        let (&(child_id, group_id), &bell) = child_of.get(&row.card_id).zip(bells.get(&row.endpoint))?;
        Some(CardBell { child_id, group_id, subscription: bell.clone() })
    };
    Ok(held.all(db).await?.into_iter().filter_map(ringing).collect())
}

fn live_bells(kita_id: Uuid, now: Instant) -> Select<subscription::Entity> {
    let links = link::Entity::working(now).filter(link::Column::KitaId.eq(kita_id));
    let links = links.select_only().column(link::Column::Token).into_query();
    subscription::Entity::find().filter(subscription::Column::Link.in_subquery(links))
}
