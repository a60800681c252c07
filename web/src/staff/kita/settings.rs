//! What holds for the whole Kita, and leaving or deleting it.

use js_sys::JsString;
use kibo_web::api::Error;
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::list::name_input;
use super::{Kita, translation};
use crate::children;
use crate::console::KitaLog;
use crate::operations::{
    DeleteKita, LeaveKita, RenameKita, SetKitaFormal, delete_kita, leave_kita, rename_kita, set_kita_formal,
};
use crate::route::Route;
use crate::task::{Task, Values, send, submit};
use crate::ui::{Ask, Input, Sheet, Switch};

pub fn page(kita: &Kita, translation_service: Option<&str>, texts: &'static Texts) -> Html {
    let toggle =
        send::<SetKitaFormal>(set_kita_formal::Variables { kita_id: kita.id.clone(), formal: !kita.formal }).then(drop);
    html! {
        <div class="pile">
            { (kita.cards || kita.is_mine()).then(|| children::switch(kita, texts)) }
            { translation_service.map(|service| translation::sheet(kita, service, texts)) }
            <Sheet icon={Icon::HOUSE} title={texts.this_kita()}>
                <Switch label={texts.formal_switch()} hint={texts.formal_help()} on={kita.formal} {toggle} />
                <div class="actions">{ if kita.is_mine() { for_owner(kita, texts) } else { leaving(kita, texts) } }</div>
            </Sheet>
            if kita.is_mine() {
                <KitaLog kita_id={kita.id.clone()} />
            }
        </div>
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

pub fn leaving(kita: &Kita, texts: &'static Texts) -> Html {
    let task = send::<LeaveKita>(leave_kita::Variables { kita_id: kita.id.clone() })
        .with_toast(texts.you_have_left_team())
        .then(|()| Route::Kitas.redirect());
    html! {
        <Ask label={texts.leave_team()} class="button risky" dangerous=true {task}>
            <p>{ texts.leave_team_warning() }</p>
        </Ask>
    }
}
