//! Questions, messages and notices for cards only.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{Answer, Board, Card, Child, Client, Phone, column, merged};

const NOTICE: &str = "{ id version cardsOnly tabs { id free } poll { options { id } } attachments { id url previewUrl }
    question { kind multiple closed round options { id label day } } }";
pub const ANSWER: &str = "{ childName optionIds name comment byTeam cardCreatedAt changed hasPlace round answeredAt }";
pub const MESSAGE: &str = "{ id childName number text fromTeam sentAt readAt }";

/// The draft of a notice with one of the presets.
pub fn asking(kind: &str) -> Value {
    json!({ "question": { "kind": kind } })
}

impl Client {
    /// Posts `draft`, filled up with this board and a title.
    pub async fn publish(&self, board: &Board, draft: Value) -> Answer {
        let arguments = json!({ "kitaId": board.kita_id, "notice": filled(board, draft) });
        self.mutate(&format!("createNotice {NOTICE}"), arguments).await
    }

    /// From the version that `seen` has, and filled up in the same way.
    pub async fn revise(&self, seen: &Value, board: &Board, draft: Value) -> Answer {
        let arguments = json!({ "id": seen["id"], "version": seen["version"], "notice": filled(board, draft) });
        self.mutate(&format!("editNotice {NOTICE}"), arguments).await
    }

    /// With the options at these positions. `more` has the rest of the input.
    pub async fn answer(&self, card: &Card, notice: &Value, positions: &[usize], more: Value) -> Answer {
        let input = merged(choice(notice, positions), merged(json!({ "card": card.code }), more));
        self.mutate(&format!("answerQuestion {ANSWER}"), json!({ "input": input })).await
    }

    pub async fn answer_as_team(&self, child: &Child, notice: &Value, positions: &[usize], more: Value) -> Answer {
        let input = merged(choice(notice, positions), merged(json!({ "childId": child.id }), more));
        self.mutate(&format!("answerQuestionAsTeam {ANSWER}"), json!({ "input": input })).await
    }

    /// One field of a card's child: `of_card(card, "answers { name }")`.
    pub async fn of_card(&self, card: &Card, field: &str) -> Value {
        self.ask(&format!("children {{ it: {field} }}"), json!({ "cards": [card.code] })).await.data()[0]["it"].clone()
    }

    /// One of the team's fields that take a notice: `about(kita_id, notice, "answers { name }")`.
    pub async fn about(&self, kita_id: Uuid, notice: &Value, field: &str) -> Value {
        let (name, selection) = field.split_once(' ').unwrap();
        self.managed(kita_id, &format!("{name}(noteId: {}) {selection}", notice["id"])).await
    }

    pub async fn remind(&self, notice: &Value) -> Answer {
        self.mutate("remindFamilies { rung { name } withoutBell { name } }", json!({ "noteId": notice["id"] })).await
    }

    pub async fn give_out(&self, notice: &Value, with_place: &[&Child], without: &[&Child]) -> Answer {
        let [with_place, without] = [with_place, without].map(|all| Value::from_iter(all.iter().map(|it| &*it.id)));
        let places = json!({ "withPlace": with_place, "withoutPlace": without });
        let arguments = merged(json!({ "noteId": notice["id"], "version": notice["version"] }), places);
        self.mutate("giveOutPlaces { childName hasPlace }", arguments).await
    }

    pub async fn see_for_child(&self, card: &Card, notice: &Value) -> Answer {
        self.mutate("markSeenForChild", json!({ "card": card.code, "noteId": notice["id"] })).await
    }

    pub async fn book(&self, card: &Card, notice: &Value, position: usize) -> Answer {
        self.mutate("bookAppointment", json!({ "card": card.code, "tabId": notice["tabs"][position]["id"] })).await
    }

    pub async fn write(&self, card: &Card, text: &str) -> Answer {
        self.write_with(card, json!({ "text": text })).await
    }

    /// Under a new key, but for `changes`.
    pub async fn write_with(&self, card: &Card, changes: Value) -> Answer {
        let usual = json!({ "card": card.code, "key": Uuid::new_v4(), "text": "" });
        self.mutate(&format!("sendMessage {MESSAGE}"), merged(usual, changes)).await
    }

    pub async fn write_to(&self, child: &Child, changes: Value) -> Answer {
        let usual = json!({ "childId": child.id, "key": Uuid::new_v4(), "text": "Please call" });
        self.mutate(&format!("sendMessageAsTeam {MESSAGE}"), merged(usual, changes)).await
    }

    pub async fn read_as_team(&self, child: &Child, up_to: i32) -> Answer {
        self.mutate("markMessagesReadAsTeam", json!({ "childId": child.id, "upTo": up_to })).await
    }

    pub async fn thread(&self, card: &Card) -> Value {
        self.of_card(card, &format!("messages {MESSAGE}")).await
    }

    pub async fn unread(&self, kita_id: Uuid) -> Vec<Value> {
        column(&self.managed(kita_id, "unreadMessages { text }").await, "text")
    }
}

impl Phone {
    pub async fn set_message_bell(&self, kita_id: Uuid, on: bool) -> Answer {
        self.mutate("setMessageBell", json!({ "kitaId": kita_id, "subscription": on.then(|| self.subscription()) }))
            .await
    }
}

fn filled(board: &Board, draft: Value) -> Value {
    let title = draft["readyMade"].is_null().then_some("Outing");
    merged(json!({ "boardIds": [board.id], "title": title }), draft)
}

fn choice(notice: &Value, positions: &[usize]) -> Value {
    let ids = Vec::from_iter(positions.iter().map(|&position| &notice["question"]["options"][position]["id"]));
    json!({ "noteId": notice["id"], "version": notice["version"], "optionIds": ids })
}
