use sea_orm::DbBackend;

use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

const COLUMNS: [&str; 4] = ["missing_trigrams_a", "missing_trigrams_b", "missing_trigrams_c", "missing_trigrams_d"];
const INDEX: &str = "note_by_kita_id_kind_id";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        for column in COLUMNS {
            manager.alter_table(Table::alter().table("note").add_column(big_integer(column).default(0)).take()).await?;
        }
        // PostgreSQL would read each row before it tests them.
        if manager.get_database_backend() == DbBackend::Postgres {
            return Ok(());
        }
        manager.drop_index(Index::drop().name(INDEX).to_owned()).await?;
        manager
            .create_index(index("note", &[&["kita_id", "kind", "id"][..], &COLUMNS].concat()).name(INDEX).take())
            .await
    }
}
