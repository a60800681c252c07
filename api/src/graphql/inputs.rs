//! What parents, the team and the operator enter alike.

use async_graphql::{ID, InputObject};

use super::model::absence::AbsenceReason;
use super::scalars::{Date, Time, uuid};
use crate::children::absences::{Report, Target};
use crate::children::questions::answers::Given;
use crate::entity::content::{self, Tab};
use crate::entity::post::Kind;
use crate::files::attach::Wanted;
use crate::platform::client_key::ClientKey;
use crate::platform::error::Result;
use crate::posts::tabs::TabId;
use crate::push::endpoint::Browser;

/// When something takes place.
#[derive(Clone, InputObject)]
pub struct EventInput {
    /// From today to two years ahead.
    date: Date,
    /// Leave it out for the whole day.
    time: Option<Time>,
    /// The last of several days.
    last_day: Option<Date>,
    /// When it ends, on its last day. It needs `time`.
    end_time: Option<Time>,
}

impl From<EventInput> for content::Event {
    fn from(input: EventInput) -> Self {
        Self {
            date: input.date.0,
            time: input.time.map(|time| time.0),
            last_day: input.last_day.map(|day| day.0).filter(|day| *day != input.date.0),
            end_time: input.end_time.map(|time| time.0),
        }
    }
}

/// A tab of a notice, or of a note that is edited.
#[derive(Clone, InputObject)]
pub struct TabDraft {
    /// With it, it is that tab and keeps its takers.
    id: Option<ID>,
    /// One line of up to 60 characters.
    label: String,
    /// From 1 to 500, or to 50 on a note, and no fewer than are taken.
    places: i32,
    /// Makes it an appointment. Taking another appointment of the notice with the same key swaps.
    event: Option<EventInput>,
}

impl TabDraft {
    /// The tabs, and for each the one that it continues.
    pub fn parse_all(drafts: Vec<Self>) -> Result<(Vec<Tab>, Vec<Option<TabId>>)> {
        let parse = |Self { id, label, places, event }| {
            Ok((Tab { event: event.map(Into::into), ..Tab::new(label, places) }, stored_id(&id)?))
        };
        drafts.into_iter().map(parse).collect()
    }
}

pub fn stored_id(id: &Option<ID>) -> Result<Option<TabId>> {
    id.as_ref().map(|id| TabId::parse(id)).transpose()
}

/// What is no id names no upload.
pub fn wanted_files(kind: Kind, ids: Option<Vec<ID>>, descriptions: Option<Vec<String>>) -> Result<Wanted> {
    let ids = ids.iter().flatten().map(|id| uuid(id).unwrap_or_default()).collect();
    Wanted::new(kind, ids, descriptions.unwrap_or_default())
}

/// What a family and the team both say of an absence.
#[derive(InputObject)]
pub struct AbsenceFields {
    /// A random key of 22 to 256 characters, which names the report.
    key: String,
    /// With it, the report changes this absence of the child, whoever has reported it.
    id: Option<ID>,
    /// With `id`, the `version` that was seen. Another is `CONFLICT`.
    version: Option<i32>,
    /// From today to a year ahead. One that has begun may keep its first day.
    first_day: Date,
    /// An absence lasts up to 60 days.
    last_day: Date,
    /// Why.
    reason: AbsenceReason,
    /// Up to 300 characters.
    message: Option<String>,
}

impl AbsenceFields {
    pub fn parse(&self) -> Result<(Target, Report)> {
        let key = ClientKey::chosen_or_random("key", Some(self.key.clone()))?;
        let target = match &self.id {
            Some(id) => Target::Stored { id: uuid(id)?, seen: self.version },
            None => Target::Key(key),
        };
        Ok((target, Report::new(self.first_day.0, self.last_day.0, self.reason.into(), self.message.as_deref())?))
    }
}

/// What a family and the team both say in an answer.
#[derive(InputObject)]
pub struct AnswerFields {
    /// The notice.
    note_id: ID,
    /// The notice's, as it was read. If it has asked something else since, that is `CONFLICT`.
    version: i32,
    /// One option, or several where the question allows it. In holiday care, none is an answer too.
    option_ids: Vec<ID>,
    /// Who gives a consent, in up to 60 characters.
    name: Option<String>,
    /// Up to 300 characters.
    comment: Option<String>,
}

impl AnswerFields {
    pub fn parse(&self) -> Result<Given> {
        let options = Vec::from_iter(self.option_ids.iter().map(|id| id.as_str()));
        Given::new(uuid(&self.note_id)?, self.version, &options, self.name.as_deref(), self.comment.as_deref())
    }
}

/// What `PushSubscription.toJSON()` gives in a browser.
#[derive(InputObject)]
pub struct PushSubscriptionInput {
    /// An https address at the push service of Google, Mozilla, Apple, Microsoft or Samsung.
    endpoint: String,
    /// An uncompressed P-256 point, in base64url.
    #[graphql(name = "p256dh")]
    p256dh: String,
    /// 16 bytes, in base64url.
    auth: String,
}

impl PushSubscriptionInput {
    pub fn parse(&self) -> Result<Browser> {
        Browser::parse(&self.endpoint, &self.p256dh, &self.auth)
    }
}
