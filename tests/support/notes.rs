//! Boards, and what parents do on them.

use kibo::auth::operator::Operator;
use kibo::entity::{post, post_board};
use kibo::form_token::{MIN_AGE, Token};
use kibo::kitas::create::NewKita;
use kibo::kitas::team::Owner;
use kibo::kitas::{boards, create, manage};
use kibo::platform::clock::new_id;
use kibo::platform::db::insert_all;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{Answer, Client, TestApp, merged, text};

const NOTE: &str =
    "{ id category title text author contact createdAt expiresAt expiresOn extendableUntil edited editsLeft }";

#[derive(Clone)]
pub struct Board {
    pub kita_id: Uuid,
    pub link: String,
    pub id: Uuid,
}

/// A note as its author holds it.
#[derive(Clone)]
pub struct Pinned {
    pub link: String,
    pub id: String,
    pub author_key: String,
}

impl Board {
    /// As variables or as part of an input.
    pub fn address(&self) -> Value {
        json!({ "link": self.link, "boardId": self.id })
    }

    pub fn with_link(&self, link: &str) -> Self {
        Self { link: link.into(), ..self.clone() }
    }
}

impl Pinned {
    /// As variables or as part of an input.
    pub fn proof(&self) -> Value {
        json!({ "link": self.link, "noteId": self.id, "authorKey": self.author_key })
    }
}

impl TestApp {
    /// The only board of a new Kita.
    pub async fn board(&self) -> Board {
        let [board] = self.boards().await;
        board
    }

    /// The boards of one new Kita.
    pub async fn boards<const N: usize>(&self) -> [Board; N] {
        let names: [_; N] = std::array::from_fn(|index| format!("Board {}", index + 1));
        // Past the operator, whose log stays empty.
        let new = NewKita::new("Kita Sonnenschein", &names.each_ref().map(String::as_str), self.now()).unwrap();
        let (kita_id, tx) = (new.kita.id, self.begin().await.unwrap());
        create::store(&tx, &[&new]).await.unwrap();
        tx.commit().await.unwrap();
        let (link, boards) = (self.link_of(kita_id).await, boards::of_kita(self.db.reader(), kita_id).await.unwrap());
        std::array::from_fn(|index| Board { kita_id, link: link.clone(), id: boards[index].id })
    }

    /// The same board under its Kita's new link.
    pub async fn renew_link(&self, board: &Board) -> Board {
        manage::renew_link(self, &Owner::from_operator(Operator::ON_THE_SERVER, board.kita_id).as_admin().unwrap())
            .await
            .unwrap();
        board.with_link(&self.link_of(board.kita_id).await)
    }

    pub async fn set_paused(&self, board: &Board, paused: bool) {
        manage::set_paused(self, Operator::ON_THE_SERVER, board.kita_id, paused).await.unwrap();
    }

    /// Stores copies of a note or a notice, which is quicker than posting them, and returns their ids.
    pub async fn copy_post(&self, id: &str, copies: usize) -> Vec<Uuid> {
        let (id, now): (Uuid, _) = (id.parse().unwrap(), self.now());
        let original = post::Entity::find_by_id(id).one(self.db.reader()).await.unwrap().unwrap();
        let boards = post_board::Entity::find().filter(post_board::Column::NoteId.eq(id));
        let boards = boards.all(self.db.reader()).await.unwrap();

        let ids: Vec<_> = (0..copies).map(|_| new_id(now)).collect();
        let (mut posts, mut post_boards) = (Vec::new(), Vec::new());
        for &id in &ids {
            let author_key_hash = original.author_key_hash.is_some().then(|| id.as_bytes().to_vec());
            posts.push(post::Model { id, author_key_hash, created_at: now, ..original.clone() });
            post_boards.extend(boards.iter().map(|row| post_board::Model { note_id: id, board_id: row.board_id }));
        }
        insert_all(self.db.unsynced(), posts).await.unwrap();
        insert_all(self.db.unsynced(), post_boards).await.unwrap();
        ids
    }

    /// For all boards.
    pub async fn make_read_only(&self) {
        self.execute("UPDATE board SET read_only = true").await;
    }

    pub async fn rotate_key(&self) {
        self.keyring.rotate(&self.db, self.now()).await.unwrap();
    }

    pub async fn link_of(&self, kita_id: Uuid) -> String {
        manage::link_of(self.db.reader(), kita_id).await.unwrap().as_str().to_owned()
    }
}

impl Client {
    pub async fn kita(&self, link: &str) -> Answer {
        let query = "query($link: String!) { kita(link: $link) { name paused boards { id name readOnly } } }";
        self.graphql(query, json!({ "link": link })).await
    }

    pub async fn notes(&self, board: &Board, after: Option<&str>) -> Answer {
        let query = format!(
            "query($link: String!, $boardId: ID!, $after: String) {{
                notes(link: $link, boardId: $boardId, after: $after) {{
                    nodes {NOTE} pageInfo {{ hasNextPage endCursor }} }} }}"
        );
        self.graphql(&query, merged(board.address(), json!({ "after": after }))).await
    }

    /// The titles on the first page.
    pub async fn titles(&self, board: &Board) -> Vec<String> {
        titles(&self.notes(board, None).await.data())
    }

    pub async fn form_token(&self, board: &Board) -> Answer {
        let query = "mutation($link: String!, $boardId: ID!) {
            formToken(link: $link, boardId: $boardId) { token minAgeSeconds maxAgeSeconds waitSeconds } }";
        self.graphql(query, board.address()).await
    }

    /// A form token that is just old enough, made without moving the clock or using a budget.
    pub async fn ripe_token(&self, board: &Board) -> String {
        Token::new(self.app.keys().await.unwrap().newest(), board.id, self.clock.now() - MIN_AGE).encode()
    }

    pub async fn pin(&self, board: &Board, title: &str) -> Answer {
        self.pin_with(board, json!({ "title": title })).await
    }

    /// Pins `input`, filled up with the board, a good token and a title that no other note has.
    pub async fn pin_with(&self, board: &Board, input: Value) -> Answer {
        let mut input = merged(merged(board.address(), json!({ "title": Uuid::new_v4() })), input);
        if input.get("formToken").is_none() {
            input["formToken"] = self.ripe_token(board).await.into();
        }
        let query =
            format!("mutation($input: CreateNoteInput!) {{ createNote(input: $input) {{ authorKey note {NOTE} }} }}");
        self.graphql(&query, json!({ "input": input })).await
    }

    pub async fn pin_any(&self, board: &Board) -> Answer {
        self.pin_with(board, json!({})).await
    }

    /// Pins `times` notes, one after the other.
    pub async fn pin_many(&self, board: &Board, times: usize) -> Vec<Answer> {
        let mut answers = Vec::new();
        for _ in 0..times {
            answers.push(self.pin_any(board).await);
        }
        answers
    }

    /// Pins a note that must be accepted.
    pub async fn pinned(&self, board: &Board, title: &str) -> Pinned {
        let created = self.pin(board, title).await.data();
        Pinned { link: board.link.clone(), id: text(&created["note"]["id"]), author_key: text(&created["authorKey"]) }
    }

    pub async fn own_note(&self, note: &Pinned) -> Answer {
        let query = format!(
            "query($link: String!, $noteId: ID!, $authorKey: String!) {{
                ownNote(link: $link, noteId: $noteId, authorKey: $authorKey) {NOTE} }}"
        );
        self.graphql(&query, note.proof()).await
    }

    pub async fn edit(&self, note: &Pinned, content: Value) -> Answer {
        let input = merged(merged(note.proof(), json!({ "category": "INFO" })), content);
        let query = format!("mutation($input: EditNoteInput!) {{ editNote(input: $input) {NOTE} }}");
        self.graphql(&query, json!({ "input": input })).await
    }

    pub async fn extend(&self, note: &Pinned, last_day: &str) -> Answer {
        let query = format!(
            "mutation($link: String!, $noteId: ID!, $authorKey: String!, $day: Date!) {{
                extendNote(link: $link, noteId: $noteId, authorKey: $authorKey, expiresOn: $day) {NOTE} }}"
        );
        self.graphql(&query, merged(note.proof(), json!({ "day": last_day }))).await
    }

    pub async fn remove(&self, note: &Pinned) -> Answer {
        let query = "mutation($link: String!, $noteId: ID!, $authorKey: String!) {
            removeNote(link: $link, noteId: $noteId, authorKey: $authorKey) }";
        self.graphql(query, note.proof()).await
    }
}

pub fn titles(page: &Value) -> Vec<String> {
    page["nodes"].as_array().unwrap().iter().map(|note| text(&note["title"])).collect()
}
