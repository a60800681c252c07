//! A date that comes again, and the days that are left out.

use kibo_web::dates::{self, Date};
use kibo_web::language::use_texts;
use kibo_web::question::QuestionKind;
use kibo_web::texts::Texts;
use kibo_web::ui::{Fold, Icon};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::Editor;
use super::draft::Draft;
use super::fields::Parts;
use crate::notice::clashes::closed_among;
use crate::notice::use_notices;
use crate::operations::{RepeatInput, TeamNotice};
use crate::ui::{chip, chips};

const OFFERED_WEEKS: [i32; 4] = [1, 2, 3, 4];
/// Two years. The server refuses more.
const MOST_DAYS: usize = 106;

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub struct RepeatDraft {
    /// 0 while it doesn't repeat.
    pub every_weeks: i32,
    pub until: Date,
    /// Also days that it doesn't have as it is entered now.
    pub except: Vec<Date>,
}

impl RepeatDraft {
    pub fn of(notice: &TeamNotice) -> Self {
        let Some(stored) = notice.repeat.clone() else { return Self::default() };
        Self { every_weeks: stored.every_weeks as i32, until: stored.until, except: stored.except }
    }
}

impl Draft {
    /// A question about care is for certain days.
    fn can_repeat(&self) -> bool {
        !matches!(self.as_chosen().preset, Some(QuestionKind::EmergencyCare | QuestionKind::HolidayCare))
    }

    pub fn repeats(&self) -> bool {
        self.repeat.every_weeks > 0 && self.can_repeat()
    }

    /// With those that are left out.
    fn repeated_days(&self) -> Vec<Date> {
        let next = |day: &Date| Some(dates::days_after(day, 7 * self.repeat.every_weeks));
        let days = std::iter::successors(self.repeats().then(|| self.event.date.clone()), next);
        days.take_while(|day| !day.is_empty() && *day <= self.repeat.until).take(MOST_DAYS).collect()
    }

    /// None unless it repeats.
    pub fn kept_days(&self) -> Vec<Date> {
        self.repeated_days().into_iter().filter(|day| !self.repeat.except.contains(day)).collect()
    }

    pub fn lacks_second_day(&self) -> bool {
        self.repeats() && self.repeated_days().len() < 2
    }
}

impl Editor {
    pub(super) fn repeat(&self) -> Option<RepeatInput> {
        let Draft { repeat, event, .. } = &self.draft;
        if self.draft.repeats() {
            let except = self.draft.repeated_days().into_iter().filter(|day| repeat.except.contains(day));
            let (every_weeks, until) = (repeat.every_weeks.into(), repeat.until.clone());
            return Some(RepeatInput { every_weeks, until, except: Some(except.collect()) });
        }
        // Leaving it out would keep the stored one.
        let has_ended = !event.date.is_empty() && self.edited.as_ref().is_some_and(|stored| stored.repeat.is_some());
        has_ended.then(|| RepeatInput { every_weeks: 1, until: event.date.clone(), except: None })
    }
}

pub fn fields(form: &Parts, texts: &'static Texts) -> Html {
    let Editor { draft, persisted, is_brief, .. } = form.editor;
    if *is_brief || !draft.can_repeat() {
        return Html::default();
    }
    let (chosen, set) = (draft.repeat.every_weeks, persisted.setter(|draft| &mut draft.repeat.every_weeks));
    let offered = OFFERED_WEEKS.into_iter().chain(Some(chosen).filter(|weeks| !OFFERED_WEEKS.contains(weeks)));
    let option = |weeks: i32| {
        chip("radio", "everyWeeks", weeks == chosen, set.reform(move |_| weeks), texts.every_weeks(weeks).into())
    };
    html! {
        <>
            { form.tick(texts.date_repeats(), draft.repeats(), set.reform(i32::from)) }
            if draft.repeats() {
                <div class="stack repetition">
                    { chips(texts.how_often(), offered.map(option)) }
                    { form.field("repeat", "date", texts.repeat_until(), false, |draft| &mut draft.repeat.until) }
                    if !draft.lacks_second_day() {
                        <Days ..form.editor.clone() />
                    }
                </div>
            }
        </>
    }
}

/// Those that are not over, each with a tick.
#[component]
fn Days(Editor { kita, draft, persisted, today, edited, .. }: &Editor) -> Html {
    let (texts, notices) = (use_texts(), use_notices(kita).data);
    let days: Vec<_> = draft.repeated_days().into_iter().filter(|day| day >= today).collect();
    let kept: Vec<_> = draft.kept_days().into_iter().filter(|day| day >= today).collect();
    let set_left_out = |days: Vec<Date>, are_left_out: bool| {
        persisted.editor(|draft| &mut draft.repeat.except).reform(move |()| {
            let days = days.clone();
            Box::new(move |except| {
                except.retain(|day| !days.contains(day));
                except.extend(days.into_iter().filter(|_| are_left_out));
            })
        })
    };
    let option = |day: &Date| {
        let is_kept = kept.contains(day);
        chip(
            "checkbox",
            "day",
            is_kept,
            set_left_out(vec![day.clone()], is_kept).reform(drop),
            dates::day(day, texts).into(),
        )
    };

    let others = notices
        .iter()
        .flat_map(|data| &data.managed_kita.notices)
        .filter(|notice| edited.as_ref().is_none_or(|own| own.id != notice.id));
    let closed = closed_among(&kept, &draft.boards(), others);
    let leave_out_closed = (!closed.is_empty()).then(|| {
        let words = texts.leave_out_closed_days(closed.len());
        html! { <button type="button" class="button" onclick={set_left_out(closed, true).reform(drop)}>{ words }</button> }
    });
    html! {
        <>
            <p class="muted" role="status">{ texts.repeated_dates(kept.len(), days.len() - kept.len()) }</p>
            { leave_out_closed }
            <Fold icon={Icon::SCISSORS} summary={texts.leave_out_days()} is_filled=false is_faulty=false>
                <div class="repeated-days">{ chips(texts.takes_place_on(), days.iter().map(option)) }</div>
            </Fold>
        </>
    }
}
