//! What it takes to call each of the root fields.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use kibo::entity::member::Role;
use regex::Regex;

use super::fields::*;
use crate::support::*;

/// A new team, and whatever a call needs around it.
pub struct Scene<'a> {
    app: &'a TestApp,
    team: Team,
    stranger: Staff,
    /// The owner's.
    authenticator: Option<Authenticator>,
}

impl<'a> Scene<'a> {
    pub async fn new(app: &'a TestApp) -> Self {
        let scene = Self::without_totp(app).await;
        Self { authenticator: Some(app.with_totp(&scene.team.owner).await), ..scene }
    }

    /// Enough for a call that is allowed, or a stranger's. What is about a Kita needs no authenticator app.
    pub async fn for_field(app: &'a TestApp, outcomes: Outcomes) -> Self {
        if outcomes.len() == EVERYONE.len() { Self::without_totp(app).await } else { Self::new(app).await }
    }

    /// Quicker, but nobody can be [`Who::HalfSignedIn`].
    pub async fn without_totp(app: &'a TestApp) -> Self {
        static SCENES: AtomicU32 = AtomicU32::new(0);
        let number = SCENES.fetch_add(1, Ordering::Relaxed);
        let staff = async |name: &str| app.staff(&format!("{name}{number}")).await;
        let team = app.team_of(staff("Olga").await, staff("Adam").await).await;
        app.mails().await;
        Self { app, authenticator: None, team, stranger: staff("Sven").await }
    }

    /// With a network that has spent nothing.
    pub async fn browser(&self, who: Who) -> Client {
        let Self { app, team, stranger, .. } = self;
        let browser = match who {
            Who::Visitor => app.client(),
            Who::Stranger => stranger.browser.clone(),
            Who::Admin => team.admin.browser.clone(),
            Who::Owner => team.owner.browser.clone(),
            Who::OwnersToken => app.client().bearing(&team.owner.api_token().await),
            Who::HalfSignedIn => app.half_signed_in(&team.owner).await,
            Who::Operator => {
                let operator = self.operator().await;
                operator.add_passkey().await;
                app.mails().await;
                operator.browser
            }
            Who::OperatorWithTotp => self.operator_with_totp().await.browser,
            Who::OperatorWithPasswordAlone => self.operator().await.browser,
            Who::OperatorWithoutPasskey => {
                let operator = self.operator().await;
                operator.add_passkey().await;
                app.browser_of(operator.id).await
            }
            Who::OperatorsToken => app.client().bearing(&self.operator_with_totp().await.api_token().await),
            Who::HalfSignedInOperator => app.half_signed_in(&self.operator_with_totp().await).await,
            Who::Educator => self.member(Role::Educator, &[team.board.id]).await,
            Who::OtherGroupsEducator => {
                let other =
                    team.owner.mutate("createBoard { id }", json!({ "kitaId": team.kita_id, "name": "Other" })).await;
                self.member(Role::Educator, &[text(&other.data()["id"]).parse().unwrap()]).await
            }
            Who::Council => self.member(Role::Council, &[]).await,
            Who::TokenWithChildren => app.client().bearing(&team.owner.api_token_with_children().await),
        };
        browser.at(&app.client().address.to_string())
    }

    /// Its code.
    pub async fn card(&self, holder: Holder) -> String {
        let (Team { owner, board, .. }, mia) = (&self.team, self.mia().await);
        match holder {
            Holder::Mias => mia.card.code,
            Holder::MiasSecond => owner.another_card(&mia).await.code,
            Holder::AnotherChilds => owner.enrol(board, "Ben").await.card.code,
            Holder::AnotherKitas => Scene::without_totp(self.app).await.child("Zoe").await.card.code,
            Holder::Revoked => {
                owner.revoke(&mia.card).await.data();
                mia.card.code
            }
            Holder::Former => self.former_child().await.card.code,
            Holder::Mistyped => mia.card.code.chars().rev().collect(),
        }
    }

    /// The same child each time, with a new card.
    async fn mia(&self) -> Child {
        self.child("Mia").await
    }

    async fn child(&self, name: &str) -> Child {
        self.team.owner.switch_cards(self.team.kita_id, true).await.data();
        self.team.owner.enrol(&self.team.board, name).await
    }

    async fn former_child(&self) -> Child {
        let child = self.child("Tom").await;
        self.team.owner.remove_child(&child).await.data();
        child
    }

    async fn member(&self, role: Role, groups: &[uuid::Uuid]) -> Client {
        self.app.member(self.team.kita_id, &format!("Maja{}", rand::random::<u32>()), role, groups).await.browser
    }

    /// A new one, with a password alone.
    async fn operator(&self) -> Staff {
        let staff = self.app.staff(&format!("Otto{}", rand::random::<u32>())).await;
        self.app.appoint(&staff).await;
        staff
    }

    async fn operator_with_totp(&self) -> Staff {
        let operator = self.operator().await;
        self.app.with_totp(&operator).await;
        self.app.mails().await;
        operator
    }

    /// The call as a document, with what its `$names` stand for made and filled in.
    pub async fn document(&self, call: &str) -> String {
        static NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\$\w+").unwrap());
        let is_query = ["viewer", "invitation", "mailLink", "managedKita", "managedBoard", "operator", "children"]
            .contains(&name_of(call));
        let mut document = format!("{} {{ {call} }}", if is_query { "query" } else { "mutation" });
        for name in NAME.find_iter(call).map(|found| found.as_str()) {
            let filling = match self.make(name).await {
                Value::Array(answer) => format!("challengeId: {}, credential: {}", answer[0], answer[1]),
                Value::Null => String::new(),
                value => value.to_string(),
            };
            document = document.replacen(name, &filling, 1);
        }
        document
    }

    async fn taken_place(&self) -> Value {
        let (Team { board, owner, .. }, parent) = (&self.team, self.app.client());
        let notice = owner.post_notice(board, json!({ "title": "Cakes", "tabs": tabs(&[("Cake", 1)]) })).await.data();
        let taker =
            json!({ "tabId": notice["tabs"][0]["id"], "name": "Jo", "formToken": parent.ripe_token(board).await });
        parent.mutate("takeTab { key }", json!({ "input": merged(board.address(), taker) })).await.data();
        let taken = format!("managedBoard {{ takenTabs(noteId: {}) {{ id }} }}", notice["id"]);
        owner.ask(&taken, json!({ "id": board.id })).await.data()["takenTabs"][0]["id"].clone()
    }

    async fn make(&self, name: &str) -> Value {
        let Self { app, team, stranger, authenticator } = self;
        let (owner, new_email) = (&team.owner, format!("new-{}", team.owner.email));
        let authenticator = || authenticator.as_ref().unwrap();
        let day = |ahead| app.config.calendar.day_of(app.now() + DAY * ahead);
        let first_id = async |list: &str| owner.security(&format!("{list} {{ id }}")).await[0]["id"].clone();
        let mailed_token = async |answer: Answer| {
            answer.data();
            json!(app.mail().await.token())
        };
        match name {
            "$name" => json!("Sonne"),
            "$start" => json!(START),
            "$email" => json!(owner.email),
            "$newEmail" => json!(new_email),
            "$password" => json!(PASSWORD),
            "$newPassword" => json!(NEW_PASSWORD),
            "$code" => json!(authenticator().code(app.now())),
            "$backupCode" => json!(authenticator().backup_codes[0]),
            "$kita" => json!(team.kita_id),
            "$day" => json!(day(30)),
            "$kitaWithOldLink" => {
                let arguments = json!({ "kitaId": team.kita_id, "oldLinkUntil": day(20) });
                owner.mutate("startNewYear { id }", arguments).await.data()["id"].clone()
            }
            "$pendingNote" => {
                owner.set_approval(&team.board, "ALWAYS").await;
                json!(app.client().pinned(&team.board, "Hello").await.id)
            }
            "$board" => json!(team.board.id),
            "$key" => json!(key("a parent")),
            "$group" => {
                owner.switch_cards(team.kita_id, true).await.data();
                json!(team.board.id)
            }
            "$child" => json!(self.mia().await.id),
            "$formerChild" => json!(self.former_child().await.id),
            "$cardId" => json!(self.mia().await.card.id),
            "$absence" => app.client().report_absence(&self.mia().await.card, json!({})).await.data()["id"].clone(),
            "$holidayCare" | "$emergencyCare" => {
                owner.switch_cards(team.kita_id, true).await.data();
                let question = asking(if name == "$holidayCare" { "HOLIDAY_CARE" } else { "EMERGENCY_CARE" });
                let draft = json!({ "event": { "date": day(1), "lastDay": day(7) }, "askSeen": true });
                owner.publish(&team.board, merged(draft, question)).await.data()["id"].clone()
            }
            "$appointment" => {
                let draft = json!({ "tabs": [{ "label": "Talk", "places": 1, "event": { "date": day(1) } }] });
                owner.publish(&team.board, draft).await.data()["tabs"][0]["id"].clone()
            }
            "$admin" => json!(team.admin.id),
            "$note" => json!(app.client().pinned(&team.board, "Hello").await.id),
            "$notice" => owner.post_notice(&team.board, json!({ "title": "Hello" })).await.data()["id"].clone(),
            "$removedNotice" => {
                let id = owner.post_notice(&team.board, json!({ "title": "Hello" })).await.data()["id"].clone();
                owner.mutate("removeNotice", json!({ "id": id })).await.data();
                id
            }
            "$deletedKita" => {
                owner.mutate("deleteKita", json!({ "kitaId": team.kita_id })).await.data();
                app.mails().await;
                json!(team.kita_id)
            }
            "$session" => first_id("sessions").await,
            "$resetToken" => json!(app.reset_token(&owner.email).await),
            "$verificationToken" => mailed_token(app.client().sign_up(&new_email, PASSWORD).await).await,
            "$changeToken" => mailed_token(owner.change_email(&new_email).await).await,
            "$pendingChange" => {
                mailed_token(owner.change_email(&new_email).await).await;
                Value::Null
            }
            "$trustedDevice" => {
                app.trusted_browser(owner, authenticator()).await;
                first_id("trustedDevices").await
            }
            "$invitation" => json!(app.invitation(team, &stranger.email).await),
            "$invitedEmail" => owner.invite(team.kita_id, &stranger.email).await.data()["email"].clone(),
            "$case" => {
                app.reported(&team.board).await;
                team.cases().await[0]["id"].clone()
            }
            "$place" => self.taken_place().await,
            "$broadcast" => {
                let notice = json!({ "kitaIds": [team.kita_id], "notice": { "sender": "Träger", "title": "Hello" } });
                self.operator_with_totp().await.mutate("createBroadcast", notice).await.data()
            }
            "$legalNotice" => {
                app.client().report_with(&app.reportable(&team.board).await, operator_notice()).await.data();
                let open = self.operator_with_totp().await.console("legalNotices { nodes { id } }").await;
                column(&open["nodes"], "id").pop().unwrap()
            }
            "$apiToken" => {
                owner.api_token().await;
                first_id("apiTokens").await
            }
            "$passkey" => {
                owner.add_passkey().await;
                first_id("passkeys").await
            }
            "$newPasskey" => {
                let challenge = owner.registration_challenge().await;
                json!([challenge["id"], Passkey::new(owner.id).create(&challenge)])
            }
            "$signedChallenge" => {
                let challenge = owner.sign_in_challenge().await;
                json!([challenge["id"], owner.add_passkey().await.get(&challenge)])
            }
            _ => panic!("nothing stands for {name}"),
        }
    }
}
