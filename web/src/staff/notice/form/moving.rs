//! Moving appointments to another day or time. They keep their length, and whoever has booked them.

use kibo_web::api::Error;
use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::note::Event;
use kibo_web::texts::Texts;
use kibo_web::ui::{Alert, row_input};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::Editor;
use super::appointments::{self, Appointment, DAY_MINUTES, minute_of, time_of};
use super::draft::Draft;
use super::fields::Parts;

/// As it is being entered.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub struct Move {
    /// Names the appointment, since no two overlap.
    from: Event,
    day: String,
    time: String,
    /// The later ones of its day move by as much.
    with_later: bool,
}

impl Move {
    /// None for one without a time or of several days, which only a program can make.
    pub fn of(event: &Event) -> Option<Self> {
        let time = event.time.clone().filter(|_| event.last_day.is_none())?;
        Some(Self { from: event.clone(), day: event.date.clone(), time, with_later: false })
    }

    pub fn position(&self, appointments: &[Appointment]) -> Option<usize> {
        appointments.iter().position(|each| each.event == self.from)
    }

    /// Whether saving the notice would drop what was entered.
    pub fn is_pending(&self, appointments: &[Appointment]) -> bool {
        let is_changed = self.day != self.from.date || Some(&self.time) != self.from.time.as_ref();
        is_changed && self.position(appointments).is_some()
    }

    fn is_later(&self, event: &Event) -> bool {
        event.date == self.from.date && event.time > self.from.time && event.last_day.is_none()
    }

    /// None if it would leave its day.
    fn shifted(&self, event: &Event) -> Option<Event> {
        let shift = |time: &String| {
            let minute =
                (minute_of(time)? + minute_of(&self.time)?).checked_sub(minute_of(self.from.time.as_ref()?)?)?;
            (minute < DAY_MINUTES).then(|| time_of(minute))
        };
        let end_time = match &event.end_time {
            Some(end) => Some(shift(end)?),
            None => None,
        };
        Some(Event { date: self.day.clone(), time: Some(shift(event.time.as_ref()?)?), last_day: None, end_time })
    }

    fn applied(&self, all: &[Appointment], today: &str, texts: &Texts) -> Result<Vec<Appointment>, Error> {
        let (mut moved, staying): (Vec<_>, Vec<_>) = all
            .iter()
            .cloned()
            .partition(|each| each.event == self.from || (self.with_later && self.is_later(&each.event)));
        for each in &mut moved {
            let event = self.shifted(&each.event).filter(|_| *self.day >= *today);
            each.event = event.ok_or_else(|| Error::local(texts.move_needs_day_and_time(), None))?;
            if let Some(other) = staying.iter().find(|other| other.overlaps(&each.event)) {
                return Err(Error::local(texts.appointment_in_the_way(dates::event(&other.event, texts)), None));
            }
        }
        moved.extend(staying);
        appointments::sort(&mut moved);
        Ok(moved)
    }
}

#[component]
pub(super) fn MoveFields(editor @ Editor { draft, persisted, today, .. }: &Editor) -> Html {
    let texts = use_texts();
    let error = use_state(|| None);
    let Some(wish) = draft.moving.clone() else { return Html::default() };
    let input = |kind, label, part: fn(&mut Draft) -> &mut String| {
        row_input(kind, label, part(&mut draft.clone()), persisted.setter(part))
    };
    let has_later = draft.appointments.iter().any(|each| wish.is_later(&each.event));
    let with_later = persisted.setter(|draft| &mut draft.moving.get_or_insert_default().with_later);
    let with_later = Parts { editor }.tick(texts.move_later_ones_too(), wish.with_later, with_later);
    let on_cancel = persisted.setter(|draft| &mut draft.moving).reform(|_| None);
    let on_move = {
        let (persisted, today, error) = (persisted.clone(), today.clone(), error.setter());
        move |_| {
            kibo_web::browser::double_tap::guard();
            persisted.change(|draft| {
                match draft.moving.as_ref().map(|wish| wish.applied(&draft.appointments, &today, texts)) {
                    Some(Ok(moved)) => (draft.appointments, draft.moving) = (moved, None),
                    outcome => error.set(outcome.and_then(Result::err)),
                }
            });
        }
    };
    html! {
        <div class="stack moving" role="group" aria-label={texts.move_appointment()}>
            <div class="field input-row pair">
                { input("date", texts.new_day(), |draft| &mut draft.moving.get_or_insert_default().day) }
                { input("time", texts.new_start(), |draft| &mut draft.moving.get_or_insert_default().time) }
            </div>
            { has_later.then_some(with_later) }
            <p class="muted">{ texts.move_help() }</p>
            if let Some(error) = (*error).clone() {
                <Alert {error} />
            }
            <div class="actions even">
                <button type="button" class="button" onclick={on_cancel}>{ texts.cancel() }</button>
                <button type="button" class="button primary" onclick={on_move}>{ texts.move_appointment() }</button>
            </div>
        </div>
    }
}
