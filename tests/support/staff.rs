//! Accounts and teams, and what staff do with them.

use std::ops::Deref;

use kibo::auth::password::Password;
use kibo::entity::{account, session};
use kibo::kitas::members;
use kibo::platform::db::insert;
use kibo::platform::secret;
use serde_json::{Value, json};
use tokio::sync::OnceCell;
use uuid::Uuid;

use super::{Answer, Board, Client, DAY, TestApp, text};

/// The password of every [`Staff`].
pub const PASSWORD: &str = "four random words here";
pub const SESSION_COOKIE: &str = "kibo_session";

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
    /// `Lena` gets lena@kita.example. She is written straight into the database, which saves two password hashes.
    pub async fn staff(&self, name: &str) -> Staff {
        static HASH: OnceCell<String> = OnceCell::const_new();
        let (id, email, now) = (Uuid::new_v4(), format!("{}@kita.example", name.to_lowercase()), self.now());
        let account = account::Model {
            id,
            email: email.clone(),
            name: name.into(),
            language: "de".into(),
            password_hash: HASH.get_or_try_init(|| Password::typed(PASSWORD).hash()).await.unwrap().clone(),
            confirmed: true,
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
            device: String::new(),
            created_at: now,
            last_used_at: now,
            expires_at: now + DAY * 7,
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
        members::set_owner(self, board.kita_id, owner.id).await.unwrap();
        self.admit(board.kita_id, &admin).await;
        Team { kita_id: board.kita_id, board, owner, admin }
    }

    /// As an admin, without an invitation.
    pub async fn admit(&self, kita_id: Uuid, staff: &Staff) {
        let tx = self.begin().await.unwrap();
        members::admit(&tx, kita_id, staff.id).await.unwrap();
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
        text(&self.mutate("createApiToken { token }", json!({ "name": "Script" })).await.data()["token"])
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

fn operation(kind: &str, field: &str, arguments: &Value) -> String {
    let (name, selection) = field.split_once(' ').unwrap_or((field, ""));
    let arguments = Some(entries(arguments)).filter(|entries| !entries.is_empty());
    format!("{kind} {{ {name}{} {selection} }}", arguments.map(|entries| format!("({entries})")).unwrap_or_default())
}

/// GraphQL writes values as JSON does, but for the quotes around names.
fn entries(object: &Value) -> String {
    let entry = |(name, value): (&String, &Value)| match value {
        Value::Object(_) => format!("{name}: {{ {} }}", entries(value)),
        _ => format!("{name}: {value}"),
    };
    object.as_object().unwrap().iter().map(entry).collect::<Vec<_>>().join(", ")
}
