//! From bytes to a GraphQL request.

use std::time::Duration;

use async_graphql::Variables;
use axum::body::{Body, Bytes};
use axum::extract::Query;
use axum::http::request::Parts;
use axum::http::{Method, StatusCode, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::answer::Refusal;
use crate::http::caller::header;
use crate::platform::language::Phrase;

const MAX_BODY_KIB: usize = 64;
/// Time for the largest body at 26 kbit/s.
const BODY_DEADLINE: Duration = Duration::from_secs(20);

/// In a URL, the two maps are strings of JSON.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Parameters<V, E> {
    query: String,
    operation_name: Option<String>,
    variables: Option<V>,
    extensions: Option<E>,
}

pub async fn read(body: Body) -> Result<Bytes, Refusal> {
    let too_large = |_| Refusal::transport(StatusCode::PAYLOAD_TOO_LARGE, TOO_LARGE.with(MAX_BODY_KIB));
    let too_slow = |_| Refusal::transport(StatusCode::REQUEST_TIMEOUT, TOO_SLOW.with(BODY_DEADLINE.as_secs()));
    let reading = tokio::time::timeout(BODY_DEADLINE, axum::body::to_bytes(body, MAX_BODY_KIB * 1024));
    reading.await.map_err(too_slow)?.map_err(too_large)
}

pub fn decode(head: &Parts, body: &[u8]) -> Result<async_graphql::Request, Refusal> {
    let parameters = if head.method == Method::POST { from_body(head, body)? } else { from_url(head)? };
    let mut request = async_graphql::Request::new(parameters.query).variables(parameters.variables.unwrap_or_default());
    request.operation_name = parameters.operation_name.filter(|name| !name.is_empty());
    Ok(request)
}

fn from_body(head: &Parts, body: &[u8]) -> Result<Parameters<Variables, Map<String, Value>>, Refusal> {
    // No HTML form can send this type, so no foreign page can post with the visitor's cookies.
    let content_type = header(&head.headers, header::CONTENT_TYPE).and_then(|value| value.parse::<mime::Mime>().ok());
    if content_type.is_none_or(|content_type| content_type.essence_str() != "application/json") {
        return Err(Refusal::transport(StatusCode::UNSUPPORTED_MEDIA_TYPE, &NOT_JSON));
    }
    if body.trim_ascii_start().starts_with(b"[") {
        return Err(Refusal::transport(StatusCode::BAD_REQUEST, &BATCH));
    }
    json(body)
}

fn from_url(head: &Parts) -> Result<Parameters<Variables, Map<String, Value>>, Refusal> {
    let Query(url) = Query::<Parameters<String, String>>::try_from_uri(&head.uri).map_err(unreadable)?;
    let given = |text: Option<String>| text.filter(|text| !text.is_empty()).map(String::into_bytes);
    Ok(Parameters {
        query: url.query,
        operation_name: url.operation_name,
        variables: given(url.variables).as_deref().map_or(Ok(None), json)?,
        extensions: given(url.extensions).as_deref().map_or(Ok(None), json)?,
    })
}

fn json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(bytes).map_err(unreadable)
}

fn unreadable(cause: impl std::fmt::Display) -> Refusal {
    Refusal::transport(StatusCode::BAD_REQUEST, UNREADABLE.with(cause))
}

const TOO_LARGE: Phrase = Phrase {
    de: "Die Anfrage ist größer als {} KiB.",
    en: "The request body is larger than {} KiB.",
    tr: "İstek {} KiB sınırını aşıyor.",
    uk: "Запит більший за {} KiB.",
    ar: "حجم الطلب أكبر من {} KiB.",
};
const TOO_SLOW: Phrase = Phrase {
    de: "Die Anfrage kam nicht innerhalb von {} Sekunden an. Bitte noch einmal versuchen.",
    en: "The request did not arrive within {} seconds. Please try again.",
    tr: "İstek {} saniye içinde ulaşmadı. Lütfen tekrar dene.",
    uk: "Запит не надійшов за {} секунд. Спробуйте ще раз.",
    ar: "لم يصل الطلب خلال {} ثانية. يرجى المحاولة مرة أخرى.",
};
const NOT_JSON: Phrase = Phrase::staff(
    "Der Content-Type muss application/json sein. Formulare und Uploads werden nicht angenommen.",
    "The Content-Type must be application/json. Forms and uploads are not accepted.",
);
const BATCH: Phrase = Phrase::staff(
    "Batches werden nicht angenommen: bitte eine Operation pro Anfrage.",
    "Batches are not accepted: send one operation per request.",
);
const UNREADABLE: Phrase = Phrase::staff("Die Anfrage ist nicht lesbar: {}", "The request is unreadable: {}");
