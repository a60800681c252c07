//! The one way in which a post comes before its readers.

use crate::entity::post;
use crate::platform::app::Tx;
use crate::platform::db::insert;
use crate::platform::error::Result;
use crate::push;

/// Stores a new post, and queues its pushes unless parents can't see it yet. The caller holds the Kita's lock.
pub async fn publish(tx: &Tx, mut post: post::Model) -> Result<post::Model> {
    post.announced_at = (!post.pending && post.publish_at <= tx.now).then_some(tx.now);
    insert(&tx.db, post.clone()).await?;
    if post.announced_at.is_some() {
        push::batches::add_post(tx, &post).await?;
    }
    Ok(post)
}
