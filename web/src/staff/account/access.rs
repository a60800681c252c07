//! Who can act as this account right now: signed-in and trusted devices, and programs with a token.

use kibo_web::language::use_texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::SecurityProps;
use crate::icons;
use crate::operations::account::{
    AccountViewerSecurityApiTokens as ApiToken, AccountViewerSecuritySessions as Session,
    AccountViewerSecurityTrustedDevices as TrustedDevice,
};
use crate::operations::{
    CreateApiToken, EndSession, RevokeApiToken, RevokeTrustedDevice, create_api_token, end_session, revoke_api_token,
    revoke_trusted_device,
};
use crate::task::{Values, send, submit};
use crate::ui::{Ask, Button, Choices, CopyButton, Input, Modal, Sheet, row};
use crate::wording::{Wording, full_day, moment, use_wording};

const TOKEN_DAYS: [u32; 3] = [30, 90, 365];

#[component]
pub fn Sessions(SecurityProps { security }: &SecurityProps) -> Html {
    let (t, texts) = (use_wording(), use_texts());
    let session = |Session { id, device, current, last_used_at }: &Session| {
        let device = device_name(device, t);
        if *current {
            return row(id, device.into(), t("Dieses Gerät", "This device"), Html::default());
        }
        let task = send::<EndSession>(end_session::Variables { id: id.clone() })
            .saying(t("Das Gerät ist abgemeldet.", "The device has been signed out."));
        let end = html! { <Button label={t("Abmelden", "Sign out")} about={device.to_owned()} {task} /> };
        row(id, device.into(), &t("zuletzt {}", "last used {}").replace("{}", &moment(last_used_at, texts)), end)
    };
    html! {
        <Sheet icon={icons::DEVICE} title={t("Angemeldete Geräte", "Signed-in devices")}>
            <ul class="rows">{ for security.sessions.iter().map(session) }</ul>
        </Sheet>
    }
}

#[component]
pub fn TrustedDevices(SecurityProps { security }: &SecurityProps) -> Html {
    let (t, texts) = (use_wording(), use_texts());
    let trusted = |TrustedDevice { id, device, current, expires_at }: &TrustedDevice| {
        let device = device_name(device, t);
        let task = send::<RevokeTrustedDevice>(revoke_trusted_device::Variables { id: id.clone() })
            .saying(t("Das Gerät braucht wieder einen Code.", "The device needs a code again."));
        let revoke =
            html! { <Button label={t("Nicht mehr vertrauen", "Stop trusting")} about={device.to_owned()} {task} /> };
        let until =
            if *current { t("Dieses Gerät, bis {}", "This device, until {}") } else { t("bis {}", "until {}") };
        row(id, device.into(), &until.replace("{}", &full_day(expires_at, texts)), revoke)
    };
    html! {
        <Sheet icon={Icon::SHIELD} title={t("Vertraute Geräte", "Trusted devices")}>
            <p>{ t(
                "Hier genügt das Passwort, ohne Code. Das bleibt so, wenn Sie sich dort selbst abmelden, und endet, wenn Sie das Gerät unter „Angemeldete Geräte“ abmelden.",
                "On these, the password is enough, with no code. That stays so when you sign out there, and ends when you sign the device out under “Signed-in devices”.",
            ) }</p>
            <ul class="rows">{ for security.trusted_devices.iter().map(trusted) }</ul>
        </Sheet>
    }
}

fn device_name(device: &str, t: Wording) -> &str {
    if device.is_empty() { t("Unbekanntes Gerät", "Unknown device") } else { device }
}

#[component]
pub fn ApiTokens(SecurityProps { security }: &SecurityProps) -> Html {
    let (t, texts) = (use_wording(), use_texts());
    let created = use_state(|| None::<String>);
    let token = |ApiToken { id, name, expires_at }: &ApiToken| {
        let task = send::<RevokeApiToken>(revoke_api_token::Variables { id: id.clone() })
            .saying(t("Der Token ist widerrufen.", "The token has been revoked."));
        let revoke = html! {
            <Ask label={t("Widerrufen", "Revoke")} about={name.clone()} dangerous=true {task}>
                <p>{ t("„{}“ verliert sofort den Zugang.", "“{}” loses its access at once.").replace("{}", name) }</p>
            </Ask>
        };
        row(id, name.into(), &t("gilt bis {}", "valid until {}").replace("{}", &full_day(expires_at, texts)), revoke)
    };
    let reveal = created.setter();
    let task = submit::<CreateApiToken>(|form| create_api_token::Variables {
        name: form.get("name"),
        days: form.get("days").parse().unwrap_or_default(),
    })
    .then(move |data| reveal.set(Some(data.create_api_token.token)));
    let options = TOKEN_DAYS.map(|days| (days.to_string(), format!("{days} {}", t("Tage", "days")).into())).to_vec();

    html! {
        <Sheet icon={icons::CODE} title={t("API-Tokens", "API tokens")}>
            <p>
                { t(
                    "Nur für eigene Programme, die Ihre Kitas verwalten sollen. Zum Ausprobieren: ",
                    "Only for programs of your own that are to manage your Kitas. To try the API: ",
                ) }
                <a href="/graphiql">{ "GraphiQL" }</a>
            </p>
            <ul class="rows">{ for security.api_tokens.iter().map(token) }</ul>
            <Ask icon={Icon::PLUS} label={t("Token erstellen", "Create a token")} submit={t("Erstellen", "Create")} initial={Values::of("days", "90")} {task}>
                <Input name="name" label={t("Name des Programms", "Name of the program")} />
                <Choices name="days" legend={t("Gültig für", "Valid for")} {options} />
            </Ask>
            if let Some(token) = (*created).clone() {
                <Modal title={t("Ihr neuer Token", "Your new token")} on_close={move |()| created.set(None)}>
                    <div class="stack">
                        <p>{ t("Sie sehen ihn nur jetzt. Hüten Sie ihn wie ein Passwort.", "You only see it now. Guard it like a password.") }</p>
                        <p class="copyable">{ &token }</p>
                        <CopyButton label={t("Token kopieren", "Copy token")} text={token} />
                    </div>
                </Modal>
            }
        </Sheet>
    }
}
