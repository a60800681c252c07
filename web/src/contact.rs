//! Finds phone numbers and mail addresses in a note's free-form contact line.

/// Fewer are a time or a house number; more are no phone number (E.164).
const PHONE_DIGITS: std::ops::RangeInclusive<usize> = 6..=15;
/// Digits, with the country's code counted as a leading zero. From here on a number may be whole.
const SHORT_NUMBER: usize = 9;
/// A mobile number has 11 or 12.
const LONG_NUMBER: usize = 11;

pub struct Part<'a> {
    pub text: &'a str,
    /// A `tel:` or `mailto:` address.
    pub href: Option<String>,
}

pub fn parts(contact: &str) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    let (mut plain_from, mut at) = (0, 0);
    while let Some(next) = contact[at..].chars().next() {
        let rest = &contact[at..];
        let starts_word = !contact[..at].ends_with(char::is_alphanumeric);
        match starts_word.then(|| mail(rest).or_else(|| phone(rest))).flatten() {
            Some(found) => {
                parts.push(Part { text: &contact[plain_from..at], href: None });
                at += found.text.len();
                plain_from = at;
                parts.push(found);
            }
            None => at += next.len_utf8(),
        }
    }
    parts.push(Part { text: &contact[plain_from..], href: None });
    parts
}

/// The address that `text` starts with. It holds no character that could add a header to a `mailto:`.
fn mail(text: &str) -> Option<Part<'_>> {
    let is_outside = |character: char| !character.is_alphanumeric() && !"@._+-'".contains(character);
    let address = text.split(is_outside).next()?.trim_end_matches(['.', '-', '\'']);
    let (name, domain) = address.split_once('@')?;
    let is_address = name.starts_with(char::is_alphanumeric) && domain.contains('.') && !domain.contains('@');
    is_address.then(|| Part { text: address, href: Some(format!("mailto:{address}")) })
}

/// The number that `text` starts with.
fn phone(text: &str) -> Option<Part<'_>> {
    let mut characters = text.char_indices().peekable();
    let prefix = characters.next_if(|&(_, first)| matches!(first, '+' | '(')).map(|(_, first)| first);
    digit(characters.peek()?.1)?;
    let is_international = prefix == Some('+');

    let (mut digits, mut end) = (String::new(), 0);
    for (index, character) in characters {
        match digit(character) {
            // "+49 (0)171": this zero is not dialled.
            Some('0') if is_international && text[..index].ends_with('(') => {}
            Some(digit) => {
                digits.push(digit);
                end = index + character.len_utf8();
            }
            None if goes_on(&digits, is_international, &text[index..]) => {}
            None => break,
        }
    }
    // With dots and this few digits, it is a date.
    if text[..end].contains('.') && digits.len() < SHORT_NUMBER {
        return None;
    }
    let plus = if is_international { "+" } else { "" };
    PHONE_DIGITS.contains(&digits.len()).then(|| Part { text: &text[..end], href: Some(format!("tel:{plus}{digits}")) })
}

/// Whether `rest` starts with a gap within the number, and not with a second number or a remark.
fn goes_on(digits: &str, is_international: bool, rest: &str) -> bool {
    let country = if digits.starts_with("00") { 3 } else { usize::from(is_international) };
    let length = digits.len().saturating_sub(country);
    let mut characters = rest.chars();
    let (gap, next_group) = (characters.next().unwrap_or_default(), characters.as_str().trim_start());
    let next_digits = next_group.chars().map_while(digit).count();
    match gap {
        '/' => length <= *PHONE_DIGITS.start() || (length < SHORT_NUMBER && !next_group.starts_with(['0', '+'])),
        '(' => length <= *PHONE_DIGITS.start(),
        '.' => characters.next().and_then(digit).is_some() && length < LONG_NUMBER,
        '-' | '‐' | '‑' | '–' | ')' => true,
        _ => gap.is_whitespace() && (length < LONG_NUMBER || length + next_digits <= LONG_NUMBER + 1),
    }
}

/// The ASCII form of a Western, Arabic or Persian digit.
fn digit(character: char) -> Option<char> {
    ['0', '\u{660}', '\u{6F0}']
        .into_iter()
        .find_map(|zero| u32::from(character).checked_sub(zero.into()).and_then(|value| char::from_digit(value, 10)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn links(contact: &str) -> Vec<String> {
        let parts = parts(contact);
        assert_eq!(parts.iter().map(|part| part.text).collect::<String>(), contact);
        parts.into_iter().filter_map(|part| part.href).collect()
    }

    #[test]
    fn a_number_is_found_however_it_is_grouped() {
        for (contact, link) in [
            ("Mama: 0171 / 39 200 42", "tel:01713920042"),
            ("+49 (0)171 3920042", "tel:+491713920042"),
            ("(030) 23125-123, abends", "tel:03023125123"),
            ("٠١٧١٣٩٢٠٠٤٢", "tel:01713920042"),
        ] {
            assert_eq!(links(contact), [link], "{contact}");
        }
    }

    #[test]
    fn two_contacts_stay_two() {
        assert_eq!(links("0171 3920042 / 0171 3920043"), ["tel:01713920042", "tel:01713920043"]);
        assert_eq!(links("ada@example.org. 030 23125123"), ["mailto:ada@example.org", "tel:03023125123"]);
    }

    #[test]
    fn dates_times_and_half_addresses_are_no_links() {
        for contact in ["Fach 12", "bis 24.12.2027", "ab 16:30", "@ada", "ada@home", ""] {
            assert_eq!(links(contact), [""; 0], "{contact}");
        }
    }

    #[test]
    fn an_address_cannot_add_a_header() {
        assert_eq!(links("ada@example.org?subject=Hi"), ["mailto:ada@example.org"]);
    }
}
