//! The operator's side: inviting a head, who becomes the Kita's owner on accepting.

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QuerySelect, QueryTrait};

use super::send::{self, InvitationMail, Inviter};
use crate::auth::operator::{Action, Operator};
use crate::auth::sign_up::check_domain;
use crate::entity::invitation::{Column, Entity, Model};
use crate::entity::member::Role;
use crate::entity::{account, kita, member};
use crate::kitas::members;
use crate::kitas::team::lock_kita;
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::clock::Instant;
use crate::platform::config::Config;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};

/// How long an expired invitation is kept, so that it can be sent again. For a Kita with no owner it is the only way in.
const KEPT_FOR_FIRST_HEAD: TimeDelta = TimeDelta::days(365);
const KEPT_FOR_SUCCESSOR: TimeDelta = TimeDelta::days(30);

/// It takes the place of an earlier invitation to own the Kita. No budget applies to the operator.
pub async fn invite(app: &App, operator: &Operator, kita_id: Uuid, email: &str, language: Language) -> Result<()> {
    let email = checked_address(&app.config, email)?;
    let tx = app.begin_for(kita_id).await?;
    let kita = lock_kita(&tx, kita_id).await?;
    let team = members::of_kita(&tx.db, kita_id).await?;
    match team.iter().find(|(_, account)| account.email == email.as_str()) {
        Some((member, _)) if member.role == Role::Owner => {
            return Err(Error::invalid("email", texts::already_the_owner()));
        }
        Some(_) => {}
        None => members::check_room(&team)?,
    }
    let other_heads =
        Entity::delete_many().filter(Column::Role.eq(Role::Owner)).filter(Column::Email.ne(email.as_str()));
    other_heads.filter(Column::KitaId.eq(kita_id)).exec(&tx.db).await?;
    log_and_send(tx, operator, &kita, email, language).await
}

/// Sends each expired one anew, and returns how many. Each Kita has a transaction of its own, so the same call again
/// completes one that has broken off.
pub async fn resend_expired(app: &App, operator: &Operator, language: Language) -> Result<u64> {
    let mut sent = 0;
    for Model { kita_id, .. } in expired(app.now()).all(app.db.reader()).await? {
        let tx = app.begin_for(kita_id).await?;
        let kita = match lock_kita(&tx, kita_id).await {
            Err(Error::NotFound) => continue,
            locked => locked?,
        };
        let Some(invitation) = expired(tx.now).filter(Column::KitaId.eq(kita_id)).one(&tx.db).await? else { continue };
        log_and_send(tx, operator, &kita, Address::stored(&invitation.email)?, language).await?;
        sent += 1;
    }
    Ok(sent)
}

async fn log_and_send(tx: Tx, operator: &Operator, kita: &kita::Model, to: Address, language: Language) -> Result<()> {
    operator.record(&tx, Action::HeadInvited, &log_subject(kita, &to), &[kita.id]).await?;
    send::invite(&tx, InvitationMail { kita_id: kita.id, to, from: Inviter::Operator, language }).await?;
    tx.commit().await
}

pub fn expired(now: Instant) -> Select<Entity> {
    Entity::find().filter(Column::ExpiresAt.lte(now)).filter(is_kept(now))
}

/// Holds for the heads' invitations that are open, or expired and still of use: not for one whose head has meanwhile
/// been handed the Kita.
pub fn is_kept(now: Instant) -> Expr {
    let owner = member::Entity::find()
        .filter(member::Column::Role.eq(Role::Owner))
        .filter(member::Column::KitaId.into_expr().equals(Column::KitaId.as_column_ref()));
    let is_invited = account::Column::Email.into_expr().equals(Column::Email.as_column_ref());
    let invited_owner = owner.clone().inner_join(account::Entity).filter(is_invited);
    let [has_owner, is_owner] =
        [owner, invited_owner].map(|rows| Expr::exists(rows.select_only().column(member::Column::KitaId).into_query()));
    let of_first_head = Column::ExpiresAt.gt(now - KEPT_FOR_FIRST_HEAD).and(has_owner.not());
    let of_successor = Column::ExpiresAt.gt(now - KEPT_FOR_SUCCESSOR).and(is_owner.not());
    Column::Role.eq(Role::Owner).and(of_first_head.or(of_successor))
}

pub fn checked_address(config: &Config, typed: &str) -> Result<Address> {
    let email = Address::parse_new("email", typed)?;
    check_domain(config, &email).map(|()| email)
}

pub fn log_subject(kita: &kita::Model, head: &Address) -> String {
    format!("{}: {}", kita.name, head.as_str())
}
