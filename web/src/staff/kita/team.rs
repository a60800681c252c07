//! Members and invitations. Only the owner changes them.

use kibo_web::api::request;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::{Kita, KitaProps};
use crate::changes::use_data;
use crate::icons;
use crate::mail::{MailDelivery, MailNote};
use crate::operations::managed_kita::{
    ManagedKitaManagedKitaInvitations as Invitation, ManagedKitaManagedKitaMembers as Member, Role,
};
use crate::operations::{
    HandOverKita, InviteMember, Limits, ManagedKita, RemoveMember, WithdrawInvitation, hand_over_kita, invite_member,
    limits, managed_kita, remove_member, withdraw_invitation,
};
use crate::task::{Task, send, submit};
use crate::ui::{Ask, Button, Input, Sheet, row};
use crate::wording::{Wording, full_day, use_wording};

#[component]
pub fn Team(KitaProps { kita }: &KitaProps) -> Html {
    let (t, texts) = (use_wording(), use_texts());
    let limits = use_data::<Limits>(limits::Variables).data;
    let sends_mail = limits.as_ref().is_some_and(|data| data.instance.sends_mail);
    let places = limits.map(|data| data.instance.max_team_size);
    let taken = (kita.members.len() + kita.invitations.len()) as i64;
    let usage = places.map(|places| {
        let text = t(
            "{taken} von {places} Plätzen im Team sind vergeben, offene Einladungen mitgezählt.",
            "{taken} of the team’s {places} places are taken, counting open invitations.",
        );
        text.replace("{taken}", &taken.to_string()).replace("{places}", &places.to_string())
    });
    let kita_id = kita.id.clone();
    let task = submit::<InviteMember>(|form| invite_member::Variables { kita_id, email: form.get("email") }).then(drop);

    html! {
        <div class="columns">
            <Sheet icon={icons::PEOPLE} title={t("Team", "Team")}>
                <ul class="rows">{ for kita.members.iter().map(|one| member(kita, one, t)) }</ul>
                if kita.is_mine() && kita.members.len() == 1 {
                    <p class="muted">{ t(
                        "Sie möchten die Leitung übergeben? Laden Sie die Person ein. Sobald sie angenommen hat, geht es hier.",
                        "Do you want to hand the Kita over? Invite the person. Once they have accepted, you can do it here.",
                    ) }</p>
                }
            </Sheet>
            <Sheet icon={icons::MAIL} title={t("Einladungen", "Invitations")} class="wanted">
                <p>{ t(
                    "Alle im Team pflegen Pinnwände, schreiben Mitteilungen und entfernen Zettel. Nur die Leitung lädt ein. Eltern brauchen keine Einladung, nur das Plakat.",
                    "Everyone in the team looks after boards, writes notices and removes notes. Only the owner invites. Parents need no invitation, only the poster.",
                ) }</p>
                if kita.is_mine() {
                    <ul class="rows">{ for kita.invitations.iter().map(|one| invitation(kita, one, sends_mail, t, texts)) }</ul>
                    <p class="muted">{ usage }</p>
                    <MailNote />
                }
                if kita.is_mine() && places.is_none_or(|places| taken < places) {
                    <Ask icon={Icon::PLUS} class="button primary" label={t("Ins Team einladen", "Invite to the team")} submit={t("Einladen", "Invite")} {task}>
                        <Input name="email" kind="email" label={t("E-Mail-Adresse", "Email address")} />
                    </Ask>
                }
            </Sheet>
        </div>
    }
}

fn invitation(
    kita: &Kita,
    Invitation { email, expires_at, delivery }: &Invitation,
    sends_mail: bool,
    t: Wording,
    texts: &Texts,
) -> Html {
    let resend = send::<InviteMember>(invite_member::Variables { kita_id: kita.id.clone(), email: email.clone() })
        .saying(t("Eine neue Einladung ersetzt die alte.", "A new invitation replaces the old one."));
    let variables = withdraw_invitation::Variables { kita_id: kita.id.clone(), email: email.clone() };
    let withdraw = send::<WithdrawInvitation>(variables)
        .saying(t("Die Einladung ist zurückgezogen.", "The invitation has been withdrawn."));
    let actions = html! {
        <>
            { delivery.warning(t) }
            <Button label={t("Erneut senden", "Send again")} about={email.clone()} task={resend} />
            <Button label={t("Zurückziehen", "Withdraw")} about={email.clone()} task={withdraw} />
        </>
    };
    let until = match delivery {
        MailDelivery::Sent if sends_mail => t("Mail gesendet, gilt bis {}", "email sent, valid until {}"),
        _ => t("gilt bis {}", "valid until {}"),
    };
    row(email, email.into(), &until.replace("{}", &full_day(expires_at, texts)), actions)
}

fn member(kita: &Kita, Member { id, name, email, role }: &Member, t: Wording) -> Html {
    if *role == Role::OWNER {
        return row(id, name.into(), email, html! { <span class="badge">{ t("Leitung", "Owner") }</span> });
    }
    let hand_over = hand_over(hand_over_kita::Variables { kita_id: kita.id.clone(), member_id: id.clone() })
        .saying(t("Die Leitung ist übergeben.", "The Kita has been handed over."));
    let remove = send::<RemoveMember>(remove_member::Variables { kita_id: kita.id.clone(), member_id: id.clone() })
        .saying(t("Aus dem Team entfernt.", "Removed from the team."));
    let actions = html! {
        if kita.is_mine() {
            <Ask label={t("Leitung übergeben", "Hand over")} about={name.clone()} dangerous=true task={hand_over}>
                <p>{ t(
                    "{} leitet dann diese Kita. Sie bleiben im Team, können aber niemanden mehr einladen oder entfernen.",
                    "{} will own this Kita. You stay in the team, but can no longer invite or remove anyone.",
                ).replace("{}", name) }</p>
            </Ask>
            <Ask label={t("Entfernen", "Remove")} about={name.clone()} dangerous=true task={remove}>
                <p>{ t(
                    "{} kann die Kita dann nicht mehr verwalten. Der Link für die Eltern bleibt derselbe.",
                    "{} will no longer be able to manage the Kita. The parents’ link stays the same.",
                ).replace("{}", name) }</p>
            </Ask>
        }
    };
    row(id, name.into(), email, actions)
}

/// A failure doesn't count if the member has the Kita all the same: the answer to this try or an earlier one was lost.
fn hand_over(variables: hand_over_kita::Variables) -> Task {
    Task::new(|_| async move {
        let Err(error) = request::<HandOverKita>(variables.clone()).await else { return Ok(()) };
        let kita = request::<ManagedKita>(managed_kita::Variables { id: variables.kita_id }).await?.managed_kita;
        let is_done = kita.members.iter().any(|member| member.id == variables.member_id && member.role == Role::OWNER);
        if is_done { Ok(()) } else { Err(error) }
    })
}
