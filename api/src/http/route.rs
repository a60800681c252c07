//! What the routes beside GraphQL share: the caller, the request guard, and errors as JSON.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::HeaderValue;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, RETRY_AFTER, X_CONTENT_TYPE_OPTIONS};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde_json::json;
use url::form_urlencoded;
use uuid::Uuid;

use super::caller::{self, header};
use crate::auth::authenticate::identify;
use crate::auth::identity::Staff;
use crate::auth::operator::Operator;
use crate::budget::RequestGuard;
use crate::kitas::boards;
use crate::kitas::team::Member;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::error::{Error, Result};
use crate::platform::language::Language;
use crate::platform::share::Slot;

/// Its router needs the extension `Arc<RequestGuard>`.
pub struct Call {
    pub app: App,
    pub caller: Caller,
    pub head: Parts,
    guard: Arc<RequestGuard>,
}

impl FromRequestParts<App> for Call {
    type Rejection = StatusCode;

    async fn from_request_parts(head: &mut Parts, app: &App) -> Result<Self, StatusCode> {
        let guard = head.extensions.get().cloned().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
        let mut call =
            Self { app: app.clone(), caller: caller::identify(head, &app.config), head: head.clone(), guard };
        // A plain link can't set a header, and the app's language may not be the browser's.
        call.caller.language = call.parameter("lang").map_or(call.caller.language, |tag| Language::negotiate(&tag));
        Ok(call)
    }
}

impl Call {
    /// Every route begins with this.
    pub async fn admit(&self) -> Result<Slot> {
        self.guard.charge(self.caller.network, self.app.now())?;
        self.app.shares.admit(self.caller.network).await
    }

    pub fn charge_for_size(&self, bytes: usize) {
        self.guard.charge_for_size(self.caller.network, bytes, self.app.now());
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        header(&self.head.headers, name)
    }

    pub fn parameter(&self, wanted: &str) -> Option<String> {
        let mut pairs = form_urlencoded::parse(self.head.uri.query()?.as_bytes());
        pairs.find(|(name, _)| name == wanted).map(|(_, value)| value.into())
    }

    /// Those in `?boards=`. None for all.
    pub fn board_ids(&self) -> Result<Option<Vec<Uuid>>> {
        let listed = self.parameter("boards").filter(|list| !list.trim().is_empty());
        listed.map(|list| boards::parse_ids("boards", list.split(',').filter(|id| !id.trim().is_empty()))).transpose()
    }

    pub async fn staff(&self) -> Result<Staff> {
        identify(&self.app, &self.caller).await?.staff().cloned()
    }

    pub async fn member(&self, kita_id: &str) -> Result<(Staff, Member)> {
        let staff = self.staff().await?;
        let member = Member::of(&self.app, &staff, uuid(kita_id)?).await?;
        Ok((staff, member))
    }

    pub async fn operator(&self) -> Result<Operator> {
        Operator::of(&self.app, identify(&self.app, &self.caller).await?.signed_in()?).await
    }

    /// Nothing is cached, unless the response says otherwise.
    pub fn answer(&self, outcome: Result<Response>) -> Response {
        let mut response = outcome.unwrap_or_else(|error| {
            error.record(&self.app.metrics);
            let ((code, status), wait) = (error.code(), error.retry_after_seconds());
            let message = error.message(self.caller.language, &self.app.config);
            let mut body = json!({ "code": code, "message": message, "retryAfterSeconds": wait });
            if let Error::Invalid { field: Some(field), .. } = error {
                body["field"] = field.into();
            }
            let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
            (status, wait.map(|seconds| [(RETRY_AFTER, seconds)]), Json(body)).into_response()
        });
        response.headers_mut().entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
        caller::with_cookies(&self.caller, ([(X_CONTENT_TYPE_OPTIONS, "nosniff")], response).into_response())
    }
}

pub fn uuid(text: &str) -> Result<Uuid> {
    text.parse().map_err(|_| Error::NotFound)
}
