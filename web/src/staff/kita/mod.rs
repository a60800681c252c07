//! A Kita, with a tab for each part of running it.

mod boards;
mod case;
mod export;
mod list;
mod more;
mod poster;
mod reports;
mod team;

pub use boards::board_name;
use kibo_web::ui::{Icon, banner};
pub use list::KitasPage;
pub use poster::link_renewal;
use yew::prelude::*;

use crate::board::BoardPage;
use crate::changes::use_data;
use crate::icons;
use crate::notice::NewNotice;
pub use crate::operations::managed_kita::ManagedKitaManagedKita as Kita;
use crate::operations::managed_kita::Role;
use crate::operations::{ManagedKita, managed_kita};
use crate::route::Section;
use crate::ui::{Link, Page};
use crate::wording::{Wording, use_wording};

impl Kita {
    fn is_mine(&self) -> bool {
        self.role == Role::OWNER
    }
}

#[derive(PartialEq, Properties)]
pub struct KitaProps {
    kita: Kita,
}

#[derive(PartialEq, Properties)]
pub struct KitaPageProps {
    pub id: String,
    pub section: Section,
}

#[component]
pub fn KitaPage(KitaPageProps { id, section }: &KitaPageProps) -> Html {
    let t = use_wording();
    let loaded = use_data::<ManagedKita>(managed_kita::Variables { id: id.clone() });
    let Some(data) = loaded.data else { return html! { <Page>{ loaded.placeholder }</Page> } };
    let kita = &data.managed_kita;
    let content = match section {
        Section::Boards => boards::boards(kita, t),
        Section::Board(id) => html! { <BoardPage kita={kita.clone()} id={id.clone()} /> },
        Section::NewNotice(board_id) => {
            html! { <NewNotice key={&**board_id.as_ref().unwrap_or(&kita.id)} kita={kita.clone()} board_id={board_id.clone()} /> }
        }
        Section::Poster => poster::poster_page(kita, t),
        Section::Reports => html! { <reports::Reports kita_id={kita.id.clone()} /> },
        Section::Team => html! { <team::Team kita={kita.clone()} /> },
        Section::More => html! { <more::More kita={kita.clone()} /> },
    };
    let paused = t(
        "Der Betreiber hat diese Kita pausiert. Eltern können lesen, aber nichts aufhängen.",
        "The operator has paused this Kita. Parents can read, but not pin.",
    );
    html! {
        <Page title={kita.name.clone()} tabs={tabs(kita, section, t)}>
            { loaded.staleness }
            { kita.paused.then(|| banner(Icon::PAUSE, paused)) }
            { content }
        </Page>
    }
}

fn tabs(kita: &Kita, open: &Section, t: Wording) -> Html {
    let open = if matches!(open, Section::Board(_) | Section::NewNotice(_)) { &Section::Boards } else { open };
    let tab = |section: Section, icon: Icon, word| {
        let waiting = Some(kita.open_case_count).filter(|&count| count > 0 && section == Section::Reports);
        html! {
            <Link current={section == *open} to={section.of(&kita.id)}>
                { icon.with(word) }
                { waiting.map(|count| html! { <span class="count">{ count }</span> }) }
            </Link>
        }
    };
    html! {
        <nav class="tabs sections" aria-label={t("Bereiche", "Sections")}>
            { tab(Section::Boards, Icon::PIN, t("Pinnwände", "Boards")) }
            { tab(Section::Poster, icons::PRINTER, t("Plakat", "Poster")) }
            { tab(Section::Reports, Icon::FLAG, t("Gemeldet", "Reported")) }
            { tab(Section::Team, icons::PEOPLE, t("Team", "Team")) }
            { tab(Section::More, icons::DOTS, t("Mehr", "More")) }
        </nav>
    }
}
