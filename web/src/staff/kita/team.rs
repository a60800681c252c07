//! Members and invitations. Only the owner changes them.

use kibo_web::language::use_texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::{Kita, KitaProps};
use crate::icons;
use crate::operations::managed_kita::{
    ManagedKitaManagedKitaInvitations as Invitation, ManagedKitaManagedKitaMembers as Member, Role,
};
use crate::operations::{
    HandOverKita, InviteMember, RemoveMember, WithdrawInvitation, hand_over_kita, invite_member, remove_member,
    withdraw_invitation,
};
use crate::task::{send, submit};
use crate::ui::{Ask, Button, Input, Sheet, row};
use crate::wording::{Wording, full_day, use_wording};

#[component]
pub fn Team(KitaProps { kita }: &KitaProps) -> Html {
    let (t, texts) = (use_wording(), use_texts());
    let invitation = |Invitation { email, expires_at }: &Invitation| {
        let variables = withdraw_invitation::Variables { kita_id: kita.id.clone(), email: email.clone() };
        let task = send::<WithdrawInvitation>(variables)
            .saying(t("Die Einladung ist zurückgezogen.", "The invitation has been withdrawn."));
        let withdraw = html! { <Button label={t("Zurückziehen", "Withdraw")} about={email.clone()} {task} /> };
        let until = t("eingeladen, gilt bis {}", "invited, valid until {}").replace("{}", &full_day(expires_at, texts));
        row(email, email.into(), &until, withdraw)
    };
    let kita_id = kita.id.clone();
    let task = submit::<InviteMember>(|form| invite_member::Variables { kita_id, email: form.get("email") })
        .saying(t("Die Einladung ist unterwegs.", "The invitation is on its way."));

    html! {
        <div class="columns">
            <Sheet icon={icons::PEOPLE} title={t("Team", "Team")}>
                <ul class="rows">{ for kita.members.iter().map(|one| member(kita, one, t)) }</ul>
            </Sheet>
            <Sheet icon={icons::MAIL} title={t("Einladungen", "Invitations")} class="wanted">
                <p>{ t(
                    "Alle im Team pflegen Pinnwände, schreiben Mitteilungen und entfernen Zettel. Nur die Leitung lädt ein. Eltern brauchen keine Einladung, nur das Plakat.",
                    "Everyone in the team looks after boards, writes notices and removes notes. Only the owner invites. Parents need no invitation, only the poster.",
                ) }</p>
                if kita.is_mine() {
                    <ul class="rows">{ for kita.invitations.iter().map(invitation) }</ul>
                    <Ask icon={Icon::PLUS} class="button primary" label={t("Ins Team einladen", "Invite to the team")} submit={t("Einladen", "Invite")} {task}>
                        <Input name="email" kind="email" label={t("E-Mail-Adresse", "Email address")} />
                    </Ask>
                }
            </Sheet>
        </div>
    }
}

fn member(kita: &Kita, Member { id, name, email, role }: &Member, t: Wording) -> Html {
    if *role == Role::OWNER {
        return row(id, name.into(), email, html! { <span class="badge">{ t("Leitung", "Owner") }</span> });
    }
    let hand_over = send::<HandOverKita>(hand_over_kita::Variables { kita_id: kita.id.clone(), member_id: id.clone() })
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
