//! Ringing the bells of some children's cards. Such a push says only that there is something new.

use std::collections::{HashMap, HashSet};

use sea_orm::prelude::*;

use super::endpoint::Endpoint;
use super::{batches, budgets, reach};
use crate::budget::Limits;
use crate::entity::{kita, post, push_message, push_subscription as subscription};
use crate::platform::app::Tx;
use crate::platform::clock::new_id;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, Message, texts};
use crate::visibility;

/// For a notice that only cards get. The caller holds the Kita's lock, here and below.
pub async fn announce(tx: &Tx, notice: &post::Model) -> Result<()> {
    let kita = kita::Entity::find_by_id(notice.kita_id).one(&tx.db).await?.ok_or(Error::NotFound)?;
    let is_urgent = notice.placement == Some(post::Placement::Urgent);
    let body = if is_urgent { texts::push_something_urgent() } else { texts::push_something_new() };
    ring_within_budget(tx, &kita, visibility::children_reached_by(notice), body).await
}

/// For what has to be stored whether or not it rings.
pub async fn ring_within_budget(tx: &Tx, kita: &kita::Model, children: Expr, body: Message) -> Result<()> {
    match ring(tx, kita, children, body).await {
        Ok(_) | Err(Error::OverBudget { .. }) => Ok(()),
        Err(error) => Err(error),
    }
}

/// Each browser rings once. Returns those of the children that meet the condition for which one does.
pub async fn ring(tx: &Tx, kita: &kita::Model, children: Expr, body: Message) -> Result<HashSet<Uuid>> {
    let ringing = reach::card_bells(&tx.db, kita.id, children, tx.now).await?;
    let bells: HashMap<_, _> = ringing.iter().map(|bell| (bell.subscription.id, &bell.subscription)).collect();
    if bells.is_empty() {
        return Ok(HashSet::new());
    }
    let (limits, count) = (Limits::default().quota(budgets::FAMILIES, kita.id), bells.len() as i64);
    if let Err(refusal) = limits.reserve_amount(tx, count).await {
        // The caller may commit all the same.
        return limits.give_back(tx, count).await.and(Err(refusal));
    }

    // A tag of its own, so that it replaces no notice's push on the phone.
    let batch = Uuid::from_u128(!kita.id.as_u128());
    let message = |to: &subscription::Model| {
        Some(push_message::Model {
            id: new_id(tx.now),
            subscription_id: to.id,
            service: Endpoint::parse(&to.endpoint).ok()?.service.to_owned(),
            batch,
            title: kita.name.clone(),
            body: body.text(Language::negotiate(&to.language)),
            quoted_note_id: None,
            retry_at: None,
        })
    };
    batches::enqueue(tx, batch, &Vec::from_iter(bells.into_values().filter_map(message))).await?;
    Ok(ringing.iter().map(|bell| bell.child_id).collect())
}
