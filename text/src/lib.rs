//! The numbers and addresses in what people type. The parents' app downloads this, so it uses no regular expressions and
//! no numbering plans.

pub mod contact;
pub mod direction;
pub mod links;
pub mod numbers;
mod phone;
pub mod plan;

use std::ops::Range;

/// Fewer may be a date, which a language writes in its own way.
const VERBATIM_DIGITS: usize = 9;

/// A piece of a text, and the address that it stands for.
pub type Part<'a> = (&'a str, Option<String>);

/// Where the web addresses, mail addresses and long numbers are, in order. They are the same in every language.
pub fn verbatim(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut at) = (Vec::new(), 0);
    for part in links::split(text) {
        let pieces = if part.1.is_none() { contact::split_at_mail(part.0) } else { vec![part] };
        for (piece, address) in pieces {
            if address.is_some() || links::is_bare_address(piece) {
                found.push(at..at + piece.len());
            } else {
                let long = numbers::runs(piece).into_iter().filter(|run| numbers::digits(run) >= VERBATIM_DIGITS);
                found.extend(long.map(|run| numbers::span(&run)).map(|span| at + span.start..at + span.end));
            }
            at += piece.len();
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn so_is_an_address_without_www() {
        let text = "Siehe kita-sonne.de/anmeldung (oder zoo-berlin.de). Kuchen.Bitte an info@kita.de, z.B. heute.";
        assert_eq!(
            Vec::from_iter(verbatim(text).into_iter().map(|span| &text[span])),
            ["kita-sonne.de/anmeldung", "zoo-berlin.de", "info@kita.de"]
        );
    }

    #[test]
    fn addresses_and_long_numbers_are_verbatim_and_dates_are_not() {
        let text =
            "Bis 05.01.2027: www.zoo.example/tag, büro@kita.example, (030) 234 567 oder DE89 3704 0044 0532 0130 00.";
        assert_eq!(
            Vec::from_iter(verbatim(text).into_iter().map(|span| &text[span])),
            ["www.zoo.example/tag", "büro@kita.example", "(030) 234 567", "DE89 3704 0044 0532 0130 00"]
        );
    }
}
