//! Each child's one thread between its cards and its group's staff.

use std::collections::HashMap;

use chrono::TimeDelta;
use sea_orm::ActiveValue::Set;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, IntoActiveModel, QueryOrder, QuerySelect};

use super::access::{Caregiver, Guardian};
use crate::entity::message::{Column, Entity, Model, ReadyMade};
use crate::entity::{card, child, kita};
use crate::kitas::members;
use crate::kitas::team::Admin;
use crate::platform::app::{App, Tx};
use crate::platform::client_key::ClientKey;
use crate::platform::clock::Instant;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::platform::text::Field;
use crate::{push, team_mail};

const TEXT: Field = Field::paragraphs("text", 1000);
const HINT: Field = Field::line("hint", 200);
const KEPT_FOR: TimeDelta = TimeDelta::days(90);
/// Where only the team starts a thread, a family can write for this long after the team's last message.
const ANSWERABLE_FOR: TimeDelta = TimeDelta::days(14);
const LATEST: u64 = 100;
/// One for each child of a full Kita.
const MAX_LISTED: u64 = 400;

pub struct Draft {
    key: ClientKey,
    ready_made: Option<ReadyMade>,
    text: Option<String>,
}

impl Draft {
    pub fn new(key: &str, ready_made: Option<ReadyMade>, text: &str) -> Result<Self> {
        let text = if ready_made.is_some() { TEXT.optional(Some(text))? } else { Some(TEXT.required(text)?) };
        Ok(Self { key: ClientKey::chosen_or_random("key", Some(key.to_owned()))?, ready_made, text })
    }
}

/// The same key again replaces it, and changes nothing if it says the same.
pub async fn send(app: &App, guardian: Guardian<'_>, child_id: Uuid, draft: Draft) -> Result<(Model, child::Model)> {
    let (Draft { key, ready_made, text }, from_team) = (draft, guardian.is_team());
    let (tx, kita) = guardian.begin(app).await?;
    let child = guardian.child(&tx.db, child_id, tx.now).await?;
    let id = key.row_id(child.id, tx.now);
    match Entity::find_by_id(id).one(&tx.db).await? {
        Some(other) if other.from_team != from_team => return Err(Error::invalid("key", texts::key_in_use())),
        // The first try may still be on its way to the disk.
        Some(same) if (same.ready_made, &same.text) == (ready_made, &text) => {
            return tx.commit().await.map(|()| (same, child));
        }
        _ => {}
    }
    if kita.paused {
        return Err(Error::KitaPaused);
    }
    if !from_team && !family_may_write(&tx.db, &kita, child.id, tx.now).await? {
        return Err(Error::Forbidden(texts::team_starts_threads()));
    }
    let number = next_number(&tx, child.id).await?;
    let message =
        Model { id, kita_id: kita.id, child_id, number, from_team, ready_made, text, sent_at: tx.now, read_at: None };
    Entity::delete_by_id(id).exec(&tx.db).await?;
    insert(&tx.db, message.clone()).await?;
    notify(&tx, &kita, &child, &message).await?;
    tx.commit().await.map(|()| (message, child))
}

/// Marks the other side's messages up to the last number that was shown. The team reads as one, and each card for itself.
pub async fn mark_read(app: &App, guardian: Guardian<'_>, child_id: Uuid, up_to: i32) -> Result<()> {
    let (tx, _) = guardian.begin(app).await?;
    guardian.child(&tx.db, child_id, tx.now).await?;
    let shown =
        Column::ChildId.eq(child_id).and(Column::Number.lte(up_to)).and(Column::FromTeam.ne(guardian.is_team()));
    let unread = Entity::update_many().filter(shown.clone()).filter(Column::ReadAt.is_null());
    unread.col_expr(Column::ReadAt, Expr::val(tx.now)).exec(&tx.db).await?;
    if let Guardian::Family(holder) = guardian {
        let last = highest(&tx, Entity::find().filter(shown), Column::Number).await?;
        let behind = card::Column::Id.eq(holder.card_id()).and(card::Column::ReadUpTo.lt(last));
        card::Entity::update_many()
            .filter(behind)
            .col_expr(card::Column::ReadUpTo, Expr::val(last))
            .exec(&tx.db)
            .await?;
    }
    tx.commit().await
}

/// By child, the number of the last of the team's messages that any of its cards has read.
pub(super) async fn last_read_by_family(tx: &Tx, child_ids: Vec<Uuid>) -> Result<HashMap<Uuid, i32>> {
    let read = Column::ChildId.is_in(child_ids).and(Column::FromTeam.eq(true)).and(Column::ReadAt.is_not_null());
    let last =
        Entity::find().filter(read).select_only().column(Column::ChildId).expr(ColumnTrait::max(&Column::Number));
    Ok(last.group_by(Column::ChildId).into_tuple::<(Uuid, i32)>().all(&tx.db).await?.into_iter().collect())
}

/// The latest of one child, oldest first.
pub async fn thread(app: &App, guardian: Guardian<'_>, child_id: Uuid) -> Result<Vec<Model>> {
    let thread = kept(app.now()).inner_join(child::Entity).filter(guardian.may_see(app.now()));
    let latest = thread.filter(Column::ChildId.eq(child_id)).order_by_desc(Column::Number).limit(LATEST);
    Ok(latest.all(app.db.reader()).await?.into_iter().rev().collect())
}

/// The families' messages that nobody in the team has read, oldest first. The children take turns for the room, so that
/// one card's flood hides no other family.
pub async fn unread(app: &App, caregiver: Caregiver) -> Result<Vec<(Model, child::Model)>> {
    let unread = kept(app.now())
        .filter(Column::KitaId.eq(caregiver.kita_id()).and(Column::ReadAt.is_null()).and(Column::FromTeam.eq(false)))
        .order_by_asc(Expr::cust("row_number() OVER (PARTITION BY message.child_id ORDER BY message.number DESC)"))
        .limit(MAX_LISTED);
    let unread = unread.find_both_related(child::Entity).filter(Guardian::Team(caregiver).may_see(app.now()));
    let mut unread = unread.all(app.db.reader()).await?;
    unread.sort_by_key(|(message, _)| (message.sent_at, message.child_id, message.number));
    Ok(unread)
}

/// The families' messages that someone in the team has read today, the latest first. Who picks a child up matters to
/// the late shift too.
pub async fn read_today(app: &App, caregiver: Caregiver) -> Result<Vec<(Model, child::Model)>> {
    let (now, calendar) = (app.now(), app.config.calendar);
    let midnight = calendar.instant_of(calendar.day_of(now).into());
    let read = kept(now)
        .filter(
            Column::KitaId.eq(caregiver.kita_id()).and(Column::ReadAt.gte(midnight)).and(Column::FromTeam.eq(false)),
        )
        .order_by_desc(Column::SentAt)
        .order_by_desc(Column::Number)
        .limit(MAX_LISTED);
    let read = read.find_both_related(child::Entity).filter(Guardian::Team(caregiver).may_see(now));
    Ok(read.all(app.db.reader()).await?)
}

pub async fn family_may_write(
    db: &impl ConnectionTrait,
    kita: &kita::Model,
    child_id: Uuid,
    now: Instant,
) -> Result<bool> {
    let of_team = Entity::find().filter(Column::ChildId.eq(child_id).and(Column::FromTeam.eq(true)));
    Ok(!kita.team_starts_threads || of_team.filter(Column::SentAt.gt(now - ANSWERABLE_FOR)).count(db).await? > 0)
}

pub async fn configure(app: &App, admin: Admin, hint: Option<&str>, team_starts: bool) -> Result<kita::Model> {
    let (message_hint, team_starts_threads) = (Set(HINT.optional(hint)?), Set(team_starts));
    let tx = app.begin_for(admin.kita_id()).await?;
    let kita = admin.lock(&tx).await?.into_active_model();
    let kita = kita::ActiveModel { message_hint, team_starts_threads, ..kita }.update(&tx.db).await?;
    tx.commit().await.map(|()| kita)
}

/// Its ready-made sentence, and then its own words.
pub fn wording(message: &Model, language: Language) -> String {
    let sentence = message.ready_made.map(|ready_made| sentence(ready_made, language));
    Vec::from_iter(sentence.into_iter().chain(message.text.clone())).join("\n")
}

fn sentence(ready_made: ReadyMade, language: Language) -> String {
    let sentence = match ready_made {
        ReadyMade::PickedUpByAnother => texts::message_picked_up_by_another(),
        ReadyMade::ComesLater => texts::message_comes_later(),
        ReadyMade::NappiesMissing => texts::message_nappies_missing(),
        ReadyMade::SpareClothesMissing => texts::message_spare_clothes_missing(),
        ReadyMade::PleaseCall => texts::message_please_call(),
    };
    sentence.text(language)
}

/// It hides those that are due to be deleted.
pub(super) fn kept(now: Instant) -> Select<Entity> {
    Entity::find().filter(Column::SentAt.gt(now - KEPT_FOR))
}

pub(super) async fn purge(app: &App) -> Result<()> {
    app.db.purge(Entity, Column::SentAt.lte(app.now() - KEPT_FOR)).await
}

/// A card's mark outlasts the messages, and must not cover the next one.
async fn next_number(tx: &Tx, child_id: Uuid) -> Result<i32> {
    let sent = highest(tx, Entity::find().filter(Column::ChildId.eq(child_id)), Column::Number).await?;
    let cards = card::Entity::find().filter(card::Column::ChildId.eq(child_id));
    Ok(Ord::max(sent, highest(tx, cards, card::Column::ReadUpTo).await?) + 1)
}

/// 0 without a row.
async fn highest(tx: &Tx, rows: Select<impl EntityTrait>, number: impl ColumnTrait) -> Result<i32> {
    let highest = rows.select_only().expr(ColumnTrait::max(&number));
    Ok(highest.into_tuple::<Option<i32>>().one(&tx.db).await?.flatten().unwrap_or(0))
}

async fn notify(tx: &Tx, kita: &kita::Model, child: &child::Model, message: &Model) -> Result<()> {
    if message.from_team {
        let child = child::Column::Id.eq(child.id);
        return push::families::ring_within_budget(tx, kita, child, texts::push_something_new()).await;
    }
    let staff = members::moderating(&tx.db, kita.id, child.board_id).await?;
    team_mail::add_message(tx, message, push::staff::ring(tx, kita.id, staff).await?).await
}
