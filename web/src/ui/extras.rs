//! The fields for a date and for tear-off tabs, which notes and the team's notices share.

use serde::{Deserialize, Serialize};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Field, Icon};
use crate::api::{Error, Result};
use crate::browser::double_tap;
use crate::dates::Date;
use crate::language::use_texts;
use crate::note::Event;
use crate::persisted_draft::Edit;
use crate::text;
use crate::texts::Texts;

const MOST_TABS: usize = 10;
const LABEL_LIMIT: usize = 60;

/// A date and a time as they were entered. Either may be empty.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
pub struct EventDraft {
    pub date: String,
    pub time: String,
}

impl From<Event> for EventDraft {
    fn from(Event { date, time }: Event) -> Self {
        Self { date, time: time.unwrap_or_default() }
    }
}

impl EventDraft {
    pub fn event(&self) -> Option<Event> {
        let time = Some(self.time.clone()).filter(|time| !time.is_empty());
        (!self.date.is_empty()).then(|| Event { date: self.date.clone(), time })
    }
}

#[derive(PartialEq, Properties)]
pub struct EventFieldsProps {
    pub value: EventDraft,
    pub on_input: Callback<Edit<EventDraft>>,
    pub today: Date,
    pub error: Option<Error>,
    #[prop_or_default]
    pub needs_time: bool,
}

#[component]
pub fn EventFields(EventFieldsProps { value, on_input, today, error, needs_time }: &EventFieldsProps) -> Html {
    let texts = use_texts();
    let on_date = on_input.reform(|date| Box::new(|event| event.date = date));
    let on_time = on_input.reform(|time| Box::new(|event| event.time = time));
    html! {
        <div class="event-fields">
            <Field
                name="event" kind="date" label={texts.date()} min={today.clone()}
                value={value.date.clone()} on_input={on_date} error={error.clone()}
            />
            <Field name="time" kind="time" label={texts.time()} optional={!needs_time} value={value.time.clone()} on_input={on_time} error={error.clone()} />
        </div>
    }
}

/// A tab as it was entered.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub struct TabDraft {
    pub label: String,
    pub places: String,
}

impl TabDraft {
    /// Drops an untouched row beside filled ones. Tabs can't be added later, so no other is dropped in silence.
    pub fn checked(tabs: &[Self], texts: &Texts) -> Result<Vec<Self>> {
        let (labelled, blank): (Vec<_>, Vec<_>) = tabs.iter().cloned().partition(|tab| text::length(&tab.label) > 0);
        if blank.iter().any(|tab| labelled.is_empty() || tab.places() != 1) {
            return Err(Error::local(texts.tab_label_missing(), Some("tabs")));
        }
        if labelled.iter().any(|tab| text::length(&tab.label) > LABEL_LIMIT) {
            return Err(Error::local(texts.too_long(texts.tab_label(), LABEL_LIMIT), Some("tabs")));
        }
        Ok(labelled)
    }

    /// What is no number counts as none, which the server refuses with the bounds.
    pub fn places(&self) -> i64 {
        self.places.trim().parse::<u16>().map_or(0, i64::from)
    }
}

#[derive(PartialEq, Properties)]
pub struct TabFieldsProps {
    pub value: Vec<TabDraft>,
    pub on_input: Callback<Edit<Vec<TabDraft>>>,
}

#[component]
pub fn TabFields(TabFieldsProps { value, on_input }: &TabFieldsProps) -> Html {
    let texts = use_texts();
    let row = |(index, tab): (usize, &TabDraft)| {
        let on_typed = |part: fn(&mut TabDraft) -> &mut String| {
            on_input.reform(move |event: InputEvent| {
                let typed = event.target_unchecked_into::<HtmlInputElement>().value();
                Box::new(move |tabs| {
                    if let Some(tab) = tabs.get_mut(index) {
                        *part(tab) = typed;
                    }
                })
            })
        };
        let on_remove = on_input.reform(move |_| {
            double_tap::guard();
            Box::new(move |tabs| {
                if index < tabs.len() {
                    tabs.remove(index);
                }
            })
        });
        html! {
            <div class="field tab-fields">
                <label>
                    { texts.tab_label() }
                    <input dir="auto" placeholder={texts.tab_example()} value={tab.label.clone()} oninput={on_typed(|tab| &mut tab.label)} />
                </label>
                <label>
                    { texts.tab_places() }
                    <input type="number" min="1" max="50" value={tab.places.clone()} oninput={on_typed(|tab| &mut tab.places)} />
                </label>
                <button type="button" class="icon-button guarded" aria-label={texts.remove_tab()} onclick={on_remove}>
                    { Icon::TRASH.view() }
                </button>
            </div>
        }
    };
    let on_add = on_input.reform(|_| Box::new(|tabs| tabs.push(TabDraft { label: String::new(), places: "1".into() })));
    html! {
        <div class="stack">
            <div class="stack">{ for value.iter().enumerate().map(row) }</div>
            if value.len() < MOST_TABS {
                <button type="button" class="button" onclick={on_add}>
                    { Icon::PLUS.with(texts.add_tab()) }
                </button>
            }
        </div>
    }
}
