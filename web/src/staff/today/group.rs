//! One group on one day.

use kibo_web::api::Error;
use kibo_web::ready_made::ReadyMadeKind;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::Group;
use crate::absence::{AbsenceList, Whom, entering};
use crate::icons;
use crate::kita::Kita;
use crate::operations::TeamNotice;
use crate::route::Section;
use crate::ui::{Link, Sheet};

/// With so many ill, something may be going round.
const MANY_ILL: i64 = 3;

pub struct GroupDay<'a> {
    pub kita: &'a Kita,
    pub group: &'a Group,
    pub day: &'a str,
    pub today: &'a str,
    pub notices: &'a [TeamNotice],
}

impl GroupDay<'_> {
    pub fn sheet(&self, on_outdated: &Callback<Option<Error>>, texts: &'static Texts) -> Html {
        let Self { kita, group, day, today, .. } = *self;
        html! {
            <Sheet key={&*group.board_id} icon={icons::CHILD} title={group.name.clone()} class="group-day">
                if group.child_count == 0 {
                    <p class="muted">{ texts.group_has_no_children() }</p>
                    <Link to={Section::Children.of(&kita.id)} class="button">{ texts.to_children() }</Link>
                } else {
                    <p class="expected"><strong>{ group.expected_count }</strong>{ " " }{ texts.expected_of(group.child_count) }</p>
                    if day == today && group.ill_count >= MANY_ILL {
                        { self.illness_offer(texts) }
                    }
                    <AbsenceList absences={group.absences.clone()} today={today.to_owned()} {on_outdated} />
                    if day >= today {
                        { entering(Whom::OneOf(kita, group.board_id.clone()), &group.name, day, texts) }
                    }
                }
            </Sheet>
        }
    }

    /// It names the notice that is up already, so that no colleague posts a second unawares. That may be about another illness.
    fn illness_offer(&self, texts: &'static Texts) -> Html {
        let Self { kita, group, notices, .. } = *self;
        let is_illness = |notice: &TeamNotice| {
            notice.ready_made.as_ref().is_some_and(|choice| choice.kind == ReadyMadeKind::Illness)
        };
        let posted =
            notices.iter().find(|notice| is_illness(notice) && !notice.scheduled && notice.shows_on(&group.board_id));
        html! {
            <div class="banner illness">
                { Icon::WARNING.view() }
                <p>
                    { texts.many_are_ill(group.ill_count) }{ " " }
                    if let Some(notice) = posted {
                        <Link to={Section::Notice(notice.id.clone()).of(&kita.id)}>{ texts.illness_notice_is_up(&notice.title) }</Link>
                        { " " }
                    }
                    <Link to={Section::IllnessNotice(group.board_id.clone()).of(&kita.id)}>{ texts.write_illness_notice() }</Link>
                </p>
            </div>
        }
    }
}
