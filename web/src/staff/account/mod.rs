//! One's own account.

mod access;
mod deletion;
mod passkeys;
mod profile;
mod totp;

use kibo_web::language::use_texts;
use yew::prelude::*;

use crate::changes::use_data;
use crate::icons;
use crate::operations::{Account, account};
use crate::role::Role;
use crate::route::Route;
use crate::ui::{Link, Page};

#[derive(PartialEq, Properties)]
pub struct SecurityProps {
    security: account::AccountViewerSecurity,
}

#[component]
pub fn AccountPage() -> Html {
    let texts = use_texts();
    let content = use_data::<Account>(account::Variables).view(|data| {
        // Without a session, the gate is about to take over.
        let Some(viewer @ account::AccountViewer { security: Some(security), .. }) = &data.viewer else {
            return Html::default();
        };
        let sees_children = viewer.kitas.iter().any(|kita| kita.cards && kita.role != Role::Council);
        html! {
            <div class="columns">
                <div>
                    { profile::profile(viewer, security, texts) }
                    <passkeys::Passkeys security={security.clone()} />
                    <totp::Totp security={security.clone()} />
                </div>
                <div>
                    <access::Sessions security={security.clone()} />
                    if !security.trusted_devices.is_empty() {
                        <access::TrustedDevices security={security.clone()} />
                    }
                    <access::ApiTokens security={security.clone()} {sees_children} />
                    <deletion::Deletion viewer={viewer.clone()} />
                </div>
            </div>
        }
    });
    let back = html! { <Link to={Route::Home} class="button">{ icons::BACK.with(texts.to_first_tab()) }</Link> };
    html! { <Page title={texts.your_account()}>{ back }{ content }</Page> }
}
