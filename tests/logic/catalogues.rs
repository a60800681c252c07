use kibo::platform::language::{Language, texts};

#[test]
fn an_argument_stays_text() {
    for title in ["007", "1e3", "{ $title }"] {
        assert_eq!(texts::push_tab_taken(title).text(Language::ENGLISH), format!("A new answer to your note: {title}"));
    }
}

#[test]
fn a_language_without_texts_for_staff_gets_the_english_ones() {
    let turkish = Language::negotiate("tr-TR");
    assert_eq!((turkish.tag(), turkish.of_staff()), ("tr", Language::ENGLISH));
    assert_eq!(texts::unauthenticated().text(turkish), "Please sign in first.");
}
