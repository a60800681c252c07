use graphql_client::GraphQLQuery;
use kibo_web::api::request;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::passkey::PasskeyButton;
use crate::operations::sign_in::SignInStatus;
use crate::operations::{SignIn, VerifyBackupCode, VerifyTotp, sign_in, verify_backup_code, verify_totp};
use crate::route::Route;
use crate::task::{Submission, Task, submit};
use crate::ui::{Check, Input, Link, Password, TaskForm, email_input, entry_page, guide_link};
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
    let texts = use_texts();
    let step = use_state(|| Step::Password);
    let too_late = texts.second_step_expired();
    match *step {
        Step::Password => password(props.sign_up_open, step.setter(), None, texts),
        Step::PasswordAgain => password(props.sign_up_open, step.setter(), Some(too_late), texts),
        Step::AppCode => app_code(&step.setter(), texts),
        Step::BackupCode => backup_code(&step.setter(), texts),
    }
}

fn password(sign_up_open: bool, step: UseStateSetter<Step>, reason: Option<&str>, texts: &'static Texts) -> Html {
    let task = submit::<SignIn>(|form| sign_in::Variables { email: form.get("email"), password: form.get("password") });
    let task = task.then(move |data| {
        if data.sign_in.status == SignInStatus::SECOND_FACTOR_REQUIRED {
            step.set(Step::AppCode);
        }
    });
    let content = html! {
        <>
            <p>{ texts.sign_in_help() }</p>
            { reason.map(|reason| html! { <div role="alert">{ banner(Icon::CLOCK, reason) }</div> }) }
            <TaskForm key="password" submit={texts.sign_in()} {task}>
                { email_input("username webauthn", texts) }
                <Password />
            </TaskForm>
            if webauthn::is_available() {
                <PasskeyButton />
            }
            <div class="links">
                if sign_up_open {
                    <Link to={Route::SignUp { invitation: None }}>
                        <strong>{ texts.new_here() }</strong>
                    </Link>
                }
                <Link to={Route::Forgot}>{ texts.forgot_your_password() }</Link>
                <Link to={Route::Resend}>{ texts.no_confirmation_email() }</Link>
                { guide_link(texts) }
            </div>
        </>
    };
    entry_page(icons::KEY, texts.sign_in(), content)
}

fn app_code(step: &UseStateSetter<Step>, texts: &'static Texts) -> Html {
    let task = second_step::<VerifyTotp>(step, |form| verify_totp::Variables {
        code: form.get("code"),
        trust_device: form.given("trustDevice").is_some(),
    });
    let content = html! {
        <>
            <TaskForm key="app code" submit={texts.sign_in()} {task}>
                <Input name="code" label={texts.code_from_your_app()} autocomplete="one-time-code" />
                <Check name="trustDevice" label={texts.trust_this_device()} />
            </TaskForm>
            { detours(step, Step::BackupCode, texts.use_backup_code(), texts) }
        </>
    };
    entry_page(Icon::SHIELD, texts.one_more_step(), content)
}

fn backup_code(step: &UseStateSetter<Step>, texts: &'static Texts) -> Html {
    let task = second_step::<VerifyBackupCode>(step, |form| verify_backup_code::Variables { code: form.get("code") });
    let hint = texts.backup_code_hint();
    let content = html! {
        <>
            <TaskForm key="backup code" submit={texts.sign_in()} {task}>
                <Input name="code" label={texts.backup_code()} {hint} />
            </TaskForm>
            { detours(step, Step::AppCode, texts.use_code_from_app(), texts) }
        </>
    };
    entry_page(Icon::SHIELD, texts.sign_in_without_app(), content)
}

/// Goes back to the password if the server no longer waits for a code.
fn second_step<Q: GraphQLQuery + 'static>(
    step: &UseStateSetter<Step>,
    variables: fn(Submission) -> Q::Variables,
) -> Task {
    let step = step.clone();
    Task::new(move |form| async move {
        let outcome = request::<Q>(variables(form)).await.map(drop);
        if outcome.as_ref().is_err_and(|error| error.has_code("UNAUTHENTICATED")) {
            step.set(Step::PasswordAgain);
        }
        outcome
    })
}

fn detours(step: &UseStateSetter<Step>, other: Step, label: &str, texts: &'static Texts) -> Html {
    let go_to = |next| {
        let step = step.clone();
        move |_| step.set(next)
    };
    html! {
        <div class="links">
            <button onclick={go_to(other)}>{ label }</button>
            <button onclick={go_to(Step::Password)}>{ texts.start_again() }</button>
        </div>
    }
}
