//! Downloads the export. A plain link would show a refusal, and the wait in it, as raw JSON.

use gloo_timers::callback::Timeout;
use gloo_utils::{document, document_element, window};
use kibo_web::api::{Error, Refusal, Result};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Headers, HtmlElement, RequestInit, Response, Url};

/// Long enough for the browser to have begun saving.
const KEEP_FILE_MS: u32 = 60_000;

/// `name` is the Kita's id, with `.zip` for the files too, `child/` and a child's id, or `answers/` and a notice's.
pub async fn download(name: String) -> Result<()> {
    let response = fetch(&name).await.map_err(|_| Error::Unreachable)?;
    if response.ok() {
        save(&response).await.map_err(|_| Error::Unreachable)
    } else {
        Err(refusal(&response).await.map_or(Error::Unreachable, Error::Refused))
    }
}

async fn fetch(name: &str) -> std::result::Result<Response, JsValue> {
    let headers = Headers::new()?;
    headers.set("Accept-Language", &document_element().get_attribute("lang").unwrap_or_default())?;
    let options = RequestInit::new();
    options.set_headers(&headers);
    JsFuture::from(window().fetch_with_str_and_init(&format!("/export/{name}"), &options)).await?.dyn_into()
}

async fn refusal(response: &Response) -> Option<Refusal> {
    kibo_web::api::read(JsFuture::from(response.json().ok()?).await.ok()?).ok()
}

async fn save(response: &Response) -> std::result::Result<(), JsValue> {
    let disposition = response.headers().get("Content-Disposition")?.unwrap_or_default();
    let file = Url::create_object_url_with_blob(&JsFuture::from(response.blob()?).await?.dyn_into()?)?;
    let link: HtmlElement = document().create_element("a")?.dyn_into()?;
    link.set_attribute("href", &file)?;
    link.set_attribute("download", disposition.split('"').nth(1).unwrap_or("kibo.json"))?;
    link.click();
    Timeout::new(KEEP_FILE_MS, move || drop(Url::revoke_object_url(&file))).forget();
    Ok(())
}
