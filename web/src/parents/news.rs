use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::board::BoardContext;
use crate::feed::Feed;
use crate::form::settle_pin;
use crate::responses;

/// Keeps what this browser has stored about its own notes and places in step with the server. Returns a number that
/// grows with each correction. It waits while a form is open, since that has the drafts in hand.
#[hook]
pub fn use_own_news(context: &BoardContext, feed: &Feed, is_form_open: bool) -> u32 {
    let news = use_reducer(Tally::default);
    let (context, on_news) = (context.clone(), news.dispatcher());
    use_effect_with((feed.clone(), is_form_open), move |(feed, is_form_open)| {
        if !is_form_open {
            let notes = [&feed.notices[..], &feed.notes].concat();
            spawn_local(async move {
                if settle_pin(&context, &notes).await | responses::settle(&context, &notes).await {
                    on_news.dispatch(());
                }
            });
        }
    });
    news.0
}

#[derive(Default)]
struct Tally(u32);

impl Reducible for Tally {
    type Action = ();

    fn reduce(self: std::rc::Rc<Self>, (): ()) -> std::rc::Rc<Self> {
        Self(self.0 + 1).into()
    }
}
