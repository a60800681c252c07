//! Proofs of the right to run a Kita.

use sea_orm::QuerySelect;
use sea_orm::prelude::*;

use crate::entity::kita;
use crate::platform::app::Tx;
use crate::platform::error::{Error, Result};

#[derive(Clone, Copy)]
pub struct Owner {
    kita_id: Uuid,
}

impl Owner {
    /// Whoever can run commands on the server may do what an owner does.
    pub fn operator(kita_id: Uuid) -> Self {
        Self { kita_id }
    }

    /// Keeps the Kita as it is until the transaction ends.
    pub async fn lock(&self, tx: &Tx) -> Result<kita::Model> {
        kita::Entity::find_by_id(self.kita_id).lock_exclusive().one(&tx.db).await?.ok_or(Error::NotFound)
    }
}
