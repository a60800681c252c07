//! How many phones the team reaches.

use std::collections::{HashMap, HashSet};

use sea_orm::prelude::*;
use sea_orm::{QuerySelect, QueryTrait};

use crate::entity::{board, card, card_bell, child, link, push_subscription as subscription};
use crate::kitas::team::Member;
use crate::platform::app::App;
use crate::platform::error::Result;

pub struct Reach {
    pub phones: usize,
    /// Those in the member's care, each with its phones.
    pub groups: Vec<(board::Model, usize)>,
    /// Those for whom a phone rings.
    pub children: HashSet<Uuid>,
}

/// A phone counts for the groups that it has a bell on, and for those of its cards' children.
pub async fn of_kita(app: &App, member: Member) -> Result<Reach> {
    let (db, now, kita_id) = (app.db.reader(), app.now(), member.kita_id());
    let links = link::Entity::working(now).filter(link::Column::KitaId.eq(kita_id)).select_only();
    let bells = subscription::Entity::find()
        .filter(subscription::Column::Link.in_subquery(links.column(link::Column::Token).into_query()))
        .select_only()
        .columns([subscription::Column::BoardId, subscription::Column::Endpoint]);
    let bells: Vec<(Uuid, String)> = bells.into_tuple().all(db).await?;
    let phones: HashSet<_> = bells.iter().map(|(_, endpoint)| endpoint).collect();

    let cards = card::Entity::working(now).filter(child::Column::KitaId.eq(kita_id)).select_only();
    let cards = cards.columns([card::Column::Id, card::Column::ChildId]).column(child::Column::BoardId);
    let cards: Vec<(Uuid, Uuid, Uuid)> = cards.into_tuple().all(db).await?;
    let child_of: HashMap<_, _> = cards.into_iter().map(|(card, child, group)| (card, (child, group))).collect();
    let held = card_bell::Entity::find().filter(card_bell::Column::KitaId.eq(kita_id)).all(db).await?;
    // A card's row outlasts a bell that has been switched off.
    let held = held.iter().filter(|row| phones.contains(&row.endpoint));
    let held = held.filter_map(|row| Some((*child_of.get(&row.card_id)?, &row.endpoint)));
    let children = held.clone().map(|((child, _), _)| child).collect();
    let by_card = held.map(|((_, group), endpoint)| (group, endpoint));

    let reached: HashSet<_> = bells.iter().map(|(board_id, endpoint)| (*board_id, endpoint)).chain(by_card).collect();
    let counted = |group: board::Model| {
        let phones = reached.iter().filter(|(board_id, _)| *board_id == group.id).count();
        (group, phones)
    };
    let groups = member.groups().all(db).await?.into_iter().map(counted).collect();
    Ok(Reach { phones: phones.len(), groups, children })
}
