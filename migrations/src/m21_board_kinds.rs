//! A board is a group, which parents choose, or a topic, which is for everyone.

use crate::columns::*;

/// What Kibo has called a Kita's first board: the staff app in each of its languages, and the operator's tools.
pub const FIRST_BOARD_NAMES: [&str; 3] = ["Alle Eltern", "All parents", "Pinnwand"];

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        manager.alter_table(Table::alter().table("board").add_column(text("kind").default("group")).take()).await?;
        let is_first = Expr::col("name").is_in(FIRST_BOARD_NAMES);
        manager.execute(Query::update().table("board").value("kind", "topic").and_where(is_first).to_owned()).await
    }
}
