//! Questions with an answer for each child, messages, and notices for cards only.

use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let columns = [
            ("kita", text_null("message_hint")),
            ("kita", boolean("team_starts_threads").default(false).take()),
            ("note", json_null("question")),
            ("note", boolean("cards_only").default(false).take()),
            ("child", boolean_null("photos_allowed")),
            ("card", integer("read_up_to").default(0).take()),
            ("file", boolean("on_record").default(false).take()),
            // SQLite takes a new foreign key only as part of a new column.
            ("place", uuid_null("child_id").extra("REFERENCES child (id) ON DELETE SET NULL").take()),
        ];
        for (table, column) in columns {
            manager.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        let tables = [
            per_notice_and_child("answer")
                .col(integer("round"))
                .col(text("kind"))
                .col(json("choices"))
                .col(text_null("name"))
                .col(text_null("comment"))
                .col(json_null("words"))
                .col(instant_null("card_created_at"))
                .col(boolean("changed"))
                .col(boolean_null("has_place"))
                .col(instant("answered_at"))
                .primary_key(Index::create().col("note_id").col("child_id").col("round"))
                .take(),
            per_notice_and_child("child_seen")
                .col(instant("seen_at"))
                .primary_key(Index::create().col("note_id").col("child_id"))
                .take(),
            per_notice_and_child("reminder")
                .col(date("day"))
                .primary_key(Index::create().col("note_id").col("child_id"))
                .take(),
            table("message")
                .col(pk_uuid("id"))
                .col(uuid("kita_id"))
                .col(uuid("child_id"))
                .col(integer("number"))
                .col(boolean("from_team"))
                .col(text_null("ready_made"))
                .col(text_null("text"))
                .col(instant("sent_at"))
                .col(instant_null("read_at"))
                .foreign_key(&mut owned_by("child_id", "child", "id"))
                .take(),
            table("staff_bell")
                .col(uuid("session_id"))
                .col(uuid("kita_id"))
                .col(uuid("account_id"))
                .col(text("endpoint"))
                .col(text("p256dh"))
                .col(text("auth"))
                .col(text("language"))
                .col(uuid_null("push_id"))
                .col(instant_null("due_at"))
                .primary_key(Index::create().col("session_id").col("kita_id"))
                .foreign_key(&mut owned_by("session_id", "session", "id"))
                .foreign_key(owned_by("kita_id", "member", "kita_id").from_col("account_id").to_col("account_id"))
                .take(),
        ];
        let indexes = [
            index("place", &["child_id"]),
            index("answer", &["child_id"]),
            index("child_seen", &["child_id"]),
            index("reminder", &["child_id"]),
            index("message", &["child_id", "number"]),
            index("message", &["kita_id", "read_at"]),
            index("staff_bell", &["kita_id", "account_id"]),
            index("staff_bell", &["due_at"]),
        ];
        create(manager, tables, indexes).await
    }
}

/// Its rows go with either.
fn per_notice_and_child(name: &'static str) -> TableCreateStatement {
    table(name)
        .col(uuid("note_id"))
        .col(uuid("child_id"))
        .foreign_key(&mut owned_by("note_id", "note", "id"))
        .foreign_key(&mut owned_by("child_id", "child", "id"))
        .take()
}
