//! Where the team's day begins: writing a notice, what needs a decision, and the notices with their responses.

use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::Kita;
use crate::icons;
use crate::notice::{KeptNotices, NoticeList};
use crate::route::Section;
use crate::ui::{Link, Sheet};

pub fn home(kita: &Kita, texts: &'static Texts) -> Html {
    let to = |section: Section| section.of(&kita.id);
    let boards = kita.boards.iter().map(|board| {
        html! { <Link to={to(Section::Board(board.id.clone()))} class="button"><bdi>{ &board.name }</bdi></Link> }
    });
    html! {
        <div class="home">
            <div class="home-actions">
                if kita.boards.is_empty() {
                    <Link to={to(Section::More)} class="button primary">{ texts.without_board_parents_cannot_pin() }</Link>
                } else if !kita.paused {
                    <Link to={to(Section::NewNotice(None))} class="button primary">{ Icon::PENCIL.with(texts.write_notice()) }</Link>
                    <Link to={to(Section::Closures)} class="button">{ Icon::CALENDAR.with(texts.enter_closures()) }</Link>
                }
                if kita.pending_note_count > 0 {
                    <Link to={to(Section::Approvals)} class="button">{ Icon::CLOCK.with(&texts.notes_waiting(kita.pending_note_count)) }</Link>
                }
                if kita.open_case_count > 0 {
                    <Link to={to(Section::Reports)} class="button danger">{ Icon::FLAG.with(&texts.cases_waiting(kita.open_case_count)) }</Link>
                }
            </div>
            <Sheet icon={icons::MEGAPHONE} title={texts.notices_heading()} class="home-notices">
                <NoticeList kita={kita.clone()} />
                <KeptNotices kita={kita.clone()} />
            </Sheet>
            <Sheet icon={Icon::PIN} title={texts.parents_notes()} class="info">
                <div class="actions">{ for boards }</div>
                <a class="button" href={kita.url.clone()}>{ icons::EYE.with(texts.parents_view()) }</a>
            </Sheet>
        </div>
    }
}
