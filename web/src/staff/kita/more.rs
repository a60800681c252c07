//! The way to all that is needed only now and then.

use kibo_web::dates;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::bells::Bells;
use super::{Kita, settings};
use crate::icons;
use crate::role::{self, Role};
use crate::route::Section;
use crate::ui::{Link, Sheet, guide_link};

pub fn page(kita: &Kita, texts: &'static Texts) -> Html {
    let item = |icon: Icon, link: Html, detail: &str| {
        html! { <li>{ icon.view() }<div class="row-text"><strong>{ link }</strong><p class="muted">{ detail }</p></div></li> }
    };
    let old_link = kita.old_link_until.as_ref().map(|day| texts.old_link_works_until(dates::weekday(day, texts)));
    let tools = [
        (Section::Poster, icons::PRINTER, texts.poster_and_link(), texts.poster_and_link_hint()),
        (Section::Boards, Icon::PIN, texts.boards_heading(), texts.boards_hint()),
        (Section::Team, Icon::PEOPLE, texts.team(), texts.team_hint()),
        (Section::Settings, icons::SLIDERS, texts.settings(), texts.settings_hint()),
        (
            Section::NewYear,
            Icon::CHAIN,
            texts.new_kita_year(),
            old_link.as_deref().unwrap_or(texts.new_kita_year_help()),
        ),
        (Section::Spam, Icon::SHIELD, texts.spam_protection(), texts.spam_protection_hint()),
        (Section::Data, Icon::DOWNLOAD, texts.storage_and_export(), texts.storage_and_export_hint()),
    ];
    let tools = tools
        .into_iter()
        .filter(|(section, ..)| kita.may_open(section))
        .map(|(section, icon, name, hint)| item(icon, html! { <Link to={section.of(&kita.id)}>{ name }</Link> }, hint));
    html! {
        <div class="columns">
            <section class="paper sheet menu" aria-label={texts.more()}>
                <ul class="rows">
                    { item(Icon::INFO, guide_link(texts), texts.staff_guide_hint()) }
                    { item(icons::EYE, html! { <a href={kita.url.clone()}>{ texts.parents_view() }</a> }, texts.parents_view_hint()) }
                    <>{ for tools }</>
                </ul>
            </section>
            <div>
                if kita.role != Role::Council {
                    <Bells kita={kita.clone()} />
                }
                if !kita.is_admin() {
                    { membership(kita, texts) }
                }
            </div>
        </div>
    }
}

fn membership(kita: &Kita, texts: &'static Texts) -> Html {
    let groups: Vec<_> = kita.own_groups().map(|group| &*group.name).collect();
    html! {
        <Sheet icon={Icon::HOUSE} title={texts.this_kita()}>
            { role::description(kita.role, texts) }
            if !groups.is_empty() {
                <p>{ texts.your_groups_are(groups.join(", ")) }</p>
            }
            <div class="actions">{ settings::leaving(kita, texts) }</div>
        </Sheet>
    }
}
