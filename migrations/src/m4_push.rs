use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let of_board_and_link = |name| {
            table(name)
                .col(pk_uuid("id"))
                .col(text("link"))
                .col(uuid("board_id"))
                .foreign_key(&mut owned_by("link", "link", "token"))
                .foreign_key(&mut owned_by("board_id", "board", "id"))
                .take()
        };
        let tables = [
            table("push_key").col(text("id").primary_key()).col(blob("private_key")).take(),
            of_board_and_link("push_subscription")
                .col(text("endpoint"))
                .col(text("p256dh"))
                .col(text("auth"))
                .col(text("language"))
                .col(instant("seen_at"))
                .col(instant("visited_at"))
                .col(instant("delivered_at"))
                .col(integer("failures"))
                .take(),
            of_board_and_link("push_pending").col(uuid("batch")).col(uuid("note_id")).col(instant("due_at")).take(),
            table("push_message")
                .col(pk_uuid("id"))
                .col(uuid("subscription_id"))
                .col(text("service"))
                .col(uuid("batch"))
                .col(text("title"))
                .col(text("body"))
                .foreign_key(&mut owned_by("subscription_id", "push_subscription", "id"))
                .take(),
        ];
        let indexes = [
            index("push_subscription", &["endpoint", "board_id"]).unique().take(),
            index("push_subscription", &["board_id"]),
            index("push_subscription", &["link"]),
            index("push_pending", &["batch"]),
            index("push_message", &["subscription_id"]),
            index("push_message", &["service", "id"]),
        ];
        create(manager, tables, indexes).await
    }
}
