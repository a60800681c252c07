//! Finds phone numbers and mail addresses in a note's free-form contact line.

/// Fewer are a time or a house number; more are no phone number (E.164).
const PHONE_DIGITS: std::ops::RangeInclusive<usize> = 6..=15;
/// Digits, with the country's code counted as a leading zero. From here on a number may be whole.
const SHORT_NUMBER: usize = 9;
/// A mobile number has 11 or 12.
const LONG_NUMBER: usize = 11;
/// With an extension.
const LONGEST_NATIONAL: usize = 13;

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
        // As the month in "01/02/2027" does.
        let continues_figure = contact[plain_from..at]
            .strip_suffix(['.', '-', '/'])
            .is_some_and(|before| before.ends_with(|last| digit(last).is_some()));
        match (starts_word && !continues_figure).then(|| mail(rest).or_else(|| phone(rest))).flatten() {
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
    let mut characters = text.char_indices().filter(|&(_, character)| !is_direction_mark(character)).peekable();
    let prefix = characters.next_if(|&(_, first)| matches!(first, '+' | '(')).map(|(_, first)| first);
    let is_international = prefix == Some('+');
    // Without its area code it may be a date, or the end of another number, and a mobile phone can't dial it.
    digit(characters.peek()?.1).filter(|&first| is_international || first == '0')?;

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
    let groups: Vec<_> = text[..end].split(['.', '-', '/']).map(str::len).collect();
    let is_date = matches!(groups[..], [2, 1 | 2, 2 | 4]) || (text[..end].contains('.') && digits.len() < SHORT_NUMBER);
    // An extension, or the hours at which to call? No link is better than a wrong one.
    let is_unclear = text[..end].rsplit_once(' ').is_some_and(|(_, last)| hours(last).is_some());
    if is_date || is_unclear || (!is_international && !digits.starts_with("00") && digits.len() > LONGEST_NATIONAL) {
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
        _ if is_time(next_group) || (length >= SHORT_NUMBER - 1 && is_another_number(next_group)) => false,
        _ => gap.is_whitespace() && (length < LONG_NUMBER || length + next_digits <= LONG_NUMBER + 1),
    }
}

fn is_another_number(text: &str) -> bool {
    let run = text.chars().take_while(|&next| digit(next).is_some() || " /-".contains(next));
    text.chars().next().and_then(digit) == Some('0') && run.filter_map(digit).count() >= SHORT_NUMBER - 1
}

/// Such as "8-16 Uhr", "18 h" or "16:30".
fn is_time(text: &str) -> bool {
    let after_hour = hours(text).or_else(|| hour(text)).unwrap_or_default().trim_start().to_ascii_lowercase();
    after_hour.starts_with(':')
        || matches!(after_hour.split(|next: char| !next.is_alphabetic()).next(), Some("uhr" | "h"))
}

/// What follows a span such as "8-16".
fn hours(text: &str) -> Option<&str> {
    hour(hour(text)?.trim_start().strip_prefix(['-', '–'])?.trim_start())
}

fn hour(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|next: char| next.is_ascii_digit());
    let number = &text[..text.len() - rest.len()];
    (number.len() == 1 || (number.len() == 2 && number <= "24")).then_some(rest)
}

/// Phones put these between the groups of a number that is copied.
fn is_direction_mark(character: char) -> bool {
    matches!(character, '\u{200B}'..='\u{200F}' | '\u{61C}')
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
            ("030 123456 8-16 Uhr", "tel:030123456"),
            ("030 123456 18h", "tel:030123456"),
            ("+49\u{200E} 151\u{200E} 2345678", "tel:+491512345678"),
            ("٠١٧١٣٩٢٠٠٤٢", "tel:01713920042"),
        ] {
            assert_eq!(links(contact), [link], "{contact}");
        }
    }

    #[test]
    fn two_contacts_stay_two() {
        assert_eq!(links("0171 3920042 / 0171 3920043"), ["tel:01713920042", "tel:01713920043"]);
        assert_eq!(links("030 123456 030 654321"), ["tel:030123456", "tel:030654321"]);
        assert_eq!(links("ada@example.org. 030 23125123"), ["mailto:ada@example.org", "tel:03023125123"]);
    }

    #[test]
    fn dates_times_and_half_addresses_are_no_links() {
        for contact in [
            "Fach 12",
            "bis 24.12.2027",
            "erst ab 2027-03-12",
            "01/02/2027",
            "030 123456 8-16",
            "ab 16:30",
            "@ada",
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
