use kibo::platform::text::{Field, fold};

const LINE: Field = Field::line("title", 5);
const PARAGRAPHS: Field = Field::paragraphs("text", 20);

#[test]
fn every_kind_of_line_break_becomes_the_fields_own() {
    for line_break in ["\n", "\r\n", "\r", "\u{B}", "\u{2028}"] {
        assert_eq!(LINE.required(&format!(" a{line_break}b ")).unwrap(), "a b");
        assert_eq!(PARAGRAPHS.required(&format!("a{line_break}b{line_break}")).unwrap(), "a\nb");
    }
}

#[test]
fn characters_are_counted_as_people_see_them() {
    assert!(LINE.required(&"👨‍👩‍👧‍👦".repeat(5)).is_ok());
    assert!(LINE.required("abcdef").is_err());
    assert!(LINE.required(&format!("a{}", "\u{301}".repeat(40))).is_err());
}

#[test]
fn a_text_with_nothing_visible_is_none() {
    assert_eq!(LINE.optional(Some(" \u{200B}\u{2800}\u{202E}")).unwrap(), None);
}

#[test]
fn folding_ignores_case_spaces_and_punctuation_but_not_letters() {
    assert_eq!(fold("Große  Mütze!"), fold("GROSSE MÜTZE"));
    assert_ne!(fold("Raum 2"), fold("Raum 3"));
}
