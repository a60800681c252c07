//! Each group's children, with a box on each to move it or to give it a last day.

use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, placard};
use yew::prelude::*;

use super::former::FormerChildren;
use super::printing::{CardLanguages, CardSheet, Printable};
use super::{cards, changing, paste, use_roster};
use crate::icons;
use crate::kita::{Board, Kita, KitaProps};
use crate::operations::Child;
use crate::route::Section;
use crate::task::use_outdated;
use crate::ui::{Link, Sheet, failure, toggled};

/// The ids of the ticked children.
type Selection = UseStateHandle<Vec<String>>;

#[component]
pub fn ChildrenPage(KitaProps { kita }: &KitaProps) -> Html {
    let (texts, loaded) = (use_texts(), use_roster(kita));
    let (selection, (outdated, on_outdated)) = (use_state(Vec::new), use_outdated());
    let new_cards = use_state(Vec::<Printable>::new);
    let print = use_callback(new_cards.setter(), |cards, new_cards| new_cards.set(cards));
    if !new_cards.is_empty() {
        return html! { <CardSheet kita={kita.clone()} cards={new_cards.to_vec()} on_done={print.reform(|()| Vec::new())} /> };
    }
    if kita.own_groups().next().is_none() {
        return no_groups(kita, texts);
    }
    loaded.view(|data| {
        let roster = &data.managed_kita.children;
        let group = |group: &Board| {
            let children: Vec<_> = roster.iter().filter(|child| child.board_id == group.id).collect();
            html! {
                <Sheet key={&*group.id} icon={icons::CHILD} title={group.name.clone()}>
                    <div class="actions">
                        { paste::adding(group, children.is_empty(), texts) }
                        { kita.is_admin().then(|| cards::for_group(kita, group, &children, &print, &on_outdated, texts)) }
                    </div>
                    { rows(kita, group, &children, &selection, texts) }
                </Sheet>
            }
        };
        let ticked: Vec<_> = roster.iter().filter(|child| selection.contains(&child.id)).collect();
        html! {
            <>
                <div class="outdated">{ failure(outdated) }</div>
                <div class="columns">{ for kita.own_groups().map(group) }</div>
                <div class="columns below">
                    if kita.is_admin() {
                        <Sheet icon={Icon::CARD} title={texts.cards_heading()} class="offer">
                            <p>{ texts.printing_cards_help() }</p>
                            <CardLanguages kita_id={kita.id.clone()} />
                        </Sheet>
                    }
                    <FormerChildren kita={kita.clone()} />
                </div>
                if !ticked.is_empty() {
                    { toolbar(kita, &ticked, &selection, texts) }
                }
            </>
        }
    })
}

pub fn no_groups(kita: &Kita, texts: &'static Texts) -> Html {
    match kita.is_admin() {
        true => {
            let remedy = html! { <Link to={Section::Boards.of(&kita.id)} class="button primary">{ texts.boards_heading() }</Link> };
            placard(icons::CHILD, texts.no_groups(), texts.no_groups_help(), remedy)
        }
        false => placard(icons::CHILD, texts.no_groups(), texts.you_have_no_group(), Html::default()),
    }
}

fn rows(kita: &Kita, group: &Board, children: &[&Child], selection: &Selection, texts: &'static Texts) -> Html {
    let tick_box = |label: String, checked: bool, after: Vec<String>| {
        let selection = selection.setter();
        html! { <input type="checkbox" aria-label={label} {checked} onchange={move |_| selection.set(after.clone())} /> }
    };
    let row = |child: &&Child| {
        let label = format!("{}: {}", texts.select(), child.name);
        let last_day = child.last_day.as_ref().map(|day| texts.leaves_on(dates::weekday(day, texts)));
        let photos = (child.photos_allowed == Some(false)).then(|| texts.photos_are_barred().to_owned());
        let facts: Vec<_> = [cards::state(child, texts), last_day, photos].into_iter().flatten().collect();
        html! {
            <li key={&*child.id}>
                <label class="check">{ tick_box(label, selection.contains(&child.id), toggled(selection, &child.id)) }</label>
                <div class="row-text">
                    <strong><Link to={Section::Child(child.id.clone()).of(&kita.id)}><bdi>{ &child.name }</bdi></Link></strong>
                    <p class="muted">{ facts.join(" · ") }</p>
                </div>
            </li>
        }
    };
    let ids: Vec<_> = children.iter().map(|child| child.id.clone()).collect();
    let has_all = ids.iter().all(|id| selection.contains(id));
    let elsewhere = selection.iter().filter(|id| !ids.contains(id));
    let after = elsewhere.chain(ids.iter().filter(|_| !has_all)).cloned().collect();
    let all = texts.all_children(children.len());
    html! {
        if children.is_empty() {
            <p class="muted">{ texts.group_has_no_children() }</p>
        } else {
            <label class="check muted">{ tick_box(format!("{all}: {}", group.name), has_all, after) }{ &all }</label>
            <ul class="rows roster">{ for children.iter().map(row) }</ul>
        }
    }
}

fn toolbar(kita: &Kita, ticked: &[&Child], selection: &Selection, texts: &'static Texts) -> Html {
    let selection = selection.setter();
    let clear = Callback::from(move |()| selection.set(Vec::new()));
    html! {
        <div class="actions selection at-foot">
            <strong role="status">{ texts.children_selected(ticked.len()) }</strong>
            <button class="icon-button" aria-label={texts.deselect()} onclick={clear.reform(drop)}>{ Icon::CROSS.view() }</button>
            <div class="actions">
                { changing::moving(kita, ticked, &clear, texts) }
                { changing::last_day(ticked, &clear, texts) }
                { changing::photos(ticked, &clear, texts) }
            </div>
        </div>
    }
}
