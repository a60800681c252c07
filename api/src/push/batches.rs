//! Gathering what is new, and wording it for each subscriber once it is due.

use std::collections::HashSet;

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::sea_query::{LockBehavior, LockType};
use sea_orm::{IntoActiveModel, QueryOrder, QuerySelect, QueryTrait};

use super::endpoint::Endpoint;
use super::vapid::Vapid;
use super::{author, budgets, subscriptions};
use crate::budget::Limits;
use crate::closed_days;
use crate::entity::push_pending::{Column, Entity, Model};
use crate::entity::{board, kita, link, post, push_message, push_subscription as subscription};
use crate::kitas::access::BoardAddress;
use crate::kitas::manage::link_of;
use crate::kitas::team::lock_kita;
use crate::kitas::{boards, card_bells, ended_links};
use crate::platform::app::{App, Tx};
use crate::platform::clock::new_id;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::visibility::{self, Reader};
use crate::{dates, ready_made};

const GATHERING: TimeDelta = TimeDelta::minutes(2);

/// Queues it for each board that shows it and has subscribers. A board's own posts gather in the board's batch, and
/// shared notices in the Kita's, so that they ring a browser once. An urgent notice is a batch of its own.
/// For a notice, all of the Kita's bells count as a topic's subscribers.
pub async fn add_post(tx: &Tx, post: &post::Model) -> Result<()> {
    let mut board_ids = subscribed(tx, visibility::shows(subscription::Column::BoardId, post)).await?;
    if post.kind == post::Kind::Notice && !subscribed(tx, subscriptions::in_kita(post.kita_id)).await?.is_empty() {
        let topics = boards::ringing_topics(post.kita_id).filter(visibility::shows(board::Column::Id, post));
        board_ids.extend(topics.all(&tx.db).await?.iter().map(|topic| topic.id));
    }
    if board_ids.is_empty() {
        return Ok(());
    }
    let link = lasting_link(tx, post).await?;
    for board_id in board_ids {
        let (batch, due_at) = match post.placement {
            Some(post::Placement::Urgent) => (post.id, tx.now),
            _ => (post.board_id.unwrap_or(post.kita_id), tx.now + GATHERING),
        };
        insert(&tx.db, Model { id: new_id(tx.now), batch, link: link.clone(), board_id, note_id: post.id, due_at })
            .await?;
    }
    Ok(())
}

/// The boards of the bells that meet a condition.
async fn subscribed(tx: &Tx, condition: Expr) -> Result<HashSet<Uuid>> {
    let boards = subscription::Entity::find().filter(condition).select_only().column(subscription::Column::BoardId);
    Ok(boards.distinct().into_tuple::<Uuid>().all(&tx.db).await?.into_iter().collect())
}

/// Rings the author's bell for a sign-up or a reply, if the note knows one.
pub async fn add_response(tx: &Tx, board: &BoardAddress, note: &post::Model) -> Result<()> {
    if note.author_endpoint.is_none() {
        return Ok(());
    }
    let (link, board_id) = (lasting_link(tx, note).await?, board.board_id);
    insert(&tx.db, Model { id: new_id(tx.now), batch: note.id, link, board_id, note_id: note.id, due_at: tx.now }).await
}

/// What is queued ends with its link. Under last year's, it would end for the bells that have moved too.
async fn lasting_link(tx: &Tx, post: &post::Model) -> Result<String> {
    Ok(link_of(&tx.db, post.kita_id).await?.as_str().to_owned())
}

/// Takes a post out of the batches that are still gathering. Returns whether it was in one.
pub async fn withdraw(tx: &Tx, note_id: Uuid) -> Result<bool> {
    Ok(Entity::delete_many().filter(Column::NoteId.eq(note_id)).exec(&tx.db).await?.rows_affected > 0)
}

pub(super) async fn discard(tx: &Tx, board_id: Uuid) -> Result<()> {
    Entity::delete_many().filter(Column::BoardId.eq(board_id)).exec(&tx.db).await?;
    Ok(())
}

/// Turns every batch that is due into messages. One that fails keeps no other from closing.
pub async fn close_due(app: &App) -> Result<()> {
    let due = Entity::find().filter(Column::DueAt.lte(app.now())).select_only();
    let due = due.columns([Column::Batch, Column::BoardId]).distinct().into_tuple::<(Uuid, Uuid)>();
    let mut result = Ok(());
    for (batch, board_id) in due.all(app.db.reader()).await? {
        result = result.and(close_or_postpone(app, batch, board_id).await);
    }
    result
}

async fn close_or_postpone(app: &App, batch: Uuid, board_id: Uuid) -> Result<()> {
    match close(app, batch, board_id).await {
        // What isn't found has just been deleted, and its batch with it.
        Ok(()) | Err(Error::NotFound) => Ok(()),
        Err(Error::OverBudget { wait, .. }) => {
            app.metrics.count("push", "throttled");
            let postponed = Entity::update_many().col_expr(Column::DueAt, Expr::val(app.now() + wait));
            postponed.filter(Column::Batch.eq(batch)).exec(app.db.unsynced()).await?;
            Ok(())
        }
        Err(error) => {
            app.metrics.count_refusal("push", &error);
            Err(error)
        }
    }
}

async fn close(app: &App, batch: Uuid, board_id: Uuid) -> Result<()> {
    let vapid = &*Vapid::of(app).await?;
    let board = board::Entity::find_by_id(board_id).one(app.db.reader()).await?.ok_or(Error::NotFound)?;
    let tx = app.begin().await?;
    let unlocked =
        kita::Entity::find_by_id(board.kita_id).lock_with_behavior(LockType::Update, LockBehavior::SkipLocked);
    if unlocked.one(&tx.db).await?.is_none() {
        // The next run tries again. Waiting for a process that has frozen would hold up the other Kitas' batches.
        return Ok(());
    }
    let kita = lock_kita(&tx, board.kita_id).await?;
    let pending = Entity::delete_many().filter(Column::Batch.eq(batch)).exec_with_returning(&tx.db).await?;
    if pending.iter().all(|row| row.due_at > tx.now) {
        // Another process was faster, and these belong to the next batch.
        return Ok(());
    }
    if kita.cards {
        // At midnight a child may have left, or last year's link may have ended under a bell that outlasts it.
        card_bells::end_without_card(&tx, kita.id).await?;
        ended_links::delete(&tx, kita.id, link::Column::EndsAt.lte(tx.now)).await?;
    }
    // Each taken tab names its note again, and a statement takes only so many values.
    let note_ids: HashSet<_> = pending.iter().map(|row| row.note_id).collect();
    let notes = Reader::Parent(&link_of(&tx.db, kita.id).await?).posts(tx.now).filter(post::Column::Id.is_in(note_ids));
    let notes = closed_days::left_out_at(&tx.db, notes.all(&tx.db).await?, tx.now).await?;
    let of_own_batch = notes.iter().find(|note| note.id == batch).map(|note| note.kind);
    let (quota, subject) = match of_own_batch {
        Some(post::Kind::Note) => (budgets::TABS_OF_NOTE, batch),
        Some(post::Kind::Notice) => (budgets::URGENT, kita.id),
        None => (budgets::BOARD, batch),
    };
    let shown: HashSet<_> = pending.iter().map(|row| (row.note_id, row.board_id)).collect();
    let board_ids: HashSet<_> = shown.iter().map(|(_, board_id)| *board_id).collect();
    let title = if board_ids.iter().all(|id| *id == board.id) { board.name } else { kita.name };
    let topics = boards::ringing_topics(kita.id).all(&tx.db).await?;
    let is_on_topic = |note: &post::Model| topics.iter().any(|topic| shown.contains(&(note.id, topic.id)));
    let for_everyone = notes.iter().filter(|note| note.kind == post::Kind::Notice && is_on_topic(note));
    let for_everyone = for_everyone.map(|notice| notice.id).collect();
    let news = News {
        today: tx.config.calendar.day_of(tx.now),
        vapid,
        notes,
        shown,
        for_everyone,
        of_tabs: of_own_batch == Some(post::Kind::Note),
    };
    // An author's bell is on their groups, and their note may hang elsewhere.
    let links = link::Entity::working(tx.now).filter(link::Column::KitaId.eq(kita.id)).select_only();
    let bells = subscription::Entity::find()
        .filter(subscription::Column::Link.in_subquery(links.column(link::Column::Token).into_query()))
        .apply_if((!news.of_tabs && news.for_everyone.is_empty()).then_some(board_ids), |bells, ids| {
            bells.filter(subscription::Column::BoardId.is_in(ids))
        });
    let bells = bells.order_by_asc(subscription::Column::Endpoint).order_by_asc(subscription::Column::BoardId);
    let bells = bells.all(&tx.db).await?;
    let message = |of_one_browser: &[subscription::Model]| {
        let to = of_one_browser.iter().find(|bell| bell.board_id == board.id).or(of_one_browser.first())?;
        let (body, quoted_note_id) = news.for_browser(of_one_browser)?;
        let service = Endpoint::parse(&to.endpoint).ok()?.service.to_owned();
        let (id, title) = (new_id(tx.now), title.clone());
        Some(push_message::Model {
            id,
            subscription_id: to.id,
            service,
            batch,
            title,
            body,
            quoted_note_id,
            retry_at: None,
        })
    };
    let messages: Vec<_> = bells.chunk_by(|one, next| one.endpoint == next.endpoint).filter_map(message).collect();
    if !messages.is_empty() {
        Limits::default().quota(quota, subject).reserve(&tx).await?;
        enqueue(&tx, batch, &messages).await?;
    }
    tx.commit().await
}

/// Each replaces the batch's earlier message, whose retry would otherwise replace it on the phone.
pub(super) async fn enqueue(tx: &Tx, batch: Uuid, messages: &[push_message::Model]) -> Result<()> {
    use push_message::{Column, Entity};
    // A statement takes only so many values.
    for some in messages.chunks(1000) {
        let recipients = Column::SubscriptionId.is_in(some.iter().map(|message| message.subscription_id));
        Entity::delete_many().filter(Column::Batch.eq(batch)).filter(recipients).exec(&tx.db).await?;
        let rows = some.iter().cloned().map(IntoActiveModel::into_active_model);
        Entity::insert_many(rows).exec_without_returning(&tx.db).await?;
    }
    Ok(())
}

struct News<'a> {
    vapid: &'a Vapid,
    notes: Vec<post::Model>,
    /// Each note with each board for which it was queued.
    shown: HashSet<(Uuid, Uuid)>,
    /// The notices on a topic.
    for_everyone: HashSet<Uuid>,
    today: Date,
    of_tabs: bool,
}

impl News<'_> {
    /// Everyone but the author hears of a note, and only the author of its tabs. Also names a note that it quotes.
    fn for_browser(&self, bells: &[subscription::Model]) -> Option<(String, Option<Uuid>)> {
        let to = bells.first()?;
        let rings = |note: &post::Model| {
            self.for_everyone.contains(&note.id)
                || bells.iter().any(|bell| self.shown.contains(&(note.id, bell.board_id)))
        };
        let is_own =
            |note: &post::Model| author::wrote(self.vapid, &to.endpoint, note.id, note.author_endpoint.as_deref());
        let notes: Vec<_> = self
            .notes
            .iter()
            .filter(|note| if self.of_tabs { is_own(note) } else { rings(note) && !is_own(note) })
            .collect();
        let language = Language::negotiate(&to.language);
        match notes[..] {
            [] => None,
            [note] if self.of_tabs => Some((texts::push_tab_taken(&note.title).text(language), Some(note.id))),
            [note] => Some((headline(note, self.today, language), Some(note.id))),
            _ => Some((texts::push_several_notes(notes.len()).text(language), None)),
        }
    }
}

/// What is urgent says so, and for when. The title comes last, since a phone cuts a long line short.
fn headline(post: &post::Model, today: Date, language: Language) -> String {
    let title = ready_made::title_with_band(post, language).into_owned();
    if post.placement != Some(post::Placement::Urgent) {
        return title;
    }
    let when = post.event_as_of(today).map(|event| dates::when(event, language));
    Vec::from_iter([texts::view_urgent().text(language)].into_iter().chain(when).chain([title])).join(" · ")
}
