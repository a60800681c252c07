use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        for column in [instant_null("retry_at"), uuid_null("quoted_note_id")] {
            manager.alter_table(Table::alter().table("push_message").add_column(column).take()).await?;
        }
        Ok(())
    }
}
