//! Sending messages to the push services.

use std::time::Duration;

use base64::prelude::*;
use chrono::TimeDelta;
use futures_util::future::join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use jsonwebtoken::{Algorithm, Header};
use quick_cache::sync::Cache;
use reqwest::header::AUTHORIZATION;
use reqwest::{Client, ClientBuilder, Request, StatusCode, redirect};
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect};
use serde_json::json;
use tokio::sync::Mutex;
use unicode_segmentation::UnicodeSegmentation;
use web_push::request_builder::build_request;
use web_push::{ContentEncoding, SubscriptionInfo, WebPushMessageBuilder};

use super::endpoint::{Endpoint, SERVICES};
use super::{batches, state};
use crate::entity::push_message::{self as message, Model as Message};
use crate::entity::push_subscription::{self as subscription, Model as Subscription};
use crate::kitas::access::BoardAddress;
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::config::Config;
use crate::platform::error::Result;
use crate::platform::vapid::Vapid;

const TIMEOUT: Duration = Duration::from_secs(10);
const REQUESTS_PER_SERVICE: usize = 32;
const LOADED_AT_ONCE: u64 = 500;
/// How long a service keeps a message for a phone that is off.
const TTL_SECONDS: u32 = 24 * 3600;
/// A token is used for this long, and valid for twice that.
const TOKEN_REUSE: TimeDelta = TimeDelta::hours(6);
/// Title and body together stay under 2 KB, even where JSON doubles their bytes.
const MAX_TEXT_BYTES: usize = 400;

pub struct Dispatcher {
    app: App,
    client: Client,
    /// One per service, held while sending, so that a stalled service keeps only its own subscribers waiting.
    lanes: [Mutex<()>; SERVICES.len()],
    /// By origin and period of reuse.
    tokens: Cache<(String, i64), String>,
}

impl Dispatcher {
    /// The default builder honours `HTTPS_PROXY` and `SSL_CERT_FILE`.
    pub fn new(app: App, client: ClientBuilder) -> anyhow::Result<Self> {
        let client = client.https_only(true).redirect(redirect::Policy::none()).timeout(TIMEOUT).build()?;
        Ok(Self { app, client, lanes: Default::default(), tokens: Cache::new(256) })
    }

    /// Sends all that is due. A run may begin while an earlier one still waits for a slow service.
    pub async fn run_once(&self) -> Result<()> {
        batches::close_due(&self.app).await?;
        let waiting = message::Entity::find().select_only().column(message::Column::Service).distinct();
        let waiting = waiting.into_tuple::<String>().all(self.app.db.reader()).await?;
        let lanes = SERVICES.iter().zip(&self.lanes).filter(|(service, _)| waiting.iter().any(|name| name == *service));
        let drains: Vec<_> = lanes.map(|(service, lane)| self.drain(service, lane)).collect();
        join_all(drains).await.into_iter().collect()
    }

    async fn drain(&self, service: &str, lane: &Mutex<()>) -> Result<()> {
        let Ok(_sending) = lane.try_lock() else { return Ok(()) };
        let oldest = message::Entity::find().filter(message::Column::Service.eq(service));
        let oldest = oldest.find_both_related(subscription::Entity).order_by_asc(message::Column::Id);
        loop {
            let messages = oldest.clone().limit(LOADED_AT_ONCE).all(self.app.db.reader()).await?;
            if messages.is_empty() || self.app.stopping.is_cancelled() {
                return Ok(());
            }
            let messages = stream::iter(messages).take_until(self.app.stopping.cancelled()).map(Ok);
            messages.try_for_each_concurrent(REQUESTS_PER_SERVICE, |(message, to)| self.send(message, to)).await?;
        }
    }

    async fn send(&self, message: Message, to: Subscription) -> Result<()> {
        let (app, db) = (&self.app, self.app.db.unsynced());
        let payload = payload(&message, &to, state::of(app, &to.link, &to.endpoint).await?.unseen, &app.config)?;
        let request = self.request(app.vapid().await?, &to, message.batch, &payload);
        // Whoever deletes the row sends it. It is gone too once the bell is off or the link replaced.
        // This comes last, so that an error before it loses nothing.
        if message::Entity::delete_by_id(message.id).exec(db).await?.rows_affected == 0 {
            return Ok(());
        }
        let status = match request {
            // The error is dropped because it names the endpoint.
            Some(request) => self.client.execute(request).await.ok().map(|answer| answer.status()),
            None => None,
        };
        let row = subscription::Entity::update_many().filter(subscription::Column::Id.eq(to.id));
        let failures = subscription::Column::Failures;
        match status {
            Some(status) if status.is_success() => {
                app.metrics.count("push", "sent");
                let delivered = row.col_expr(subscription::Column::DeliveredAt, Expr::val(app.now()));
                delivered.col_expr(failures, Expr::val(0)).exec(db).await?;
            }
            Some(StatusCode::NOT_FOUND | StatusCode::GONE) => {
                app.metrics.count("push", "gone");
                to.delete(db).await?;
            }
            _ => {
                app.metrics.count("push", "failed");
                tracing::debug!("A push to {} failed, with the status {status:?}", message.service);
                row.col_expr(failures, failures.into_expr().add(1)).exec(db).await?;
            }
        }
        Ok(())
    }

    fn request(&self, vapid: &Vapid, to: &Subscription, batch: Uuid, payload: &str) -> Option<Request> {
        let endpoint = Endpoint::parse(&to.endpoint).ok()?;
        let receiver = SubscriptionInfo::new(endpoint.as_str(), &to.p256dh, &to.auth);
        // A newer message replaces one that waits under the same topic. Apple wants exactly 32 characters.
        let topic = vapid.signer.sign(&[b"topic", batch.as_bytes(), to.endpoint.as_bytes()]);
        let mut message = WebPushMessageBuilder::new(&receiver);
        message.set_ttl(TTL_SECONDS);
        message.set_topic(BASE64_URL_SAFE_NO_PAD.encode(&topic[..24]));
        message.set_payload(ContentEncoding::Aes128Gcm, payload.as_bytes());
        let (head, body) = build_request::<Vec<u8>>(message.build().ok()?).into_parts();

        let authorization = format!("vapid t={}, k={}", self.token(vapid, endpoint.origin())?, vapid.public_key);
        let mut request = self.client.post(endpoint.as_str()).header(AUTHORIZATION, authorization);
        // web-push speaks an older version of the http crate.
        for (name, value) in &head.headers {
            request = request.header(name.as_str(), value.as_bytes());
        }
        request.body(body).build().ok()
    }

    fn token(&self, vapid: &Vapid, origin: String) -> Option<String> {
        let now = self.app.now();
        let claims =
            json!({ "aud": origin, "exp": (now + TOKEN_REUSE * 2).timestamp(), "sub": contact(&self.app.config) });
        let sign = || jsonwebtoken::encode(&Header::new(Algorithm::ES256), &claims, &vapid.private_key);
        self.tokens.get_or_insert_with(&(origin, now.timestamp() / TOKEN_REUSE.num_seconds()), sign).ok()
    }
}

/// Whom a push service can turn to: the `sub` of the VAPID token.
pub fn contact(config: &Config) -> String {
    match (&config.operator_email, config.public_url.scheme()) {
        (Some(address), _) => format!("mailto:{}", address.as_str()),
        (None, "https") => config.url(""),
        (None, _) => format!("mailto:{}", config.mail_from.email),
    }
}

/// What the service worker reads.
fn payload(message: &Message, to: &Subscription, badge: usize, config: &Config) -> Result<String> {
    let board = BoardAddress { link: Link::parse(&to.link)?, board_id: to.board_id };
    let payload = json!({
        "title": shortened(&message.title),
        "body": shortened(&message.body),
        "url": config.url(&board.path()),
        "tag": message.batch,
        "badge": badge,
        "lang": to.language,
    });
    Ok(payload.to_string())
}

fn shortened(text: &str) -> String {
    match text.grapheme_indices(true).find(|(start, character)| start + character.len() > MAX_TEXT_BYTES) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
