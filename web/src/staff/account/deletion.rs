//! The end of the account, and what becomes of its Kitas.

use kibo_web::browser::sign_out::clear_staff_storage;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::operations::account::{AccountViewer, AccountViewerKitas as Kita};
use crate::operations::{DeleteAccount, delete_account};
use crate::role::Role;
use crate::route::{Route, Section};
use crate::task::submit;
use crate::ui::{Link, Modal, Password, Sheet, TaskForm, row};

#[derive(PartialEq, Properties)]
pub struct DeletionProps {
    pub viewer: AccountViewer,
}

#[component]
pub fn Deletion(DeletionProps { viewer }: &DeletionProps) -> Html {
    let (texts, is_open) = (use_texts(), use_state(|| false));
    let close = use_callback(is_open.setter(), |(), is_open| is_open.set(false));
    let open = use_callback(is_open.setter(), |_, is_open| is_open.set(true));
    let owned = viewer.kitas.iter().filter(|kita| kita.role == Role::Owner);
    let (alone, with_team): (Vec<_>, Vec<_>) = owned.partition(|kita| kita.members.len() == 1);
    let title = texts.delete_account();
    html! {
        <Sheet icon={Icon::TRASH} {title}>
            <p>{ texts.this_cannot_be_undone() }</p>
            <button type="button" class="button risky" onclick={open}>{ title }</button>
            if *is_open {
                <Modal {title} on_close={&close}>
                    if with_team.is_empty() {
                        { form(viewer, &alone, close.clone(), texts) }
                    } else {
                        <div class="stack">{ list(&with_team, texts.hand_these_kitas_over_first(), texts.hand_over()) }</div>
                    }
                </Modal>
            }
        </Sheet>
    }
}

fn form(viewer: &AccountViewer, alone: &[&Kita], on_cancel: Callback<()>, texts: &'static Texts) -> Html {
    let kita_ids = alone.iter().map(|kita| kita.id.clone()).collect();
    let task = submit::<DeleteAccount>(|form| delete_account::Variables { password: form.get("password"), kita_ids })
        .with_toast(texts.your_account_has_been_deleted())
        .then(|()| {
            clear_staff_storage();
            Route::Home.redirect();
        });
    let deleted = viewer.deleted_kitas.iter().map(|kita| row(&kita.id, kita.name.as_str().into(), "", Html::default()));
    html! {
        <TaskForm submit={texts.delete_for_good()} dangerous=true {task} {on_cancel}>
            if !alone.is_empty() {
                { list(alone, texts.these_kitas_will_be_deleted(), texts.invite_someone()) }
                <p class="muted">{ texts.nobody_to_hand_over_to() }</p>
            }
            if !viewer.deleted_kitas.is_empty() {
                <p>{ texts.these_kitas_stay_deleted() }</p>
                <ul class="rows">{ for deleted }</ul>
                <p><Link to={Route::Kitas}>{ texts.restore_or_erase_first() }</Link></p>
            }
            <Password />
        </TaskForm>
    }
}

fn list(kitas: &[&Kita], words: &str, remedy: &'static str) -> Html {
    let entry = |kita: &&Kita| {
        let to_team = html! { <Link to={Section::Team.of(&kita.id)} class="button">{ remedy }</Link> };
        row(&kita.id, kita.name.as_str().into(), "", to_team)
    };
    html! { <><p>{ words }</p><ul class="rows">{ for kitas.iter().map(entry) }</ul></> }
}
