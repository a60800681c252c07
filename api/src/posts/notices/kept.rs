//! What [past](super::past) and [removed](super::removed) notices share: only the team has them, until it deletes them.

use sea_orm::ExprTrait;
use sea_orm::prelude::*;

use crate::entity::post::{self, Column, Entity, Kind};
use crate::kitas::team::Member;
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::remove;
use crate::posts::team_post::TeamPost;
use crate::visibility::{RESPONSES_KEPT_FOR, RESTORABLE_FOR, Reader};

pub const PAGE_SIZE: u64 = 100;

/// A notice that the team still has: one of these, or one that is up.
pub async fn find(app: &App, member: Member, id: Uuid) -> Result<Option<post::Model>> {
    let [up, past, removed] =
        [Reader::Team, Reader::Archive, Reader::Removed].map(|reader| reader(member).may_see(app.now()));
    let notice = Entity::find_by_id(id).filter(Column::Kind.eq(Kind::Notice));
    Ok(notice.filter(up.or(past).or(removed)).one(app.db.reader()).await?)
}

/// Refuses one that is up, as it is if a colleague has just restored it.
pub async fn delete(app: &App, notice: &TeamPost) -> Result<()> {
    let tx = app.begin_for(notice.member.kita_id()).await?;
    notice.lock(&tx).await?;
    if Reader::Team(notice.member).post(notice.id, tx.now).count(&tx.db).await? > 0 {
        return Err(Error::Conflict(texts::notice_is_still_up()));
    }
    remove::delete(&tx, Column::Id.eq(notice.id)).await?;
    tx.commit().await
}

/// None unless it has been taken down.
pub fn restorable_until(notice: &post::Model) -> Option<Instant> {
    notice.removed_at.map(|at| at + RESTORABLE_FOR)
}

/// None unless it is a notice that has ended.
pub fn responses_until(post: &post::Model, now: Instant) -> Option<Instant> {
    (post.kind == Kind::Notice && post.expires_at <= now).then(|| post.expires_at + RESPONSES_KEPT_FOR)
}

/// Whether its responses and files have gone, or will with the next clean-up.
pub fn has_only_counts(post: &post::Model, now: Instant) -> bool {
    responses_until(post, now).is_some_and(|end| end <= now)
}
