//! What is needed now and then.

use js_sys::JsString;
use kibo_web::api::{Error, request};
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::list::name_input;
use super::{Kita, KitaProps, export};
use crate::icons;
use crate::operations::{
    DeleteKita, LeaveKita, RenameKita, StartParentsEvening, delete_kita, leave_kita, rename_kita, start_parents_evening,
};
use crate::route::Route;
use crate::task::{Task, Values, send, submit};
use crate::ui::{Ask, Button, Input, Sheet};
use crate::wording::{Wording, moment, use_wording};

#[component]
pub fn More(KitaProps { kita }: &KitaProps) -> Html {
    let (t, texts) = (use_wording(), use_texts());
    let kita_id = kita.id.clone();
    let download =
        Task::new(|_| export::download(kita_id)).saying(t("Die Datei ist geladen.", "The file has been downloaded."));
    html! {
        <div class="columns">
            { parents_evening(kita, t, texts) }
            <div>
                <Sheet icon={Icon::DOWNLOAD} title={t("Export", "Export")}>
                    <p>{ t("Alle Pinnwände und ihre Zettel in einer JSON-Datei.", "All boards and their notes in one JSON file.") }</p>
                    <Button label={t("Herunterladen", "Download")} task={download} />
                </Sheet>
                <Sheet icon={icons::HOUSE} title={t("Diese Kita", "This Kita")}>
                    <div class="actions">{ if kita.is_mine() { for_owner(kita, t) } else { for_admin(kita, t) } }</div>
                </Sheet>
            </div>
        </div>
    }
}

fn parents_evening(kita: &Kita, t: Wording, texts: &Texts) -> Html {
    let task = send::<StartParentsEvening>(start_parents_evening::Variables { kita_id: kita.id.clone() })
        .saying(t("Einen schönen Elternabend!", "Have a good evening!"));
    let running = t("In diesem Netz eingeschaltet bis {}.", "Switched on for this network until {}.");
    html! {
        <Sheet icon={icons::PEOPLE} title={t("Elternabend", "Parents’ evening")} class="event">
            <p>{ t(
                "Viele Handys in einem WLAN sehen für Kibo aus wie Spam. Tippen Sie hier, während Sie selbst in diesem WLAN sind: Dann ist dort drei Stunden lang fünfmal so viel erlaubt.",
                "To Kibo, many phones on one Wi-Fi look like spam. Tap here while you are on that Wi-Fi yourself, and for three hours it is allowed five times as much.",
            ) }</p>
            if let Some(until) = &kita.parents_evening_until {
                { banner(Icon::CHECK, &running.replace("{}", &moment(until, texts))) }
            } else {
                <Button class="button primary" label={t("Elternabend starten", "Start parents’ evening")} {task} />
            }
        </Sheet>
    }
}

fn for_owner(kita: &Kita, t: Wording) -> Html {
    let kita_id = kita.id.clone();
    let rename = submit::<RenameKita>(|form| rename_kita::Variables { kita_id, name: form.get("name") }).then(drop);
    html! {
        <>
            <Ask label={t("Umbenennen", "Rename")} submit={t("Speichern", "Save")} initial={Values::of("name", &kita.name)} task={rename}>
                { name_input(t) }
            </Ask>
            { deletion(kita, t) }
        </>
    }
}

fn deletion(kita: &Kita, t: Wording) -> Html {
    let (kita_id, name) = (kita.id.clone(), kita.name.clone());
    let mismatch = t("Bitte tippen Sie den Namen dieser Kita ein: {}", "Please type this Kita’s name: {}");
    let task = Task::new(move |form| async move {
        if typable(&form.get("typedName")) != typable(&name) {
            return Err(Error::local(mismatch.replace("{}", &name), Some("typedName")));
        }
        request::<DeleteKita>(delete_kita::Variables { kita_id }).await
    });
    let task =
        task.saying(t("Die Kita ist gelöscht.", "The Kita has been deleted.")).then(|()| Route::Kitas.redirect());
    html! {
        <Ask label={t("Kita löschen", "Delete Kita")} submit={t("Endgültig löschen", "Delete for good")} class="button risky" dangerous=true {task}>
            <p>{ t(
                "„{}“ verschwindet mit allen Pinnwänden und Zetteln. Das lässt sich nicht rückgängig machen.",
                "“{}” will be gone, with all its boards and notes. This can’t be undone.",
            ).replace("{}", &kita.name) }</p>
            <Input name="typedName" label={t("Zur Bestätigung: Name der Kita", "To confirm: the Kita’s name")} />
        </Ask>
    }
}

/// A name without case, accents, spaces, quotes and emoji, which not every keyboard has. All of it, if that is all it is.
fn typable(name: &str) -> String {
    let decomposed = String::from(JsString::from(name).normalize("NFKD")).to_lowercase();
    let letters: String = decomposed.chars().filter(|character| character.is_alphanumeric()).collect();
    if letters.is_empty() { name.trim().to_owned() } else { letters }
}

fn for_admin(kita: &Kita, t: Wording) -> Html {
    let task = send::<LeaveKita>(leave_kita::Variables { kita_id: kita.id.clone() })
        .saying(t("Sie haben das Team verlassen.", "You have left the team."))
        .then(|()| Route::Kitas.redirect());
    html! {
        <Ask label={t("Team verlassen", "Leave the team")} class="button risky" dangerous=true {task}>
            <p>{ t("Zurück kommen Sie nur mit einer neuen Einladung.", "You can only come back with a new invitation.") }</p>
        </Ask>
    }
}
