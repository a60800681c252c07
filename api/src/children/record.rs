//! All that is stored about a child, as JSON: for its own download, and for the Kita's export.

use std::collections::HashMap;

use sea_orm::QueryOrder;
use sea_orm::prelude::*;
use serde_json::{Value, json};

use super::access::Caregiver;
use super::questions::options;
use super::{absences, former, messages, names};
use crate::entity::{absence, answer, board, card, child, child_seen, message, place, post, reminder};
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::platform::language::Language;
use crate::posts::tabs;

/// By name, the former ones too.
pub async fn children(app: &App, caregiver: Caregiver) -> Result<Vec<child::Model>> {
    Ok(names::sorted(former::kept(caregiver, app.now()).all(app.db.reader()).await?))
}

/// For the owner.
pub async fn download(app: &App, caregiver: Caregiver, id: Uuid) -> Result<Value> {
    caregiver.as_owner()?;
    let child = former::find(app.db.reader(), caregiver, id, app.now()).await?;
    let kita = caregiver.kita(app).await?;
    Ok(
        json!({ "exportedAt": app.now(), "kita": { "id": kita.id, "name": kita.name }, "child": of(app, &child).await? }),
    )
}

/// Of a card it holds nothing that opens anything. The caller has proved the right to see the child.
pub async fn of(app: &App, child: &child::Model) -> Result<Value> {
    let db = app.db.reader();
    let group = board::Entity::find().filter(board::Column::Id.eq(child.board_id)).one(db).await?;
    let cards = card::Entity::find().filter(card::Column::ChildId.eq(child.id)).order_by_asc(card::Column::CreatedAt);
    let card = |card::Model { created_at, last_used_on, read_up_to, .. }| json!({ "createdAt": created_at, "lastUsedOn": last_used_on, "messagesReadUpTo": read_up_to });
    let absences = absences::of_children(app, child::Column::Id.eq(child.id)).order_by_asc(absence::Column::FirstDay);
    let absence = |absence: absence::Model| {
        json!({
            "firstDay": absence.first_day,
            "lastDay": absence.last_day,
            "reason": absence.reason,
            "message": absence.message,
            "byTeam": absence.by_team,
            "acknowledged": absence.acknowledged,
            "reportedAt": absence.reported_at,
        })
    };
    let reminders = reminder::Entity::find().filter(reminder::Column::ChildId.eq(child.id));
    let reminder = |reminder: reminder::Model| json!({ "noticeId": reminder.note_id, "day": reminder.day });
    Ok(json!({
        "id": child.id,
        "name": child.name,
        "group": group.map(|group| json!({ "id": group.id, "name": group.name })),
        "lastDay": child.leaves_at.map(|end| app.config.calendar.last_day_before(end)),
        "removedAt": child.removed_at,
        "photosAllowed": child.photos_allowed,
        "cards": Value::from_iter(cards.all(db).await?.into_iter().map(card)),
        "absences": Value::from_iter(absences.all(db).await?.into_iter().map(absence)),
        "answers": answers(app, child).await?,
        "seen": seen(app, child).await?,
        "reminders": Value::from_iter(reminders.all(db).await?.into_iter().map(reminder)),
        "appointments": appointments(app, child).await?,
        "messages": thread(app, child).await?,
    }))
}

/// Of every round. An option that has gone since has no label.
async fn answers(app: &App, child: &child::Model) -> Result<Value> {
    let rows = answer::Entity::find().filter(answer::Column::ChildId.eq(child.id));
    let rows = rows.order_by_asc(answer::Column::AnsweredAt).order_by_asc(answer::Column::Round);
    let rows = rows.all(app.db.reader()).await?;
    let notices = notices(app, rows.iter().map(|row| row.note_id)).await?;
    let entry = |row: answer::Model| {
        let notice = notices.get(&row.note_id)?;
        let labels = options::labels(&row, notice, Language::default());
        Some(json!({
            "notice": { "id": notice.id, "title": notice.title },
            "counts": notice.question.as_ref().is_some_and(|question| question.round == row.round),
            "words": row.words,
            "kind": row.kind,
            "options": labels,
            "name": row.name,
            "comment": row.comment,
            "byTeam": row.card_created_at.is_none(),
            "cardCreatedAt": row.card_created_at,
            "changed": row.changed,
            "hasPlace": row.has_place,
            "answeredAt": row.answered_at,
        }))
    };
    Ok(rows.into_iter().filter_map(entry).collect())
}

async fn seen(app: &App, child: &child::Model) -> Result<Value> {
    let rows = child_seen::Entity::find().filter(child_seen::Column::ChildId.eq(child.id));
    let rows = rows.order_by_asc(child_seen::Column::SeenAt).all(app.db.reader()).await?;
    let notices = notices(app, rows.iter().map(|row| row.note_id)).await?;
    let entry = |row: &child_seen::Model| {
        Some(
            json!({ "notice": { "id": row.note_id, "title": notices.get(&row.note_id)?.title }, "seenAt": row.seen_at }),
        )
    };
    Ok(rows.iter().filter_map(entry).collect())
}

async fn appointments(app: &App, child: &child::Model) -> Result<Value> {
    let rows = place::Entity::find().filter(place::Column::ChildId.eq(child.id)).order_by_asc(place::Column::Id);
    let rows = rows.all(app.db.reader()).await?;
    let notices = notices(app, rows.iter().map(|row| row.note_id)).await?;
    let entry = |row: &place::Model| {
        let notice = notices.get(&row.note_id)?;
        let tab = tabs::find(notice, row.tab)?;
        Some(json!({ "notice": { "id": notice.id, "title": notice.title }, "label": tab.label, "event": tab.event }))
    };
    Ok(rows.iter().filter_map(entry).collect())
}

async fn thread(app: &App, child: &child::Model) -> Result<Value> {
    let rows = messages::kept(app.now()).filter(message::Column::ChildId.eq(child.id));
    let entry = |row: message::Model| {
        let text = messages::wording(&row, Language::default());
        json!({
            "number": row.number,
            "text": text,
            "fromTeam": row.from_team,
            "sentAt": row.sent_at,
            "readAt": row.read_at,
        })
    };
    Ok(rows.order_by_asc(message::Column::Number).all(app.db.reader()).await?.into_iter().map(entry).collect())
}

async fn notices(app: &App, ids: impl Iterator<Item = Uuid>) -> Result<HashMap<Uuid, post::Model>> {
    let notices = post::Entity::find().filter(post::Column::Id.is_in(ids)).all(app.db.reader()).await?;
    Ok(notices.into_iter().map(|notice| (notice.id, notice)).collect())
}
