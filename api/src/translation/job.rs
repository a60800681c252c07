//! Having one version of a post translated into one language once, however many processes are asked for it.

use std::sync::Arc;

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::sea_query::OnConflict;
use sea_orm::{IntoActiveModel, Set};
use tokio::sync::Semaphore;

use super::service::{self, Failure};
use super::{budgets, translator_of};
use crate::budget::Limits;
use crate::entity::post::{self, Kind};
use crate::entity::translation::{ActiveModel, Column, Entity, Model, State, Words};
use crate::kitas::team::lock_kita;
use crate::platform::app::App;
use crate::platform::clock::{HOUR, Instant, MINUTE, Throttle};
use crate::platform::error::{Error, Result};
use crate::platform::language::Language;
use crate::platform::text::Field;
use crate::posts;

/// After it, a claim whose process has died is free again.
const LEASE: TimeDelta = TimeDelta::seconds(2 * service::DEADLINE.as_secs() as i64);
const PAUSE_AFTER_FAILURE: TimeDelta = MINUTE;
/// The pause doubles with each failure that may be billed, or one hopeless post would use up its Kita's quota.
const MOST_DOUBLINGS: i32 = 8;
const CALLS_AT_ONCE: usize = 32;
/// A translation may be a good deal longer than its original.
const LINE: Field = Field::line("translation", 400);
const TEXT: Field = Field::paragraphs("translation", 8_000);
const TEXT_POSITION: usize = 1;

struct Calls {
    permits: Arc<Semaphore>,
    warnings: Throttle,
}

impl Default for Calls {
    fn default() -> Self {
        Self { permits: Semaphore::new(CALLS_AT_ONCE).into(), warnings: Throttle::default() }
    }
}

pub(super) fn is_due(row: Option<&Model>, post: &post::Model, now: Instant) -> bool {
    row.is_none_or(|row| row.version < post.version || (row.state != State::Done && row.retry_at <= now))
}

/// Returns once it is claimed, here or elsewhere. The call runs on even if its reader leaves.
pub(super) async fn start(app: &App, post: &post::Model, language: Language) -> Result<()> {
    let tx = app.begin_for(post.kita_id).await?;
    let kita = lock_kita(&tx, post.kita_id).await?;
    let now = post::Entity::find_by_id(post.id).one(&tx.db).await?.ok_or(Error::NotFound)?;
    if translator_of(&tx.config, &kita).is_none() || now.version != post.version {
        return Err(Error::NotTranslated);
    }
    let row = Entity::find_by_id((post.id, language.tag().to_owned())).one(&tx.db).await?;
    if !is_due(row.as_ref(), post, tx.now) {
        return Ok(());
    }
    let permit = app.state::<Calls>().permits.clone().try_acquire_owned().map_err(|_| Error::NotTranslated)?;
    quota(post).reserve_amount(&tx, characters(post)).await?;
    let billed_failures = row.filter(|row| row.version == post.version).map_or(0, |row| row.billed_failures);
    let claim = Model {
        note_id: post.id,
        language: language.tag().to_owned(),
        version: post.version,
        state: State::Running,
        words: None,
        retry_at: tx.now + LEASE,
        billed_failures,
    };
    let replacing = OnConflict::columns([Column::NoteId, Column::Language])
        .update_columns([Column::Version, Column::State, Column::Words, Column::RetryAt, Column::BilledFailures])
        .to_owned();
    Entity::insert(claim.into_active_model()).on_conflict(replacing).exec_without_returning(&tx.db).await?;
    tx.commit().await?;

    let (app, post) = (app.clone(), post.clone());
    app.tasks.clone().spawn(async move {
        if let Some(outcome) = app.stopping.run_until_cancelled(call(&app, &post, language)).await
            && let Err(error) = record(&app, &post, language, billed_failures, outcome).await
        {
            error.record(&app.metrics);
        }
        drop(permit);
    });
    Ok(())
}

async fn call(app: &App, post: &post::Model, target: Language) -> Result<Vec<String>, Failure> {
    let translator = app.config.translator.as_ref().ok_or(Failure::Unreachable)?;
    // A service would guess for each label alone. Parents write in too many languages for Kibo's own guess.
    let is_source = |each: &&Language| post.kind == Kind::Notice && posts::language::of(post) == Some(each.tag());
    let (source, words) = (Language::ALL.iter().find(is_source).copied(), post.own_words());
    let given: Vec<_> = words.iter().copied().filter(|words| !words.is_empty()).collect();
    let mut translated = service::translate(translator, &given, source, target).await?.into_iter();
    let cleaned = |(position, original): (usize, &&str)| {
        let answer = if original.is_empty() { None } else { translated.next() };
        let rule = if position == TEXT_POSITION { TEXT } else { LINE };
        rule.optional(answer.as_deref()).map(Option::unwrap_or_default).map_err(|_| Failure::Garbled)
    };
    let cleaned: Vec<_> = words.iter().enumerate().map(cleaned).collect::<Result<_, _>>()?;
    // The original would pass for its own translation.
    if cleaned.iter().all(String::is_empty) { Err(Failure::Garbled) } else { Ok(cleaned) }
}

async fn record(
    app: &App,
    post: &post::Model,
    language: Language,
    billed_failures: i32,
    outcome: Result<Vec<String>, Failure>,
) -> Result<()> {
    app.metrics.count("translation", if outcome.is_ok() { "done" } else { "failed" });
    let tx = app.begin_for(post.kita_id).await?;
    lock_kita(&tx, post.kita_id).await?;
    let change = match outcome {
        Ok(words) => ActiveModel { state: Set(State::Done), words: Set(Some(Words(words))), ..Default::default() },
        Err(failure) => {
            if app.state::<Calls>().warnings.claim(HOUR, tx.now) {
                tracing::warn!("The translation service has failed for \"{}\": {failure}.", language.tag());
            }
            let (doublings, billed_failures) = if failure.may_be_billed() {
                (billed_failures.min(MOST_DOUBLINGS), billed_failures + 1)
            } else {
                quota(post).give_back(&tx, characters(post)).await?;
                (0, billed_failures)
            };
            ActiveModel {
                state: Set(State::Failed),
                retry_at: Set(tx.now + PAUSE_AFTER_FAILURE * (1 << doublings)),
                billed_failures: Set(billed_failures),
                ..Default::default()
            }
        }
    };
    let claim = Entity::update_many().filter(Column::NoteId.eq(post.id)).filter(Column::Language.eq(language.tag()));
    claim.filter(Column::Version.eq(post.version)).set(change).exec(&tx.db).await?;
    tx.commit().await
}

/// By the Kita, not its link: a new link must not raise the bill.
fn quota(post: &post::Model) -> Limits {
    Limits::default().quota(if post.kind == Kind::Notice { budgets::NOTICES } else { budgets::NOTES }, post.kita_id)
}

/// As the services count them.
fn characters(post: &post::Model) -> i64 {
    post.own_words().iter().map(|words| words.chars().count() as i64).sum()
}
