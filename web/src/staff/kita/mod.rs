//! A Kita, with a tab for each part of running it.

mod approvals;
mod bells;
mod boards;
mod case;
mod data;
mod deleted;
pub mod export;
mod leavers;
mod list;
mod more;
mod new_year;
mod poster;
mod reports;
mod roles;
mod settings;
mod spam;
mod tabs;
mod team;
mod translation;

pub use approvals::decisions;
pub use boards::renaming;
pub use deleted::DeletedKita;
use kibo_web::language::use_texts;

use kibo_web::ui::{Icon, banner, placard};
pub use list::KitasPage;
pub use poster::link_renewal;
pub use settings::deletion;
pub use spam::{is_flooded, quota_label};
use yew::prelude::*;

use crate::board::BoardPage;
use crate::calendar::CalendarPage;
use crate::changes::use_data;
use crate::children::{ChildPage, ChildrenPage};
use crate::messages::{MessagesPage, ThreadPage};
use crate::notice::{
    Closures, CopyNotice, EditNotice, EmergencyCareNotice, IllnessNotice, NewNotice, NoticePage, NoticesPage,
};
pub use crate::operations::managed_kita::{ManagedKitaManagedKita as Kita, ManagedKitaManagedKitaBoards as Board};
use crate::operations::{ManagedKita, managed_kita};
use crate::role::Role;
use crate::route::{Route, Section};
use crate::today::{Today, TodayWithoutCards};
use crate::ui::{Link, Page};

impl Kita {
    /// Where the list of notices is.
    pub fn notices_page(&self) -> Route {
        Section::Notices.of(&self.id)
    }

    /// Empty for one that has been deleted.
    pub fn board_name(&self, id: &str) -> &str {
        self.boards.iter().find(|board| board.id == id).map_or("", |board| &board.name)
    }
}

impl Board {
    /// For `Choices` and `Several`.
    pub fn option(&self) -> (String, Html) {
        (self.id.clone(), self.name.as_str().into())
    }
}

#[derive(PartialEq, Properties)]
pub struct KitaProps {
    pub kita: Kita,
}

#[derive(PartialEq, Properties)]
pub struct DayProps {
    pub kita: Kita,
    /// By the server's calendar.
    pub today: String,
}

#[derive(PartialEq, Properties)]
pub struct KitaPageProps {
    pub id: String,
    pub section: Section,
}

#[component]
pub fn KitaPage(KitaPageProps { id, section }: &KitaPageProps) -> Html {
    let texts = use_texts();
    let loaded = use_data::<ManagedKita>(managed_kita::Variables { id: id.clone() });
    let Some(data) = loaded.data else { return html! { <Page>{ loaded.placeholder }</Page> } };
    let kita = &data.managed_kita;
    let writes = matches!(
        section,
        Section::NewNotice(_)
            | Section::IllnessNotice(_)
            | Section::EmergencyCare(_)
            | Section::EditNotice(_)
            | Section::CopyNotice(_)
            | Section::Closures
    );
    let section = if *section == Section::Home && kita.role == Role::Council { &Section::Notices } else { section };
    let is_live = *section == Section::Home && kita.cards;
    let to_start = html! { <Link to={Section::Home.of(&kita.id)} class="button">{ texts.to_first_tab() }</Link> };
    let content = match section {
        _ if !kita.may_open(section) => {
            placard(Icon::SHIELD, texts.not_for_your_role(), kita.role.help(texts), to_start)
        }
        Section::Children | Section::Child(_) | Section::Messages | Section::Thread(_) | Section::EmergencyCare(_)
            if !kita.cards =>
        {
            placard(Icon::CARD, texts.children_and_cards(), texts.cards_are_off(), to_start)
        }
        // A draft waits in the browser until the pause has ended.
        _ if writes && kita.paused => {
            let back = html! { <Link to={kita.notices_page()} class="button">{ texts.to_notices() }</Link> };
            placard(Icon::PAUSE, texts.paused_badge(), texts.operator_has_paused_this_kita(), back)
        }
        Section::Home if kita.cards => html! { <Today key={&*kita.id} kita={kita.clone()} /> },
        Section::Home => html! { <TodayWithoutCards kita={kita.clone()} today={data.instance.today.clone()} /> },
        Section::Notices => html! { <NoticesPage key={&*kita.id} kita={kita.clone()} /> },
        Section::Calendar => html! { <CalendarPage kita={kita.clone()} today={data.instance.today.clone()} /> },
        Section::Children => html! { <ChildrenPage kita={kita.clone()} /> },
        Section::Child(id) => html! { <ChildPage key={&**id} kita={kita.clone()} id={id.clone()} /> },
        Section::Messages => html! { <MessagesPage kita={kita.clone()} /> },
        Section::Thread(id) => html! { <ThreadPage key={&**id} kita={kita.clone()} child_id={id.clone()} /> },
        Section::EmergencyCare(day) => html! { <EmergencyCareNotice kita={kita.clone()} day={day.clone()} /> },
        Section::IllnessNotice(id) => html! { <IllnessNotice kita={kita.clone()} id={id.clone()} /> },
        Section::Board(id) => html! { <BoardPage kita={kita.clone()} id={id.clone()} /> },
        Section::NewNotice(board_id) => {
            html! { <NewNotice key={&**board_id.as_ref().unwrap_or(&kita.id)} kita={kita.clone()} board_id={board_id.clone()} /> }
        }
        Section::Notice(id) => html! { <NoticePage kita={kita.clone()} id={id.clone()} /> },
        Section::EditNotice(id) => html! { <EditNotice kita={kita.clone()} id={id.clone()} /> },
        Section::CopyNotice(id) => html! { <CopyNotice kita={kita.clone()} id={id.clone()} /> },
        Section::Closures => html! { <Closures kita={kita.clone()} /> },
        Section::Poster => poster::poster_page(kita, texts),
        Section::NewYear => new_year::page(kita, &data.instance.today, texts),
        Section::Reports => html! { <reports::Reports kita_id={kita.id.clone()} /> },
        Section::Approvals => html! { <approvals::Approvals kita={kita.clone()} /> },
        Section::Team => html! { <team::Team kita={kita.clone()} /> },
        Section::Boards => boards::boards(kita, texts),
        Section::Settings => settings::page(kita, data.instance.translation_service.as_deref(), texts),
        Section::Spam => html! { <spam::SpamPage kita={kita.clone()} /> },
        Section::Data => data::page(kita, texts),
        Section::More => more::page(kita, texts),
    };
    let paused = texts.operator_has_paused_this_kita();
    html! {
        <Page title={kita.name.clone()} tabs={tabs::tabs(kita, section, texts)}>
            // Today says that itself, and sooner.
            { if is_live { Html::default() } else { loaded.staleness } }
            { (kita.paused && !writes).then(|| banner(Icon::PAUSE, paused)) }
            { content }
        </Page>
    }
}
