//! What screens may say about mail, so that none promises one that doesn't come.

use gloo_timers::callback::Timeout;
use kibo_web::ui::{Icon, banner};
use serde::Deserialize;
use yew::prelude::*;

use crate::changes::{use_changes, use_data};
use crate::operations::{Limits, limits};
use crate::wording::{Wording, use_wording};

/// When to look again at a mail that is being sent. The server's tries end within three minutes.
const CHECKS_AFTER_SECONDS: [u32; 9] = [2, 5, 13, 25, 40, 60, 90, 130, 190];

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum MailDelivery {
    Sending,
    Sent,
    Failed,
}

impl MailDelivery {
    /// Nothing for a mail that has left.
    pub fn warning(self, t: Wording) -> Html {
        let failed = t(
            "Die Mail ging nicht hinaus: Der Mailserver hat sie nicht angenommen. Stimmt die Adresse? Dann senden Sie sie noch einmal.",
            "The email didn’t go out: the mail server didn’t take it. Is the address right? Then send it again.",
        );
        match self {
            Self::Sent => Html::default(),
            Self::Sending => html! { <Sending /> },
            Self::Failed => {
                html! { <div class="banner alert delivery" role="alert">{ Icon::WARNING.view() }<p>{ failed }</p></div> }
            }
        }
    }
}

/// Reloads the page's data for as long as it is shown.
#[component]
fn Sending() -> Html {
    let t = use_wording();
    let changes = use_changes();
    use_effect_with(changes.announce, |announce| {
        let checks = CHECKS_AFTER_SECONDS.map(|seconds| {
            let announce = announce.clone();
            Timeout::new(seconds * 1000, move || announce.emit(None))
        });
        move || drop(checks)
    });
    let text = t("Die Mail wird gerade gesendet …", "The email is being sent …");
    html! { <div class="banner delivery">{ Icon::CLOCK.view() }<p>{ text }</p></div> }
}

#[derive(PartialEq, Properties)]
pub struct MailNoteProps {
    /// A form for strangers can't say that a mail was dropped, since that would tell who has an account.
    #[prop_or_default]
    pub states_limit: bool,
}

/// Why a mail may not come.
#[component]
pub fn MailNote(props: &MailNoteProps) -> Html {
    let t = use_wording();
    let Some(data) = use_data::<Limits>(limits::Variables).data else { return Html::default() };
    let limits = &data.instance;
    let no_server = t(
        "Dieses Kibo hat noch keinen Mailserver und verschickt nichts. Den Link bekommen Sie vom Betreiber.",
        "This Kibo has no mail server yet, and sends nothing. Its operator can give you the link.",
    );
    let limit = t(
        "Eine Adresse bekommt höchstens {hour} solche Mails pro Stunde und {day} pro Tag. Kommt keine mehr, gilt der Link in der letzten weiter, bis er abläuft.",
        "An address gets at most {hour} such emails an hour and {day} a day. If no more come, the link in the last one works until it expires.",
    );
    let limit = limit.replace("{hour}", &limits.mails_per_hour.to_string());
    html! {
        if !limits.sends_mail {
            { banner(Icon::WARNING, no_server) }
        } else if props.states_limit {
            <p class="muted">{ limit.replace("{day}", &limits.mails_per_day.to_string()) }</p>
        }
    }
}
