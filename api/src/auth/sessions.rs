//! Sessions, and the cookie that carries them.

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, QueryTrait, Set};

use super::identity::SignedIn;
use super::trusted_devices;
use crate::entity::account;
use crate::entity::session::{ActiveModel, Column, Entity, Model};
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::clock::new_id;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::secret::{self, Signer};

const COOKIE: &str = "kibo_session";
const LIFE: TimeDelta = TimeDelta::days(30);
const TIME_FOR_SECOND_FACTOR: TimeDelta = TimeDelta::minutes(10);
/// One more ends the one that was used longest ago.
const MAX_SESSIONS: u64 = 50;
/// Saves a write on most requests.
const RENEW_AFTER: TimeDelta = TimeDelta::minutes(1);

/// What the caller has shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Proof {
    /// A code is due.
    PasswordSoFar,
    Password,
    Code,
    Passkey(Uuid),
}

impl Proof {
    fn passkey_id(self) -> Option<Uuid> {
        if let Self::Passkey(id) = self { Some(id) } else { None }
    }
}

/// Commits `tx` with a new session in place of the caller's old one, and hands out its cookie.
pub(super) async fn start(tx: Tx, caller: &Caller, account_id: Uuid, proof: Proof) -> Result<()> {
    let awaits_second_factor = proof == Proof::PasswordSoFar;
    let (token, config) = (secret::token(), tx.config.clone());
    let life = if awaits_second_factor { TIME_FOR_SECOND_FACTOR } else { LIFE };
    let session = Model {
        id: new_id(tx.now),
        account_id,
        token_hash: secret::hash(&token),
        awaits_second_factor,
        used_second_factor: matches!(proof, Proof::Code | Proof::Passkey(_)),
        passkey_id: proof.passkey_id(),
        password_change: None,
        device: device(&caller.user_agent),
        created_at: tx.now,
        last_used_at: tx.now,
        expires_at: tx.now + life,
    };
    delete_callers(&tx, caller).await?;
    make_room(&tx, account_id, awaits_second_factor).await?;
    if !awaits_second_factor {
        trusted_devices::attach(&tx, caller, &session).await?;
    }
    insert(&tx.db, session).await?;
    tx.commit().await?;
    caller.cookies.set(COOKIE, &token, life, &config);
    Ok(())
}

pub(super) async fn resume(app: &App, caller: &Caller) -> Result<Option<(Model, account::Model)>> {
    let (Some(token), now) = (caller.cookies.get(COOKIE), app.now()) else { return Ok(None) };
    let session = Entity::find().filter(Column::TokenHash.eq(secret::hash(&token))).filter(Column::ExpiresAt.gt(now));
    let found = session.find_both_related(account::Entity).one(app.db.reader()).await?;
    if let Some((session, _)) = &found
        && !session.awaits_second_factor
        && now - session.last_used_at >= RENEW_AFTER
    {
        let renewal = Entity::update_many()
            .col_expr(Column::LastUsedAt, Expr::value(now))
            .col_expr(Column::ExpiresAt, Expr::value(now + LIFE))
            .filter(Column::Id.eq(session.id));
        match renewal.exec(app.db.unsynced()).await {
            Ok(_) => caller.cookies.set(COOKIE, &token, LIFE, &app.config),
            // The session holds without it, as it must on a full disk.
            Err(error) => tracing::warn!("A session was not renewed: {error}"),
        }
    }
    Ok(found)
}

/// For a session that gives a code or adds a passkey later on.
pub(super) async fn record_second_factor(tx: &Tx, signed_in: &SignedIn, proof: Proof) -> Result<()> {
    let passkey_id = Set(proof.passkey_id().or(signed_in.session.passkey_id));
    update(tx, signed_in, ActiveModel { used_second_factor: Set(true), passkey_id, ..Default::default() }).await
}

pub(super) async fn record_password_change(tx: &Tx, signed_in: &SignedIn, digest: Vec<u8>) -> Result<()> {
    update(tx, signed_in, ActiveModel { password_change: Set(Some(digest)), ..Default::default() }).await
}

/// One that nobody can test guesses against without the caller's cookie.
pub(super) fn digest(caller: &Caller, parts: &[&[u8]]) -> Vec<u8> {
    Signer::new(caller.cookies.get(COOKIE).unwrap_or_default().as_bytes()).digest(parts)
}

async fn update(tx: &Tx, signed_in: &SignedIn, change: ActiveModel) -> Result<()> {
    Entity::update_many().set(change).filter(Column::Id.eq(signed_in.session.id)).exec(&tx.db).await?;
    Ok(())
}

pub async fn list(app: &App, signed_in: &SignedIn) -> Result<Vec<Model>> {
    let sessions = Entity::find()
        .filter(Column::AccountId.eq(signed_in.id))
        .filter(Column::AwaitsSecondFactor.eq(false))
        .filter(Column::ExpiresAt.gt(app.now()));
    Ok(sessions.order_by_desc(Column::LastUsedAt).limit(MAX_SESSIONS).all(app.db.reader()).await?)
}

/// A trusted device stays trusted: it is in its owner's hands, and signing in again is what the trust is for.
pub async fn sign_out(app: &App, caller: &Caller) -> Result<()> {
    commit_signed_out(app.begin().await?, caller).await
}

/// Commits `tx` without the caller's session, whichever account it belongs to.
pub(super) async fn commit_signed_out(tx: Tx, caller: &Caller) -> Result<()> {
    let config = tx.config.clone();
    delete_callers(&tx, caller).await?;
    tx.commit().await?;
    caller.cookies.remove(COOKIE, &config);
    Ok(())
}

/// For a device that may be in other hands, so it is no longer trusted either.
pub async fn end(app: &App, signed_in: &SignedIn, id: Uuid) -> Result<()> {
    let tx = app.begin_for(signed_in.id).await?;
    signed_in.lock(&tx).await?;
    let session = Entity::delete_by_id(id).filter(Column::AccountId.eq(signed_in.id));
    if session.exec(&tx.db).await?.rows_affected == 0 {
        return Err(Error::NotFound);
    }
    trusted_devices::forget_with_session(&tx, signed_in.id, id).await?;
    tx.commit().await
}

/// Ends the session that waited for a second factor. Of two codes sent at once, only one finds it.
pub(super) async fn spend(tx: &Tx, id: Uuid) -> Result<()> {
    let ended = Entity::delete_by_id(id).exec(&tx.db).await?.rows_affected;
    if ended == 1 { Ok(()) } else { Err(Error::Unauthenticated) }
}

pub(super) async fn end_all(tx: &Tx, account_id: Uuid, except: Option<Uuid>) -> Result<()> {
    let sessions = Entity::delete_many().filter(Column::AccountId.eq(account_id));
    sessions.apply_if(except, |sessions, id| sessions.filter(Column::Id.ne(id))).exec(&tx.db).await?;
    Ok(())
}

/// Sessions that await the second factor are counted apart, so that the password alone signs nobody out.
async fn make_room(tx: &Tx, account_id: Uuid, awaits_second_factor: bool) -> Result<()> {
    let alike = Column::AccountId.eq(account_id).and(Column::AwaitsSecondFactor.eq(awaits_second_factor));
    let recent = Entity::find().filter(alike.clone()).order_by_desc(Column::LastUsedAt).limit(MAX_SESSIONS - 1);
    let recent = recent.select_only().column(Column::Id).into_query();
    Entity::delete_many().filter(alike).filter(Column::Id.not_in_subquery(recent)).exec(&tx.db).await?;
    Ok(())
}

async fn delete_callers(tx: &Tx, caller: &Caller) -> Result<()> {
    if let Some(token) = caller.cookies.get(COOKIE) {
        Entity::delete_many().filter(Column::TokenHash.eq(secret::hash(&token))).exec(&tx.db).await?;
    }
    Ok(())
}

/// Enough to recognise a session, and too little to recognise a person: "Firefox, Android".
fn device(user_agent: &str) -> String {
    let parsed = woothee::parser::Parser::new().parse(user_agent);
    let parts = parsed.iter().flat_map(|parsed| [parsed.name, parsed.os]);
    parts.filter(|part| *part != woothee::woothee::VALUE_UNKNOWN).collect::<Vec<_>>().join(", ")
}
