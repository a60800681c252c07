//! Where the links in mails lead. Mail scanners open links, so only a button spends the token.

use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::icons;
use crate::operations::confirm_email_change::EmailChangeStatus;
use crate::operations::{
    ConfirmEmailChange, ResetPassword, VerifyEmail, confirm_email_change, reset_password, verify_email,
};
use crate::route::Route;
use crate::task::{send, submit};
use crate::ui::{Link, Password, TaskForm, doorway};
use crate::wording::{Wording, use_wording};

#[derive(PartialEq, Properties)]
pub struct TokenProps {
    pub token: String,
}

#[component]
pub fn VerifyPage(props: &TokenProps) -> Html {
    let t = use_wording();
    let token = props.token.clone();
    let task = submit::<VerifyEmail>(|form| verify_email::Variables { token, password: form.get("password") });
    let content = html! {
        <>
            <p>{ t("Bitte geben Sie das Passwort ein, das Sie eben gewählt haben.", "Please enter the password that you have just chosen.") }</p>
            <TaskForm submit={t("Bestätigen und anmelden", "Confirm and sign in")} task={task.then(|_| Route::Home.redirect())}>
                <Password />
            </TaskForm>
            <div class="links">
                { new_link(Route::Resend, t) }
                <Link to={Route::Forgot}>{ t("Passwort vergessen?", "Forgot your password?") }</Link>
            </div>
        </>
    };
    doorway(icons::MAIL, t("Adresse bestätigen", "Confirm your address"), content)
}

#[component]
pub fn ResetPage(props: &TokenProps) -> Html {
    let t = use_wording();
    let token = props.token.clone();
    let task =
        submit::<ResetPassword>(|form| reset_password::Variables { token, new_password: form.get("newPassword") })
            .saying(t("Gespeichert. Bitte melden Sie sich an.", "Saved. Please sign in."))
            .then(|()| Route::Home.redirect());
    let content = html! {
        <>
            <TaskForm submit={t("Passwort speichern", "Save password")} {task}>
                <Password new=true name="newPassword" label={t("Neues Passwort", "New password")} />
            </TaskForm>
            <div class="links">{ new_link(Route::Forgot, t) }</div>
        </>
    };
    doorway(icons::KEY, t("Passwort wählen", "Choose a password"), content)
}

#[component]
pub fn ChangeEmailPage(props: &TokenProps) -> Html {
    let t = use_wording();
    let status = use_state(|| None);
    let to_account =
        html! { <div class="links"><Link to={Route::Account}>{ t("Zu Ihrem Konto", "To your account") }</Link></div> };
    let (icon, title, text) = match *status {
        None => {
            let task = send::<ConfirmEmailChange>(confirm_email_change::Variables { token: props.token.clone() })
                .then(move |data| status.set(Some(data.confirm_email_change)));
            let content = html! {
                <>
                    <TaskForm submit={t("Änderung bestätigen", "Confirm the change")} {task}>
                        <p>{ t(
                            "Bestätigen Sie nur, wenn Sie die Adresse Ihres Kontos selbst ändern wollen.",
                            "Confirm only if you yourself want to change your account’s address.",
                        ) }</p>
                    </TaskForm>
                    { to_account }
                </>
            };
            return doorway(icons::MAIL, t("E-Mail-Adresse ändern", "Change email address"), content);
        }
        Some(EmailChangeStatus::CHANGED) => (
            Icon::CHECK,
            t("Ihre Adresse ist geändert", "Your address has been changed"),
            t("Ab jetzt melden Sie sich mit der neuen Adresse an.", "From now on, sign in with the new address."),
        ),
        Some(_) => (
            icons::MAIL,
            t("Noch ein Schritt", "One more step"),
            t(
                "Öffnen Sie jetzt den Link in der Mail an Ihre neue Adresse.",
                "Now open the link in the email to your new address.",
            ),
        ),
    };
    doorway(icon, title, html! { <><p role="status">{ text }</p>{ to_account }</> })
}

fn new_link(to: Route, t: Wording) -> Html {
    html! { <Link {to}>{ t("Link abgelaufen? Neuen anfordern", "Link expired? Get a new one") }</Link> }
}
