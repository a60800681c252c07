//! One instance for a provider's many Kitas.

mod access;
mod actions;
mod broadcast_files;
mod broadcasts;
mod closures;
mod expired_invitations;
mod health;
mod import;
mod kitas;
mod legal_notices;
mod legal_pages;
mod second_factor;

use std::collections::HashMap;
use std::io::Cursor;

use image::{ImageFormat, RgbImage};

use crate::support::*;

/// With no budget in the way, and an address for notices of illegal content.
fn settings() -> Settings {
    with_operator(Settings { budget_limits: Some(only("")), ..Settings::default() })
}

async fn instance() -> (TestApp, Staff) {
    instance_with(settings()).await
}

async fn instance_with(settings: Settings) -> (TestApp, Staff) {
    let app = TestApp::with(settings).await;
    let operator = app.operator().await;
    (app, operator)
}

fn kibo(app: &TestApp, arguments: &[&str]) -> Output {
    app.storage.kibo(arguments).run()
}

/// Each as `ACTION subject`, oldest first.
fn entries(log: &Value) -> Vec<String> {
    let line = |entry: &Value| format!("{} {}", text(&entry["action"]), text(&entry["subject"]));
    log["nodes"].as_array().unwrap().iter().rev().map(line).collect()
}

/// Without the operators' own appointments.
async fn log(operator: &Client) -> Vec<String> {
    let mut log = entries(&operator.console("log { nodes { action subject } }").await);
    log.retain(|entry| !entry.starts_with("OPERATOR_ADDED"));
    log
}

async fn owners_log(team: &Team) -> Vec<String> {
    entries(&team.owner.managed(team.kita_id, "operatorLog { nodes { action subject } }").await)
}

/// Follows a list of the console to its end, and returns one field of each page's items.
async fn pages(operator: &Client, list: &str, arguments: &str, field: &str) -> Vec<Vec<Value>> {
    let (mut pages, mut after) = (Vec::new(), Value::Null);
    loop {
        let selection = format!("{{ nodes {{ {field} }} pageInfo {{ hasNextPage endCursor }} }}");
        let page = operator.console(&format!("{list}(after: {after} {arguments}) {selection}")).await;
        pages.push(column(&page["nodes"], field));
        if page["pageInfo"]["hasNextPage"] == false {
            return pages;
        }
        after = page["pageInfo"]["endCursor"].clone();
    }
}

async fn import_table(operator: &Client, file: impl Into<Vec<u8>>) -> Answer {
    operator.post("/import", "text/csv", file).await
}

/// A table of `Kita 0001` and so on, each with a head of its own.
fn numbered_table(rows: usize) -> String {
    let row = |number| format!("Kita {number:04};head{number}@kita.example\n");
    format!("Kita;E-Mail\n{}", (1..=rows).map(row).collect::<Vec<_>>().concat())
}

/// Pins and approves a note that has a picture and every other part. All of its words hold `word`.
async fn full_note(app: &TestApp, team: &Team, word: &str) -> Listed {
    let (board, parent) = (&team.board, app.client());
    team.owner.mutate("setBoardPhotos { id }", json!({ "boardId": board.id, "enabled": true })).await.data();
    let mut picture = Cursor::new(Vec::new());
    RgbImage::new(16, 16).write_to(&mut picture, ImageFormat::Png).unwrap();
    let (uploader, path) =
        (parent.header("form-token", &parent.ripe_token(board).await), format!("/upload/{}/{}", board.link, board.id));
    let upload = uploader.post(&path, "image/png", picture.into_inner()).await;
    assert_eq!(upload.status, 200, "{}", upload.body);
    let content = json!({
        "category": "EVENT", "title": format!("{word} title"), "text": format!("Wir suchen noch Hilfe für das {word}"),
        "author": format!("{word} author"), "contact": format!("{word} contact"), "takesReplies": true,
        "event": { "date": "2027-03-09", "time": "14:00", "lastDay": "2027-03-10", "endTime": "12:00" },
        "tabs": tabs(&[(&format!("{word} tab"), 2)]),
        "attachmentIds": [upload.json["id"]], "attachmentDescriptions": [format!("{word} picture")],
    });
    let listed = parent.listed(board, content).await;
    team.owner.mutate("approveNote { id }", json!({ "id": listed.note.id, "version": 1 })).await.data();
    listed
}

/// Sends a notice of illegal content, and returns its id.
async fn notify(app: &TestApp, operator: &Client, board: &Board, note_id: &str) -> Value {
    app.client().report_with(&merged(board.address(), json!({ "noteId": note_id })), operator_notice()).await.data();
    app.mails().await;
    column(&operator.console("legalNotices { nodes { id } }").await["nodes"], "id").pop().unwrap()
}

async fn decide(operator: &Client, id: &Value, remove: bool) -> Answer {
    operator.mutate("decideLegalNotice", json!({ "id": id, "removeNote": remove })).await
}

/// `more` has the other arguments.
async fn broadcast(operator: &Client, notice: Value, more: Value) -> Answer {
    let query = "mutation($kitaIds: [ID!], $notice: BroadcastDraft!, $retryKey: String) {
        createBroadcast(kitaIds: $kitaIds, notice: $notice, retryKey: $retryKey) }";
    operator.graphql(query, merged(json!({ "notice": merged(json!({ "sender": "Träger" }), notice) }), more)).await
}

/// The fields of each type, by introspection, so that a test of all fields misses no new one.
struct Schema(HashMap<String, Value>);

impl Schema {
    async fn of(app: &TestApp) -> Self {
        let query = "{ __schema { types { name fields(includeDeprecated: true) {
            name type { name ofType { name ofType { name ofType { name } } } } } } } }";
        let types = app.client().query(query).await.data()["types"].clone();
        Self(column(&types, "name").iter().map(text).zip(column(&types, "fields")).collect())
    }

    /// Every field of the type, and of all that it leads to.
    fn selection(&self, name: &str) -> String {
        if self.0[name].is_null() { String::new() } else { format!("{{ {} }}", self.fields(name).join(" ")) }
    }

    /// Each with its whole selection.
    fn fields(&self, name: &str) -> Vec<String> {
        let field = |field: &Value| {
            let mut inner = &field["type"];
            while !inner["ofType"].is_null() {
                inner = &inner["ofType"];
            }
            format!("{} {}", text(&field["name"]), self.selection(&text(&inner["name"])))
        };
        self.0[name].as_array().unwrap().iter().map(field).collect()
    }
}
