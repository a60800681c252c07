//! What the demo's families have answered and written. Mia's answer is left to the visitor.

use uuid::Uuid;

use crate::entity::answer::{self, Choices, Words};
use crate::entity::message::{self, ReadyMade};
use crate::entity::post;
use crate::platform::app::App;
use crate::platform::clock::new_id;
use crate::platform::db::insert_all;
use crate::platform::error::Result;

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
