use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let of_person_in = |parent| {
            ForeignKey::create()
                .from_col("kita_id")
                .from_col("account_id")
                .to(parent, ("kita_id", "account_id"))
                .on_delete(ForeignKeyAction::Cascade)
                .take()
        };
        let tables = [
            table("report_case")
                .col(pk_uuid("id"))
                .col(uuid("kita_id"))
                .col(uuid("board_id"))
                .col(uuid("note_id"))
                .col(text("title"))
                .col(text("text"))
                .col(text_null("author"))
                .col(text_null("contact"))
                .col(date_null("event_date"))
                .col(time_null("event_time"))
                .col(json_null("tabs"))
                .col(integer("report_count"))
                .col(instant("created_at"))
                .col(instant_null("closed_at"))
                .foreign_key(&mut owned_by("board_id", "board", "id"))
                .take(),
            table("report")
                .col(uuid("case_id"))
                .col(integer("number"))
                .col(text("reason"))
                .col(text_null("hint"))
                .primary_key(Index::create().col("case_id").col("number"))
                .foreign_key(&mut owned_by("case_id", "report_case", "id"))
                .take(),
            table("outbox")
                .col(uuid("kita_id"))
                .col(uuid("account_id"))
                .col(instant("due_at"))
                .col(uuid_null("lease"))
                .col(integer("failures"))
                .primary_key(Index::create().col("kita_id").col("account_id"))
                .foreign_key(&mut of_person_in("member"))
                .take(),
            table("outbox_job")
                .col(uuid("kita_id"))
                .col(uuid("account_id"))
                .col(uuid("case_id"))
                .primary_key(Index::create().col("kita_id").col("account_id").col("case_id"))
                .foreign_key(&mut of_person_in("outbox"))
                .foreign_key(&mut owned_by("case_id", "report_case", "id"))
                .take(),
        ];
        let indexes = [
            index("report_case", &["note_id"]).unique().and_where(Expr::cust("closed_at IS NULL")).take(),
            index("report_case", &["kita_id"]),
            index("report_case", &["board_id"]),
            index("outbox_job", &["case_id"]),
        ];
        create(manager, tables, indexes).await
    }
}
