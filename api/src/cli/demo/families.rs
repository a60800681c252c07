//! What the demo's families have answered and written. Mia's answer is left to the visitor.

use sea_orm::IntoActiveModel;
use sea_orm::prelude::*;

use crate::entity::answer::{self, Choices, Words};
use crate::entity::message::{self, ReadyMade};
use crate::entity::{place, post, response};
use crate::platform::app::App;
use crate::platform::clock::new_id;
use crate::platform::db::insert_all;
use crate::platform::error::Result;
use crate::platform::secret;

/// A line of a list, and who has signed up for it.
const HELPERS: [(&str, &str); 4] =
    [("Kuchen", "Selin Aydın"), ("Kuchen", "Eva Roth"), ("Kuchen", "Anna Nowak"), ("Aufbau", "Jan Weber")];
/// The options that each voter has chosen.
const BALLOTS: [&[usize]; 7] = [&[0, 1], &[1], &[1, 2], &[0], &[1], &[2], &[0, 1]];

/// Does nothing for a notice that asks no question.
pub async fn consent(app: &App, notice: &post::Model, [_, elif, jonas, zofia, lina]: [Uuid; 5]) -> Result<()> {
    let Some(question) = &notice.question else { return Ok(()) };
    let (tx, yes, no) = (app.begin().await?, 0, 1);
    let given =
        [(elif, yes, "Selin Aydın"), (jonas, yes, "Jan Weber"), (zofia, no, "Anna Nowak"), (lina, yes, "Eva Roth")];
    let answers = given.map(|(child_id, choice, name)| answer::Model {
        note_id: notice.id,
        child_id,
        round: question.round,
        kind: question.kind,
        choices: Choices([choice].into()),
        name: Some(name.into()),
        comment: None,
        words: Some(Words::of(notice)),
        card_created_at: Some(tx.now),
        changed: false,
        has_place: None,
        answered_at: tx.now,
    });
    insert_all(&tx.db, answers.into()).await?;
    tx.commit().await
}

/// Signs up and votes, where the notice has a list or a poll.
pub async fn respond(app: &App, mut notice: post::Model) -> Result<()> {
    let (tx, note_id) = (app.begin().await?, notice.id);
    let new_key = || secret::hash(&secret::token());
    let (mut places, mut votes) = (Vec::new(), Vec::new());
    for tab in notice.tabs.iter_mut().flat_map(|tabs| &mut tabs.0) {
        for (_, name) in HELPERS.into_iter().filter(|(line, _)| *line == tab.label) {
            let (id, name, key_hash) = (new_id(tx.now), name.into(), new_key());
            places.push(place::Model { id, note_id, tab: tab.number, name, message: None, key_hash, child_id: None });
            tab.taken += 1;
        }
    }
    if let Some(poll) = &mut notice.poll {
        for ballot in BALLOTS {
            let key_hash = new_key();
            for &index in ballot {
                votes.push(response::Model { note_id, key_hash: key_hash.clone(), choice: poll.options[index].number });
                poll.options[index].votes += 1;
            }
            poll.voters += 1;
        }
    }
    insert_all(&tx.db, places).await?;
    insert_all(&tx.db, votes).await?;
    notice.into_active_model().reset_all().update(&tx.db).await?;
    tx.commit().await
}

/// One unread message each way.
pub async fn write(app: &App, kita_id: Uuid, [mia, .., lina]: [Uuid; 5]) -> Result<()> {
    let tx = app.begin().await?;
    let sent = [
        (mia, true, ReadyMade::SpareClothesMissing, "Vor allem Socken und eine Hose."),
        (lina, false, ReadyMade::PickedUpByAnother, "Oma Gisela kommt um 15 Uhr."),
    ];
    let messages = sent.map(|(child_id, from_team, ready_made, text)| message::Model {
        id: new_id(tx.now),
        kita_id,
        child_id,
        number: 1,
        from_team,
        ready_made: Some(ready_made),
        text: Some(text.into()),
        sent_at: tx.now,
        read_at: None,
    });
    insert_all(&tx.db, messages.into()).await?;
    tx.commit().await
}
