//! Switching cards on and off for a Kita.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, IntoActiveModel, QuerySelect, QueryTrait, Set};

use super::former;
use crate::entity::child::{self, Column, Entity};
use crate::entity::{card, kita};
use crate::kitas::card_bells;
use crate::kitas::team::Owner;
use crate::platform::app::{App, Tx};
use crate::platform::error::Result;

/// Off ends every card for good, and removes the children. On brings back those that are still kept.
pub async fn set(app: &App, owner: &Owner, enabled: bool) -> Result<kita::Model> {
    let tx = app.begin_for(owner.kita_id()).await?;
    let kita = owner.lock(&tx).await?;
    if kita.cards == enabled {
        // The first try may still be on its way to the disk.
        return tx.commit().await.map(|()| kita);
    }
    if enabled {
        bring_back(&tx, &kita).await?
    } else {
        end(&tx, kita.id).await?
    }
    let (cards, cards_ended_at) = (Set(enabled), Set((!enabled).then_some(tx.now)));
    let kita = kita::ActiveModel { cards, cards_ended_at, ..kita.into_active_model() }.update(&tx.db).await?;
    tx.commit().await.map(|()| kita)
}

async fn end(tx: &Tx, kita_id: Uuid) -> Result<()> {
    card_bells::end_without_card(tx, kita_id).await?;
    card_bells::forget(tx, kita_id).await?;
    let children = Entity::find().filter(Column::KitaId.eq(kita_id)).select_only().column(Column::Id).into_query();
    card::Entity::delete_many().filter(card::Column::ChildId.in_subquery(children)).exec(&tx.db).await?;
    let present = Entity::update_many().filter(Column::KitaId.eq(kita_id)).filter(child::is_present(tx.now));
    present.col_expr(Column::RemovedAt, Expr::val(tx.now)).exec(&tx.db).await?;
    Ok(())
}

async fn bring_back(tx: &Tx, kita: &kita::Model) -> Result<()> {
    let Some(ended_at) = kita.cards_ended_at else { return Ok(()) };
    let removed_then = Column::KitaId.eq(kita.id).and(Column::RemovedAt.eq(ended_at));
    let children = Entity::update_many().filter(removed_then).filter(Column::BoardId.is_not_null());
    let kept = children.filter(former::is_kept(tx.now));
    kept.col_expr(Column::RemovedAt, Expr::val(None::<DateTimeUtc>)).exec(&tx.db).await?;
    Ok(())
}
