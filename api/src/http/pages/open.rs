//! The front page's field for the code from a poster or a card.

use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::http::Uri;
use axum::response::Redirect;
use url::form_urlencoded;

use crate::kitas::card::Card;
use crate::kitas::link::Link;

const MAX_BYTES: usize = 8 * 1024;
const BODY_DEADLINE: Duration = Duration::from_secs(20);

pub async fn from_query(uri: Uri) -> Redirect {
    open(uri.query().unwrap_or_default().as_bytes())
}

/// The form posts, so that a card stands in no query string.
pub async fn from_body(body: Body) -> Redirect {
    let form = tokio::time::timeout(BODY_DEADLINE, to_bytes(body, MAX_BYTES)).await;
    open(&form.ok().and_then(Result::ok).unwrap_or_default())
}

/// Takes a code or a whole address. The app explains one that leads nowhere.
fn open(form: &[u8]) -> Redirect {
    let mut fields = form_urlencoded::parse(form);
    let typed = fields.find_map(|(name, value)| (name == "code").then(|| value.to_lowercase())).unwrap_or_default();
    let code =
        typed.split_once("/k/").map_or(&*typed, |(_, rest)| rest.split(['/', '#', '?']).next().unwrap_or_default());
    let path = Link::parse(code).map(|link| link.path()).ok().or_else(|| Some(Card::parse(code)?.path()));
    Redirect::to(path.as_deref().unwrap_or("/k/unknown"))
}
