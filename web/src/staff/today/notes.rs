//! The parents' notes: those that need a decision, and the way to the others.

use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::kita::{Board, Kita};
use crate::route::Section;
use crate::ui::{Link, Sheet};

/// A banner for those that were reported, and one for those that wait.
pub fn decisions(kita: &Kita, texts: &'static Texts) -> Html {
    let (notes, cases) = (kita.pending_note_count, kita.open_case_count);
    html! {
        <>
            if cases > 0 {
                <Link to={Section::Reports.of(&kita.id)} class="call urgent">{ Icon::FLAG.with(&texts.cases_waiting(cases)) }</Link>
            }
            if notes > 0 {
                <Link to={Section::Approvals.of(&kita.id)} class="call">{ Icon::CLOCK.with(&texts.notes_waiting(notes)) }</Link>
            }
        </>
    }
}

/// Nothing, without a board.
pub fn boards(kita: &Kita, texts: &'static Texts) -> Html {
    let link = |board: &Board| {
        html! { <Link to={Section::Board(board.id.clone()).of(&kita.id)} class="button"><bdi>{ &board.name }</bdi></Link> }
    };
    html! {
        if kita.own_boards().next().is_some() {
            <Sheet icon={Icon::PIN} title={texts.parents_notes()} class="info waiting">
                <div class="actions">{ for kita.own_boards().map(link) }</div>
            </Sheet>
        }
    }
}
