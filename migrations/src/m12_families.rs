//! A second link that ends, a post's language, and translations.

use sea_orm::DbBackend;

use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

/// Dropping `link` empties the tables that refer to it, each of which comes after its parent here.
const EMPTIED: [&str; 4] = ["link", "push_subscription", "push_pending", "push_message"];

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        allow_several_links(manager).await?;
        let columns =
            [("link", instant_null("ends_at")), ("note", text_null("language")), ("kita", text_null("translated_by"))];
        for (table, column) in columns {
            manager.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        let translation = table("translation")
            .col(uuid("note_id"))
            .col(text("language"))
            .col(integer("version"))
            .col(text("state"))
            .col(json_null("words"))
            .col(instant("retry_at"))
            .col(integer("billed_failures"))
            .primary_key(Index::create().col("note_id").col("language"))
            .foreign_key(&mut owned_by("note_id", "note", "id"))
            .take();
        let one_per_kita =
            |name, condition| index("link", &["kita_id"]).name(name).unique().and_where(Expr::cust(condition)).take();
        let indexes = [
            index("link", &["kita_id"]),
            one_per_kita("link_current", "ends_at IS NULL"),
            one_per_kita("link_ending", "ends_at IS NOT NULL"),
        ];
        create(manager, [translation], indexes).await
    }
}

async fn allow_several_links(manager: &SchemaManager<'_>) -> Result<(), DbErr> {
    let db = manager.get_connection();
    if manager.get_database_backend() == DbBackend::Postgres {
        return db.execute_unprepared("ALTER TABLE link DROP CONSTRAINT link_kita_id_key").await.map(drop);
    }
    // SQLite drops a constraint only with its table.
    for table in EMPTIED {
        db.execute_unprepared(&format!("CREATE TABLE old_{table} AS SELECT * FROM {table}")).await?;
    }
    db.execute_unprepared("DROP TABLE link").await?;
    let link = table("link")
        .col(text("token").primary_key())
        .col(uuid("kita_id"))
        .foreign_key(&mut owned_by("kita_id", "kita", "id"))
        .take();
    manager.create_table(link).await?;
    for table in EMPTIED {
        db.execute_unprepared(&format!("INSERT INTO {table} SELECT * FROM old_{table}; DROP TABLE old_{table}"))
            .await?;
    }
    Ok(())
}
