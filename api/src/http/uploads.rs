//! `POST /upload/…`, with a file as its body.

use std::io;
use std::time::Duration;

use axum::body::Body;
use axum::extract::Path;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use futures_util::TryStreamExt;
use serde_json::json;
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio_util::io::StreamReader;

use super::route::{Call, uuid};
use crate::files::upload::{Announced, MAX_BYTES, Stored, Upload};
use crate::kitas::access::BoardAddress;
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::error::Result;

const DISCARD_FOR: Duration = Duration::from_secs(10);

pub fn router() -> Router<App> {
    Router::new()
        .route("/upload/broadcast", post(by_operator))
        .route("/upload/{kita_id}", post(by_team))
        .route("/upload/{link}/{board_id}", post(by_parent))
}

async fn by_team(call: Call, Path(kita_id): Path<String>, body: Body) -> Response {
    let upload = async {
        let (staff, member) = call.member(&kita_id).await?;
        Upload::by_team(&call.app, &staff, member, announced(&call)).await
    };
    receive(&call, upload, body).await
}

async fn by_operator(call: Call, body: Body) -> Response {
    let upload = async {
        let operator = call.operator().await?;
        Upload::by_operator(&call.app, &call.staff().await?, &operator, announced(&call)).await
    };
    receive(&call, upload, body).await
}

async fn by_parent(call: Call, Path((link, board_id)): Path<(String, String)>, body: Body) -> Response {
    let upload = async {
        let board = BoardAddress { link: Link::parse(&link)?, board_id: uuid(&board_id)? };
        let token = call.header("form-token").map(str::to_owned);
        Upload::by_parent(&call.app, &call.caller, board, token, announced(&call)).await
    };
    receive(&call, upload, body).await
}

fn announced(call: &Call) -> Announced {
    Announced {
        name: call.parameter("name"),
        content_type: call.header("content-type").map(str::to_owned),
        length: call.header("content-length").and_then(|length| length.parse().ok()),
    }
}

async fn receive(call: &Call, upload: impl Future<Output = Result<Upload>>, body: Body) -> Response {
    let mut body = StreamReader::new(body.into_data_stream().map_err(io::Error::other));
    let stored = async {
        call.admit().await?.run(async { upload.await?.receive(&call.app, call.caller.network, &mut body).await }).await
    }
    .await;
    call.app.metrics.count_result("upload", &stored);
    if stored.is_err() && call.header("expect").is_none() {
        tokio::spawn(discard(body));
    }
    let answer = |Stored { id, metadata_kept }| Json(json!({ "id": id, "metadataKept": metadata_kept }));
    call.answer(stored.map(|stored| answer(stored).into_response()))
}

/// Runs beside the refusal. A browser whose upload is cut off reports a lost connection, and not the answer.
async fn discard(body: impl AsyncRead + Unpin) {
    tokio::time::timeout(DISCARD_FOR, tokio::io::copy(&mut body.take(MAX_BYTES), &mut tokio::io::sink())).await.ok();
}
