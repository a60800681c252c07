//! A Kita, with a tab for each part of running it.

mod approvals;
mod boards;
mod case;
mod deleted;
mod export;
mod home;
mod list;
mod more;
mod new_year;
mod poster;
mod reports;
mod storage;
mod team;
mod translation;

pub use approvals::decisions;
pub use boards::renaming;
pub use deleted::DeletedKita;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner, placard};
pub use list::KitasPage;
pub use more::deletion;
pub use poster::link_renewal;
use yew::prelude::*;

use crate::board::BoardPage;
use crate::changes::use_data;
use crate::icons;
use crate::notice::{Closures, CopyNotice, EditNotice, NewNotice, NoticePage};
pub use crate::operations::managed_kita::ManagedKitaManagedKita as Kita;
use crate::operations::{ManagedKita, Role, managed_kita};
use crate::route::Section;
use crate::ui::{Link, Page};

impl Kita {
    fn is_mine(&self) -> bool {
        self.role == Role::OWNER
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
    let writes =
        matches!(section, Section::NewNotice(_) | Section::EditNotice(_) | Section::CopyNotice(_) | Section::Closures);
    let content = match section {
        // A draft waits in the browser until the pause has ended.
        _ if writes && kita.paused => {
            let back = html! { <Link to={Section::Home.of(&kita.id)} class="button">{ texts.to_notices() }</Link> };
            placard(Icon::PAUSE, texts.paused_badge(), texts.operator_has_paused_this_kita(), back)
        }
        Section::Home => home::home(kita, texts),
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
        <Page title={kita.name.clone()} tabs={tabs(kita, section, texts)}>
            { loaded.staleness }
            { (kita.paused && !writes).then(|| banner(Icon::PAUSE, paused)) }
            { content }
        </Page>
    }
}

fn tabs(kita: &Kita, open: &Section, texts: &'static Texts) -> Html {
    let open = match open {
        Section::Poster | Section::Reports | Section::Team | Section::More => open,
        Section::NewYear => &Section::Poster,
        _ => &Section::Home,
    };
    let tab = |section: Section, icon: Icon, word| {
        let count = match section {
            Section::Home => kita.pending_note_count,
            Section::Reports => kita.open_case_count,
            _ => 0,
        };
        let waiting = (count > 0).then_some(count);
        html! {
            <Link current={section == *open} to={section.of(&kita.id)}>
                { icon.with(word) }
                { waiting.map(|count| html! { <span class="count">{ count }</span> }) }
            </Link>
        }
    };
    html! {
        <nav class="tabs sections" aria-label={texts.sections()}>
            { tab(Section::Home, Icon::HOUSE, texts.home_tab()) }
            { tab(Section::Poster, icons::PRINTER, texts.poster()) }
            { tab(Section::Reports, Icon::FLAG, texts.reported_tab()) }
            { tab(Section::Team, Icon::PEOPLE, texts.team()) }
            { tab(Section::More, icons::DOTS, texts.more()) }
        </nav>
    }
}
