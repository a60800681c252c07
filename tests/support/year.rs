//! Notices that are one thing on all their boards, and the responses to them.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{Answer, Board, Client, Pinned, merged, text};

pub const NOTICE: &str = "{ id title text version placement boardIds edited scheduled createdAt expiresOn seenCount
    event { date time lastDay endTime } tabs { id label places free }
    poll { voters closed options { id label votes } } }";

/// A browser's key, long enough.
pub fn key(name: impl std::fmt::Display) -> String {
    format!("the-key-of-the-browser-of-{name}")
}

impl Client {
    pub async fn create_notice(&self, kita_id: Uuid, notice: Value) -> Answer {
        self.create_notice_with(kita_id, notice, json!({})).await
    }

    /// `more` has the other arguments.
    pub async fn create_notice_with(&self, kita_id: Uuid, notice: Value, more: Value) -> Answer {
        let query = format!(
            "mutation($kitaId: ID!, $notice: NoticeDraft!, $retryKey: String, $announce: Boolean) {{
                createNotice(kitaId: $kitaId, notice: $notice, retryKey: $retryKey, announce: $announce) {NOTICE} }}"
        );
        self.graphql(&query, merged(json!({ "kitaId": kita_id, "notice": notice }), more)).await
    }

    /// From the version that `seen` has.
    pub async fn edit_notice(&self, seen: &Value, notice: Value) -> Answer {
        let arguments = json!({ "id": seen["id"], "version": seen["version"], "notice": notice });
        self.mutate(&format!("editNotice {NOTICE}"), arguments).await
    }

    /// To `GROUP` or `TOPIC`.
    pub async fn set_kind(&self, board: &Board, kind: &str) {
        let query = format!(r#"mutation {{ setBoardKind(boardId: "{}", kind: {kind}) {{ kind }} }}"#, board.id);
        assert_eq!(self.query(&query).await.data()["kind"], kind);
    }

    /// The notices that a parent's start page shows, for all boards.
    pub async fn overview_notices(&self, board: &Board) -> Value {
        self.ask(&format!("overview {{ notices {NOTICE} }}"), json!({ "link": board.link })).await.data()["notices"]
            .clone()
    }

    /// For the options at these positions.
    pub async fn vote(&self, board: &Board, notice: &Value, key: &str, positions: &[usize]) -> Answer {
        let option_ids: Vec<_> = positions.iter().map(|&position| &notice["poll"]["options"][position]["id"]).collect();
        let input = merged(self.response(board, notice, key).await, json!({ "optionIds": option_ids }));
        self.mutate("vote { voters options { votes } }", json!({ "input": input })).await
    }

    pub async fn mark_seen(&self, board: &Board, notice: &Value, key: &str) -> Answer {
        self.mutate("markSeen", self.response(board, notice, key).await).await
    }

    /// With `input`, filled up with a good token, a name and a message.
    pub async fn reply(&self, board: &Board, note: &Pinned, input: Value) -> Answer {
        let usual = json!({ "link": board.link, "noteId": note.id, "name": "Jo", "message": "Hello", "formToken": self.ripe_token(board).await });
        self.graphql("mutation($input: ReplyInput!) { reply(input: $input) }", json!({ "input": merged(usual, input) }))
            .await
    }

    pub async fn response(&self, board: &Board, notice: &Value, key: &str) -> Value {
        json!({ "link": board.link, "noteId": notice["id"], "key": key, "formToken": self.ripe_token(board).await })
    }

    pub async fn own_responses(&self, board: &Board, keys: &[String]) -> Answer {
        self.ask("ownResponses { tabIds optionIds seenIds }", json!({ "link": board.link, "keys": keys })).await
    }

    /// The path of the Kita's `viewUrl`.
    pub async fn view_path(&self, board: &Board) -> String {
        let url = text(&self.ask("kita { viewUrl }", json!({ "link": board.link })).await.data()["viewUrl"]);
        url[url.find("/v/").unwrap()..].to_owned()
    }
}
