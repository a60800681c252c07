//! The operator's console: who may use it, its log, legal notices, and invitations to own a Kita.

use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let columns = [
            ("account", boolean("operator").default(false).take()),
            ("invitation", text("role").default("admin").take()),
            ("kita", blob_null("import_key")),
            ("kita", big_integer("pins").default(0).take()),
        ];
        for (table, column) in columns {
            manager.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        let tables = [
            table("operator_log")
                .col(uuid("id").primary_key())
                .col(instant("created_at"))
                .col(text_null("operator"))
                .col(text("action"))
                .col(text("subject"))
                .take(),
            table("operator_log_kita")
                .col(uuid("kita_id"))
                .col(uuid("entry_id"))
                .primary_key(Index::create().col("kita_id").col("entry_id"))
                .foreign_key(&mut owned_by("kita_id", "kita", "id"))
                .foreign_key(&mut owned_by("entry_id", "operator_log", "id"))
                .take(),
            table("legal_notice")
                .col(uuid("id").primary_key())
                .col(uuid("kita_id"))
                .col(uuid("note_id"))
                .col(json("content"))
                .col(text("reason"))
                .col(text("explanation"))
                .col(instant("created_at"))
                .col(instant_null("decided_at"))
                .col(boolean("removed"))
                .foreign_key(&mut owned_by("kita_id", "kita", "id"))
                .take(),
            table("last_event").col(text("event").primary_key()).col(instant("at")).take(),
        ];
        let indexes = [
            index("operator_log_kita", &["entry_id"]),
            index("legal_notice", &["kita_id"]),
            index("legal_notice", &["note_id"]),
            index("note", &["copy_group"]).and_where(Expr::cust("copy_group IS NOT NULL")).take(),
        ];
        create(manager, tables, indexes).await
    }
}
