//! One reported note, with what was said about it.

use kibo_web::dates;
use kibo_web::dates::moment;
use kibo_web::files::{Attachment, Gallery};
use kibo_web::note::Event;
use kibo_web::report::ReportReason;
use kibo_web::text::with_numbers_in_order;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

pub use crate::operations::open_cases::OpenCasesManagedKitaOpenCases as Case;
use crate::route::Section;
use crate::ui::Link;

pub fn card(kita_id: &str, case: &Case, decisions: Html, texts: &'static Texts) -> Html {
    let reason = |reason: ReportReason| {
        let reports: Vec<_> = case.reports.iter().filter(|report| report.reason == reason).collect();
        let hints = reports.iter().filter_map(|report| report.hint.as_ref());
        (!reports.is_empty()).then(|| {
            html! {
                <li>
                    <strong>{ format!("{} × {}", reports.len(), reason.words(texts)) }</strong>
                    { for hints.map(|hint| html! { <p class="note-text" dir="auto">{ with_numbers_in_order(hint) }</p> }) }
                </li>
            }
        })
    };
    let further = case.report_count - case.reports.len() as i64;
    html! {
        <article key={&*case.id} class="paper sheet stack help">
            <p class="note-kind">
                { Icon::FLAG.view() }
                <span>
                    <Link to={Section::Board(case.board_id.clone()).of(kita_id)}>{ &case.board_name }</Link>
                    { " · " }{ moment(&case.created_at, texts) }
                </span>
            </p>
            { quotes(case, texts) }
            { notice(kita_id, case, texts) }
            <ul class="reasons">
                { for ReportReason::ALL.into_iter().filter_map(reason) }
                if further > 0 {
                    <li>{ texts.further_reports(further) }</li>
                }
            </ul>
            { decisions }
        </article>
    }
}

/// The note as it was reported, and as it is now if that differs.
fn quotes(case: &Case, texts: &'static Texts) -> Html {
    let reported = [Some(&case.title), Some(&case.text), case.author.as_ref(), case.contact.as_ref()];
    let note = case.note.as_ref();
    let is_notice = note.is_some_and(|note| note.from_team);
    // A ready-made notice comes in the reader's language, so other words alone prove nothing.
    let is_edited = note.is_some_and(|note| note.edited);
    let now = note.map(|note| [Some(&note.title), Some(&note.text), note.author.as_ref(), note.contact.as_ref()]);
    let (event, event_now) = (case.event.clone(), note.and_then(|note| note.event.clone()));
    let pictures_now = note.map(|note| pictures(&note.attachments)).unwrap_or_default();
    // The case has copies, under other ids.
    let looks = |picture: &Attachment| (picture.bytes, picture.description.clone());
    let has_other_pictures = pictures_now.iter().map(looks).ne(pictures(&case.attachments).iter().map(looks));
    let edited = now.filter(|now| is_edited && (*now != reported || event_now != event || has_other_pictures));
    let fact = |icon: Icon, words: &str| html! { <p class="note-detail">{ icon.view() }<span dir="auto">{ with_numbers_in_order(words) }</span></p> };
    let tabs: Html = case.tab_labels.iter().map(|label| fact(Icon::SCISSORS, label)).collect();
    let gallery = |attachments: Vec<Attachment>| {
        (!attachments.is_empty()).then(|| html! { <Gallery {attachments} title={case.title.clone()} /> })
    };
    let when = |event: Event| fact(Icon::CALENDAR, &dates::event(&event, texts));
    html! {
        <>
            <blockquote class="note">
                { is_notice.then(|| fact(Icon::SHIELD, texts.from_team())) }
                { case.of_reply.then(|| fact(Icon::SPEECH, texts.reply_to_this_note())) }
                <h2 dir="auto">{ with_numbers_in_order(&case.title) }</h2>
                { event.map(when) }
                { for reported.into_iter().skip(1).flatten().map(|text| line(text)) }
                { tabs.clone() }
                { gallery(pictures(&case.attachments)) }
            </blockquote>
            if let Some(lines) = edited {
                { banner(Icon::PENCIL, texts.changed_since_it_was_reported()) }
                <blockquote class="note">
                    { for lines.into_iter().flatten().map(|text| line(text)) }
                    { event_now.map(when) }
                    { tabs }
                    { gallery(pictures_now) }
                </blockquote>
            }
        </>
    }
}

/// A case keeps no copy of a PDF, a poll or appointments, so these come from the notice as it is now.
fn notice(kita_id: &str, case: &Case, texts: &Texts) -> Option<Html> {
    let notice = case.note.as_ref().filter(|note| note.from_team)?;
    let pdfs: Vec<_> = notice.attachments.iter().filter(|file| file.preview_url.is_none()).cloned().collect();
    Some(html! {
        <>
            if !pdfs.is_empty() {
                <Gallery attachments={pdfs} title={case.title.clone()} />
            }
            <p><Link to={Section::Notice(case.note_id.clone()).of(kita_id)}>{ texts.open_notice() }</Link></p>
        </>
    })
}

fn pictures(files: &[Attachment]) -> Vec<Attachment> {
    files.iter().filter(|file| file.preview_url.is_some()).cloned().collect()
}

/// Plain text throughout: a reported note's phone number is nothing to tap.
fn line(text: &str) -> Html {
    html! { if !text.is_empty() { <p class="note-text" dir="auto">{ with_numbers_in_order(text) }</p> } }
}
