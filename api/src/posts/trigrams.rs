//! A Bloom filter of the trigrams in a post's words, so that a search skips most posts without reading them.
//!
//! A Kita's rows lie all over SQLite's file, and cost more to reach the larger it is. Its filters lie side by side in an
//! index. The texts themselves can't be in one, since an index may keep what has been deleted.

use sea_orm::prelude::*;
use sea_orm::{Condition, ExprTrait};

use crate::entity::post::{self, Column};

const COLUMNS: [Column; 4] =
    [Column::MissingTrigramsA, Column::MissingTrigramsB, Column::MissingTrigramsC, Column::MissingTrigramsD];

/// The post with the filter of its `search_text`.
pub(super) fn summarized(post: post::Model) -> post::Model {
    let missing = |text: &str| bits(text.split_whitespace()).map(|present| !present);
    let [missing_trigrams_a, missing_trigrams_b, missing_trigrams_c, missing_trigrams_d] =
        post.search_text.as_deref().map(missing).unwrap_or_default();
    post::Model { missing_trigrams_a, missing_trigrams_b, missing_trigrams_c, missing_trigrams_d, ..post }
}

/// Holds for every post that has these folded words, and for a few others.
pub(super) fn may_contain(words: &[&str]) -> Condition {
    let wanted = COLUMNS.into_iter().zip(bits(words.iter().copied()));
    wanted.map(|(missing, wanted)| missing.into_expr().bit_and(wanted).eq(0_i64)).fold(Condition::all(), Condition::add)
}

/// They are stored, so the hash must never change. It takes three bytes, which serves every script.
fn bits<'a>(words: impl Iterator<Item = &'a str>) -> [i64; 4] {
    const GOLDEN_RATIO: u32 = 0x9E37_79B9;
    let mut bits = [0; 4];
    for &[a, b, c] in words.flat_map(|word| word.as_bytes().array_windows()) {
        let [hash, ..] = u32::from_be_bytes([0, a, b, c]).wrapping_mul(GOLDEN_RATIO).to_be_bytes();
        bits[usize::from(hash / 64)] |= 1 << (hash % 64);
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hash_is_that_of_the_stored_filters() {
        assert_eq!(
            bits(["laufrad", "zu", "шапка"].into_iter()),
            [0x1_0040_0000_0080, 0x20_0000_0200, 0x4000_0080_0008, 0x180_2002].map(u64::cast_signed)
        );
    }
}
