//! An account's Kitas and invitations, and the way to its first.

use kibo_web::api::request;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::DeletedKita;
use crate::changes::use_data;
use crate::entry::take_sign_up;
use crate::operations::my_kitas::{
    MyKitasViewer, MyKitasViewerDeletedKitas as Deleted, MyKitasViewerInvitations as Invitation,
    MyKitasViewerKitas as Listed,
};
use crate::operations::{
    CreateKita, DeleteKitaForGood, MyKitas, RenameKita, RestoreKita, create_kita, delete_kita_for_good, my_kitas,
    rename_kita, restore_kita,
};
use crate::route::{ConsoleSection, Route, Section};
use crate::task::{Submission, Task, send, submit};
use crate::ui::{Ask, Input, Link, Page, TaskForm, entry_page, row};

#[derive(PartialEq, Properties)]
pub struct KitasProps {
    /// From home, people go straight on if there is only one place to go.
    pub is_home: bool,
}

#[component]
pub fn KitasPage(props: &KitasProps) -> Html {
    let texts = use_texts();
    let loaded = use_data::<MyKitas>(my_kitas::Variables);
    let viewer = loaded.data.as_ref().and_then(|data| data.viewer.as_ref());
    let sign_up = use_memo((), |()| take_sign_up());
    let own_sign_up = (*sign_up).clone().filter(|(email, _)| viewer.is_some_and(|viewer| viewer.email == *email));
    let only_place = viewer.and_then(|viewer| match (&viewer.kitas[..], &viewer.invitations[..]) {
        ([kita], []) => Some(Section::Home.of(&kita.id)),
        ([], [invitation]) => Some(Route::Invitation { id: invitation.id.clone() }),
        ([], []) if viewer.operator => Some(Route::Console(ConsoleSection::Kitas)),
        _ => None,
    });
    let onward = own_sign_up.map(|(_, invitation)| invitation).or(only_place).filter(|_| props.is_home);
    use_effect_with(onward.clone(), |onward| onward.iter().for_each(Route::redirect));
    let creation = creation(texts);
    match viewer.filter(|_| onward.is_none()) {
        None => html! { <Page>{ loaded.placeholder }</Page> },
        Some(viewer) if has_nothing(viewer) => welcome(creation, texts),
        Some(viewer) => list(viewer, creation, texts),
    }
}

fn has_nothing(MyKitasViewer { kitas, deleted_kitas, invitations, expired_invitations, .. }: &MyKitasViewer) -> bool {
    kitas.is_empty() && deleted_kitas.is_empty() && invitations.is_empty() && expired_invitations.is_empty()
}

fn welcome(creation: Task, texts: &'static Texts) -> Html {
    let content = html! {
        <>
            <p>{ texts.first_kita_help() }</p>
            <TaskForm submit={texts.create_kita()} task={creation}>{ name_input(texts) }</TaskForm>
            <p class="muted">{ texts.ask_for_invitation() }</p>
        </>
    };
    entry_page(Icon::HOUSE, texts.what_is_your_kita_called(), content)
}

fn list(viewer: &MyKitasViewer, creation: Task, texts: &'static Texts) -> Html {
    let invitation = |Invitation { id, kita_name }: &Invitation| {
        let link = html! { <Link to={Route::Invitation { id: id.clone() }}>{ kita_name }</Link> };
        row(&format!("invitation {id}"), link, texts.invites_you_to_its_team(), Html::default())
    };
    let expired = viewer.expired_invitations.iter().map(|one| texts.head_invitation_has_expired(&one.kita_name));
    let expired: Html = expired.map(|text| banner(Icon::CLOCK, &text)).collect();
    let is_first = viewer.kitas.is_empty() && viewer.expired_invitations.is_empty();
    let another = if is_first { texts.kita_of_your_own() } else { texts.another_kita() };
    let entry = |kita: &Listed| {
        let role = kita.role.word(texts);
        row(&kita.id, html! { <Link to={Section::Home.of(&kita.id)}>{ &kita.name }</Link> }, role, Html::default())
    };
    let content = html! {
        <>
            { expired }
            <ul class="rows">{ for viewer.invitations.iter().map(invitation).chain(viewer.kitas.iter().map(entry)) }</ul>
            <Ask icon={Icon::PLUS} label={another} submit={texts.create_kita()} task={creation}>
                { name_input(texts) }
            </Ask>
            if !viewer.deleted_kitas.is_empty() {
                <h3 class="group">{ Icon::TRASH.with(texts.deleted_kitas()) }</h3>
                <ul class="rows">{ for viewer.deleted_kitas.iter().map(|kita| deleted(kita, texts)) }</ul>
            }
        </>
    };
    entry_page(Icon::HOUSE, texts.your_kitas(), content)
}

fn deleted(Deleted { id, name, restorable_until }: &Deleted, texts: &'static Texts) -> Html {
    let kita_id = id.clone();
    let restore = send::<RestoreKita>(restore_kita::Variables { kita_id: id.clone() }).then(drop);
    let erase =
        submit::<DeleteKitaForGood>(|form| delete_kita_for_good::Variables { kita_id, password: form.get("password") });
    DeletedKita { id, name, restorable_until, restore, erase: erase.then(drop) }.row(texts)
}

pub fn name_input(texts: &'static Texts) -> Html {
    let hint = texts.kita_name_hint();
    html! { <Input name="name" label={texts.name_of_kita()} {hint} autocomplete="organization" /> }
}

fn creation(texts: &'static Texts) -> Task {
    Task::new(move |form: Submission| async move {
        let (name, first_board) = (form.get("name"), Some(texts.all_parents().to_owned()));
        let variables = create_kita::Variables { name: name.clone(), first_board, retry_key: form.key.clone() };
        let kita = request::<CreateKita>(variables).await?.create_kita;
        if form.is_correction() && kita.name != name {
            request::<RenameKita>(rename_kita::Variables { kita_id: kita.id.clone(), name }).await?;
        }
        Ok(kita.id)
    })
    .then(|id| Section::Poster.of(&id).visit())
    .with_toast(texts.your_board_is_ready())
}
