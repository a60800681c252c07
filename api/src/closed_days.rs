//! The days on which a notice's groups are closed, by the ready-made closures as they are now. Nothing of it is stored,
//! so a day comes back when its closure is moved or taken down.

use std::collections::{BTreeSet, HashMap};

use sea_orm::ExprTrait;
use sea_orm::prelude::*;

use crate::entity::board::{self, BoardKind};
use crate::entity::content::Event;
use crate::entity::post::{self, Audience, Column};
use crate::kitas::boards;
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::error::Result;
use crate::visibility::chosen_boards;

/// Kibo can't tell what a notice in the team's own words means.
const IS_CLOSURE: &str = "ready_made ->> 'kind' = 'CLOSED'";

/// A Kita's notices as parents get them: a weekly date lacks its closed days. One with no other days is meant for them.
pub async fn left_out_of(app: &App, posts: Vec<post::Model>) -> Result<Vec<post::Model>> {
    left_out_at(app.db.reader(), posts, app.now()).await
}

pub async fn left_out_at(
    db: &impl ConnectionTrait,
    mut posts: Vec<post::Model>,
    now: Instant,
) -> Result<Vec<post::Model>> {
    let weekly = Vec::from_iter(posts.iter().filter(|post| post.repeat.is_some()));
    let closures = Closures::during(db, &weekly, now).await?;
    for post in posts.iter_mut().filter(|post| post.repeat.is_some() && !closures.contains(post)) {
        let days = BTreeSet::from_iter(post.dates().map(|event| event.date));
        let closed = closures.among(&days, post);
        if let Some(repeat) = post.repeat.as_mut().filter(|_| closed != days) {
            repeat.except.extend(closed);
            repeat.except.sort();
        }
    }
    Ok(posts)
}

#[derive(Default)]
pub struct Closures {
    /// Each with the groups that it closes.
    notices: Vec<(post::Model, BTreeSet<Uuid>)>,
    boards: Vec<board::Model>,
    chosen_boards: HashMap<Uuid, Vec<Uuid>>,
}

impl Closures {
    /// Those that may touch the dates of these notices, which are of one Kita.
    pub async fn during(db: &impl ConnectionTrait, notices: &[&post::Model], now: Instant) -> Result<Self> {
        let dates = || notices.iter().flat_map(|notice| notice.dates());
        let span = dates().map(|event| event.date).min().zip(dates().map(Event::ends_on).max());
        let Some((first, last)) = span else { return Ok(Self::default()) };
        let kita_id = notices[0].kita_id;
        let found = post::Entity::find()
            .filter(Column::KitaId.eq(kita_id).and(Column::Kind.eq(post::Kind::Notice)))
            .filter(Expr::cust(IS_CLOSURE))
            .filter(Column::RemovedAt.is_null().and(Column::PublishAt.lte(now)))
            .filter(Column::EventDate.lte(last))
            .filter(Column::EventDate.gte(first).or(Column::EventLastDay.gte(first)).or(Column::Repeat.is_not_null()));
        let found = found.all(db).await?;
        if found.is_empty() {
            return Ok(Self::default());
        }
        let (boards, chosen_boards) = (boards::of_kita(db, kita_id).await?, chosen_boards(db, kita_id).await?);
        let mut closures = Self { notices: Vec::new(), boards, chosen_boards };
        for closure in found {
            let groups = closures.groups_of(&closure);
            closures.notices.push((closure, groups));
        }
        Ok(closures)
    }

    /// Those of `days` on which one closure holds for every group of the notice. A missing day tells of a closure, so
    /// one for cards only counts only in a notice that no link opens either.
    pub fn among(&self, days: &BTreeSet<Date>, notice: &post::Model) -> BTreeSet<Date> {
        let groups = self.groups_of(notice);
        let holding = self.notices.iter().filter(|(closure, closed)| {
            closure.id != notice.id && (notice.cards_only || !closure.cards_only) && closed.is_superset(&groups)
        });
        let events = holding.flat_map(|(closure, _)| closure.dates());
        events
            .flat_map(|event| days.range(event.date..).take_while(move |day| **day <= event.ends_on()))
            .copied()
            .collect()
    }

    fn contains(&self, notice: &post::Model) -> bool {
        self.notices.iter().any(|(closure, _)| closure.id == notice.id)
    }

    /// All, if it is on a topic.
    fn groups_of(&self, notice: &post::Model) -> BTreeSet<Uuid> {
        let chosen = self.chosen_boards.get(&notice.id).map_or(notice.board_id.as_slice(), Vec::as_slice);
        let is_for_all = notice.audience == Audience::Kita
            || self.boards.iter().any(|board| board.kind == BoardKind::Topic && chosen.contains(&board.id));
        let groups = self.boards.iter().filter(|board| board.kind == BoardKind::Group).map(|board| board.id);
        groups.filter(|id| is_for_all || chosen.contains(id)).collect()
    }
}
