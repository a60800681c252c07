//! An account's Kitas, and the way to its first.

use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::changes::use_data;
use crate::entry::pending_invitation;
use crate::icons;
use crate::operations::my_kitas::{MyKitasViewerKitas as Listed, Role};
use crate::operations::{CreateKita, MyKitas, create_kita, my_kitas};
use crate::route::{Route, Section};
use crate::task::{Task, submit};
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
    let kitas = loaded.data.as_ref().and_then(|data| data.viewer.as_ref()).map(|viewer| &viewer.kitas[..]);
    let only_kita = if let Some([only]) = kitas { Some(Section::Boards.of(&only.id)) } else { None };
    let onward = pending_invitation().or(only_kita).filter(|_| props.is_home);
    use_effect_with(onward.clone(), |onward| onward.iter().for_each(Route::redirect));
    match kitas.filter(|_| onward.is_none()) {
        None => html! { <Page>{ loaded.placeholder }</Page> },
        Some([]) => welcome(t),
        Some(kitas) => list(kitas, t),
    }
}

fn welcome(t: Wording) -> Html {
    let content = html! {
        <>
            <p>{ t(
                "Gleich danach bekommen Sie Ihre erste Pinnwand und ein Plakat für die Eltern.",
                "Right after this, you get your first board and a poster for the parents.",
            ) }</p>
            <TaskForm submit={t("Kita anlegen", "Create Kita")} task={creation(t)}>{ name_input(t) }</TaskForm>
            <p class="muted">{ t(
                "Sie wurden in ein Team eingeladen? Dann öffnen Sie stattdessen den Link in Ihrer Einladung.",
                "Were you invited to a team? Then open the link in your invitation instead.",
            ) }</p>
        </>
    };
    doorway(icons::HOUSE, t("Wie heißt Ihre Kita?", "What is your Kita called?"), content)
}

fn list(kitas: &[Listed], t: Wording) -> Html {
    let entry = |kita: &Listed| {
        let role = if kita.role == Role::OWNER { t("Leitung", "Owner") } else { t("Team", "Admin") };
        row(&kita.id, html! { <Link to={Section::Boards.of(&kita.id)}>{ &kita.name }</Link> }, role, Html::default())
    };
    let content = html! {
        <>
            <ul class="rows">{ for kitas.iter().map(entry) }</ul>
            <Ask icon={Icon::PLUS} label={t("Weitere Kita", "Another Kita")} submit={t("Kita anlegen", "Create Kita")} task={creation(t)}>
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

fn creation(t: Wording) -> Task {
    let first_board = Some(t("Alle Eltern", "All parents").to_owned());
    submit::<CreateKita>(|form| create_kita::Variables { name: form.get("name"), first_board })
        .then(|data| Section::Poster.of(&data.create_kita.id).visit())
        .saying(t("Ihre Pinnwand ist bereit.", "Your board is ready."))
}
