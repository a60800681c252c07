//! Making a notice's appointments from days, hours and a length.

use kibo_web::api::Error;
use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::note::{Event, Tab};
use kibo_web::texts::Texts;
use kibo_web::ui::{Alert, Icon, remove_button, row_input};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::Editor;
use super::draft::{Draft, given};
use super::moving::{Move, MoveFields};
use super::responses::MOST_TABS;

pub const DAY_MINUTES: u32 = 24 * 60;

#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct Appointment {
    pub id: Option<String>,
    pub event: Event,
    pub places: i64,
}

impl Appointment {
    pub fn of(tab: &Tab) -> Option<Self> {
        Some(Self { id: Some(tab.id.clone()), event: tab.event.clone()?, places: tab.places })
    }

    pub fn overlaps(&self, other: &Event) -> bool {
        self.event.date == other.date && self.event.time < other.end_time && other.time < self.event.end_time
    }
}

#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct Plan {
    pub first_day: String,
    last_day: String,
    from: String,
    until: String,
    minutes: String,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            first_day: String::new(),
            last_day: String::new(),
            from: "14:00".into(),
            until: "16:00".into(),
            minutes: "30".into(),
        }
    }
}

impl Plan {
    /// The start and the end of each appointment of a day.
    fn times(&self) -> Option<Vec<[String; 2]>> {
        let length = self.minutes.trim().parse().ok().filter(|length| (1..DAY_MINUTES).contains(length))?;
        let starts = minute_of(&self.from)?..=minute_of(&self.until)?.checked_sub(length)?;
        let times = |start| [start, start + length].map(time_of);
        Some(starts.step_by(length as usize).map(times).collect())
    }

    /// Weekends between the first and the last day are left out. It stops once there are too many.
    fn events(&self) -> Vec<Event> {
        let (last_day, times) =
            (given(&self.last_day).unwrap_or(self.first_day.clone()), self.times().unwrap_or_default());
        let days = (0..2 * MOST_TABS as i32).map(|offset| dates::days_after(&self.first_day, offset));
        let days = days.filter(|day| !day.is_empty() && *day <= last_day);
        let days = days.filter(|day| !dates::is_weekend(day) || *day == self.first_day || *day == last_day);
        let of_day = |date: String| {
            times.iter().cloned().map(move |[start, end]| Event {
                date: date.clone(),
                time: Some(start),
                last_day: None,
                end_time: Some(end),
            })
        };
        days.flat_map(of_day).collect()
    }
}

pub fn minute_of(time: &str) -> Option<u32> {
    let mut parts = time.split(':').map(str::parse::<u32>);
    Some(parts.next()?.ok()? * 60 + parts.next()?.ok()?)
}

pub fn time_of(minute: u32) -> String {
    format!("{:02}:{:02}", minute / 60, minute % 60)
}

pub fn sort(appointments: &mut [Appointment]) {
    appointments.sort_by_key(|each| (each.event.date.clone(), each.event.time.clone()));
}

/// Adds those that overlap none that is there.
fn add_planned(draft: &mut Draft, texts: &Texts) -> Result<(), Error> {
    let mut events = draft.plan.events();
    events.retain(|event| !draft.appointments.iter().any(|each| each.overlaps(event)));
    if events.is_empty() {
        return Err(Error::local(texts.plan_gives_nothing(), None));
    }
    if events.len() + draft.appointments.len() + draft.as_chosen().tabs.len() > MOST_TABS {
        return Err(Error::local(texts.too_many_appointments(MOST_TABS), None));
    }
    draft.appointments.extend(events.into_iter().map(|event| Appointment { id: None, event, places: 1 }));
    sort(&mut draft.appointments);
    (draft.plan.first_day, draft.plan.last_day) = Default::default();
    Ok(())
}

#[component]
pub(super) fn Appointments(form @ Editor { draft, persisted, edited, .. }: &Editor) -> Html {
    let texts = use_texts();
    let error = use_state(|| None);
    let input = |kind, label, part: fn(&mut Draft) -> &mut String| {
        row_input(kind, label, part(&mut draft.clone()), persisted.setter(part))
    };
    let on_add = {
        let (persisted, error) = (persisted.clone(), error.setter());
        move |_| {
            kibo_web::browser::double_tap::guard();
            persisted.change(|draft| error.set(add_planned(draft, texts).err()));
        }
    };
    let editor = persisted.editor(|draft| &mut draft.appointments);
    let moving = draft.moving.as_ref().and_then(|wish| wish.position(&draft.appointments));
    let line = |(index, each): (usize, &Appointment)| {
        let name = dates::event(&each.event, texts);
        let mut stored = edited.iter().flat_map(|notice| &notice.tabs);
        let is_booked = stored.any(|tab| each.id.as_ref() == Some(&tab.id) && tab.taken() > 0);
        let wish = Move::of(&each.event);
        let on_move = persisted.setter(|draft| &mut draft.moving).reform(move |_| wish.clone());
        html! {
            <li class={classes!((moving == Some(index)).then_some("open"))}>
                <span>{ &name }{ " " }if is_booked { <span class="badge">{ texts.appointment_booked() }</span> }</span>
                if Move::of(&each.event).is_some() {
                    <button type="button" class="icon-button" aria-label={format!("{}: {name}", texts.move_appointment())} onclick={on_move}>{ Icon::PENCIL.view() }</button>
                }
                { remove_button(&editor, index, &format!("{}: {name}", texts.remove_button())) }
                if moving == Some(index) {
                    <MoveFields ..form.clone() />
                }
            </li>
        }
    };
    html! {
        <>
            <p>{ texts.appointments_help() }</p>
            <div class="field input-row pair">
                { input("date", texts.appointments_first_day(), |draft| &mut draft.plan.first_day) }
                { input("date", texts.appointments_last_day(), |draft| &mut draft.plan.last_day) }
            </div>
            <div class="field input-row triple">
                { input("time", texts.appointments_from(), |draft| &mut draft.plan.from) }
                { input("time", texts.appointments_until(), |draft| &mut draft.plan.until) }
                { input("number", texts.appointments_minutes(), |draft| &mut draft.plan.minutes) }
            </div>
            if let Some(error) = (*error).clone() {
                <Alert {error} />
            }
            <button type="button" class="button guarded" onclick={on_add}>{ Icon::PLUS.with(texts.add_appointments()) }</button>
            if !draft.appointments.is_empty() {
                <p role="status"><strong>{ texts.appointment_count(draft.appointments.len()) }</strong></p>
                <ul class="planned">{ for draft.appointments.iter().enumerate().map(line) }</ul>
            }
        </>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn times(from: &str, until: &str, minutes: &str) -> String {
        let plan = Plan { from: from.into(), until: until.into(), minutes: minutes.into(), ..Plan::default() };
        plan.times().unwrap_or_default().concat().join(" ")
    }

    #[test]
    fn only_whole_appointments_fit_into_the_hours() {
        assert_eq!(times("08:50", "09:45", " 20"), "08:50 09:10 09:10 09:30");
        assert_eq!(times("14:00", "14:30", "30"), "14:00 14:30");
        for (from, until, minutes) in
            [("15:00", "14:00", "20"), ("", "14:00", "20"), ("00:00", "00:10", "20"), ("14:00", "15:00", "0")]
        {
            assert_eq!(times(from, until, minutes), "");
        }
    }
}
