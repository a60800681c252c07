//! The one way in which a post is announced.

use sea_orm::prelude::*;
use serde::{Deserialize, Serialize};

use crate::entity::post::{self, Column, Entity};
use crate::kitas::team::lock_even_if_deleted;
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::error::Result;
use crate::push;
use crate::queue::{self, Job, Lease};

/// Queues the pushes of a stored post, now or for when it is scheduled. The caller holds the Kita's lock.
pub async fn publish(tx: &Tx, post: &post::Model) -> Result<()> {
    match post.announce_at {
        Some(time) => {
            queue::cancel::<Announcement>(tx, post.id).await?;
            queue::add_at(tx, &Announcement { kita_id: post.kita_id, note_id: post.id }, time).await
        }
        None if post.pending || post.removed_at.is_some() || post.publish_at > tx.now => Ok(()),
        None if post.cards_only => push::families::announce(tx, post).await,
        None => push::batches::add_post(tx, post).await,
    }
}

/// For a Kita that is restored, since its announcements have lapsed while it was deleted.
pub async fn resume(tx: &Tx, kita_id: Uuid) -> Result<()> {
    let scheduled = Entity::find().filter(Column::KitaId.eq(kita_id)).filter(Column::AnnounceAt.is_not_null());
    for notice in scheduled.all(&tx.db).await? {
        publish(tx, &notice).await?;
    }
    Ok(())
}

/// Publishes a scheduled notice. Clearing its `announce_at` makes that happen once, however often the job runs.
#[derive(Serialize, Deserialize)]
pub struct Announcement {
    kita_id: Uuid,
    note_id: Uuid,
}

impl Job for Announcement {
    const KIND: &'static str = "announcement";

    fn subject(&self) -> String {
        self.note_id.to_string()
    }

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        let tx = app.begin_for(self.kita_id).await?;
        if lock_even_if_deleted(&tx, self.kita_id).await?.deleted_at.is_some() {
            return Ok(());
        }
        let due = Entity::update_many().filter(Column::Id.eq(self.note_id)).filter(Column::AnnounceAt.lte(tx.now));
        let post =
            due.col_expr(Column::AnnounceAt, Expr::val(None::<Instant>)).exec_with_returning(&tx.db).await?.pop();
        if let Some(post) = post {
            publish(&tx, &post).await?;
        }
        tx.commit().await
    }
}
