//! Weekly dates that fall on a closure, as they do when the year's plan is entered after them.

use kibo_web::dates::Date;
use kibo_web::language::use_texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::closures::is_closure;
use super::{use_notices, use_today};
use crate::kita::KitaProps;
use crate::operations::TeamNotice;
use crate::route::Section;
use crate::ui::Link;

/// Those of `days` on which one of `notices` closes all of `boards`. No boards stand for the whole Kita.
pub fn closed_among<'a>(
    days: &[Date],
    boards: &[impl AsRef<str>],
    notices: impl Iterator<Item = &'a TeamNotice>,
) -> Vec<Date> {
    let concerns_all = |notice: &TeamNotice| {
        notice.board_ids.is_none() || (!boards.is_empty() && boards.iter().all(|id| notice.shows_on(id.as_ref())))
    };
    let closures: Vec<_> =
        notices.filter(|notice| is_closure(notice) && concerns_all(notice)).flat_map(|notice| notice.dates()).collect();
    let is_closed = |day: &&Date| closures.iter().any(|event| event.covers(day));
    days.iter().filter(is_closed).cloned().collect()
}

/// Each leads to its form, which leaves those days out with a tap.
#[component]
pub fn Clashes(KitaProps { kita }: &KitaProps) -> Html {
    let (texts, today, loaded) = (use_texts(), use_today(), use_notices(kita).data);
    let notices = loaded.as_ref().map_or(&[][..], |data| &data.managed_kita.notices);
    let call = |notice: &TeamNotice| {
        let days: Vec<_> = notice.repeat_days.as_ref()?.iter().filter(|day| **day >= today).cloned().collect();
        let count = closed_among(&days, notice.board_ids.as_deref().unwrap_or_default(), notices.iter()).len();
        (count > 0).then(|| {
            html! {
                <Link to={Section::EditNotice(notice.id.clone()).of(&kita.id)} class="call">
                    { Icon::WARNING.with(&texts.falls_on_closed_days(count, &notice.title)) }
                </Link>
            }
        })
    };
    let changeable = notices.iter().filter(|notice| !kita.paused && kita.may_change(notice) && !is_closure(notice));
    changeable.filter_map(call).collect()
}
