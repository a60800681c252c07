//! An invitation's link, and the mail that carries it.

use futures_util::{StreamExt, stream};
use sea_orm::prelude::*;

use super::LIFE;
use crate::entity::invitation::{Column, Entity, Model};
use crate::entity::mail_token::Delivery;
use crate::entity::member::Role;
use crate::mail::{self, Letter};
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::error::Result;
use crate::platform::secret;

/// Mail servers limit a client's connections.
const AT_ONCE: usize = 3;

pub struct Unsent {
    pub row: Model,
    to: Address,
    letter: Letter,
}

impl Unsent {
    /// `letter` is given the link.
    pub(super) fn new(tx: &Tx, kita_id: Uuid, to: Address, role: Role, letter: impl FnOnce(String) -> Letter) -> Self {
        let id = secret::token();
        let row = Model {
            id_hash: secret::hash(&id),
            kita_id,
            email: to.as_str().to_owned(),
            role,
            expires_at: tx.now + LIFE,
            delivery: Delivery::Sending,
        };
        Self { row, to, letter: letter(tx.config.url(&format!("/admin/invitation?id={id}"))) }
    }

    async fn send(self, app: App) -> Result<()> {
        let delivery = mail::send_charged(&app, &self.to, self.letter).await;
        let recording = Entity::update_many().col_expr(Column::Delivery, delivery.into());
        recording.filter(Column::IdHash.eq(self.row.id_hash)).exec(app.db.unsynced()).await?;
        Ok(())
    }
}

/// For invitations whose rows have been committed. One that fails holds back no other.
pub fn send_all(app: &App, invitations: Vec<Unsent>) {
    mail::after_answer(app, |app| async move {
        let sending = stream::iter(invitations).map(move |invitation| invitation.send(app.clone()));
        sending.buffer_unordered(AT_ONCE).collect::<Vec<_>>().await.into_iter().collect()
    });
}
