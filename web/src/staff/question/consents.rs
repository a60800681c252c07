//! The record of consents: who has given which, when and with what card, and to which words.

use kibo_web::dates;
use kibo_web::files::{Attachment, Gallery};
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::{Answer, NoticeProps, Results, by_group};
use crate::changes::use_data;
use crate::kita::Kita;
use crate::operations::earlier_answers::{
    EarlierAnswersManagedKitaEarlierAnswers as EarlierAnswer, EarlierAnswersManagedKitaEarlierAnswersWords as Words,
    EarlierAnswersManagedKitaEarlierAnswersWordsRepeat as Repeat,
};
use crate::operations::{ConsentPdfs, EarlierAnswers, consent_pdfs, earlier_answers};
use crate::ui::{Sheet, failure};

pub(super) fn current(results: &Results, texts: &'static Texts) -> Html {
    let Results { kita, notice, answers, .. } = results;
    html! {
        <>
            if notice.is_down() && notice.attachments.is_empty() {
                <KeptPdfs kita={kita.clone()} notice={notice.clone()} />
            }
            { list(kita, answers, |answer| row(answer, results.change_button(answer, texts), texts)) }
        </>
    }
}

/// A past notice stops listing its files long before its consents go.
#[component]
fn KeptPdfs(NoticeProps { kita, notice }: &NoticeProps) -> Html {
    let loaded =
        use_data::<ConsentPdfs>(consent_pdfs::Variables { kita_id: kita.id.clone(), note_id: notice.id.clone() });
    let Some(data) = loaded.data else { return failure(loaded.error).unwrap_or_default() };
    let words = data.managed_kita.answers.first().and_then(|answer| answer.words.as_ref());
    words.map(|words| pdfs(&words.pdfs, &notice.title)).unwrap_or_default()
}

/// Those that were given before the notice asked anew, or stopped asking.
#[component]
pub(super) fn Earlier(NoticeProps { kita, notice }: &NoticeProps) -> Html {
    let texts = use_texts();
    let loaded =
        use_data::<EarlierAnswers>(earlier_answers::Variables { kita_id: kita.id.clone(), note_id: notice.id.clone() });
    let Some(data) = loaded.data else { return failure(loaded.error).unwrap_or_default() };
    let to_same_words = |given: &[EarlierAnswer]| {
        let answers: Vec<_> = given.iter().map(|earlier| earlier.child_answer.clone()).collect();
        let words = given.first().and_then(|earlier| earlier.words.as_ref()).map(|words| quote(words, texts));
        html! { <>{ words }{ list(kita, &answers, |answer| row(answer, Html::default(), texts)) }</> }
    };
    let earlier = &data.managed_kita.earlier_answers;
    html! {
        if !earlier.is_empty() {
            <Sheet icon={Icon::CLOCK} title={texts.earlier_consents()} class="answers earlier">
                <p>{ texts.earlier_consents_help() }</p>
                { for earlier.chunk_by(|one, other| one.round == other.round && one.words == other.words).map(to_same_words) }
            </Sheet>
        }
    }
}

fn quote(Words { title, text, event, repeat, pdfs: files }: &Words, texts: &Texts) -> Html {
    html! {
        <blockquote class="words">
            <h3 dir="auto">{ title }</h3>
            { event.as_ref().map(|event| html! { <p>{ dates::event(event, texts) }</p> }) }
            { repeat.as_ref().map(|repeat| html! { <p>{ rule(repeat, texts) }</p> }) }
            <p class="note-text" dir="auto">{ text }</p>
            { pdfs(files, title) }
        </blockquote>
    }
}

fn rule(Repeat { every_weeks, until, except }: &Repeat, texts: &Texts) -> String {
    let rule = texts.repeated_until(dates::day_with_year(until, texts), texts.every_weeks(*every_weeks));
    let left_out = Vec::from_iter(except.iter().map(|day| dates::day(day, texts)));
    if left_out.is_empty() { rule } else { format!("{rule} · {}", texts.repeated_except(left_out.join(", "))) }
}

fn pdfs(files: &[Attachment], title: &str) -> Html {
    html! {
        if !files.is_empty() {
            <Gallery attachments={files.to_vec()} title={title.to_owned()} />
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
