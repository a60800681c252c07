//! Children with their cards and absences, and the roles of educator and council.

use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let columns = [
            ("kita", boolean("cards").default(false).take()),
            ("kita", instant_null("cards_ended_at")),
            ("note", uuid_null("council_author")),
            ("invitation", json_null("board_ids")),
            ("api_token", boolean("with_children").default(false).take()),
        ];
        for (table, column) in columns {
            manager.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        let tables = [
            table("member_board")
                .col(uuid("kita_id"))
                .col(uuid("account_id"))
                .col(uuid("board_id"))
                .primary_key(Index::create().col("kita_id").col("account_id").col("board_id"))
                .foreign_key(owned_by("kita_id", "member", "kita_id").from_col("account_id").to_col("account_id"))
                .foreign_key(&mut owned_by("board_id", "board", "id"))
                .take(),
            table("child")
                .col(pk_uuid("id"))
                .col(uuid("kita_id"))
                .col(uuid_null("board_id"))
                .col(text("name"))
                .col(instant_null("leaves_at"))
                .col(instant_null("removed_at"))
                .foreign_key(&mut owned_by("kita_id", "kita", "id"))
                .foreign_key(owned_by("board_id", "board", "id").on_delete(ForeignKeyAction::SetNull))
                .take(),
            table("card")
                .col(pk_uuid("id"))
                .col(uuid("child_id"))
                .col(blob("code_hash"))
                .col(instant("created_at"))
                .col(date_null("last_used_on"))
                .foreign_key(&mut owned_by("child_id", "child", "id"))
                .take(),
            table("card_bell")
                .col(uuid("kita_id"))
                .col(text("endpoint"))
                .col(uuid("card_id"))
                .primary_key(Index::create().col("kita_id").col("endpoint").col("card_id"))
                .foreign_key(&mut owned_by("kita_id", "kita", "id"))
                .take(),
            table("absence")
                .col(pk_uuid("id"))
                .col(uuid("kita_id"))
                .col(uuid("child_id"))
                .col(date("first_day"))
                .col(date("last_day"))
                .col(text("reason"))
                .col(text_null("message"))
                .col(integer("version"))
                .col(boolean("by_team"))
                .col(boolean("acknowledged"))
                .col(boolean("withdrawn"))
                .col(instant("reported_at"))
                .foreign_key(&mut owned_by("child_id", "child", "id"))
                .take(),
        ];
        let indexes = [
            index("member_board", &["board_id"]),
            index("child", &["kita_id"]),
            index("child", &["board_id"]),
            index("card", &["child_id"]),
            index("card", &["code_hash"]).unique().take(),
            index("absence", &["child_id"]),
            index("absence", &["kita_id", "last_day"]),
        ];
        create(manager, tables, indexes).await
    }
}
