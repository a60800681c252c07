use graphql_client::GraphQLQuery;
use kibo_web::api::request;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::passkey::PasskeyButton;
use crate::operations::sign_in::SignInStatus;
use crate::operations::{SignIn, VerifyBackupCode, VerifyTotp, sign_in, verify_backup_code, verify_totp};
use crate::route::Route;
use crate::task::{Task, Values, submit};
use crate::ui::{Check, Input, Link, Password, TaskForm, doorway, email_input};
use crate::wording::{Wording, use_wording};
use crate::{icons, webauthn};

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Password,
    /// The time for the second step has run out.
    PasswordAgain,
    AppCode,
    BackupCode,
}

#[derive(PartialEq, Properties)]
pub struct SignInProps {
    pub sign_up_open: bool,
}

/// The last step leads nowhere by itself: the gate finds the new session.
#[component]
pub fn SignInPage(props: &SignInProps) -> Html {
    let t = use_wording();
    let step = use_state(|| Step::Password);
    let too_late = t(
        "Die Zeit für den zweiten Schritt ist abgelaufen. Bitte melden Sie sich noch einmal an.",
        "The time for the second step has run out. Please sign in again.",
    );
    match *step {
        Step::Password => password(props.sign_up_open, step.setter(), None, t),
        Step::PasswordAgain => password(props.sign_up_open, step.setter(), Some(too_late), t),
        Step::AppCode => app_code(&step.setter(), t),
        Step::BackupCode => backup_code(&step.setter(), t),
    }
}

fn password(sign_up_open: bool, step: UseStateSetter<Step>, reason: Option<&str>, t: Wording) -> Html {
    let task = submit::<SignIn>(|form| sign_in::Variables { email: form.get("email"), password: form.get("password") });
    let task = task.then(move |data| {
        if data.sign_in.status == SignInStatus::SECOND_FACTOR_REQUIRED {
            step.set(Step::AppCode);
        }
    });
    let content = html! {
        <>
            <p>{ t("Für das Kita-Team. Eltern brauchen kein Konto.", "For the Kita’s team. Parents need no account.") }</p>
            { reason.map(|reason| html! { <div role="alert">{ banner(Icon::CLOCK, reason) }</div> }) }
            <TaskForm key="password" submit={t("Anmelden", "Sign in")} {task}>
                { email_input("username webauthn", t) }
                <Password />
            </TaskForm>
            if webauthn::is_available() {
                <PasskeyButton />
            }
            <div class="links">
                if sign_up_open {
                    <Link to={Route::SignUp { invitation: None }}>
                        <strong>{ t("Neu hier? Konto anlegen", "New here? Create an account") }</strong>
                    </Link>
                }
                <Link to={Route::Forgot}>{ t("Passwort vergessen?", "Forgot your password?") }</Link>
                <Link to={Route::Resend}>{ t("Keine Bestätigungsmail bekommen?", "No confirmation email?") }</Link>
            </div>
        </>
    };
    doorway(icons::KEY, t("Anmelden", "Sign in"), content)
}

fn app_code(step: &UseStateSetter<Step>, t: Wording) -> Html {
    let task = second_step::<VerifyTotp>(step, |form| verify_totp::Variables {
        code: form.get("code"),
        trust_device: form.given("trustDevice").is_some(),
    });
    let content = html! {
        <>
            <TaskForm key="app code" submit={t("Anmelden", "Sign in")} {task}>
                <Input name="code" label={t("Code aus Ihrer App", "Code from your app")} autocomplete="one-time-code" />
                <Check name="trustDevice" label={t("Diesem Gerät 30 Tage vertrauen", "Trust this device for 30 days")} />
            </TaskForm>
            { detours(step, Step::BackupCode, t("Ersatzcode verwenden", "Use a backup code"), t) }
        </>
    };
    doorway(Icon::SHIELD, t("Noch ein Schritt", "One more step"), content)
}

fn backup_code(step: &UseStateSetter<Step>, t: Wording) -> Html {
    let task = second_step::<VerifyBackupCode>(step, |form| verify_backup_code::Variables { code: form.get("code") });
    let hint = t("Jeder Ihrer Ersatzcodes gilt einmal.", "Each of your backup codes works once.");
    let content = html! {
        <>
            <TaskForm key="backup code" submit={t("Anmelden", "Sign in")} {task}>
                <Input name="code" label={t("Ersatzcode", "Backup code")} {hint} />
            </TaskForm>
            { detours(step, Step::AppCode, t("Code aus der App verwenden", "Use a code from the app"), t) }
        </>
    };
    doorway(Icon::SHIELD, t("Ohne die App anmelden", "Sign in without the app"), content)
}

/// Goes back to the password if the server no longer waits for a code.
fn second_step<Q: GraphQLQuery + 'static>(step: &UseStateSetter<Step>, variables: fn(Values) -> Q::Variables) -> Task {
    let step = step.clone();
    Task::new(move |form| async move {
        let outcome = request::<Q>(variables(form)).await.map(drop);
        if outcome.as_ref().is_err_and(|error| error.has_code("UNAUTHENTICATED")) {
            step.set(Step::PasswordAgain);
        }
        outcome
    })
}

fn detours(step: &UseStateSetter<Step>, other: Step, label: &str, t: Wording) -> Html {
    let go_to = |next| {
        let step = step.clone();
        move |_| step.set(next)
    };
    html! {
        <div class="links">
            <button onclick={go_to(other)}>{ label }</button>
            <button onclick={go_to(Step::Password)}>{ t("Von vorn anfangen", "Start again") }</button>
        </div>
    }
}
