//! A Kita's tabs. There is room for five.

use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::Kita;
use crate::icons;
use crate::role::Role;
use crate::route::Section;
use crate::ui::Link;

pub fn tabs(kita: &Kita, open: &Section, texts: &'static Texts) -> Html {
    let all = [
        (Section::Home, Icon::HOUSE, texts.today_tab(), kita.role != Role::Council),
        (Section::Notices, icons::MEGAPHONE, texts.notices_heading(), true),
        (Section::Calendar, Icon::CALENDAR, texts.calendar(), kita.may_open(&Section::Calendar)),
        (Section::Children, icons::CHILD, texts.children_tab(), kita.shows_children()),
        (Section::More, icons::DOTS, texts.more(), true),
    ];
    let (open, waiting) = (tab_of(open), kita.pending_note_count + kita.open_case_count);
    let tab = |(section, icon, word, is_offered): (Section, Icon, &str, bool)| {
        let count = (section == Section::Home && waiting > 0).then(|| html! { <span class="count">{ waiting }</span> });
        is_offered.then(
            || html! { <Link current={section == open} to={section.of(&kita.id)}>{ icon.with(word) }{ count }</Link> },
        )
    };
    html! { <nav class="tabs sections" aria-label={texts.sections()}>{ for all.into_iter().filter_map(tab) }</nav> }
}

fn tab_of(section: &Section) -> Section {
    use Section::*;
    match section {
        Home | Reports | Approvals | Board(_) | Messages | Thread(_) | EmergencyCare(_) => Home,
        Notices | Notice(_) | NewNotice(_) | IllnessNotice(_) | EditNotice(_) | CopyNotice(_) => Notices,
        Calendar | Closures => Calendar,
        Children | Child(_) => Children,
        More | Poster | NewYear | Team | Boards | Settings | Spam | Data => More,
    }
}
