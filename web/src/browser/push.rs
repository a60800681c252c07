//! The browser's side of push.

use gloo_utils::window;
use js_sys::{JSON, Reflect};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Notification, NotificationPermission, PushSubscription, PushSubscriptionOptionsInit, ServiceWorkerRegistration,
};

use super::is_installed;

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
    /// That of the worker which has this page.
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

    pub async fn create(registration: &ServiceWorkerRegistration, vapid_key: &str) -> Result<Self, PushProblem> {
        let created = async {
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
            super::storage::from_json(&String::from(JSON::stringify(&handle)?)).ok_or(JsValue::NULL)?;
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

fn check_support() -> Result<(), PushProblem> {
    let has = |object: &JsValue, name: &str| Reflect::has(object, &name.into()).unwrap_or_default();
    let navigator = window().navigator();
    if has(&navigator, "serviceWorker") && has(&window(), "PushManager") && has(&window(), "Notification") {
        return Ok(());
    }
    Err(if is_ios() && !is_installed() { PushProblem::NotOnHomeScreen } else { PushProblem::Unsupported })
}
