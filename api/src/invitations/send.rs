//! An invitation, and the mail that carries its link.

use sea_orm::Set;
use sea_orm::prelude::*;
use serde::{Deserialize, Serialize};

use super::{LIFE, addressed_to};
use crate::entity::invitation::{ActiveModel, Delivery, Entity, Model};
use crate::entity::member::Role;
use crate::kitas::team::lock_kita;
use crate::mail::{self, Letter};
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::db::{insert, insert_all};
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::platform::secret;
use crate::queue::{self, Job, Lease};

#[derive(Serialize, Deserialize)]
pub struct InvitationMail {
    pub kita_id: Uuid,
    pub to: Address,
    pub from: Inviter,
    pub language: Language,
}

#[derive(Serialize, Deserialize)]
pub enum Inviter {
    /// Who invites a head.
    Operator,
    /// Who invites a colleague, by name.
    Owner(String),
}

/// It takes the place of an earlier one to that address, whose link works until the new mail has gone. The caller
/// holds the Kita's lock.
pub(super) async fn invite(tx: &Tx, mail: InvitationMail) -> Result<Model> {
    let replaced = Entity::delete_many().filter(addressed_to(mail.kita_id, [mail.to.as_str()]));
    let earlier = replaced.exec_with_returning(&tx.db).await?.pop().filter(|earlier| earlier.expires_at > tx.now);
    let row = match earlier {
        Some(Model { id_hash, next_id_hash, .. }) => Model { id_hash, next_id_hash, ..mail.invitation(tx) },
        None => mail.invitation(tx),
    };
    insert(&tx.db, row.clone()).await?;
    queue::cancel::<InvitationMail>(tx, mail.subject()).await?;
    queue::add(tx, &mail).await.map(|()| row)
}

/// Into Kitas that have just been made.
pub async fn invite_all(tx: &Tx, mails: &[InvitationMail]) -> Result<()> {
    insert_all(&tx.db, mails.iter().map(|mail| mail.invitation(tx)).collect()).await?;
    queue::add_all(tx, mails).await
}

/// Of the job that mails this invitation.
pub(super) fn subject(kita_id: Uuid, email: &str) -> String {
    format!("{kita_id} {email}")
}

impl InvitationMail {
    /// Nobody knows the id that it begins with.
    fn invitation(&self, tx: &Tx) -> Model {
        Model {
            id_hash: secret::hash(&secret::token()),
            next_id_hash: None,
            kita_id: self.kita_id,
            email: self.to.as_str().to_owned(),
            role: if matches!(self.from, Inviter::Operator) { Role::Owner } else { Role::Admin },
            expires_at: tx.now + LIFE,
            delivery: Delivery::Sending,
        }
    }

    /// Returns the Kita's name. `NotFound` if the invitation has been answered, withdrawn or replaced.
    async fn update(&self, app: &App, lease: &Lease, change: ActiveModel) -> Result<String> {
        let tx = app.begin_for(self.kita_id).await?;
        let kita = lock_kita(&tx, self.kita_id).await?;
        lease.check(&tx).await?;
        let changing = Entity::update_many().set(change).filter(addressed_to(self.kita_id, [self.to.as_str()]));
        if changing.exec(&tx.db).await?.rows_affected == 0 {
            return Err(Error::NotFound);
        }
        tx.commit().await.map(|()| kita.name)
    }

    fn letter(&self, kita: &str, url: String) -> Letter {
        let (subject, text) = match &self.from {
            Inviter::Operator => (texts::head_invitation_mail_subject(kita), texts::head_invitation_mail_text(kita)),
            Inviter::Owner(name) => (texts::invitation_mail_subject(kita), texts::invitation_mail_text(name, kita)),
        };
        Letter::new(self.language, subject)
            .paragraph(text)
            .button(texts::invitation_mail_button(), url)
            .paragraph(texts::invitation_mail_lifetime())
    }
}

impl Job for InvitationMail {
    const KIND: &'static str = "invitation-mail";

    fn subject(&self) -> String {
        subject(self.kita_id, self.to.as_str())
    }

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let id = secret::token();
        let next = ActiveModel { next_id_hash: Set(Some(secret::hash(&id))), ..Default::default() };
        let kita = self.update(app, lease, next).await?;
        let letter = self.letter(&kita, app.config.url(&format!("/admin/invitation?id={id}")));
        let outcome = mail::deliver(app, &self.to, &letter).await;
        let mut result = ActiveModel { delivery: Set(Delivery::Failed), ..Default::default() };
        if outcome.is_ok() {
            result.delivery = Set(Delivery::Sent);
            result.id_hash = Set(secret::hash(&id));
            result.next_id_hash = Set(None);
            result.expires_at = Set(app.now() + LIFE);
        }
        self.update(app, lease, result).await.and(outcome)
    }
}
