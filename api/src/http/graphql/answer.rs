//! From an outcome to status, headers and body.

use async_graphql::{Pos, ServerError};
use async_graphql_axum::GraphQLResponse;
use axum::Json;
use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::response_cache::Cached;
use crate::graphql::explain;
use crate::http::body::reserved;
use crate::http::caller::{accepts_encoding, header};
use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, Message};
use crate::platform::share::Slot;

const GRAPHQL_RESPONSE: &str = "application/graphql-response+json";

/// A request that ends before it is executed.
pub enum Refusal {
    /// It is no GraphQL request.
    Transport(StatusCode, Error),
    /// Its document can't be run.
    Document(Box<ServerError>),
    /// It is answered as if its root fields had failed.
    Fields(Error),
}

impl Refusal {
    pub fn transport(status: StatusCode, message: Message) -> Self {
        Self::Transport(status, Error::malformed(message))
    }

    pub fn document(error: ServerError) -> Self {
        Self::Document(Box::new(error))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Fields(error)
    }
}

impl From<Error> for ServerError {
    fn from(error: Error) -> Self {
        Self { locations: Vec::new(), ..async_graphql::Error::from(error).into_server_error(Pos::default()) }
    }
}

pub struct Answer<'a> {
    pub headers: &'a HeaderMap,
    pub language: Language,
    pub app: &'a App,
}

impl Answer<'_> {
    pub fn refused(&self, refusal: Refusal) -> Response {
        match refusal {
            Refusal::Transport(status, error) => self.without_data(status, vec![error.into()]),
            Refusal::Document(error) => self.invalid(vec![*error]),
            Refusal::Fields(error) => self.failed(error),
        }
    }

    pub fn failed(&self, error: Error) -> Response {
        let wait = retry_after(error.retry_after_seconds());
        let mut result = async_graphql::Response::from_errors(vec![error.into()]);
        self.explain(&mut result.errors);
        self.labelled((wait, GraphQLResponse::from(result)))
    }

    pub fn cached(&self, cached: &Cached, slot: &Slot) -> Result<Response> {
        let hit = [(header::CACHE_STATUS, "kibo; hit")];
        Ok(if accepts_encoding(self.headers, "gzip") {
            self.labelled((hit, [(header::CONTENT_ENCODING, "gzip")], reserved(slot, cached.gzip()?)?))
        } else {
            self.labelled((hit, reserved(slot, cached.json.clone())?))
        })
    }

    /// `body` is given the JSON of an operation that has run.
    pub fn executed(
        &self,
        mut result: async_graphql::Response,
        body: impl FnOnce(Bytes) -> Result<Response>,
    ) -> Result<Response> {
        let failed_validation = |error: &ServerError| error.path.is_empty() && error.source.is_none();
        if result.data == async_graphql::Value::Null && result.errors.iter().all(failed_validation) {
            return Ok(self.invalid(result.errors));
        }
        self.explain(&mut result.errors);
        let wait = result.errors.iter().filter_map(|error| error.source::<Error>()?.retry_after_seconds()).max();
        let json = serde_json::to_vec(&result).map_err(Error::unavailable)?;
        Ok((retry_after(wait), self.labelled(body(json.into_boxed_slice().into())?)).into_response())
    }

    /// Clients of the older media type expect 200 whenever the body is GraphQL's.
    fn invalid(&self, errors: Vec<ServerError>) -> Response {
        self.without_data(if self.wants_graphql_response() { StatusCode::BAD_REQUEST } else { StatusCode::OK }, errors)
    }

    fn without_data(&self, status: StatusCode, mut errors: Vec<ServerError>) -> Response {
        self.explain(&mut errors);
        let allow = (status == StatusCode::METHOD_NOT_ALLOWED).then_some([(header::ALLOW, "POST")]);
        self.labelled((status, allow, Json(serde_json::json!({ "errors": errors }))))
    }

    fn explain(&self, errors: &mut [ServerError]) {
        errors.iter_mut().for_each(|error| explain(error, self.language, self.app));
    }

    pub fn labelled(&self, response: impl IntoResponse) -> Response {
        let content_type = if self.wants_graphql_response() {
            "application/graphql-response+json; charset=utf-8"
        } else {
            "application/json; charset=utf-8"
        };
        let mut response = response.into_response();
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
        headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        response
    }

    fn wants_graphql_response(&self) -> bool {
        let accepted = header(self.headers, header::ACCEPT).unwrap_or_default().split(',');
        let weights = accepted.filter_map(|entry| entry.trim().parse::<mime::Mime>().ok()).map(|media| {
            let weight = media.get_param("q").and_then(|weight| weight.as_str().parse().ok()).unwrap_or(1.0_f32);
            (media, weight)
        });
        let (mut newer, mut older) = (0.0, 0.0);
        for (media, weight) in weights {
            match media.essence_str() {
                GRAPHQL_RESPONSE => newer = weight,
                "application/json" => older = weight,
                _ => {}
            }
        }
        newer > 0.0 && newer >= older
    }
}

fn retry_after(seconds: Option<i64>) -> Option<[(HeaderName, i64); 1]> {
    seconds.map(|seconds| [(header::RETRY_AFTER, seconds)])
}
