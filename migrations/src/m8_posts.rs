//! Makes a note a post of its Kita, and gives a case its copy of the note in one column.

use sea_orm::DbBackend;

use crate::columns::*;

#[derive(DeriveMigrationName)]
pub struct Migration;

/// SQLite changes a column only by rebuilding its table, and dropping `note` would empty those that refer to it.
const REBUILT: [&str; 3] = ["spam_fingerprint", "place", "note"];
const KEPT_COLUMNS: &str = "board_id, category, title, text, author, contact, author_endpoint, event_date, event_time, \
                            tabs, ready_made, created_at, expires_at";

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        let (db, is_postgres) = (manager.get_connection(), manager.get_database_backend() == DbBackend::Postgres);
        for table in REBUILT {
            db.execute_unprepared(&format!("CREATE TABLE old_{table} AS SELECT * FROM {table}")).await?;
            db.execute_unprepared(&format!("DROP TABLE {table}")).await?;
        }
        create(manager, tables(), []).await?;
        db.execute_unprepared(&copy_of_notes(is_postgres)).await?;
        for table in ["place", "spam_fingerprint"] {
            db.execute_unprepared(&format!("INSERT INTO {table} SELECT * FROM old_{table}")).await?;
        }
        for table in REBUILT {
            db.execute_unprepared(&format!("DROP TABLE old_{table}")).await?;
        }
        create(manager, [], indexes()).await?;
        if is_postgres {
            // Without knowing that a board implies its Kita, the planner expects too few notes and sorts them all.
            db.execute_unprepared("CREATE STATISTICS note_board_kita (dependencies) ON board_id, kita_id FROM note")
                .await?;
        }

        let cases = || Table::alter().table("report_case").take();
        manager.alter_table(cases().add_column(json("content").default("{}")).take()).await?;
        db.execute_unprepared(&content_of_cases(is_postgres)).await?;
        for column in ["title", "text", "author", "contact", "event_date", "event_time", "tabs"] {
            manager.alter_table(cases().drop_column(column).take()).await?;
        }
        Ok(())
    }
}

fn tables() -> [TableCreateStatement; 4] {
    [
        table("note")
            .col(pk_uuid("id"))
            .col(uuid("kita_id"))
            .col(text("kind"))
            .col(text("audience"))
            .col(uuid_null("board_id"))
            .col(text_null("placement"))
            .col(text("category"))
            .col(text("title"))
            .col(text("text"))
            .col(text_null("author"))
            .col(text_null("contact"))
            .col(date_null("event_date"))
            .col(time_null("event_time"))
            .col(json_null("tabs"))
            .col(json_null("ready_made"))
            .col(integer("version"))
            .col(boolean("pending"))
            .col(instant("created_at"))
            .col(instant("publish_at"))
            .col(instant_null("announce_at"))
            .col(instant("expires_at"))
            .col(blob_null("author_key_hash"))
            .col(blob_null("author_endpoint"))
            .col(blob_null("retry_key_hash"))
            .col(uuid_null("copy_group"))
            .foreign_key(&mut owned_by("kita_id", "kita", "id"))
            .foreign_key(&mut owned_by("board_id", "board", "id"))
            .take(),
        table("note_board")
            .col(uuid("note_id"))
            .col(uuid("board_id"))
            .primary_key(Index::create().col("note_id").col("board_id"))
            .foreign_key(&mut owned_by("note_id", "note", "id"))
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
        table("spam_fingerprint")
            .col(blob("digest").primary_key())
            .col(uuid("note_id"))
            .col(instant("expires_at"))
            .foreign_key(&mut owned_by("note_id", "note", "id"))
            .take(),
    ]
}

fn indexes() -> [IndexCreateStatement; 10] {
    [
        index("note", &["board_id", "kind", "created_at", "id"]),
        index("note", &["board_id", "author_key_hash"]).unique().take(),
        // With `publish_at` in it, SQLite would prefer it for a board's page, and sort all notes of the Kita.
        index("note", &["kita_id", "kind", "id"]),
        index("note", &["kita_id", "event_date"]).and_where(Expr::cust("event_date IS NOT NULL")).take(),
        index("note", &["expires_at"]),
        index("note_board", &["board_id"]),
        index("place", &["note_id"]),
        index("place", &["key_hash"]),
        index("spam_fingerprint", &["note_id"]),
        index("spam_fingerprint", &["expires_at"]),
    ]
}

/// A notice's `author_key_hash` was the six bytes of "notice" and then its retry key's hash, which its copies shared.
fn copy_of_notes(is_postgres: bool) -> String {
    let group = "substr(author_key_hash, 7, 16)";
    let group = if is_postgres { format!("encode({group}, 'hex')::uuid") } else { group.to_owned() };
    format!(
        "INSERT INTO note (id, kita_id, kind, audience, placement, version, pending, publish_at,
                           author_key_hash, retry_key_hash, copy_group, {KEPT_COLUMNS})
         SELECT old_note.id, kita_id, CASE WHEN from_team THEN 'notice' ELSE 'note' END, 'board',
                CASE WHEN from_team THEN 'news' END, edits + 1, FALSE, created_at,
                CASE WHEN NOT from_team THEN author_key_hash END, CASE WHEN from_team THEN substr(author_key_hash, 7) END,
                CASE WHEN from_team THEN {group} END, {KEPT_COLUMNS}
         FROM old_note JOIN board ON board.id = board_id"
    )
}

fn content_of_cases(is_postgres: bool) -> String {
    // SQLite nests JSON only if it is marked as such.
    let (object, nested) = if is_postgres { ("json_build_object", "") } else { ("json_object", "json") };
    format!(
        "UPDATE report_case SET content = {object}(
             'title', title, 'text', text, 'author', author, 'contact', contact, 'tabs', {nested}(coalesce(tabs, '[]')),
             'event', {nested}(CASE WHEN event_date IS NOT NULL THEN {object}('date', event_date, 'time', event_time) END))"
    )
}
