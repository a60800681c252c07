use yew::prelude::*;

use super::Icon;
use crate::contact::{self, Part};
use crate::dates;
use crate::language::use_texts;
use crate::note::Note;

#[derive(PartialEq, Properties)]
pub struct NoteCardProps {
    pub note: Note,
    /// A word that sets this note apart, beside its category.
    #[prop_or_default]
    pub badge: Option<&'static str>,
    /// What can be done with the note, at its foot.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn NoteCard(NoteCardProps { note, badge, children }: &NoteCardProps) -> Html {
    let texts = use_texts();
    let mut history = vec![dates::day_of(&note.created_at, texts), (texts.until)(&dates::day(&note.expires_on, texts))];
    history.extend(note.edited.then(|| texts.edited.to_owned()));

    html! {
        <article class={classes!("paper", "note", note.category.class())}>
            <p class="note-kind">
                { note.category.icon().with(note.category.word(texts)) }
                if let Some(badge) = *badge {
                    <span class="badge">{ badge }</span>
                }
            </p>
            <h2 dir="auto">{ &note.title }</h2>
            if !note.text.is_empty() {
                <p class="note-text" dir="auto">{ &note.text }</p>
            }
            if let Some(author) = &note.author {
                { detail(Icon::PERSON, author.into()) }
            }
            if let Some(contact) = &note.contact {
                { detail(Icon::SPEECH, contact::parts(contact).into_iter().map(contact_part).collect()) }
            }
            <p class="note-history">{ history.join(" · ") }</p>
            { children.clone() }
        </article>
    }
}

fn detail(icon: Icon, content: Html) -> Html {
    html! { <p class="note-detail">{ icon.view() }<span dir="auto">{ content }</span></p> }
}

fn contact_part(Part { text, href }: Part) -> Html {
    match href {
        // Amid Arabic, a number's groups would swap places.
        Some(href) => html! { <a {href} dir="ltr">{ text }</a> },
        None => text.into(),
    }
}
