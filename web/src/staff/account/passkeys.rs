use kibo_web::api::{Error, Result, request};
use kibo_web::language::use_texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::SecurityProps;
use crate::operations::account::AccountViewerSecurityPasskeys as Passkey;
use crate::operations::{
    FinishPasskeyRegistration, RemovePasskey, StartPasskeyRegistration, finish_passkey_registration, remove_passkey,
    start_passkey_registration,
};
use crate::task::{Task, Values, submit};
use crate::ui::{Ask, Input, Password, Sheet, row};
use crate::wording::{Wording, full_day, use_wording};
use crate::{icons, webauthn};

#[component]
pub fn Passkeys(SecurityProps { security }: &SecurityProps) -> Html {
    let (t, texts) = (use_wording(), use_texts());
    let passkey = |Passkey { id, name, created_at }: &Passkey| {
        let since = t("seit {}", "since {}").replace("{}", &full_day(created_at, texts));
        row(id, name.into(), &since, removal(id.clone(), name, t))
    };
    let this_device = security.sessions.iter().find(|session| session.current).map(|session| &session.device);
    let initial = Values::of("name", this_device.cloned().unwrap_or_default());
    let task = Task::new(move |form| register(form, t)).saying(t("Der Passkey ist bereit.", "The passkey is ready."));
    html! {
        <Sheet icon={icons::KEY} title="Passkeys">
            <p>{ t(
                "Melden Sie sich ohne Passwort an: mit Fingerabdruck, Gesicht oder der PIN Ihres Geräts.",
                "Sign in without a password: with your fingerprint, your face or your device’s PIN.",
            ) }</p>
            <ul class="rows">{ for security.passkeys.iter().map(passkey) }</ul>
            if webauthn::is_available() {
                <Ask icon={Icon::PLUS} label={t("Passkey hinzufügen", "Add a passkey")} submit={t("Weiter", "Continue")} {initial} {task}>
                    <Input name="name" label={t("Name des Geräts", "Name of the device")} limit={NAME_LIMIT} />
                    <Password />
                </Ask>
            } else {
                <p class="muted">{ t("In diesem Browser gibt es keine Passkeys.", "This browser has no passkeys.") }</p>
            }
        </Sheet>
    }
}

const NAME_LIMIT: usize = 60;

async fn register(form: Values, t: Wording) -> Result<()> {
    // The server would refuse the name only after the device has stored a passkey.
    let unnamed = t("Bitte geben Sie dem Gerät einen kurzen Namen.", "Please give the device a short name.");
    let name = form.given("name").filter(|name| kibo_web::text::length(name) <= NAME_LIMIT);
    let name = name.ok_or_else(|| Error::local(unnamed, Some("name")))?;
    let start = start_passkey_registration::Variables { password: form.get("password") };
    let challenge = request::<StartPasskeyRegistration>(start).await?.start_passkey_registration;
    let declined = t(
        "Das Gerät hat keinen Passkey angelegt. Vielleicht wurde abgebrochen, oder es hat schon einen.",
        "The device made no passkey. Perhaps it was cancelled, or the device has one already.",
    );
    let credential = webauthn::create(&challenge.options).await.map_err(|_| Error::local(declined, None))?;
    let finish = finish_passkey_registration::Variables { challenge_id: challenge.id, name, credential };
    request::<FinishPasskeyRegistration>(finish).await.map(drop)
}

fn removal(id: String, name: &str, t: Wording) -> Html {
    let task = submit::<RemovePasskey>(|form| remove_passkey::Variables { id, password: form.get("password") })
        .saying(t("Der Passkey ist entfernt.", "The passkey has been removed."));
    let title = t("Passkey „{}“ entfernen?", "Remove the passkey “{}”?").replace("{}", name);
    html! { <Ask label={t("Entfernen", "Remove")} about={name.to_owned()} {title} dangerous=true {task}><Password /></Ask> }
}
