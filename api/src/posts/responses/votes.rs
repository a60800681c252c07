//! Voting, and saying that one has seen a notice. Only the hash of the browser's key is stored.

use std::collections::BTreeSet;

use sea_orm::IntoActiveModel;
use sea_orm::prelude::*;

use super::{Response, recount, store_counts};
use crate::entity::post;
use crate::entity::response::{Column, Entity, Model, SEEN};
use crate::kitas::card::CardHolder;
use crate::platform::app::{App, Tx};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::tabs::TabId;

/// Replaces the key's earlier vote. No option at all takes it back.
pub async fn vote(app: &App, response: Response, cards: &[CardHolder], option_ids: &[TabId]) -> Result<post::Model> {
    let (tx, post, key_hash) = response.begin(app, cards).await?;
    let poll = post.poll.as_ref().ok_or(Error::NotFound)?;
    let is_option = |id: &TabId| id.note_id == post.id && poll.options.iter().any(|option| option.number == id.index);
    if !option_ids.iter().all(is_option) {
        return Err(Error::invalid("optionIds", texts::poll_option_unknown()));
    }
    let choices: BTreeSet<_> = option_ids.iter().map(|id| id.index).collect();
    if choices.len() > 1 && !poll.multiple {
        return Err(Error::invalid("optionIds", texts::poll_takes_one_option()));
    }
    if poll.is_closed(tx.config.calendar.day_of(tx.now)) {
        return Err(Error::Conflict(texts::poll_closed()));
    }
    replace(tx, post, key_hash, Column::Choice.ne(SEEN), choices).await
}

pub async fn mark_seen(app: &App, response: Response, cards: &[CardHolder]) -> Result<()> {
    let (tx, post, key_hash) = response.begin(app, cards).await?;
    post.seen_count.ok_or(Error::NotFound)?;
    replace(tx, post, key_hash, Column::Choice.eq(SEEN), [SEEN].into()).await.map(drop)
}

async fn replace(
    tx: Tx,
    mut post: post::Model,
    key_hash: Vec<u8>,
    earlier: Expr,
    choices: BTreeSet<i32>,
) -> Result<post::Model> {
    let own = Entity::delete_many().filter(Column::NoteId.eq(post.id)).filter(Column::KeyHash.eq(&*key_hash));
    own.filter(earlier).exec(&tx.db).await?;
    if !choices.is_empty() {
        let row = |choice| Model { note_id: post.id, key_hash: key_hash.clone(), choice }.into_active_model();
        Entity::insert_many(choices.into_iter().map(row)).exec_without_returning(&tx.db).await?;
    }
    recount(&tx, &mut post).await?;
    let post = store_counts(&tx, post).await?;
    tx.commit().await?;
    Ok(post)
}
