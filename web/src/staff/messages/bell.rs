//! This device's bell for the families' messages.

use gloo_timers::future::TimeoutFuture;
use js_sys::JSON;
use kibo_web::api::{Error, request};
use kibo_web::browser::push::{PushProblem, Subscription, ask_permission, has_permission};
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use wasm_bindgen::prelude::*;
use web_sys::ServiceWorkerRegistration;
use yew::prelude::*;

use crate::kita::Kita;
use crate::operations::{PushSubscriptionInput, SetMessageBell, set_message_bell};
use crate::task::{Task, send};
use crate::ui::{Sheet, Switch};

/// A registration of its own has a subscription of its own, which outlasts switching off the parents' bell.
const WORKER_OPTIONS: &str = r#"{"scope":"/admin/"}"#;
const LOOK_MS: u32 = 100;
const MOST_LOOKS: u32 = 150;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"])]
    async fn register(script: &str, options: &JsValue) -> Result<JsValue, JsValue>;
}

/// `is_set` is the server's word. Without the browser's permission, nothing rings all the same.
pub fn sheet(kita: &Kita, is_set: bool, vapid_key: &str, texts: &'static Texts) -> Html {
    let (on, kita_id) = (is_set && has_permission(), kita.id.clone());
    let toggle = match on {
        true => send::<SetMessageBell>(set_message_bell::Variables { kita_id, subscription: None }).then(drop),
        false => switching_on(kita_id, vapid_key.to_owned(), texts),
    };
    html! {
        <Sheet icon={Icon::BELL} title={texts.staff_bell()} class="info">
            <Switch label={texts.ring_on_this_device()} hint={texts.staff_bell_help()} {on} {toggle} />
        </Sheet>
    }
}

fn switching_on(kita_id: String, vapid_key: String, texts: &'static Texts) -> Task {
    Task::new(move |_| {
        let permission = ask_permission();
        async move {
            let subscribing = async {
                permission.await?;
                Subscription::create(&registration().await.map_err(|_| PushProblem::Failed)?, &vapid_key).await
            };
            let Subscription { endpoint, p256dh, auth, .. } =
                subscribing.await.map_err(|problem| explained(problem, texts))?;
            let subscription = Some(PushSubscriptionInput { endpoint, p256dh, auth });
            request::<SetMessageBell>(set_message_bell::Variables { kita_id, subscription }).await.map(drop)
        }
    })
}

/// The browser's `ready` would give the parents' registration, as long as only that is active.
async fn registration() -> Result<ServiceWorkerRegistration, JsValue> {
    let registration: ServiceWorkerRegistration =
        register("/sw.js", &JSON::parse(WORKER_OPTIONS)?).await?.dyn_into()?;
    for _ in 0..MOST_LOOKS {
        if registration.active().is_some() {
            return Ok(registration);
        }
        TimeoutFuture::new(LOOK_MS).await;
    }
    Err(JsValue::NULL)
}

fn explained(problem: PushProblem, texts: &Texts) -> Error {
    let words = match problem {
        PushProblem::NotOnHomeScreen => texts.staff_bell_needs_home_screen(),
        PushProblem::Unsupported => texts.staff_bell_unsupported(),
        PushProblem::Denied => texts.staff_bell_denied(),
        PushProblem::Failed => texts.staff_bell_failed(),
    };
    Error::local(words, None)
}
