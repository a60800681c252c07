//! Which posts a reader may see now. Every read of posts, and every response to one, goes through [`Reader`].

use std::collections::HashMap;

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::sea_query::{IntoCondition, SelectStatement};
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, QueryTrait};

use crate::auth::operator::Operator;
use crate::entity::board::BoardKind;
use crate::entity::member::Role;
use crate::entity::post::{self, Audience, Column, Entity};
use crate::entity::{board, child, link, post_board, report_case};
use crate::kitas::access::BoardAddress;
use crate::kitas::card::CardHolder;
use crate::kitas::link::Link;
use crate::kitas::team::{Member, TeamBoard};
use crate::kitas::view_key::{Subscriber, Viewer};
use crate::platform::client_key;
use crate::platform::clock::Instant;
use crate::platform::error::Result;

/// How long the team can restore a notice that it has taken down.
pub const RESTORABLE_FOR: TimeDelta = TimeDelta::days(30);
/// How long the team has the responses and files of a notice that has ended.
pub const RESPONSES_KEPT_FOR: TimeDelta = TimeDelta::days(90);
/// How long it has the rest, to copy last year's.
pub const PAST_KEPT_FOR: TimeDelta = TimeDelta::days(400);
/// How long a notice that has ended stays in the feed. A calendar app drops whatever leaves it.
pub const IN_CALENDARS_FOR: TimeDelta = TimeDelta::days(90);

#[derive(Clone, Copy)]
pub enum Reader<'a> {
    /// What is published in the link's Kita, unless it is for cards only.
    Parent(&'a Link),
    /// Of that, what belongs to one board. Given the Kita too, PostgreSQL would take the two for independent, expect
    /// hardly any post, and sort all of the board's instead of following the index.
    ParentAt(&'a BoardAddress),
    /// What the link opens, and in its Kita what these cards do.
    WithCards { link: &'a Link, cards: &'a [CardHolder] },
    /// What the team has published for the child's group, for cards only or not.
    Card(&'a CardHolder),
    /// The note of this key, even while it waits for approval or has been refused.
    Author { link: &'a Link, key: &'a str },
    /// The same for several keys.
    Authors { link: &'a Link, keys: &'a [String] },
    /// What the team has published, unless it is for cards only.
    Viewer(&'a Viewer),
    /// Of that, what has a date, even for a while after its end. A card's key also opens its group's.
    Subscriber(&'a Subscriber),
    /// All of the Kita, even what is scheduled or waits for approval. Here and below, that is what the member's role covers.
    Team(Member),
    /// Of that, what belongs to one board: see [`Self::ParentAt`].
    TeamAt(&'a TeamBoard),
    /// All of the Kita, and the notes that the team has refused, so that a second decision can be answered.
    Decider(Member),
    /// The Kita's notices that have ended.
    Archive(Member),
    /// The Kita's notices that have been taken down.
    Removed(Member),
    /// The posts whose responses and files the team may see: its current ones, and those that are still kept whole.
    Records(Member),
    /// All that is stored, in every Kita.
    Operator(&'a Operator),
}

impl Reader<'_> {
    pub fn posts(self, now: Instant) -> Select<Entity> {
        Entity::find().filter(self.may_see(now))
    }

    pub fn post(self, id: Uuid, now: Instant) -> Select<Entity> {
        self.posts(now).filter(Column::Id.eq(id))
    }

    /// For a query that joins posts. An expired or removed post is hidden, whether or not it has been purged.
    pub fn may_see(self, now: Instant) -> Expr {
        let kita_of = |link: &Link| {
            let working = link::Entity::working(now).filter(link::Column::Token.eq(link.as_str()));
            working.select_only().column(link::Column::KitaId).into_query()
        };
        let behind = |link| Column::KitaId.into_expr().eq(kita_of(link));
        let is_up = Column::RemovedAt.is_null();
        let current = Column::ExpiresAt.gt(now).and(is_up.clone());
        let notices_of = |kita_id: Uuid| Column::KitaId.eq(kita_id).and(Column::Kind.eq(post::Kind::Notice));
        let lasts = has_ended(now).not();
        let has_appeared = Column::Pending.eq(false).and(Column::PublishAt.lte(now));
        let is_public = Column::CardsOnly.eq(false);
        let published = has_appeared.clone().and(is_public.clone());
        match self {
            Self::Viewer(viewer) => current.and(notices_of(viewer.kita().id)).and(published),
            Self::Subscriber(subscriber) => {
                let recent = Column::ExpiresAt.gt(now - IN_CALENDARS_FOR).and(is_up);
                let kita_id = subscriber.kita().id;
                let of_group = subscriber.group_id.map(|id| shown_to_groups(kita_id, &[id]));
                let is_open = of_group.into_iter().fold(is_public, Expr::or);
                recent.and(notices_of(kita_id)).and(has_appeared).and(is_open).and(Column::EventDate.is_not_null())
            }
            Self::Parent(link) => current.and(behind(link)).and(published),
            Self::WithCards { link, cards } => {
                let opened = cards.iter().map(|holder| Self::Card(holder).may_see(now)).fold(is_public, Expr::or);
                current.and(behind(link)).and(has_appeared).and(opened)
            }
            Self::Card(holder) => {
                let child::Model { kita_id, board_id, .. } = holder.child();
                current.and(notices_of(*kita_id)).and(has_appeared).and(shown_to_groups(*kita_id, board_id.as_slice()))
            }
            Self::ParentAt(BoardAddress { link, board_id }) => {
                let in_kita = board::Column::KitaId.into_expr().eq(kita_of(link));
                let board = select(board::Column::Id, board::Column::Id.eq(*board_id).and(in_kita));
                current.and(Column::BoardId.into_expr().eq(board)).and(published)
            }
            Self::Author { link, key } => lasts.and(behind(link)).and(Column::AuthorKeyHash.eq(client_key::hash(key))),
            Self::Authors { link, keys } => {
                lasts.and(behind(link)).and(Column::AuthorKeyHash.is_in(keys.iter().map(|key| client_key::hash(key))))
            }
            Self::Team(member) => Self::Decider(member).may_see(now).and(Column::Refused.eq(false)),
            Self::TeamAt(board) => {
                lasts.and(Column::BoardId.eq(board.id)).and(Column::Refused.eq(false)).and(covered_by(board.member()))
            }
            Self::Decider(member) => lasts.and(Column::KitaId.eq(member.kita_id())).and(covered_by(member)),
            Self::Archive(member) => {
                // Given a range of `expires_at`, SQLite would follow that index through every Kita.
                let is_past = Column::ExpiresAt.gt(now).or(Column::ExpiresAt.lte(now - PAST_KEPT_FOR)).not();
                notices_of(member.kita_id()).and(is_past).and(is_up).and(covered_by(member))
            }
            Self::Removed(member) => {
                notices_of(member.kita_id()).and(Column::RemovedAt.gt(now - RESTORABLE_FOR)).and(covered_by(member))
            }
            Self::Records(member) => Column::KitaId
                .eq(member.kita_id())
                .and(Column::Refused.eq(false))
                .and(keeps_records(now))
                .and(covered_by(member)),
            Self::Operator(_) => Expr::val(true),
        }
    }
}

/// An educator sees what her groups' parents get from the team, and the notes on her groups' boards. A member of the
/// council sees their own notices.
fn covered_by(member: Member) -> Expr {
    if member.role() != Role::Educator {
        return may_change(member);
    }
    let is_topic = board::Column::Kind.eq(BoardKind::Topic);
    let reaches_her = board::Column::KitaId.eq(member.kita_id()).and(is_topic.or(member.cares_for(board::Column::Id)));
    member.cares_for(Column::BoardId).or(Column::Kind.eq(post::Kind::Notice).and(shown_on_any(reaches_her)))
}

/// Holds for those of a Kita's posts that a member may edit, take down and decide on. It is never null.
pub fn may_change(member: Member) -> Expr {
    match member.role() {
        Role::Owner | Role::Admin => Expr::val(true),
        Role::Educator => {
            let of_kita = select(board::Column::Id, board::Column::KitaId.eq(member.kita_id()));
            let hers = member.cares_for(post_board::Column::BoardId);
            let anothers = post_board::Column::BoardId.in_subquery(of_kita).and(hers.clone().not());
            member.cares_for(Column::BoardId).or(addressed_to(hers).and(addressed_to(anothers).not()))
        }
        Role::Council => Column::CouncilAuthor.is_not_null().and(Column::CouncilAuthor.eq(member.account_id())),
    }
}

/// Holds for the report cases that a member decides.
pub fn cases_of(member: Member) -> Expr {
    let in_kita = report_case::Column::KitaId.eq(member.kita_id());
    if member.role().is_admin() {
        return in_kita;
    }
    let beyond_role = select(Column::Id, Column::KitaId.eq(member.kita_id()).and(may_change(member).not()));
    in_kita
        .and(member.cares_for(report_case::Column::BoardId))
        .and(report_case::Column::NoteId.not_in_subquery(beyond_role))
}

/// Holds for a post that has expired, has been taken down, or has been pending for too long.
pub fn has_ended(now: Instant) -> Expr {
    Column::ExpiresAt.lte(now).or(Column::RemovedAt.is_not_null()).or(has_waited_too_long(now))
}

/// A note that parents have seen may have sign-ups, and so waits for as long as it would have shown, even if refused.
pub fn has_waited_too_long(now: Instant) -> Expr {
    let is_overdue = Column::PendingUntil.is_not_null().and(Column::PendingUntil.lte(now));
    is_overdue.and(Column::NeverShown.eq(true))
}

/// Holds for a post whose responses and files are not yet due to be deleted.
pub fn keeps_records(now: Instant) -> Expr {
    let is_restorable = Column::RemovedAt.is_null().or(Column::RemovedAt.gt(now - RESTORABLE_FOR));
    let is_recent = Column::ExpiresAt.gt(now - RESPONSES_KEPT_FOR);
    has_ended(now).not().or(Column::Kind.eq(post::Kind::Notice).and(is_recent).and(is_restorable))
}

/// Holds for the posts whose audience includes this board.
pub fn shown_on(board_id: Uuid) -> Expr {
    let in_its_kita = Column::KitaId.in_subquery(select(board::Column::KitaId, board::Column::Id.eq(board_id)));
    let chosen = addressed_to(post_board::Column::BoardId.eq(board_id));
    in_its_kita.and(Column::BoardId.eq(board_id).or(Column::Audience.eq(Audience::Kita)).or(chosen))
}

/// For a reader's choice of groups. The topics and what is for the whole Kita stay, even if all of them have been deleted.
pub fn shown_to_groups(kita_id: Uuid, group_ids: &[Uuid]) -> Expr {
    let is_wanted = board::Column::Id.is_in(group_ids.iter().copied()).or(board::Column::Kind.eq(BoardKind::Topic));
    shown_on_any(board::Column::KitaId.eq(kita_id).and(is_wanted))
}

fn shown_on_any(boards: Expr) -> Expr {
    let boards = select(board::Column::Id, boards);
    let chosen = addressed_to(post_board::Column::BoardId.in_subquery(boards.clone()));
    Column::BoardId.in_subquery(boards).or(Column::Audience.eq(Audience::Kita)).or(chosen)
}

/// Holds for the notices with a chosen board that meets a condition.
pub fn addressed_to(condition: Expr) -> Expr {
    Column::Id.in_subquery(select(post_board::Column::NoteId, condition))
}

/// Holds where `column` names a board that shows this post.
pub fn shows(column: impl ColumnTrait, post: &post::Model) -> Expr {
    match post.audience {
        Audience::Board => column.eq(post.board_id),
        Audience::Boards => {
            column.in_subquery(select(post_board::Column::BoardId, post_board::Column::NoteId.eq(post.id)))
        }
        Audience::Kita => column.in_subquery(select(board::Column::Id, board::Column::KitaId.eq(post.kita_id))),
    }
}

/// Holds for the children whose cards get this notice: those of its groups, or all if it is on a topic.
pub fn children_reached_by(notice: &post::Model) -> Expr {
    let topics = board::Column::Kind.eq(BoardKind::Topic).and(shows(board::Column::Id, notice));
    let is_theirs = shows(child::Column::BoardId, notice).or(Expr::exists(select(board::Column::Id, topics)));
    child::Column::KitaId.eq(notice.kita_id).and(is_theirs)
}

/// One column of its table's rows that meet a condition.
fn select(column: impl ColumnTrait, condition: impl IntoCondition) -> SelectStatement {
    SelectStatement::new().column(column.as_column_ref()).from(column.entity_name()).cond_where(condition).take()
}

/// The boards of each of the Kita's notices that has chosen ones, sorted.
pub async fn chosen_boards(db: &impl ConnectionTrait, kita_id: Uuid) -> Result<HashMap<Uuid, Vec<Uuid>>> {
    let boards =
        board::Entity::find().filter(board::Column::KitaId.eq(kita_id)).select_only().column(board::Column::Id);
    let rows = post_board::Entity::find()
        .filter(post_board::Column::BoardId.in_subquery(boards.into_query()))
        .order_by_asc(post_board::Column::BoardId);
    let mut by_notice = HashMap::<_, Vec<_>>::new();
    for row in rows.all(db).await? {
        by_notice.entry(row.note_id).or_default().push(row.board_id);
    }
    Ok(by_notice)
}
