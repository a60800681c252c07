//! Children by days or by answers, with the sums.

use kibo_web::dates;
use kibo_web::question::QuestionOption;
use kibo_web::texts::Texts;
use yew::prelude::*;

use super::{Answer, Results, by_group};

/// Three weeks fit across a sheet of A4.
const MOST_DAYS: usize = 15;
const MOST_ANSWERS: usize = 6;

/// As many as its columns need. The first has the remarks.
pub(super) fn tables(results: &Results, texts: &'static Texts) -> Html {
    let options = &results.question.options;
    let most = if options.iter().any(|option| option.day.is_some()) { MOST_DAYS } else { MOST_ANSWERS };
    options.chunks(most).enumerate().map(|(index, columns)| table(results, columns, index, texts)).collect()
}

fn table(results: &Results, columns: &[QuestionOption], index: usize, texts: &'static Texts) -> Html {
    let heading = |option: &QuestionOption| match &option.day {
        Some(day) => html! { <th scope="col" class="day">{ dates::weekday(day, texts) }</th> },
        None => html! { <th scope="col" dir="auto">{ &option.label }</th> },
    };
    let row = |answer: &&Answer| {
        let cell = |option: &QuestionOption| match answer.option_ids.contains(&option.id) {
            true => html! { <td class="ticked">{ "✓" }</td> },
            false => html! { <td /> },
        };
        html! {
            <tr key={&*answer.child_id}>
                <th scope="row">
                    <div class="beside">
                        <div><bdi>{ &answer.child_name }</bdi>{ (index == 0).then(|| answer.remarks(texts)) }</div>
                        { (index == 0).then(|| results.change_button(answer, texts)) }
                    </div>
                </th>
                { for columns.iter().map(cell) }
            </tr>
        }
    };
    let sums = |name: &str, answers: &[&Answer]| {
        let sum =
            |option: &QuestionOption| answers.iter().filter(|answer| answer.option_ids.contains(&option.id)).count();
        html! { <tr class="sums"><th scope="row"><bdi>{ name }</bdi></th>{ for columns.iter().map(|option| html! { <td>{ sum(option) }</td> }) }</tr> }
    };
    let group = |(name, answers): (Option<&str>, Vec<&Answer>)| {
        html! { <tbody>{ name.map(|name| sums(name, &answers)) }{ for answers.iter().map(row) }</tbody> }
    };
    html! {
        // It scrolls sideways, also by keyboard.
        <div class="answer-table" role="group" tabindex="0" aria-label={texts.table_number(index + 1)}>
            <table>
                <thead><tr><th scope="col">{ texts.child_column() }</th>{ for columns.iter().map(heading) }</tr></thead>
                { for by_group(&results.kita, &results.answers, |answer| &answer.board_id).into_iter().map(group) }
                <tfoot>{ sums(texts.sum_row(), &Vec::from_iter(&results.answers)) }</tfoot>
            </table>
        </div>
    }
}
