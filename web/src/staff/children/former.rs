//! Children who were removed or have left, and what the owner does with a child's data.

use kibo_web::api::{Error, request};
use kibo_web::dates::full_day;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Fold, Icon};
use yew::prelude::*;

use crate::changes::use_data;
use crate::icons;
use crate::kita::{Board, Kita, KitaProps, export};
use crate::operations::former_children::FormerChildrenManagedKitaFormerChildren as Former;
use crate::operations::{
    self, DeleteChildForGood, RestoreChild, delete_child_for_good, former_children, restore_child,
};
use crate::task::{Task, send};
use crate::ui::{Ask, Button, Choices, row};

/// With cards off, the owner can still download and delete them.
#[component]
pub fn FormerChildren(KitaProps { kita }: &KitaProps) -> Html {
    let texts = use_texts();
    let loaded = use_data::<operations::FormerChildren>(former_children::Variables { kita_id: kita.id.clone() });
    let former = loaded.data.as_ref().map_or(&[][..], |data| &data.managed_kita.former_children);
    let entry = |child: &Former| {
        let group = child.board_id.as_ref().map(|id| kita.board_name(id).to_owned());
        let facts: Vec<_> =
            group.into_iter().chain([texts.is_deleted_on(full_day(&child.restorable_until, texts))]).collect();
        let actions = html! {
            <>
                { kita.cards.then(|| restoring(kita, child, texts)) }
                { kita.is_mine().then(|| data_tools(&child.id, &child.name, Callback::noop(), texts)) }
            </>
        };
        row(&child.id, child.name.as_str().into(), &facts.join(" · "), actions)
    };
    html! {
        if !former.is_empty() {
            <div class={classes!("former", kita.cards.then_some("paper sheet"))}>
                <Fold icon={Icon::CLOCK} summary={texts.former_children(former.len())} is_filled=false is_faulty=false>
                    <ul class="rows">{ for former.iter().map(entry) }</ul>
                </Fold>
            </div>
        }
    }
}

/// One tap, unless its group is gone.
fn restoring(kita: &Kita, child: &Former, texts: &'static Texts) -> Html {
    let (id, needs_group) = (child.id.clone(), child.board_id.is_none());
    let task = Task::new(move |form| async move {
        match form.given("boardId") {
            None if needs_group => Err(Error::local(texts.choose_group(), Some("boardId"))),
            board_id => request::<RestoreChild>(restore_child::Variables { id, board_id }).await,
        }
    });
    let (label, about, task) = (texts.bring_back(), child.name.clone(), task.with_toast(texts.child_is_back()));
    html! {
        if needs_group {
            <Ask icon={icons::UNDO} {label} {about} {task}>
                <Choices name="boardId" legend={texts.new_group()} options={kita.own_groups().map(Board::option).collect::<Vec<_>>()} />
            </Ask>
        } else {
            <Button icon={icons::UNDO} {label} {about} {task} />
        }
    }
}

/// For the owner.
pub fn data_tools(id: &str, name: &str, on_deleted: Callback<()>, texts: &'static Texts) -> Html {
    let path = format!("child/{id}");
    let download = Task::new(|_| export::download(path)).with_toast(texts.file_has_been_downloaded());
    let delete = send::<DeleteChildForGood>(delete_child_for_good::Variables { id: id.to_owned() })
        .ignore_not_found()
        .with_toast(texts.child_data_is_deleted())
        .then(move |()| on_deleted.emit(()));
    html! {
        <>
            <Button icon={Icon::DOWNLOAD} label={texts.download()} about={name.to_owned()} task={download} />
            <Ask class="button risky" label={texts.delete_for_good()} about={name.to_owned()} dangerous=true task={delete}>
                <p>{ texts.delete_child_warning(name) }</p>
            </Ask>
        </>
    }
}
