//! Kitas from a table: first what would happen, then the import itself.

use std::rc::Rc;

use gloo_utils::window;
use js_sys::ArrayBuffer;
use kibo_web::api::{self, Error, Result};
use kibo_web::form::use_form;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use serde::Deserialize;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Headers, HtmlInputElement, RequestInit, Response};
use yew::prelude::*;

use crate::mail::MailNote;
use crate::route::{ConsoleSection, Route};
use crate::task::Task;
use crate::ui::{Button, Sheet, failure, row};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Plan {
    kitas: Vec<Planned>,
    ignored_columns: Vec<String>,
}

#[derive(Deserialize)]
struct Planned {
    name: String,
    email: String,
    boards: Vec<String>,
    exists: bool,
}

/// With the bytes that it was made from, since the file may be saved anew meanwhile.
struct Preview {
    name: String,
    content: ArrayBuffer,
    plan: Plan,
}

#[component]
pub fn Import() -> Html {
    let (texts, reading, preview) = (use_texts(), use_form(None), use_state(|| None::<Rc<Preview>>));
    let (form, setter) = (reading.clone(), preview.setter());
    let onchange = move |event: Event| {
        let (input, setter) = (event.target_unchecked_into::<HtmlInputElement>(), setter.clone());
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // The same file, once mended, must count as a change.
        input.set_value("");
        setter.set(None);
        form.submit(async move {
            let content = JsFuture::from(file.array_buffer()).await.map_err(|_| Error::Unreachable)?.unchecked_into();
            let plan = post("/import/preview", &content, texts).await?;
            setter.set(Some(Rc::new(Preview { name: file.name(), content, plan })));
            Ok(())
        });
    };
    html! {
        <Sheet icon={Icon::DOCUMENT} title={texts.import_table()} class="medium import">
            <p>{ texts.import_help() }</p>
            <table lang="de">
                <thead><tr>{ for ["Kita", "E-Mail", "Gruppen"].map(|heading| html! { <th>{ heading }</th> }) }</tr></thead>
                <tbody><tr>{ for ["Arche", "eva@kita.example", "Igel|Füchse"].map(|cell| html! { <td>{ cell }</td> }) }</tr></tbody>
            </table>
            <label class="button file-button">
                { texts.choose_csv_file() }
                <input type="file" class="overlay" accept=".csv,.tsv,.txt,text/csv" disabled={reading.is_sending()} {onchange} />
            </label>
            { failure(reading.error()) }
            { preview.as_ref().map(|preview| summary(preview, texts)) }
        </Sheet>
    }
}

fn summary(preview: &Rc<Preview>, texts: &'static Texts) -> Html {
    let Plan { kitas, ignored_columns } = &preview.plan;
    let new = kitas.iter().filter(|kita| !kita.exists).count();
    let line = |Planned { name, email, boards, exists }: &Planned| match exists {
        true => row(name, name.into(), texts.exists_already(), Html::default()),
        false => row(name, name.into(), &format!("{email} · {}", boards.join(" | ")), Html::default()),
    };
    let content = preview.content.clone();
    let task = Task::new(move |_| async move { post("/import", &content, texts).await })
        .with_toast(texts.import_is_done())
        .then(|()| Route::Console(ConsoleSection::Kitas).visit());
    html! {
        <>
            <h3 dir="auto">{ &preview.name }</h3>
            <p role="status">{ texts.import_summary(kitas.len() - new, new) }</p>
            if !ignored_columns.is_empty() {
                { banner(Icon::INFO, &texts.ignored_columns(ignored_columns.join(", "))) }
            }
            if new > 0 {
                <MailNote />
                <Button class="button primary wide" label={texts.import_now(new)} {task} />
            }
            <ul class="rows">{ for kitas.iter().map(line) }</ul>
        </>
    }
}

async fn post(path: &str, content: &ArrayBuffer, texts: &Texts) -> Result<Plan> {
    let exchange = async {
        let (headers, options) = (Headers::new()?, RequestInit::new());
        headers.set("Accept-Language", texts.language.tag())?;
        options.set_method("POST");
        options.set_headers(&headers);
        options.set_body(content);
        let response: Response = JsFuture::from(window().fetch_with_str_and_init(path, &options)).await?.dyn_into()?;
        Ok::<_, JsValue>((response.ok(), JsFuture::from(response.json()?).await?))
    };
    match exchange.await.map_err(|_| Error::Unreachable)? {
        (true, plan) => api::read(plan),
        (false, refusal) => Err(Error::Refused(api::read(refusal)?)),
    }
}
