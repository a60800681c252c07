//! Entering the answer of a family that has given it on paper or by phone. A shared tablet keeps no draft of it.

use kibo_web::form::Edit;
use kibo_web::language::use_texts;
use kibo_web::question::{QuestionKind, QuestionOption};
use kibo_web::ui::{Icon, banner, care_days};
use yew::prelude::*;

use super::{Answer, Results};
use crate::operations::{AskedChild, EnterAnswer, TeamAnswerInput, enter_answer};
use crate::task::{Values, submit};
use crate::ui::{Choices, Input, Modal, Several, TaskForm, use_task_form};

const NAME_LIMIT: usize = 60;
const COMMENT_LIMIT: usize = 300;

#[derive(PartialEq, Properties)]
pub(super) struct AnswerFormProps {
    pub results: Results,
    pub child: AskedChild,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn AnswerForm(AnswerFormProps { results, child, on_close }: &AnswerFormProps) -> Html {
    let (texts, Results { notice, question, .. }) = (use_texts(), results);
    let stored = results.answers.iter().find(|answer| answer.child_id == child.id);
    let at_opening = use_memo((), |()| stored.map(values));
    let news = stored.filter(|&stored| Some(values(stored)) != *at_opening).map(|stored| {
        let facts = question
            .chosen(&stored.option_ids, texts)
            .into_iter()
            .chain(stored.name.clone())
            .chain(stored.comment.clone());
        banner(Icon::WARNING, &texts.answer_says_now(facts.collect::<Vec<_>>().join(" · ")))
    });

    let (child_id, note_id, version, close) = (child.id.clone(), notice.id.clone(), notice.version, on_close.clone());
    let known: Vec<_> = question.options.iter().map(|option| option.id.clone()).collect();
    let task = submit::<EnterAnswer>(move |form| {
        // One that has gone meanwhile could not be unticked.
        let option_ids = form.list("optionIds").into_iter().filter(|id| known.contains(id)).collect();
        let (name, comment) = (form.given("name"), form.given("comment"));
        enter_answer::Variables { input: TeamAnswerInput { child_id, note_id, version, option_ids, name, comment } }
    });
    let task = task.with_toast(texts.answer_is_entered()).then(move |()| close.emit(()));
    let options: Vec<_> =
        question.options.iter().map(|option| (option.id.clone(), Html::from(&option.label))).collect();
    html! {
        <Modal title={child.name.clone()} {on_close}>
            <TaskForm submit={texts.save_button()} {task} initial={(*at_opening).clone().unwrap_or_default()} on_cancel={on_close.clone()}>
                <p>{ texts.entered_answer_is_marked() }</p>
                if let Some(news) = news {
                    <div role="alert">{ news }</div>
                }
                if question.kind == QuestionKind::HolidayCare {
                    <Days options={question.options.clone()} />
                } else if question.multiple {
                    <Several name="optionIds" legend={texts.answer_of_family()} {options} />
                } else {
                    <Choices name="optionIds" legend={texts.answer_of_family()} {options} />
                }
                if question.kind == QuestionKind::Consent {
                    <Input name="name" label={texts.consent_given_by()} limit={NAME_LIMIT} />
                }
                <Input name="comment" kind="textarea" optional=true label={texts.remark()} hint={texts.remark_hint()} limit={COMMENT_LIMIT} />
            </TaskForm>
        </Modal>
    }
}

#[derive(PartialEq, Properties)]
struct DaysProps {
    options: Vec<QuestionOption>,
}

#[component]
fn Days(DaysProps { options }: &DaysProps) -> Html {
    let (texts, form) = (use_texts(), use_task_form());
    let chosen = form.values.list("optionIds");
    let editor = form.setter("optionIds").reform(move |edit: Edit<Vec<String>>| {
        let mut ids = form.values.list("optionIds");
        edit(&mut ids);
        ids.join(" ")
    });
    html! { <fieldset><legend>{ texts.days_of_care() }</legend>{ care_days(options, &chosen, &editor, texts) }</fieldset> }
}

fn values(answer: &Answer) -> Values {
    Values::of("optionIds", answer.option_ids.join(" "))
        .with("name", answer.name.clone().unwrap_or_default())
        .with("comment", answer.comment.clone().unwrap_or_default())
}
