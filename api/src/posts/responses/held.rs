//! Which of a browser's responses still count. The team may have freed a place, or removed what was answered.

use sea_orm::prelude::*;
use sea_orm::{QuerySelect, QueryTrait};

use crate::entity::response::SEEN;
use crate::entity::{place, post, response};
use crate::kitas::access;
use crate::kitas::card::CardHolder;
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::posts::tabs::{self, TabId};
use crate::visibility::Reader;

#[derive(Default)]
pub struct Held {
    pub tabs: Vec<TabId>,
    pub options: Vec<TabId>,
    /// The notices that were marked as seen.
    pub seen: Vec<Uuid>,
}

pub async fn by_keys(app: &App, link: &Link, cards: &[CardHolder], keys: &[String]) -> Result<Held> {
    let hashes = tabs::key_hashes("keys", keys)?;
    access::kita_behind(app, link).await?;
    if keys.is_empty() {
        return Ok(Held::default());
    }
    let visible = Reader::WithCards { link, cards }.may_see(app.now());
    let places = place::Entity::find().filter(place::Column::KeyHash.is_in(hashes.clone()));
    let mut places = places.inner_join(post::Entity).filter(visible.clone()).all(app.db.reader()).await?;
    places.sort_by_key(|place| (place.note_id, place.id));

    let notices = post::Entity::find().filter(visible).filter(post::Column::Kind.eq(post::Kind::Notice));
    let responses = response::Entity::find()
        .filter(response::Column::NoteId.in_subquery(notices.select_only().column(post::Column::Id).into_query()))
        .filter(response::Column::KeyHash.is_in(hashes));
    let (seen, votes): (Vec<_>, Vec<_>) =
        responses.all(app.db.reader()).await?.into_iter().partition(|row| row.choice == SEEN);
    Ok(Held {
        tabs: places.iter().map(TabId::of).collect(),
        options: votes.iter().map(|vote| TabId { note_id: vote.note_id, index: vote.choice }).collect(),
        seen: seen.iter().map(|row| row.note_id).collect(),
    })
}
