//! A Kita's tabs. There is room for five.

use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::Kita;
use crate::icons;
use crate::route::Section;
use crate::ui::Link;

pub fn tabs(kita: &Kita, open: &Section, texts: &'static Texts) -> Html {
    let (notes, cases) = (kita.pending_note_count, kita.open_case_count);
    let first = match kita.shows_children() {
        true => [
            (Section::Home, Icon::HOUSE, texts.today_tab(), notes + cases),
            (Section::Notices, icons::MEGAPHONE, texts.notices_heading(), 0),
            (Section::Children, icons::CHILD, texts.children_tab(), 0),
        ],
        false => [
            (Section::Home, Icon::HOUSE, texts.home_tab(), notes),
            (Section::Poster, icons::PRINTER, texts.poster(), 0),
            (Section::Reports, Icon::FLAG, texts.reported_tab(), cases),
        ],
    };
    let last = [(Section::Team, Icon::PEOPLE, texts.team(), 0), (Section::More, icons::DOTS, texts.more(), 0)];
    let open = tab_of(open, kita);
    let tab = |(section, icon, word, waiting): (Section, Icon, &str, i64)| {
        html! {
            <Link current={section == open} to={section.of(&kita.id)}>
                { icon.with(word) }
                { (waiting > 0).then(|| html! { <span class="count">{ waiting }</span> }) }
            </Link>
        }
    };
    html! {
        <nav class="tabs sections" aria-label={texts.sections()}>
            { for first.into_iter().chain(last).filter(|(section, ..)| kita.may_open(section)).map(tab) }
        </nav>
    }
}

fn tab_of(section: &Section, kita: &Kita) -> Section {
    match (section, kita.shows_children()) {
        (Section::Team | Section::More, _) | (Section::Reports, false) => section.clone(),
        (Section::Poster | Section::NewYear, false) => Section::Poster,
        (_, false) | (Section::Home | Section::Reports | Section::Approvals, true) => Section::Home,
        (Section::Messages | Section::Thread(_) | Section::EmergencyCare(_), true) => Section::Home,
        (Section::Poster | Section::NewYear, true) => Section::More,
        (Section::Children | Section::Child(_), true) => Section::Children,
        (_, true) => Section::Notices,
    }
}
