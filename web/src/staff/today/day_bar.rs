//! Which day is shown, and the way to others.

use gloo_utils::window;
use kibo_web::dates;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::icons;

/// Absences are kept for so many days, and reported so many ahead.
const DAYS_BACK: i32 = 30;
const DAYS_AHEAD: i32 = 365;

/// `other_day` gets None for today.
pub fn day_bar(day: &str, today: &str, other_day: UseStateSetter<Option<String>>, texts: &'static Texts) -> Html {
    let (min, max) = (dates::days_after(today, -DAYS_BACK), dates::days_after(today, DAYS_AHEAD));
    let (known_days, now) = (min.clone()..=max.clone(), today.to_owned());
    let show = Callback::from(move |day: String| {
        if known_days.contains(&day) {
            other_day.set(Some(day).filter(|day| *day != now));
        }
    });
    let go_to = |day: String| show.reform(move |_: MouseEvent| day.clone());
    let step = |days, end: &str, icon: Icon, label: &'static str| {
        let onclick = go_to(dates::days_after(day, days));
        html! { <button class={classes!("icon-button", (day == end).then_some("vacant"))} aria-label={label} {onclick}>{ icon.view() }</button> }
    };
    let onchange = show.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value());
    // The input lies unseen over the heading. A computer's browser would open it only at its icon.
    let onclick = |event: MouseEvent| drop(event.target_unchecked_into::<HtmlInputElement>().show_picker());
    let name = match day {
        _ if day == today => Some(texts.today_tab()),
        _ if day == dates::days_after(today, 1) => Some(texts.tomorrow_heading()),
        _ => None,
    };
    html! {
        <div class={classes!("day-bar", (day != today).then_some("other-day"))}>
            { step(-1, &min, icons::BACK, texts.day_before()) }
            <div class="day-choice">
                <h2 aria-live="polite">{ name.map(|name| format!("{name} · ")) }<span>{ dates::weekday(day, texts) }</span></h2>
                <input type="date" class="overlay" aria-label={texts.show_day()} value={day.to_owned()} min={min.clone()} max={max.clone()} {onchange} {onclick} />
            </div>
            { step(1, &max, icons::FORWARD, texts.day_after()) }
            <button class="icon-button" aria-label={texts.print_button()} onclick={|_| drop(window().print())}>{ icons::PRINTER.view() }</button>
            if day != today {
                <button class="button primary" onclick={go_to(today.to_owned())}>{ texts.back_to_today() }</button>
            }
        </div>
    }
}
