//! A Kita, with a tab for each part of running it.

mod approvals;
mod boards;
mod case;
mod deleted;
pub mod export;
mod home;
mod leavers;
mod list;
mod more;
mod new_year;
mod poster;
mod reports;
mod roles;
mod storage;
mod tabs;
mod team;
mod translation;

pub use approvals::decisions;
pub use boards::renaming;
pub use deleted::DeletedKita;
pub use home::decision_links;
use kibo_web::language::use_texts;

use kibo_web::ui::{Icon, banner, placard};
pub use list::KitasPage;
pub use more::deletion;
pub use poster::link_renewal;
use yew::prelude::*;

use crate::board::BoardPage;
use crate::changes::use_data;
use crate::children::{ChildPage, ChildrenPage};
use crate::messages::{MessagesPage, ThreadPage};
use crate::notice::{Closures, CopyNotice, EditNotice, EmergencyCareNotice, IllnessNotice, NewNotice, NoticePage};
pub use crate::operations::managed_kita::{ManagedKitaManagedKita as Kita, ManagedKitaManagedKitaBoards as Board};
use crate::operations::{ManagedKita, managed_kita};
use crate::route::{Route, Section};
use crate::today::Today;
use crate::ui::{Link, Page};

impl Kita {
    /// Where the list of notices is.
    pub fn notices_page(&self) -> Route {
        if self.shows_children() { Section::Notices } else { Section::Home }.of(&self.id)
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
    let is_today = *section == Section::Home && kita.shows_children();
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
        Section::Home if is_today => html! { <Today key={&*kita.id} kita={kita.clone()} /> },
        Section::Home | Section::Notices => home::home(kita, texts),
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
        Section::More => {
            html! { <more::More kita={kita.clone()} translation_service={data.instance.translation_service.clone()} /> }
        }
    };
    let paused = texts.operator_has_paused_this_kita();
    html! {
        <Page title={kita.name.clone()} tabs={tabs::tabs(kita, section, texts)}>
            // Today says that itself, and sooner.
            { if is_today { Html::default() } else { loaded.staleness } }
            { (kita.paused && !writes).then(|| banner(Icon::PAUSE, paused)) }
            { content }
        </Page>
    }
}
