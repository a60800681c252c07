//! Notices of illegal content: the open ones to decide, and the decided ones with their wording.

use kibo_web::api::Error;
use kibo_web::dates::moment;
use kibo_web::language::use_texts;
use kibo_web::text::with_numbers_in_order;
use kibo_web::texts::Texts;
use kibo_web::ui::{Fold, Icon, banner, placard};
use yew::prelude::*;

use super::pager::pager;
use crate::changes::use_data;
use crate::icons;
use crate::operations::legal_notices::{
    LegalNoticesOperatorLegalNoticesNodes as Notice, LegalNoticesOperatorLegalNoticesNodesDecision as Decision,
};
use crate::operations::{DecideLegalNotice, LegalNotices, NoteState, decide_legal_notice, legal_notices};
use crate::task::{send, use_outdated};
use crate::ui::{Ask, CopyButton, failure};

#[component]
pub fn Legal() -> Html {
    let (outdated, on_outdated) = use_outdated();
    html! {
        <>
            <div class="outdated">{ failure(outdated) }</div>
            <List decided=false on_outdated={on_outdated.clone()} />
            <List decided=true {on_outdated} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ListProps {
    decided: bool,
    on_outdated: Callback<Option<Error>>,
}

#[component]
fn List(&ListProps { decided, ref on_outdated }: &ListProps) -> Html {
    let (texts, after) = (use_texts(), use_state(|| None));
    use_data::<LegalNotices>(legal_notices::Variables { decided, after: (*after).clone() }).view(|data| {
        let page = &data.operator.legal_notices;
        html! {
            <>
                if page.nodes.is_empty() && after.is_none() && !decided {
                    { placard(Icon::CHECK, texts.nothing_to_do(), texts.no_legal_notices_help(), Html::default()) }
                }
                <div class="cases one-column">{ for page.nodes.iter().map(|notice| card(notice, on_outdated, texts)) }</div>
                { pager(&after, page.page_info.has_next_page, &page.page_info.end_cursor, texts) }
            </>
        }
    })
}

fn card(notice: &Notice, on_outdated: &Callback<Option<Error>>, texts: &'static Texts) -> Html {
    let line = |text: &String| html! { if !text.is_empty() { <p class="note-text" dir="auto">{ with_numbers_in_order(text) }</p> } };
    let detail = |icon: Icon, text: &Option<String>| {
        text.as_ref().map(|text| html! { <p class="note-detail">{ icon.with(text) }</p> })
    };
    let lines = [&notice.text].into_iter().chain(&notice.labels);
    // Links, so that nobody is shown such a picture unasked.
    let files = notice.attachments.iter().zip(1..).map(|(file, number)| {
        let description = file.description.as_ref().or(file.name.as_ref());
        html! { <p><a href={file.url.clone()} target="_blank">{ texts.open_reported_file(number) }</a>{ " " }<bdi>{ description }</bdi></p> }
    });
    html! {
        <article key={&*notice.id} class={classes!("paper", "sheet", "stack", notice.decision.is_none().then_some("help"))}>
            <p class="note-kind">{ Icon::FLAG.with(&format!("{} · {}", notice.kita_name, moment(&notice.created_at, texts))) }</p>
            <blockquote class="note">
                <h2 dir="auto">{ with_numbers_in_order(&notice.title) }</h2>
                { for lines.map(line) }
                { for files }
                { detail(Icon::PERSON, &notice.author) }
                { detail(Icon::SPEECH, &notice.contact) }
            </blockquote>
            <div><strong>{ notice.reason.words(texts) }</strong>{ line(&notice.explanation) }</div>
            <p class="muted">{ texts.reporter_is_in_mail(&notice.note_id) }</p>
            { notice.decision.as_ref().map(|decision| wording(decision, texts)) }
            if notice.decision.as_ref().is_none_or(|decision| !decision.removed) {
                { decisions(notice, on_outdated, texts) }
            }
        </article>
    }
}

fn decisions(notice: &Notice, on_outdated: &Callback<Option<Error>>, texts: &'static Texts) -> Html {
    let decide = |remove_note| {
        send::<DecideLegalNotice>(decide_legal_notice::Variables { id: notice.id.clone(), remove_note })
            .report_outdated(on_outdated)
            .with_toast(texts.legal_notice_is_decided())
    };
    let (class, label) = match notice.decision {
        None => ("button danger", texts.remove_button()),
        Some(_) => ("button risky", texts.remove_anyway()),
    };
    html! {
        <>
            { (notice.note_state == NoteState::EDITED).then(|| banner(Icon::PENCIL, texts.legal_note_edited())) }
            { (notice.note_state == NoteState::GONE).then(|| banner(Icon::INFO, texts.legal_note_gone())) }
            <div class="actions even">
                if notice.decision.is_none() {
                    <Ask label={texts.keep()} about={notice.title.clone()} task={decide(false)}>
                        <p>{ texts.legal_keep_help(&notice.title) }</p>
                    </Ask>
                }
                <Ask {class} {label} about={notice.title.clone()} dangerous=true task={decide(true)}>
                    <p>{ texts.legal_remove_help(&notice.title) }</p>
                </Ask>
            </div>
        </>
    }
}

fn wording(decision: &Decision, texts: &'static Texts) -> Html {
    let letters = [
        (texts.wording_for_reporter(), Some(&decision.to_reporter)),
        (texts.wording_for_kita(), Some(&decision.to_kita)),
        (texts.wording_for_author(), decision.to_author.as_ref()),
    ];
    let letter = |(summary, text): (&'static str, Option<&String>)| {
        Some(html! {
            <Fold icon={icons::MAIL} {summary} is_filled=false is_faulty=false>
                <p class="note-text">{ text? }</p>
                <CopyButton label={texts.copy_wording()} text={text?.clone()} />
            </Fold>
        })
    };
    html! {
        <>
            { banner(Icon::CHECK, if decision.removed { texts.decided_removed() } else { texts.decided_kept() }) }
            { for letters.into_iter().filter_map(letter) }
        </>
    }
}
