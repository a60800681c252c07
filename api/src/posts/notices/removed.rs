//! Notices that the team has taken down. They stay whole for a while, so that it can restore them.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, IntoActiveModel, QueryOrder, QuerySelect, QueryTrait};

use super::audience::Audience;
use super::filter::Filter;
use super::kept::PAGE_SIZE;
use super::{replace, room};
use crate::entity::post::{self, Column, Entity};
use crate::entity::post_board;
use crate::kitas::team::Member;
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::remove;
use crate::posts::team_post::TeamPost;
use crate::visibility::{RESTORABLE_FOR, Reader};

/// Three times what a Kita can have up, so that only a script reaches it.
const MAX_KEPT: u64 = 1000;

/// The one that was taken down last comes first.
pub async fn page(app: &App, member: Member, filter: &Filter, skip: u64) -> Result<Vec<post::Model>> {
    let notices = filter.apply(app, member, latest(member, app.now())).await?;
    Ok(notices.offset(skip).limit(PAGE_SIZE).all(app.db.reader()).await?)
}

/// Rings no bell. Passes if it is back already, so that it can be retried, or done by two colleagues. `board_ids` is for
/// one whose boards have all been deleted.
pub async fn restore(app: &App, notice: &TeamPost, board_ids: Option<&[Uuid]>) -> Result<post::Model> {
    let tx = app.begin_for(notice.member.kita_id()).await?;
    let kita = notice.lock(&tx).await?;
    let Some(before) = Reader::Removed(notice.member).post(notice.id, tx.now).one(&tx.db).await? else {
        let back = Entity::find_by_id(notice.id).filter(Column::RemovedAt.is_null()).one(&tx.db).await?;
        // The first try may still be on its way to the disk.
        return tx.commit().await.and(back.ok_or(Error::NotFound));
    };
    let mut after = post::Model { removed_at: None, ..before }.into_active_model().reset_all().update(&tx.db).await?;
    // One that has ended meanwhile joins the past notices, where parents don't see it.
    if let Some(placement) = after.placement.filter(|_| after.expires_at > tx.now) {
        if kita.paused {
            return Err(Error::KitaPaused);
        }
        let boards = post_board::Entity::find().filter(post_board::Column::NoteId.eq(after.id));
        if after.audience == post::Audience::Boards && boards.count(&tx.db).await? == 0 {
            let chosen = board_ids.ok_or_else(|| Error::invalid("boardIds", texts::notice_has_lost_its_boards()))?;
            Audience::chosen_by(&tx, notice.member, Some(chosen)).await?.store_for(&tx, after.id).await?;
        }
        replace::follow(&tx, notice.member, &mut after).await?;
        room::check(&tx, notice.member, placement).await?;
    }
    tx.commit().await.map(|()| after)
}

/// Deletes those beyond the limit. The caller holds the Kita's lock.
pub(in crate::posts) async fn trim(tx: &Tx, member: Member) -> Result<()> {
    let within_limit = latest(member, tx.now).limit(MAX_KEPT).select_only().column(Column::Id).into_query();
    remove::delete(tx, Reader::Removed(member).may_see(tx.now).and(Column::Id.not_in_subquery(within_limit)))
        .await
        .map(drop)
}

pub async fn purge(app: &App) -> Result<()> {
    app.db.purge(Entity, Column::RemovedAt.lte(app.now() - RESTORABLE_FOR)).await
}

fn latest(member: Member, now: Instant) -> Select<Entity> {
    Reader::Removed(member).posts(now).order_by_desc(Column::RemovedAt).order_by_desc(Column::Id)
}
