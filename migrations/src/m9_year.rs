use sea_orm::DbBackend;

use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let columns = [
            ("kita", boolean("formal").default(false).take()),
            ("note", date_null("event_last_day")),
            ("note", time_null("event_end_time")),
            ("note", json_null("poll")),
            ("note", integer_null("seen_count")),
        ];
        for (table, column) in columns {
            manager.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        let cast = if manager.get_database_backend() == DbBackend::Postgres { "::date" } else { "" };
        let last_days =
            format!("UPDATE note SET event_last_day = (ready_made ->> 'lastDay'){cast} WHERE kind = 'notice'");
        manager.get_connection().execute_unprepared(&last_days).await?;

        let responses = table("response")
            .col(uuid("note_id"))
            .col(blob("key_hash"))
            .col(integer("choice"))
            .primary_key(Index::create().col("note_id").col("key_hash").col("choice"))
            .foreign_key(&mut owned_by("note_id", "note", "id"))
            .take();
        let scheduled = index("note", &["announce_at"]).and_where(Expr::cust("announce_at IS NOT NULL")).take();
        create(manager, [responses], [scheduled]).await
    }
}
