//! An account's Kitas and invitations, and the way to its first.

use kibo_web::api::{Result, request};
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::changes::use_data;
use crate::entry::pending_invitation;
use crate::icons;
use crate::operations::my_kitas::{
    MyKitasViewer, MyKitasViewerInvitations as Invitation, MyKitasViewerKitas as Listed, Role,
};
use crate::operations::{CreateKita, MyKitas, create_kita, my_kitas};
use crate::route::{Route, Section};
use crate::task::{LostAnswer, Task, Values, use_lost_answer};
use crate::ui::{Ask, Input, Link, Page, TaskForm, doorway, row};
use crate::wording::{Wording, use_wording};

#[derive(PartialEq, Properties)]
pub struct KitasProps {
    /// From home, people go straight on if there is only one place to go.
    pub is_home: bool,
}

#[component]
pub fn KitasPage(props: &KitasProps) -> Html {
    let t = use_wording();
    let loaded = use_data::<MyKitas>(my_kitas::Variables);
    let lost_answer = use_lost_answer();
    let viewer = loaded.data.as_ref().and_then(|data| data.viewer.as_ref());
    let only_place = viewer.and_then(|viewer| match (&viewer.kitas[..], &viewer.invitations[..]) {
        ([kita], []) => Some(Section::Boards.of(&kita.id)),
        ([], [invitation]) => Some(Route::Invitation { id: invitation.id.clone() }),
        _ => None,
    });
    let onward = pending_invitation().or(only_place).filter(|_| props.is_home);
    use_effect_with(onward.clone(), |onward| onward.iter().for_each(Route::redirect));
    let creation = creation(lost_answer, t);
    match viewer.filter(|_| onward.is_none()) {
        None => html! { <Page>{ loaded.placeholder }</Page> },
        Some(viewer) if viewer.kitas.is_empty() && viewer.invitations.is_empty() => welcome(creation, t),
        Some(viewer) => list(viewer, creation, t),
    }
}

fn welcome(creation: Task, t: Wording) -> Html {
    let content = html! {
        <>
            <p>{ t(
                "Gleich danach bekommen Sie Ihre erste Pinnwand und ein Plakat für die Eltern.",
                "Right after this, you get your first board and a poster for the parents.",
            ) }</p>
            <TaskForm submit={t("Kita anlegen", "Create Kita")} task={creation}>{ name_input(t) }</TaskForm>
            <p class="muted">{ t(
                "Ihre Kita ist schon bei Kibo? Dann bitten Sie die Leitung um eine Einladung an die Adresse dieses Kontos.",
                "Is your Kita on Kibo already? Then ask its head for an invitation to this account’s address.",
            ) }</p>
        </>
    };
    doorway(icons::HOUSE, t("Wie heißt Ihre Kita?", "What is your Kita called?"), content)
}

fn list(viewer: &MyKitasViewer, creation: Task, t: Wording) -> Html {
    let invitation = |Invitation { id, kita_name }: &Invitation| {
        let link = html! { <Link to={Route::Invitation { id: id.clone() }}>{ kita_name }</Link> };
        row(&format!("invitation {id}"), link, t("lädt Sie ins Team ein", "invites you to its team"), Html::default())
    };
    let another = if viewer.kitas.is_empty() {
        t("Eigene Kita", "A Kita of your own")
    } else {
        t("Weitere Kita", "Another Kita")
    };
    let entry = |kita: &Listed| {
        let role = if kita.role == Role::OWNER { t("Leitung", "Owner") } else { t("Team", "Admin") };
        row(&kita.id, html! { <Link to={Section::Boards.of(&kita.id)}>{ &kita.name }</Link> }, role, Html::default())
    };
    let content = html! {
        <>
            <ul class="rows">{ for viewer.invitations.iter().map(invitation).chain(viewer.kitas.iter().map(entry)) }</ul>
            <Ask icon={Icon::PLUS} label={another} submit={t("Kita anlegen", "Create Kita")} task={creation}>
                { name_input(t) }
            </Ask>
        </>
    };
    doorway(icons::HOUSE, t("Ihre Kitas", "Your Kitas"), content)
}

pub fn name_input(t: Wording) -> Html {
    let hint = t("So steht er auf dem Plakat und über der Pinnwand.", "It appears on the poster and above the board.");
    html! { <Input name="name" label={t("Name der Kita", "Name of the Kita")} {hint} autocomplete="organization" /> }
}

fn creation(lost_answer: LostAnswer, t: Wording) -> Task {
    Task::new(move |form: Values| async move {
        let name = form.get("name");
        // The try that got no answer may have made it.
        if lost_answer.happened()
            && let Some(id) = owned_kita(name.trim()).await?
        {
            return Ok(id);
        }
        let first_board = Some(t("Alle Eltern", "All parents").to_owned());
        let outcome = request::<CreateKita>(create_kita::Variables { name, first_board }).await;
        lost_answer.watch(outcome).map(|data| data.create_kita.id)
    })
    .then(|id| Section::Poster.of(&id).visit())
    .saying(t("Ihre Pinnwand ist bereit.", "Your board is ready."))
}

async fn owned_kita(name: &str) -> Result<Option<String>> {
    let kitas = request::<MyKitas>(my_kitas::Variables).await?.viewer.map(|viewer| viewer.kitas).unwrap_or_default();
    Ok(kitas.into_iter().rfind(|kita| kita.role == Role::OWNER && kita.name == name).map(|kita| kita.id))
}
