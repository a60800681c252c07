use kibo_web::api::request;
use kibo_web::browser::storage;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use yew::prelude::*;

use super::gate::sign_out;
use crate::changes::use_data;
use crate::icons;
use crate::operations::{
    AcceptInvitation, Invitation, RejectInvitation, accept_invitation, invitation, reject_invitation,
};
use crate::role::{self, Role};
use crate::route::{Route, Section};
use crate::task::{Task, send};
use crate::ui::{Button, Link, Page, entry_page};

/// An address, and the invitation from which it has signed up. That goes through a mail, and so through another tab.
const SIGNED_UP: &str = "kibo:invitation";

/// The server shows an invitation to the invited address. This is for someone who has signed up with another.
pub(super) fn remember_sign_up(email: &str, id: &str) {
    storage::set_json(SIGNED_UP, &(email.trim().to_lowercase(), id));
}

/// The address, and where it is to go on. Anyone else who signs in on this computer just ends it.
pub fn take_sign_up() -> Option<(String, Route)> {
    let stored = storage::get_json(SIGNED_UP);
    storage::remove(SIGNED_UP);
    stored.map(|(email, id)| (email, Route::Invitation { id }))
}

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub id: String,
}

#[component]
pub fn InvitationPage(InvitationProps { id }: &InvitationProps) -> Html {
    let texts = use_texts();
    let loaded = use_data::<Invitation>(invitation::Variables { id: id.clone() });
    let may_be_accepted = use_state(|| false);
    let is_gone = loaded.error.is_some_and(|error| error.has_code("NOT_FOUND"));
    // A try whose answer was lost has spent it. Home shows what came of that.
    use_effect_with(is_gone && *may_be_accepted, |&is_answered| {
        if is_answered {
            Route::Home.redirect();
        }
    });
    let title = texts.invitation();
    if is_gone {
        let text = texts.invitation_is_gone();
        return entry_page(icons::MAIL, title, html! { <><p>{ text }</p>{ onward(texts) }</> });
    }
    let Some(data) = loaded.data else { return html! { <Page>{ loaded.placeholder }</Page> } };
    if data.invitation.expired {
        let text = texts.head_invitation_has_expired(&data.invitation.kita_name);
        return entry_page(
            icons::MAIL,
            title,
            html! { <><p>{ text }</p>{ data.viewer.as_ref().map(|_| onward(texts)) }</> },
        );
    }
    let next_step = match &data.viewer {
        None => ways_in(id, texts),
        Some(_) if data.invitation.for_viewer => answers(id, may_be_accepted.setter(), texts),
        Some(viewer) => wrong_account(&viewer.email, texts),
    };
    let offer = match data.invitation.role {
        Role::Owner => texts.you_are_invited_to_own(&data.invitation.kita_name),
        _ => texts.you_are_invited_to_team(&data.invitation.kita_name),
    };
    let role = (data.invitation.role != Role::Owner).then(|| role::description(data.invitation.role, texts));
    entry_page(icons::MAIL, title, html! { <><p>{ offer }</p>{ role }{ next_step }</> })
}

fn ways_in(id: &str, texts: &'static Texts) -> Html {
    html! {
        <>
            <Link to={Route::SignUp { invitation: Some(id.to_owned()) }} class="button primary wide">
                { texts.create_account() }
            </Link>
            <Link to={Route::Home} class="button wide">{ texts.i_have_account() }</Link>
        </>
    }
}

fn answers(id: &str, may_be_accepted: UseStateSetter<bool>, texts: &'static Texts) -> Html {
    let variables = accept_invitation::Variables { id: id.to_owned() };
    let accept = Task::new(|_| async move {
        request::<AcceptInvitation>(variables).await.inspect_err(|error| {
            if error.may_have_arrived() {
                may_be_accepted.set(true)
            }
        })
    })
    .then(|data| Section::Home.of(&data.accept_invitation.id).redirect())
    .with_toast(texts.welcome_to_team());
    let reject = send::<RejectInvitation>(reject_invitation::Variables { id: id.to_owned() })
        .then(|_| Route::Home.redirect())
        .with_toast(texts.invitation_has_been_declined());
    html! {
        <>
            <Button class="button primary wide" label={texts.accept()} task={accept} />
            <Button class="button wide" label={texts.decline()} task={reject} />
        </>
    }
}

fn wrong_account(email: &str, texts: &'static Texts) -> Html {
    html! {
        <>
            <p>{ texts.invitation_went_to_another_address(email) }</p>
            <Button class="button wide" label={texts.sign_out()} task={sign_out()} />
            { onward(texts) }
        </>
    }
}

fn onward(texts: &'static Texts) -> Html {
    html! { <Link to={Route::Home} class="button wide">{ texts.continue_to_kibo() }</Link> }
}
