//! Who can act as this account right now: signed-in and trusted devices, and programs with a token.

use kibo_web::dates::{full_day, moment};
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::SecurityProps;
use super::passkeys::passkey_row;
use crate::icons;
use crate::operations::account::{
    AccountViewerSecurity as Security, AccountViewerSecurityApiTokens as ApiToken,
    AccountViewerSecuritySessions as Session, AccountViewerSecurityTrustedDevices as TrustedDevice,
};
use crate::operations::{
    CreateApiToken, EndSession, RevokeApiToken, RevokeTrustedDevice, create_api_token, end_session, revoke_api_token,
    revoke_trusted_device,
};
use crate::task::{Values, send, submit};
use crate::ui::{Ask, Button, Check, Choices, CopyButton, Input, Modal, Password, Sheet, row};

const TOKEN_DAYS: [u32; 3] = [30, 90, 365];

#[component]
pub fn Sessions(SecurityProps { security }: &SecurityProps) -> Html {
    let texts = use_texts();
    let signed_out = use_state(|| None::<Session>);
    let session = |session @ Session { id, device, current, last_used_at, .. }: &Session| {
        let device = device_name(device, texts);
        if *current {
            return row(id, device.into(), texts.this_device(), Html::default());
        }
        let (signed_out, session) = (signed_out.setter(), session.clone());
        let task = send::<EndSession>(end_session::Variables { id: id.clone() })
            .with_toast(texts.device_has_been_signed_out())
            .then(move |()| signed_out.set(Some(session)));
        let end = html! { <Button label={texts.sign_out()} about={device.to_owned()} {task} /> };
        row(id, device.into(), &texts.last_used(moment(last_used_at, texts)), end)
    };
    html! {
        <Sheet icon={icons::DEVICE} title={texts.signed_in_devices()}>
            <ul class="rows">{ for security.sessions.iter().map(session) }</ul>
            { signed_out.as_ref().and_then(|session| passkeys_left(session, security, texts)) }
        </Sheet>
    }
}

/// Signing a device out leaves its passkey. Unless the session has used one, it may be any.
fn passkeys_left(session: &Session, security: &Security, texts: &'static Texts) -> Option<Html> {
    let own = session.passkey_id.as_ref();
    let left: Vec<_> = security.passkeys.iter().filter(|passkey| own.is_none_or(|id| *id == passkey.id)).collect();
    let advice = if own.is_some() { texts.lost_device_has_passkey() } else { texts.lost_device_may_have_passkey() };
    (!left.is_empty()).then(|| {
        html! {
            <div class="stack" role="status">
                { banner(icons::KEY, advice) }
                <ul class="rows">{ for left.into_iter().map(|passkey| passkey_row(passkey, texts)) }</ul>
            </div>
        }
    })
}

#[component]
pub fn TrustedDevices(SecurityProps { security }: &SecurityProps) -> Html {
    let texts = use_texts();
    let trusted = |TrustedDevice { id, device, current, expires_at }: &TrustedDevice| {
        let device = device_name(device, texts);
        let task = send::<RevokeTrustedDevice>(revoke_trusted_device::Variables { id: id.clone() })
            .with_toast(texts.device_needs_code_again());
        let revoke = html! { <Button label={texts.stop_trusting()} about={device.to_owned()} {task} /> };
        let day = full_day(expires_at, texts);
        let until = if *current { texts.this_device_trusted_until(day) } else { texts.trusted_until(day) };
        row(id, device.into(), &until, revoke)
    };
    html! {
        <Sheet icon={Icon::SHIELD} title={texts.trusted_devices()}>
            <p>{ texts.trusted_devices_help() }</p>
            <ul class="rows">{ for security.trusted_devices.iter().map(trusted) }</ul>
        </Sheet>
    }
}

fn device_name<'a>(device: &'a str, texts: &Texts) -> &'a str {
    if device.is_empty() { texts.unknown_device() } else { device }
}

#[derive(PartialEq, Properties)]
pub struct TokensProps {
    pub security: Security,
    /// Whether the account does, in any Kita.
    pub sees_children: bool,
}

#[component]
pub fn ApiTokens(TokensProps { security, sees_children }: &TokensProps) -> Html {
    let texts = use_texts();
    let created = use_state(|| None::<String>);
    let token = |ApiToken { id, name, with_children, expires_at }: &ApiToken| {
        let task = send::<RevokeApiToken>(revoke_api_token::Variables { id: id.clone() })
            .with_toast(texts.token_has_been_revoked());
        let revoke = html! {
            <Ask label={texts.revoke()} about={name.clone()} dangerous=true {task}>
                <p>{ texts.revoke_token_warning(name) }</p>
            </Ask>
        };
        let right = if *with_children { format!(" · {}", texts.token_sees_children()) } else { String::new() };
        row(id, name.into(), &(texts.valid_until(full_day(expires_at, texts)) + &right), revoke)
    };
    let reveal = created.setter();
    let task = submit::<CreateApiToken>(|form| create_api_token::Variables {
        password: form.get("password"),
        name: form.get("name"),
        days: form.get("days").parse().unwrap_or_default(),
        with_children: form.given("withChildren").is_some(),
        retry_key: form.key,
    })
    .then(move |data| reveal.set(Some(data.create_api_token.token)));
    let options = TOKEN_DAYS.map(|days| (days.to_string(), texts.day_count(days).into())).to_vec();

    html! {
        <Sheet icon={icons::CODE} title={texts.api_tokens()}>
            <p>
                { texts.api_tokens_help() }
                <a href="/graphiql">{ "GraphiQL" }</a>
            </p>
            <ul class="rows">{ for security.api_tokens.iter().map(token) }</ul>
            <Ask icon={Icon::PLUS} label={texts.create_token()} submit={texts.create()} initial={Values::of("days", "90")} {task}>
                <Input name="name" label={texts.name_of_program()} />
                <Choices name="days" legend={texts.valid_for()} {options} />
                if *sees_children {
                    <Check name="withChildren" label={texts.token_with_children()} />
                }
                <Password />
            </Ask>
            if let Some(token) = (*created).clone() {
                <Modal title={texts.your_new_token()} on_close={move |()| created.set(None)}>
                    <div class="stack">
                        <p>{ texts.new_token_warning() }</p>
                        <p class="copyable">{ &token }</p>
                        <CopyButton label={texts.copy_token()} text={token} />
                    </div>
                </Modal>
            }
        </Sheet>
    }
}
