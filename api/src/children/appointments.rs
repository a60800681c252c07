//! An appointment that a card books is the child's: all its cards see it, and siblings get one each.

use std::collections::HashMap;

use sea_orm::prelude::*;

use super::access::{Caregiver, Guardian};
use super::{former, notices};
use crate::entity::{child, place};
use crate::kitas::card::CardHolder;
use crate::kitas::team::{Member, lock_kita};
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::posts::tabs::{TabId, Taken, for_child};

/// Books the tab with this number in place of the child's other one in the notice, or without a number none.
pub async fn set(app: &App, holder: &CardHolder, note_id: Uuid, tab: Option<i32>) -> Result<()> {
    let guardian = Guardian::Family(holder);
    let (tx, kita, notice) = notices::begin(app, guardian, note_id).await?;
    let child = notices::asked_child(&tx, guardian, &notice, holder.child().id).await?;
    // Everyone sees the free places, so the revision has to rise.
    lock_kita(&tx, kita.id).await?;
    for_child::set(&tx, notice, child.id, tab).await?;
    tx.commit().await
}

/// In the notices that the card gets now.
pub async fn of_family(app: &App, holder: &CardHolder) -> Result<Vec<TabId>> {
    let places = place::Entity::find().filter(place::Column::ChildId.eq(holder.child().id));
    let places = places.filter(notices::is_shown_to(place::Column::NoteId, holder, app.now()));
    Ok(places.all(app.db.reader()).await?.iter().map(TabId::of).collect())
}

/// Puts in the names of the children that the member may see.
pub async fn with_names(app: &App, member: Member, mut takers: Vec<Taken>) -> Result<Vec<Taken>> {
    let ids = Vec::from_iter(takers.iter().filter_map(|taken| taken.place.child_id));
    let Some(caregiver) = Caregiver::of(member).ok().filter(|_| !ids.is_empty()) else { return Ok(takers) };
    let children = former::kept(caregiver, app.now()).filter(child::Column::Id.is_in(ids)).all(app.db.reader()).await?;
    let names: HashMap<_, _> = children.into_iter().map(|child| (Some(child.id), child.name)).collect();
    for Taken { place, .. } in &mut takers {
        if let Some(name) = names.get(&place.child_id) {
            place.name.clone_from(name);
        }
    }
    Ok(takers)
}
