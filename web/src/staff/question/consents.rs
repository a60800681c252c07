//! The record of consents: who has given which, when and with what card, and to which words.

use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::{Answer, NoticeProps, Results, by_group};
use crate::changes::use_data;
use crate::kita::Kita;
use crate::operations::earlier_answers::EarlierAnswersManagedKitaEarlierAnswers as EarlierAnswer;
use crate::operations::{EarlierAnswers, earlier_answers};
use crate::ui::{Sheet, failure};

pub(super) fn current(results: &Results, texts: &'static Texts) -> Html {
    list(&results.kita, &results.answers, |answer| row(answer, results.change_button(answer, texts), texts))
}

/// Those that were given before the notice asked anew, or stopped asking.
#[component]
pub(super) fn Earlier(NoticeProps { kita, notice }: &NoticeProps) -> Html {
    let texts = use_texts();
    let loaded =
        use_data::<EarlierAnswers>(earlier_answers::Variables { kita_id: kita.id.clone(), note_id: notice.id.clone() });
    let Some(data) = loaded.data else { return failure(loaded.error).unwrap_or_default() };
    let round = |given: &[EarlierAnswer]| {
        let answers: Vec<_> = given.iter().map(|earlier| earlier.child_answer.clone()).collect();
        let words = given.first().and_then(|earlier| earlier.words.as_ref()).map(|words| {
            html! {
                <blockquote class="words">
                    <h3 dir="auto">{ &words.title }</h3>
                    { words.event.as_ref().map(|event| html! { <p>{ dates::event(event, texts) }</p> }) }
                    <p class="note-text" dir="auto">{ &words.text }</p>
                </blockquote>
            }
        });
        html! { <>{ words }{ list(kita, &answers, |answer| row(answer, Html::default(), texts)) }</> }
    };
    let earlier = &data.managed_kita.earlier_answers;
    html! {
        if !earlier.is_empty() {
            <Sheet icon={Icon::CLOCK} title={texts.earlier_consents()} class="answers earlier">
                <p>{ texts.earlier_consents_help() }</p>
                { for earlier.chunk_by(|one, other| one.round == other.round).map(round) }
            </Sheet>
        }
    }
}

fn list(kita: &Kita, answers: &[Answer], row: impl Fn(&Answer) -> Html) -> Html {
    let group = |(name, answers): (Option<&str>, Vec<&Answer>)| {
        html! {
            <tbody>
                { name.map(|name| html! { <tr class="of-group"><th scope="rowgroup" colspan="2"><bdi>{ name }</bdi></th></tr> }) }
                { for answers.into_iter().map(&row) }
            </tbody>
        }
    };
    html! { <table class="plan consents">{ for by_group(kita, answers, |answer| &answer.board_id).into_iter().map(group) }</table> }
}

fn row(answer: &Answer, tool: Html, texts: &Texts) -> Html {
    // "Yes" is the first option. Its id has to tell that, since the notice may ask something else by now.
    let is_given = answer.option_ids.iter().any(|id| id.ends_with(".0"));
    let (colours, word) = if is_given { ("offer", texts.consent_yes()) } else { ("help", texts.consent_no()) };
    let clock = dates::to_local(&answer.answered_at);
    let time =
        format!("{}, {}", dates::full_day(&answer.answered_at, texts), clock.rsplit('T').next().unwrap_or_default());
    let card =
        answer.card_created_at.as_ref().map(|made| format!(" · {}", texts.by_card_of(dates::moment(made, texts))));
    html! {
        <tr key={&*answer.child_id}>
            <th scope="row"><bdi>{ &answer.child_name }</bdi></th>
            <td>
                <div class="beside">
                    <div>
                        <span class={classes!("badge", colours)}>{ word }</span>{ " " }<bdi>{ answer.name.clone() }</bdi>
                        <small>{ time }{ card }</small>
                        { answer.remarks(texts) }
                    </div>
                    { tool }
                </div>
            </td>
        </tr>
    }
}
