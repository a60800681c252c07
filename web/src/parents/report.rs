//! Reporting a note to the team, and to the operator.

use kibo_web::api::{Error, Result, request};
use kibo_web::browser::focus;
use kibo_web::hooks::use_action;
use kibo_web::language::use_texts;
use kibo_web::note::Note;
use kibo_web::persisted_draft::{PersistedDraft, use_persisted_draft};
use kibo_web::report::ReportReason;
use kibo_web::texts::Texts;
use kibo_web::ui::{Dialog, Field, Form, Icon, banner};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::board::BoardContext;
use crate::form::use_trap;
use crate::operations::ReportNote;
use crate::operations::report_note::{OperatorNoticeInput, ReportNoteInput, Variables};

#[derive(Clone, Default, Deserialize, Serialize)]
struct Report {
    reason: Option<ReportReason>,
    hint: String,
    tells_operator: bool,
    name: String,
    email: String,
    good_faith: bool,
}

#[derive(PartialEq, Properties)]
pub struct ReportProps {
    pub context: BoardContext,
    pub note: Note,
    pub on_close: Callback<()>,
}

#[component]
pub fn ReportDialog(ReportProps { context, note, on_close }: &ReportProps) -> Html {
    let texts = use_texts();
    let action = use_action();
    let report = use_persisted_draft(&format!("report:{}", note.id), Report::default());
    let trap = use_trap();
    // Once it is sent: whether the operator was told, if that was asked for.
    let outcome = use_state(|| None::<Option<bool>>);
    let thanks = use_node_ref();
    use_effect_with((*outcome, thanks.clone()), |(_, thanks)| focus(thanks));

    let handles = (context.clone(), note.id.clone(), report.clone(), trap.clone(), outcome.setter());
    let on_submit = action.handler(handles, move |(context, note_id, report, trap, outcome)| async move {
        let input = ReportNoteInput { note_id, trap: trap.value(), ..report.get().input(context, texts)? };
        let answer = request::<ReportNote>(Variables { input }).await?;
        report.discard();
        outcome.set(Some(answer.report_note.operator_notified));
        Ok(())
    });

    let content = match *outcome {
        Some(operator_notified) => html! {
            <div ref={thanks} class="outcome" role="status" tabindex="-1">
                { banner(Icon::CHECK, texts.reported()) }
                { (operator_notified == Some(true)).then(|| banner(Icon::CHECK, texts.operator_told())) }
                if operator_notified == Some(false) {
                    { banner(Icon::WARNING, texts.operator_not_told()) }
                    { operators_address(context, texts) }
                }
                <div class="form-buttons"><button class="button primary" onclick={on_close.reform(drop)}>{ texts.close() }</button></div>
            </div>
        },
        None if context.is_paused => html! {
            <div class="stack">{ banner(Icon::PAUSE, texts.report_paused()) }{ operators_address(context, texts) }</div>
        },
        None => html! {
            <Form submit={texts.report()} {on_submit} busy={action.is_busy()} error={action.error()} reassurance={texts.text_is_kept()}>
                <p dir="auto"><strong>{ &note.title }</strong></p>
                <p class="muted">{ texts.report_help() }</p>
                { fields(&report, context.operator_email.is_some(), action.error(), texts) }
                { trap.view() }
            </Form>
        },
    };
    html! { <Dialog title={texts.report_title()} {on_close}>{ content }</Dialog> }
}

impl Report {
    fn input(self, context: BoardContext, texts: &Texts) -> Result<ReportNoteInput> {
        let Self { reason, hint, tells_operator, name, email, good_faith } = self;
        let notice = OperatorNoticeInput { name: Some(name), email: Some(email), good_faith };
        Ok(ReportNoteInput {
            reason: reason.ok_or_else(|| Error::local(texts.reason_missing(), Some("reason")))?,
            hint: Some(hint),
            operator: context.operator_email.filter(|_| tells_operator).map(|_| notice),
            link: context.link,
            board_id: context.board_id,
            ..Default::default()
        })
    }
}

fn fields(persisted: &PersistedDraft<Report>, has_operator: bool, error: Option<Error>, texts: &'static Texts) -> Html {
    let report = persisted.get();
    let tells_operator = has_operator && report.tells_operator;
    let may_stay_anonymous = report.reason == Some(ReportReason::ChildAbuse);
    let reason = |reason: ReportReason| {
        let on_pick = persisted.setter(|report| &mut report.reason).reform(move |_| Some(reason));
        tick("radio", reason.words(texts), report.reason == Some(reason), &on_pick)
    };
    html! {
        <>
            <fieldset>
                <legend>{ texts.reason() }</legend>
                { for ReportReason::ALL.map(reason) }
            </fieldset>
            if has_operator {
                <div class="operator-option">
                    { tick("checkbox", texts.tell_operator(), tells_operator, &persisted.setter(|report| &mut report.tells_operator)) }
                </div>
            }
            <Field
                name="hint" kind="textarea" limit={1_000} optional={!tells_operator}
                label={if tells_operator { texts.why_illegal() } else { texts.hint() }}
                value={report.hint} on_input={persisted.setter(|report| &mut report.hint)} error={error.clone()}
            />
            if tells_operator {
                <Field
                    name="name" autocomplete="name" label={texts.author()} optional={may_stay_anonymous}
                    value={report.name} on_input={persisted.setter(|report| &mut report.name)} error={error.clone()}
                />
                <Field
                    name="email" kind="email" autocomplete="email" label={texts.email()} optional={may_stay_anonymous}
                    hint={texts.operator_help()}
                    value={report.email} on_input={persisted.setter(|report| &mut report.email)} {error}
                />
                { tick("checkbox", texts.good_faith(), report.good_faith, &persisted.setter(|report| &mut report.good_faith)) }
            }
        </>
    }
}

/// `kind` is the input's `type`.
fn tick(kind: &'static str, words: &str, checked: bool, on_change: &Callback<bool>) -> Html {
    html! {
        <label class="tick">
            <input type={kind} name={kind} {checked} onchange={on_change.reform(move |_| !checked)} />
            <span>{ words }</span>
        </label>
    }
}

fn operators_address(context: &BoardContext, texts: &Texts) -> Html {
    html! {
        if let Some(address) = &context.operator_email {
            <p>{ texts.write_to_operator() }{ " " }<a href={format!("mailto:{address}")} dir="ltr">{ address }</a></p>
        }
    }
}
