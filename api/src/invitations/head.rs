//! The operator's side: inviting a head, who becomes the Kita's owner on accepting.

use sea_orm::ExprTrait;
use sea_orm::prelude::*;

use super::send::{Unsent, send_all};
use crate::auth::operator::{Action, Operator};
use crate::auth::sign_up::check_domain;
use crate::entity::invitation::{Column, Entity};
use crate::entity::kita;
use crate::entity::member::Role;
use crate::kitas::members;
use crate::kitas::team::lock_kita;
use crate::mail::Letter;
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::config::Config;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};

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
    let replaced = Column::Role.eq(Role::Owner).or(Column::Email.eq(email.as_str()));
    Entity::delete_many().filter(Column::KitaId.eq(kita_id)).filter(replaced).exec(&tx.db).await?;
    operator.record(&tx, Action::HeadInvited, &log_subject(&kita, &email), &[kita_id]).await?;
    let invitation = prepare(&tx, &kita, email, language);
    insert(&tx.db, invitation.row.clone()).await?;
    tx.commit().await?;
    send_all(app, vec![invitation]);
    Ok(())
}

pub fn checked_address(config: &Config, typed: &str) -> Result<Address> {
    let email = Address::parse_new("email", typed)?;
    check_domain(config, &email).map(|()| email)
}

pub fn prepare(tx: &Tx, kita: &kita::Model, to: Address, language: Language) -> Unsent {
    Unsent::new(tx, kita.id, to, Role::Owner, |url| {
        Letter::new(language, texts::head_invitation_mail_subject(&kita.name))
            .paragraph(texts::head_invitation_mail_text(&kita.name))
            .button(texts::invitation_mail_button(), url)
            .paragraph(texts::invitation_mail_lifetime())
    })
}

pub fn log_subject(kita: &kita::Model, head: &Address) -> String {
    format!("{}: {}", kita.name, head.as_str())
}
