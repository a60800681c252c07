//! Taking posts down, as the team or the operator.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QuerySelect, QueryTrait};

use super::feed;
use crate::auth::operator::Operator;
use crate::entity::post::{Column, Entity, Model};
use crate::entity::reply;
use crate::kitas::team::{TeamBoard, lock_kita};
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::visibility::{Reader, shown_on};

/// Which of a board's posts the team means.
pub enum Selection {
    /// These notes and notices.
    Of(Vec<Uuid>),
    /// The same, and the notices' copies on the Kita's other boards.
    WithCopies(Vec<Uuid>),
    /// All that parents have pinned since a moment.
    ByParents { since: Instant },
}

impl Selection {
    pub fn on(self, board: &TeamBoard, now: Instant) -> Select<Entity> {
        let posts = Reader::Team(board.member()).posts(now);
        let chosen = |ids| shown_on(board.id).and(Column::Id.is_in(ids));
        match self {
            Self::Of(ids) => posts.filter(chosen(ids)),
            Self::WithCopies(ids) => {
                let groups = posts.clone().filter(chosen(ids.clone())).select_only().column(Column::CopyGroup);
                posts.filter(chosen(ids).or(Column::CopyGroup.in_subquery(groups.into_query())))
            }
            Self::ByParents { since } => feed::notes(posts, board.id).filter(Column::CreatedAt.gte(since)),
        }
    }
}

pub async fn as_operator(app: &App, operator: &Operator, id: Uuid) -> Result<Model> {
    // The operator's mail about a reply names its id.
    let reply = reply::Entity::find_by_id(id).one(app.db.reader()).await?;
    let post = Reader::Operator(operator).post(reply.map_or(id, |reply| reply.note_id), app.now());
    let post = post.one(app.db.reader()).await?.ok_or(Error::NotFound)?;
    let tx = app.begin_for(post.kita_id).await?;
    lock_kita(&tx, post.kita_id).await?;
    delete(&tx, Column::Id.eq(id)).await?;
    reply::Entity::delete_by_id(id).exec(&tx.db).await?;
    tx.commit().await?;
    Ok(post)
}

/// Returns how many there were. The caller holds the Kita's lock.
pub async fn delete(tx: &Tx, posts: Expr) -> Result<u64> {
    Ok(Entity::delete_many().filter(posts).exec(&tx.db).await?.rows_affected)
}
