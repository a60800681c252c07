//! The year's closures, on one screen. Each becomes a notice in the calendar.

use kibo_web::api::{Error, Result, request};
use kibo_web::browser::random_key;
use kibo_web::browser::sign_out::STAFF_DRAFTS;
use kibo_web::form::{DraftHandle, use_draft};
use kibo_web::language::use_texts;
use kibo_web::note::{Event, FIRST_VERSION, Note, Placement};
use kibo_web::ready_made::ReadyMadeKind;
use kibo_web::texts::Texts;
use kibo_web::ui::{Form, Icon, remove_button, row_input};
use kibo_web::{dates, text};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::plan::Plan;
use super::{Clashes, fetch_notices, list, use_notices};
use crate::kita::KitaProps;
use crate::operations::{CreateNotice, EditNotice, NoticeDraft, ReadyMadeInput, create_notice, edit_notice};
use crate::task::{Task, use_runner_for};
use crate::ui::Sheet;

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
struct Row {
    first_day: String,
    last_day: String,
    reason: String,
    /// Names its notice, from the first keystroke and through corrections.
    key: Option<String>,
}

impl Row {
    fn is_blank(&self) -> bool {
        self.first_day.is_empty() && self.last_day.is_empty() && text::length(&self.reason) == 0
    }

    fn event(&self) -> Event {
        let last_day = Some(self.last_day.clone()).filter(|day| !day.is_empty() && *day != self.first_day);
        Event { date: self.first_day.clone(), last_day, ..Event::default() }
    }

    fn is_stored_as(&self, notice: &Note) -> bool {
        notice.event == Some(self.event()) && notice.addition.as_deref().unwrap_or_default() == self.reason.trim()
    }

    fn input(&self) -> NoticeDraft {
        closure_input(self.event(), &self.reason)
    }
}

pub(super) fn closure_input(days: Event, reason: &str) -> NoticeDraft {
    NoticeDraft {
        placement: Placement::Calendar,
        ready_made: Some(ReadyMadeInput { kind: ReadyMadeKind::Closed, ..Default::default() }),
        text: Some(reason.to_owned()),
        event: Some(days.into()),
        ..Default::default()
    }
}

#[component]
pub fn Closures(KitaProps { kita }: &KitaProps) -> Html {
    let texts = use_texts();
    let persisted = use_draft(Some(&format!("{STAFF_DRAFTS}closures:{}", kita.id)), Vec::<Row>::new());
    let runner = use_runner_for(&persisted);
    let editor = persisted.editor(|rows| rows);
    let stored = persisted.get();
    // There is always an empty row to go on in.
    let spare = stored.last().is_none_or(|row| !row.is_blank()).then(Row::default);
    let row = |(index, row): (usize, &Row)| {
        let input = |kind, label, part: fn(&mut Row) -> &mut String| {
            let on_input = editor.reform(move |typed| {
                Box::new(move |rows| {
                    rows.resize(rows.len().max(index + 1), Row::default());
                    rows[index].key.get_or_insert_with(random_key);
                    *part(&mut rows[index]) = typed;
                })
            });
            row_input(kind, label, part(&mut row.clone()), on_input)
        };
        html! {
            // Without a key, the input that has the focus would become the new last row's.
            <div key={index} class="field input-row closure" role="group" aria-label={texts.closure_number(index + 1)}>
                { input("date", texts.first_day(), |row| &mut row.first_day) }
                { input("date", texts.last_day(), |row| &mut row.last_day) }
                { input("text", texts.closure_reason(), |row| &mut row.reason) }
                if !row.is_blank() {
                    { remove_button(&editor, index, texts.remove_tab()) }
                }
            </div>
        }
    };
    let (kita_id, sent) = (kita.id.clone(), persisted.clone());
    let on_submit = move |()| {
        let Some(attempt) = sent.begin_attempt() else { return };
        let (kita_id, persisted) = (kita_id.clone(), sent.clone());
        let task = Task::new(move |_| enter_all(kita_id, persisted, attempt.earlier.concat(), texts));
        runner.submit(&task.with_toast(texts.closures_entered()), Default::default());
    };
    let entered = use_notices(kita).view(|data| {
        let mut closures: Vec<_> = data.managed_kita.notices.iter().filter(|notice| is_closure(notice)).collect();
        closures.sort_by_key(|notice| notice.event.as_ref().map(|event| &event.date));
        html! {
            if closures.is_empty() {
                <p>{ texts.no_closures() }</p>
            } else {
                <ul class="rows notice-rows">{ for closures.into_iter().map(|notice| list::line(notice, kita, texts)) }</ul>
            }
        }
    });
    html! {
        <div class="columns">
            <div>
                <Plan kita={kita.clone()} />
                <Sheet icon={Icon::PLUS} title={texts.enter_closures()}>
                    <p>{ texts.closures_help() }</p>
                    if let Some(choice) = persisted.choice_about_unconfirmed(texts.draft_may_be_up(), texts) {
                        { choice }
                    } else {
                        { persisted.draft_banner(texts.your_draft_is_still_here(), texts) }
                        <Form submit={texts.enter_all()} {on_submit} busy={persisted.is_sending()} error={persisted.error()}>
                            { for stored.iter().chain(&spare).enumerate().map(row) }
                        </Form>
                    }
                </Sheet>
            </div>
            <Sheet icon={Icon::CALENDAR} title={texts.closures_so_far()}>
                <Clashes kita={kita.clone()} />
                { entered }
            </Sheet>
        </div>
    }
}

pub(super) fn for_whole_kita(notice: &Note) -> bool {
    is_closure(notice) && notice.board_ids.is_none()
}

pub(super) fn is_closure(notice: &Note) -> bool {
    notice.ready_made.as_ref().is_some_and(|choice| choice.kind == ReadyMadeKind::Closed)
}

/// Row by row. Each leaves the form once it is stored, so after a failure the form holds just what is missing.
/// `sent` are the rows of earlier tries that got no answer.
async fn enter_all(
    kita_id: String,
    persisted: DraftHandle<Vec<Row>>,
    sent: Vec<Row>,
    texts: &'static Texts,
) -> Result<()> {
    let mut rows: Vec<_> = persisted.get().into_iter().filter(|row| !row.is_blank()).collect();
    if rows.is_empty() || rows.iter().any(|row| row.first_day.is_empty()) {
        return Err(Error::local(texts.closure_needs_first_day(), None));
    }
    let notices = fetch_notices(&kita_id).await?.into_iter().map(|notice| notice.note);
    let mut entered: Vec<_> = notices.filter(for_whole_kita).collect();
    for stored in 0..rows.len() {
        rows[stored].key.get_or_insert_with(random_key);
        persisted.set(&rows[stored..].to_vec());
        let row = &rows[stored];
        enter(&kita_id, row, &sent, &mut entered, texts).await.map_err(|error| {
            let message = texts.closure_failed(stored, dates::event(&row.event(), texts), error.message(texts));
            error.into_conflict(message)
        })?;
    }
    Ok(())
}

async fn enter(kita_id: &str, row: &Row, sent: &[Row], entered: &mut Vec<Note>, texts: &Texts) -> Result<()> {
    let is_from_this_row = |notice: &Note| sent.iter().any(|sent| sent.key == row.key && sent.is_stored_as(notice));
    match entered.iter().find(|notice| notice.event == Some(row.event())) {
        Some(notice) if row.is_stored_as(notice) => return Ok(()),
        Some(notice) if !is_from_this_row(notice) => return Err(Error::conflict(texts.closure_exists())),
        _ => {}
    }
    let (kita_id, retry_key) = (kita_id.to_owned(), row.key.clone().unwrap_or_default());
    let variables = create_notice::Variables { kita_id, notice: row.input(), retry_key, announce: false };
    let mut notice = request::<CreateNotice>(variables).await?.create_notice.note;
    if sent.iter().any(|sent| sent.key == row.key && sent != row) && !row.is_stored_as(&notice) {
        // The server refuses it if a colleague has edited the notice meanwhile.
        let version = if is_from_this_row(&notice) { notice.version } else { FIRST_VERSION };
        let variables = edit_notice::Variables { id: notice.id.clone(), version, notice: row.input(), announce: false };
        request::<EditNotice>(variables).await?;
        entered.retain(|other| other.id != notice.id);
        (notice.event, notice.addition) = (Some(row.event()), Some(row.reason.trim().to_owned()));
    }
    entered.push(notice);
    Ok(())
}
