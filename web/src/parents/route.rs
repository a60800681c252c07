//! The address bar: `/k/<link>/<boardId>#note=<id>&key=<author key>`.

use gloo_utils::window;
use kibo_web::browser::history;
use web_sys::{Location, UrlSearchParams};
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Route {
    pub link: String,
    pub board_id: Option<String>,
    pub claim: Option<Claim>,
}

/// What a private link carries. It is in the fragment, which browsers send to no server.
#[derive(Clone, PartialEq)]
pub struct Claim {
    pub note_id: String,
    pub author_key: String,
}

impl Route {
    fn at(location: &Location) -> Self {
        let path = location.pathname().unwrap_or_default();
        let path = js_sys::decode_uri_component(&path).map_or(path, String::from);
        let (link, board_id) = link_and_board(&path);
        Self { link, board_id, claim: location.hash().ok().and_then(|fragment| Claim::parse(&fragment)) }
    }
}

fn link_and_board(path: &str) -> (String, Option<String>) {
    let mut segments = path.split('/').map(without_punctuation).filter(|segment| !segment.is_empty()).skip(1);
    (segments.next().unwrap_or_default(), segments.next().map(|id| id.to_ascii_lowercase()))
}

/// Copied out of a sentence, a link brings its full stop, quotation mark or space along.
fn without_punctuation(segment: &str) -> String {
    let kept: String = segment.chars().filter(|&character| character.is_alphanumeric() || character == '-').collect();
    kept.trim_end_matches('-').to_owned()
}

impl Claim {
    fn parse(fragment: &str) -> Option<Self> {
        let parameters = UrlSearchParams::new_with_str(fragment.strip_prefix('#')?).ok()?;
        Some(Self { note_id: parameters.get("note")?, author_key: parameters.get("key").unwrap_or_default() })
    }

    pub fn url(&self, link: &str, board_id: &str) -> String {
        let origin = window().location().origin().unwrap_or_default();
        let key = js_sys::encode_uri_component(&self.author_key);
        format!("{origin}{}#note={}&key={}", board_path(link, board_id), self.note_id, String::from(key))
    }
}

pub fn board_path(link: &str, board_id: &str) -> String {
    format!("/k/{link}/{board_id}")
}

/// Takes the author key out of the address bar, from where it would be shared along with the board.
pub fn drop_claim() {
    history::replace_with(&window().location().pathname().unwrap_or_default());
}

#[hook]
pub fn use_route() -> Route {
    let location = history::use_location();
    Route::at(&location)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_may_bring_punctuation_and_capitals() {
        for path in ["/k/abc/01-ef", "/k/abc/01-EF.", "/k//abc/01-ef/", "/k/abc/01-ef“ "] {
            assert_eq!(link_and_board(path), ("abc".into(), Some("01-ef".into())), "{path}");
        }
        assert_eq!(link_and_board("/k/ab-c)./"), ("ab-c".into(), None));
        assert_eq!(link_and_board("/k/"), (String::new(), None));
    }
}
