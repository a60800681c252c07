//! Taking posts down, as the team or the operator.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, IntoActiveModel, QuerySelect, QueryTrait, Set};

use super::feed;
use crate::auth::operator::Operator;
use crate::entity::content::Content;
use crate::entity::post::{Column, Entity};
use crate::entity::{reply, report_case};
use crate::files::attach;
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

/// Also deletes the pictures that its cases keep, even once the post has gone. Returns its title.
pub async fn as_operator(app: &App, operator: &Operator, id: Uuid) -> Result<String> {
    let db = app.db.reader();
    // The operator's mail about a reply names its id.
    let reply = reply::Entity::find_by_id(id).one(db).await?;
    let post = Reader::Operator(operator).post(reply.map_or(id, |reply| reply.note_id), app.now()).one(db).await?;
    let cases = report_case::Entity::find().filter(report_case::Column::NoteId.eq(id));
    let case = cases.clone().filter(report_case::Column::ClosedAt.is_null()).one(db).await?;
    let case = case.filter(|case| !case.content.attachments.is_empty());
    let (kita_id, title) = match (post, &case) {
        (Some(post), _) => (post.kita_id, post.title),
        (None, Some(case)) => (case.kita_id, case.content.title.clone()),
        (None, None) => return Err(Error::NotFound),
    };
    let tx = app.begin_for(kita_id).await?;
    lock_kita(&tx, kita_id).await?;
    delete(&tx, Column::Id.eq(id)).await?;
    reply::Entity::delete_by_id(id).exec(&tx.db).await?;
    attach::drop_of_cases(&tx, cases.select_only().column(report_case::Column::Id).into_query()).await?;
    if let Some(case) = case {
        let content = Set(Content { attachments: Vec::new(), ..case.content.clone() });
        report_case::ActiveModel { content, ..case.into_active_model() }.update(&tx.db).await?;
    }
    tx.commit().await.map(|()| title)
}

/// Returns how many there were. The caller holds the Kita's lock.
pub async fn delete(tx: &Tx, posts: Expr) -> Result<u64> {
    Ok(Entity::delete_many().filter(posts).exec(&tx.db).await?.rows_affected)
}
