//! Where the links in mails lead. Mail scanners open links, so only a button spends the token.

use graphql_client::GraphQLQuery;
use kibo_web::api::request;
use kibo_web::browser::sign_out::clear_staff_storage;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::gate::sign_out;
use crate::changes::{Changes, use_changes, use_data};
use crate::icons;
use crate::mail::MailNote;
use crate::operations::confirm_email_change::EmailChangeStatus;
use crate::operations::{
    ConfirmEmailChange, MailLink, ResetPassword, VerifyEmail, confirm_email_change, mail_link, reset_password,
    verify_email,
};
use crate::route::Route;
use crate::task::{Task, Values};
use crate::ui::{Button, Link, Page, Password, TaskForm, doorway};
use crate::wording::{Wording, use_wording};

#[derive(PartialEq, Properties)]
pub struct TokenProps {
    pub token: String,
}

#[component]
pub fn VerifyPage(props: &TokenProps) -> Html {
    let (t, changes, token) = (use_wording(), use_changes(), props.token.clone());
    let loaded = use_data::<MailLink>(mail_link::Variables { token: token.clone() });
    let Some(data) = loaded.data else { return html! { <Page>{ loaded.placeholder }</Page> } };
    let Some(link) = &data.mail_link else {
        let advice = t(
            "Haben Sie Ihre Adresse schon bestätigt, können Sie sich anmelden. Sonst brauchen Sie einen neuen Link.",
            "If you have already confirmed your address, you can sign in. Otherwise you need a new link.",
        );
        return dead_link(&data, advice, Some(Route::Resend), t);
    };
    let task = spend::<VerifyEmail>(changes, |form| verify_email::Variables { token, password: form.get("password") });
    let ask = t(
        "Bitte geben Sie das Passwort ein, das Sie für {} gewählt haben.",
        "Please enter the password that you chose for {}.",
    );
    let content = html! {
        <>
            <p>{ ask.replace("{}", &link.sent_to) }</p>
            { colleague(&data, t) }
            <TaskForm submit={t("Bestätigen und anmelden", "Confirm and sign in")} task={task.then(|_| start_afresh())}>
                <Password />
            </TaskForm>
            <div class="links"><Link to={Route::Forgot}>{ t("Passwort vergessen?", "Forgot your password?") }</Link></div>
        </>
    };
    doorway(icons::MAIL, t("Adresse bestätigen", "Confirm your address"), content)
}

#[component]
pub fn ResetPage(props: &TokenProps) -> Html {
    let (t, changes, token) = (use_wording(), use_changes(), props.token.clone());
    let loaded = use_data::<MailLink>(mail_link::Variables { token: token.clone() });
    let Some(data) = loaded.data else { return html! { <Page>{ loaded.placeholder }</Page> } };
    let Some(link) = &data.mail_link else {
        let advice = t(
            "Haben Sie damit schon ein Passwort gespeichert, melden Sie sich mit dem neuen an. Sonst brauchen Sie einen neuen Link.",
            "If you have already saved a password with it, sign in with the new one. Otherwise you need a new link.",
        );
        return dead_link(&data, advice, Some(Route::Forgot), t);
    };
    let variables = |form: Values| reset_password::Variables { token, new_password: form.get("newPassword") };
    let task = spend::<ResetPassword>(changes, variables)
        .saying(t("Gespeichert. Bitte melden Sie sich an.", "Saved. Please sign in."))
        .then(|()| start_afresh());
    let content = html! {
        <>
            <p>{ t("Für das Konto {}.", "For the account {}.").replace("{}", &link.sent_to) }</p>
            { colleague(&data, t) }
            <TaskForm submit={t("Passwort speichern", "Save password")} {task}>
                <Password new=true name="newPassword" label={t("Neues Passwort", "New password")} />
            </TaskForm>
        </>
    };
    doorway(icons::KEY, t("Passwort wählen", "Choose a password"), content)
}

#[component]
pub fn ChangeEmailPage(props: &TokenProps) -> Html {
    let (t, changes, token) = (use_wording(), use_changes(), props.token.clone());
    let loaded = use_data::<MailLink>(mail_link::Variables { token: token.clone() });
    let confirmed = use_state(|| None::<(EmailChangeStatus, String)>);
    if let Some((status, new_email)) = &*confirmed {
        return confirmed_change(status, new_email, t);
    }
    let Some(data) = loaded.data else { return html! { <Page>{ loaded.placeholder }</Page> } };
    let Some(new_email) = data.mail_link.as_ref().and_then(|link| link.new_email.clone()) else {
        let advice = t(
            "Unter „Konto“ sehen Sie, welche Adresse gilt und ob eine Änderung noch auf einen Link wartet.",
            "“Account” shows which address is in force, and whether a change is still waiting for a link.",
        );
        return dead_link(&data, advice, None, t);
    };
    let question = t(
        "Das Konto soll die Adresse {} bekommen. Bestätigen Sie nur, wenn sie stimmt und Sie das selbst wollen.",
        "The account is to get the address {}. Confirm only if it is right, and you yourself want this.",
    )
    .replace("{}", &new_email);
    let task = spend::<ConfirmEmailChange>(changes, |_| confirm_email_change::Variables { token })
        .then(move |data| confirmed.set(Some((data.confirm_email_change, new_email))));
    let content = html! {
        <>
            <TaskForm submit={t("Änderung bestätigen", "Confirm the change")} {task}><p>{ question }</p></TaskForm>
            { to_account(t) }
        </>
    };
    doorway(icons::MAIL, t("E-Mail-Adresse ändern", "Change email address"), content)
}

fn confirmed_change(status: &EmailChangeStatus, new_email: &str, t: Wording) -> Html {
    let say = |text: &str| html! { <p role="status">{ text.replace("{}", new_email) }</p> };
    if *status == EmailChangeStatus::CHANGED {
        let text = say(t("Ab jetzt melden Sie sich mit {} an.", "From now on, sign in with {}."));
        let title = t("Ihre Adresse ist geändert", "Your address has been changed");
        return doorway(Icon::CHECK, title, html! { <>{ text }{ to_account(t) }</> });
    }
    let text = say(t(
        "Ein zweiter Link geht an {}. Bitte öffnen Sie ihn. Kommt keine Mail, sehen Sie unter „Konto“, ob sie hinausging, und können sie erneut senden.",
        "A second link goes to {}. Please open it. If no email comes, “Account” shows whether it went out, and lets you send it again.",
    ));
    doorway(icons::MAIL, t("Noch ein Schritt", "One more step"), html! { <>{ text }<MailNote />{ to_account(t) }</> })
}

/// After a failure the link is looked up again: it may have expired, or been spent by a try whose answer was lost.
fn spend<Q: GraphQLQuery + 'static>(
    changes: Changes,
    variables: impl FnOnce(Values) -> Q::Variables + Clone + 'static,
) -> Task<Q::ResponseData> {
    Task::new(|form| async move { request::<Q>(variables(form)).await.inspect_err(|_| changes.announce.emit(None)) })
}

/// The server has ended whatever session this browser had.
fn start_afresh() {
    clear_staff_storage();
    Route::Home.redirect();
}

/// On a shared computer, someone else may be signed in.
fn colleague(data: &mail_link::ResponseData, t: Wording) -> Option<Html> {
    let (viewer, link) = (data.viewer.as_ref()?, data.mail_link.as_ref()?);
    let text = t(
        "In diesem Browser ist noch {} angemeldet. Dieses Konto wird hier abgemeldet, wenn Sie weitermachen.",
        "{} is still signed in on this browser. If you go on, that account is signed out here.",
    );
    (viewer.email != link.sent_to).then(|| banner(Icon::PERSON, &text.replace("{}", &viewer.email)))
}

fn dead_link(data: &mail_link::ResponseData, advice: &str, renewal: Option<Route>, t: Wording) -> Html {
    let reason = t(
        "Er wurde schon benutzt, ist abgelaufen oder durch einen neueren ersetzt.",
        "It has been used, has expired, or was replaced by a newer one.",
    );
    let onward = if renewal.is_some() { Route::Home } else { Route::Account };
    let content = html! {
        <>
            <p>{ reason }{ " " }{ advice }</p>
            if let Some(viewer) = &data.viewer {
                <p>{ t("Sie sind als {} angemeldet.", "You are signed in as {}.").replace("{}", &viewer.email) }</p>
                <Link to={onward} class="button primary wide">{ t("Weiter", "Continue") }</Link>
                <Button class="button wide" label={t("Abmelden", "Sign out")} task={sign_out()} />
            } else {
                <Link to={onward} class="button primary wide">{ t("Zur Anmeldung", "Go to sign-in") }</Link>
            }
            if let Some(to) = renewal {
                <Link {to} class="button wide">{ t("Neuen Link anfordern", "Get a new link") }</Link>
            }
        </>
    };
    doorway(Icon::CHAIN, t("Dieser Link gilt nicht mehr", "This link no longer works"), content)
}

fn to_account(t: Wording) -> Html {
    html! { <div class="links"><Link to={Route::Account}>{ t("Zu Ihrem Konto", "To your account") }</Link></div> }
}
