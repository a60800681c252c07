//! What all responses to a post share: a form token, a key that the browser chose, and a cap.
//! Places on tabs have names, and are in [`tabs`](super::tabs).

pub mod held;
pub mod replies;
pub mod votes;

use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, QuerySelect};

use crate::entity::response::{self, SEEN};
use crate::entity::{answer, board, child_seen, place, post, reply};
use crate::form_token::FormProof;
use crate::kitas::card::CardHolder;
use crate::kitas::link::Link;
use crate::kitas::team::lock_kita;
use crate::kitas::{access, boards};
use crate::platform::app::{App, Tx};
use crate::platform::client_key::ClientKey;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::posts::team_post::TeamPost;
use crate::visibility::{self, Reader};

const MAX_RESPONSES: i32 = 1000;

/// What a vote, a "seen" and a reply bring besides their content.
pub struct Response {
    pub link: Link,
    pub note_id: Uuid,
    pub key: ClientKey,
    pub proof: FormProof,
}

impl Response {
    /// Returns the post, with its Kita locked, and the key's hash. The cards only open it, and leave no trace.
    async fn begin(self, app: &App, cards: &[CardHolder]) -> Result<(Tx, post::Model, Vec<u8>)> {
        let Self { link, note_id, key, proof } = self;
        let kita_id = access::kita_behind(app, &link).await?.id;
        let board_ids: Vec<_> = boards::of_kita(app.db.reader(), kita_id).await?.iter().map(|board| board.id).collect();
        proof.check(app, &board_ids).await?;

        let tx = app.begin_for(kita_id).await?;
        let kita = lock_kita(&tx, kita_id).await?;
        let post =
            Reader::WithCards { link: &link, cards }.post(note_id, tx.now).one(&tx.db).await?.ok_or(Error::NotFound)?;
        if kita.paused {
            return Err(Error::KitaPaused);
        }
        let writable = board::Entity::find()
            .filter(visibility::shows(board::Column::Id, &post))
            .filter(board::Column::ReadOnly.eq(false));
        if writable.count(&tx.db).await? == 0 { Err(Error::BoardReadOnly) } else { Ok((tx, post, key.hash())) }
    }
}

/// Stores a post's counts. The Kita's lock, which the caller holds, keeps them exact.
pub(super) async fn store_counts(tx: &Tx, post: post::Model) -> Result<post::Model> {
    if post.response_count() > MAX_RESPONSES {
        return Err(Error::LimitReached(texts::too_many_responses()));
    }
    let mut counts = post.into_active_model();
    [post::Column::Tabs, post::Column::Poll, post::Column::SeenCount]
        .into_iter()
        .for_each(|column| counts.reset(column));
    Ok(counts.update(&tx.db).await?)
}

/// What the team enters for a child before a notice shows doesn't count.
pub(super) async fn has_any(tx: &Tx, post: &post::Model) -> Result<bool> {
    let answers = answer::Entity::find().filter(answer::Column::NoteId.eq(post.id));
    let seen = child_seen::Entity::find().filter(child_seen::Column::NoteId.eq(post.id));
    Ok(post.response_count() > 0
        || post.publish_at <= tx.now && answers.count(&tx.db).await? + seen.count(&tx.db).await? > 0)
}

/// The remedy for a flood. No stranger can answer or mark as seen for a child, so that stays.
pub async fn clear(app: &App, flooded: &TeamPost) -> Result<post::Model> {
    let tx = app.begin_for(flooded.member.kita_id()).await?;
    flooded.lock(&tx).await?;
    let mut post = flooded.read(&tx).await?;
    reply::Entity::delete_many().filter(reply::Column::NoteId.eq(post.id)).exec(&tx.db).await?;
    place::Entity::delete_many().filter(place::Column::NoteId.eq(post.id)).exec(&tx.db).await?;
    response::Entity::delete_many().filter(response::Column::NoteId.eq(post.id)).exec(&tx.db).await?;
    post.tabs.iter_mut().flat_map(|tabs| &mut tabs.0).for_each(|tab| tab.taken = 0);
    recount(&tx, &mut post).await?;
    let post = store_counts(&tx, post).await?;
    tx.commit().await?;
    Ok(post)
}

/// Deletes the responses to whatever an edit has removed.
pub(super) async fn drop_orphans(tx: &Tx, post: &mut post::Model) -> Result<()> {
    let tabs = post.tabs().iter().map(|tab| tab.number);
    let places = place::Entity::delete_many().filter(place::Column::NoteId.eq(post.id));
    places.filter(place::Column::Tab.is_not_in(tabs)).exec(&tx.db).await?;
    let options = post.poll.iter().flat_map(|poll| &poll.options).map(|option| option.number);
    let choices: Vec<_> = options.chain(post.seen_count.map(|_| SEEN)).collect();
    let responses = response::Entity::delete_many().filter(response::Column::NoteId.eq(post.id));
    responses.filter(response::Column::Choice.is_not_in(choices)).exec(&tx.db).await?;
    if post.seen_count.is_none() {
        child_seen::Entity::delete_many().filter(child_seen::Column::NoteId.eq(post.id)).exec(&tx.db).await?;
    }
    recount(tx, post).await
}

/// Sets the counts of votes and of "seen" from their rows.
async fn recount(tx: &Tx, post: &mut post::Model) -> Result<()> {
    use response::{Column, Entity};
    let rows = Entity::find().filter(Column::NoteId.eq(post.id)).select_only();
    let counts = rows.clone().column(Column::Choice).expr(Column::KeyHash.count()).group_by(Column::Choice);
    let counts: Vec<(i32, i64)> = counts.into_tuple().all(&tx.db).await?;
    let count_of = |wanted| counts.iter().find(|(choice, _)| *choice == wanted).map_or(0, |(_, count)| *count as i32);
    post.seen_count = post.seen_count.map(|_| count_of(SEEN));
    if let Some(poll) = &mut post.poll {
        poll.options.iter_mut().for_each(|option| option.votes = count_of(option.number));
        let voters = rows.filter(Column::Choice.ne(SEEN)).expr(Expr::cust("count(DISTINCT key_hash)"));
        poll.voters = voters.into_tuple::<i64>().one(&tx.db).await?.unwrap_or(0) as i32;
    }
    Ok(())
}
