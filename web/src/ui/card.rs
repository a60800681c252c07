use kibo_text::contact;
use kibo_text::direction::{part_in_order, with_numbers_in_order};
use yew::prelude::*;

use super::Icon;
use super::linked_text::LinkedText;
use crate::dates;
use crate::files::Gallery;
use crate::language::use_texts;
use crate::note::{Event, Note, Placement};
use crate::ready_made::ReadyMade;
use crate::texts::Texts;

#[derive(PartialEq, Properties)]
pub struct NoteCardProps {
    pub note: Note,
    /// Its text as it was written, if a machine has translated it.
    #[prop_or_default]
    pub original_text: Option<String>,
    /// A notice that has ended, or was taken down.
    #[prop_or_default]
    pub is_down: bool,
    /// It stands in a menu instead.
    #[prop_or_default]
    pub hides_last_day: bool,
    /// A word that sets this note apart, beside its category.
    #[prop_or_default]
    pub badge: Option<&'static str>,
    /// The link beside its date.
    #[prop_or_default]
    pub calendar: Html,
    /// When it was pinned, if the day alone is not enough.
    #[prop_or_default]
    pub pinned: Option<String>,
    /// A small button in its last line.
    #[prop_or_default]
    pub aside: Html,
    /// What can be done with the note, at its foot.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn NoteCard(props: &NoteCardProps) -> Html {
    let NoteCardProps { note, original_text, is_down, hides_last_day, badge, calendar, pinned, aside, children } =
        props;
    let texts = use_texts();
    let pinned = pinned.clone().unwrap_or_else(|| dates::day_of(&note.created_at, texts));
    let until = note
        .last_day_shown()
        .filter(|_| !is_down && !hides_last_day && !note.refused)
        .map(|day| texts.until(dates::day(day, texts)));
    let history = [Some(pinned), until, note.is_edited().then(|| texts.edited().to_owned())].into_iter().flatten();

    let (class, icon, kind) = match note.placement {
        Some(Placement::Urgent) => ("notice urgent", Icon::WARNING, texts.urgent_from_team()),
        Some(_) if note.from_council => ("notice council", Icon::PEOPLE, texts.council_band()),
        Some(_) => ("notice", Icon::SHIELD, texts.from_team()),
        None => (note.category.class(), note.category.icon(), note.category.word(texts)),
    };

    let own_text = if note.ready_made.is_some() { note.addition.as_deref().unwrap_or_default() } else { &note.text };
    let wording = note.text.strip_suffix(own_text).unwrap_or_default().trim_end();
    let teams_text =
        (note.is_notice() && !note.from_council).then(|| original_text.as_ref().unwrap_or(&note.text).clone());
    let links_contacts = teams_text.is_some() && note.placement == Some(Placement::Info);

    html! {
        <article class={classes!("paper", "note", class)}>
            <p class="note-kind">
                { icon.with(note.provider().unwrap_or(kind)) }
                if let Some(badge) = *badge {
                    <span class="badge">{ badge }</span>
                }
            </p>
            if note.is_held_back() {
                <p class="note-pending">{ if note.refused { Icon::CROSS.with(texts.note_was_refused()) } else { Icon::CLOCK.with(texts.note_is_waiting()) } }</p>
            }
            <div class="note-head">
                { for note.ready_made.iter().flat_map(ReadyMade::pictograms).map(Icon::view) }
                <h2 dir="auto" lang={note.title_language()}>{ with_numbers_in_order(&note.title) }</h2>
            </div>
            { note.event.as_ref().map(|event| when(event, calendar.clone(), texts)) }
            { dates::repetition(note, texts).map(repetition) }
            if !wording.is_empty() {
                <p class="note-text">{ wording }</p>
            }
            if !own_text.is_empty() {
                <LinkedText text={own_text.to_owned()} lang={note.language.clone()} {teams_text} {links_contacts} />
            }
            if !note.attachments.is_empty() {
                <Gallery attachments={note.attachments.clone()} title={note.title.clone()} />
            }
            if let Some(author) = note.author.as_ref().filter(|_| !note.from_provider) {
                { detail(Icon::PERSON, with_numbers_in_order(author).into()) }
            }
            if let Some(contact) = &note.contact {
                { detail(Icon::SPEECH, with_contact_links(contact)) }
            }
            <p class="note-history"><span class="facts">{ for history.map(|fact| html! { <><span>{ fact }</span>{ " " }</> }) }</span>{ aside.clone() }</p>
            { children.clone() }
        </article>
    }
}

fn when(event: &Event, calendar: Html, texts: &Texts) -> Html {
    let words = dates::event(event, texts);
    let hours_or_last_day = words.find('\u{2066}').or_else(|| words.find('–'));
    html! {
        <p class="note-when">
            <span>{ Icon::CALENDAR.view() }{ breaking_at(hours_or_last_day, &words) }</span>
            { calendar }
        </p>
    }
}

fn repetition(words: String) -> Html {
    detail(Icon::CLOCK, breaking_at(words.find('·').map(|dot| dot + "· ".len()), &words))
}

/// If the line has to break, it does so there first.
fn breaking_at(position: Option<usize>, words: &str) -> Html {
    let (start, end) = words.split_at_checked(position.unwrap_or(words.len())).unwrap_or((words, ""));
    html! { <span>{ start }<span class="fact">{ end }</span></span> }
}

fn detail(icon: Icon, content: Html) -> Html {
    html! { <p class="note-detail">{ icon.view() }<span dir="auto">{ content }</span></p> }
}

/// Its phone numbers and mail addresses can be tapped.
pub fn with_contact_links(text: &str) -> Html {
    part_with_contact_links(text, text)
}

/// For a text that is shown in pieces.
pub(super) fn part_with_contact_links(text: &str, whole: &str) -> Html {
    let part = |(words, address): kibo_text::Part| match address {
        Some(href) => html! { <a {href} dir="ltr">{ with_numbers_in_order(words) }</a> },
        None => part_in_order(words, whole).into(),
    };
    contact::split(text).into_iter().map(part).collect()
}
