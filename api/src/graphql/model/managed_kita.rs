//! A Kita as its team sees it.

use async_graphql::{Context, ID, InputObject, Object, SimpleObject};
use chrono::NaiveDate;

use super::absence::{Absence, GroupDay};
use super::bells::Bells;
use super::files::Storage;
use super::invitation::{Invitation, Role};
use super::managed_board::{ManagedBoard, QuotaUse};
use super::managed_child::{FormerChild, ManagedChild};
use super::message::Message;
use super::note::Note;
use super::operator_log::OperatorLogConnection;
use super::question::{Answer, QuestionProgress, SeenByChild, StayedHome};
use super::report_case::ReportCase;
use super::responses::TakenTab;
use crate::children::access::{Caregiver, Guardian};
use crate::children::questions::{emergency_care, tally};
use crate::children::{appointments, former, messages, roster, seen, today};
use crate::deletion::kita::Deleted;
use crate::entity::{account, kita, member};
use crate::graphql::scalars::{Date, DateTime, cursor, uuid};
use crate::graphql::scope::Scoped;
use crate::kitas::{boards, evening, manage, members, new_year, roles, team, view_key};
use crate::platform::error::Result;
use crate::posts::notes::approval;
use crate::posts::notices::filter::Filter;
use crate::posts::notices::{kept, past, removed};
use crate::posts::search::Words;
use crate::posts::{feed, tabs};
use crate::push;
use crate::reports::{open_cases, quotas};
use crate::{console, files, invitations, translation};

pub struct ManagedKita {
    pub member: team::Member,
    pub kita: kita::Model,
}

impl ManagedKita {
    pub async fn load(ctx: &Context<'_>, id: &ID) -> Result<Self> {
        let member = ctx.member(id).await?;
        Ok(Self { member, kita: member.kita(ctx.app()).await? })
    }

    fn caregiver(&self) -> Result<Caregiver> {
        Caregiver::of(self.member)
    }
}

fn day_or_today(ctx: &Context<'_>, day: Option<Date>) -> NaiveDate {
    day.map_or_else(|| ctx.app().config.calendar.day_of(ctx.app().now()), |day| day.0)
}

/// A Kita, as its team sees it. Its posts and cases are those that the caller's role covers.
#[Object]
impl ManagedKita {
    /// Its id.
    async fn id(&self) -> ID {
        self.kita.id.into()
    }

    /// Its name.
    async fn name(&self) -> &str {
        &self.kita.name
    }

    /// The parents' secret, which their fields take as `link`.
    async fn link(&self, ctx: &Context<'_>) -> Result<String> {
        Ok(manage::link_of(ctx.app().db.reader(), self.kita.id).await?.as_str().to_owned())
    }

    /// The address to hand to parents.
    async fn url(&self, ctx: &Context<'_>) -> Result<String> {
        Ok(manage::link_of(ctx.app().db.reader(), self.kita.id).await?.url(&ctx.app().config))
    }

    /// The address that shows only what the team has published. Add `/week`, `/year`, `/display` or `/notices/<id>`.
    async fn view_url(&self, ctx: &Context<'_>) -> Result<String> {
        let link = manage::link_of(ctx.app().db.reader(), self.kita.id).await?;
        Ok(view_key::url(&ctx.app().config, self.kita.id, &link))
    }

    /// The last day of last year's link, while that still works.
    async fn old_link_until(&self, ctx: &Context<'_>) -> Result<Option<Date>> {
        let end = new_year::end_of_old_link(ctx.app().db.reader(), self.kita.id, ctx.app().now()).await?;
        Ok(end.map(|end| Date(ctx.app().config.calendar.last_day_before(end))))
    }

    /// Whether its posts are translated.
    async fn translation(&self, ctx: &Context<'_>) -> bool {
        translation::translator_of(&ctx.app().config, &self.kita).is_some()
    }

    /// Whether the operator has paused it.
    async fn paused(&self) -> bool {
        self.kita.paused
    }

    /// Whether its German ready-made notices say “Sie”, and not “ihr”.
    async fn formal(&self) -> bool {
        self.kita.formal
    }

    /// Whether it has children with cards.
    async fn cards(&self) -> bool {
        self.kita.cards
    }

    /// The groups whose notes and children are in the caller's care. For an admin, all.
    async fn group_ids(&self, ctx: &Context<'_>) -> Result<Vec<ID>> {
        Ok(self.member.groups().all(ctx.app().db.reader()).await?.into_iter().map(|group| group.id.into()).collect())
    }

    /// Those of the caller's groups, by name. Like all about children, it is `FORBIDDEN` for the council, and for an API
    /// token without that right.
    async fn children(&self, ctx: &Context<'_>) -> Result<Vec<ManagedChild>> {
        let caregiver = self.caregiver()?;
        Ok(ManagedChild::all(caregiver, roster::list(ctx.app(), caregiver).await?))
    }

    /// Those of them for whom no phone rings, so that the team has to tell their families.
    async fn children_without_bell(&self, ctx: &Context<'_>) -> Result<Vec<ManagedChild>> {
        let caregiver = self.caregiver()?;
        let reached = push::reach::children(ctx.app(), self.member).await?;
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

    /// Its sentence on when the team reads messages.
    async fn message_hint(&self) -> Option<&str> {
        self.kita.message_hint.as_deref()
    }

    /// Whether a family can only answer the team's messages.
    async fn team_starts_threads(&self) -> bool {
        self.kita.team_starts_threads
    }

    /// Whether this session has a bell for its messages.
    async fn message_bell(&self, ctx: &Context<'_>) -> Result<bool> {
        match ctx.identity().await?.signed_in() {
            Ok(session) => push::staff::is_on(ctx.app(), session, self.member).await,
            Err(_) => Ok(false),
        }
    }

    /// How many of its parents' phones have a bell.
    async fn bells(&self, ctx: &Context<'_>) -> Result<Bells> {
        push::reach::of_kita(ctx.app(), self.member).await.map(Into::into)
    }

    /// Its notices, each once and newest first, the scheduled ones too.
    async fn notices(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Leaves out those that don't match.")] filter: Option<NoticeFilter>,
    ) -> Result<Vec<Note>> {
        feed::all_notices(ctx.app(), self.member, &NoticeFilter::parse(filter, ctx)?)
            .await
            .map(|posts| Note::all_for_team(ctx, posts))
    }

    /// Up to 100 of its notices that have ended within 400 days, the latest first. They have their files and the names
    /// on their lists for 90 days, and then their counts.
    async fn past_notices(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "How many to leave out, for the next page.", default)] skip: u32,
        #[graphql(desc = "Leaves out those that don't match.")] filter: Option<NoticeFilter>,
    ) -> Result<Vec<Note>> {
        let filter = NoticeFilter::parse(filter, ctx)?;
        past::page(ctx.app(), self.member, &filter, skip.into()).await.map(|posts| Note::all_for_team(ctx, posts))
    }

    /// Up to 100 of its notices that were taken down within 30 days, the latest first.
    async fn removed_notices(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "How many to leave out, for the next page.", default)] skip: u32,
        #[graphql(desc = "Leaves out those that don't match.")] filter: Option<NoticeFilter>,
    ) -> Result<Vec<Note>> {
        let filter = NoticeFilter::parse(filter, ctx)?;
        removed::page(ctx.app(), self.member, &filter, skip.into()).await.map(|posts| Note::all_for_team(ctx, posts))
    }

    /// One of its notices, whether it is up, past or removed. Null for one that is gone for good.
    async fn notice(&self, ctx: &Context<'_>, #[graphql(desc = "The notice.")] id: ID) -> Result<Option<Note>> {
        Ok(kept::find(ctx.app(), self.member, uuid(&id)?).await?.map(Note::for_team))
    }

    /// Who has taken the tabs of a note or notice, also of a past or removed one that still has its responses.
    async fn taken_tabs(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The note or notice.")] note_id: ID,
    ) -> Result<Vec<TakenTab>> {
        let takers = tabs::takers_in_kita(ctx.app(), self.member, uuid(&note_id)?).await?;
        Ok(appointments::with_names(ctx.app(), self.member, takers).await?.into_iter().map(Into::into).collect())
    }

    /// The 40 notes that have waited longest for approval.
    async fn pending_notes(&self, ctx: &Context<'_>) -> Result<Vec<Note>> {
        approval::waiting(ctx.app(), self.member).await.map(|posts| Note::all_for_team(ctx, posts))
    }

    /// How many notes wait for approval.
    async fn pending_note_count(&self, ctx: &Context<'_>) -> Result<u64> {
        approval::count(ctx.app(), self.member).await
    }

    /// How much of its room for files it uses.
    async fn storage(&self, ctx: &Context<'_>) -> Result<Storage> {
        files::quotas::of_kita(ctx.app(), self.member).await.map(Into::into)
    }

    /// The caller's role in it.
    async fn role(&self) -> Role {
        self.member.role().into()
    }

    /// Its boards, in the team's order.
    async fn boards(&self, ctx: &Context<'_>) -> Result<Vec<ManagedBoard>> {
        Ok(boards::of_team(ctx.app(), self.member).await?.into_iter().map(ManagedBoard).collect())
    }

    /// Its team by role, the owner first. An educator or a member of the council gets only their own entry.
    async fn members(&self, ctx: &Context<'_>) -> Result<Vec<Member>> {
        let mut team = members::of_kita(ctx.app().db.reader(), self.kita.id).await?;
        team.retain(|(_, account)| self.member.role().is_admin() || self.member.account_id() == Some(account.id));
        let groups = roles::groups_by_member(ctx.app().db.reader(), self.kita.id).await?;
        let member = |(member, account): (member::Model, account::Model)| Member {
            board_ids: groups.get(&account.id).into_iter().flatten().map(Into::into).collect(),
            id: account.id.into(),
            name: account.name,
            email: account.email,
            role: member.role.into(),
        };
        Ok(team.into_iter().map(member).collect())
    }

    /// Its open invitations. Only the owner and admins get any.
    async fn invitations(&self, ctx: &Context<'_>) -> Result<Vec<Invitation>> {
        let open = invitations::open_in(ctx.app().db.reader(), self.kita.id, ctx.app().now()).await?;
        Ok(open.into_iter().filter(|_| self.member.role().is_admin()).map(Into::into).collect())
    }

    /// The reported notes on which the team has yet to decide, oldest first. Up to 40, and fewer if their texts are long.
    async fn open_cases(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The `cursor` of the last case on the page before.")] after: Option<String>,
    ) -> Result<Vec<ReportCase>> {
        Ok(open_cases::page(ctx.app(), &self.member, cursor(after)?).await?.into_iter().map(ReportCase).collect())
    }

    /// How many open cases there are, on all pages.
    async fn open_case_count(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Counts only those after the case with this `cursor`.")] after: Option<String>,
    ) -> Result<u64> {
        open_cases::count(ctx.app(), &self.member, cursor(after)?).await
    }

    /// A page of what operators have done to it and to its team's accounts within a year. For its owner.
    async fn operator_log(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The `endCursor` of the page before.")] after: Option<String>,
    ) -> Result<OperatorLogConnection> {
        console::log::of_kita(ctx.app(), &self.member.as_owner()?, cursor(after)?).await.map(Into::into)
    }

    /// The end of the parents' evening that is running on the caller's network.
    async fn parents_evening_until(&self, ctx: &Context<'_>) -> Result<Option<DateTime>> {
        let link = manage::link_of(ctx.app().db.reader(), self.kita.id).await?;
        Ok(evening::running_until(ctx.app(), ctx.caller(), &link).await?.map(DateTime))
    }

    /// How many notes all its boards have taken this hour and this day.
    async fn quotas(&self, ctx: &Context<'_>) -> Result<Vec<QuotaUse>> {
        Ok(quotas::of_kita(ctx.app(), self.member).await?.iter().map(Into::into).collect())
    }
}

/// Which of its notices the team is looking for.
#[derive(Default, InputObject)]
struct NoticeFilter {
    /// Words that it must all have, as for `search`. Of a list with megabytes of text, only the first part is searched.
    text: Option<String>,
    /// A group whose parents get it. They also get what is on a topic or for the whole Kita.
    group_id: Option<ID>,
}

impl NoticeFilter {
    fn parse(given: Option<Self>, ctx: &Context<'_>) -> Result<Filter> {
        let Self { text, group_id } = given.unwrap_or_default();
        Ok(Filter {
            words: text.as_deref().map(Words::typed).transpose()?,
            language: ctx.caller().language,
            group_id: group_id.as_ref().map(uuid).transpose()?,
        })
    }
}

/// A Kita that has been deleted, and can still be restored.
#[derive(SimpleObject)]
pub struct DeletedKita {
    /// Its id.
    id: ID,
    /// Its name.
    name: String,
    /// When it is erased.
    restorable_until: DateTime,
}

impl From<Deleted> for DeletedKita {
    fn from(Deleted { id, name, restorable_until }: Deleted) -> Self {
        Self { id: id.into(), name, restorable_until: DateTime(restorable_until) }
    }
}

/// Someone in a Kita's team.
#[derive(SimpleObject)]
struct Member {
    /// The id of their account.
    id: ID,
    /// Their name.
    name: String,
    /// Their address.
    email: String,
    /// What they may do.
    role: Role,
    /// An educator's groups.
    board_ids: Vec<ID>,
}
