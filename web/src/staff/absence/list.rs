//! Absences, a row each, with what the team does about them.

use kibo_web::api::Error;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, with_contact_links};
use yew::prelude::*;

use super::{form, look_of};
use crate::operations::{Absence, AcknowledgeAbsence, WithdrawAbsence, acknowledge_absence, withdraw_absence};
use crate::task::send;
use crate::ui::{Ask, Button};

#[derive(PartialEq, Properties)]
pub struct AbsenceListProps {
    /// One child's stand together.
    pub absences: Vec<Absence>,
    pub today: String,
    /// As for `Task::report_outdated`.
    pub on_outdated: Callback<Option<Error>>,
}

#[component]
pub fn AbsenceList(AbsenceListProps { absences, today, on_outdated }: &AbsenceListProps) -> Html {
    let texts = use_texts();
    let row = |(index, absence): (usize, &Absence)| {
        let (colours, reason) = look_of(absence.reason, texts);
        let is_further = absences[..index].last().is_some_and(|before| before.child_id == absence.child_id);
        let state = if absence.by_team { texts.entered_by_team() } else { texts.seen_mark() };
        html! {
            <li key={&*absence.id} class={classes!(is_further.then_some("further"))}>
                <div class="row-text">
                    <p class="who">
                        if !is_further {
                            <strong><bdi>{ &absence.child_name }</bdi></strong>{ " " }
                        }
                        <span class={classes!("badge", colours)}>{ reason }</span>
                    </p>
                    <p class="muted">{ absence.days(texts) }{ absence.acknowledged.then(|| format!(" · {state}")) }</p>
                    if let Some(message) = &absence.message {
                        <p class="note-text" dir="auto">{ with_contact_links(message) }</p>
                    }
                </div>
                <div class="actions">
                    if !absence.acknowledged {
                        { acknowledging(absence, on_outdated, texts) }
                    }
                    if absence.last_day >= *today {
                        { form::changing(absence, texts) }
                        { withdrawing(absence, texts) }
                    }
                </div>
            </li>
        }
    };
    html! { <ul class="rows absences">{ for absences.iter().enumerate().map(row) }</ul> }
}

/// It holds for the version that is shown, and its button ends with that.
fn acknowledging(absence: &Absence, on_outdated: &Callback<Option<Error>>, texts: &'static Texts) -> Html {
    let variables = acknowledge_absence::Variables { id: absence.id.clone(), version: absence.version };
    let task = send::<AcknowledgeAbsence>(variables).then(drop).report_outdated(on_outdated);
    html! {
        <Button key={absence.version} class="button primary" label={texts.mark_as_seen()} about={absence.child_name.clone()} {task} />
    }
}

fn withdrawing(absence: &Absence, texts: &'static Texts) -> Html {
    let task = send::<WithdrawAbsence>(withdraw_absence::Variables { id: absence.id.clone() })
        .ignore_not_found()
        .with_toast(texts.absence_is_taken_back());
    html! {
        <Ask class="icon-button" icon={Icon::TRASH} label={texts.take_absence_back()} about={absence.child_name.clone()} submit={texts.take_back()} dangerous=true {task}>
            <p>{ texts.take_absence_back_warning(absence.days(texts), &absence.child_name) }</p>
        </Ask>
    }
}
