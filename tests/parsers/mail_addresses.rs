use kibo::platform::address::{Address, mask};
use proptest::string::string_regex;

use crate::support::*;

const NEARLY_AN_ADDRESS: &str = concat!(
    r#"[ <]?([a-cA-C]{1,3}|[.+'üÜİẞΣ\u{308}\u{200b}\u{a0}]|[ "@,;:\\\r\n]|\PC){1,4}"#,
    r#"@([a-cA-C]{1,3}|[üÜß。-]|xn--|\PC){1,3}(\.example|\.example\.)?[ >\n]?"#,
);

fn parse(typed: &str) -> Option<String> {
    Address::parse("email", typed).ok().map(|address| address.as_str().to_owned())
}

#[test]
fn a_stored_address_reads_back_as_itself_and_is_one_recipient_on_one_line() {
    for_all(1000, string_regex(NEARLY_AN_ADDRESS).unwrap(), |typed| {
        if let Some(address) = parse(&typed) {
            assert_eq!(parse(&address).as_ref(), Some(&address));
            assert_eq!(address.matches('@').count(), 1);
            assert!(!address.contains(|c: char| c.is_control() || c.is_whitespace() || "<>,;\"".contains(c)));
        }
    });
}

#[test]
fn letter_case_and_spaces_around_it_make_no_other_address() {
    for_all(
        300,
        (r"[a-zäöü0-9+_-]{1,8}", r"[a-zäöü]{1,8}\.example", r"[ \t\r\n\u{a0}]{0,2}"),
        |(user, host, space)| {
            let plain = format!("{user}@{host}");
            assert_eq!(parse(&format!("{space}{}{space}", plain.to_uppercase())), Some(parse(&plain).unwrap()));
        },
    );
}

#[test]
fn the_log_gets_one_letter_of_an_address_wherever_a_reply_quotes_it() {
    for_all(1000, (string_regex(NEARLY_AN_ADDRESS).unwrap(), "[ <(:]"), |(typed, before)| {
        if let Ok(address) = Address::parse("email", &typed) {
            let initial = address.as_str().chars().next().unwrap();
            let expected = format!("550{before}{initial}***@{}", address.domain());
            assert_eq!(mask(&format!("550{before}{}", address.as_str())), expected);
        }
    });
}
