//! Keeps a screen that nobody touches up to date, and says when it isn't.

use gloo_timers::callback::{Interval, Timeout};
use gloo_utils::document;
use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::changes::Loaded;

const EVERY_MS: u32 = 10_000;
/// A request that hangs brings no error, so the data's age counts too.
const STALE_AFTER_MS: u32 = 15_000;

/// Returns the warning, if one is due.
#[hook]
pub fn use_live<T>(loaded: &Loaded<T>) -> Option<Html> {
    let texts = use_texts();
    let overdue = use_state(|| None);
    let set_overdue = overdue.setter();
    use_effect_with((loaded.answered_at, loaded.reload.clone()), move |(answered_at, reload)| {
        let (answered_at, reload) = (*answered_at, reload.clone());
        let asking = Interval::new(EVERY_MS, move || {
            if !document().hidden() {
                reload.emit(());
            }
        });
        let ageing = Timeout::new(STALE_AFTER_MS, move || set_overdue.set(answered_at));
        move || drop((asking, ageing))
    });
    let stale_since = loaded.answered_at.filter(|_| loaded.error.is_some() || *overdue == loaded.answered_at);
    let moment = |time: f64| dates::moment(&String::from(js_sys::Date::new(&time.into()).to_iso_string()), texts);
    stale_since.map(|time| {
        html! { <div class="banner alert" role="alert">{ Icon::CLOUD_OFF.view() }<p>{ texts.today_is_stale(moment(time)) }</p></div> }
    })
}
