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
use crate::platform::language::texts;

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
    let too_large = |_| Refusal::transport(StatusCode::PAYLOAD_TOO_LARGE, texts::request_too_large(MAX_BODY_KIB));
    let too_slow =
        |_| Refusal::transport(StatusCode::REQUEST_TIMEOUT, texts::request_too_slow(BODY_DEADLINE.as_secs()));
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
        return Err(Refusal::transport(StatusCode::UNSUPPORTED_MEDIA_TYPE, texts::request_not_json()));
    }
    if body.trim_ascii_start().starts_with(b"[") {
        return Err(Refusal::transport(StatusCode::BAD_REQUEST, texts::request_is_batch()));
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
    Refusal::transport(StatusCode::BAD_REQUEST, texts::request_unreadable(cause))
}
