//! The owner's side.

use sea_orm::DeleteMany;
use sea_orm::prelude::*;

use super::send::{Unsent, send_all};
use super::{budgets, open_in};
use crate::auth::identity::Staff;
use crate::auth::sign_up::check_domain;
use crate::budget::Limits;
use crate::entity::invitation::{Column, Entity, Model};
use crate::entity::member::Role;
use crate::kitas::manage;
use crate::kitas::members::{self, MAX_MEMBERS};
use crate::kitas::team::{Member, Owner};
use crate::mail::{Kind, Letter};
use crate::platform::address::Address;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::clock::Instant;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};

pub async fn invite(
    app: &App,
    caller: &Caller,
    staff: &Staff,
    kita_id: Uuid,
    email: &str,
    role: Role,
) -> Result<Model> {
    let owner = Member::of(app, staff, kita_id).await.and_then(Member::as_owner);
    let email = Address::parse_new("email", email);
    // The network is charged first. Only an owner's wait takes the later budgets into account.
    let mut limits = Limits::default().tier(budgets::NETWORK, caller.network);
    if let (Ok(_), Ok(email)) = (&owner, &email) {
        limits = limits.after_look_up(budgets::KITA, kita_id).after_look_up(budgets::ACCOUNT, staff.id);
        limits = Kind::Invitation.limits(limits, email, caller.network);
    }
    limits.charge(app).await?;

    let owner = owner?;
    if role != Role::Admin {
        return Err(Error::InvalidInvitationRole);
    }
    let email = email?;
    check_domain(&app.config, &email)?;
    let kita_name = manage::checked_name(&owner.kita(app).await?.name)?;
    check_caps(app.db.reader(), kita_id, &email, app.now()).await?;
    limits.charge_after_look_up(app).await?;

    let tx = app.begin_for(kita_id).await?;
    owner.lock(&tx).await?;
    check_caps(&tx.db, kita_id, &email, tx.now).await?;
    limits.reserve(&tx).await?;
    addressed_to(kita_id, [&email]).exec(&tx.db).await?;
    let invitation =
        Unsent::new(&tx, kita_id, email, Role::Admin, |url| letter(caller.language, &staff.name, &kita_name, url));
    let row = invitation.row.clone();
    insert(&tx.db, row.clone()).await?;
    tx.commit().await?;
    send_all(app, vec![invitation]);
    Ok(row)
}

pub async fn withdraw(app: &App, owner: &Owner, email: &str) -> Result<()> {
    let (parsed, as_listed) = (Address::parse("email", email)?, Address::stored(email).ok());
    let spellings = [Some(&parsed), as_listed.as_ref()].into_iter().flatten();
    let tx = app.begin_for(owner.kita_id()).await?;
    let kita_id = owner.lock(&tx).await?.id;
    let open = open_in(&tx.db, kita_id, tx.now).await?;
    spellings.clone().try_for_each(|email| check_is_no_head(&open, email))?;
    let withdrawn = addressed_to(kita_id, spellings).exec(&tx.db).await?.rows_affected;
    if withdrawn == 0 { Err(Error::NotFound) } else { tx.commit().await }
}

fn addressed_to<'a>(kita_id: Uuid, emails: impl IntoIterator<Item = &'a Address>) -> DeleteMany<Entity> {
    let emails = emails.into_iter().map(Address::as_str);
    Entity::delete_many().filter(Column::KitaId.eq(kita_id)).filter(Column::Email.is_in(emails))
}

/// Each open invitation holds a place in the team, so that whoever accepts one finds room.
async fn check_caps(db: &impl ConnectionTrait, kita_id: Uuid, email: &Address, now: Instant) -> Result<()> {
    let members = members::of_kita(db, kita_id).await?;
    if members.iter().any(|(_, account)| account.email == email.as_str()) {
        return Err(Error::invalid("email", texts::already_a_member()));
    }
    members::check_room(&members)?;
    let open = open_in(db, kita_id, now).await?;
    check_is_no_head(&open, email)?;
    let has_place = open.iter().any(|open| open.email == email.as_str()) || members.len() + open.len() < MAX_MEMBERS;
    if has_place { Ok(()) } else { Err(Error::LimitReached(texts::team_full_with_invitations(MAX_MEMBERS))) }
}

/// An owner must not undo the invitation of their successor.
fn check_is_no_head(open: &[Model], email: &Address) -> Result<()> {
    let is_head = open.iter().any(|open| open.role == Role::Owner && open.email == email.as_str());
    if is_head { Err(Error::Forbidden(texts::head_invitation_is_operators())) } else { Ok(()) }
}

fn letter(language: Language, inviter: &str, kita: &str, url: String) -> Letter {
    Letter::new(language, texts::invitation_mail_subject(kita))
        .paragraph(texts::invitation_mail_text(inviter, kita))
        .button(texts::invitation_mail_button(), url)
        .paragraph(texts::invitation_mail_lifetime())
}
