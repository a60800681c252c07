//! One child, with its cards and its absences.

use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, placard};
use yew::prelude::*;

use super::cards::Cards;
use super::printing::{CardSheet, Printable};
use super::{changing, former, use_roster};
use crate::absence::ChildAbsences;
use crate::icons;
use crate::kita::Kita;
use crate::operations::{Child, RemoveChild, RenameChild, remove_child, rename_child};
use crate::route::Section;
use crate::task::{Values, send, submit};
use crate::ui::{Ask, Input, Link, Sheet};

const NAME_LIMIT: usize = 60;

#[derive(PartialEq, Properties)]
pub struct ChildPageProps {
    pub kita: Kita,
    pub id: String,
}

#[component]
pub fn ChildPage(ChildPageProps { kita, id }: &ChildPageProps) -> Html {
    let (texts, loaded) = (use_texts(), use_roster(kita));
    let new_cards = use_state(Vec::<Printable>::new);
    let print = use_callback(new_cards.setter(), |cards, new_cards| new_cards.set(cards));
    if !new_cards.is_empty() {
        return html! { <CardSheet kita={kita.clone()} cards={new_cards.to_vec()} on_done={print.reform(|()| Vec::new())} /> };
    }
    let list = Section::Children.of(&kita.id);
    loaded.view(|data| {
        let Some(child) = data.managed_kita.children.iter().find(|child| child.id == *id) else {
            let back = html! { <Link to={list} class="button">{ texts.to_children() }</Link> };
            return placard(Icon::MAGNIFIER, texts.not_found(), texts.child_is_gone(), back);
        };
        let leave = Callback::from(move |()| list.redirect());
        html! {
            <div class="columns">
                <div>
                    { details(kita, child, leave.clone(), texts) }
                    <ChildAbsences kita_id={kita.id.clone()} child={child.clone()} />
                </div>
                if kita.is_admin() {
                    <div>
                        <Cards kita={kita.clone()} child={child.clone()} {print} />
                        if kita.is_mine() {
                            <Sheet icon={Icon::SHIELD} title={texts.stored_data()}>
                                <p>{ texts.stored_data_help() }</p>
                                <div class="actions">{ former::data_tools(id, &child.name, leave, texts) }</div>
                            </Sheet>
                        }
                    </div>
                }
            </div>
        }
    })
}

fn details(kita: &Kita, child: &Child, on_removed: Callback<()>, texts: &'static Texts) -> Html {
    let id = child.id.clone();
    let rename = submit::<RenameChild>(|form| rename_child::Variables { id, name: form.get("name") }).then(drop);
    let remove = send::<RemoveChild>(remove_child::Variables { id: child.id.clone() })
        .with_toast(texts.child_is_removed())
        .then(move |()| on_removed.emit(()));
    let last_day = child.last_day.as_ref().map(|day| format!(" · {}", texts.leaves_on(dates::weekday(day, texts))));
    html! {
        <Sheet icon={icons::CHILD} title={child.name.clone()}>
            <p><bdi>{ kita.board_name(&child.board_id) }</bdi>{ last_day }{ " · " }{ changing::photo_note(child.photos_allowed, texts) }</p>
            <div class="actions">
                <Link to={Section::Thread(child.id.clone()).of(&kita.id)} class="button">{ Icon::SPEECH.with(texts.messages_heading()) }</Link>
                <Ask label={texts.rename()} submit={texts.save_button()} initial={Values::of("name", &child.name)} task={rename}>
                    <Input name="name" label={texts.name()} limit={NAME_LIMIT} />
                </Ask>
                { changing::moving(kita, &[child], &Callback::noop(), texts) }
                { changing::last_day(&[child], &Callback::noop(), texts) }
                { changing::photos(&[child], &Callback::noop(), texts) }
                <Ask class="button risky" label={texts.remove_button()} dangerous=true task={remove}>
                    <p>{ texts.remove_child_warning(&child.name) }</p>
                </Ask>
            </div>
        </Sheet>
    }
}
