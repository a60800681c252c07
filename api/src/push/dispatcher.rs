//! Sending messages to the push services.

use std::time::Duration;

use base64::prelude::*;
use chrono::TimeDelta;
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use jsonwebtoken::{Algorithm, Header};
use kibo_text::direction::with_numbers_in_order;
use quick_cache::sync::Cache;
use reqwest::header::AUTHORIZATION;
use reqwest::{Client, ClientBuilder, Request, redirect};
use sea_orm::prelude::*;
use sea_orm::sea_query::{LockBehavior, LockType};
use sea_orm::{ExprTrait, IntoActiveModel, QueryOrder, QuerySelect, QueryTrait, SqlErr};
use serde_json::json;
use tokio::sync::Mutex;
use unicode_segmentation::UnicodeSegmentation;
use web_push::request_builder::build_request;
use web_push::{ContentEncoding, SubscriptionInfo, Urgency, WebPushMessageBuilder};

use super::endpoint::{Endpoint, SERVICES};
use super::outcome::Outcome;
use super::schedule::Schedule;
use super::vapid::Vapid;
use super::{batches, contact, staff, state};
use crate::entity::push_message::{self as message, Model as Message};
use crate::entity::push_subscription::{self as subscription, Model as Subscription};
use crate::kitas::access::BoardAddress;
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::clock::{HOUR, Throttle};
use crate::platform::config::Config;
use crate::platform::error::Result;
use crate::visibility::Reader;

const TIMEOUT: Duration = Duration::from_secs(10);
const REQUESTS_PER_SERVICE: usize = 32;
const LOADED_AT_ONCE: u64 = 500;
/// A token is used for this long, and valid for twice that.
const TOKEN_REUSE: TimeDelta = TimeDelta::hours(6);
/// Title and body together stay under 2 KB, even where JSON doubles their bytes.
const MAX_TEXT_BYTES: usize = 400;

pub struct Dispatcher {
    app: App,
    client: Client,
    lanes: [Lane; SERVICES.len()],
    /// By origin and period of reuse.
    tokens: Cache<(String, i64), String>,
}

/// One per service, so that a stalled service keeps only its own subscribers waiting.
struct Lane {
    service: &'static str,
    sending: Mutex<()>,
    warnings: Throttle,
}

impl Lane {
    fn name(&self) -> &str {
        self.service.trim_start_matches('.')
    }
}

impl Dispatcher {
    /// The default builder honours `HTTPS_PROXY` and `SSL_CERT_FILE`.
    pub fn new(app: App, client: ClientBuilder) -> anyhow::Result<Self> {
        let client = client.https_only(true).redirect(redirect::Policy::none()).timeout(TIMEOUT).build()?;
        let lanes = SERVICES.map(|service| Lane { service, sending: Mutex::default(), warnings: Throttle::default() });
        Ok(Self { app, client, lanes, tokens: Cache::new(256) })
    }

    /// Sends all that is due. A run may begin while an earlier one still waits for a slow service.
    pub async fn run_once(&self) -> Result<()> {
        let closed = batches::close_due(&self.app).await;
        let waiting = self.due().select_only().column(message::Column::Service).distinct();
        let waiting = waiting.into_tuple::<String>().all(self.app.db.reader()).await?;
        let lanes = self.lanes.iter().filter(|lane| waiting.iter().any(|service| service == lane.service));
        let drains: Vec<_> = lanes.map(|lane| self.drain(lane)).collect();
        let (drained, to_staff) = tokio::join!(join_all(drains), self.send_to_staff());
        drained.into_iter().chain([closed, to_staff]).collect()
    }

    async fn send_to_staff(&self) -> Result<()> {
        let sends = stream::iter(staff::claim_due(&self.app).await?).map(|push| async move {
            let (vapid, to) = (&*Vapid::of(&self.app).await?, &push.to);
            let ttl = Schedule::of(push.id).time_to_live(self.app.now());
            let receiver = SubscriptionInfo::new(&to.endpoint, &to.p256dh, &to.auth);
            let outcome =
                self.execute(ttl.and_then(|ttl| self.request(vapid, receiver, None, ttl, &push.payload))).await;
            staff::record(&self.app, push, outcome).await
        });
        sends.buffer_unordered(REQUESTS_PER_SERVICE).collect::<Vec<_>>().await.into_iter().collect()
    }

    async fn execute(&self, request: Option<Request>) -> Outcome {
        match request {
            Some(request) => Outcome::of(self.client.execute(request).await, self.app.now()),
            None => Outcome::Failed,
        }
    }

    fn due(&self) -> Select<message::Entity> {
        let retry_at = message::Column::RetryAt;
        message::Entity::find().filter(retry_at.is_null().or(retry_at.lte(self.app.now())))
    }

    /// A message that fails keeps no other from being sent.
    async fn drain(&self, lane: &Lane) -> Result<()> {
        let Ok(_sending) = lane.sending.try_lock() else { return Ok(()) };
        let (mut last_id, mut result) = (Uuid::nil(), Ok(()));
        while !self.app.stopping.is_cancelled() {
            let next =
                self.due().filter(message::Column::Service.eq(lane.service).and(message::Column::Id.gt(last_id)));
            let next = next.find_both_related(subscription::Entity).order_by_asc(message::Column::Id);
            let messages = next.limit(LOADED_AT_ONCE).all(self.app.db.reader()).await?;
            let Some((last, _)) = messages.last() else { break };
            last_id = last.id;
            let messages = stream::iter(messages).take_until(self.app.stopping.cancelled());
            let sends = messages.map(|(message, to)| self.send(lane, message, to));
            let results: Vec<_> = sends.buffer_unordered(REQUESTS_PER_SERVICE).collect().await;
            result = result.and(results.into_iter().collect());
        }
        result
    }

    async fn send(&self, lane: &Lane, message: Message, to: Subscription) -> Result<()> {
        let app = &self.app;
        let state = state::of(app, &to.link, &to.endpoint).await?;
        let payload = payload(&message, &to, state.unseen, &app.config)?;
        let vapid = &*Vapid::of(app).await?;
        let ttl = Schedule::of(message.id).time_to_live(app.now());
        let receiver = SubscriptionInfo::new(&to.endpoint, &to.p256dh, &to.auth);
        let request =
            ttl.and_then(|ttl| self.request(vapid, receiver, topic(vapid, &to, message.batch), ttl, &payload));
        // A bell's row outlasts its link until the next clean-up.
        let is_outdated = !state.board_ids.contains(&to.board_id) || self.is_outdated(&message, &to).await?;
        // This comes last, so that an error before it loses nothing.
        if !self.claim(&message).await? || is_outdated {
            return Ok(());
        }
        let outcome = self.execute(request).await;
        if !matches!(outcome, Outcome::Sent) {
            tracing::debug!("A push to {} was not delivered: {outcome:?}", lane.name());
        }
        self.record(lane, message, to, outcome).await
    }

    /// Whether the note that it quotes was taken down while it waited for another try.
    async fn is_outdated(&self, message: &Message, to: &Subscription) -> Result<bool> {
        let Some(note_id) = message.quoted_note_id.filter(|_| message.retry_at.is_some()) else { return Ok(false) };
        let note = Reader::Parent(&Link::parse(&to.link)?).post(note_id, self.app.now());
        Ok(note.count(self.app.db.reader()).await? == 0)
    }

    /// Whoever deletes the row sends it. It is gone too once the bell is off or the link replaced, and locked while
    /// that is happening, perhaps in a process that has frozen.
    async fn claim(&self, message: &Message) -> Result<bool> {
        let row = self.due().filter(message::Column::Id.eq(message.id)).select_only().column(message::Column::Id);
        let unlocked = row.lock_with_behavior(LockType::Update, LockBehavior::SkipLocked).into_query();
        let deletion = message::Entity::delete_many().filter(message::Column::Id.in_subquery(unlocked));
        Ok(deletion.exec(self.app.db.unsynced()).await?.rows_affected > 0)
    }

    async fn record(&self, lane: &Lane, message: Message, to: Subscription, outcome: Outcome) -> Result<()> {
        let (app, db) = (&self.app, self.app.db.unsynced());
        if let Outcome::Refused { status, likely_cause } = outcome
            && lane.warnings.claim(HOUR, app.now())
        {
            tracing::warn!("The push service {} answers {status}. Most likely, {likely_cause}.", lane.name());
        }
        let row = subscription::Entity::update_many().filter(subscription::Column::Id.eq(to.id));
        let failures = subscription::Column::Failures;
        match outcome {
            Outcome::Sent => {
                app.metrics.count("push", "sent");
                let delivered = row.col_expr(subscription::Column::DeliveredAt, Expr::val(app.now()));
                delivered.col_expr(failures, Expr::val(0)).exec(db).await?;
            }
            Outcome::Gone => {
                app.metrics.count("push", "gone");
                to.delete(db).await?;
            }
            Outcome::Deferred { retry_after }
                if let Some(retry_at) = Schedule::of(message.id).next_try(app.now(), retry_after) =>
            {
                app.metrics.count("push", "deferred");
                self.put_back(Message { retry_at: Some(retry_at), ..message }).await?;
            }
            Outcome::Deferred { .. } | Outcome::Refused { .. } | Outcome::Failed => {
                app.metrics.count("push", "failed");
                row.col_expr(failures, failures.into_expr().add(1)).exec(db).await?;
            }
        }
        Ok(())
    }

    async fn put_back(&self, message: Message) -> Result<()> {
        match message::Entity::insert(message.into_active_model()).exec_without_returning(self.app.db.unsynced()).await
        {
            // The bell was switched off during the request.
            Err(error) if matches!(error.sql_err(), Some(SqlErr::ForeignKeyConstraintViolation(_))) => Ok(()),
            inserted => Ok(inserted.map(drop)?),
        }
    }

    fn request(
        &self,
        vapid: &Vapid,
        receiver: SubscriptionInfo,
        topic: Option<String>,
        ttl: u32,
        payload: &str,
    ) -> Option<Request> {
        let endpoint = Endpoint::parse(&receiver.endpoint).ok()?;
        let mut message = WebPushMessageBuilder::new(&receiver);
        message.set_ttl(ttl);
        // Anything less waits until a dozing Android phone wakes by itself.
        message.set_urgency(Urgency::High);
        if let Some(topic) = topic {
            message.set_topic(topic);
        }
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
            json!({ "aud": origin, "exp": (now + TOKEN_REUSE * 2).timestamp(), "sub": contact::of(&self.app.config) });
        let sign = || jsonwebtoken::encode(&Header::new(Algorithm::ES256), &claims, &vapid.private_key);
        self.tokens.get_or_insert_with(&(origin, now.timestamp() / TOKEN_REUSE.num_seconds()), sign).ok()
    }
}

/// A newer message replaces one that waits under the same topic. FCM keeps only four topics for a phone and drops others
/// at will, so the boards' batches of notes share one, and nothing else has any.
fn topic(vapid: &Vapid, to: &Subscription, batch: Uuid) -> Option<String> {
    let topic = vapid.signer.sign(&[b"topic", to.link.as_bytes(), to.endpoint.as_bytes()]);
    // Apple wants exactly 32 characters.
    (batch == to.board_id).then(|| BASE64_URL_SAFE_NO_PAD.encode(&topic[..24]))
}

/// What the service worker reads.
fn payload(message: &Message, to: &Subscription, badge: usize, config: &Config) -> Result<String> {
    let board = BoardAddress { link: Link::parse(&to.link)?, board_id: to.board_id };
    // A notice or a response may belong to another board than the bell. The start page has them all.
    let path = if message.batch == to.board_id { board.path() } else { board.link.path() };
    let payload = json!({
        "title": shortened(&message.title),
        "url": config.url(&path),
        "body": with_numbers_in_order(&shortened(&message.body)),
        "tag": message.batch,
        "badge": badge,
        "lang": to.language,
    });
    Ok(payload.to_string())
}

pub(super) fn shortened(text: &str) -> String {
    match text.grapheme_indices(true).find(|(start, character)| start + character.len() > MAX_TEXT_BYTES) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
