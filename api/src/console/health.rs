//! What the console tells of the instance without trying anything. [`check`](super::check) tries.

use chrono::TimeDelta;
use sea_orm::prelude::*;
use sea_orm::{QuerySelect, QueryTrait};

use crate::auth::operator::Operator;
use crate::entity::push_subscription::{Column, Entity};
use crate::entity::{account, kita, link};
use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::config::Config;
use crate::platform::db::Db;
use crate::platform::error::Result;
use crate::platform::language::{Message, texts};
use crate::platform::last_event::{self, Event};

const BACKUP_OVERDUE: TimeDelta = TimeDelta::days(2);

pub struct Health {
    pub last_backup: Option<Instant>,
    pub backup_warning: Option<Message>,
    pub last_mail_sent: Option<Instant>,
    pub last_mail_failed: Option<Instant>,
    pub bells: u64,
    /// Those whose last push has failed.
    pub failing_bells: u64,
}

pub async fn of_instance(app: &App, operator: &Operator) -> Result<Health> {
    let links = link::Entity::working(app.now()).select_only().column(link::Column::Token).into_query();
    let bells = Entity::find().filter(Column::Link.in_subquery(links));
    Ok(Health {
        last_backup: last_event::time_of(&app.db, Event::Backup).await?,
        backup_warning: backup_warning(operator, &app.db, &app.config, app.now()).await?,
        last_mail_sent: last_event::time_of(&app.db, Event::MailSent).await?.filter(|_| app.config.smtp_url.is_some()),
        last_mail_failed: last_event::time_of(&app.db, Event::MailFailed).await?,
        bells: bells.clone().count(app.db.reader()).await?,
        failing_bells: bells.filter(Column::Failures.gt(0)).count(app.db.reader()).await?,
    })
}

/// For a backup that is missing or old, unless there is nothing to lose.
pub async fn backup_warning(_: &Operator, db: &Db, config: &Config, now: Instant) -> Result<Option<Message>> {
    if kita::Entity::find().count(db.reader()).await? + account::Entity::find().count(db.reader()).await? == 0 {
        return Ok(None);
    }
    Ok(match last_event::time_of(db, Event::Backup).await? {
        // One that lies in the future was made under a wrong clock, and may be of any age.
        Some(at) if (now - at).abs() < BACKUP_OVERDUE => None,
        _ if config.backup_keep == 0 => Some(texts::warning_backups_off()),
        Some(at) => Some(texts::warning_old_backup(config.calendar.day_of(at).to_string())),
        None => Some(texts::warning_no_backup(config.backup_dir().display())),
    })
}
