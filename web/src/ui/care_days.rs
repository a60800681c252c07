//! The days of holiday care to tick, as a calendar from Monday to Friday.

use yew::prelude::*;

use crate::dates;
use crate::form::Edit;
use crate::question::QuestionOption;
use crate::texts::Texts;

const A_MONDAY: &str = "2024-01-01";

/// `chosen` holds the options' ids.
pub fn care_days(
    options: &[QuestionOption],
    chosen: &[String],
    editor: &Callback<Edit<Vec<String>>>,
    texts: &Texts,
) -> Html {
    let checkbox = |ids: Vec<String>, label: Option<String>| {
        let checked = ids.iter().all(|id| chosen.contains(id));
        let onchange = editor.reform(move |_| {
            let ids = ids.clone();
            Box::new(move |chosen| {
                chosen.retain(|id| !ids.contains(id));
                chosen.extend(ids.into_iter().filter(|_| !checked));
            })
        });
        html! { <input type="checkbox" aria-label={label} {checked} {onchange} /> }
    };
    let heading = |days| html! { <small aria-hidden="true">{ dates::weekday_name(&dates::days_after(A_MONDAY, days), texts) }</small> };
    let day = |option: &QuestionOption| {
        let day = option.day.as_ref()?;
        let (number, month) = dates::leaf(day, texts);
        Some(html! {
            <label class="choice" data-weekday={dates::weekday_number(day).to_string()}>
                { checkbox(vec![option.id.clone()], Some(dates::weekday(day, texts))) }
                <span class="chip" aria-hidden="true">{ number }<small>{ month }</small></span>
            </label>
        })
    };
    html! {
        <div class="care-days">
            <label class="choice all-days">
                { checkbox(options.iter().map(|option| option.id.clone()).collect(), None) }
                <span class="chip">{ texts.care_on_all_days() }</span>
            </label>
            { for (0..5).map(heading) }
            { for options.iter().filter_map(day) }
        </div>
    }
}
