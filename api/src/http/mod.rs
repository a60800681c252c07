//! The HTTP side: routes, and who is calling.

mod body;
mod caller;
pub mod connections;
mod downloads;
pub mod graphql;
pub mod metrics;
mod pages;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;

use crate::budget::RequestGuard;
use crate::platform::app::App;

/// Its requests need the extension `ConnectInfo<SocketAddr>`.
pub fn router(app: App) -> Router {
    let guard = Arc::new(RequestGuard::new(&app.config));
    Router::new()
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(ready))
        .merge(graphql::router(app.clone(), guard.clone()))
        .merge(downloads::router(guard.clone()))
        .merge(pages::router(guard))
        .with_state(app)
}

async fn ready(State(app): State<App>) -> (StatusCode, &'static str) {
    if app.db.is_reachable().await {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the database is out of reach\n")
    }
}
