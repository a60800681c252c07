//! Invitations follow an account to its new address.

use sea_orm::prelude::*;
use sea_orm::{QuerySelect, QueryTrait};

use super::addressed_to;
use super::send::{self, InvitationMail};
use crate::entity::invitation::{Column, Entity, Model};
use crate::entity::kita;
use crate::entity::member::Role;
use crate::kitas::team::lock_kitas;
use crate::platform::address::Address;
use crate::platform::app::Tx;
use crate::platform::db::insert;
use crate::platform::error::Result;
use crate::queue;

/// Their links go on working, and a mail that has yet to go out goes to the new address. The caller holds the account's lock.
pub async fn readdress(tx: &Tx, old: &str, new: &Address) -> Result<()> {
    let inviting = Entity::find().filter(Column::Email.eq(old)).select_only().column(Column::KitaId);
    for kita in lock_kitas(tx, kita::Column::Id.in_subquery(inviting.into_query())).await? {
        // A Kita that has invited both addresses keeps the invitation that offers more.
        let both = Entity::delete_many().filter(addressed_to(kita.id, [old, new.as_str()]));
        let worth = |one: &Model| (one.expires_at > tx.now, one.role == Role::Owner, one.expires_at);
        let Some(kept) = both.exec_with_returning(&tx.db).await?.into_iter().max_by_key(worth) else { continue };
        let unsent = queue::find::<InvitationMail>(&tx.db, send::subject(kita.id, &kept.email)).await?;
        for email in [old, new.as_str()] {
            queue::cancel::<InvitationMail>(tx, send::subject(kita.id, email)).await?;
        }
        insert(&tx.db, Model { email: new.as_str().to_owned(), ..kept }).await?;
        if let Some(unsent) = unsent {
            queue::add(tx, &InvitationMail { to: new.clone(), ..unsent.job }).await?;
        }
    }
    Ok(())
}
