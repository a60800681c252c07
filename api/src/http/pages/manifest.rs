//! What puts a Kita's board on the home screen.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde_json::json;

use super::site::Site;
use crate::budget::RequestGuard;
use crate::http::caller;
use crate::kitas::access::kita_behind;
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::error::{Error, Result};

const BACKGROUND: &str = "#fffaf1";

pub async fn serve(
    State(app): State<App>,
    Extension(guard): Extension<Arc<RequestGuard>>,
    Path(link): Path<String>,
    site: Site,
    head: Parts,
) -> Result<Response, StatusCode> {
    let found = async {
        guard.charge(caller::identify(&head, &app.config).network, app.now())?;
        let link = Link::parse(&link)?;
        Ok((kita_behind(&app, &link).await?, link))
    };
    let (kita, link) = found.await.map_err(|error: Error| {
        error.record(&app.metrics);
        StatusCode::from_u16(error.code().1).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    })?;

    let icon = |name, sizes, purpose| json!({ "src": site.asset(name), "sizes": sizes, "type": "image/png", "purpose": purpose });
    let manifest = json!({
        // The app stays the same one when its link is renewed. With a wider scope it would capture other Kitas' links.
        "id": format!("/k/?kita={}", kita.id),
        "scope": link.path(),
        "start_url": link.path(),
        "name": kita.name,
        "display": "standalone",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": [
            icon("icon-192.png", "192x192", "any"),
            icon("icon-512.png", "512x512", "any"),
            icon("icon-maskable.png", "512x512", "maskable"),
        ],
    });
    let headers = [(CONTENT_TYPE, "application/manifest+json"), (CACHE_CONTROL, "private, no-cache")];
    Ok((headers, Json(manifest)).into_response())
}
