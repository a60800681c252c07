//! Making and revoking cards. That is for the owner and the admins.

use std::collections::{HashMap, HashSet};

use sea_orm::prelude::*;
use sea_orm::{QueryOrder, QuerySelect, QueryTrait};

use super::access::{Caregiver, Guardian};
use super::{messages, roster};
use crate::entity::card::{Column, Entity, Model};
use crate::entity::child;
use crate::kitas::card::Card;
use crate::kitas::card_bells;
use crate::platform::app::{App, Tx};
use crate::platform::client_key::ClientKey;
use crate::platform::clock::new_id;
use crate::platform::db::insert_all;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

const MAX_PER_CHILD: i64 = 6;

/// With its code, for the only time.
pub struct NewCard {
    pub id: Uuid,
    pub child: child::Model,
    pub card: Card,
}

/// Oldest first, by child.
pub async fn of_kita(app: &App, caregiver: Caregiver) -> Result<HashMap<Uuid, Vec<Model>>> {
    caregiver.as_admin()?;
    let cards = Entity::find().inner_join(child::Entity).filter(caregiver.has_or_had());
    let mut by_child = HashMap::<_, Vec<_>>::new();
    for card in cards.order_by_asc(Column::CreatedAt).order_by_asc(Column::Id).all(app.db.reader()).await? {
        by_child.entry(card.child_id).or_default().push(card);
    }
    Ok(by_child)
}

/// One more. A second try with the same key gives it a new code, unless the first is in use by then.
pub async fn add(app: &App, caregiver: Caregiver, child_id: Uuid, key: ClientKey) -> Result<NewCard> {
    let tx = begin(app, caregiver).await?;
    let child = Guardian::Team(caregiver).child(&tx.db, child_id, tx.now).await?;
    let id = key.row_id(child.id, tx.now);
    delete_unused(&tx, Column::Id.eq(id)).await?;
    if Entity::find_by_id(id).count(&tx.db).await? > 0 {
        return Err(Error::Conflict(texts::card_is_in_use()));
    }
    let new = [NewCard { id, child, card: Card::random() }];
    store(&tx, &new).await?;
    let [new] = new;
    tx.commit().await.map(|()| new)
}

/// One for each child, in place of those that were never used. So a lost sheet opens nothing, and costs no family its card.
pub async fn make_sheet(app: &App, caregiver: Caregiver, child_ids: &[Uuid]) -> Result<Vec<NewCard>> {
    let tx = begin(app, caregiver).await?;
    let (mut children, mut seen) = (roster::find_all(&tx, caregiver, child_ids).await?, HashSet::new());
    children.retain(|child| seen.insert(child.id));
    delete_unused(&tx, Column::ChildId.is_in(seen)).await?;
    let new =
        Vec::from_iter(children.into_iter().map(|child| NewCard { id: new_id(tx.now), child, card: Card::random() }));
    store(&tx, &new).await?;
    tx.commit().await.map(|()| new)
}

pub async fn revoke(app: &App, caregiver: Caregiver, id: Uuid) -> Result<()> {
    let tx = begin(app, caregiver).await?;
    let children = child::Entity::find().filter(caregiver.has_or_had()).select_only().column(child::Column::Id);
    let card =
        Entity::delete_many().filter(Column::Id.eq(id)).filter(Column::ChildId.in_subquery(children.into_query()));
    if card.exec(&tx.db).await?.rows_affected == 0 {
        return Err(Error::NotFound);
    }
    card_bells::end_without_card(&tx, caregiver.kita_id()).await?;
    tx.commit().await
}

async fn begin(app: &App, caregiver: Caregiver) -> Result<Tx> {
    caregiver.as_admin()?;
    Ok(caregiver.begin(app).await?.0)
}

async fn delete_unused(tx: &Tx, cards: Expr) -> Result<()> {
    Entity::delete_many().filter(cards).filter(Column::LastUsedOn.is_null()).exec(&tx.db).await?;
    Ok(())
}

async fn store(tx: &Tx, cards: &[NewCard]) -> Result<()> {
    let others = Entity::find().filter(Column::ChildId.is_in(cards.iter().map(|new| new.child.id)));
    let counts = others.select_only().column(Column::ChildId).expr(Column::Id.count()).group_by(Column::ChildId);
    let counts: HashMap<_, _> = counts.into_tuple::<(Uuid, i64)>().all(&tx.db).await?.into_iter().collect();
    if let Some(full) = cards.iter().find(|new| counts.get(&new.child.id).is_some_and(|&count| count >= MAX_PER_CHILD))
    {
        return Err(Error::LimitReached(texts::too_many_cards(MAX_PER_CHILD, &full.child.name)));
    }
    // What the family has dealt with is no news to a new card.
    let read = messages::last_read_by_family(tx, cards.iter().map(|new| new.child.id).collect()).await?;
    let row = |NewCard { id, child, card }: &NewCard| Model {
        id: *id,
        child_id: child.id,
        code_hash: card.hash(),
        created_at: tx.now,
        last_used_on: None,
        read_up_to: read.get(&child.id).copied().unwrap_or(0),
    };
    insert_all(&tx.db, cards.iter().map(row).collect()).await
}
