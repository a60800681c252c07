//! Accounts and teams, and what staff do with them.

use std::ops::Deref;

use argon2::{Argon2, Params, PasswordHasher};
use kibo::entity::{account, job, member, session};
use kibo::kitas::members;
use kibo::platform::db::insert;
use kibo::platform::secret;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{Answer, Board, Client, DAY, TestApp, text};

/// The password of every [`Staff`].
pub const PASSWORD: &str = "four random words here";
pub const NEW_PASSWORD: &str = "quite another phrase";
pub const SESSION_COOKIE: &str = "kibo_session";
/// The [`Answer::code`] for a wrong password, code or passkey.
pub const WRONG: &str = "INVALID_CREDENTIALS";

/// A confirmed account. It derefs to the browser in which it is signed in.
#[derive(Clone)]
pub struct Staff {
    pub id: Uuid,
    pub email: String,
    pub browser: Client,
}

/// A Kita with one board.
pub struct Team {
    pub kita_id: Uuid,
    pub board: Board,
    pub owner: Staff,
    pub admin: Staff,
}

impl TestApp {
    /// `Lena` gets lena@kita.example. She is written straight into the database, with a hash that is quick to check.
    pub async fn staff(&self, name: &str) -> Staff {
        let cheap = Argon2::from(Params::new(Params::MIN_M_COST, 1, 1, None).unwrap());
        let (id, email, now) = (Uuid::new_v4(), format!("{}@kita.example", name.to_lowercase()), self.now());
        let account = account::Model {
            id,
            email: email.clone(),
            name: name.into(),
            language: "de".into(),
            password_hash: cheap.hash_password(PASSWORD.as_bytes()).unwrap().to_string(),
            confirmed: true,
            operator: false,
            totp_secret: None,
            totp_last_step: None,
            created_at: now,
        };
        insert(self.db.unsynced(), account).await.unwrap();
        Staff { id, email, browser: self.browser_of(id).await }
    }

    /// One more browser with a session of this account, and a network of its own.
    pub async fn browser_of(&self, account_id: Uuid) -> Client {
        let (token, now) = (secret::token(), self.now());
        let session = session::Model {
            id: Uuid::new_v4(),
            account_id,
            token_hash: secret::hash(&token),
            awaits_second_factor: false,
            used_second_factor: false,
            passkey_id: None,
            password_change: None,
            device: String::new(),
            created_at: now,
            last_used_at: now,
            expires_at: now + DAY * 30,
        };
        insert(self.db.unsynced(), session).await.unwrap();
        self.client().with_cookie(SESSION_COOKIE, &token)
    }

    /// Owned by Olga, with Adam as its admin.
    pub async fn team(&self) -> Team {
        self.team_of(self.staff("Olga").await, self.staff("Adam").await).await
    }

    pub async fn team_of(&self, owner: Staff, admin: Staff) -> Team {
        let board = self.board().await;
        // Straight into the database, which mails nobody.
        let ownership = member::Model { kita_id: board.kita_id, account_id: owner.id, role: member::Role::Owner };
        insert(self.db.unsynced(), ownership).await.unwrap();
        self.admit(board.kita_id, &admin).await;
        Team { kita_id: board.kita_id, board, owner, admin }
    }

    /// Invites as the owner, and returns the id in the mail.
    pub async fn invitation(&self, team: &Team, email: &str) -> String {
        team.owner.invite(team.kita_id, email).await.data();
        self.mail().await.token()
    }

    /// Asks for a reset from a new network, and returns the token in the mail.
    pub async fn reset_token(&self, email: &str) -> String {
        self.client().request_reset(email).await.data();
        self.mail().await.token()
    }

    /// Every table but the counters and the time of the last mail, to show that a refusal has changed nothing.
    pub async fn state(&self) -> String {
        self.state_without(&["spam_counter", "last_event"]).await
    }

    pub async fn state_without(&self, left_out: &[&str]) -> String {
        let mut state = String::new();
        for table in self.tables().await.iter().filter(|table| !left_out.contains(&table.as_str())) {
            let rows = match &**table {
                // Its revision also rises with a change that is taken back later.
                "kita" => self.select("SELECT name || ' ' || paused FROM kita ORDER BY id").await.join("\n"),
                _ => self.dump(table).await,
            };
            state += &format!("{table}:\n{rows}\n");
        }
        state
    }

    /// As an admin, without an invitation.
    pub async fn admit(&self, kita_id: Uuid, staff: &Staff) {
        let tx = self.begin().await.unwrap();
        members::admit(&tx, kita_id, staff.id, member::Role::Admin, &[]).await.unwrap();
        tx.commit().await.unwrap();
    }
}

impl Client {
    /// Runs one query field: `ask("managedKita { name }", json!({ "id": id }))`.
    pub async fn ask(&self, field: &str, arguments: Value) -> Answer {
        self.query(&operation("query", field, &arguments)).await
    }

    /// Runs one mutation field: `mutate("createKita { id }", json!({ "name": "Kita" }))`.
    pub async fn mutate(&self, field: &str, arguments: Value) -> Answer {
        self.query(&operation("mutation", field, &arguments)).await
    }

    pub async fn sign_up(&self, email: &str, password: &str) -> Answer {
        self.mutate("signUp", json!({ "input": { "name": "Lena", "email": email, "password": password } })).await
    }

    pub async fn sign_in(&self, email: &str, password: &str) -> Answer {
        self.mutate("signIn { status }", json!({ "email": email, "password": password })).await
    }

    pub async fn verify_email(&self, token: &str, password: &str) -> Answer {
        self.mutate("verifyEmail", json!({ "token": token, "password": password })).await
    }

    pub async fn request_reset(&self, email: &str) -> Answer {
        self.mutate("requestPasswordReset", json!({ "email": email })).await
    }

    /// To [`NEW_PASSWORD`].
    pub async fn reset_password(&self, token: &str) -> Answer {
        self.mutate("resetPassword", json!({ "token": token, "newPassword": NEW_PASSWORD })).await
    }

    pub async fn change_email(&self, new_email: &str) -> Answer {
        self.mutate("changeEmail", json!({ "password": PASSWORD, "newEmail": new_email })).await
    }

    pub async fn confirm_email_change(&self, token: &str) -> Answer {
        self.mutate("confirmEmailChange", json!({ "token": token })).await
    }

    /// One field of the account's credentials: `security("sessions { id }")`.
    pub async fn security(&self, field: &str) -> Value {
        let viewer = self.query(&format!("{{ viewer {{ security {{ it: {field} }} }} }}")).await.data();
        viewer["security"]["it"].clone()
    }

    /// One field of a Kita as its team sees it: `managed(id, "boards { name }")`.
    pub async fn managed(&self, kita_id: Uuid, field: &str) -> Value {
        self.ask(&format!("managedKita {{ it: {field} }}"), json!({ "id": kita_id })).await.data()["it"].clone()
    }

    pub async fn accept(&self, invitation_id: &str) -> Answer {
        self.mutate("acceptInvitation { name role }", json!({ "id": invitation_id })).await
    }

    /// The address under which it is signed in.
    pub async fn viewer(&self) -> Option<String> {
        self.query("{ viewer { email } }").await.data()["email"].as_str().map(str::to_owned)
    }

    pub async fn invite(&self, kita_id: Uuid, email: &str) -> Answer {
        self.mutate("inviteMember { email expiresAt }", json!({ "kitaId": kita_id, "email": email })).await
    }

    pub async fn export(&self, kita_id: Uuid) -> Answer {
        self.get(&format!("/export/{kita_id}")).await
    }

    pub async fn api_token(&self) -> String {
        let creating = self.mutate("createApiToken { token }", json!({ "password": PASSWORD, "name": "Script" }));
        text(&self.without_its_mail(creating).await.data()["token"])
    }

    /// For a step that only sets a test up.
    pub(super) async fn without_its_mail(&self, action: impl Future<Output = Answer>) -> Answer {
        let before = job::Entity::find().all(self.app.db.reader()).await.unwrap();
        let answer = action.await;
        let new = job::Entity::delete_many().filter(job::Column::Id.is_not_in(before.iter().map(|job| job.id)));
        new.exec(self.app.db.unsynced()).await.unwrap();
        answer
    }

    pub fn bearing(&self, api_token: &str) -> Self {
        self.header("authorization", &format!("Bearer {api_token}"))
    }
}

impl Deref for Staff {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.browser
    }
}

/// One field of each object in a list.
#[track_caller]
pub fn column(list: &Value, field: &str) -> Vec<Value> {
    list.as_array().unwrap_or_else(|| panic!("{list} is no list")).iter().map(|each| each[field].clone()).collect()
}

fn operation(kind: &str, field: &str, arguments: &Value) -> String {
    let (name, selection) = field.split_once(' ').unwrap_or((field, ""));
    let arguments = Some(entries(arguments)).filter(|entries| !entries.is_empty());
    format!("{kind} {{ {name}{} {selection} }}", arguments.map(|entries| format!("({entries})")).unwrap_or_default())
}

/// GraphQL writes values as JSON does, but for the quotes around names.
fn entries(object: &Value) -> String {
    let entry = |(name, value)| format!("{name}: {}", literal(value));
    object.as_object().unwrap().iter().map(entry).collect::<Vec<_>>().join(", ")
}

fn literal(value: &Value) -> String {
    match value {
        Value::Object(_) => format!("{{ {} }}", entries(value)),
        Value::Array(items) => format!("[{}]", items.iter().map(literal).collect::<Vec<_>>().join(", ")),
        _ => value.to_string(),
    }
}
