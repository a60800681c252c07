//! A daycare centre.

use sea_orm::entity::prelude::*;
use sea_orm::{ExprTrait, QuerySelect, QueryTrait};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, DeriveEntityModel, Serialize, Deserialize)]
#[sea_orm(table_name = "kita")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub name: String,
    pub paused: bool,
    /// Whether its German ready-made notices say "Sie", and not "ihr".
    #[serde(default)]
    pub formal: bool,
    /// Whether its owner has switched on children and their cards.
    #[serde(default)]
    pub cards: bool,
    /// When they were last switched off. That has removed all its children at this very moment.
    pub cards_ended_at: Option<DateTimeUtc>,
    /// The team's sentence on when it reads messages.
    pub message_hint: Option<String>,
    /// Whether a family can only answer the team's messages.
    #[serde(default)]
    pub team_starts_threads: bool,
    /// The translation service that its owner has agreed to.
    pub translated_by: Option<String>,
    /// A hash of the row that it was imported from, so that the row is recognised after a new name or a new head.
    pub import_key: Option<Vec<u8>>,
    /// Rises with every transaction that writes within the Kita.
    #[serde(skip)]
    pub revision: i64,
    pub created_at: DateTimeUtc,
    /// From then on no link, key or membership opens it.
    pub deleted_at: Option<DateTimeUtc>,
    /// Then its owner can't restore it.
    #[serde(default)]
    pub deleted_by_operator: bool,
}

impl Entity {
    /// Those that have not been deleted.
    pub fn live() -> Select<Self> {
        Self::find().filter(Column::DeletedAt.is_null())
    }
}

/// Holds where another table's `column` names a Kita that has not been deleted.
pub fn is_live(column: impl ColumnTrait) -> Expr {
    let named = Entity::live().filter(Column::Id.into_expr().equals(column.as_column_ref()));
    Expr::exists(named.select_only().column(Column::Id).into_query())
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
