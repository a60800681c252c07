//! The parents' service worker, and the number on the app's icon.

use gloo_utils::window;
use js_sys::{Array, Object, Reflect};
use kibo_web::browser::push::{PushProblem, Subscription};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::bell::card_codes;
use crate::route::link_in;
use crate::store::{Store, is_installed};

#[wasm_bindgen]
extern "C" {
    /// Zero takes the badge away.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    async fn set_app_badge(count: u32) -> Result<JsValue, JsValue>;
}

pub async fn subscribe(vapid_key: &str) -> Result<Subscription, PushProblem> {
    Subscription::create(&registration().await.map_err(|_| PushProblem::Failed)?, vapid_key).await
}

/// Has the service worker keep the app's files, so that it opens at once, and with no connection.
/// Plain HTTP has no workers.
pub fn keep_app(language: &'static str) {
    tell_worker(language.into());
}

/// Has it keep what rings, to subscribe again by itself and to open a push within the installed app.
pub fn keep_bell(store: &Store, board_ids: &[String]) {
    let home = is_installed().then(|| link_in(&store.address_link));
    let bell = Object::new();
    for (name, value) in [
        ("kitaId", store.kita_id().into()),
        ("link", link_in(&store.link).into()),
        ("home", home.into()),
        ("language", store.texts().language.tag().into()),
        ("boardIds", Array::from_iter(board_ids.iter().map(JsValue::from)).into()),
        ("cards", Array::from_iter(card_codes(store).iter().flatten().map(JsValue::from)).into()),
    ] {
        Reflect::set(&bell, &name.into(), &value).ok();
    }
    tell_worker(bell.into());
}

/// The worker keeps the cards of each bell.
pub fn forget_card(code: &str) {
    let message = Object::new();
    Reflect::set(&message, &"forget".into(), &code.into()).ok();
    tell_worker(message.into());
}

fn tell_worker(message: JsValue) {
    wasm_bindgen_futures::spawn_local(async move {
        if let Ok(Some(worker)) = registration().await.map(|registration| registration.active()) {
            worker.post_message(&message).ok();
        }
    });
}

async fn registration() -> Result<ServiceWorkerRegistration, JsValue> {
    let workers: ServiceWorkerContainer = Reflect::get(&window().navigator(), &"serviceWorker".into())?.dyn_into()?;
    JsFuture::from(workers.register("/sw.js")).await?;
    JsFuture::from(workers.ready()?).await?.dyn_into()
}

/// Most browsers have no badge.
pub async fn show_badge(count: u32) {
    set_app_badge(count).await.ok();
}
