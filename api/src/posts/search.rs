//! Searching a Kita's titles and texts. Kibo folds both sides itself, so that both databases agree.

use sea_orm::prelude::*;
use sea_orm::sea_query::LikeExpr;
use sea_orm::{Condition, Iterable, QueryOrder, QuerySelect, QueryTrait};

use super::cursor::Cursor;
use super::feed::{self, PAGE_SIZE, Page};
use super::{language, trigrams};
use crate::entity::content::Content;
use crate::entity::post::{self, Column, Kind};
use crate::kitas::access;
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::{Field, fold_for_search};
use crate::ready_made;
use crate::visibility::Reader;

const TEXT: Field = Field::line("text", 100);
const PUNCTUATION: &str = ",.;:?!\"„“”«»،؟";
/// Each takes the database a pass over the texts. The others are looked for in what it returns.
const WORDS_IN_QUERY: usize = 3;
/// `LIKE` takes as long as the text times the pattern, and SQLite goes on after the deadline.
const LETTERS_IN_QUERY: usize = 16;
/// The longest post fits, even in Korean. Some signs fold to eleven times their size.
const MAX_FOLDED_BYTES: usize = 20 << 10;
/// Of a page's size. After that many, a page ends even if it isn't full.
const MAX_BATCHES: usize = 12;

/// The post with this content, its language, and the folded text by which it is found. A ready-made one depends on the
/// reader's language, and has no such text.
pub fn indexed(post: post::Model, content: Content) -> post::Model {
    let search_text = content.ready_made.is_none().then(|| folded(&content.title, &content.text));
    let post = post.with_content(content);
    trigrams::summarized(post::Model { search_text, language: language::detected(&post).map(str::to_owned), ..post })
}

/// What [`indexed`] would make of it today. A post that an older version has stored may lack some of that.
pub(super) fn reindexed(post: &post::Model) -> post::Model {
    indexed(post.clone(), post.content())
}

/// The posts that have every word, newest first.
pub async fn run(app: &App, caller: &Caller, link: &Link, typed: &str, mut after: Option<Cursor>) -> Result<Page> {
    let wanted = fold_for_search(&TEXT.required(typed)?);
    let words: Vec<_> = wanted.split_whitespace().map(without_punctuation).collect();
    if words.is_empty() {
        return Err(Error::invalid("text", texts::text_empty()));
    }
    feed::charge_listing(app, caller, link).await?;
    access::kita_behind(app, link).await?;

    let has_words = words.iter().take(WORDS_IN_QUERY).map(|word| Column::SearchText.like(containing_start_of(word)));
    // Without a folded text it is ready-made, or was stored before there was a search.
    let candidates =
        Condition::any().add(has_words.fold(Condition::all(), Condition::add)).add(Column::SearchText.is_null());
    let candidates = Reader::Parent(link).posts(app.now()).filter(trigrams::may_contain(&words)).filter(candidates);
    // With the kinds named, SQLite follows the index through each, and stops at the limit.
    let candidates =
        candidates.filter(Column::Kind.is_in(Kind::iter())).order_by_desc(Column::Id).limit(PAGE_SIZE as u64);
    let is_match = |post: &post::Model| {
        let in_language =
            || folded(&ready_made::title(post, caller.language), &ready_made::text(post, caller.language));
        let text = post.search_text.clone().unwrap_or_else(in_language);
        words.iter().all(|word| text.contains(word))
    };

    let mut notes = Vec::new();
    for _ in 0..MAX_BATCHES {
        let batch = candidates.clone().apply_if(after, |posts, cursor| posts.filter(Column::Id.lt(cursor.id)));
        let batch = batch.all(app.db.reader()).await?;
        after = batch.get(PAGE_SIZE - 1).map(Cursor::at);
        notes.extend(batch.into_iter().filter(is_match));
        if after.is_none() || notes.len() > PAGE_SIZE {
            return Ok(notes.into());
        }
    }
    Ok(Page { notes, has_more: true, end: after })
}

/// People put quotation marks around a word, or a comma after it.
fn without_punctuation(word: &str) -> &str {
    Some(word.trim_matches(|sign| PUNCTUATION.contains(sign))).filter(|rest| !rest.is_empty()).unwrap_or(word)
}

fn folded(title: &str, text: &str) -> String {
    let mut folded = fold_for_search(&format!("{title}\n{text}"));
    folded.truncate(folded.floor_char_boundary(MAX_FOLDED_BYTES));
    folded
}

fn containing_start_of(word: &str) -> LikeExpr {
    let word: String = word.chars().take(LETTERS_IN_QUERY).collect();
    LikeExpr::new(format!("%{}%", word.replace('!', "!!").replace('%', "!%").replace('_', "!_"))).escape('!')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_a_pattern_nor_a_folded_text_grows_with_what_signs_fold_to() {
        let swollen = folded("", &"\u{FDFA}".repeat(2000));
        assert!(swollen.len() <= MAX_FOLDED_BYTES);
        assert_eq!(format!("{:?}", containing_start_of(&"q".repeat(2000))).matches('q').count(), LETTERS_IN_QUERY);
        assert!(folded(&"한".repeat(100), &format!("{}끝", "한".repeat(1999))).ends_with(&fold_for_search("끝")));
    }
}
