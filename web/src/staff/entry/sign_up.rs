//! The forms that end with "look into your mailbox". None of them tells whether an account exists.

use kibo_web::api::request;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::invitation::remember_sign_up;
use super::validation;
use crate::changes::use_data;
use crate::icons;
use crate::mail::MailNote;
use crate::operations::sign_up::SignUpInput;
use crate::operations::{
    RequestPasswordReset, SendVerificationEmail, Session, SignUp, request_password_reset, send_verification_email,
    session, sign_up,
};
use crate::route::Route;
use crate::task::{Submission, Task, send};
use crate::ui::{Button, Input, Link, Password, TaskForm, email_input, entry_page};

#[derive(PartialEq, Properties)]
pub struct SignUpProps {
    pub invitation: Option<String>,
}

#[component]
pub fn SignUpPage(props: &SignUpProps) -> Html {
    let texts = use_texts();
    let sent_to = use_state(|| None::<String>);
    let session = use_data::<Session>(session::Variables);
    let title = texts.create_account();
    if let Some(email) = (*sent_to).clone() {
        return confirmation_sent(email, Callback::from(move |_| sent_to.set(None)), texts);
    }
    if props.invitation.is_none() && session.data.is_some_and(|data| !data.instance.sign_up_open) {
        let closed = texts.accounts_here_are_by_invitation();
        return entry_page(Icon::PERSON, title, html! { <><p>{ closed }</p>{ to_sign_in(texts) }</> });
    }

    let intro = match props.invitation {
        Some(_) => texts.use_invited_address(),
        None => texts.sign_up_help(),
    };
    let invitation_id = props.invitation.clone();
    let task = Task::new(move |form: Submission| async move {
        let (name, email) = (validation::name(&form, texts)?, validation::email(&form, texts)?);
        let password = validation::new_password(&form, "password", texts)?;
        let input = SignUpInput { name, email: email.clone(), password, invitation_id: invitation_id.clone() };
        request::<SignUp>(sign_up::Variables { input }).await?;
        invitation_id.iter().for_each(|id| remember_sign_up(&email, id));
        sent_to.set(Some(form.get("email")));
        Ok(())
    });
    let content = html! {
        <>
            <p>{ intro }</p>
            if props.invitation.is_none() {
                <p class="muted">{ texts.were_you_invited_to_team() }</p>
            }
            <TaskForm submit={title} {task}>
                <Input name="name" label={texts.your_name()} autocomplete="name" />
                { email_input("username", texts) }
                <Password new=true label={texts.password()} />
            </TaskForm>
            { to_sign_in(texts) }
        </>
    };
    entry_page(Icon::PERSON, title, content)
}

fn confirmation_sent(email: String, start_again: Callback<MouseEvent>, texts: &'static Texts) -> Html {
    let text = texts.open_link_in_our_email(email.trim());
    let again = send::<SendVerificationEmail>(send_verification_email::Variables { email })
        .with_toast(texts.email_has_been_requested());
    let content = html! {
        <>
            <p role="status">{ text }</p>
            <MailNote states_limit=true />
            <Button class="button wide" label={texts.send_email_again()} task={again} />
            <button class="button wide" onclick={start_again}>{ texts.use_another_address() }</button>
            { to_sign_in(texts) }
        </>
    };
    entry_page(icons::MAIL, texts.check_your_inbox(), content)
}

#[component]
pub fn ResendPage() -> Html {
    let texts = use_texts();
    let task = Task::new(move |form| async move {
        request::<SendVerificationEmail>(send_verification_email::Variables { email: validation::email(&form, texts)? })
            .await
    });
    let outcome = texts.confirmation_mail_requested();
    html! { <MailRequest title={texts.new_confirmation_email()} task={task.then(drop)} {outcome} /> }
}

#[component]
pub fn ForgotPage() -> Html {
    let texts = use_texts();
    let task = Task::new(move |form| async move {
        request::<RequestPasswordReset>(request_password_reset::Variables { email: validation::email(&form, texts)? })
            .await
    });
    let outcome = texts.reset_mail_requested();
    html! { <MailRequest title={texts.forgotten_password()} task={task.then(drop)} {outcome} /> }
}

#[derive(PartialEq, Properties)]
struct MailRequestProps {
    title: &'static str,
    task: Task,
    outcome: &'static str,
}

#[component]
fn MailRequest(props: &MailRequestProps) -> Html {
    let texts = use_texts();
    let is_sent = use_state(|| false);
    let content = html! {
        <>
            if *is_sent {
                <p role="status">{ props.outcome }</p>
                <p>{ texts.link_works_for_hour() }</p>
            } else {
                <TaskForm submit={texts.send_link()} task={props.task.clone().then(move |()| is_sent.set(true))}>
                    { email_input("username", texts) }
                </TaskForm>
            }
            <MailNote states_limit=true />
            { to_sign_in(texts) }
        </>
    };
    entry_page(icons::MAIL, props.title, content)
}

fn to_sign_in(texts: &'static Texts) -> Html {
    html! { <div class="links"><Link to={Route::Home}>{ texts.go_to_sign_in() }</Link></div> }
}
