//! Creating and editing a notice.

use sea_orm::IntoActiveModel;
use sea_orm::prelude::*;

use super::audience::Audience;
use super::draft::Draft;
use super::{past, question, replace, room};
use crate::entity::member::Role;
use crate::entity::post::{self, Column, Kind, Placement};
use crate::files::attach;
use crate::kitas::team::Member;
use crate::platform::app::App;
use crate::platform::client_key::ClientKey;
use crate::platform::clock::new_id;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::publish::publish;
use crate::posts::responses;
use crate::posts::team_post::TeamPost;
use crate::push;

/// Without a wish, everything but a calendar entry is announced.
pub async fn create(
    app: &App,
    member: Member,
    draft: Draft,
    announce: Option<bool>,
    retry_key: Option<String>,
) -> Result<post::Model> {
    let retry_key_hash = ClientKey::for_retries(retry_key)?.hash();
    let tx = app.begin_for(member.kita_id()).await?;
    let kita = member.lock(&tx).await?;
    if kita.paused {
        return Err(Error::KitaPaused);
    }
    // Also one that a colleague has taken down since.
    let notices = post::Entity::find().filter(Column::KitaId.eq(kita.id)).filter(Column::Kind.eq(Kind::Notice));
    let earlier_try = notices.filter(Column::RetryKeyHash.eq(&*retry_key_hash)).one(&tx.db).await?;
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
        council_author: member.account_id().filter(|_| member.role() == Role::Council),
        ..Default::default()
    };
    let audience = Audience::chosen_by(&tx, member, draft.board_ids.as_deref()).await?;
    let draft = draft.signed_by(&tx, member, &blank).await?;
    draft.files.copy_for(&tx, member, &blank).await?;
    let mut notice = draft.applied(&tx, &kita, &audience, &blank, post::FIRST_VERSION).await?;
    let announce = announce.unwrap_or(draft.placement != Placement::Calendar);
    notice.announce_at = Some(notice.publish_at).filter(|&time| announce && time > tx.now);
    replace::choose(&tx, member, &mut notice, draft.replaces_id).await?;
    insert(&tx.db, notice.clone()).await?;
    audience.store_for(&tx, notice.id).await?;
    attach::follow(&tx, &notice).await?;
    replace::follow(&tx, member, &mut notice).await?;
    room::check(&tx, member, draft.placement).await?;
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
    let kita = notice.lock(&tx).await?;
    if kita.paused {
        return Err(Error::KitaPaused);
    }
    let before = notice.read(&tx).await?;
    if before.broadcast_id.is_some() {
        return Err(Error::Forbidden(texts::broadcast_not_editable()));
    }
    let audience = Audience::chosen_by(&tx, notice.member, draft.board_ids.as_deref()).await?;
    let draft = draft.signed_by(&tx, notice.member, &before).await?;
    if seen != before.version {
        // If this very edit has led to the stored version, its answer was lost.
        let is_stored = seen == before.version - 1
            && draft.applied(&tx, &kita, &audience, &before, before.version).await.is_ok_and(|again| again == before)
            && (before.replaces_id == draft.replaces_id || before.publish_at <= tx.now)
            && audience.is_stored_for(&tx, &before).await?;
        return if is_stored {
            tx.commit().await.map(|()| before)
        } else {
            Err(Error::Conflict(texts::notice_changed_meanwhile()))
        };
    }
    draft.files.copy_for(&tx, notice.member, &before).await?;
    let mut after = draft.applied(&tx, &kita, &audience, &before, before.version + 1).await?;
    // A family that has answered would not look again.
    let asks_anew = before.publish_at <= tx.now && question::asks_anew(&before, after.question.as_ref());
    // A batch rings for nothing that is for cards only.
    let was_gathering = after.cards_only && push::batches::withdraw(&tx, after.id).await?;
    let announce = announce || asks_anew || was_gathering || before.announce_at.is_some();
    after.announce_at = Some(after.publish_at).filter(|&time| announce && time > tx.now);
    responses::drop_orphans(&tx, &mut after).await?;
    replace::choose(&tx, notice.member, &mut after, draft.replaces_id).await?;
    let mut after = after.into_active_model().reset_all().update(&tx.db).await?;
    audience.store_for(&tx, after.id).await?;
    attach::follow(&tx, &after).await?;
    replace::follow(&tx, notice.member, &mut after).await?;
    room::check(&tx, notice.member, draft.placement).await?;
    if announce {
        publish(&tx, &after).await?;
    }
    tx.commit().await?;
    Ok(after)
}
