//! From the form to what is sent. The server checks the rest.

use kibo_web::api::{Error, Result};
use kibo_web::files::{Uploaded, uploaded};
use kibo_web::form::ListRow;
use kibo_web::note::{Event, Note};
use kibo_web::question::QuestionKind;
use kibo_web::ready_made::{ReadyMade, ReadyMadeKind};
use kibo_web::texts::Texts;
use kibo_web::{dates, text};

use super::Editor;
use super::draft::{Draft, given};
use super::photos::MOST_FILES;
use super::responses::Response;
use crate::operations::{NoticeDraft, PollDraft, PollOptionDraft, QuestionDraft, ReadyMadeInput, TabDraft};

const OPTION_LIMIT: usize = 60;
/// A form that has stood open may name a time that has just passed. An earlier one is mistyped.
const JUST_PASSED_MS: f64 = 3_600_000.0;

impl Editor {
    /// Asks for other boards, if a chosen one has been deleted since.
    pub(super) fn board_gone(&self, texts: &Texts) -> Option<&'static str> {
        let is_gone = |id: &String| self.kita.boards.iter().all(|board| board.id != *id);
        self.draft.boards().iter().any(is_gone).then_some(texts.chosen_board_has_been_deleted())
    }

    /// Also waits for the files.
    pub(super) async fn check(&self, texts: &'static Texts) -> Result<()> {
        let draft = &self.draft.as_chosen();
        let is_bare = |response| draft.responses() == [response] && !draft.has_entered(response);
        let (event, publish_at) =
            (draft.entered_event(), given(&draft.publish_at).map(|typed| dates::from_local(&typed)));
        let is_past = |time: &String| dates::milliseconds(time) < js_sys::Date::now() - JUST_PASSED_MS;
        let mistakes = [
            ("boardIds", self.board_gone(texts)),
            ("boardIds", (!self.kita.may_address(&draft.boards())).then_some(texts.choose_own_groups())),
            ("event", (event.date.is_empty() && event != Event::default()).then_some(texts.choose_day())),
            (
                "time",
                (draft.kind == Some(ReadyMadeKind::ClosingEarly) && event.time.is_none()).then_some(texts.give_time()),
            ),
            ("tabs", is_bare(Response::List).then_some(texts.list_needs_line())),
            (
                "poll",
                (draft.responses() == [Response::Poll] && self.poll().is_none()).then_some(texts.poll_needs_options()),
            ),
            ("question", is_bare(Response::Question).then_some(texts.choose_preset())),
            ("appointments", is_bare(Response::Appointments).then_some(texts.appointments_needed())),
            ("appointments", (!draft.plan.first_day.is_empty()).then_some(texts.appointments_not_added())),
            (
                "appointments",
                draft
                    .moving
                    .as_ref()
                    .filter(|wish| wish.is_pending(&draft.appointments))
                    .map(|_| texts.appointment_not_moved()),
            ),
            (
                "publishAt",
                publish_at
                    .as_ref()
                    .filter(|time| time.as_ref().is_none_or(is_past))
                    .map(|_| texts.publish_time_has_passed()),
            ),
        ];
        if let Some((field, Some(message))) = mistakes.into_iter().find(|(_, message)| message.is_some()) {
            return Err(Error::local(message, Some(field)));
        }
        for (field, options) in [("poll", &draft.poll.options), ("question", &draft.question.options)] {
            if let Some(option) = options.iter().find(|option| text::length(&option.label) > OPTION_LIMIT) {
                return Err(Error::local(texts.too_long(&option.label, OPTION_LIMIT), Some(field)));
            }
        }
        if draft.files.len() > MOST_FILES && !self.is_for_cards() {
            return Err(Error::local(texts.many_files_need_cards(MOST_FILES), Some("attachmentIds")));
        }
        uploaded(&draft.files, self.attached(), texts).await.map(drop)
    }

    /// Trimmed and sorted, so that two inputs for the same notice are equal.
    pub(super) fn input(&self, texts: &Texts) -> Result<NoticeDraft> {
        let draft = &self.draft.as_chosen();
        let ready_made =
            |ReadyMade { kind, illness, items }| ReadyMadeInput { kind, illness, items: Some(items), last_day: None };
        let files = Uploaded::of(&draft.files, self.attached());
        let files = files.ok_or_else(|| Error::local(texts.file_has_not_arrived(), Some("attachmentIds")))?;
        let mut board_ids = draft.boards();
        board_ids.sort();
        Ok(NoticeDraft {
            board_ids: Some(board_ids).filter(|ids| !ids.is_empty()),
            placement: draft.placement(&self.today),
            title: draft.kind.is_none().then(|| draft.title.trim().to_owned()),
            text: Some(if draft.kind.is_none() { &draft.text } else { &draft.addition }.trim().to_owned()),
            ready_made: draft.ready_made().map(ready_made),
            event: draft.shown_event().map(Into::into),
            publish_at: dates::from_local(&draft.publish_at),
            expires_on: given(&draft.expires_on).or_else(|| self.renewed_last_day()),
            tabs: Some(self.tabs(texts)?),
            poll: self.poll(),
            question: self.question(),
            cards_only: Some(self.is_for_cards()),
            ask_seen: draft.ask_seen,
            signed: Some(draft.signed),
            attachment_ids: Some(files.ids),
            attachment_descriptions: Some(files.descriptions),
        })
    }

    /// A notice that moves to another placement gets that one's days from today, and not from when it appeared.
    pub(super) fn renewed_last_day(&self) -> Option<String> {
        self.draft
            .usual_last_day(&self.today, &self.today)
            .filter(|_| self.is_moved() && self.draft.publish_at.is_empty())
    }

    /// Whether a board that has shown a list with names on it no longer would.
    pub(super) fn strands_takers(&self, stored: &Note) -> bool {
        let chosen = self.draft.boards();
        let is_dropped = |id: &String| stored.shows_on(id) && !chosen.is_empty() && !chosen.contains(id);
        stored.places_taken() > 0 && self.kita.boards.iter().any(|board| is_dropped(&board.id))
    }

    /// How many responses saving would delete.
    pub(super) fn responses_lost(&self, stored: &Note) -> i64 {
        let Draft { tabs, appointments, poll, ask_seen, .. } = &self.draft.as_chosen();
        let kept_tabs: Vec<_> =
            tabs.iter().map(|tab| &tab.id).chain(appointments.iter().map(|each| &each.id)).flatten().collect();
        let places = stored.tabs.iter().filter(|tab| !kept_tabs.contains(&&tab.id)).map(|tab| tab.taken());
        let is_kept = |id: &String| poll.options.iter().any(|option| option.id.as_ref() == Some(id));
        let votes = stored
            .poll
            .iter()
            .flat_map(|poll| &poll.options)
            .filter(|option| !is_kept(&option.id))
            .map(|option| option.votes);
        places.chain(votes).chain(stored.seen_count.filter(|_| !ask_seen)).sum()
    }

    fn tabs(&self, texts: &Texts) -> Result<Vec<TabDraft>> {
        // One that a colleague has removed, or that is copied, is a new one.
        let stored = |id: Option<String>| {
            id.filter(|id| self.edited.iter().flat_map(|notice| &notice.tabs).any(|tab| tab.id == *id))
        };
        let Draft { tabs, appointments, .. } = self.draft.as_chosen();
        let lines = ListRow::checked(&tabs, texts)?.into_iter();
        let lines = lines.map(|line| TabDraft {
            places: line.places(),
            id: stored(line.id),
            label: line.label.trim().to_owned(),
            event: None,
        });
        let appointments = appointments.into_iter().map(|each| TabDraft {
            id: stored(each.id),
            label: dates::event(&each.event, texts),
            places: each.places,
            event: Some(each.event.into()),
        });
        Ok(appointments.chain(lines).collect())
    }

    fn poll(&self) -> Option<PollDraft> {
        let stored = self.edited.iter().flat_map(|notice| &notice.poll).flat_map(|poll| &poll.options);
        let poll = self.draft.as_chosen().poll;
        let options = options(poll.options, stored.map(|option| &option.id).collect());
        (!options.is_empty()).then(|| PollDraft { options, multiple: poll.multiple, closes_on: given(&poll.closes_on) })
    }

    fn question(&self) -> Option<QuestionDraft> {
        let stored = self.edited.iter().flat_map(|notice| &notice.question).flat_map(|question| &question.options);
        let Draft { preset, question, .. } = self.draft.as_chosen();
        let options = options(question.options, stored.map(|option| &option.id).collect());
        preset.map(|kind| QuestionDraft {
            kind,
            options: (kind == QuestionKind::Own).then_some(options),
            multiple: question.multiple,
            closes_on: given(&question.closes_on),
        })
    }
}

/// Without the blank ones that are new. One that a colleague has removed, or that is copied, is a new one.
fn options(rows: Vec<ListRow>, stored_ids: Vec<&String>) -> Vec<PollOptionDraft> {
    let option = |ListRow { id, label, .. }| PollOptionDraft {
        id: id.filter(|id| stored_ids.contains(&id)),
        label: label.trim().to_owned(),
    };
    rows.into_iter().map(option).filter(|option| option.id.is_some() || !option.label.is_empty()).collect()
}
