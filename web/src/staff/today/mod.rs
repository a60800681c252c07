//! The team's day: who is expected and who is away, what waits for a decision, and the dates.

mod agenda;
mod day_bar;
mod group;
mod live;

use kibo_web::language::use_texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use self::day_bar::day_bar;
use self::group::GroupDay;
use crate::absence::AbsenceList;
use crate::changes::{use_changes, use_data};
use crate::children::no_groups;
use crate::kita::{KitaProps, decision_links};
use crate::notice::use_notices;
use crate::operations::attendance::AttendanceManagedKitaAttendance as Group;
use crate::operations::{Attendance, attendance};
use crate::task::use_outdated;
use crate::ui::{Sheet, failure};

#[component]
pub fn Today(KitaProps { kita }: &KitaProps) -> Html {
    let (texts, changes, (outdated, on_outdated)) = (use_texts(), use_changes(), use_outdated());
    // None for today, so that a tablet which stays on turns the page at midnight.
    let other_day = use_state(|| None);
    let loaded = use_data::<Attendance>(attendance::Variables { kita_id: kita.id.clone(), day: (*other_day).clone() });
    let (trouble, notices) = (live::use_live(&loaded), use_notices(kita).data);
    let notices = notices.as_ref().map_or(&[][..], |data| &data.managed_kita.notices);

    // The Kita around this page is loaded far less often.
    let now = loaded.data.as_ref().map(|data| &data.managed_kita);
    let now = now.map(|now| (now.cards, now.pending_note_count, now.open_case_count));
    let known = (kita.cards, kita.pending_note_count, kita.open_case_count);
    use_effect_with(now.filter(|now| *now != known), move |news| news.iter().for_each(|_| changes.announce.emit(None)));

    // The bar stays while another day loads, and keeps the focus.
    let today = use_mut_ref(|| None);
    loaded.data.iter().for_each(|data| drop(today.replace(Some(data.instance.today.clone()))));
    let Some(today) = today.borrow().clone() else { return loaded.placeholder };
    let day = (*other_day).clone().unwrap_or(today.clone());
    let bar = day_bar(&day, &today, other_day.setter(), texts);

    let content = loaded.view(|data| {
        let (groups, unseen) = (&data.managed_kita.attendance, &data.managed_kita.unseen_absences);
        let group = |group: &Group| GroupDay { kita, group, day: &day, today: &today, notices }.sheet(&on_outdated, texts);
        let has_decisions = kita.pending_note_count + kita.open_case_count > 0;
        html! {
            <>
                if groups.is_empty() {
                    { no_groups(kita, texts) }
                }
                <div class="day-sheets">{ for groups.iter().map(group) }</div>
                <div class="day-sheets">
                    if day == today && (has_decisions || !unseen.is_empty()) {
                        <Sheet icon={Icon::CLOCK} title={texts.waiting_for_you()} class="info waiting">
                            if has_decisions {
                                <div class="actions">{ decision_links(kita, texts) }</div>
                            }
                            if !unseen.is_empty() {
                                <h3 class="group">{ texts.reported_for_later() }</h3>
                                <AbsenceList absences={unseen.clone()} today={today.clone()} on_outdated={&on_outdated} />
                            }
                        </Sheet>
                    }
                    { agenda::sheet(kita, notices, &day, texts) }
                </div>
            </>
        }
    });
    html! { <div class="today">{ bar }{ trouble }<div class="outdated">{ failure(outdated) }</div>{ content }</div> }
}
