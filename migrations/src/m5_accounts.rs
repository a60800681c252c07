use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let delivery = || text("delivery").default("sent").take();
        let columns = [
            ("trusted_device", text("device").default("").take()),
            // No foreign key: the trust outlasts a session that expires or signs itself out.
            ("trusted_device", uuid_null("session_id")),
            ("mail_token", delivery()),
            ("invitation", delivery()),
        ];
        for (table, column) in columns {
            manager.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        manager.create_index(index("invitation", &["email"])).await
    }
}
