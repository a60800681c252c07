//! Finds phone numbers and mail addresses in a free-form contact line.

use crate::{Part, phone};

/// Its addresses are `tel:` and `mailto:` ones.
pub fn split(contact: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    for (piece, address) in split_at_mail(contact) {
        let mut at = 0;
        for (span, dialled) in if address.is_none() { phone::find(piece) } else { Vec::new() } {
            parts.extend([(&piece[at..span.start], None), (&piece[span.clone()], Some(format!("tel:{dialled}")))]);
            at = span.end;
        }
        parts.push((&piece[at..], address));
    }
    parts
}

/// An address holds no character that could add a header to a `mailto:`.
pub(crate) fn split_at_mail(text: &str) -> Vec<Part<'_>> {
    let is_outside = |character: char| !character.is_alphanumeric() && !"@._+-'".contains(character);
    let (mut parts, mut plain_from, mut at) = (Vec::new(), 0, 0);
    for word in text.split_inclusive(is_outside) {
        let from_name = word.trim_start_matches(|first: char| !first.is_alphanumeric());
        let (start, address) =
            (at + word.len() - from_name.len(), from_name.trim_end_matches(|last: char| !last.is_alphanumeric()));
        if address.split_once('@').is_some_and(|(_, domain)| domain.contains('.') && !domain.contains('@')) {
            parts.extend([(&text[plain_from..start], None), (address, Some(format!("mailto:{address}")))]);
            plain_from = start + address.len();
        }
        at += word.len();
    }
    parts.push((&text[plain_from..], None));
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn links(contact: &str) -> Vec<String> {
        let parts = split(contact);
        assert_eq!(parts.iter().map(|(text, _)| *text).collect::<String>(), contact);
        parts.into_iter().filter_map(|(_, address)| address).collect()
    }

    const NUMBERS: [(&str, &str); 16] = [
        ("0171 3920042", "tel:01713920042"),
        ("0171 / 39 200 42", "tel:01713920042"),
        ("0171 / 234 56-78", "tel:01712345678"),
        ("0171.1234567", "tel:01711234567"),
        ("0176 123 456 78", "tel:017612345678"),
        ("+49 (0)171 3920042", "tel:+491713920042"),
        ("0049 171/1234567", "tel:00491711234567"),
        ("+49 33203/12345", "tel:+493320312345"),
        ("(030) 23125-123", "tel:03023125123"),
        ("030 – 234 567", "tel:030234567"),
        ("030 123456", "tel:030123456"),
        ("030 23125 042", "tel:03023125042"),
        ("030 23 45 67 89", "tel:03023456789"),
        ("+90 532 123 45 67", "tel:+905321234567"),
        ("+49\u{200E} 151\u{200E} 2345678", "tel:+491512345678"),
        ("٠١٧١٣٩٢٠٠٤٢", "tel:01713920042"),
    ];

    #[test]
    fn a_number_is_found_however_it_is_grouped() {
        for (number, link) in NUMBERS {
            for contact in ["#", "Mama: #, abends", "TEL #.", "# (9 bis 12 Uhr)", "هاتف #\n2. Stock"] {
                let contact = contact.replace('#', number);
                assert_eq!(links(&contact), [link], "{contact}");
            }
        }
        for contact in ["0171 3920042 abends", "0171 3920042 16-18 Uhr", "0171 3920042 18h", "0171 39 200 42 Ida"] {
            assert_eq!(links(contact), ["tel:01713920042"], "{contact}");
        }
    }

    #[test]
    fn whatever_figures_follow_a_number_they_are_never_dialled() {
        let remarks = "9 bis 12 Uhr|14 bis 16 Uhr|2. Stock|12. Stock|8-16|14-16|8:30|16:30|15.00 Uhr|18 h|18h|3|5 €|20 €\
            |12,50|100 m weiter|1.3.|24.12.2027|2 Kinder|10115 Berlin|(2)|9 am|١٢ ظهرا";
        for (number, link) in NUMBERS {
            for remark in remarks.split('|') {
                for gap in [" ", " - ", " / ", ", ", ". "] {
                    let contact = [number, gap, remark].concat();
                    assert!(links(&contact).iter().all(|found| found == link), "{contact}: {:?}", links(&contact));
                }
            }
        }
    }

    #[test]
    fn a_mobile_number_has_no_extension() {
        for contact in ["0171 3920042-9 bis 12 Uhr", "+49 171 3920042–2. Stock"] {
            assert_eq!(links(contact), [""; 0], "{contact}");
        }
        assert_eq!(links("0171-392-0042"), ["tel:01713920042"]);
    }

    #[test]
    fn two_contacts_stay_two() {
        assert_eq!(links("0171 3920042 / 0171 3920043"), ["tel:01713920042", "tel:01713920043"]);
        assert_eq!(links("030 123456 030 654321"), ["tel:030123456", "tel:030654321"]);
        assert_eq!(links("030 123456 +49 30 654321"), ["tel:030123456", "tel:+4930654321"]);
        assert_eq!(links("ada@example.org. 030 23125123"), ["mailto:ada@example.org", "tel:03023125123"]);
    }

    #[test]
    fn dates_times_accounts_and_half_addresses_are_no_links() {
        for contact in [
            "Fach 12",
            "am 05.01.2027 15.00 Uhr",
            "01.02.2027 - 05.02.2027",
            "erst ab 2027-03-12",
            "01/02/2027",
            "0800-1200 Uhr",
            "DE89 3704 0044 0532 0130 00",
            "NL91 ABNA 0417 1643 00",
            "0171 39200",
            "+49 0171 3920042",
            "@ada",
            "@ada.example",
            "ada@home",
            "",
        ] {
            assert_eq!(links(contact), [""; 0], "{contact}");
        }
    }

    #[test]
    fn an_address_cannot_add_a_header() {
        assert_eq!(links("ada@example.org?subject=Hi"), ["mailto:ada@example.org"]);
    }
}
