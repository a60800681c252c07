//! The forms that end with "look into your mailbox". None of them tells whether an account exists.

use kibo_web::api::request;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::slips;
use crate::changes::use_data;
use crate::icons;
use crate::mail::MailNote;
use crate::operations::sign_up::SignUpInput;
use crate::operations::{
    RequestPasswordReset, SendVerificationEmail, Session, SignUp, request_password_reset, send_verification_email,
    session, sign_up,
};
use crate::route::Route;
use crate::task::{Task, Values, send};
use crate::ui::{Button, Input, Link, Password, TaskForm, doorway, email_input};
use crate::wording::{Wording, use_wording};

#[derive(PartialEq, Properties)]
pub struct SignUpProps {
    pub invitation: Option<String>,
}

#[component]
pub fn SignUpPage(props: &SignUpProps) -> Html {
    let t = use_wording();
    let sent_to = use_state(|| None::<String>);
    let session = use_data::<Session>(session::Variables);
    let title = t("Konto anlegen", "Create an account");
    if let Some(email) = (*sent_to).clone() {
        return confirmation_sent(email, Callback::from(move |_| sent_to.set(None)), t);
    }
    if props.invitation.is_none() && session.data.is_some_and(|data| !data.instance.sign_up_open) {
        let closed = t(
            "Hier gibt es Konten nur auf Einladung. Bitten Sie Ihre Kita-Leitung darum.",
            "Accounts here are by invitation only. Please ask the head of your Kita for one.",
        );
        return doorway(Icon::PERSON, title, html! { <><p>{ closed }</p>{ to_sign_in(t) }</> });
    }

    let intro = match props.invitation {
        Some(_) => t(
            "Bitte nehmen Sie die E-Mail-Adresse, an die Ihre Einladung ging.",
            "Please use the email address that your invitation went to.",
        ),
        None => t(
            "Konto anlegen, Kita benennen, Plakat drucken: In fünf Minuten hängt Ihre Pinnwand.",
            "Create an account, name your Kita, print the poster: your board is up in five minutes.",
        ),
    };
    let invitation_id = props.invitation.clone();
    let task = Task::new(move |form: Values| async move {
        let (name, email) = (slips::name(&form, t)?, slips::email(&form, t)?);
        let password = slips::new_password(&form, "password", t)?;
        request::<SignUp>(sign_up::Variables { input: SignUpInput { name, email, password, invitation_id } }).await?;
        sent_to.set(Some(form.get("email")));
        Ok(())
    });
    let content = html! {
        <>
            <p>{ intro }</p>
            if props.invitation.is_none() {
                <p class="muted">{ t(
                    "Sie wurden in ein Team eingeladen? Dann öffnen Sie bitte den Link in Ihrer Einladung.",
                    "Were you invited to a team? Then please open the link in your invitation.",
                ) }</p>
            }
            <TaskForm submit={title} {task}>
                <Input name="name" label={t("Ihr Name", "Your name")} autocomplete="name" />
                { email_input("username", t) }
                <Password new=true label={t("Passwort", "Password")} />
            </TaskForm>
            { to_sign_in(t) }
        </>
    };
    doorway(Icon::PERSON, title, content)
}

fn confirmation_sent(email: String, start_again: Callback<MouseEvent>, t: Wording) -> Html {
    let text = t(
        "Öffnen Sie den Link in unserer Mail an {}. Er gilt eine Stunde. Schauen Sie auch im Spam-Ordner nach.",
        "Open the link in our email to {}. It works for an hour. Look in your spam folder too.",
    )
    .replace("{}", email.trim());
    let again = send::<SendVerificationEmail>(send_verification_email::Variables { email })
        .saying(t("Die Mail ist angefordert.", "The email has been requested."));
    let content = html! {
        <>
            <p role="status">{ text }</p>
            <MailNote states_limit=true />
            <Button class="button wide" label={t("Mail noch einmal senden", "Send the email again")} task={again} />
            <button class="button wide" onclick={start_again}>{ t("Andere Adresse nehmen", "Use another address") }</button>
            { to_sign_in(t) }
        </>
    };
    doorway(icons::MAIL, t("Bitte schauen Sie in Ihr Postfach", "Please check your inbox"), content)
}

#[component]
pub fn ResendPage() -> Html {
    let t = use_wording();
    let task = Task::new(move |form| async move {
        request::<SendVerificationEmail>(send_verification_email::Variables { email: slips::email(&form, t)? }).await
    });
    let outcome = t(
        "Wenn ein Konto mit dieser Adresse auf seine Bestätigung wartet, schicken wir eine neue Mail.",
        "If an account with this address is waiting to be confirmed, we send a new email.",
    );
    html! { <MailRequest title={t("Neue Bestätigungsmail", "New confirmation email")} task={task.then(drop)} {outcome} /> }
}

#[component]
pub fn ForgotPage() -> Html {
    let t = use_wording();
    let task = Task::new(move |form| async move {
        request::<RequestPasswordReset>(request_password_reset::Variables { email: slips::email(&form, t)? }).await
    });
    let outcome = t(
        "Wenn es ein Konto mit dieser Adresse gibt, schicken wir eine Mail. Mit ihrem Link wählen Sie ein neues Passwort.",
        "If there is an account with this address, we send an email. Its link lets you choose a new password.",
    );
    html! { <MailRequest title={t("Passwort vergessen", "Forgotten password")} task={task.then(drop)} {outcome} /> }
}

#[derive(PartialEq, Properties)]
struct MailRequestProps {
    title: &'static str,
    task: Task,
    outcome: &'static str,
}

#[component]
fn MailRequest(props: &MailRequestProps) -> Html {
    let t = use_wording();
    let is_sent = use_state(|| false);
    let content = html! {
        <>
            if *is_sent {
                <p role="status">{ props.outcome }</p>
                <p>{ t("Der Link gilt eine Stunde.", "The link works for an hour.") }</p>
            } else {
                <TaskForm submit={t("Link senden", "Send link")} task={props.task.clone().then(move |()| is_sent.set(true))}>
                    { email_input("username", t) }
                </TaskForm>
            }
            <MailNote states_limit=true />
            { to_sign_in(t) }
        </>
    };
    doorway(icons::MAIL, props.title, content)
}

fn to_sign_in(t: Wording) -> Html {
    html! { <div class="links"><Link to={Route::Home}>{ t("Zur Anmeldung", "Go to sign-in") }</Link></div> }
}
