//! An endpoint's bells in one Kita, and the number for its app icon.

use sea_orm::prelude::*;
use sea_orm::sea_query::SelectStatement;
use sea_orm::{ExprTrait, Iterable, QueryOrder, QuerySelect, QueryTrait};

use super::author;
use super::vapid::Vapid;
use crate::entity::push_subscription::{Column, Entity, Model};
use crate::entity::{board, link, post, post_board};
use crate::kitas::boards;
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::visibility::{Reader, addressed_to, shown_on};

const MAX_BADGE: usize = 99;
/// Leaves room for more own notes than one network can pin in three days.
const NOTES_EXAMINED: u64 = 200;

pub struct State {
    pub board_ids: Vec<Uuid>,
    pub unseen: usize,
    /// Whether the endpoint has a bell left in any Kita.
    pub remaining: bool,
}

pub async fn of(app: &App, link: &str, endpoint: &str) -> Result<State> {
    let bells = bells_of(app, link, endpoint).await?;
    let remaining =
        !bells.is_empty() || under(link::Entity::working(app.now()), endpoint).one(app.db.reader()).await?.is_some();
    Ok(State {
        board_ids: bells.iter().map(|bell| bell.board_id).collect(),
        unseen: unseen(app, &bells).await?,
        remaining,
    })
}

/// In the link's Kita, under either of its links: a browser that has moved may still open the old one.
pub(super) async fn bells_of(app: &App, link: &str, endpoint: &str) -> Result<Vec<Model>> {
    let links = link::Entity::working(app.now()).filter(link::Column::KitaId.in_subquery(kita_of(link)));
    Ok(under(links, endpoint).order_by_asc(Column::BoardId).all(app.db.reader()).await?)
}

fn kita_of(link: &str) -> SelectStatement {
    link::Entity::find_by_id(link).select_only().column(link::Column::KitaId).into_query()
}

fn under(links: Select<link::Entity>, endpoint: &str) -> Select<Entity> {
    let own = links.filter(link::Column::Token.into_expr().equals((Entity, Column::Link)));
    let own = own.select_only().column(link::Column::Token).into_query();
    Entity::find().filter(Column::Endpoint.eq(endpoint)).filter(Expr::exists(own))
}

/// Counts the posts of others that would ring and are newer than the last look. All bells have the same Kita and endpoint.
pub(super) async fn unseen(app: &App, bells: &[Model]) -> Result<usize> {
    let Some(Model { link, endpoint, .. }) = bells.first() else { return Ok(0) };
    let new_on = |bell: &Model| shown_on(bell.board_id).and(post::Column::PublishAt.gt(bell.seen_at));
    let topics = boards::ringing_topics(kita_of(link)).select_only().column(board::Column::Id).into_query();
    let for_everyone = addressed_to(post_board::Column::BoardId.in_subquery(topics));
    let new: Vec<(Uuid, Option<Vec<u8>>)> = Reader::Parent(&Link::parse(link)?)
        .posts(app.now())
        // This lets it use an index, and changes nothing else.
        .filter(post::Column::Kind.is_in(post::Kind::iter()))
        .filter(post::Column::PublishAt.gt(bells.iter().map(|bell| bell.seen_at).min()))
        .filter(bells.iter().map(new_on).fold(for_everyone, Expr::or))
        .select_only()
        .columns([post::Column::Id, post::Column::AuthorEndpoint])
        .limit(NOTES_EXAMINED)
        .into_tuple()
        .all(app.db.reader())
        .await?;
    let vapid = &*Vapid::of(app).await?;
    Ok(new.iter().filter(|(id, mark)| !author::wrote(vapid, endpoint, *id, mark.as_deref())).take(MAX_BADGE).count())
}
