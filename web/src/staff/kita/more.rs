//! What is needed now and then.

use js_sys::JsString;
use kibo_web::api::Error;
use kibo_web::dates::moment;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::list::name_input;
use super::storage::Storage;
use super::{Kita, boards, export, translation};
use crate::console::KitaLog;
use crate::operations::{
    DeleteKita, LeaveKita, RenameKita, SetKitaFormal, StartParentsEvening, delete_kita, leave_kita, rename_kita,
    set_kita_formal, start_parents_evening,
};
use crate::route::{Route, Section};
use crate::task::{Task, Values, send, submit};
use crate::ui::{Ask, Button, Input, Link, Sheet, Switch};
use crate::{children, icons, role};

#[derive(PartialEq, Properties)]
pub struct MoreProps {
    pub kita: Kita,
    pub translation_service: Option<String>,
}

#[component]
pub fn More(MoreProps { kita, translation_service }: &MoreProps) -> Html {
    let texts = use_texts();
    if !kita.is_admin() {
        return membership(kita, texts);
    }
    let download = |ending: &str| {
        let name = [&kita.id, ending].concat();
        Task::new(|_| export::download(name)).with_toast(texts.file_has_been_downloaded())
    };
    let toggle =
        send::<SetKitaFormal>(set_kita_formal::Variables { kita_id: kita.id.clone(), formal: !kita.formal }).then(drop);
    html! {
        <div class="columns">
            <div>
                { kita.cards.then(|| handing_out(kita, texts)) }
                { boards::boards(kita, texts) }
                { parents_evening(kita, texts) }
                { translation_service.as_ref().map(|service| translation::sheet(kita, service, texts)) }
                { (kita.cards || kita.is_mine()).then(|| children::switch(kita, texts)) }
            </div>
            <div>
                <Sheet icon={Icon::DOWNLOAD} title={texts.export()}>
                    <p>{ texts.export_help() }</p>
                    if kita.cards {
                        <p>{ texts.export_holds_children() }</p>
                    }
                    <div class="actions">
                        <Button label={texts.download()} task={download("")} />
                        <Button label={texts.with_files_as_zip()} task={download(".zip")} />
                    </div>
                </Sheet>
                <Storage kita={kita.clone()} />
                if kita.is_mine() {
                    <KitaLog kita_id={kita.id.clone()} />
                }
                <Sheet icon={Icon::HOUSE} title={texts.this_kita()}>
                    <Switch label={texts.formal_switch()} hint={texts.formal_help()} on={kita.formal} {toggle} />
                    <div class="actions">{ if kita.is_mine() { for_owner(kita, texts) } else { leaving(kita, texts) } }</div>
                </Sheet>
            </div>
        </div>
    }
}

/// All that there is for an educator and for the council.
fn membership(kita: &Kita, texts: &'static Texts) -> Html {
    let groups: Vec<_> = kita.own_groups().map(|group| &*group.name).collect();
    html! {
        <Sheet icon={Icon::HOUSE} title={texts.this_kita()} class="medium">
            { role::description(kita.role, texts) }
            if !groups.is_empty() {
                <p>{ texts.your_groups_are(groups.join(", ")) }</p>
            }
            <div class="actions">{ leaving(kita, texts) }</div>
        </Sheet>
    }
}

/// With cards, the poster has no tab.
fn handing_out(kita: &Kita, texts: &'static Texts) -> Html {
    html! {
        <Sheet icon={icons::PRINTER} title={texts.poster_and_link()} class="info">
            <div class="actions">
                <Link to={Section::Poster.of(&kita.id)} class="button">{ texts.poster() }</Link>
                <Link to={Section::NewYear.of(&kita.id)} class="button">{ texts.new_kita_year() }</Link>
            </div>
        </Sheet>
    }
}

fn parents_evening(kita: &Kita, texts: &'static Texts) -> Html {
    let task = send::<StartParentsEvening>(start_parents_evening::Variables { kita_id: kita.id.clone() })
        .with_toast(texts.have_good_evening());
    html! {
        <Sheet icon={Icon::PEOPLE} title={texts.parents_evening()} class="event">
            <p>{ texts.parents_evening_help() }</p>
            if let Some(until) = &kita.parents_evening_until {
                { banner(Icon::CHECK, &texts.parents_evening_until(moment(until, texts))) }
            } else {
                <Button class="button primary" label={texts.start_parents_evening()} {task} />
            }
        </Sheet>
    }
}

fn for_owner(kita: &Kita, texts: &'static Texts) -> Html {
    let kita_id = kita.id.clone();
    let rename = submit::<RenameKita>(|form| rename_kita::Variables { kita_id, name: form.get("name") }).then(drop);
    let delete = send::<DeleteKita>(delete_kita::Variables { kita_id: kita.id.clone() })
        .ignore_not_found()
        .then(|()| Route::Kitas.redirect());
    html! {
        <>
            <Ask label={texts.rename()} submit={texts.save_button()} initial={Values::of("name", &kita.name)} task={rename}>
                { name_input(texts) }
            </Ask>
            { deletion(&kita.name, delete, texts) }
        </>
    }
}

/// Runs `delete` once the Kita's name has been typed.
pub fn deletion(name: &str, delete: Task, texts: &'static Texts) -> Html {
    let expected = name.to_owned();
    let task = delete.with_toast(texts.kita_has_been_deleted()).validate(move |form| {
        let is_confirmed = typable(&form.get("typedName")) == typable(&expected);
        if is_confirmed { Ok(()) } else { Err(Error::local(texts.type_this_kita_name(&expected), Some("typedName"))) }
    });
    html! {
        <Ask label={texts.delete_kita()} class="button risky" dangerous=true {task}>
            <p>{ texts.delete_kita_warning(name) }</p>
            <Input name="typedName" label={texts.kita_name_to_confirm()} />
        </Ask>
    }
}

/// A name without case, accents, spaces, quotes and emoji, which not every keyboard has. All of it, if that is all it is.
fn typable(name: &str) -> String {
    let decomposed = String::from(JsString::from(name).normalize("NFKD")).to_lowercase();
    let letters: String = decomposed.chars().filter(|character| character.is_alphanumeric()).collect();
    if letters.is_empty() { name.trim().to_owned() } else { letters }
}

fn leaving(kita: &Kita, texts: &'static Texts) -> Html {
    let task = send::<LeaveKita>(leave_kita::Variables { kita_id: kita.id.clone() })
        .with_toast(texts.you_have_left_team())
        .then(|()| Route::Kitas.redirect());
    html! {
        <Ask label={texts.leave_team()} class="button risky" dangerous=true {task}>
            <p>{ texts.leave_team_warning() }</p>
        </Ask>
    }
}
