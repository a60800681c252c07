//! The notices that a card gets, and the children that a notice is for.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, QueryTrait};

use super::access::{Caregiver, Guardian};
use super::names;
use crate::closed_days;
use crate::entity::post::{Column, Model};
use crate::entity::{child, kita};
use crate::kitas::card::CardHolder;
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::notices::kept;
use crate::visibility::{Reader, children_reached_by};

/// Newest first, here and below.
pub async fn for_cards_only(app: &App, holder: &CardHolder) -> Result<Vec<Model>> {
    of_card(app, holder, Column::CardsOnly.eq(true)).await
}

pub async fn with_question(app: &App, holder: &CardHolder) -> Result<Vec<Model>> {
    of_card(app, holder, Column::Question.is_not_null()).await
}

/// Holds where `column` names a notice that the card gets now.
pub(super) fn is_shown_to(column: impl ColumnTrait, holder: &CardHolder, now: Instant) -> Expr {
    column.in_subquery(Reader::Card(holder).posts(now).select_only().column(Column::Id).into_query())
}

/// One that is up, past or removed.
pub(super) async fn for_team(app: &App, caregiver: Caregiver, id: Uuid) -> Result<Model> {
    kept::find(app, *caregiver, id).await?.ok_or(Error::NotFound)
}

/// Begins a transaction for responding to a notice. The team can still enter a slip that comes after its end.
pub(super) async fn begin(app: &App, guardian: Guardian<'_>, id: Uuid) -> Result<(Tx, kita::Model, Model)> {
    let (tx, kita) = guardian.begin(app).await?;
    let reader = match guardian {
        Guardian::Family(holder) => Reader::Card(holder),
        Guardian::Team(caregiver) => Reader::Records(*caregiver),
    };
    // The council would never learn what was said for a child.
    let notice = reader.post(id, tx.now).filter(Column::CouncilAuthor.is_null());
    let notice = notice.one(&tx.db).await?.ok_or(Error::NotFound)?;
    if kita.paused { Err(Error::KitaPaused) } else { Ok((tx, kita, notice)) }
}

/// For what rings: a family would find nothing.
pub(super) fn check_is_shown(notice: &Model, now: Instant) -> Result<()> {
    let is_shown = notice.removed_at.is_none() && (notice.publish_at..notice.expires_at).contains(&now);
    if is_shown { Ok(()) } else { Err(Error::Conflict(texts::notice_is_not_shown())) }
}

/// Holds for the guardian's children that a notice is for.
pub(super) fn is_asked(guardian: Guardian<'_>, notice: &Model, now: Instant) -> Expr {
    guardian.may_see(now).and(children_reached_by(notice))
}

/// One of those, as it is under the lock.
pub(super) async fn asked_child(tx: &Tx, guardian: Guardian<'_>, notice: &Model, id: Uuid) -> Result<child::Model> {
    let child = child::Entity::find_by_id(id).filter(is_asked(guardian, notice, tx.now));
    child.one(&tx.db).await?.ok_or(Error::NotFound)
}

/// All of those, by name.
pub(super) async fn asked_children(
    db: &impl ConnectionTrait,
    caregiver: Caregiver,
    notice: &Model,
    now: Instant,
) -> Result<Vec<child::Model>> {
    Ok(names::sorted(child::Entity::find().filter(is_asked(Guardian::Team(caregiver), notice, now)).all(db).await?))
}

async fn of_card(app: &App, holder: &CardHolder, condition: Expr) -> Result<Vec<Model>> {
    let notices = Reader::Card(holder).posts(app.now()).filter(condition);
    let notices = notices.order_by_desc(Column::PublishAt).order_by_desc(Column::Id).all(app.db.reader()).await?;
    closed_days::left_out_of(app, notices).await
}
