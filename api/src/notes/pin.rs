//! Pinning a note.

use chrono::NaiveDate;

use super::author_key::AuthorKey;
use super::content::Content;
use super::form_token::FormProof;
use super::store::Pin;
use super::tabs::{self, NewTab};
use super::{budgets, event, expiry};
use crate::entity::note;
use crate::kitas::access::BoardAddress;
use crate::kitas::evening;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::error::Result;
use crate::push;

pub struct Draft {
    pub content: Content,
    pub expires_on: Option<NaiveDate>,
    pub tabs: Vec<NewTab>,
    pub author_key: Option<String>,
    pub push_endpoint: Option<String>,
    pub proof: FormProof,
}

pub struct Pinned {
    pub note: note::Model,
    pub author_key: String,
}

pub async fn pin(app: &App, caller: &Caller, board: &BoardAddress, draft: Draft) -> Result<Pinned> {
    let (calendar, now) = (app.config.calendar, app.now());
    let content = draft.content.cleaned()?;
    event::check(content.event, calendar.day_of(now))?;
    let last_day = draft.expires_on.unwrap_or_else(|| expiry::default_day(content.event, calendar, now));
    let expires_at = expiry::after(last_day, calendar, now, now)?;
    let key = AuthorKey::chosen_or_random("authorKey", draft.author_key)?;
    let mut note = content.into_note(board.board_id, &key.secret, now, expires_at);
    note.tabs = tabs::cleaned(&draft.tabs)?;
    draft.proof.check(app, board.board_id).await?;

    let bill = budgets::pinning(evening::bill(app, caller, &board.link).await?, caller.network, board);
    // Before the look-up, so that invented links pay too.
    bill.charge(app).await?;
    board.open(app).await?.writable()?;
    bill.charge_after_look_up(app).await?;
    note.author_endpoint = push::author::mark(app, note.id, draft.push_endpoint.as_deref()).await?;

    let pin = Pin { board: board.clone(), bill, note, may_be_repeated: key.chosen_by_client };
    Ok(Pinned { note: pin.store(app).await?, author_key: key.secret })
}
