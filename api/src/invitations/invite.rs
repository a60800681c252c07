//! The owner's side.

use sea_orm::prelude::*;

use super::send::{self, InvitationMail, Inviter};
use super::{addressed_to, budgets, open_in};
use crate::auth::identity::Staff;
use crate::auth::sign_up::check_domain;
use crate::budget::Limits;
use crate::entity::invitation::{BoardIds, Column, Entity, Model};
use crate::entity::member::Role;
use crate::kitas::team::{Member, Owner};
use crate::kitas::{manage, members, roles};
use crate::mail::Kind;
use crate::platform::address::Address;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

/// For the field's guard. Only an owner's wait takes the later budgets into account.
pub async fn charge_network(
    app: &App,
    caller: &Caller,
    staff: &Staff,
    kita_id: Uuid,
    email: &str,
    role: Role,
) -> Result<()> {
    let owner = Member::of(app, staff, kita_id).await.and_then(Member::as_owner);
    let limits = match (owner, Address::parse_new("email", email)) {
        (Ok(_), Ok(email)) => limits(caller, staff, kita_id, &email, role),
        _ => Limits::default().tier(budgets::NETWORK, caller.network),
    };
    limits.charge(app).await
}

fn limits(caller: &Caller, staff: &Staff, kita_id: Uuid, email: &Address, role: Role) -> Limits {
    let limits = if role.is_admin() {
        Limits::default().tier(budgets::NETWORK, caller.network).after_look_up(budgets::KITA_HOUR, kita_id)
    } else {
        Limits::default().tier(budgets::NETWORK_FOR_EDUCATORS, caller.network)
    };
    let limits = limits.after_look_up(budgets::KITA_DAY, kita_id).after_look_up(budgets::ACCOUNT, staff.id);
    Kind::Invitation.limits(limits, email, caller.network)
}

pub async fn invite(
    app: &App,
    caller: &Caller,
    staff: &Staff,
    kita_id: Uuid,
    email: &str,
    role: Role,
    board_ids: Vec<Uuid>,
) -> Result<Model> {
    let owner = Member::of(app, staff, kita_id).await?.as_owner()?;
    if role == Role::Owner {
        return Err(Error::InvalidInvitationRole);
    }
    let email = Address::parse_new("email", email)?;
    check_domain(&app.config, &email)?;
    let kita = owner.kita(app).await?;
    manage::checked_name(&kita.name)?;
    roles::check_may_grant(&owner, &kita, role)?;
    roles::check_groups(app.db.reader(), kita_id, role, &board_ids).await?;
    check_caps(app.db.reader(), kita_id, &email, role, app.now()).await?;
    let limits = limits(caller, staff, kita_id, &email, role);
    limits.charge_after_look_up(app).await?;

    let tx = app.begin_for(kita_id).await?;
    owner.lock(&tx).await?;
    check_caps(&tx.db, kita_id, &email, role, tx.now).await?;
    limits.reserve(&tx).await?;
    let from = Inviter::Owner(staff.name.clone());
    let mail = InvitationMail { kita_id, to: email, from, language: caller.language };
    let invitation = send::invite(&tx, mail, role, Some(BoardIds(board_ids))).await?;
    tx.commit().await?;
    app.metrics.count("mail", "allowed");
    Ok(invitation)
}

pub async fn withdraw(app: &App, owner: &Owner, email: &str) -> Result<()> {
    let (parsed, as_listed) = (Address::parse("email", email)?, Address::stored(email).ok());
    let spellings = [Some(&parsed), as_listed.as_ref()].into_iter().flatten();
    let tx = app.begin_for(owner.kita_id()).await?;
    let kita_id = owner.lock(&tx).await?.id;
    let open = open_in(&tx.db, kita_id, tx.now).await?;
    spellings.clone().try_for_each(|email| check_is_no_head(&open, email))?;
    let withdrawing = Entity::delete_many().filter(addressed_to(kita_id, spellings.map(Address::as_str)));
    // A head's that has expired waits for the operator.
    let withdrawing = withdrawing.filter(Column::Role.ne(Role::Owner));
    if withdrawing.exec(&tx.db).await?.rows_affected == 0 { Err(Error::NotFound) } else { tx.commit().await }
}

/// Each open invitation holds a place in the team, so that whoever accepts one finds room.
async fn check_caps(db: &impl ConnectionTrait, kita_id: Uuid, email: &Address, role: Role, now: Instant) -> Result<()> {
    let members = members::of_kita(db, kita_id).await?;
    if members.iter().any(|(_, account)| account.email == email.as_str()) {
        return Err(Error::invalid("email", texts::already_a_member()));
    }
    roles::check_room(db, kita_id, role).await?;
    let open = open_in(db, kita_id, now).await?;
    check_is_no_head(&open, email)?;
    let invited = open.iter().filter(|open| open.email != email.as_str()).map(|open| open.role);
    match roles::room_for(role, members.iter().map(|(member, _)| member.role).chain(invited)) {
        (0, limit) => Err(Error::LimitReached(texts::team_full_with_invitations(limit))),
        _ => Ok(()),
    }
}

/// An owner must not undo the invitation of their successor.
fn check_is_no_head(open: &[Model], email: &Address) -> Result<()> {
    let is_head = open.iter().any(|open| open.role == Role::Owner && open.email == email.as_str());
    if is_head { Err(Error::Forbidden(texts::head_invitation_is_operators())) } else { Ok(()) }
}
