//! A Kita's children, with their absences, answers and messages.

use async_graphql::{Context, ID, Object};
use chrono::NaiveDate;

use crate::children::access::{Caregiver, Guardian};
use crate::children::questions::{emergency_care, tally};
use crate::children::{former, messages, roster, seen, today};
use crate::graphql::model::absence::{Absence, GroupDay};
use crate::graphql::model::managed_child::{FormerChild, ManagedChild};
use crate::graphql::model::message::Message;
use crate::graphql::model::question::{Answer, QuestionProgress, SeenByChild, StayedHome};
use crate::graphql::scalars::{Date, uuid};
use crate::graphql::scope::Scoped;
use crate::kitas::team::Member;
use crate::platform::error::Result;
use crate::push;

pub struct Children(pub Member);

impl Children {
    fn caregiver(&self) -> Result<Caregiver> {
        Caregiver::of(self.0)
    }
}

#[Object(name = "ManagedKitaChildren")]
impl Children {
    /// Those of the caller's groups, by name. Like all about children, it is `FORBIDDEN` for the council, and for an API
    /// token without that right.
    async fn children(&self, ctx: &Context<'_>) -> Result<Vec<ManagedChild>> {
        let caregiver = self.caregiver()?;
        Ok(ManagedChild::all(caregiver, roster::list(ctx.app(), caregiver).await?))
    }

    /// Those of them for whom no phone rings, so that the team has to tell their families.
    async fn children_without_bell(&self, ctx: &Context<'_>) -> Result<Vec<ManagedChild>> {
        let caregiver = self.caregiver()?;
        let reached = push::reach::children(ctx.app(), self.0).await?;
        let mut children = roster::list(ctx.app(), caregiver).await?;
        children.retain(|child| !reached.contains(&child.id));
        Ok(ManagedChild::all(caregiver, children))
    }

    /// One of the `children`.
    async fn child(&self, ctx: &Context<'_>, #[graphql(desc = "The child.")] id: ID) -> Result<ManagedChild> {
        let caregiver = self.caregiver()?;
        let child = Guardian::Team(caregiver).child(ctx.app().db.reader(), uuid(&id)?, ctx.app().now()).await?;
        Ok(ManagedChild::new(caregiver, child))
    }

    /// Those that were removed or have left within 30 days, by name.
    async fn former_children(&self, ctx: &Context<'_>) -> Result<Vec<FormerChild>> {
        Ok(former::list(ctx.app(), self.caregiver()?).await?.into_iter().map(FormerChild).collect())
    }

    /// One for each child of the caller's groups that is away. Of overlapping ones, the latest that is not acknowledged.
    async fn absences(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Without it, today.")] day: Option<Date>,
    ) -> Result<Vec<Absence>> {
        today::away(ctx.app(), self.caregiver()?, day_or_today(ctx, day)).await.map(Absence::all)
    }

    /// The caller's groups on a day, in the team's order.
    async fn attendance(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Without it, today.")] day: Option<Date>,
    ) -> Result<Vec<GroupDay>> {
        Ok(today::groups(ctx.app(), self.caregiver()?, day_or_today(ctx, day))
            .await?
            .into_iter()
            .map(GroupDay)
            .collect())
    }

    /// Up to 200 absences that begin after today and are not acknowledged, soonest first.
    async fn unseen_absences(&self, ctx: &Context<'_>) -> Result<Vec<Absence>> {
        today::unseen_ahead(ctx.app(), self.caregiver()?).await.map(Absence::all)
    }

    /// The answers to a notice's question that count now, for the caller's groups, by the child's name.
    /// `/export/answers/<noteId>` has them as CSV.
    async fn answers(&self, ctx: &Context<'_>, #[graphql(desc = "The notice.")] note_id: ID) -> Result<Vec<Answer>> {
        Ok(Answer::all(tally::of(ctx.app(), self.caregiver()?, uuid(&note_id)?).await?.answered))
    }

    /// The children who are asked and have no answer, by name.
    async fn unanswered(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The notice.")] note_id: ID,
    ) -> Result<Vec<ManagedChild>> {
        let caregiver = self.caregiver()?;
        Ok(ManagedChild::all(caregiver, tally::of(ctx.app(), caregiver, uuid(&note_id)?).await?.missing))
    }

    /// Up to 2,000 consents that were given to a notice's earlier words, the latest words first.
    async fn earlier_answers(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The notice.")] note_id: ID,
    ) -> Result<Vec<Answer>> {
        tally::earlier_consents(ctx.app(), self.caregiver()?, uuid(&note_id)?).await.map(Answer::all)
    }

    /// The newest 20 of the questions that are up.
    async fn questions(&self, ctx: &Context<'_>) -> Result<Vec<QuestionProgress>> {
        QuestionProgress::all(ctx, self.caregiver()?).await
    }

    /// Who of the children that a notice asks stayed home in their last ten times of emergency care.
    async fn stayed_home(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The notice.")] note_id: ID,
    ) -> Result<Vec<StayedHome>> {
        let days = emergency_care::stayed_home(ctx.app(), self.caregiver()?, uuid(&note_id)?).await?.into_iter();
        Ok(days
            .map(|(id, days)| StayedHome { child_id: id.into(), days: days.into_iter().map(Date).collect() })
            .collect())
    }

    /// Whose family has seen a notice that asks for it, for the caller's groups.
    async fn seen_by_child(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The notice.")] note_id: ID,
    ) -> Result<SeenByChild> {
        let caregiver = self.caregiver()?;
        let (seen, missing) = seen::by_child(ctx.app(), caregiver, uuid(&note_id)?).await?;
        Ok(SeenByChild { seen: ManagedChild::all(caregiver, seen), missing: ManagedChild::all(caregiver, missing) })
    }

    /// The messages of the caller's groups' families that nobody in the team has read, oldest first. Beyond 400, the
    /// earliest of the children with the most are left out.
    async fn unread_messages(&self, ctx: &Context<'_>) -> Result<Vec<Message>> {
        Ok(messages::unread(ctx.app(), self.caregiver()?).await?.into_iter().map(Into::into).collect())
    }

    /// The messages of the caller's groups' families that the team has read today: the latest 400, newest first.
    async fn messages_read_today(&self, ctx: &Context<'_>) -> Result<Vec<Message>> {
        Ok(messages::read_today(ctx.app(), self.caregiver()?).await?.into_iter().map(Into::into).collect())
    }
}

fn day_or_today(ctx: &Context<'_>, day: Option<Date>) -> NaiveDate {
    day.map_or_else(|| ctx.app().config.calendar.day_of(ctx.app().now()), |day| day.0)
}
