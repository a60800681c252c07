use kibo_web::dates::{self, Date};
use kibo_web::files::FileDraft;
use kibo_web::form::ListRow;
use kibo_web::note::{Event, Note, Placement};
use kibo_web::question::QuestionKind;
use kibo_web::ready_made::{Illness, Item, ReadyMade, ReadyMadeKind as Kind};
use kibo_web::ui::EventDraft;
use serde::{Deserialize, Serialize};

use super::appointments::{Appointment, Plan};
use super::moving::Move;
use super::repeat::RepeatDraft;
use super::responses::{OPTIONS, Response};
use crate::kita::Kita;
use crate::operations::TeamNotice;

const URGENT_DAYS: i32 = 3;
const NEWS_DAYS: i32 = 30;
const RESULT_DAYS: i32 = 3;
/// From then on, a calendar entry is on the parents' start page.
const CALENDAR_LEAD_DAYS: i32 = 14;

/// All that was entered, also for other kinds than the chosen one, so that changing one's mind loses nothing.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Draft {
    /// None for free text.
    pub kind: Option<Kind>,
    pub title: String,
    pub text: String,
    pub addition: String,
    pub illness: Option<Illness>,
    pub items: Vec<Item>,
    pub event: EventDraft,
    pub last_day: String,
    pub end_time: String,
    pub repeat: RepeatDraft,
    /// The day that its template has filled in.
    pub suggested_day: String,
    /// Whether its template has chosen "seen".
    pub is_seen_suggested: bool,
    /// None until one is chosen, and in a draft from a release that had no such choice.
    pub chosen_responses: Option<Vec<Response>>,
    /// Those of the notice that it edits or copies, which may be several.
    pub stored_responses: Vec<Response>,
    pub tabs: Vec<ListRow>,
    pub appointments: Vec<Appointment>,
    pub plan: Plan,
    pub moving: Option<Move>,
    pub poll: PollDraft,
    pub preset: Option<QuestionKind>,
    pub question: PollDraft,
    pub ask_seen: bool,
    /// None for what fits its files.
    pub cards_only: Option<bool>,
    pub signed: bool,
    pub files: Vec<FileDraft>,
    /// The board on whose page it was begun, until the choice is changed.
    pub board_id: Option<String>,
    pub board_ids: Vec<String>,
    /// None for the stored one, or the one that fits.
    pub placement: Option<Placement>,
    /// That of the notice that it edits.
    pub stored_placement: Option<Placement>,
    /// That notice's first day.
    pub stored_day: String,
    /// By the device's clock.
    pub publish_at: String,
    pub expires_on: String,
    pub replaces_id: Option<String>,
    pub announce: Option<bool>,
    /// That of the notice that it edits, when it was begun.
    pub version: i64,
}

/// A question has the same parts.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub struct PollDraft {
    pub options: Vec<ListRow>,
    pub multiple: bool,
    pub closes_on: String,
}

impl Draft {
    pub fn of(notice: &TeamNotice) -> Self {
        let Note { title, text, ready_made, event, tabs, poll, .. } = notice.note.clone();
        let (mut event, (title, text)) =
            (event.unwrap_or_default(), if ready_made.is_none() { (title, text) } else { Default::default() });
        if let Some(repeat) = &notice.repeat {
            event.date.clone_from(&repeat.first_day);
        }
        let poll = poll.map(|poll| PollDraft {
            options: poll.options.iter().map(|option| ListRow::stored(&option.id, &option.label)).collect(),
            multiple: poll.multiple,
            closes_on: poll.closes_on.unwrap_or_default(),
        });
        let question = notice.question.as_ref().map(|question| {
            let own = question.options.iter().filter(|_| question.kind == QuestionKind::Own);
            PollDraft {
                options: own.map(|option| ListRow::stored(&option.id, &option.label)).collect(),
                multiple: question.multiple && question.kind == QuestionKind::Own,
                closes_on: question.closes_on.clone().unwrap_or_default(),
            }
        });
        let has_picture = notice.attachments.iter().any(|file| file.preview_url.is_some());
        let mut draft = Self {
            kind: ready_made.as_ref().map(|choice| choice.kind),
            title,
            text,
            addition: notice.addition.clone().unwrap_or_default(),
            illness: ready_made.as_ref().and_then(|choice| choice.illness),
            items: ready_made.map(|choice| choice.items).unwrap_or_default(),
            last_day: event.last_day.clone().unwrap_or_default(),
            end_time: event.end_time.clone().unwrap_or_default(),
            stored_day: event.date.clone(),
            event: event.into(),
            repeat: RepeatDraft::of(notice),
            replaces_id: notice.replaces_id.clone(),
            tabs: tabs.iter().filter(|tab| tab.event.is_none()).map(ListRow::from).collect(),
            appointments: tabs.iter().filter_map(Appointment::of).collect(),
            poll: poll.unwrap_or_default(),
            preset: notice.question.as_ref().map(|question| question.kind),
            question: question.unwrap_or_default(),
            cards_only: (notice.cards_only || has_picture).then_some(notice.cards_only),
            ask_seen: notice.seen_count.is_some(),
            signed: notice.author.is_some(),
            files: notice.attachments.iter().map(FileDraft::of).collect(),
            board_ids: notice.board_ids.clone().unwrap_or_default(),
            stored_placement: notice.placement,
            publish_at: if notice.scheduled { dates::to_local(&notice.created_at) } else { String::new() },
            version: notice.version,
            ..Self::default()
        };
        draft.stored_responses = draft.responses();
        draft.chosen_responses = Some(draft.responses());
        // A last day that nobody chose goes on following the date and the placement.
        let first_day = &dates::to_local(&notice.created_at)[.."2027-01-31".len()];
        let chosen =
            notice.last_day_shown().filter(|day| Some(*day) != draft.usual_last_day(first_day, first_day).as_ref());
        Self { expires_on: chosen.cloned().unwrap_or_default(), ..draft }
    }

    /// Without its days, which would be the old ones, and its author's name.
    pub fn copy_of(notice: &TeamNotice, kita: &Kita) -> Self {
        let mut copy = Self { appointments: Vec::new(), signed: false, replaces_id: None, ..Self::of(notice) };
        // With cards switched off, the copy would open them to the link.
        if notice.cards_only && !kita.cards {
            copy.files.clear();
        }
        copy.repeat.except.clear();
        for day in [
            &mut copy.event.date,
            &mut copy.last_day,
            &mut copy.repeat.until,
            &mut copy.publish_at,
            &mut copy.expires_on,
            &mut copy.poll.closes_on,
            &mut copy.question.closes_on,
        ] {
            day.clear();
        }
        // That the old pictures were for everyone says nothing about the new ones.
        copy.cards_only = copy.cards_only.filter(|&cards_only| cards_only);
        // How urgent a closure is depends on its new day.
        Self { placement: notice.placement.filter(|_| copy.kind.is_none()), stored_placement: None, ..copy }
    }

    /// As an edit of the notice's present version. `earlier` are the tries that may have made it.
    pub fn rebased(mut self, notice: &TeamNotice, earlier: &[Self]) -> Self {
        let stored = Self::of(notice);
        let lists = earlier.iter().flat_map(|draft| [&draft.tabs, &draft.poll.options, &draft.question.options]);
        let sent: Vec<_> = lists.flatten().cloned().collect();
        ListRow::adopt_ids(&mut self.tabs, &stored.tabs, &sent);
        ListRow::adopt_ids(&mut self.poll.options, &stored.poll.options, &sent);
        ListRow::adopt_ids(&mut self.question.options, &stored.question.options, &sent);
        // No two of them overlap, so their times tell them apart.
        for appointment in
            self.appointments.iter_mut().filter(|each| stored.appointments.iter().all(|other| other.id != each.id))
        {
            appointment.id = stored
                .appointments
                .iter()
                .find(|each| each.event == appointment.event)
                .and_then(|each| each.id.clone());
        }
        Self { version: notice.version, ..self }
    }

    /// An educator's is for none but her groups. If she has only one, that is chosen.
    pub fn within_reach(mut self, kita: &Kita) -> Self {
        if !kita.may_address(&self.boards()) {
            let is_chosen = |id: &&String| kita.group_ids.len() == 1 || self.boards().contains(id);
            (self.board_id, self.board_ids) = (None, kita.group_ids.iter().filter(is_chosen).cloned().collect());
        }
        self
    }

    /// None of them for the whole Kita.
    pub fn boards(&self) -> Vec<String> {
        self.board_ids.iter().chain(&self.board_id).cloned().collect()
    }

    pub fn responses(&self) -> Vec<Response> {
        let entered = || Response::ALL.into_iter().filter(|&response| self.has_entered(response)).collect();
        self.chosen_responses.clone().unwrap_or_else(entered)
    }

    pub fn has_entered(&self, response: Response) -> bool {
        match response {
            Response::Seen => self.ask_seen,
            Response::List => !self.tabs.is_empty(),
            Response::Appointments => !self.appointments.is_empty() || !self.plan.first_day.is_empty(),
            Response::Poll => !self.poll.options.is_empty(),
            Response::Question => self.preset.is_some(),
        }
    }

    /// What is urgent begins today, and an illness asks for "seen". That goes with the template, unless it was changed.
    pub fn choose_kind(&mut self, kind: Option<Kind>, today: &str) {
        if self.event.date == std::mem::take(&mut self.suggested_day) {
            self.event.date.clear();
        }
        if self.is_seen_suggested {
            self.choose(Vec::new());
        }
        self.kind = kind;
        if self.is_closure() && self.event.date.is_empty() {
            (self.event.date, self.suggested_day) = (today.to_owned(), today.to_owned());
        }
        if kind == Some(Kind::Illness) && self.responses().is_empty() {
            (self.chosen_responses, self.is_seen_suggested) = (Some(vec![Response::Seen]), true);
        }
    }

    /// With blank rows to begin with.
    pub fn choose(&mut self, responses: Vec<Response>) {
        self.is_seen_suggested = false;
        match responses[..] {
            [Response::List] => fill_up(&mut self.tabs, 1),
            [Response::Poll] => fill_up(&mut self.poll.options, *OPTIONS.start()),
            [Response::Question] if self.kind == Some(Kind::ReducedCare) => {
                self.preset.get_or_insert(QuestionKind::EmergencyCare);
            }
            _ => {}
        }
        self.chosen_responses = Some(responses);
    }

    pub fn choose_preset(&mut self, kind: QuestionKind) {
        if kind == QuestionKind::Own {
            fill_up(&mut self.question.options, *OPTIONS.start());
        }
        self.preset = Some(kind);
    }

    /// Without what was entered for other responses than the chosen ones.
    pub fn as_chosen(&self) -> Self {
        let (mut draft, responses) = (self.clone(), self.responses());
        for response in Response::ALL.into_iter().filter(|response| !responses.contains(response)) {
            match response {
                Response::Seen => {}
                Response::List => draft.tabs.clear(),
                Response::Appointments => (draft.appointments, draft.plan, draft.moving) = Default::default(),
                Response::Poll => draft.poll = PollDraft::default(),
                Response::Question => (draft.preset, draft.question) = Default::default(),
            }
        }
        if draft.preset != Some(QuestionKind::Own) {
            (draft.question.options, draft.question.multiple) = Default::default();
        }
        Self { ask_seen: responses.contains(&Response::Seen), ..draft }
    }

    /// Holiday care needs its days. They are entered with the question, unless the template has a date.
    pub fn asks_for_own_days(&self) -> bool {
        self.preset == Some(QuestionKind::HolidayCare)
            && self.responses().contains(&Response::Question)
            && !self.needs_date()
    }

    pub fn needs_date(&self) -> bool {
        !matches!(self.kind, None | Some(Kind::Illness | Kind::PleaseBring))
    }

    /// Such a notice has a first and a last day, and no time.
    pub fn spans_days(&self) -> bool {
        matches!(self.kind, Some(Kind::Closed | Kind::ReducedCare)) || self.asks_for_own_days()
    }

    /// Only what the chosen kind shows.
    pub fn ready_made(&self) -> Option<ReadyMade> {
        let kind = self.kind?;
        let has_items = matches!(kind, Kind::PleaseBring | Kind::Outing);
        Some(ReadyMade {
            kind,
            illness: self.illness.filter(|_| kind == Kind::Illness),
            items: if has_items { self.items.clone() } else { Vec::new() },
        })
    }

    /// Only what the chosen kind shows. Its day may be missing.
    pub fn entered_event(&self) -> Event {
        let (has_times, has_end) = (!self.spans_days(), self.kind != Some(Kind::ClosingEarly));
        Event {
            date: self.event.date.clone(),
            time: given(&self.event.time).filter(|_| has_times),
            last_day: given(&self.last_day).filter(|day| has_end && !self.repeats() && *day != self.event.date),
            end_time: given(&self.end_time).filter(|_| has_times && has_end),
        }
    }

    pub fn shown_event(&self) -> Option<Event> {
        Some(self.entered_event()).filter(|event| !event.date.is_empty())
    }

    /// Whether the edit gives a closure or shorter care another first day, on which its urgency depends.
    pub fn moves_closure(&self) -> bool {
        self.is_closure() && !self.repeats() && self.stored_placement.is_some() && self.event.date != self.stored_day
    }

    fn is_closure(&self) -> bool {
        matches!(self.kind, Some(Kind::Closed | Kind::ClosingEarly | Kind::ReducedCare))
    }

    pub fn placement(&self, today: &str) -> Placement {
        let first_day = self.publish_at.split_once('T').map_or(today, |(day, _)| day);
        let is_within = |days| self.event.date <= dates::days_after(first_day, days);
        self.placement.or(self.stored_placement.filter(|_| !self.moves_closure())).unwrap_or(match self.kind {
            Some(Kind::Illness) => Placement::Urgent,
            _ if self.repeats() => Placement::Calendar,
            _ if self.is_closure() && is_within(URGENT_DAYS) => Placement::Urgent,
            Some(Kind::Closed) if !is_within(CALENDAR_LEAD_DAYS) => Placement::Calendar,
            _ => Placement::News,
        })
    }

    /// The one that the server gives it, if it appears on `first_day`. None if it stays.
    pub fn usual_last_day(&self, first_day: &str, today: &str) -> Option<Date> {
        let without_date = usual_last_day(self.placement(today), first_day)?;
        let Self { appointments, poll, question, .. } = self.as_chosen();
        let events = self.shown_event().into_iter().chain(appointments.into_iter().map(|each| each.event));
        let usual = events.map(|event| event.ends_on().clone()).chain(self.kept_days()).max().unwrap_or(without_date);
        Some(usual.max(dates::days_after(&poll.closes_on.max(question.closes_on), RESULT_DAYS)))
    }
}

/// That of a notice with no date. None if it stays.
pub fn usual_last_day(placement: Placement, first_day: &str) -> Option<Date> {
    match placement {
        Placement::Info => None,
        Placement::Urgent => Some(dates::days_after(first_day, URGENT_DAYS)),
        Placement::News | Placement::Calendar => Some(dates::days_after(first_day, NEWS_DAYS)),
    }
}

fn fill_up(rows: &mut Vec<ListRow>, at_least: usize) {
    rows.resize_with(rows.len().max(at_least), ListRow::blank);
}

pub fn given(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| text.to_owned())
}
