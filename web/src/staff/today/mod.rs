//! The team's day: who is expected and who is away, who has written, what waits, and the dates.

mod agenda;
mod day_bar;
mod group;
mod notes;
mod questions;
mod without_cards;

use kibo_web::language::use_texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use self::day_bar::day_bar;
use self::group::GroupDay;
pub use self::without_cards::TodayWithoutCards;
use crate::absence::AbsenceList;
use crate::changes::{use_changes, use_data};
use crate::children::no_groups;
use crate::kita::KitaProps;
use crate::live::use_live;
use crate::messages::{ReadToday, unread};
use crate::notice::{use_notices, writing};
use crate::operations::attendance::AttendanceManagedKitaAttendance as Group;
use crate::operations::{Attendance, Inbox, attendance, inbox};
use crate::route::Section;
use crate::task::use_outdated;
use crate::ui::{Link, Sheet, failure};

#[component]
pub fn Today(KitaProps { kita }: &KitaProps) -> Html {
    let (texts, changes, (outdated, on_outdated)) = (use_texts(), use_changes(), use_outdated());
    // None for today, so that a tablet which stays on turns the page at midnight.
    let other_day = use_state(|| None);
    let loaded = use_data::<Attendance>(attendance::Variables { kita_id: kita.id.clone(), day: (*other_day).clone() });
    let inbox = use_data::<Inbox>(inbox::Variables { kita_id: kita.id.clone() });
    let (trouble, notices) = (use_live(&loaded).or(use_live(&inbox)), use_notices(kita).data);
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

    let (unread, questions) = match inbox.data {
        _ if day != today => Default::default(),
        Some(data) => {
            let messages = &data.managed_kita.unread_messages;
            let unread = html! {
                if !messages.is_empty() {
                    <Sheet icon={Icon::SPEECH} title={texts.unread_from_families()} class="wanted">{ unread(kita, messages, texts) }</Sheet>
                }
            };
            (unread, questions::sheet(kita, &data.managed_kita.questions, texts))
        }
        None => (inbox.error.map(|_| inbox.placeholder).unwrap_or_default(), Html::default()),
    };
    let emergency_care = Section::EmergencyCare(day.clone());
    let shortcuts = html! {
        <div class="page-actions shortcuts">
            if !kita.boards.is_empty() && kita.may_open(&Section::NewNotice(None)) {
                { writing(kita, texts) }
            }
            <Link to={Section::Messages.of(&kita.id)} class="button">{ Icon::SPEECH.with(texts.messages_heading()) }</Link>
            if day >= today && kita.may_open(&emergency_care) && !kita.paused {
                <Link to={emergency_care.of(&kita.id)} class="button">{ Icon::WARNING.with(texts.ask_about_emergency_care()) }</Link>
            }
        </div>
    };

    let content = loaded.view(|data| {
        let (groups, unseen) = (&data.managed_kita.attendance, &data.managed_kita.unseen_absences);
        let group =
            |group: &Group| GroupDay { kita, group, day: &day, today: &today, notices }.sheet(&on_outdated, texts);
        html! {
            <>
                if groups.is_empty() {
                    { no_groups(kita, texts) }
                }
                <div class="day-sheets">{ for groups.iter().map(group) }</div>
                <div class="day-sheets">
                    if day == today && !unseen.is_empty() {
                        <Sheet icon={Icon::CLOCK} title={texts.reported_for_later()} class="lost-and-found waiting">
                            <AbsenceList absences={unseen.clone()} today={today.clone()} on_outdated={&on_outdated} />
                        </Sheet>
                    }
                    if day == today {
                        <ReadToday kita={kita.clone()} />
                    }
                    { questions }
                    { agenda::sheet(kita, notices, &day, &today, texts) }
                    { (day == today).then(|| notes::boards(kita, texts)) }
                </div>
            </>
        }
    });
    html! {
        <div class="today">
            { notes::decisions(kita, texts) }
            <div class="day-head">{ bar }{ shortcuts }</div>
            { trouble }
            <div class="outdated">{ failure(outdated) }</div>
            <div class="day-sheets">{ unread }</div>
            { content }
        </div>
    }
}
