//! Parents' evening: larger budgets for pinning, for one network, in one Kita, for a few hours.

use chrono::TimeDelta;
use sea_orm::IntoActiveModel;
use sea_orm::prelude::*;
use sea_orm::sea_query::OnConflict;

use super::link::Link;
use super::team::Admin;
use crate::budget::{Grants, Limits};
use crate::entity::link;
use crate::entity::parents_evening::{Column, Entity, Model};
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::platform::keys::{Key, Keys};
use crate::platform::language::texts;
use crate::platform::network::Network;

const DURATION: TimeDelta = TimeDelta::hours(3);
const FACTOR: i64 = 5;

/// Grants it to the caller's network, and returns its end.
pub async fn start(app: &App, caller: &Caller, member: &Admin) -> Result<Instant> {
    if caller.network == Network::Unknown {
        return Err(Error::Forbidden(texts::evening_network_unknown()));
    }
    let tx = app.begin_for(member.kita_id()).await?;
    let links = link::Entity::working(tx.now).filter(link::Column::KitaId.eq(member.lock(&tx).await?.id));
    let links: Vec<_> = links.all(&tx.db).await?.iter().flat_map(|link| Link::parse(&link.token)).collect();
    let expires_at = tx.now + DURATION;
    let grants = links.iter().flat_map(|link| digests(&tx.keys, link, caller.network, tx.now));
    Entity::insert_many(grants.map(|digest| Model { digest, expires_at }.into_active_model()))
        .on_conflict(OnConflict::column(Column::Digest).update_column(Column::ExpiresAt).to_owned())
        .exec_without_returning(&tx.db)
        .await?;
    tx.commit().await?;
    app.state::<Grants>().reload(&app.db, app.now()).await?;
    Ok(expires_at)
}

pub async fn running_until(app: &App, caller: &Caller, link: &Link) -> Result<Option<Instant>> {
    let (keys, now) = (app.keys().await?, app.now());
    app.state::<Grants>().end_of(|| digests(&keys, link, caller.network, now), &app.db, now).await
}

/// The empty limits with which pinning a note or a picture starts. A parents' evening enlarges what is added to them.
pub async fn limits_for_pinning(app: &App, caller: &Caller, link: &Link) -> Result<Limits> {
    let granted = running_until(app, caller, link).await?.is_some();
    Ok(if granted { Limits::enlarged(FACTOR, link) } else { Limits::default() })
}

pub async fn purge(app: &App) -> Result<()> {
    app.db.purge(Entity, Column::ExpiresAt.lte(app.now())).await
}

/// Under every live key, so that a rotation doesn't end the evening.
fn digests(keys: &Keys, link: &Link, network: Network, now: Instant) -> Vec<Vec<u8>> {
    let digest = |key: &Key| key.signer.digest(&[b"evening", link.as_str().as_bytes(), &network.to_bytes()]);
    keys.live(now).iter().map(digest).collect()
}
