use kibo::entity::post;
use kibo::platform::language::Language;
use kibo::platform::text::fold_for_search;
use kibo::posts::search::{MAX_FOLDED_BYTES, folded};

#[test]
fn a_folded_text_does_not_grow_with_what_signs_fold_to() {
    let folded = |title: &str, text: &str| {
        folded(&post::Model { title: title.into(), text: text.into(), ..Default::default() }, Language::default())
    };
    let swollen = folded("", &"\u{FDFA}".repeat(2000));
    assert!(swollen.len() <= MAX_FOLDED_BYTES);
    assert!(folded(&"한".repeat(100), &format!("{}끝", "한".repeat(1999))).ends_with(&fold_for_search("끝")));
}
