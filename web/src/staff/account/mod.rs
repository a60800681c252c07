//! One's own account.

mod access;
mod passkeys;
mod profile;
mod totp;

use yew::prelude::*;

use crate::changes::use_data;
use crate::operations::{Account, account};
use crate::ui::Page;
use crate::wording::use_wording;

#[derive(PartialEq, Properties)]
pub struct SecurityProps {
    security: account::AccountViewerSecurity,
}

#[component]
pub fn AccountPage() -> Html {
    let t = use_wording();
    let content = use_data::<Account>(account::Variables).view(|data| {
        // Without a session, the gate is about to take over.
        let Some(viewer @ account::AccountViewer { security: Some(security), .. }) = &data.viewer else {
            return Html::default();
        };
        html! {
            <div class="columns">
                <div>
                    { profile::profile(viewer, security, t) }
                    <passkeys::Passkeys security={security.clone()} />
                    <totp::Totp security={security.clone()} />
                </div>
                <div>
                    <access::Sessions security={security.clone()} />
                    if !security.trusted_devices.is_empty() {
                        <access::TrustedDevices security={security.clone()} />
                    }
                    <access::ApiTokens security={security.clone()} />
                    { profile::deletion(viewer, t) }
                </div>
            </div>
        }
    });
    html! { <Page title={t("Ihr Konto", "Your account")}>{ content }</Page> }
}
