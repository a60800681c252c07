//! Serving pictures and PDFs.

use std::io;

use axum::Router;
use axum::body::Body;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, REFERRER_POLICY,
};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use futures_util::TryStreamExt;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use uuid::Uuid;

use super::route::{Call, uuid};
use crate::entity::file::{self, Format};
use crate::files::read::Readable;
use crate::kitas::link::Link;
use crate::kitas::view_key::{self, Viewer};
use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::platform::share::Slot;
use crate::visibility::Reader;

/// No script runs. `sandbox` would also stop the browsers' own PDF viewers, which need the other two.
const POLICY: &str = "default-src 'none'; object-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'self'";

pub fn router() -> Router<App> {
    Router::new().route("/files/{access}/{*file}", get(of_kita)).route("/v/{key}/files/{*file}", get(of_view))
}

/// `access` is the Kita's link, a card's file key, for a member its id, and for the operator `legal` or `broadcast`.
async fn of_kita(call: Call, Path((access, file)): Path<(String, String)>) -> Response {
    let find = async |id| {
        if access == "legal" {
            return Readable::as_evidence(&call.app, &call.operator().await?, id).await;
        }
        if access == "broadcast" {
            return Readable::of_broadcast(&call.app, &call.operator().await?, id).await;
        }
        if access.parse::<Uuid>().is_ok() {
            return Readable::find(&call.app, Reader::Records(call.member(&access).await?.1), id).await;
        }
        let Ok(link) = &Link::parse(&access) else {
            let holder = view_key::holder_of_file_key(&call.app, &access).await?;
            return Readable::find(&call.app, Reader::Card(&holder), id).await;
        };
        let key = call.parameter("authorKey");
        Readable::find(&call.app, key.as_ref().map_or(Reader::Parent(link), |key| Reader::Author { link, key }), id)
            .await
    };
    call.answer(serve(&call, &file, find).await)
}

async fn of_view(call: Call, Path((key, file)): Path<(String, String)>) -> Response {
    let find = async |id| Readable::find(&call.app, Reader::Viewer(&Viewer::of(&call.app, &key).await?), id).await;
    call.answer(serve(&call, &file, find).await)
}

async fn serve<F: Future<Output = Result<Readable>>>(
    call: &Call,
    path: &str,
    find: impl FnOnce(Uuid) -> F,
) -> Result<Response> {
    let slot = call.admit().await?;
    let (id, is_preview) = path.strip_suffix("/preview").map_or((path, false), |id| (id, true));
    let file = slot.clone().run(find(uuid(id)?)).await?;
    if is_preview && file.0.format != Format::Jpeg {
        return Err(Error::NotFound);
    }
    // A file never changes, but a browser has to ask each time whether it may still show it.
    let tag = format!("\"{}\"", file.0.id.simple());
    let headers = [
        (CACHE_CONTROL, "private, no-cache"),
        (ETAG, &tag),
        (CONTENT_SECURITY_POLICY, POLICY),
        (REFERRER_POLICY, "no-referrer"),
    ];
    let others = [("cross-origin-resource-policy", "same-origin"), ("x-robots-tag", "noindex")];
    let content = match call.header("if-none-match") {
        Some(held) if held.contains(&tag) => StatusCode::NOT_MODIFIED.into_response(),
        _ => content(call, &file, is_preview, slot).await?,
    };
    Ok((headers, others, content).into_response())
}

async fn content(call: &Call, file: &Readable, is_preview: bool, slot: Slot) -> Result<Response> {
    let (length, body) = if is_preview {
        let preview = slot.run(file.preview(&call.app)).await?;
        (preview.len(), preview.into())
    } else {
        let chunks = file.chunks(call.app.clone(), slot).map_err(|_| io::Error::other("the file broke off"));
        (file.0.bytes as usize, Body::from_stream(chunks))
    };
    call.charge_for_size(length);
    let headers = [
        (CONTENT_TYPE, file.0.format.content_type().to_owned()),
        (CONTENT_LENGTH, length.to_string()),
        (CONTENT_DISPOSITION, disposition(&file.0)),
    ];
    Ok((headers, body).into_response())
}

/// The name always ends as the format does, so that no saved file passes for a page or a program.
fn disposition(file: &file::Model) -> String {
    let name = file.name.as_deref().unwrap_or("kibo");
    let is_extension = |end: &str| ["pdf", "jpg", "jpeg", "png", "webp"].contains(&&*end.to_lowercase());
    let stem = name.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(name, |(stem, _)| stem);
    format!("inline; filename*=UTF-8''{}.{}", utf8_percent_encode(stem, NON_ALPHANUMERIC), file.format.extension())
}
