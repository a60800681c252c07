//! A notice that takes its predecessor down, as the new menu does the old one.

use sea_orm::ExprTrait;
use sea_orm::prelude::*;
use serde::{Deserialize, Serialize};

use super::removed;
use crate::entity::post::{self, Column, Entity, Kind};
use crate::kitas::team::{Member, lock_even_if_deleted};
use crate::platform::app::{App, Tx};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::team_post::check_may_change;
use crate::queue::{self, Job, Lease};
use crate::visibility::has_ended;

/// Notes in a notice that is about to be stored what it replaces. A predecessor that has gone meanwhile is no mistake.
pub(super) async fn choose(tx: &Tx, member: Member, notice: &mut post::Model, wanted: Option<Uuid>) -> Result<()> {
    if let Some(id) = wanted.filter(|_| wanted != notice.replaces_id) {
        let predecessor = Entity::find_by_id(id).filter(Column::KitaId.eq(notice.kita_id));
        let predecessor = predecessor.filter(Column::Kind.eq(Kind::Notice).and(Column::Id.ne(notice.id)));
        if predecessor.clone().count(&tx.db).await? == 0 {
            return Err(Error::invalid("replacesId", texts::predecessor_unknown()));
        }
        check_may_change(tx, member, predecessor).await?;
    }
    notice.replaces_id = wanted;
    Ok(())
}

/// For a stored notice: takes its predecessor down, now or when it appears. The caller holds the Kita's lock.
pub(super) async fn follow(tx: &Tx, member: Member, notice: &mut post::Model) -> Result<()> {
    if notice.replaces_id.is_none() {
        return Ok(());
    }
    if notice.publish_at > tx.now {
        queue::cancel::<Replacement>(tx, notice.id).await?;
        queue::add_at(tx, &Replacement { kita_id: notice.kita_id, note_id: notice.id }, notice.publish_at).await?;
    } else {
        take_down(tx, notice).await?;
        notice.replaces_id = None;
    }
    removed::trim(tx, member).await
}

/// Also what the predecessor was yet to replace. Each step is cleared, so a notice that the team restores stays up.
async fn take_down(tx: &Tx, notice: &post::Model) -> Result<()> {
    let (mut id, mut next) = (notice.id, notice.replaces_id);
    while let Some(predecessor) = next {
        let done = Entity::update_many().col_expr(Column::ReplacesId, Expr::val(None::<Uuid>));
        done.filter(Column::Id.eq(id)).exec(&tx.db).await?;
        // One that has ended stays among the past notices.
        let is_up = Column::Id.eq(predecessor).and(has_ended(tx.now).not()).and(Column::Id.ne(notice.id));
        Entity::update_many().col_expr(Column::RemovedAt, Expr::val(tx.now)).filter(is_up).exec(&tx.db).await?;
        (id, next) =
            (predecessor, Entity::find_by_id(predecessor).one(&tx.db).await?.and_then(|post| post.replaces_id));
    }
    Ok(())
}

#[derive(Serialize, Deserialize)]
pub struct Replacement {
    kita_id: Uuid,
    note_id: Uuid,
}

impl Job for Replacement {
    const KIND: &'static str = "replacement";

    fn subject(&self) -> String {
        self.note_id.to_string()
    }

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        let tx = app.begin_for(self.kita_id).await?;
        lock_even_if_deleted(&tx, self.kita_id).await?;
        let shown = Column::PublishAt.lte(tx.now).and(Column::RemovedAt.is_null());
        if let Some(notice) = Entity::find_by_id(self.note_id).filter(shown).one(&tx.db).await? {
            take_down(&tx, &notice).await?;
        }
        tx.commit().await
    }
}
