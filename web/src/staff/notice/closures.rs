//! The year's closures, on one screen. Each becomes a notice in the calendar.

use kibo_web::api::{Error, Result, request};
use kibo_web::browser::random_key;
use kibo_web::browser::sign_out::STAFF_DRAFTS;
use kibo_web::language::use_texts;
use kibo_web::note::{Event, Note, Placement};
use kibo_web::persisted_draft::{PersistedDraft, row_setter, use_persisted_draft};
use kibo_web::ready_made::ReadyMadeKind;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, remove_button, row_input};
use kibo_web::{dates, text};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::{list, use_notices};
use crate::kita::KitaProps;
use crate::operations::create_notice::{EventInput, NoticeDraft, ReadyMadeInput, Variables};
use crate::operations::{CreateNotice, NoticesOfKita, notices};
use crate::task::Task;
use crate::ui::{Sheet, TaskForm};

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
struct Row {
    first_day: String,
    last_day: String,
    reason: String,
    /// What the last try sent, and its retry key.
    tried: Option<(Event, String, String)>,
}

impl Row {
    fn is_blank(&self) -> bool {
        self.first_day.is_empty() && self.last_day.is_empty() && text::length(&self.reason) == 0
    }

    fn event(&self) -> Event {
        let last_day = Some(self.last_day.clone()).filter(|day| !day.is_empty() && *day != self.first_day);
        Event { date: self.first_day.clone(), last_day, ..Event::default() }
    }

    /// The same for as long as the row is, so that it is stored once however often it is sent.
    fn retry_key(&mut self) -> String {
        let is_unchanged =
            |(event, reason, _): &(Event, String, String)| *event == self.event() && *reason == self.reason;
        let key = self.tried.clone().filter(is_unchanged).map_or_else(random_key, |(.., key)| key);
        self.tried = Some((self.event(), self.reason.clone(), key.clone()));
        key
    }
}

#[component]
pub fn Closures(KitaProps { kita }: &KitaProps) -> Html {
    let texts = use_texts();
    let persisted = use_persisted_draft(&format!("{STAFF_DRAFTS}closures:{}", kita.id), Vec::<Row>::new());
    let editor = persisted.editor(|rows| rows);
    let stored = persisted.get();
    // There is always an empty row to go on in.
    let spare = stored.last().is_none_or(|row| !row.is_blank()).then(Row::default);
    let row = |(index, row): (usize, &Row)| {
        let input = |kind, label, part: fn(&mut Row) -> &mut String| {
            let (persisted, set) = (persisted.clone(), row_setter(&editor, index, part));
            let on_input = Callback::from(move |typed| {
                persisted.change(|rows| rows.resize(rows.len().max(index + 1), Row::default()));
                set.emit(typed);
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
    let task = Task::new({
        let (kita_id, persisted) = (kita.id.clone(), persisted.clone());
        move |_| enter_all(kita_id, persisted, texts)
    });
    let entered = use_notices(kita).view(|data| {
        let mut closures: Vec<_> = data.posts().iter().filter(|notice| is_closure(notice)).collect();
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
            <Sheet icon={Icon::PLUS} title={texts.enter_closures()}>
                <p>{ texts.closures_help() }</p>
                <TaskForm submit={texts.enter_all()} task={task.saying(texts.closures_entered())}>
                    { for stored.iter().chain(&spare).enumerate().map(row) }
                </TaskForm>
            </Sheet>
            <Sheet icon={Icon::CALENDAR} title={texts.closures_so_far()}>{ entered }</Sheet>
        </div>
    }
}

fn is_closure(notice: &Note) -> bool {
    notice.ready_made.as_ref().is_some_and(|choice| choice.kind == ReadyMadeKind::Closed)
}

/// Row by row. Each leaves the form once it is stored, so after a failure the form holds just what is missing.
async fn enter_all(kita_id: String, persisted: PersistedDraft<Vec<Row>>, texts: &'static Texts) -> Result<()> {
    let rows: Vec<_> = persisted.get().into_iter().filter(|row| !row.is_blank()).collect();
    if rows.is_empty() || rows.iter().any(|row| row.first_day.is_empty()) {
        return Err(Error::local(texts.closure_needs_first_day(), None));
    }
    let notices = request::<NoticesOfKita>(notices::Variables { kita_id: kita_id.clone() }).await?;
    let for_all = notices.posts().iter().filter(|notice| is_closure(notice) && notice.board_ids.is_none());
    let mut entered: Vec<_> = for_all
        .filter_map(|notice| Some((notice.event.clone()?, notice.addition.clone().unwrap_or_default())))
        .collect();
    for (stored, mut row) in rows.iter().cloned().enumerate() {
        let (retry_key, event) = (row.retry_key(), row.event());
        // As a conflict, so that the list of those entered is loaded again.
        let failed = |reason| Error::conflict(texts.closure_failed(stored, dates::event(&event, texts), reason));
        persisted.change(|left| *left = [&[row.clone()], &rows[stored + 1..]].concat());
        match entered.iter().find(|(other, _)| *other == event) {
            Some((_, reason)) if *reason == row.reason.trim() => continue,
            Some(_) => return Err(failed(texts.closure_exists().to_owned())),
            None => entered.push((event.clone(), row.reason.trim().to_owned())),
        }
        let notice = NoticeDraft {
            placement: Placement::Calendar,
            ready_made: Some(ReadyMadeInput { kind: ReadyMadeKind::Closed, ..Default::default() }),
            text: Some(row.reason),
            event: Some(EventInput {
                date: event.date.clone(),
                last_day: event.last_day.clone(),
                ..Default::default()
            }),
            ..Default::default()
        };
        let created =
            request::<CreateNotice>(Variables { kita_id: kita_id.clone(), notice, retry_key, announce: false }).await;
        created.map_err(|error| failed(error.message(texts)))?;
    }
    persisted.discard();
    Ok(())
}
