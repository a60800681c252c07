//! The browser's side of push.

use gloo_utils::window;
use js_sys::{Array, JSON, Object, Reflect};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Notification, NotificationPermission, PushSubscription, PushSubscriptionOptionsInit, ServiceWorkerContainer,
    ServiceWorkerRegistration,
};

use super::bell::card_codes;
use crate::route::link_in;
use crate::store::{Store, is_installed};

#[wasm_bindgen]
extern "C" {
    /// Zero takes the badge away.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    async fn set_app_badge(count: u32) -> Result<JsValue, JsValue>;
}

/// Why this browser can't ring.
#[derive(Clone, Copy, PartialEq)]
pub enum PushProblem {
    NotOnHomeScreen,
    Unsupported,
    Denied,
    /// The browser has push, but its service said no or is out of reach.
    Failed,
}

pub struct Subscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
    handle: PushSubscription,
}

impl Subscription {
    pub async fn current() -> Option<Self> {
        check_support().ok()?;
        let found = async {
            let workers = window().navigator().service_worker();
            let registration: ServiceWorkerRegistration =
                JsFuture::from(workers.get_registration()).await?.dyn_into()?;
            Self::read(JsFuture::from(registration.push_manager()?.get_subscription()?).await?)
        };
        found.await.ok()
    }

    pub async fn create(vapid_key: &str) -> Result<Self, PushProblem> {
        let created = async {
            let registration = registration().await?;
            let options = PushSubscriptionOptionsInit::new();
            options.set_user_visible_only(true);
            Reflect::set(&options, &"applicationServerKey".into(), &vapid_key.into())?;
            Self::read(JsFuture::from(registration.push_manager()?.subscribe_with_options(&options)?).await?)
        };
        created.await.map_err(|_| PushProblem::Failed)
    }

    pub async fn end(&self) {
        if let Ok(ending) = self.handle.unsubscribe() {
            JsFuture::from(ending).await.ok();
        }
    }

    fn read(handle: JsValue) -> Result<Self, JsValue> {
        #[derive(Deserialize)]
        struct Json {
            endpoint: String,
            keys: Keys,
        }
        #[derive(Deserialize)]
        struct Keys {
            p256dh: String,
            auth: String,
        }
        let Json { endpoint, keys } =
            kibo_web::browser::storage::from_json(&String::from(JSON::stringify(&handle)?)).ok_or(JsValue::NULL)?;
        Ok(Self { endpoint, p256dh: keys.p256dh, auth: keys.auth, handle: handle.unchecked_into() })
    }
}

/// Asks at once, and not when the future is first polled: Safari wants the question within the tap.
pub fn ask_permission() -> impl Future<Output = Result<(), PushProblem>> {
    let question =
        check_support().and_then(|()| Notification::request_permission().map_err(|_| PushProblem::Unsupported));
    async move {
        match JsFuture::from(question?).await {
            Ok(answer) if answer == "granted" => Ok(()),
            _ => Err(PushProblem::Denied),
        }
    }
}

pub fn has_permission() -> bool {
    check_support().is_ok() && Notification::permission() == NotificationPermission::Granted
}

/// An iPad calls itself a Mac.
pub fn is_ios() -> bool {
    let navigator = window().navigator();
    navigator.user_agent().unwrap_or_default().contains("Mac OS X") && navigator.max_touch_points() > 0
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

fn check_support() -> Result<(), PushProblem> {
    let has = |object: &JsValue, name: &str| Reflect::has(object, &name.into()).unwrap_or_default();
    let navigator = window().navigator();
    if has(&navigator, "serviceWorker") && has(&window(), "PushManager") && has(&window(), "Notification") {
        return Ok(());
    }
    Err(if is_ios() && !is_installed() { PushProblem::NotOnHomeScreen } else { PushProblem::Unsupported })
}
