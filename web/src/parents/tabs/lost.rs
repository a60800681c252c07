use kibo_web::dates::{self, Date};
use kibo_web::language::use_texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::places::{self, SignUp};

#[derive(PartialEq, Properties)]
pub struct LostPlacesProps {
    pub kita_id: String,
    pub today: Date,
    /// Grows when one may have been lost.
    pub news: u32,
}

/// Tells of each place that has gone, until that is acknowledged.
#[component]
pub fn LostPlaces(LostPlacesProps { kita_id, today, .. }: &LostPlacesProps) -> Html {
    let texts = use_texts();
    let redraw = use_force_update();
    let banner = |SignUp { tab_id, title, label, event, .. }| {
        let (name, redraw) = (event.map_or(label, |event| dates::event(&event, texts)), redraw.clone());
        let onclick = move |_| {
            places::forget(&tab_id);
            redraw.force_update();
        };
        html! {
            <div class="banner restored">
                <p>{ texts.place_lost(name, title) }</p>
                <button class="icon-button guarded" aria-label={texts.close()} {onclick}>{ Icon::CROSS.view() }</button>
            </div>
        }
    };
    SignUp::lost(kita_id, today).into_iter().map(banner).collect()
}
