//! Loads a field for all boards or notices of a Kita at once, so that a list costs no query per item.
//! Only figures are loaded like this. The texts of all boards would take too much memory.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::OnceCell;
use uuid::Uuid;

use crate::budget::QuotaUse;
use crate::entity::post;
use crate::kitas::team::TeamBoard;
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::error::Result;
use crate::posts::{feed, notices};
use crate::reports::quotas;

/// It lives for one request.
#[derive(Default)]
pub struct BoardLoader {
    note_counts: Batches<(Uuid, Option<Instant>), u64>,
    chosen: Batches<Uuid, Vec<Uuid>>,
    quotas: Batches<Uuid, Arc<[QuotaUse]>>,
}

impl BoardLoader {
    pub async fn note_count(&self, app: &App, board: &TeamBoard, since: Option<Instant>) -> Result<u64> {
        let load = feed::counts_by_board(app, board.member(), since);
        self.note_counts.get((board.kita_id, since), board.id, load).await
    }

    pub async fn chosen_for(&self, app: &App, post: &post::Model) -> Result<Vec<Uuid>> {
        self.chosen.get(post.kita_id, post.id, notices::chosen_boards(app.db.reader(), post.kita_id)).await
    }

    pub async fn quotas(&self, app: &App, board: &TeamBoard) -> Result<Arc<[QuotaUse]>> {
        self.quotas.get(board.kita_id, board.id, quotas::by_board(app, board.member())).await
    }
}

type Batch<Value> = Arc<OnceCell<HashMap<Uuid, Value>>>;

#[derive(Default)]
struct Batches<Key, Value>(Mutex<HashMap<Key, Batch<Value>>>);

impl<Key: Eq + Hash, Value: Clone + Default> Batches<Key, Value> {
    /// Only the first caller with this key runs its `load`. The others wait for that.
    async fn get(&self, key: Key, id: Uuid, load: impl Future<Output = Result<HashMap<Uuid, Value>>>) -> Result<Value> {
        let batch = self.0.lock().entry(key).or_default().clone();
        Ok(batch.get_or_try_init(|| load).await?.get(&id).cloned().unwrap_or_default())
    }
}
