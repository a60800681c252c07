//! Members and invitations. Only the owner changes them.

use kibo_web::api::request;
use kibo_web::dates::full_day;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::roles::{Position, RoleFields};
use super::{Kita, KitaProps};
use crate::changes::use_data;
use crate::icons;
use crate::mail::{MailDelivery, MailNote};
use crate::operations::managed_kita::{
    ManagedKitaManagedKitaInvitations as Invitation, ManagedKitaManagedKitaMembers as Member,
};
use crate::operations::{
    HandOverKita, InviteMember, Limits, ManagedKita, RemoveMember, SetMemberRole, WithdrawInvitation, hand_over_kita,
    invite_member, limits, managed_kita, remove_member, set_member_role, withdraw_invitation,
};
use crate::role::Role;
use crate::task::{Task, send};
use crate::ui::{Ask, Button, Input, Sheet, row};

#[component]
pub fn Team(KitaProps { kita }: &KitaProps) -> Html {
    let texts = use_texts();
    let limits = use_data::<Limits>(limits::Variables).data;
    let sends_mail = limits.as_ref().is_some_and(|data| data.instance.sends_mail);
    let places = limits.map(|data| data.instance.max_team_size);
    let roles = kita.members.iter().map(|one| one.role).chain(kita.invitations.iter().map(|one| one.role));
    let taken = roles.filter(|role| role.is_admin()).count();
    let usage = places.map(|places| texts.team_places_taken(places, taken));
    let known = kita.clone();
    let task = Task::new(move |form| async move {
        let Position { role, board_ids } = Position::chosen(&form, &known, texts)?;
        let variables = invite_member::Variables { kita_id: known.id, email: form.get("email"), role, board_ids };
        request::<InviteMember>(variables).await.map(drop)
    });

    html! {
        <div class="columns">
            <Sheet icon={Icon::PEOPLE} title={texts.team()}>
                <ul class="rows">{ for kita.members.iter().map(|one| member(kita, one, texts)) }</ul>
                if kita.is_mine() && kita.members.iter().all(|one| one.role != Role::Admin) {
                    <p class="muted">{ texts.hand_over_help() }</p>
                }
            </Sheet>
            <Sheet icon={icons::MAIL} title={texts.invitations()} class="wanted">
                <p>{ texts.invitations_help() }</p>
                if kita.is_mine() {
                    <ul class="rows">{ for kita.invitations.iter().map(|one| invitation(kita, one, sends_mail, texts)) }</ul>
                    <p class="muted">{ usage }</p>
                    <MailNote />
                    <Ask icon={Icon::PLUS} class="button primary" label={texts.invite_to_team()} submit={texts.invite()} {task}>
                        <Input name="email" kind="email" label={texts.email_address()} />
                        <RoleFields kita={kita.clone()} />
                    </Ask>
                }
            </Sheet>
        </div>
    }
}

fn invitation(
    kita: &Kita,
    Invitation { email, role, board_ids, expires_at, delivery }: &Invitation,
    sends_mail: bool,
    texts: &'static Texts,
) -> Html {
    if *role == Role::Owner {
        return row(email, email.into(), texts.invited_as_head_by_operator(), Html::default());
    }
    let position = Position::new(*role, board_ids, kita);
    let words = position.words(kita, texts);
    let Position { role, board_ids } = position;
    let resend = send::<InviteMember>(invite_member::Variables {
        kita_id: kita.id.clone(),
        email: email.clone(),
        role,
        board_ids,
    })
    .with_toast(texts.new_invitation_replaces_old_one());
    let variables = withdraw_invitation::Variables { kita_id: kita.id.clone(), email: email.clone() };
    let withdraw = send::<WithdrawInvitation>(variables).with_toast(texts.invitation_has_been_withdrawn());
    let actions = html! {
        <>
            { delivery.warning(texts) }
            <Button label={texts.send_again()} about={email.clone()} task={resend} />
            <Button label={texts.withdraw()} about={email.clone()} task={withdraw} />
        </>
    };
    let day = full_day(expires_at, texts);
    let until = match delivery {
        MailDelivery::Sent if sends_mail => texts.email_sent_valid_until(day),
        _ => texts.valid_until(day),
    };
    row(email, email.into(), &format!("{words} · {until}"), actions)
}

fn member(kita: &Kita, Member { id, name, email, role, board_ids }: &Member, texts: &'static Texts) -> Html {
    if *role == Role::Owner {
        return row(id, name.into(), email, html! { <span class="badge">{ texts.owner() }</span> });
    }
    let hand_over = hand_over(hand_over_kita::Variables { kita_id: kita.id.clone(), member_id: id.clone() })
        .with_toast(texts.kita_has_been_handed_over());
    let remove = send::<RemoveMember>(remove_member::Variables { kita_id: kita.id.clone(), member_id: id.clone() })
        .with_toast(texts.removed_from_team());
    let (position, known, member_id) = (Position::new(*role, board_ids, kita), kita.clone(), id.clone());
    let change = Task::new(move |form| async move {
        let Position { role, board_ids } = Position::chosen(&form, &known, texts)?;
        request::<SetMemberRole>(set_member_role::Variables { kita_id: known.id, member_id, role, board_ids }).await
    })
    .with_toast(texts.role_is_saved());
    let actions = html! {
        if kita.is_mine() {
            <Ask label={texts.change_role()} about={name.clone()} title={name.clone()} submit={texts.save_button()} initial={position.values()} task={change}>
                <RoleFields kita={kita.clone()} />
            </Ask>
            if *role == Role::Admin {
                <Ask label={texts.hand_over_kita()} about={name.clone()} dangerous=true task={hand_over}>
                    <p>{ texts.hand_over_warning(name) }</p>
                </Ask>
            }
            <Ask class="button risky" label={texts.remove_button()} about={name.clone()} dangerous=true task={remove}>
                <p>{ texts.remove_member_warning(name) }</p>
            </Ask>
        }
    };
    row(id, name.into(), &format!("{} · {email}", position.words(kita, texts)), actions)
}

/// A failure doesn't count if the member has the Kita all the same: the answer to this try or an earlier one was lost.
fn hand_over(variables: hand_over_kita::Variables) -> Task {
    Task::new(|_| async move {
        let Err(error) = request::<HandOverKita>(variables.clone()).await else { return Ok(()) };
        let kita = request::<ManagedKita>(managed_kita::Variables { id: variables.kita_id }).await?.managed_kita;
        let is_done = kita.members.iter().any(|member| member.id == variables.member_id && member.role == Role::Owner);
        if is_done { Ok(()) } else { Err(error) }
    })
}
