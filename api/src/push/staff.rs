//! The team's bell for families' messages. A bell has one push waiting at most, which says only that there is one.

use sea_orm::prelude::*;
use sea_orm::sea_query::{LockBehavior, LockType};
use sea_orm::{ExprTrait, QuerySelect, QueryTrait};
use serde_json::json;

use super::endpoint::Browser;
use super::outcome::Outcome;
use super::schedule::Schedule;
use crate::auth::identity::SignedIn;
use crate::entity::staff_bell::{Column, Entity, Model};
use crate::entity::{kita, session};
use crate::kitas::team::Member;
use crate::platform::app::{App, Tx};
use crate::platform::clock::{Instant, new_id};
use crate::platform::db::insert;
use crate::platform::error::Result;
use crate::platform::language::{Language, texts};

const CLAIMED_AT_ONCE: u64 = 200;

/// A push that this process has claimed.
pub(super) struct Push {
    pub id: Uuid,
    pub to: Model,
    pub payload: String,
}

/// Switches this session's bell on, or without a browser off.
pub async fn set(
    app: &App,
    who: &SignedIn,
    member: Member,
    browser: Option<Browser>,
    language: Language,
) -> Result<()> {
    let tx = app.begin_for(member.kita_id()).await?;
    who.lock(&tx).await?;
    member.lock_keeping_revision(&tx).await?;
    Entity::delete_by_id((who.session_id(), member.kita_id())).exec(&tx.db).await?;
    if let Some(Browser { endpoint, p256dh, auth }) = browser {
        let bell = Model {
            session_id: who.session_id(),
            kita_id: member.kita_id(),
            account_id: who.id,
            endpoint: endpoint.as_str().to_owned(),
            p256dh,
            auth,
            language: language.tag().to_owned(),
            push_id: None,
            due_at: None,
        };
        insert(&tx.db, bell).await?;
    }
    tx.commit().await
}

pub async fn is_on(app: &App, who: &SignedIn, member: Member) -> Result<bool> {
    Ok(Entity::find_by_id((who.session_id(), member.kita_id())).count(app.db.reader()).await? > 0)
}

/// Returns those of the accounts that have no bell. The caller holds the Kita's lock.
pub async fn ring(tx: &Tx, kita_id: Uuid, mut account_ids: Vec<Uuid>) -> Result<Vec<Uuid>> {
    let sessions = session::Entity::find()
        .filter(session::Column::AccountId.is_in(account_ids.clone()))
        .filter(session::Column::ExpiresAt.gt(tx.now));
    let sessions = sessions.select_only().column(session::Column::Id).into_query();
    let bells = Column::KitaId.eq(kita_id).and(Column::SessionId.in_subquery(sessions));
    let rung = waiting(new_id(tx.now), tx.now).filter(bells).exec_with_returning(&tx.db).await?;
    account_ids.retain(|id| rung.iter().all(|bell| bell.account_id != *id));
    Ok(account_ids)
}

/// Whoever clears a bell's `due_at` sends its push.
pub(super) async fn claim_due(app: &App) -> Result<Vec<Push>> {
    let due = Entity::find().filter(Column::DueAt.lte(app.now())).limit(CLAIMED_AT_ONCE);
    if due.clone().one(app.db.reader()).await?.is_none() {
        return Ok(Vec::new());
    }
    let key = [Column::SessionId, Column::KitaId];
    let unlocked = due.select_only().columns(key).lock_with_behavior(LockType::Update, LockBehavior::SkipLocked);
    let claiming = Entity::update_many().col_expr(Column::DueAt, Expr::val(None::<Instant>));
    let claiming = claiming.filter(Expr::tuple(key.map(Column::into_expr)).in_subquery(unlocked.into_query()));
    let bells = claiming.exec_with_returning(app.db.unsynced()).await?;
    let kitas = kita::Entity::live().filter(kita::Column::Id.is_in(bells.iter().map(|bell| bell.kita_id)));
    let kitas = kitas.all(app.db.reader()).await?;
    let push = |to: Model| {
        let kita = kitas.iter().find(|kita| kita.id == to.kita_id)?;
        let payload = json!({
            "title": super::dispatcher::shortened(&kita.name),
            "body": texts::push_new_message().text(Language::negotiate(&to.language)),
            "url": app.config.url(&format!("/admin/kitas/{}/messages", kita.id)),
            "tag": format!("messages {}", kita.id),
            "lang": to.language,
        });
        Some(Push { id: to.push_id?, payload: payload.to_string(), to })
    };
    Ok(bells.into_iter().filter_map(push).collect())
}

pub(super) async fn record(app: &App, Push { id, to, .. }: Push, outcome: Outcome) -> Result<()> {
    let bell = Column::SessionId.eq(to.session_id).and(Column::KitaId.eq(to.kita_id)).and(Column::PushId.eq(id));
    match outcome {
        Outcome::Sent => app.metrics.count("push", "sent"),
        Outcome::Deferred { retry_after } if let Some(at) = Schedule::of(id).next_try(app.now(), retry_after) => {
            app.metrics.count("push", "deferred");
            waiting(id, at).filter(bell).exec(app.db.unsynced()).await?;
        }
        Outcome::Failed | Outcome::Deferred { .. } => app.metrics.count("push", "failed"),
        // Without its bell, the member gets mail again.
        Outcome::Gone | Outcome::Refused { .. } => {
            app.metrics.count("push", "gone");
            Entity::delete_many().filter(bell).exec(app.db.unsynced()).await?;
        }
    }
    Ok(())
}

fn waiting(push_id: Uuid, due_at: Instant) -> sea_orm::UpdateMany<Entity> {
    Entity::update_many().col_expr(Column::PushId, Expr::val(push_id)).col_expr(Column::DueAt, Expr::val(due_at))
}
