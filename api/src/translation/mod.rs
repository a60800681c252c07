//! Posts in the reader's language, through an outside service. Only [own words](post::Model::own_words) are sent.

pub mod budgets;
mod job;
pub mod masking;
pub mod service;

use std::collections::HashMap;
use std::time::Duration;

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, IntoActiveModel, QueryOrder, QuerySelect, QueryTrait, Set};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep};

use self::job::Translate;
use crate::budget::Limits;
use crate::entity::translation::{Column, Entity, Model};
use crate::entity::{kita, post};
use crate::kitas::access;
use crate::kitas::card::CardHolder;
use crate::kitas::link::Link;
use crate::kitas::team::Owner;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::clock::DAY;
use crate::platform::config::{Config, Translator};
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::queue::{self, Job, State};
use crate::visibility;
use crate::visibility::Reader;

/// Every reader may wait this long.
pub const SHORT_WAIT: Duration = Duration::from_secs(2);
pub const LONG_WAIT: Duration = Duration::from_secs(8);
/// A waiting reader holds one of its network's requests, so only a few wait for long.
const LONG_WAITERS: usize = 8;
const LOOK_EVERY: Duration = Duration::from_millis(100);
/// For one page. Its next load goes on.
const STARTED_AT_ONCE: usize = 12;
/// So that they never keep a start page from fitting into its answer.
const MAX_LISTED_BYTES: usize = 1 << 20;

/// How far one version of a post has got in one language.
enum Progress {
    Done(Model),
    Job(State),
}

struct LongWaiters(Semaphore);

impl Default for LongWaiters {
    fn default() -> Self {
        Self(Semaphore::new(LONG_WAITERS))
    }
}

/// None unless the owner has agreed to the very service that is set now.
pub fn translator_of<'a>(config: &'a Config, kita: &kita::Model) -> Option<&'a Translator> {
    config.translator.as_ref().filter(|translator| kita.translated_by == Some(translator.name()))
}

/// Switching off deletes the translations.
pub async fn allow(app: &App, owner: &Owner, enabled: bool) -> Result<kita::Model> {
    let no_service = || Error::Forbidden(texts::no_translation_service());
    let service = enabled.then(|| app.config.translator.as_ref().ok_or_else(no_service)).transpose()?;
    let tx = app.begin_for(owner.kita_id()).await?;
    let kita = owner.lock(&tx).await?.into_active_model();
    let kita = kita::ActiveModel { translated_by: Set(service.map(Translator::name)), ..kita }.update(&tx.db).await?;
    if !enabled {
        let posts = post::Entity::find().filter(post::Column::KitaId.eq(kita.id));
        Entity::delete_many().filter(is_of(posts)).exec(&tx.db).await?;
    }
    tx.commit().await.map(|()| kita)
}

/// The post in the caller's language. None if there is no service or nothing to translate.
pub async fn of_post(
    app: &App,
    caller: &Caller,
    link: &Link,
    cards: &[CardHolder],
    id: Uuid,
) -> Result<Option<post::Model>> {
    let (kita, language) = (access::kita_behind(app, link).await?, caller.language);
    let post =
        Reader::WithCards { link, cards }.post(id, app.now()).one(app.db.reader()).await?.ok_or(Error::NotFound)?;
    if translator_of(&app.config, &kita).is_none() || !is_foreign(&post, language) {
        return Ok(None);
    }
    let wanted = [(&post, language)];
    let mut progress = progress(app, &wanted).await?.remove(0);
    if matches!(progress, Progress::Job(State::Due)) {
        if kita.paused {
            return Err(Error::KitaPaused);
        }
        job::start(app, &post, language).await?;
    }
    if matches!(progress, Progress::Job(_)) {
        progress = settled(app, &wanted, LONG_WAIT).await?.remove(0);
    }
    progress.applied_to(&post).map(Some).ok_or(Error::NotTranslated)
}

/// For a page of visible notices: each in its language, as far as that is done within `patience`.
pub async fn of_notices(
    app: &App,
    caller: &Caller,
    kita: &kita::Model,
    wanted: &[(&post::Model, Language)],
    patience: Duration,
) -> Result<Vec<Option<post::Model>>> {
    if translator_of(&app.config, kita).is_none() {
        return Ok(vec![None; wanted.len()]);
    }
    let mut all = progress(app, wanted).await?;
    let is_due = |((post, language), progress): &(&(&post::Model, Language), &Progress)| {
        !kita.paused && is_foreign(post, *language) && matches!(progress, Progress::Job(State::Due))
    };
    let due: Vec<_> = wanted.iter().zip(&all).filter(is_due).map(|(due, _)| *due).take(STARTED_AT_ONCE).collect();
    if !due.is_empty() && charge(app, caller).await.is_ok() {
        for (post, language) in due {
            match job::start(app, post, language).await {
                // The quota may have room for a shorter one.
                Ok(()) | Err(Error::OverBudget { .. }) => {}
                Err(_) => break,
            }
        }
        all = settled(app, wanted, patience).await?;
    }
    Ok(wanted.iter().zip(all).map(|((post, _), progress)| progress.applied_to(post)).collect())
}

/// Those of these posts that have been translated already, newest first and up to a size. It asks no service.
pub async fn done(
    app: &App,
    kita: &kita::Model,
    posts: Select<post::Entity>,
    language: Language,
) -> Result<Vec<post::Model>> {
    if translator_of(&app.config, kita).is_none() {
        return Ok(Vec::new());
    }
    let rows = Entity::find().filter(Column::Language.eq(language.tag())).filter(is_of(posts.clone()));
    let mut rows: HashMap<_, _> = rows.all(app.db.reader()).await?.into_iter().map(|row| (row.note_id, row)).collect();
    let posts = posts.filter(post::Column::Id.is_in(rows.keys().copied())).order_by_desc(post::Column::Id);
    let (posts, mut bytes) = (posts.all(app.db.reader()).await?, 0);
    let fits = |post: &post::Model| {
        bytes += post.text_bytes();
        bytes <= MAX_LISTED_BYTES
    };
    Ok(posts.iter().filter_map(|post| applied(post, rows.remove(&post.id)?)).take_while(fits).collect())
}

/// Deletes those of earlier versions, and of posts that have ended.
pub async fn purge(app: &App) -> Result<()> {
    queue::purge::<Translate>(app, app.now() - DAY).await?;
    let current = post::Entity::find()
        .filter(post::Column::Id.into_expr().equals((Entity, Column::NoteId)))
        .filter(post::Column::Version.into_expr().equals((Entity, Column::Version)))
        .filter(visibility::has_ended(app.now()).not());
    app.db.purge(Entity, Expr::exists(current.select_only().column(post::Column::Id).into_query()).not()).await
}

pub fn is_foreign(post: &post::Model, language: Language) -> bool {
    post.language.as_deref().is_some_and(|own| own != language.tag())
}

pub async fn charge(app: &App, caller: &Caller) -> Result<()> {
    let tiers = [budgets::NETWORK, budgets::NETWORK_56, budgets::NETWORK_48];
    Limits::default().for_reading().network_tiers(tiers, caller.network).charge(app).await
}

/// Once none is running any more, or when patience is over. The job may be another process's.
async fn settled(app: &App, wanted: &[(&post::Model, Language)], patience: Duration) -> Result<Vec<Progress>> {
    let (began, waiters) = (Instant::now(), app.state::<LongWaiters>());
    let mut permit = None;
    loop {
        let all = progress(app, wanted).await?;
        if began.elapsed() >= SHORT_WAIT {
            permit = permit.or_else(|| waiters.0.try_acquire().ok());
        }
        let limit = if permit.is_some() { patience } else { SHORT_WAIT };
        if began.elapsed() >= limit || !all.iter().any(|each| matches!(each, Progress::Job(State::Running))) {
            return Ok(all);
        }
        sleep(LOOK_EVERY).await;
    }
}

/// One entry for each that is wanted.
async fn progress(app: &App, wanted: &[(&post::Model, Language)]) -> Result<Vec<Progress>> {
    let subject = |&(post, language): &(&post::Model, Language)| Translate::of(post, language).subject();
    // The jobs first: one that ends in between has left its row.
    let jobs = queue::states::<Translate>(app, wanted.iter().map(subject).collect::<Vec<_>>()).await?;
    let rows = Entity::find().filter(Column::NoteId.is_in(wanted.iter().map(|(post, _)| post.id)));
    let rows = rows.filter(Column::Language.is_in(wanted.iter().map(|(_, language)| language.tag())));
    let rows = rows.all(app.db.reader()).await?;
    let find = |each @ (post, language): &(&post::Model, Language)| {
        let is_it =
            |row: &&Model| (row.note_id, row.version) == (post.id, post.version) && row.language == language.tag();
        match rows.iter().find(is_it) {
            Some(row) => Progress::Done(row.clone()),
            None => Progress::Job(jobs.get(&subject(each)).copied().unwrap_or(State::Due)),
        }
    };
    Ok(wanted.iter().map(find).collect())
}

impl Progress {
    fn applied_to(self, post: &post::Model) -> Option<post::Model> {
        if let Self::Done(row) = self { applied(post, row) } else { None }
    }
}

fn applied(post: &post::Model, row: Model) -> Option<post::Model> {
    let is_current = row.version == post.version;
    is_current.then(|| post::Model { language: Some(row.language), ..post.clone().with_own_words(row.words.0) })
}

fn is_of(posts: Select<post::Entity>) -> Expr {
    Column::NoteId.in_subquery(posts.select_only().column(post::Column::Id).into_query())
}
