//! What a backup holds. A row is its entity's JSON, so a field that an entity gains needs a serde default,
//! or a step in `upgrade.rs`.

use anyhow::Result;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, IntoActiveModel, Iterable, QueryOrder, QuerySelect};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::entity::*;
use crate::platform::db::Transaction;

/// How many rows of a table are in memory at a time.
pub fn batch(table: &str) -> usize {
    if table == file_chunk::Entity.table_name() { 16 } else { 500 }
}

/// Each comes after those that it refers to. Left out are the spam keys, with which a reader could test IP addresses,
/// the digests made with them, the times of the last clean-up, backup and mail, and translations, which are made anew.
pub const TABLES: &[&dyn Table] = &[
    &kita::Entity,
    &link::Entity,
    &ended_feed::Entity,
    &board::Entity,
    &child::Entity,
    &post::Entity,
    &post_board::Entity,
    &place::Entity,
    &response::Entity,
    &reply::Entity,
    &account::Entity,
    &session::Entity,
    &api_token::Entity,
    &mail_token::Entity,
    &backup_code::Entity,
    &trusted_device::Entity,
    &passkey::Entity,
    &challenge::Entity,
    &member::Entity,
    &member_board::Entity,
    &card::Entity,
    &card_bell::Entity,
    &absence::Entity,
    &answer::Entity,
    &child_seen::Entity,
    &reminder::Entity,
    &message::Entity,
    &invitation::Entity,
    &report_case::Entity,
    &report::Entity,
    &legal_notice::Entity,
    &operator_log::Entity,
    &operator_log_kita::Entity,
    &file::Entity,
    &file_chunk::Entity,
    &job::Entity,
    &push_key::Entity,
    &push_subscription::Entity,
    &push_pending::Entity,
    &push_message::Entity,
    &staff_bell::Entity,
];

#[async_trait::async_trait(?Send)]
pub trait Table {
    fn name(&self) -> &'static str;
    async fn save(&self, snapshot: &Transaction, write: &mut dyn for<'a> FnMut(&'a str) -> Result<()>) -> Result<()>;
    async fn load(&self, tx: &Transaction, rows: Vec<String>) -> Result<()>;
}

#[async_trait::async_trait(?Send)]
impl<E: EntityTrait> Table for E
where
    E::Model: Serialize + DeserializeOwned + IntoActiveModel<E::ActiveModel>,
{
    fn name(&self) -> &'static str {
        self.table_name()
    }

    async fn save(&self, snapshot: &Transaction, write: &mut dyn for<'a> FnMut(&'a str) -> Result<()>) -> Result<()> {
        let key = || E::PrimaryKey::iter().map(PrimaryKeyToColumn::into_column);
        let all = key().fold(E::find(), QueryOrder::order_by_asc).limit(batch(self.name()) as u64);
        let mut rest = all.clone();
        loop {
            let rows = rest.all(snapshot).await?;
            for row in &rows {
                write(&serde_json::to_string(row)?)?;
            }
            let Some(last) = rows.last() else { return Ok(()) };
            let last_key = Expr::tuple(key().map(|column| Expr::val(last.get(column))));
            rest = all.clone().filter(Expr::tuple(key().map(Expr::col)).gt(last_key));
        }
    }

    async fn load(&self, tx: &Transaction, rows: Vec<String>) -> Result<()> {
        let rows = rows.iter().map(|row| serde_json::from_str(row).map(E::Model::into_active_model));
        E::insert_many(rows.collect::<Result<Vec<_>, _>>()?).exec_without_returning(tx).await?;
        Ok(())
    }
}
