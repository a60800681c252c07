//! The address that signs the demo's head in. Without `--demo` it leads nowhere.

use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};

use super::not_found;
use super::site::Site;
use crate::auth::demo;
use crate::http::route::Call;
use crate::platform::error::Error;

pub async fn sign_in(call: Call, site: Site, Path(key): Path<String>) -> Response {
    let signing_in = async { call.admit().await?.run(demo::sign_in(&call.app, &call.caller, &key)).await };
    match signing_in.await {
        Err(Error::NotFound) => not_found(site).await.into_response(),
        outcome => call.answer(outcome.map(|()| Redirect::to("/admin").into_response())),
    }
}
