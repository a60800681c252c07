//! Files that are made on request.

use std::io;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE, RETRY_AFTER, X_CONTENT_TYPE_OPTIONS};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use futures_util::{TryStreamExt, stream};
use serde_json::json;
use url::form_urlencoded;

use super::body::reserved;
use super::caller::{self, header};
use super::connections::Busy;
use crate::auth::identity::Identity;
use crate::budget::RequestGuard;
use crate::export;
use crate::kitas::boards;
use crate::kitas::link::Link;
use crate::kitas::team::Member;
use crate::kitas::view_key::Viewer;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::posts::calendar;

pub fn router(guard: Arc<RequestGuard>) -> Router<App> {
    Router::new()
        .route("/export/{kita_id}", get(export))
        .route("/calendar/{link}/{file}", get(calendar))
        .route("/v/{key}/calendar.ics", get(calendar_feed))
        .layer(Extension(guard))
}

type Guard = Extension<Arc<RequestGuard>>;

async fn export(State(app): State<App>, guard: Guard, Path(kita_id): Path<String>, head: Parts) -> Response {
    let caller = caller::identify(&head, &app.config);
    let download = async {
        guard.charge(caller.network, app.now())?;
        // A foreign page must not spend a visitor's budgets by linking here.
        if header(&head.headers, "sec-fetch-site").is_some_and(|site| site != "same-origin") {
            return Err(Error::Forbidden(texts::export_only_from_the_app()));
        }
        let slot = app.shares.admit(caller.network).await?;
        let identity = Identity::of(&app, &caller).await?;
        let staff = identity.staff()?;
        let member = Member::of(&app, staff, kita_id.parse().map_err(|_| Error::NotFound)?).await?;
        let download = (export::start(&app, staff, member, slot).await?, Busy::with(&head));
        let pieces = stream::unfold(download, async |(mut pieces, busy)| Some((pieces.recv().await?, (pieces, busy))));
        let body = Body::from_stream(pieces.map_err(|_| io::Error::other("the export broke off")));
        Ok(attachment(&format!("kibo-{}.json", app.config.calendar.day_of(app.now())), "application/json", body))
    };
    answer(&app, &caller, download.await.inspect_err(|error| app.metrics.count_refusal("export", error)))
}

async fn calendar(
    State(app): State<App>,
    guard: Guard,
    Path((link, file)): Path<(String, String)>,
    head: Parts,
) -> Response {
    let caller = identify_with_language(&head, &app);
    let download = async {
        guard.charge(caller.network, app.now())?;
        let slot = app.shares.admit(caller.network).await?;
        let id = file.strip_suffix(".ics").ok_or(Error::NotFound)?;
        let file = calendar::file(&app, &Link::parse(&link)?, id, caller.language).await?;
        Ok(attachment("kibo.ics", "text/calendar; charset=utf-8", reserved(&slot, file.into())?.into()))
    };
    answer(&app, &caller, download.await)
}

async fn calendar_feed(State(app): State<App>, guard: Guard, Path(key): Path<String>, head: Parts) -> Response {
    let caller = identify_with_language(&head, &app);
    let download = async {
        guard.charge(caller.network, app.now())?;
        let slot = app.shares.admit(caller.network).await?;
        let listed = parameter(&head, "boards").filter(|list| !list.trim().is_empty());
        let board_ids = listed
            .map(|list| boards::parse_ids("boards", list.split(',').filter(|id| !id.trim().is_empty())))
            .transpose()?;
        let feed =
            async { calendar::feed(&app, &Viewer::of(&app, &key).await?, board_ids.as_deref(), caller.language).await };
        let file = slot.clone().run(feed).await?;
        guard.charge_for_size(caller.network, file.len(), app.now());
        Ok(attachment("kibo.ics", "text/calendar; charset=utf-8", reserved(&slot, file.into())?.into()))
    };
    answer(&app, &caller, download.await)
}

/// A plain link can't set a header, and the app's language may not be the browser's.
fn identify_with_language(head: &Parts, app: &App) -> Caller {
    let mut caller = caller::identify(head, &app.config);
    caller.language = parameter(head, "lang").map_or(caller.language, |tag| Language::negotiate(&tag));
    caller
}

fn parameter(head: &Parts, wanted: &str) -> Option<String> {
    form_urlencoded::parse(head.uri.query()?.as_bytes()).find(|(name, _)| name == wanted).map(|(_, value)| value.into())
}

fn attachment(name: &str, content_type: &str, body: Body) -> Response {
    ([(CONTENT_TYPE, content_type), (CONTENT_DISPOSITION, &format!("attachment; filename=\"{name}\""))], body)
        .into_response()
}

fn answer(app: &App, caller: &Caller, outcome: Result<Response>) -> Response {
    let response = outcome.unwrap_or_else(|error| {
        error.record(&app.metrics);
        let ((code, status), wait) = (error.code(), error.retry_after_seconds());
        let body =
            json!({ "code": code, "message": error.message(caller.language, &app.config), "retryAfterSeconds": wait });
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        (status, wait.map(|seconds| [(RETRY_AFTER, seconds)]), Json(body)).into_response()
    });
    let headers = [(CACHE_CONTROL, "no-store"), (X_CONTENT_TYPE_OPTIONS, "nosniff")];
    caller::with_cookies(caller, (headers, response).into_response())
}
