//! Reporting, changing and withdrawing an absence, the same for a family and for the team.

use chrono::{Days, Months, NaiveDate};
use sea_orm::prelude::*;
use sea_orm::{IntoActiveModel, QueryOrder, Set};

use super::access::{Caregiver, Guardian};
use crate::entity::absence::{ActiveModel, Column, Entity, Model, Reason};
use crate::entity::child;
use crate::platform::app::{App, Tx};
use crate::platform::client_key::ClientKey;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::Field;

const MESSAGE: Field = Field::paragraphs("message", 300);
const MAX_DAYS: i64 = 60;
const AHEAD_AT_MOST: Months = Months::new(12);
/// Of one child's that haven't ended.
const MAX_OPEN: u64 = 20;
const KEPT_FOR: Days = Days::new(30);

/// Checked, but for what depends on the day.
pub struct Report {
    first_day: NaiveDate,
    last_day: NaiveDate,
    reason: Reason,
    message: Option<String>,
}

/// Which absence a report is.
pub enum Target {
    /// A new one, or the one that this key has made.
    Key(ClientKey),
    /// A stored one, perhaps in the version that was seen.
    Stored { id: Uuid, seen: Option<i32> },
}

impl Report {
    pub fn new(first_day: NaiveDate, last_day: NaiveDate, reason: Reason, message: Option<&str>) -> Result<Self> {
        match (last_day - first_day).num_days() {
            ..0 => Err(Error::invalid("lastDay", texts::absence_ends_before_it_begins())),
            MAX_DAYS.. => Err(Error::invalid("lastDay", texts::absence_too_long(MAX_DAYS))),
            _ => Ok(Self { first_day, last_day, reason, message: MESSAGE.optional(message)? }),
        }
    }

    fn is(&self, stored: &Model) -> bool {
        (self.first_day, self.last_day, self.reason, &self.message)
            == (stored.first_day, stored.last_day, stored.reason, &stored.message)
    }

    /// One that has begun keeps its first day, so that it can be extended or cut short.
    fn check_days(&self, before: Option<&Model>, today: NaiveDate) -> Result<()> {
        if self.first_day < today && before.is_none_or(|before| before.first_day != self.first_day) {
            Err(Error::invalid("firstDay", texts::day_in_the_past()))
        } else if self.last_day < today {
            Err(Error::invalid("lastDay", texts::day_in_the_past()))
        } else if self.first_day > today + AHEAD_AT_MOST {
            Err(Error::invalid("firstDay", texts::absence_too_far_ahead()))
        } else {
            Ok(())
        }
    }
}

/// The absences of the children that meet a condition, which are joined. It hides those that are due to be deleted.
pub(super) fn of_children(app: &App, children: Expr) -> Select<Entity> {
    let kept = Entity::find().filter(Column::Withdrawn.eq(false)).filter(Column::LastDay.gte(oldest_day(app)));
    kept.inner_join(child::Entity).filter(children)
}

/// One child's that haven't ended, soonest first.
pub async fn open(app: &App, guardian: Guardian<'_>, child_id: Uuid) -> Result<Vec<Model>> {
    let open = of_children(app, guardian.may_see(app.now())).filter(Column::ChildId.eq(child_id));
    let open = open.filter(Column::LastDay.gte(app.config.calendar.day_of(app.now())));
    Ok(open.order_by_asc(Column::FirstDay).order_by_asc(Column::Id).all(app.db.reader()).await?)
}

/// What says the same as the stored one changes nothing, so a second try doesn't undo the team's "seen".
pub async fn report(
    app: &App,
    guardian: Guardian<'_>,
    child_id: Uuid,
    target: Target,
    report: Report,
) -> Result<(Model, child::Model)> {
    let (tx, kita) = guardian.begin(app).await?;
    let child = guardian.child(&tx.db, child_id, tx.now).await?;
    let (id, seen) = match &target {
        Target::Key(key) => (key.row_id(child.id, tx.now), None),
        Target::Stored { id, seen } => (*id, *seen),
    };
    let before = Entity::find_by_id(id).filter(Column::ChildId.eq(child.id)).one(&tx.db).await?;
    match &before {
        None if matches!(target, Target::Stored { .. }) => return Err(Error::NotFound),
        Some(before) if before.withdrawn => return Err(Error::Conflict(texts::absence_was_withdrawn())),
        // The first try may still be on its way to the disk.
        Some(before) if report.is(before) => return tx.commit().await.map(|()| (before.clone(), child)),
        Some(before) => check_version(before, seen)?,
        None => {}
    }
    if kita.paused {
        return Err(Error::KitaPaused);
    }
    let today = tx.config.calendar.day_of(tx.now);
    report.check_days(before.as_ref(), today)?;
    let Report { first_day, last_day, reason, message } = report;
    let absence = Model {
        id,
        kita_id: kita.id,
        child_id,
        first_day,
        last_day,
        reason,
        message,
        version: before.as_ref().map_or(1, |before| before.version + 1),
        by_team: guardian.is_team(),
        acknowledged: guardian.is_team(),
        withdrawn: false,
        reported_at: tx.now,
    };
    Entity::delete_by_id(id).exec(&tx.db).await?;
    insert(&tx.db, absence.clone()).await?;
    let open = Entity::find().filter(Column::ChildId.eq(child_id)).filter(Column::Withdrawn.eq(false));
    if open.filter(Column::LastDay.gte(today)).count(&tx.db).await? > MAX_OPEN {
        return Err(Error::LimitReached(texts::too_many_absences(MAX_OPEN)));
    }
    tx.commit().await.map(|()| (absence, child))
}

/// Passes if it has been withdrawn already.
pub async fn withdraw(app: &App, guardian: Guardian<'_>, id: Uuid) -> Result<()> {
    let (tx, _) = guardian.begin(app).await?;
    let (absence, _) = find(&tx, guardian, id).await?;
    let today = tx.config.calendar.day_of(tx.now);
    let blank =
        Model { first_day: today, last_day: today, reason: Reason::Other, message: None, withdrawn: true, ..absence };
    blank.into_active_model().reset_all().update(&tx.db).await?;
    tx.commit().await
}

/// Tells the family that the team has seen it.
pub async fn acknowledge(
    app: &App,
    caregiver: Caregiver,
    id: Uuid,
    seen: Option<i32>,
) -> Result<(Model, child::Model)> {
    let (tx, _) = caregiver.begin(app).await?;
    let (absence, child) = find(&tx, Guardian::Team(caregiver), id).await?;
    if absence.withdrawn {
        return Err(Error::Conflict(texts::absence_was_withdrawn()));
    }
    check_version(&absence, seen)?;
    let absence = ActiveModel { acknowledged: Set(true), ..absence.into_active_model() }.update(&tx.db).await?;
    tx.commit().await.map(|()| (absence, child))
}

pub(super) async fn purge(app: &App) -> Result<()> {
    app.db.purge(Entity, Column::LastDay.lt(oldest_day(app))).await
}

async fn find(tx: &Tx, guardian: Guardian<'_>, id: Uuid) -> Result<(Model, child::Model)> {
    let absence = Entity::find_by_id(id).find_both_related(child::Entity).filter(guardian.may_see(tx.now));
    absence.one(&tx.db).await?.ok_or(Error::NotFound)
}

fn check_version(stored: &Model, seen: Option<i32>) -> Result<()> {
    if seen.is_none_or(|seen| seen == stored.version) {
        Ok(())
    } else {
        Err(Error::Conflict(texts::absence_changed_meanwhile()))
    }
}

fn oldest_day(app: &App) -> NaiveDate {
    app.config.calendar.day_of(app.now()) - KEPT_FOR
}
