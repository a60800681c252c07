use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let columns = [
            ("note", boolean("takes_replies").default(false).take()),
            ("note", text_null("search_text")),
            ("report_case", boolean("of_reply").default(false).take()),
        ];
        for (table, column) in columns {
            manager.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        let replies = table("reply")
            .col(pk_uuid("id"))
            .col(uuid("note_id"))
            .col(text("name"))
            .col(text("message"))
            .col(blob("key_hash"))
            .foreign_key(&mut owned_by("note_id", "note", "id"))
            .take();
        create(manager, [replies], [index("reply", &["note_id", "key_hash"]).unique().take()]).await
    }
}
