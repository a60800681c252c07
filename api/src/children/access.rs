//! Who may see a child. Every read and every change of what is stored about one starts from a [`Guardian`].

use std::ops::Deref;

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QuerySelect};

use super::budgets;
use crate::auth::identity::Staff;
use crate::budget::Limits;
use crate::entity::child::{self, Column, Entity, Model};
use crate::entity::member::Role;
use crate::entity::post;
use crate::entity::{absence, board, card, kita};
use crate::kitas::card::CardHolder;
use crate::kitas::team::Member;
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

/// Proof that a member works with children, and has come with a credential that may see them.
#[derive(Clone, Copy)]
pub struct Caregiver(Member);

#[derive(Clone, Copy)]
pub enum Guardian<'a> {
    /// The card's child.
    Family(&'a CardHolder),
    /// The children of the member's groups.
    Team(Caregiver),
}

impl Caregiver {
    pub fn of(member: Member) -> Result<Self> {
        match member.role() {
            Role::Council => Err(Error::Forbidden(texts::council_sees_no_children())),
            _ if !member.with_children() => Err(Error::Forbidden(texts::token_sees_no_children())),
            _ => Ok(Self(member)),
        }
    }

    /// In the Kita of the row that a query finds. That doesn't yet say that the row is of one of their groups.
    async fn for_row(
        app: &App,
        staff: &Staff,
        row: Select<impl EntityTrait>,
        kita_id: impl ColumnTrait,
    ) -> Result<Self> {
        let kita_id = row.select_only().column(kita_id).into_tuple().one(app.db.reader()).await?;
        Self::of(Member::of(app, staff, kita_id.ok_or(Error::NotFound)?).await?)
    }

    pub async fn for_child(app: &App, staff: &Staff, id: Uuid) -> Result<Self> {
        Self::for_row(app, staff, Entity::find_by_id(id), Column::KitaId).await
    }

    pub async fn for_group(app: &App, staff: &Staff, id: Uuid) -> Result<Self> {
        Self::for_row(app, staff, board::Entity::find_by_id(id), board::Column::KitaId).await
    }

    pub async fn for_card(app: &App, staff: &Staff, id: Uuid) -> Result<Self> {
        Self::for_row(app, staff, card::Entity::find_by_id(id).inner_join(Entity), Column::KitaId).await
    }

    pub async fn for_absence(app: &App, staff: &Staff, id: Uuid) -> Result<Self> {
        Self::for_row(app, staff, absence::Entity::find_by_id(id), absence::Column::KitaId).await
    }

    pub async fn for_notice(app: &App, staff: &Staff, id: Uuid) -> Result<Self> {
        Self::for_row(app, staff, post::Entity::find_by_id(id), post::Column::KitaId).await
    }

    /// Holds for the children of their groups, the former ones too.
    pub(super) fn has_or_had(&self) -> Expr {
        Column::KitaId.eq(self.kita_id()).and(self.cares_for(Column::BoardId))
    }

    pub(super) async fn begin(self, app: &App) -> Result<(Tx, kita::Model)> {
        Guardian::Team(self).begin(app).await
    }
}

impl Deref for Caregiver {
    type Target = Member;

    fn deref(&self) -> &Member {
        &self.0
    }
}

impl Guardian<'_> {
    /// For a query that joins children.
    pub fn may_see(self, now: Instant) -> Expr {
        let own = match self {
            Self::Family(holder) => Column::Id.eq(holder.child().id),
            Self::Team(caregiver) => caregiver.has_or_had(),
        };
        own.and(child::is_present(now))
    }

    pub fn children(self, now: Instant) -> Select<Entity> {
        Entity::find().filter(self.may_see(now))
    }

    pub async fn child(self, db: &impl ConnectionTrait, id: Uuid, now: Instant) -> Result<Model> {
        self.children(now).filter(Column::Id.eq(id)).one(db).await?.ok_or(Error::NotFound)
    }

    pub fn is_team(self) -> bool {
        matches!(self, Self::Team(_))
    }

    /// Begins a transaction that has the Kita locked, and in which the card or the membership still holds.
    pub(super) async fn begin(self, app: &App) -> Result<(Tx, kita::Model)> {
        let tx = app.begin_for(self.kita_id()).await?;
        let kita = match self {
            Self::Family(holder) => holder.lock(&tx).await?,
            Self::Team(caregiver) => caregiver.lock_keeping_revision(&tx).await?,
        };
        Ok((tx, kita))
    }

    pub(super) fn kita_id(self) -> Uuid {
        match self {
            Self::Family(holder) => holder.child().kita_id,
            Self::Team(caregiver) => caregiver.kita_id(),
        }
    }
}

/// For each card, None if it doesn't work. That counts against the network, and refuses only who has none that does.
pub async fn holders(app: &App, caller: &Caller, cards: &[String]) -> Result<Vec<Option<CardHolder>>> {
    let holders = CardHolder::of_all(app, cards).await?;
    if holders.iter().any(Option::is_none) {
        let charged = Limits::default().for_reading().tier(budgets::WRONG_CARD, caller.network).charge(app).await;
        if holders.iter().all(Option::is_none) {
            charged?;
        }
    }
    Ok(holders)
}

/// For a field that writes. It counts against the card.
pub async fn writing_holder(app: &App, caller: &Caller, card: &str) -> Result<CardHolder> {
    let holder = holders(app, caller, &[card.to_owned()]).await?.pop().flatten().ok_or(Error::UnknownCard)?;
    Limits::default().tier(budgets::CARD, holder.card_id()).charge(app).await.map(|()| holder)
}
