//! The notes that parents have reported, a page at a time, each decided with one tap. Taking a notice down asks first.

use gloo_utils::window;
use kibo_web::api::{Error, request};
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner, placard};
use yew::prelude::*;

use super::case::{Case, card};
use crate::changes::use_data;
use crate::operations::open_cases::OpenCasesManagedKita as Page;
use crate::operations::{CloseReportCase, OpenCases, RemoveNotes, close_report_case, open_cases, remove_notes};
use crate::task::{Task, is_outdated, send};
use crate::ui::{Ask, Button, Modal, Sheet, TaskForm};

#[derive(PartialEq, Properties)]
pub struct ReportsProps {
    pub kita_id: String,
}

/// A decision that the server refused, because the case had changed.
struct Refused {
    case: Case,
    remove_note: bool,
    error: Error,
}

#[component]
pub fn Reports(ReportsProps { kita_id }: &ReportsProps) -> Html {
    let texts = use_texts();
    let after = use_state(|| None);
    let refused = use_state(|| None::<Refused>);
    let turn_page = use_callback(after.setter(), |cursor, after| {
        after.set(cursor);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let loaded = use_data::<OpenCases>(open_cases::Variables { id: kita_id.clone(), after: (*after).clone() });
    let is_past_end =
        after.is_some() && loaded.data.as_ref().is_some_and(|data| data.managed_kita.open_cases.is_empty());
    use_effect_with((is_past_end, turn_page.clone()), |(is_past_end, turn_page)| {
        if *is_past_end {
            turn_page.emit(None);
        }
    });

    let setter = refused.setter();
    let set_refused = Callback::from(move |refused| setter.set(refused));
    let content = loaded.view(|data| {
        let page = &data.managed_kita;
        if page.total == 0 {
            let text = texts.no_cases_help();
            return placard(Icon::CHECK, texts.nothing_to_do(), text, Html::default());
        }
        let card = |case| card(kita_id, case, decisions(case, set_refused.reform(Some), texts), texts);
        html! {
            <>
                <Sheet icon={Icon::FLAG} title={texts.cases_waiting(page.total)} class="decisions-head">
                    <p>{ texts.cases_help() }</p>
                </Sheet>
                <div class="cases">{ for page.open_cases.iter().map(card) }</div>
                { pager(page, &turn_page, texts) }
            </>
        }
    });
    // Outside the list, which its case may have left.
    let explanation = refused.as_ref().map(|refused| explanation(refused, set_refused.reform(|()| None), texts));
    html! { <>{ content }{ explanation.unwrap_or_default() }</> }
}

fn pager(page: &Page, turn_page: &Callback<Option<String>>, texts: &'static Texts) -> Html {
    let (before, shown) = (page.total - page.remaining, page.open_cases.len() as i64);
    let next = page.open_cases.last().filter(|_| shown < page.remaining).map(|last| last.cursor.clone());
    html! {
        if before > 0 || next.is_some() {
            <nav class="actions pager" aria-label={texts.pages()}>
                <p>{ texts.page_range(before + 1, before + shown, page.total) }</p>
                <div class="actions">
                    if before > 0 {
                        <button class="button" onclick={turn_page.reform(|_| None)}>{ texts.first_page() }</button>
                    }
                    if next.is_some() {
                        <button class="button" onclick={turn_page.reform(move |_| next.clone())}>{ texts.next_page() }</button>
                    }
                </div>
            </nav>
        }
    }
}

fn decisions(case: &Case, on_refused: Callback<Refused>, texts: &'static Texts) -> Html {
    let close = |remove_note| {
        let (case, on_refused) = (case.clone(), on_refused.clone());
        Task::new(move |_| async move {
            let variables = close_report_case::Variables { id: case.id.clone(), version: case.version, remove_note };
            request::<CloseReportCase>(variables).await.inspect_err(|error| {
                if is_outdated(error) {
                    on_refused.emit(Refused { case, remove_note, error: error.clone() });
                }
            })
        })
    };
    html! {
        if case.note.is_some() || case.of_reply {
            <div class="actions even">
                <Button label={texts.keep()} task={close(false).with_toast(if case.of_reply { texts.reply_stays() } else { texts.note_stays() })} />
                if is_notice(case) {
                    <Ask class="button danger" label={texts.remove_button()} dangerous=true task={close(true).with_toast(removed(case, texts))}>
                        <p>{ texts.take_down_warning(&case.title) }</p>
                    </Ask>
                } else {
                    <Button class="button danger" label={texts.remove_button()} task={close(true).with_toast(removed(case, texts))} />
                }
            </div>
        } else {
            { banner(Icon::INFO, texts.note_is_gone()) }
            <Button class="button wide" label={texts.case_done()} task={close(false).then(drop)} />
        }
    }
}

fn explanation(Refused { case, remove_note, error }: &Refused, on_close: Callback<()>, texts: &'static Texts) -> Html {
    let words = html! { <><p dir="auto"><strong>{ &case.title }</strong></p><p>{ error.message(texts) }</p></> };
    let content = if *remove_note && error.has_code("CONFLICT") && !case.of_reply {
        let (board_id, note_ids, close) = (case.board_id.clone(), vec![case.note_id.clone()], on_close.clone());
        let task = send::<RemoveNotes>(remove_notes::Variables { board_id, note_ids })
            .with_toast(removed(case, texts))
            .then(move |()| close.emit(()));
        html! {
            <TaskForm submit={texts.remove_anyway()} dangerous=true {task} on_cancel={on_close.clone()}>
                { words }
            </TaskForm>
        }
    } else {
        html! {
            <div class="stack">
                { words }
                <button class="button primary wide" onclick={on_close.reform(drop)}>{ texts.got_it() }</button>
            </div>
        }
    };
    html! { <Modal title={texts.changed_meanwhile()} {on_close}>{ content }</Modal> }
}

fn is_notice(case: &Case) -> bool {
    case.note.as_ref().is_some_and(|note| note.from_team)
}

fn removed(case: &Case, texts: &'static Texts) -> &'static str {
    match case {
        _ if case.of_reply => texts.selection_removed(),
        _ if is_notice(case) => texts.notice_is_down(),
        _ => texts.note_has_been_removed(),
    }
}
