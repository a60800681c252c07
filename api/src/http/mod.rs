//! The HTTP side: routes, and who is calling.

mod body;
mod caller;
pub mod connections;
mod downloads;
mod files;
pub mod graphql;
mod import;
pub mod metrics;
pub mod pages;
mod route;
mod uploads;

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::STRICT_TRANSPORT_SECURITY;
use axum::http::{HeaderValue, StatusCode};
use axum::routing::get;
use axum::{Extension, Router};
use tower_http::set_header::SetResponseHeaderLayer;

pub use self::pages::static_files;
use crate::budget::RequestGuard;
use crate::platform::app::App;

/// Its requests need the extension `ConnectInfo<SocketAddr>`.
pub fn router(app: App) -> Router {
    let guard = Arc::new(RequestGuard::new(&app.config));
    // For a year, and for this host alone: its subdomains are not Kibo's.
    let only_https = (app.config.public_url.scheme() == "https").then(|| HeaderValue::from_static("max-age=31536000"));
    Router::new()
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(ready))
        .merge(graphql::router(app.clone(), guard.clone()))
        .merge(
            downloads::router()
                .merge(files::router())
                .merge(uploads::router())
                .merge(import::router())
                .layer(Extension(guard.clone())),
        )
        .merge(pages::router(guard))
        .layer(SetResponseHeaderLayer::overriding(STRICT_TRANSPORT_SECURITY, only_https))
        .with_state(app)
}

async fn ready(State(app): State<App>) -> (StatusCode, &'static str) {
    if app.db.is_reachable().await {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the database is out of reach\n")
    }
}
