//! Entering an absence for a family that has phoned, and changing one. A shared tablet keeps no draft of it.

use kibo_web::absence::AbsenceReason;
use kibo_web::api::{Error, request};
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::look_of;
use crate::children::use_roster;
use crate::kita::Kita;
use crate::operations::{Absence, Child, ReportAbsence, TeamAbsenceInput, report_absence};
use crate::task::{Task, Values};
use crate::ui::{Ask, Choices, Input, use_task_form};

const MESSAGE_LIMIT: usize = 300;

pub enum Whom<'a> {
    Child(String),
    /// The form asks which child of this group.
    OneOf(&'a Kita, String),
}

/// `about` is the name of the child or of the group.
pub fn entering(whom: Whom, about: &str, day: &str, texts: &'static Texts) -> Html {
    let initial = Values::of("reason", look_of(AbsenceReason::Ill, texts).0).with("firstDay", day);
    let (initial, choice) = match whom {
        Whom::Child(id) => (initial.with("childId", id), Html::default()),
        Whom::OneOf(kita, board_id) => (initial, html! { <ChildChoice kita={kita.clone()} {board_id} /> }),
    };
    html! {
        <Ask icon={Icon::PLUS} label={texts.enter_absence()} about={about.to_owned()} submit={texts.save_button()} {initial} task={saving(None, texts)}>
            { choice }
            { fields(texts) }
        </Ask>
    }
}

pub fn changing(absence: &Absence, texts: &'static Texts) -> Html {
    let initial = Values::of("childId", &absence.child_id)
        .with("reason", look_of(absence.reason, texts).0)
        .with("firstDay", &absence.first_day)
        .with("lastDay", if absence.last_day == absence.first_day { "" } else { &absence.last_day })
        .with("message", absence.message.clone().unwrap_or_default())
        .with("version", absence.version.to_string());
    let (name, task) = (&absence.child_name, saving(Some(absence), texts));
    html! {
        <Ask class="icon-button" icon={Icon::PENCIL} label={texts.change()} about={name.clone()} title={name.clone()} submit={texts.save_button()} {initial} {task}>
            <ChangedMeanwhile absence={absence.clone()} />
            { fields(texts) }
        </Ask>
    }
}

fn fields(texts: &'static Texts) -> Html {
    let options = AbsenceReason::ALL
        .map(|reason| look_of(reason, texts))
        .map(|(value, word)| (value.to_owned(), word.into()))
        .to_vec();
    html! {
        <>
            <Choices name="reason" legend={texts.why_away()} {options} />
            <div class="event-fields absence-days">
                <Input name="firstDay" kind="date" label={texts.first_day()} />
                <Input name="lastDay" kind="date" optional=true label={texts.last_day()} />
            </div>
            <Input name="message" kind="textarea" optional=true label={texts.remark()} hint={texts.remark_hint()} limit={MESSAGE_LIMIT} />
        </>
    }
}

/// A change replaces the version that is shown.
fn saving(stored: Option<&Absence>, texts: &'static Texts) -> Task {
    let (id, version) = stored.map(|absence| (absence.id.clone(), absence.version)).unzip();
    Task::new(move |form| async move {
        let required = |name, message: &str| form.given(name).ok_or_else(|| Error::local(message, Some(name)));
        let (child_id, first_day) =
            (required("childId", texts.choose_child())?, required("firstDay", texts.choose_day())?);
        let input = TeamAbsenceInput {
            child_id,
            key: form.key.clone(),
            id,
            version,
            last_day: form.given("lastDay").unwrap_or(first_day.clone()),
            first_day,
            reason: AbsenceReason::ALL
                .into_iter()
                .find(|&reason| look_of(reason, texts).0 == form.get("reason"))
                .unwrap_or_default(),
            message: form.given("message"),
        };
        request::<ReportAbsence>(report_absence::Variables { input }).await
    })
    .with_toast(texts.absence_is_saved())
}

#[derive(PartialEq, Properties)]
struct ChildChoiceProps {
    kita: Kita,
    board_id: String,
}

#[component]
fn ChildChoice(ChildChoiceProps { kita, board_id }: &ChildChoiceProps) -> Html {
    let texts = use_texts();
    use_roster(kita).view(|data| {
        let children = data.managed_kita.children.iter().filter(|child| child.board_id == *board_id);
        html! { <Choices name="childId" legend={texts.which_child()} options={children.map(Child::option).collect::<Vec<_>>()} /> }
    })
}

#[derive(PartialEq, Properties)]
struct ChangedProps {
    absence: Absence,
}

/// Shows what has been stored since the form was opened, so that nobody overwrites it unawares.
#[component]
fn ChangedMeanwhile(ChangedProps { absence }: &ChangedProps) -> Html {
    let (texts, form) = (use_texts(), use_task_form());
    let facts =
        [look_of(absence.reason, texts).1.to_owned(), absence.days(texts)].into_iter().chain(absence.message.clone());
    html! {
        if form.values.get("version") != absence.version.to_string() {
            <div role="alert">{ banner(Icon::WARNING, &texts.absence_says_now(facts.collect::<Vec<_>>().join(" · "))) }</div>
        }
    }
}
