//! The year's closures, pasted from a document or a spreadsheet, and shown as they were understood before they are entered.

use kibo_text::plan::{self, Closure, Doubt, Line, MOST_WEEKS};
use kibo_web::api::{Error, Result, request};
use kibo_web::browser::sign_out::STAFF_DRAFTS;
use kibo_web::dates;
use kibo_web::form::{DraftHandle, use_draft};
use kibo_web::language::use_texts;
use kibo_web::note::{Event, Note};
use kibo_web::texts::Texts;
use kibo_web::ui::{Field, Form, Icon, banner};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::closures::{closure_input, for_whole_kita};
use super::{fetch_notices, use_notices, use_today};
use crate::changes::use_changes;
use crate::kita::KitaProps;
use crate::operations::{CreateNotice, create_notice};
use crate::task::{Task, use_runner_for};
use crate::ui::Sheet;

/// A year has far fewer, and each is drawn at every keystroke.
const MOST_LINES: usize = 150;

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
struct Pasted {
    text: String,
    /// The days whose tick was removed.
    left_out: Vec<Event>,
    /// Those that were ticked. One with an unusual reason counts only then.
    #[serde(default)]
    ticked: Vec<Event>,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    New,
    LeftOut,
    /// A closure has all of its days.
    Entered,
    /// An earlier line has.
    Repeated,
}

/// Each line, with the status of each of its closures.
type Preview = Vec<(Line, Vec<Status>)>;

impl Pasted {
    fn preview(&self, entered: &[Event], today: &str) -> Preview {
        let lines = today.parse().map(|today| plan::read(&self.text, today)).unwrap_or_default();
        let mut earlier = Vec::new();
        let mut status = |closure: &Closure| {
            let event = event(closure);
            let covers = |other: &Event| other.date <= event.date && event.ends_on() <= other.ends_on();
            if entered.iter().any(covers) {
                Status::Entered
            } else if earlier.iter().any(covers) {
                Status::Repeated
            } else if self.left_out.contains(&event) || (closure.has_unusual_reason() && !self.ticked.contains(&event))
            {
                Status::LeftOut
            } else {
                earlier.push(event);
                Status::New
            }
        };
        let with_status = |line: Line| {
            let statuses = line.closures.iter().flatten().map(&mut status).collect();
            (line, statuses)
        };
        lines.into_iter().map(with_status).collect()
    }
}

#[component]
pub fn Plan(KitaProps { kita }: &KitaProps) -> Html {
    let (texts, today, notices, changes) = (use_texts(), use_today(), use_notices(kita).data, use_changes());
    let persisted = use_draft(Some(&format!("{STAFF_DRAFTS}plan:{}", kita.id)), Pasted::default());
    let (runner, pasted) = (use_runner_for(&persisted), persisted.get());
    let entered = entered_days(notices.iter().flat_map(|data| &data.managed_kita.notices).map(|notice| &notice.note));
    let preview = pasted.preview(&entered, &today);
    let (new, unclear) = (new_closures(&preview).len(), unclear_lines(&preview));

    let (kita_id, sent) = (kita.id.clone(), persisted.clone());
    let on_submit = move |()| {
        let (kita_id, pasted, today, announce) = (kita_id.clone(), sent.get(), today.clone(), changes.announce.clone());
        let task = Task::new(move |_| async move {
            // Also after a failure, since some may be in.
            enter_all(&kita_id, &pasted, &today, texts).await.inspect_err(|_| announce.emit(None))
        });
        runner.submit(&task.with_toast(texts.closures_entered()), Default::default());
    };
    html! {
        <Sheet icon={Icon::DOCUMENT} title={texts.paste_plan()}>
            { persisted.draft_banner(texts.your_draft_is_still_here(), texts) }
            <div class={classes!("pasted-plan", pasted.text.is_empty().then_some("empty"))}>
                <Form submit={texts.enter_pasted(new)} {on_submit} busy={persisted.is_sending()} error={persisted.error()}>
                    <Field
                        name="plan" kind="textarea" label={texts.plan_lines()} hint={texts.plan_lines_hint()}
                        value={pasted.text.clone()} on_input={persisted.setter(|pasted| &mut pasted.text)}
                    />
                    if preview.len() > MOST_LINES {
                        { banner(Icon::WARNING, &texts.plan_too_long(MOST_LINES)) }
                    } else if !preview.is_empty() {
                        <h3>{ texts.plan_preview() }</h3>
                        <ul class="plan-lines" aria-label={texts.plan_preview()}>
                            { for preview.iter().map(|(line, statuses)| rows(line, statuses, &persisted, texts)) }
                        </ul>
                    }
                    <div role="status">{ (unclear > 0).then(|| banner(Icon::WARNING, &texts.plan_has_unclear_lines(unclear))) }</div>
                </Form>
            </div>
        </Sheet>
    }
}

fn rows(line: &Line, statuses: &[Status], persisted: &DraftHandle<Pasted>, texts: &'static Texts) -> Html {
    let passed_over = |class, icon: Icon, why: &str| {
        html! { <li {class}>{ icon.view() }<span><bdi>{ &line.text }</bdi><small>{ why }</small></span></li> }
    };
    let row = |(closure, &status): (&Closure, &Status)| {
        let (days, is_new) = (event(closure), status == Status::New);
        let remark = match status {
            Status::Entered => Some(texts.plan_line_is_entered()),
            Status::Repeated => Some(texts.plan_line_is_repeated()),
            Status::LeftOut if closure.has_unusual_reason() => Some(texts.plan_reason_is_unusual()),
            Status::New | Status::LeftOut => closure.lacks_year.then_some(texts.plan_year_was_added()),
        };
        let facts: Vec<_> = [&*closure.reason].into_iter().filter(|reason| !reason.is_empty()).chain(remark).collect();
        let words = html! { <span><strong>{ with_year(&days, texts) }</strong><small dir="auto">{ facts.join(" · ") }</small></span> };
        let persisted = persisted.clone();
        let onchange = move |_| {
            persisted.change(|Pasted { left_out, ticked, .. }| {
                let (from, to) = if is_new { (ticked, left_out) } else { (left_out, ticked) };
                from.retain(|other| *other != days);
                to.push(days.clone());
            });
        };
        match status {
            Status::Entered | Status::Repeated => html! { <li class="muted">{ Icon::CHECK.view() }{ words }</li> },
            _ => {
                html! { <li><label class="check"><input type="checkbox" checked={is_new} {onchange} />{ words }</label></li> }
            }
        }
    };
    match &line.closures {
        Ok(closures) if closures.is_empty() => passed_over("muted", Icon::INFO, texts.plan_line_is_heading()),
        Ok(closures) => closures.iter().zip(statuses).map(row).collect(),
        Err(Doubt::Past) => passed_over("muted", Icon::CLOCK, &explained(&Doubt::Past, texts)),
        Err(doubt) => passed_over("unclear", Icon::WARNING, &explained(doubt, texts)),
    }
}

fn with_year(days: &Event, texts: &Texts) -> String {
    let each = [&days.date].into_iter().chain(&days.last_day);
    Vec::from_iter(each.map(|day| dates::weekday_with_year(day, texts).replace(' ', "\u{A0}"))).join(" – ")
}

fn explained(doubt: &Doubt, texts: &Texts) -> String {
    match doubt {
        Doubt::NoDate => texts.doubt_no_date().into(),
        Doubt::NoSuchDay => texts.doubt_no_such_day().into(),
        Doubt::DayOrMonthFirst => texts.doubt_day_or_month_first().into(),
        Doubt::WrongWeekday(day) => texts.doubt_wrong_weekday(dates::weekday_with_year(&day.to_string(), texts)),
        Doubt::SeveralDates => texts.doubt_several_dates().into(),
        Doubt::OpenEnd => texts.doubt_open_end().into(),
        Doubt::HasTime => texts.doubt_has_time().into(),
        Doubt::Reservation(word) => texts.doubt_reservation(word),
        Doubt::Event(word) => texts.doubt_event(word),
        Doubt::LetterDate => texts.doubt_letter_date().into(),
        Doubt::SingleCell => texts.doubt_single_cell().into(),
        Doubt::WhichYear => texts.doubt_which_year().into(),
        Doubt::EndsBeforeItBegins => texts.doubt_ends_before_it_begins().into(),
        Doubt::TooLong => texts.doubt_too_long(MOST_WEEKS),
        Doubt::Past => texts.doubt_past().into(),
        Doubt::TooFarAhead => texts.doubt_too_far_ahead().into(),
    }
}

fn event(Closure { first_day, last_day, .. }: &Closure) -> Event {
    let last_day = (last_day != first_day).then(|| last_day.to_string());
    Event { date: first_day.to_string(), last_day, ..Event::default() }
}

fn entered_days<'a>(notices: impl Iterator<Item = &'a Note>) -> Vec<Event> {
    notices.filter(|notice| for_whole_kita(notice)).flat_map(Note::dates).collect()
}

fn new_closures(preview: &Preview) -> Vec<&Closure> {
    let all = preview.iter().flat_map(|(line, statuses)| line.closures.iter().flatten().zip(statuses));
    all.filter(|(_, status)| **status == Status::New).map(|(closure, _)| closure).collect()
}

fn unclear_lines(preview: &Preview) -> usize {
    preview.iter().filter(|(line, _)| line.closures.as_ref().is_err_and(|doubt| *doubt != Doubt::Past)).count()
}

/// While a line is unclear it fails, so that the text stays in the form. What is in by then shows as entered.
async fn enter_all(kita_id: &str, pasted: &Pasted, today: &str, texts: &'static Texts) -> Result<()> {
    let notices = fetch_notices(kita_id).await?;
    let preview = pasted.preview(&entered_days(notices.iter().map(|notice| &notice.note)), today);
    if preview.len() > MOST_LINES {
        return Err(Error::local(texts.plan_too_long(MOST_LINES), Some("plan")));
    }
    let statuses = || preview.iter().flat_map(|(_, statuses)| statuses);
    if statuses().all(|status| *status == Status::LeftOut) {
        return Err(Error::local(texts.plan_has_no_closure(), Some("plan")));
    }
    for (done, closure) in new_closures(&preview).into_iter().enumerate() {
        enter(kita_id, closure).await.map_err(|error| {
            let message = texts.closure_failed(done, dates::event(&event(closure), texts), error.message(texts));
            error.into_conflict(message)
        })?;
    }
    match unclear_lines(&preview) {
        0 => Ok(()),
        count => Err(Error::local(texts.plan_entered_but_unclear(count), Some("plan"))),
    }
}

/// Its days are its key, so that neither a second tab nor a colleague enters it again.
async fn enter(kita_id: &str, closure: &Closure) -> Result<()> {
    let days = event(closure);
    for round in 0.. {
        let retry_key = format!("closure:{}:{}:{round}", closure.first_day, closure.last_day);
        let notice = closure_input(days.clone(), &closure.reason);
        let variables = create_notice::Variables { kita_id: kita_id.to_owned(), notice, retry_key, announce: false };
        let stored = request::<CreateNotice>(variables).await?.create_notice;
        // Otherwise this key names one that has been taken down or changed since.
        if !stored.is_down() && for_whole_kita(&stored) && stored.event.as_ref() == Some(&days) {
            break;
        }
    }
    Ok(())
}
