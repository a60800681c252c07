use kibo_web::api::request;
use kibo_web::browser::storage;
use yew::prelude::*;

use super::gate::sign_out;
use crate::changes::use_data;
use crate::icons;
use crate::operations::{
    AcceptInvitation, Invitation, RejectInvitation, accept_invitation, invitation, reject_invitation,
};
use crate::route::{Route, Section};
use crate::task::{LostAnswer, Task, send, use_lost_answer};
use crate::ui::{Button, Link, Page, doorway};
use crate::wording::{Wording, use_wording};

const PENDING: &str = "kibo:invitation";

/// The invitation that was opened while signed out. Signing up goes through a mail, and so through another tab.
pub fn pending_invitation() -> Option<Route> {
    storage::get(PENDING).map(|id| Route::Invitation { id })
}

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub id: String,
}

#[component]
pub fn InvitationPage(InvitationProps { id }: &InvitationProps) -> Html {
    let t = use_wording();
    let loaded = use_data::<Invitation>(invitation::Variables { id: id.clone() });
    let is_signed_out = loaded.data.as_ref().is_some_and(|data| data.viewer.is_none());
    use_effect_with(is_signed_out.then(|| id.clone()), |pending| match pending {
        Some(id) => storage::set(PENDING, id),
        None => storage::remove(PENDING),
    });

    let lost_answer = use_lost_answer();
    let is_gone = loaded.error.is_some_and(|error| error.has_code("NOT_FOUND"));
    // A try whose answer was lost has spent it. Home shows what came of that.
    use_effect_with(is_gone && lost_answer.happened(), |&is_answered| {
        if is_answered {
            Route::Home.redirect();
        }
    });
    let title = t("Einladung", "Invitation");
    if is_gone {
        let text = t(
            "Diese Einladung ist abgelaufen, zurückgezogen oder schon beantwortet. Die Kita-Leitung kann eine neue senden.",
            "This invitation has expired, was withdrawn or has been answered. The Kita’s head can send a new one.",
        );
        return doorway(icons::MAIL, title, html! { <><p>{ text }</p>{ onward(t) }</> });
    }
    let Some(data) = loaded.data else { return html! { <Page>{ loaded.placeholder }</Page> } };
    let next_step = match &data.viewer {
        None => ways_in(id, t),
        Some(_) if data.invitation.for_viewer => answers(id, lost_answer, t),
        Some(viewer) => wrong_account(&viewer.email, t),
    };
    let invited = t("Sie sind in das Team von „{}“ eingeladen.", "You are invited to the team of “{}”.");
    doorway(
        icons::MAIL,
        title,
        html! { <><p>{ invited.replace("{}", &data.invitation.kita_name) }</p>{ next_step }</> },
    )
}

fn ways_in(id: &str, t: Wording) -> Html {
    html! {
        <>
            <Link to={Route::SignUp { invitation: Some(id.to_owned()) }} class="button primary wide">
                { t("Konto anlegen", "Create an account") }
            </Link>
            <Link to={Route::Home} class="button wide">{ t("Ich habe schon ein Konto", "I have an account") }</Link>
        </>
    }
}

fn answers(id: &str, lost_answer: LostAnswer, t: Wording) -> Html {
    let variables = accept_invitation::Variables { id: id.to_owned() };
    let accept = Task::new(|_| async move { lost_answer.watch(request::<AcceptInvitation>(variables).await) })
        .then(|data| Section::Boards.of(&data.accept_invitation.id).redirect())
        .saying(t("Willkommen im Team.", "Welcome to the team."));
    let reject = send::<RejectInvitation>(reject_invitation::Variables { id: id.to_owned() })
        .then(|_| Route::Home.redirect())
        .saying(t("Die Einladung ist abgelehnt.", "The invitation has been declined."));
    html! {
        <>
            <Button class="button primary wide" label={t("Annehmen", "Accept")} task={accept} />
            <Button class="button wide" label={t("Ablehnen", "Decline")} task={reject} />
        </>
    }
}

fn wrong_account(email: &str, t: Wording) -> Html {
    let text = t(
        "Die Einladung ging an eine andere Adresse. Sie sind als {} angemeldet.",
        "The invitation went to another address. You are signed in as {}.",
    );
    html! {
        <>
            <p>{ text.replace("{}", email) }</p>
            <Button class="button wide" label={t("Abmelden", "Sign out")} task={sign_out()} />
            { onward(t) }
        </>
    }
}

fn onward(t: Wording) -> Html {
    html! { <Link to={Route::Home} class="button wide">{ t("Weiter zu Kibo", "Continue to Kibo") }</Link> }
}
