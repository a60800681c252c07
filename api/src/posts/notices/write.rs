//! Creating and editing a notice that is one thing, wherever it shows.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, IntoActiveModel, QuerySelect};

use super::audience::Audience;
use super::draft::Draft;
use super::past;
use crate::entity::post::{self, Column, Kind, Placement};
use crate::files::attach;
use crate::kitas::team::Member;
use crate::platform::app::{App, Tx};
use crate::platform::clock::new_id;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::author_key::{self, AuthorKey};
use crate::posts::publish::publish;
use crate::posts::team_post::TeamPost;
use crate::posts::{responses, search};
use crate::visibility::Reader;

const MAX_NOTICES: u64 = 300;
/// Beside the others, so that a full Kita can still say that it closes today.
const MAX_URGENT: u64 = 20;
/// A list of all notices must fit into an answer. Three hundred full-length ones in any script do.
const MAX_TEXT_MIB: i64 = 3;

/// Without a wish, everything but a calendar entry is announced.
pub async fn create(
    app: &App,
    member: Member,
    draft: Draft,
    announce: Option<bool>,
    retry_key: Option<String>,
) -> Result<post::Model> {
    let retry_key_hash = author_key::hash(&AuthorKey::chosen_or_random("retryKey", retry_key)?.secret);
    let tx = app.begin_for(member.kita_id()).await?;
    let kita = member.lock(&tx).await?;
    if kita.paused {
        return Err(Error::KitaPaused);
    }
    let earlier_try = notices(&tx, member).filter(Column::RetryKeyHash.eq(&*retry_key_hash)).one(&tx.db).await?;
    if let Some(notice) = earlier_try {
        // The first try may still be on its way to the disk.
        return tx.commit().await.map(|()| notice);
    }
    let blank = post::Model {
        id: new_id(tx.now),
        kita_id: kita.id,
        kind: Kind::Notice,
        created_at: tx.now,
        publish_at: tx.now,
        retry_key_hash: Some(retry_key_hash),
        ..Default::default()
    };
    let audience = Audience::checked(&tx, kita.id, draft.board_ids.as_deref()).await?;
    let mut notice = draft.applied(&tx, &kita, &audience, &blank, post::FIRST_VERSION).await?;
    let announce = announce.unwrap_or(draft.placement != Placement::Calendar);
    notice.announce_at = Some(notice.publish_at).filter(|&time| announce && time > tx.now);
    insert(&tx.db, notice.clone()).await?;
    audience.store_for(&tx, notice.id).await?;
    attach::follow(&tx, &notice).await?;
    check_room(&tx, member, draft.placement).await?;
    past::trim(&tx, member).await?;
    if announce {
        publish(&tx, &notice).await?;
    }
    tx.commit().await?;
    Ok(notice)
}

/// `seen` is the version that the member has edited.
pub async fn edit(app: &App, notice: &TeamPost, seen: i32, draft: Draft, announce: bool) -> Result<post::Model> {
    let tx = app.begin_for(notice.member.kita_id()).await?;
    let kita = notice.member.lock(&tx).await?;
    if kita.paused {
        return Err(Error::KitaPaused);
    }
    let before = notice.read(&tx).await?;
    if before.is_broadcast() {
        return Err(Error::Forbidden(texts::broadcast_not_editable()));
    }
    let audience = Audience::checked(&tx, kita.id, draft.board_ids.as_deref()).await?;
    if seen != before.version {
        // If this very edit has led to the stored version, its answer was lost.
        let is_stored = seen == before.version - 1
            && draft
                .applied(&tx, &kita, &audience, &before, before.version)
                .await
                .is_ok_and(|again| again == search::reindexed(&before))
            && audience.is_stored_for(&tx, &before).await?;
        return if is_stored {
            tx.commit().await.map(|()| before)
        } else {
            Err(Error::Conflict(texts::notice_changed_meanwhile()))
        };
    }
    let mut after = draft.applied(&tx, &kita, &audience, &before, before.version + 1).await?;
    let announce = announce || before.announce_at.is_some();
    after.announce_at = Some(after.publish_at).filter(|&time| announce && time > tx.now);
    responses::drop_orphans(&tx, &mut after).await?;
    let after = after.into_active_model().reset_all().update(&tx.db).await?;
    audience.store_for(&tx, after.id).await?;
    attach::follow(&tx, &after).await?;
    check_room(&tx, notice.member, draft.placement).await?;
    if announce {
        publish(&tx, &after).await?;
    }
    tx.commit().await?;
    Ok(after)
}

fn notices(tx: &Tx, member: Member) -> Select<post::Entity> {
    Reader::Team(member).posts(tx.now).filter(Column::Kind.eq(Kind::Notice))
}

/// After the write, so that it counts the new notice too. An error rolls that back.
pub(super) async fn check_room(tx: &Tx, member: Member, placement: Placement) -> Result<()> {
    let is_urgent = placement == Placement::Urgent;
    let (alike, limit) = match is_urgent {
        true => (Column::Placement.eq(Placement::Urgent), MAX_URGENT),
        false => (Column::Placement.ne(Placement::Urgent), MAX_NOTICES),
    };
    let alike = notices(tx, member).filter(alike).filter(post::are_broadcast().not());
    if alike.clone().count(&tx.db).await? > limit {
        return Err(Error::LimitReached(if is_urgent {
            texts::too_many_urgent_notices(limit)
        } else {
            texts::kita_has_too_many_notices(limit)
        }));
    }
    let bytes = "CAST(sum(octet_length(title || text || coalesce(CAST(tabs AS text), '') || coalesce(CAST(poll AS text), '') \
                 || coalesce(CAST(ready_made AS text), '') || coalesce(CAST(attachments AS text), ''))) AS bigint)";
    let bytes: Option<i64> = alike.select_only().expr(Expr::cust(bytes)).into_tuple().one(&tx.db).await?;
    if bytes > Some(MAX_TEXT_MIB << 20) {
        Err(Error::LimitReached(texts::notices_too_long(MAX_TEXT_MIB)))
    } else {
        Ok(())
    }
}
