//! How much a Kita's notices may hold together. With all of it used, the start page still fits into one answer.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QuerySelect};

use crate::entity::post::{Column, Entity, Kind, Placement};
use crate::kitas::team::Member;
use crate::platform::app::Tx;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Message, texts};
use crate::visibility::has_ended;

struct Room {
    notices: i64,
    too_many_notices: fn(i64) -> Message,
    /// Tabs, options and files; holiday care counts as 30, and a repetition as 20.
    /// In an answer, each takes ten times what it takes in a row.
    parts: i64,
    text_mib: i64,
}

/// Three hundred full-length texts in any script fit.
const ORDINARY: Room =
    Room { notices: 300, too_many_notices: texts::kita_has_too_many_notices, parts: 2000, text_mib: 3 };
/// Beside the others, so that a full Kita can still say that it closes today.
const URGENT: Room = Room { notices: 20, too_many_notices: texts::too_many_urgent_notices, parts: 300, text_mib: 1 };

const PARTS: &str = "coalesce(json_array_length(tabs), 0) + coalesce(json_array_length(poll -> 'options'), 0) \
    + coalesce(json_array_length(attachments), 0) + CASE WHEN \"repeat\" IS NULL THEN 0 ELSE 20 END \
    + CASE WHEN question ->> 'kind' = 'HOLIDAY_CARE' THEN 30 ELSE coalesce(json_array_length(question -> 'options'), 0) END";
const BYTES: &str = "octet_length(title || text || coalesce(CAST(tabs AS text), '') || coalesce(CAST(poll AS text), '') \
    || coalesce(CAST(ready_made AS text), '') || coalesce(CAST(attachments AS text), '') \
    || coalesce(CAST(question AS text), ''))";

/// After the write, so that it counts the new notice too. An error rolls that back.
pub async fn check(tx: &Tx, member: Member, placement: Placement) -> Result<()> {
    let (room, alike) = match placement {
        Placement::Urgent => (URGENT, Column::Placement.eq(Placement::Urgent)),
        _ => (ORDINARY, Column::Placement.ne(Placement::Urgent)),
    };
    let notices = Entity::find().filter(Column::KitaId.eq(member.kita_id())).filter(has_ended(tx.now).not());
    let notices = notices.filter(Column::Kind.eq(Kind::Notice));
    let alike = notices.filter(alike).filter(Column::BroadcastId.is_null());
    let sums = ["1", PARTS, BYTES].map(|each| Expr::cust(format!("CAST(coalesce(sum({each}), 0) AS bigint)")));
    let sums = alike.select_only().exprs(sums).into_tuple::<(i64, i64, i64)>().one(&tx.db).await?;
    Err(Error::LimitReached(match sums.unwrap_or_default() {
        (notices, _, _) if notices > room.notices => (room.too_many_notices)(room.notices),
        (_, parts, _) if parts > room.parts => texts::notices_have_too_many_parts(room.parts),
        (_, _, bytes) if bytes > room.text_mib << 20 => texts::notices_too_long(room.text_mib),
        _ => return Ok(()),
    }))
}
