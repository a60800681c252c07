//! The addresses under `/k/<link>`.

use gloo_utils::window;

/// Follows the path of a weekly date, and names one of its days.
pub const DAY: &str = "?day=";

#[derive(Clone, Default, PartialEq)]
pub enum Page {
    #[default]
    Start,
    Board(String),
    Post(String),
    Calendar,
    Info,
    Search,
    Mine,
}

impl Page {
    pub fn path(&self, link: &str) -> String {
        let (page, id) = match self {
            Self::Start => ("", ""),
            Self::Board(id) => ("/", &**id),
            Self::Post(id) => ("/posts/", &**id),
            Self::Calendar => ("/calendar", ""),
            Self::Info => ("/info", ""),
            Self::Search => ("/search", ""),
            Self::Mine => ("/mine", ""),
        };
        ["/k/", link, page, id].concat()
    }
}

/// Whether the address is that of a card, which names no Kita.
pub fn is_for_card() -> bool {
    window().location().pathname().is_ok_and(|path| path.starts_with("/card"))
}

/// Empty if the address names none.
pub fn day() -> String {
    window().location().search().unwrap_or_default().strip_prefix(DAY).unwrap_or_default().to_owned()
}

/// The link in the address bar, and the page.
pub fn current() -> (String, Page) {
    let path = window().location().pathname().unwrap_or_default();
    parse(&js_sys::decode_uri_component(&path).map_or(path, String::from))
}

fn parse(path: &str) -> (String, Page) {
    let mut segments = path.split('/').map(without_punctuation).filter(|segment| !segment.is_empty()).skip(1);
    let link = segments.next().unwrap_or_default();
    let page = match &*segments.next().unwrap_or_default().to_ascii_lowercase() {
        "" => Page::Start,
        "posts" => Page::Post(segments.next().unwrap_or_default().to_ascii_lowercase()),
        "calendar" => Page::Calendar,
        "info" => Page::Info,
        "search" => Page::Search,
        "mine" => Page::Mine,
        id => Page::Board(id.to_owned()),
    };
    (link, page)
}

/// Copied out of a chat, a link brings a full stop, a quotation mark, an emoji or an invisible mark along.
fn without_punctuation(segment: &str) -> String {
    let kept: String =
        segment.chars().filter(|&character| character.is_ascii_alphanumeric() || character == '-').collect();
    kept.trim_end_matches('-').to_owned()
}

/// From an address, even within a pasted message, or from the code as it was typed off the poster.
pub fn link_in(typed: &str) -> String {
    let typed = typed.to_ascii_lowercase();
    let is_part = |character: &char| character.is_ascii_alphanumeric() || *character == '-';
    let code = typed
        .split_once("/k/")
        .map_or(typed.clone(), |(_, rest)| rest.trim_start().chars().take_while(is_part).collect());
    code.chars().filter(char::is_ascii_alphanumeric).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_may_bring_punctuation_and_capitals() {
        for path in ["/k/abc/01-ef", "/k/abc/01-EF.", "/k//abc/01-ef/", "/k/abc\u{200E}/01-ef“ ℹ️"] {
            assert!(parse(path) == ("abc".into(), Page::Board("01-ef".into())), "{path}");
        }
        assert!(parse("/k/ab-c)./") == ("ab-c".into(), Page::Start));
    }

    #[test]
    fn each_page_is_found_at_its_own_path() {
        use Page::*;
        for page in [Start, Board("b".into()), Post("p".into()), Calendar, Info, Search, Mine] {
            assert!(parse(&page.path("abc")) == ("abc".into(), page));
        }
    }

    #[test]
    fn a_link_is_found_in_a_message_and_in_a_posters_code() {
        for typed in [
            "Neu: https://kita.example/k/abcd12. Grüße",
            "KITA.EXAMPLE/K/ABCD-12/x",
            "kita.example/k/ abcd-12",
            " ABCD-12 ",
            "abcd 12",
        ] {
            assert_eq!(link_in(typed), "abcd12");
        }
    }
}
