use axum::Router;

use crate::platform::app::App;

pub fn router() -> Router<App> {
    Router::new()
}
