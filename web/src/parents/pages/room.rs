//! What fits into three screens of a phone. The heights are estimates in pixels, made before anything is drawn so that
//! nothing jumps.

use gloo_utils::window;
use kibo_web::note::Note;
use kibo_web::ui::Icon;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::MediaQueryList;
use yew::prelude::*;

use crate::store::Store;
use crate::ui::{element, group, when};

/// Three screens of 800, less the masthead, the boards at the foot and the footer.
pub const PAGE: usize = 2400 - 430;
pub const LABEL: usize = 50;
pub const LINE: usize = 64;
const TEXT_LINE: usize = 24;
const BUTTON: usize = 56;

/// The height that is left.
pub struct Room(pub usize);

impl Room {
    /// For what shows in any case.
    pub fn reserve(&mut self, height: usize) {
        self.0 = self.0.saturating_sub(height);
    }

    /// For what shows only if it fits.
    pub fn take(&mut self, height: usize) -> bool {
        self.0.checked_sub(height).map(|left| self.0 = left).is_some()
    }
}

/// As in start.css.
pub fn two_columns() -> MediaQueryList {
    window().match_media("(min-width: 60rem)").ok().flatten().unwrap_throw()
}

pub fn card_height(store: &Store, post: &Note) -> usize {
    let wrapped = |text: &str, width| text.lines().map(|line| line.chars().count() / width + 1).sum::<usize>();
    let details = [post.event.is_some(), post.author.is_some(), post.contact.is_some(), post.cards_only];
    let text_lines = wrapped(&post.title, 26) + wrapped(&post.text, 34) + details.iter().filter(|has| **has).count();
    let pictures = post.attachments.iter().filter(|file| file.preview_url.is_some()).count();
    let buttons = usize::from(post.seen_count.is_some() || post.takes_replies)
        + usize::from(post.ready_made.is_some())
        + (post.attachments.len() - pictures)
        + post.tabs.len()
        + post.poll.as_ref().map_or(0, |poll| poll.options.len() + 2)
        + post.question.as_ref().map_or(0, |_| store.addressees(post).len().max(2) + 2);
    130 + text_lines * TEXT_LINE + buttons * BUTTON + pictures.min(1) * 290
}

/// Of a labelled list that [`lines`] has cut to `most`.
pub fn list_height(count: usize, most: usize) -> usize {
    if count == 0 { 0 } else { LABEL + count.min(most + 1) * LINE }
}

/// The first `most` items, and the others behind one more line. A single other one takes that line itself.
pub fn lines(store: &Store, mut items: Vec<Html>, most: usize) -> Html {
    let rest = items.split_off(if items.len() > most + 1 { most } else { items.len() });
    let summary = Icon::PLUS.with(&store.texts().further(rest.len()));
    items.extend((!rest.is_empty()).then(|| element("li", "", fold(summary, false, rest))));
    when(!items.is_empty(), || group("ul", "lines", items))
}

pub fn fold(summary: Html, open: bool, items: Vec<Html>) -> Html {
    html! { <details class="more" {open}>{ element("summary", "line", summary) }{ group("ul", "lines", items) }</details> }
}
