//! The one way in which a post is announced.

use crate::entity::post;
use crate::platform::app::Tx;
use crate::platform::error::Result;
use crate::push;

/// Queues the pushes of a stored post, unless parents can't see it yet. The caller holds the Kita's lock.
pub async fn publish(tx: &Tx, post: &post::Model) -> Result<()> {
    if post.pending || post.publish_at > tx.now { Ok(()) } else { push::batches::add_post(tx, post).await }
}
