use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let mut counters = table("spam_counter")
            .col(instant("expires_at"))
            .col(blob("digest"))
            .col(big_integer("count"))
            // The expiry follows from the window, so one index serves both counting and clean-up.
            .primary_key(Index::create().col("expires_at").col("digest"))
            .take();
        if manager.get_database_backend() == sea_orm::DbBackend::Sqlite {
            counters.extra("WITHOUT ROWID");
        }
        let tables = [
            table("kita")
                .col(pk_uuid("id"))
                .col(text("name"))
                .col(boolean("paused"))
                .col(big_integer("revision"))
                .col(instant("created_at"))
                .take(),
            table("link")
                .col(text("token").primary_key())
                .col(uuid_uniq("kita_id"))
                .foreign_key(&mut owned_by("kita_id", "kita", "id"))
                .take(),
            table("board")
                .col(pk_uuid("id"))
                .col(uuid("kita_id"))
                .col(text("name"))
                .col(integer("position"))
                .col(boolean("read_only"))
                .col(boolean("notifications"))
                .foreign_key(&mut owned_by("kita_id", "kita", "id"))
                .take(),
            table("note")
                .col(pk_uuid("id"))
                .col(uuid("board_id"))
                .col(text("category"))
                .col(text("title"))
                .col(text("text"))
                .col(text_null("author"))
                .col(text_null("contact"))
                .col(blob("author_key_hash"))
                .col(blob_null("author_endpoint"))
                .col(date_null("event_date"))
                .col(time_null("event_time"))
                .col(json_null("tabs"))
                .col(boolean("from_team"))
                .col(json_null("ready_made"))
                .col(integer("edits"))
                .col(instant("created_at"))
                .col(instant("expires_at"))
                .foreign_key(&mut owned_by("board_id", "board", "id"))
                .take(),
            table("place")
                .col(pk_uuid("id"))
                .col(uuid("note_id"))
                .col(integer("tab"))
                .col(text("name"))
                .col(text_null("message"))
                .col(blob("key_hash"))
                .foreign_key(&mut owned_by("note_id", "note", "id"))
                .take(),
            table("parents_evening").col(blob("digest").primary_key()).col(instant("expires_at")).take(),
            table("spam_key").col(text("id").primary_key()).col(text("secret")).col(instant_null("created_at")).take(),
            counters,
            table("spam_fingerprint")
                .col(blob("digest").primary_key())
                .col(uuid("note_id"))
                .col(instant("expires_at"))
                .foreign_key(&mut owned_by("note_id", "note", "id"))
                .take(),
        ];
        let indexes = [
            index("board", &["kita_id"]),
            index("note", &["board_id", "created_at", "id"]),
            index("note", &["board_id", "author_key_hash"]).unique().take(),
            index("note", &["expires_at"]),
            index("note", &["board_id", "event_date"]).and_where(Expr::cust("event_date IS NOT NULL")).take(),
            index("note", &["board_id", "from_team"]).and_where(Expr::cust("from_team")).take(),
            index("place", &["note_id"]),
            index("place", &["key_hash"]),
            index("spam_fingerprint", &["note_id"]),
            index("spam_fingerprint", &["expires_at"]),
        ];
        create(manager, tables, indexes).await
    }
}
