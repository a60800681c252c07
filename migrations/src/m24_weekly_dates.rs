use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        for column in [json_null("repeat"), uuid_null("replaces_id")] {
            manager.alter_table(Table::alter().table("note").add_column(column).take()).await?;
        }
        Ok(())
    }
}
