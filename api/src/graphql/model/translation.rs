//! A post in the reader's language.

use async_graphql::{ID, SimpleObject};

use crate::entity::post;
use crate::platform::language::Language;
use crate::ready_made;

/// Made by a machine. All of it is plain text.
#[derive(SimpleObject)]
pub struct Translation {
    /// The post.
    note_id: ID,
    /// The post's version that was translated.
    version: i32,
    /// In place of the post's `title`.
    title: String,
    /// In place of its `text`.
    text: String,
    /// In place of its `addition`.
    addition: Option<String>,
    /// The labels of its `tabs`, in their order.
    tabs: Vec<String>,
    /// The labels of its poll's `options`, in their order.
    options: Vec<String>,
    /// The labels of an `OWN` question's `options`, in their order.
    question_options: Vec<String>,
}

impl Translation {
    pub fn of(post: &post::Model, language: Language) -> Self {
        Self {
            note_id: post.id.into(),
            version: post.version,
            title: ready_made::title(post, language).into(),
            text: ready_made::text(post, language).into(),
            addition: post.ready_made.as_ref().and_then(|choice| choice.addition.clone()),
            tabs: post.tabs().iter().map(|tab| tab.label.clone()).collect(),
            question_options: post
                .question
                .iter()
                .flat_map(|it| &it.options)
                .map(|option| option.label.clone())
                .collect(),
            options: post.poll.iter().flat_map(|poll| &poll.options).map(|option| option.label.clone()).collect(),
        }
    }
}
