//! `POST /import`, with a table of Kitas as its body. It is too large for a GraphQL request.

use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use serde_json::json;

use super::route::Call;
use crate::console::import::{self, Entry, MAX_BYTES, Mode};
use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

const BODY_DEADLINE: Duration = Duration::from_secs(60);

pub fn router() -> Router<App> {
    let preview = post(async |call: Call, body: Body| call.answer(run(&call, body, Mode::DryRun).await));
    let apply =
        post(async |call: Call, body: Body| call.answer(run(&call, body, Mode::Apply(call.caller.language)).await));
    Router::new().route("/import/preview", preview).route("/import", apply)
}

async fn run(call: &Call, body: Body, mode: Mode) -> Result<Response> {
    let slot = call.admit().await?;
    let operator = slot.clone().run(call.operator()).await?;
    let file = tokio::time::timeout(BODY_DEADLINE, to_bytes(body, MAX_BYTES)).await;
    let file = file.map_err(|_| Error::invalid("file", texts::request_too_slow(BODY_DEADLINE.as_secs())))?;
    let file = file.map_err(|_| Error::invalid("file", texts::import_too_large(MAX_BYTES >> 20)))?;

    let (app, language) = (call.app.clone(), call.caller.language);
    let importing = slot.run(async move { import::from_file(&app, &operator, &file, mode, language).await });
    // In a task of its own, a hang-up can't come between the commit and the invitations.
    let plan = call.app.tasks.spawn(importing).await.map_err(Error::unavailable)??;
    let kita = |Entry { row, new, head, exists }: &Entry| {
        let boards: Vec<_> = new.boards.iter().map(|board| &board.name).collect();
        json!({ "row": row, "name": new.kita.name, "email": head.as_str(), "boards": boards, "exists": exists })
    };
    let kitas: Vec<_> = plan.entries.iter().map(kita).collect();
    Ok(Json(json!({ "kitas": kitas, "ignoredColumns": plan.ignored_columns })).into_response())
}
