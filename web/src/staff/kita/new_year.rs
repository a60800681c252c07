//! A new Kita year, step by step: a new link, fresh boards, and the new poster.

use kibo_web::api::{Error, Result, request};
use kibo_web::dates;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::boards::renaming;
use super::leavers::{self, LeaverFields};
use super::{Board, Kita};
use crate::changes::use_changes;
use crate::children::use_roster;
use crate::icons;
use kibo_web::language::use_texts;

use crate::operations::{
    MoveOldLinkEnd, RemoveNotesSince, StartNewYear, move_old_link_end, remove_notes_since, start_new_year,
};
use crate::route::Section;
use crate::task::{Task, Values, send};
use crate::ui::{Ask, Input, Link, Sheet, TaskForm, row};

const USUAL_DAYS: i32 = 28;
const BEFORE_ALL_NOTES: &str = "2000-01-01T00:00:00Z";

pub fn page(kita: &Kita, today: &str, texts: &'static Texts) -> Html {
    html! {
        <div class="steps">
            <Sheet icon={Icon::CHAIN} title={if kita.cards { texts.new_year_leavers() } else { texts.new_year_link() }} class="medium info">
                <p>{ if kita.cards { texts.new_year_with_cards_help() } else { texts.new_year_help() } }</p>
                if let Some(day) = &kita.old_link_until {
                    { running(kita, day, texts) }
                } else if kita.cards {
                    <StartWithLeavers kita={kita.clone()} today={today.to_owned()} />
                } else {
                    { start(kita, today, texts) }
                }
            </Sheet>
            <Sheet icon={Icon::PIN} title={texts.new_year_boards()} class="medium">
                <ul class="rows">{ for kita.boards.iter().map(|board| tidying(kita, board, texts)) }</ul>
            </Sheet>
            <Sheet icon={icons::PRINTER} title={texts.new_year_poster()} class="medium">
                <p>{ texts.new_year_poster_help() }</p>
                if kita.old_link_until.is_some() {
                    <Link to={Section::Poster.of(&kita.id)} class="button primary">{ texts.to_new_poster() }</Link>
                }
            </Sheet>
        </div>
    }
}

fn start(kita: &Kita, today: &str, texts: &'static Texts) -> Html {
    let kita_id = kita.id.clone();
    let task = Task::new(move |form| async move { make_link(kita_id, chosen_day(&form, texts)?).await });
    start_form(task, Html::default(), today, texts)
}

#[derive(PartialEq, Properties)]
struct StartProps {
    kita: Kita,
    today: String,
}

/// One form for both, so that nobody makes the link and forgets to save who leaves.
#[component]
fn StartWithLeavers(StartProps { kita, today }: &StartProps) -> Html {
    let (texts, changes) = (use_texts(), use_changes());
    use_roster(kita).view(|data| {
        let (kita_id, roster) = (kita.id.clone(), data.managed_kita.children.clone());
        let fields = html! { <LeaverFields kita={kita.clone()} roster={roster.clone()} /> };
        let task = Task::new(move |form| async move {
            let until = chosen_day(&form, texts)?;
            leavers::save(&form, &roster, &until, texts).await?;
            // The last days hold even if the link is refused.
            changes.announce.emit(None);
            make_link(kita_id, until).await
        });
        start_form(task, fields, today, texts)
    })
}

fn start_form(task: Task, fields: Html, today: &str, texts: &'static Texts) -> Html {
    let initial = Values::of("oldLinkUntil", dates::days_after(today, USUAL_DAYS));
    html! {
        <TaskForm submit={texts.make_new_link()} {initial} task={task.with_toast(texts.new_link_works())}>{ fields }{ day_input(texts) }</TaskForm>
    }
}

async fn make_link(kita_id: String, until: String) -> Result<()> {
    request::<StartNewYear>(start_new_year::Variables { kita_id, until }).await.map(drop)
}

fn running(kita: &Kita, day: &str, texts: &'static Texts) -> Html {
    let kita_id = kita.id.clone();
    let end = send::<MoveOldLinkEnd>(move_old_link_end::Variables { kita_id: kita_id.clone(), until: None });
    let change = Task::new(move |form| async move {
        let until = Some(chosen_day(&form, texts)?);
        request::<MoveOldLinkEnd>(move_old_link_end::Variables { kita_id, until }).await.map(drop)
    });
    html! {
        <div class="stack">
            { banner(Icon::CHECK, &texts.old_link_works_until(dates::weekday(day, texts))) }
            if kita.cards {
                <p>{ texts.early_end_tells_leavers() }</p>
            }
            <div class="actions">
                <Ask label={texts.change_day()} submit={texts.save_button()} initial={Values::of("oldLinkUntil", day)} task={change}>
                    { day_input(texts) }
                </Ask>
                <Ask label={texts.end_old_link()} class="button risky" dangerous=true task={end.with_toast(texts.old_link_has_been_ended())}>
                    <p>{ texts.end_old_link_warning() }</p>
                </Ask>
            </div>
        </div>
    }
}

fn tidying(kita: &Kita, board: &Board, texts: &'static Texts) -> Html {
    let all = remove_notes_since::Variables {
        board_id: board.id.clone(),
        from: BEFORE_ALL_NOTES.into(),
        at_most: board.note_count,
    };
    let (count, task) = (texts.note_count(board.note_count), send::<RemoveNotesSince>(all));
    let actions = html! {
        <>
            { renaming(kita, &board.id, &board.name, true, texts) }
            if board.note_count > 0 {
                <Ask title={board.name.clone()} label={texts.clear_notes()} about={board.name.clone()} class="button risky" dangerous=true task={task.with_toast(texts.notes_have_been_removed())}>
                    <p><strong>{ texts.this_affects(&count) }</strong></p>
                    <p>{ texts.clear_notes_warning() }</p>
                </Ask>
            }
        </>
    };
    row(&board.id, board.name.as_str().into(), &count, actions)
}

fn day_input(texts: &'static Texts) -> Html {
    html! { <Input name="oldLinkUntil" kind="date" label={texts.old_link_last_day()} hint={texts.old_link_last_day_hint()} /> }
}

fn chosen_day(form: &Values, texts: &Texts) -> Result<String> {
    form.given("oldLinkUntil").ok_or_else(|| Error::local(texts.choose_day(), Some("oldLinkUntil")))
}
