//! Searching a Kita's posts. Kibo folds both sides itself, so that both databases agree.

mod words;

use sea_orm::prelude::*;
use sea_orm::{Iterable, QueryOrder, QuerySelect, QueryTrait};

pub use self::words::Words;
use super::cursor::Cursor;
use super::feed::{PAGE_SIZE, Page};
use super::language;
use crate::closed_days;
use crate::entity::content::{Attachment, Content};
use crate::entity::post::{self, Column, Kind};
use crate::kitas::access;
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::clock::Instant;
use crate::platform::error::Result;
use crate::platform::language::Language;
use crate::platform::text::fold_for_search;
use crate::ready_made;
use crate::visibility::Reader;

/// The longest title and text fit, even in Korean. Some signs fold to eleven times their size.
pub const MAX_FOLDED_BYTES: usize = 20 << 10;
const BATCH: usize = 200;
/// In bytes that are read or compared. After that much, a page ends even if it isn't full.
const MAX_WORK: usize = 6 << 20;
/// What a row costs besides its text.
const WORK_PER_ROW: usize = 512;

/// The post with this content, its language, and the folded text by which it is found. `app` is the language in which its
/// author uses Kibo.
pub fn indexed(post: post::Model, content: Content, app: Language) -> post::Model {
    let post = with_search_text(post.with_content(content));
    post::Model { language: language::of(&post, app).map(str::to_owned), ..post }
}

/// For a new post, whose files are known only once its Kita is locked.
pub fn with_files(post: post::Model, files: Vec<Attachment>) -> post::Model {
    if files.is_empty() { post } else { with_search_text(post.with_attachments(files)) }
}

/// A ready-made notice depends on the reader's language, and has none.
fn with_search_text(post: post::Model) -> post::Model {
    post::Model { search_text: post.ready_made.is_none().then(|| folded(&post, Language::default())), ..post }
}

/// The posts that have every word, newest first. `LIKE` would take as long as the text times the word, with no way to stop it.
pub async fn run(app: &App, caller: &Caller, link: &Link, words: Words, mut after: Option<Cursor>) -> Result<Page> {
    access::kita_behind(app, link).await?;

    let newest_first = Reader::Parent(link).posts(app.now()).order_by_desc(Column::Id);

    let (mut notes, mut work) = (Vec::new(), 0);
    while work < MAX_WORK {
        let batch = next_texts(app, newest_first.clone(), after).await?;
        work += batch
            .iter()
            .map(|row| WORK_PER_ROW + words.passes() * row.search_text.as_ref().map_or(0, String::len))
            .sum::<usize>();
        let candidates = batch.iter().filter(|row| row.search_text.as_deref().is_none_or(|text| words.are_in(text)));
        for ids in Vec::from_iter(candidates.map(|row| row.id)).chunks(PAGE_SIZE + 1) {
            let posts = newest_first.clone().filter(Column::Id.is_in(ids.iter().copied())).all(app.db.reader()).await?;
            work += posts.iter().map(post::Model::text_bytes).sum::<usize>();
            let found = posts.into_iter().filter(|post| has_words(post, &words, caller.language)).collect();
            notes.extend(closed_days::left_out_of(app, found).await?);
            if notes.len() > PAGE_SIZE {
                return Ok(notes.into());
            }
        }
        after = batch.get(BATCH - 1).map(|row| Cursor { created_at: row.created_at, id: row.id });
        if after.is_none() {
            return Ok(notes.into());
        }
    }
    Ok(Page { notes, has_more: true, end: after })
}

/// The ids of those that have every word. It goes through them in their order, for as long as a parent's page may take.
pub async fn among(app: &App, posts: Select<post::Entity>, words: &Words, language: Language) -> Result<Vec<Uuid>> {
    let (mut batches, mut ids, mut work) = (posts.paginate(app.db.reader(), BATCH as u64), Vec::new(), 0);
    while let Some(batch) = batches.fetch_and_next().await? {
        for post in &batch {
            work +=
                WORK_PER_ROW + post.text_bytes() + words.passes() * post.search_text.as_ref().map_or(0, String::len);
            ids.extend(has_words(post, words, language).then_some(post.id));
        }
        if batch.len() < BATCH || work >= MAX_WORK {
            break;
        }
    }
    Ok(ids)
}

fn has_words(post: &post::Model, words: &Words, language: Language) -> bool {
    // Without a folded text it is ready-made.
    match &post.search_text {
        Some(text) => words.are_in(text),
        None => words.are_in(&folded(post, language)),
    }
}

#[derive(DerivePartialModel)]
#[sea_orm(entity = "post::Entity")]
struct SearchText {
    id: Uuid,
    created_at: Instant,
    search_text: Option<String>,
}

async fn next_texts(app: &App, posts: Select<post::Entity>, after: Option<Cursor>) -> Result<Vec<SearchText>> {
    // With the kinds named, SQLite follows the index through each, and stops at the limit.
    let posts = posts.filter(Column::Kind.is_in(Kind::iter())).limit(BATCH as u64);
    let posts = posts.apply_if(after, |posts, cursor| posts.filter(Column::Id.lt(cursor.id)));
    Ok(posts.into_partial_model().all(app.db.reader()).await?)
}

/// All that a reader sees of it, but for who wrote it.
pub fn folded(post: &post::Model, language: Language) -> String {
    let (title, text) = (ready_made::title(post, language), ready_made::text(post, language));
    let files = post.attachments().iter().flat_map(|file| [&file.name, &file.description]).flatten();
    let mut parts = post.own_words();
    parts.splice(..2, [&*title, &*text]);
    parts.extend(files.map(String::as_str));
    let mut folded = fold_for_search(&parts.join("\n"));
    folded.truncate(folded.floor_char_boundary(MAX_FOLDED_BYTES));
    folded
}
