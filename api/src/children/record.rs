//! All that is stored about a child, as JSON: for its own download, and for the Kita's export.

use sea_orm::QueryOrder;
use sea_orm::prelude::*;
use serde_json::{Value, json};

use super::access::Caregiver;
use super::{absences, former, names};
use crate::entity::{absence, board, card, child};
use crate::platform::app::App;
use crate::platform::error::Result;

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

/// Of a card it holds the days alone. The caller has proved the right to see the child.
pub async fn of(app: &App, child: &child::Model) -> Result<Value> {
    let db = app.db.reader();
    let group = board::Entity::find().filter(board::Column::Id.eq(child.board_id)).one(db).await?;
    let cards = card::Entity::find().filter(card::Column::ChildId.eq(child.id)).order_by_asc(card::Column::CreatedAt);
    let card = |card: card::Model| json!({ "createdAt": card.created_at, "lastUsedOn": card.last_used_on });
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
    Ok(json!({
        "id": child.id,
        "name": child.name,
        "group": group.map(|group| json!({ "id": group.id, "name": group.name })),
        "lastDay": child.leaves_at.map(|end| app.config.calendar.last_day_before(end)),
        "removedAt": child.removed_at,
        "cards": Value::from_iter(cards.all(db).await?.into_iter().map(card)),
        "absences": Value::from_iter(absences.all(db).await?.into_iter().map(absence)),
    }))
}
