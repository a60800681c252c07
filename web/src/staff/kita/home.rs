//! Where the team's day begins: writing a notice, what needs a decision, and the notices with their responses.

use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::Kita;
use crate::icons;
use crate::notice::{KeptNotices, NoticeList};
use crate::route::Section;
use crate::ui::{Link, Sheet};

pub fn home(kita: &Kita, texts: &'static Texts) -> Html {
    let to = |section: Section| section.of(&kita.id);
    let boards = kita.own_boards().map(|board| {
        html! { <Link to={to(Section::Board(board.id.clone()))} class="button"><bdi>{ &board.name }</bdi></Link> }
    });
    html! {
        <div class="home">
            <div class="home-actions">
                if kita.boards.is_empty() && kita.is_admin() {
                    <Link to={to(Section::More)} class="button primary">{ texts.without_board_parents_cannot_pin() }</Link>
                } else if !kita.may_open(&Section::NewNotice(None)) {
                    { banner(Icon::INFO, texts.you_have_no_group()) }
                } else if !kita.paused {
                    <Link to={to(Section::NewNotice(None))} class="button primary">{ Icon::PENCIL.with(texts.write_notice()) }</Link>
                    if kita.is_admin() {
                        <Link to={to(Section::Closures)} class="button">{ Icon::CALENDAR.with(texts.enter_closures()) }</Link>
                    }
                }
                { decision_links(kita, texts) }
            </div>
            <Sheet icon={icons::MEGAPHONE} title={texts.notices_heading()} class="home-notices">
                <NoticeList kita={kita.clone()} />
                <KeptNotices kita={kita.clone()} />
            </Sheet>
            <Sheet icon={Icon::PIN} title={texts.parents_notes()} class="info">
                if kita.own_boards().next().is_some() {
                    <div class="actions">{ for boards }</div>
                }
                <a class="button" href={kita.url.clone()}>{ icons::EYE.with(texts.parents_view()) }</a>
            </Sheet>
        </div>
    }
}

/// To the notes that wait, and to those that were reported.
pub fn decision_links(kita: &Kita, texts: &'static Texts) -> Html {
    let (notes, cases) = (kita.pending_note_count, kita.open_case_count);
    html! {
        <>
            if notes > 0 {
                <Link to={Section::Approvals.of(&kita.id)} class="button">{ Icon::CLOCK.with(&texts.notes_waiting(notes)) }</Link>
            }
            if cases > 0 {
                <Link to={Section::Reports.of(&kita.id)} class="button danger">{ Icon::FLAG.with(&texts.cases_waiting(cases)) }</Link>
            }
        </>
    }
}
