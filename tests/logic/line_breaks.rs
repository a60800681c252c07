use kibo::http::pages::view::measure::{lines, width};

#[test]
fn lines_break_between_words_and_within_one_that_is_too_long() {
    let column = width("Regen Regen") + 0.1;
    let texts = ["", "Regen Regen", "Regen Regen Regen", "Regen\n\nRegen", &"Regen".repeat(5)];
    assert_eq!(texts.map(|text| lines(text, column)), [0.0, 1.0, 2.0, 3.0, 3.0]);
}
