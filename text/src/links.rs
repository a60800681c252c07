//! Finds the web addresses in a text.

use linkify::{LinkFinder, LinkKind};

use crate::Part;

/// Of the addresses that people here write without `www.`.
const ENDINGS: [&str; 8] = ["de", "at", "ch", "eu", "com", "org", "net", "info"];

pub fn split(text: &str) -> Vec<Part<'_>> {
    let mut finder = LinkFinder::new();
    finder.kinds(&[LinkKind::Url]).url_must_have_scheme(false);
    finder.spans(text).map(|span| (span.as_str(), span.kind().and_then(|_| address(span.as_str())))).collect()
}

/// Without a scheme it takes `www.`, or two sentences with no space between them would be a link.
fn address(found: &str) -> Option<String> {
    let begins = |start: &str| found.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start));
    if begins("https://") || begins("http://") {
        return Some(found.to_owned());
    }
    begins("www.").then(|| format!("https://{found}"))
}

/// For a piece of [`split`] that is no link, such as `kita.de/anmeldung`. It is likely an address all the same.
pub(crate) fn is_bare_address(piece: &str) -> bool {
    let host = piece.split(['/', '?', '#']).next().unwrap_or_default();
    let has_ending = host.rsplit_once('.').is_some_and(|(_, ending)| ENDINGS.contains(&ending));
    has_ending && !piece.contains(char::is_whitespace) && !host.contains('@')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn addresses(text: &str) -> Vec<String> {
        assert_eq!(split(text).iter().map(|(piece, _)| *piece).collect::<String>(), text);
        split(text).into_iter().filter_map(|(_, address)| address).collect()
    }

    #[test]
    fn an_address_leaves_the_sentences_punctuation_behind() {
        assert_eq!(
            addresses("Hier (https://zoo.example/a?b=1). Oder WWW.zoo.example!"),
            ["https://zoo.example/a?b=1", "https://WWW.zoo.example"]
        );
    }

    #[test]
    fn nothing_else_is_a_link() {
        assert!(
            addresses("Kuchen.Bitte z.B. javascript://x.example/%0Aalert(1) ftp://x.example a@x.example").is_empty()
        );
    }
}
