use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let columns = [
            ("board", boolean("photos").default(false).take()),
            ("board", text("approval").default("with_photo").take()),
            ("note", json_null("attachments")),
            ("note", instant_null("pending_until")),
            ("note", boolean("refused").default(false).take()),
            ("note", boolean("never_shown").default(false).take()),
        ];
        for (table, column) in columns {
            manager.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        let tables = [
            table("file")
                .col(pk_uuid("id"))
                .col(uuid("kita_id"))
                .col(uuid_null("note_id"))
                .col(uuid_null("case_id"))
                .col(boolean("from_team"))
                .col(text("format"))
                .col(text_null("name"))
                .col(integer_null("width"))
                .col(integer_null("height"))
                .col(integer("bytes"))
                .col(integer("charged_bytes"))
                .col(instant("created_at"))
                .foreign_key(&mut owned_by("kita_id", "kita", "id"))
                .foreign_key(&mut owned_by("note_id", "note", "id"))
                .foreign_key(&mut owned_by("case_id", "report_case", "id"))
                .take(),
            table("file_chunk")
                .col(uuid("file_id"))
                .col(integer("number"))
                .col(blob("data"))
                .primary_key(Index::create().col("file_id").col("number"))
                .foreign_key(&mut owned_by("file_id", "file", "id"))
                .take(),
            table("approval_job")
                .col(uuid("kita_id"))
                .col(uuid("account_id"))
                .col(uuid("note_id"))
                .primary_key(Index::create().col("kita_id").col("account_id").col("note_id"))
                .foreign_key(owned_by("kita_id", "outbox", "kita_id").from_col("account_id").to_col("account_id"))
                .foreign_key(&mut owned_by("note_id", "note", "id"))
                .take(),
        ];
        let indexes = [
            index("file", &["kita_id"]),
            index("file", &["note_id"]),
            index("file", &["case_id"]),
            index("approval_job", &["note_id"]),
            index("note", &["kita_id", "pending_until"]).and_where(Expr::cust("pending_until IS NOT NULL")).take(),
        ];
        create(manager, tables, indexes).await
    }
}
