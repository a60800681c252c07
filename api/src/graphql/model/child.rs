//! A child as its cards see it.

use async_graphql::{Context, ID, Object, SimpleObject};

use super::absence::Absence;
use super::message::Message;
use super::note::Note;
use super::question::Answer;
use crate::children::access::Guardian;
use crate::children::questions::answers;
use crate::children::{absences, appointments, messages, notices, seen};
use crate::graphql::scalars::Date;
use crate::graphql::scope::Scoped;
use crate::kitas::card::CardHolder;
use crate::kitas::view_key;
use crate::platform::error::Result;

pub struct Child(pub CardHolder);

/// A child, as its cards see it.
#[Object]
impl Child {
    /// The same for all its cards.
    async fn id(&self) -> ID {
        self.0.child().id.into()
    }

    /// As the team writes it.
    async fn name(&self) -> &str {
        &self.0.child().name
    }

    /// Its Kita.
    async fn kita_id(&self) -> ID {
        self.0.child().kita_id.into()
    }

    /// Its group.
    async fn board_id(&self) -> ID {
        self.0.child().board_id.unwrap_or_default().into()
    }

    /// After it, its cards end.
    async fn last_day(&self, ctx: &Context<'_>) -> Option<Date> {
        self.0.child().leaves_at.map(|end| Date(ctx.app().config.calendar.last_day_before(end)))
    }

    /// The Kita's newest link. With a `lastDay`, it is last year's for as long as that works.
    async fn link(&self, ctx: &Context<'_>) -> Result<String> {
        Ok(self.0.link(ctx.app()).await?.as_str().to_owned())
    }

    /// Its group's dates, for as long as this card works. It takes `?boards=` and `?lang=`.
    async fn calendar_url(&self, ctx: &Context<'_>) -> String {
        view_key::calendar_url_of_card(&ctx.app().config, &self.0)
    }

    /// Those that haven't ended, soonest first.
    async fn absences(&self, ctx: &Context<'_>) -> Result<Vec<Absence>> {
        let child = self.0.child();
        Ok(Absence::all_of(child, absences::open(ctx.app(), Guardian::Family(&self.0), child.id).await?))
    }

    /// The notices for cards only, newest first. The link has the others. `/calendar/<key>/<id>.ics` has a date of theirs as a
    /// file, with the key of `calendarUrl`.
    async fn notices(&self, ctx: &Context<'_>) -> Result<Vec<Note>> {
        Ok(Note::all_for_card(ctx, &self.0, notices::for_cards_only(ctx.app(), &self.0).await?))
    }

    /// The notices that have a question for it, for cards only or not, newest first.
    async fn questions(&self, ctx: &Context<'_>) -> Result<Vec<Note>> {
        Ok(Note::all_for_card(ctx, &self.0, notices::with_question(ctx.app(), &self.0).await?))
    }

    /// Those that count now.
    async fn answers(&self, ctx: &Context<'_>) -> Result<Vec<Answer>> {
        let rows = answers::of_family(ctx.app(), &self.0).await?;
        Ok(rows.into_iter().map(|row| (row, self.0.child().clone()).into()).collect())
    }

    /// The notices that have been marked as seen for it.
    async fn seen_ids(&self, ctx: &Context<'_>) -> Result<Vec<ID>> {
        Ok(seen::by_family(ctx.app(), &self.0).await?.into_iter().map(Into::into).collect())
    }

    /// The tabs that are its appointments.
    async fn appointment_ids(&self, ctx: &Context<'_>) -> Result<Vec<ID>> {
        Ok(appointments::of_family(ctx.app(), &self.0).await?.into_iter().map(Into::into).collect())
    }

    /// The latest 100, oldest first.
    async fn messages(&self, ctx: &Context<'_>) -> Result<Vec<Message>> {
        let child = self.0.child();
        Ok(Message::all_of(child, messages::thread(ctx.app(), Guardian::Family(&self.0), child.id).await?))
    }

    /// The team's messages with a higher `number` are unread on this card, though another may have read them.
    async fn messages_read_up_to(&self) -> i32 {
        self.0.read_up_to()
    }

    /// What the form for a message has to know.
    async fn messaging(&self, ctx: &Context<'_>) -> Result<Messaging> {
        let (app, kita) = (ctx.app(), self.0.kita(ctx.app()).await?);
        let open = messages::family_may_write(app.db.reader(), &kita, self.0.child().id, app.now()).await?;
        Ok(Messaging { open, hint: kita.message_hint })
    }
}

/// How a child's cards can write to the team.
#[derive(SimpleObject)]
struct Messaging {
    /// False where only the team starts a thread, unless it has written within 14 days.
    open: bool,
    /// The team's sentence on when it reads messages.
    hint: Option<String>,
}
