//! Children, their cards and absences, and the roles around them.

use kibo::entity::member::Role;
use kibo::kitas::members;
use serde_json::{Value, json};
use uuid::Uuid;

use super::{Answer, Board, Client, DAY, PASSWORD, Phone, Staff, TestApp, merged, text};

pub const ABSENCE: &str = "{ id childId childName firstDay lastDay reason message acknowledged byTeam version }";

/// With its first card.
#[derive(Clone)]
pub struct Child {
    pub id: String,
    pub card: Card,
}

#[derive(Clone)]
pub struct Card {
    pub id: String,
    pub code: String,
    pub url: String,
}

impl From<&Value> for Card {
    fn from(created: &Value) -> Self {
        Self { id: text(&created["id"]), code: text(&created["code"]), url: text(&created["url"]) }
    }
}

impl TestApp {
    /// A new account in the team, without an invitation.
    pub async fn member(&self, kita_id: Uuid, name: &str, role: Role, groups: &[Uuid]) -> Staff {
        let (staff, tx) = (self.staff(name).await, self.begin().await.unwrap());
        members::admit(&tx, kita_id, staff.id, role, groups).await.unwrap();
        tx.commit().await.unwrap();
        staff
    }
}

impl Client {
    /// So many days from today.
    pub fn day(&self, ahead: i32) -> String {
        self.app.config.calendar.day_of(self.clock.now() + DAY * ahead).to_string()
    }

    pub async fn switch_cards(&self, kita_id: Uuid, enabled: bool) -> Answer {
        self.mutate("setKitaCards { cards }", json!({ "kitaId": kita_id, "enabled": enabled })).await
    }

    pub async fn add_children(&self, group: &Board, names: impl serde::Serialize) -> Answer {
        self.mutate("addChildren { id name }", json!({ "boardId": group.id, "names": names })).await
    }

    /// Adds a child that must be accepted, and gives it a card.
    pub async fn enrol(&self, group: &Board, name: &str) -> Child {
        let id = text(&self.add_children(group, [name]).await.data()[0]["id"]);
        Child { card: Card::from(&self.create_card(&id, json!({})).await.data()), id }
    }

    pub async fn preview(&self, group: &Board, pasted: &str) -> Answer {
        let query = "query($id: ID!, $text: String!) { managedBoard(id: $id) { previewChildren(text: $text) { name status } } }";
        self.graphql(query, json!({ "id": group.id, "text": pasted })).await
    }

    pub async fn rename_child(&self, child: &Child, name: &str) -> Answer {
        self.mutate("renameChild { name }", json!({ "id": child.id, "name": name })).await
    }

    pub async fn move_children(&self, children: &[&Child], group: &Board) -> Answer {
        self.mutate("moveChildren { name boardId }", json!({ "ids": ids(children), "boardId": group.id })).await
    }

    pub async fn set_last_day(&self, children: &[&Child], last_day: Option<&str>) -> Answer {
        self.mutate("setChildrenLastDay { lastDay }", json!({ "ids": ids(children), "lastDay": last_day })).await
    }

    pub async fn remove_child(&self, child: &Child) -> Answer {
        self.mutate("removeChild", json!({ "id": child.id })).await
    }

    pub async fn restore_child(&self, child: &Child, group: Option<&Board>) -> Answer {
        let arguments = json!({ "id": child.id, "boardId": group.map(|group| group.id) });
        self.mutate("restoreChild { boardId lastDay }", arguments).await
    }

    pub async fn erase_child(&self, child: &Child) -> Answer {
        self.mutate("deleteChildForGood", json!({ "id": child.id })).await
    }

    pub async fn download_child(&self, child: &Child) -> Answer {
        self.get(&format!("/export/child/{}", child.id)).await
    }

    /// `more` has the other arguments.
    pub async fn create_card(&self, child_id: &str, more: Value) -> Answer {
        self.mutate("createCard { id code url }", merged(json!({ "childId": child_id }), more)).await
    }

    pub async fn another_card(&self, child: &Child) -> Card {
        Card::from(&self.create_card(&child.id, json!({})).await.data())
    }

    pub async fn make_sheet(&self, children: &[&Child]) -> Answer {
        self.mutate("createCards { id childId code url }", json!({ "childIds": ids(children) })).await
    }

    pub async fn revoke(&self, card: &Card) -> Answer {
        self.mutate("revokeCard", json!({ "id": card.id })).await
    }

    /// What an app with these cards asks at its start.
    pub async fn children(&self, cards: &[&str]) -> Answer {
        let field = format!("children {{ id name kitaId boardId lastDay link calendarUrl absences {ABSENCE} }}");
        self.ask(&field, json!({ "cards": cards })).await
    }

    /// Null if the card doesn't work.
    pub async fn scan(&self, card: &Card) -> Value {
        self.children(&[&card.code]).await.data()[0].clone()
    }

    /// Ill today and under a new key, but for `changes`.
    pub async fn report_absence(&self, card: &Card, changes: Value) -> Answer {
        let input = merged(self.absence(json!({ "card": card.code })), changes);
        self.mutate(&format!("reportAbsence {ABSENCE}"), json!({ "input": input })).await
    }

    pub async fn report_absence_as_team(&self, child: &Child, changes: Value) -> Answer {
        let input = merged(self.absence(json!({ "childId": child.id })), changes);
        self.mutate(&format!("reportAbsenceAsTeam {ABSENCE}"), json!({ "input": input })).await
    }

    pub async fn withdraw_absence(&self, card: &Card, absence: &Value) -> Answer {
        self.mutate("withdrawAbsence", json!({ "card": card.code, "id": absence["id"] })).await
    }

    /// In the version that it has here.
    pub async fn acknowledge(&self, absence: &Value) -> Answer {
        let seen = json!({ "id": absence["id"], "version": absence["version"] });
        self.mutate(&format!("acknowledgeAbsence {ABSENCE}"), seen).await
    }

    pub async fn set_role(&self, kita_id: Uuid, member: &Staff, role: &str, groups: Option<&[Uuid]>) -> Answer {
        let arguments = json!({ "kitaId": kita_id, "memberId": member.id, "role": role, "boardIds": groups });
        self.mutate("setMemberRole { members { name role boardIds } }", arguments).await
    }

    pub async fn api_token_with_children(&self) -> String {
        let arguments = json!({ "password": PASSWORD, "name": "Script", "days": 365, "withChildren": true });
        text(&self.without_its_mail(self.mutate("createApiToken { token }", arguments)).await.data()["token"])
    }

    fn absence(&self, whose: Value) -> Value {
        merged(
            json!({ "key": Uuid::new_v4(), "firstDay": self.day(0), "lastDay": self.day(0), "reason": "ILL" }),
            whose,
        )
    }
}

impl Phone {
    pub async fn subscribe_holding(&self, board: &Board, cards: &[&Card]) -> Answer {
        let bell = json!({ "subscription": self.subscription(), "cards": codes(cards) });
        self.mutate("pushSubscribe { boardIds }", merged(board.address(), bell)).await
    }

    pub async fn sync_holding(&self, board: &Board, cards: &[&Card]) -> Answer {
        let bell = json!({ "link": board.link, "subscription": self.subscription(), "cards": codes(cards) });
        self.mutate("pushSync { boardIds }", bell).await
    }
}

fn ids(children: &[&Child]) -> Value {
    children.iter().map(|child| &*child.id).collect()
}

fn codes(cards: &[&Card]) -> Value {
    cards.iter().map(|card| &*card.code).collect()
}
