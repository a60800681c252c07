//! The files that were chosen on this page. They are kept here and not in a form, so that they outlast closing it.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::future::LocalBoxFuture;
use gloo_timers::future::TimeoutFuture;
use gloo_utils::window;
use js_sys::{Date, encode_uri_component};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, Event, File, Url, XmlHttpRequest};
use yew::Callback;

use super::shrink::shrunk;
use super::{Attachment, FileDraft, transfer};
use crate::api::{Error, Result};
use crate::browser::{random_key, storage};
use crate::texts::Texts;

/// Fired on the window whenever an upload moves on.
pub(super) const CHANGE: &str = "kibo-upload";
/// By a file's key, its upload's id and when it came, so that a draft keeps its files through a reload.
const ARRIVED: &str = "kibo:upload:";
/// The server keeps an unused upload a little longer.
const KEPT_MS: f64 = 115.0 * 60_000.0;
const LOOK_MS: u32 = 100;

thread_local! {
    static UPLOADS: RefCell<Vec<Upload>> = RefCell::default();
}

#[derive(Clone, PartialEq)]
pub struct Destination {
    pub path: String,
    /// Parents need one.
    pub form_token: Option<Callback<(), LocalBoxFuture<'static, Result<Option<String>>>>>,
}

#[derive(Clone)]
struct Upload {
    key: String,
    file: File,
    /// The object URL of the file.
    url: String,
    request: Rc<RefCell<Option<XmlHttpRequest>>>,
    status: Status,
}

#[derive(Clone, PartialEq)]
pub(super) enum Status {
    /// With the percentage.
    Sending(u32),
    Arrived,
    Failed(Error),
    /// Neither the server nor this page has the file any more.
    Lost,
}

/// What a post's mutation takes.
pub struct Uploaded {
    pub ids: Vec<String>,
    pub descriptions: Vec<String>,
}

/// Waits for those that are under way. `attached` are the files that the post has already.
pub async fn uploaded(files: &[FileDraft], attached: &[Attachment], texts: &Texts) -> Result<Uploaded> {
    while files.iter().any(|file| matches!(status(&file.key, attached, texts), Status::Sending(_))) {
        TimeoutFuture::new(LOOK_MS).await;
    }
    let ids: Option<_> = files.iter().map(|file| arrived_id(&file.key, attached)).collect();
    Ok(Uploaded {
        ids: ids.ok_or_else(|| Error::local(texts.file_has_not_arrived(), Some("attachmentIds")))?,
        descriptions: files.iter().map(|file| file.description.clone()).collect(),
    })
}

/// The id under which the server has the file of this key.
pub fn arrived_id(key: &str, attached: &[Attachment]) -> Option<String> {
    let is_attached = |id: &str| attached.iter().any(|attachment| attachment.id == id);
    if is_attached(key) {
        return Some(key.to_owned());
    }
    let (id, time): (String, f64) = storage::get_json(&[ARRIVED, key].concat())?;
    (is_attached(&id) || Date::now() - time < KEPT_MS).then_some(id)
}

pub(super) fn status(key: &str, attached: &[Attachment], texts: &Texts) -> Status {
    match find(key).map(|upload| upload.status) {
        _ if arrived_id(key, attached).is_some() => Status::Arrived,
        Some(Status::Arrived) => Status::Failed(Error::local(texts.upload_has_lapsed(), None)),
        status => status.unwrap_or(Status::Lost),
    }
}

/// An address for a picture that was chosen on this page.
pub(super) fn picture(key: &str) -> Option<String> {
    find(key).filter(|upload| upload.file.type_().starts_with("image/")).map(|upload| upload.url)
}

/// Returns the file's key.
pub(super) fn add(file: File, to: &Destination, texts: &'static Texts) -> String {
    storage::names_after(ARRIVED).iter().filter(|key| arrived_id(key, &[]).is_none()).for_each(|key| forget_id(key));
    let (key, url) = (random_key(), Url::create_object_url_with_blob(&file).unwrap_or_default());
    let upload = Upload { key: key.clone(), file, url, request: Rc::default(), status: Status::Lost };
    UPLOADS.with_borrow_mut(|uploads| uploads.push(upload));
    start(&key, to, texts);
    key
}

/// Also after a failure.
pub(super) fn start(key: &str, to: &Destination, texts: &'static Texts) {
    let Some(upload) = find(key).filter(|upload| !upload.is_sending()) else { return };
    let to = to.clone();
    advance(key, Status::Sending(0));
    spawn_local(async move {
        let outcome = upload.send(to, texts).await;
        if let Ok(id) = &outcome {
            storage::set_json(&[ARRIVED, &upload.key].concat(), &(id, Date::now()));
        }
        advance(&upload.key, outcome.map_or_else(Status::Failed, |_| Status::Arrived));
    });
}

pub(super) fn remove(key: &str) {
    if let Some(upload) = find(key) {
        upload.request.take().map(|request| request.abort());
        Url::revoke_object_url(&upload.url).ok();
        UPLOADS.with_borrow_mut(|uploads| uploads.retain(|other| other.key != key));
    }
}

/// When the server says that it no longer has the upload.
pub(super) fn forget_id(key: &str) {
    storage::remove(&[ARRIVED, key].concat());
}

impl Upload {
    fn is_sending(&self) -> bool {
        matches!(self.status, Status::Sending(_))
    }

    async fn send(&self, to: Destination, texts: &Texts) -> Result<String> {
        // One at a time, since an old phone has memory for one photo.
        while UPLOADS.with_borrow(|uploads| {
            uploads.iter().any(|other| other.key != self.key && other.is_sending() && other.request.borrow().is_some())
        }) {
            TimeoutFuture::new(LOOK_MS).await;
        }
        let request = XmlHttpRequest::new().map_err(|_| Error::Unreachable)?;
        self.request.replace(Some(request.clone()));
        let outcome = async {
            let body = shrunk(Blob::from(self.file.clone()), &self.url).await;
            let (token, url) = match to.form_token {
                Some(token) => (token.emit(()).await?, to.path),
                None => (None, format!("{}?name={}", to.path, encode_uri_component(&self.file.name()))),
            };
            // It may have been removed meanwhile.
            let key = find(&self.key).ok_or(Error::Unreachable)?.key;
            let on_progress = move |percent| advance(&key, Status::Sending(percent));
            transfer::send(&request, &url, token, &body, on_progress, texts).await
        };
        let outcome = outcome.await;
        self.request.take();
        outcome
    }
}

fn find(key: &str) -> Option<Upload> {
    UPLOADS.with_borrow(|uploads| uploads.iter().find(|upload| upload.key == key).cloned())
}

fn advance(key: &str, status: Status) {
    UPLOADS.with_borrow_mut(|uploads| {
        if let Some(upload) = uploads.iter_mut().find(|upload| upload.key == key) {
            upload.status = status;
        }
    });
    Event::new(CHANGE).and_then(|event| window().dispatch_event(&event)).ok();
}
