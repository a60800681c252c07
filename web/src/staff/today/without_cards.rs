//! Today in a Kita that has no children in Kibo.

use kibo_web::language::use_texts;
use kibo_web::note::Placement;
use yew::prelude::*;

use super::{agenda, notes};
use crate::icons;
use crate::kita::DayProps;
use crate::notice::{line, use_notices, writing};
use crate::operations::TeamNotice;
use crate::route::Section;
use crate::ui::{Link, Sheet};

const MOST_SHOWN: usize = 3;

#[component]
pub fn TodayWithoutCards(DayProps { kita, today }: &DayProps) -> Html {
    let texts = use_texts();
    let loaded = use_notices(kita);
    let is_empty = loaded.data.as_ref().is_some_and(|data| data.managed_kita.notices.is_empty())
        && kita.pending_note_count == 0
        && kita.boards.iter().all(|board| board.note_count == 0);
    let sheets = loaded.view(|data| {
        let notices = &data.managed_kita.notices;
        let is_current = |notice: &&TeamNotice| {
            let is_news = matches!(notice.placement, Some(Placement::Urgent | Placement::News));
            !notice.scheduled && (is_news || notice.asks_for_responses())
        };
        let mut current: Vec<_> = notices.iter().filter(is_current).collect();
        current.sort_by_key(|notice| (notice.placement != Some(Placement::Urgent), !notice.asks_for_responses()));
        html! {
            <div class="day-sheets">
                { agenda::sheet(kita, notices, today, today, texts) }
                if notices.is_empty() || !current.is_empty() {
                    <Sheet icon={icons::MEGAPHONE} title={texts.notices_heading()}>
                        if notices.is_empty() {
                            <p>{ texts.notices_help() }</p>
                        }
                        <ul class="rows notice-rows">{ for current.iter().take(MOST_SHOWN).map(|notice| line(notice, kita, texts)) }</ul>
                        if current.len() > MOST_SHOWN {
                            <Link to={Section::Notices.of(&kita.id)} class="onward">{ texts.all_notices() }</Link>
                        }
                    </Sheet>
                }
                { notes::boards(kita, texts) }
            </div>
        }
    });
    html! {
        <div class="today">
            { notes::decisions(kita, texts) }
            if is_empty && !kita.boards.is_empty() && !kita.paused && kita.may_open(&Section::Poster) {
                <Link to={Section::Poster.of(&kita.id)} class="call">{ icons::PRINTER.with(texts.start_with_poster()) }</Link>
            }
            <div class="page-actions">{ writing(kita, texts) }</div>
            { sheets }
        </div>
    }
}
