//! The questions that families can still answer, or whose places are still to be given out.

use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::kita::Kita;
use crate::operations::inbox::InboxManagedKitaQuestions as Progress;
use crate::route::Section;
use crate::ui::{Link, Sheet, row};

/// Nothing, without any.
pub fn sheet(kita: &Kita, questions: &[Progress], texts: &'static Texts) -> Html {
    let is_open = |progress: &&Progress| {
        let takes_answers = progress.notice.question.as_ref().is_some_and(|question| !question.closed);
        progress.undecided_count > 0 || takes_answers && progress.asked_count > 0
    };
    let entry = |Progress { notice, asked_count, answered_count, undecided_count }: &Progress| {
        let link = html! { <Link to={Section::Notice(notice.id.clone()).of(&kita.id)}>{ &notice.title }</Link> };
        let undecided = (*undecided_count > 0).then(|| texts.waiting_for_result(undecided_count));
        let facts: Vec<_> = [texts.answered_of(answered_count, asked_count)].into_iter().chain(undecided).collect();
        row(&notice.id, link, &facts.join(" · "), Html::default())
    };
    let open: Vec<_> = questions.iter().filter(is_open).map(entry).collect();
    html! {
        if !open.is_empty() {
            <Sheet icon={Icon::CHECK} title={texts.open_questions()} class="offer waiting">
                <ul class="rows notice-rows">{ for open }</ul>
            </Sheet>
        }
    }
}
