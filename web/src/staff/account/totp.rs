//! The second factor: codes from an authenticator app, and backup codes for when it is lost.

use kibo_web::api::request;
use kibo_web::ui::Icon;
use web_sys::Url;
use yew::prelude::*;

use super::SecurityProps;
use crate::changes::use_changes;
use crate::operations::{
    ConfirmTotp, DisableTotp, EnableTotp, RenewBackupCodes, ShowTotp, confirm_totp, disable_totp, enable_totp,
    renew_backup_codes, show_totp,
};
use crate::task::{Task, Values, submit};
use crate::ui::{Ask, CopyButton, Input, Modal, Password, Sheet, TaskForm, qr_code};
use crate::wording::{Wording, use_wording};

/// What the password has unlocked.
#[derive(Clone)]
enum Secret {
    Setup { uri: String, backup_codes: Vec<String> },
    Uri(String),
    BackupCodes(Vec<String>),
}

type Reveal = Callback<Secret>;

#[component]
pub fn Totp(SecurityProps { security }: &SecurityProps) -> Html {
    let t = use_wording();
    let secret = use_state(|| None);
    let reveal = use_callback(secret.setter(), |next, secret| secret.set(Some(next)));
    let on_close = use_callback(secret.setter(), |(), secret| secret.set(None));
    // The codes of a set-up that was sent off, until they have been shown. Its answer may be lost, so they appear
    // whenever the account turns out to have the app switched on.
    let unshown = use_mut_ref(|| None::<Vec<String>>);
    use_effect_with(security.totp_enabled, {
        let (unshown, reveal) = (unshown.clone(), reveal.clone());
        move |&is_on| {
            if let Some(codes) = unshown.borrow_mut().take_if(|_| is_on) {
                reveal.emit(Secret::BackupCodes(codes));
            }
        }
    });
    let changes = use_changes();
    let confirm = |codes: Vec<String>| {
        let (reveal, unshown) = (reveal.clone(), unshown.clone());
        Task::new(move |form: Values| async move {
            unshown.replace(Some(codes));
            let outcome = request::<ConfirmTotp>(confirm_totp::Variables { code: form.get("code") }).await;
            outcome.inspect_err(|_| changes.announce.emit(None))?;
            if let Some(codes) = unshown.take() {
                reveal.emit(Secret::BackupCodes(codes));
            }
            Ok(())
        })
    };
    let dialog = (*secret).clone().map(|secret| {
        let (title, content) = match secret {
            Secret::Setup { uri, backup_codes } => {
                (t("App einrichten", "Set up the app"), setup(&uri, confirm(backup_codes), t))
            }
            Secret::Uri(uri) => (t("App einrichten", "Set up the app"), pairing(&uri, t)),
            Secret::BackupCodes(codes) => {
                (t("Ihre Ersatzcodes", "Your backup codes"), backup_codes(&codes, &on_close, t))
            }
        };
        html! { <Modal key={title} {title} {on_close}>{ content }</Modal> }
    });
    html! {
        <Sheet icon={Icon::SHIELD} title={t("Anmeldung in zwei Schritten", "Two-step sign-in")}>
            <div class="stack">
                { if security.totp_enabled { switched_on(security.backup_codes_left, reveal, t) } else { switched_off(reveal, t) } }
            </div>
            <div class="modal">{ dialog }</div>
        </Sheet>
    }
}

fn switched_off(reveal: Reveal, t: Wording) -> Html {
    let task =
        submit::<EnableTotp>(|form| enable_totp::Variables { password: form.get("password") }).then(move |data| {
            reveal.emit(Secret::Setup { uri: data.enable_totp.uri, backup_codes: data.enable_totp.backup_codes });
        });
    html! {
        <>
            <p>{ t(
                "Nach dem Passwort fragt Kibo zusätzlich nach einem Code aus einer Authenticator-App auf Ihrem Handy.",
                "After your password, Kibo also asks for a code from an authenticator app on your phone.",
            ) }</p>
            { after_password(t("Einschalten", "Switch on"), task, t) }
        </>
    }
}

fn switched_on(codes_left: i64, reveal: Reveal, t: Wording) -> Html {
    let show = submit::<ShowTotp>(|form| show_totp::Variables { password: form.get("password") }).then({
        let reveal = reveal.clone();
        move |data| reveal.emit(Secret::Uri(data.show_totp))
    });
    let renew = submit::<RenewBackupCodes>(|form| renew_backup_codes::Variables { password: form.get("password") })
        .then(move |data| reveal.emit(Secret::BackupCodes(data.renew_backup_codes)));
    let disable = submit::<DisableTotp>(|form| disable_totp::Variables { password: form.get("password") })
        .saying(t("Der zweite Schritt ist ausgeschaltet.", "The second step is off."));
    let state = t("Eingeschaltet. Übrige Ersatzcodes: {}", "Switched on. Backup codes left: {}");
    html! {
        <>
            <p>{ state.replace("{}", &codes_left.to_string()) }</p>
            <p class="muted">{ t(
                "Sie haben Ihre Ersatzcodes nicht zur Hand? Dann lassen Sie sich neue geben.",
                "Don’t have your backup codes at hand? Then get new ones.",
            ) }</p>
            <div class="actions">
                { after_password(t("QR-Code zeigen", "Show QR code"), show, t) }
                { after_password(t("Neue Ersatzcodes", "New backup codes"), renew, t) }
                { after_password(t("Ausschalten", "Switch off"), disable, t) }
            </div>
        </>
    }
}

fn after_password(label: &'static str, task: Task, t: Wording) -> Html {
    html! { <Ask {label} submit={t("Weiter", "Continue")} {task}><Password /></Ask> }
}

fn setup(uri: &str, task: Task, t: Wording) -> Html {
    html! {
        <TaskForm submit={t("Einschalten", "Switch on")} {task}>
            { pairing(uri, t) }
            <Input name="code" label={t("Code aus Ihrer App", "Code from your app")} autocomplete="one-time-code" />
        </TaskForm>
    }
}

fn pairing(uri: &str, t: Wording) -> Html {
    let key = Url::new(uri).ok().and_then(|uri| uri.search_params().get("secret"));
    html! {
        <div class="stack pairing">
            <p>
                { t("Scannen Sie den Code mit Ihrer Authenticator-App, oder ", "Scan the code with your authenticator app, or ") }
                <a href={uri.to_owned()}>{ t("öffnen Sie die App auf diesem Gerät", "open the app on this device") }</a>{ "." }
            </p>
            { qr_code(uri, t("QR-Code für die App", "QR code for the app")) }
            <p class="muted">{ t("Der Schlüssel zum Abtippen:", "The key, for typing:") }</p>
            <p class="copyable">{ key }</p>
        </div>
    }
}

fn backup_codes(codes: &[String], on_close: &Callback<()>, t: Wording) -> Html {
    html! {
        <div class="stack">
            <p>{ t(
                "Damit kommen Sie auch ohne Ihr Handy hinein, mit jedem Code einmal. Heben Sie sie gut auf: Sie sehen sie nur jetzt, und frühere gelten nicht mehr.",
                "They get you in without your phone, once each. Keep them safe: you only see them now, and earlier ones no longer work.",
            ) }</p>
            <ul class="copyable codes">{ for codes.iter().map(|code| html! { <li>{ code }</li> }) }</ul>
            <div class="actions">
                <CopyButton label={t("Codes kopieren", "Copy codes")} text={codes.join("\n")} />
                <button class="button primary" onclick={on_close.reform(drop)}>{ t("Fertig", "Done") }</button>
            </div>
        </div>
    }
}
