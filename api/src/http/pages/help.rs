//! The guide for staff, and its letter to parents. Both are the same for every Kita, so they hold no secret.

use askama::Template;
use axum::http::Uri;
use axum::response::Response;
use url::form_urlencoded;

use super::site::Site;
use super::{NO_SCRIPTS, OWN_SCRIPTS, page};
use crate::platform::language::{Language, texts};

#[derive(Template)]
#[template(path = "pages/help/guide.html")]
struct Guide {
    site: Site,
}

impl Guide {
    /// `npm run screenshot` takes each in both languages.
    fn picture(&self, screen: &str) -> String {
        self.site.asset(&format!("help-{screen}-{}.webp", self.site.language.tag()))
    }
}

#[derive(Template)]
#[template(path = "pages/help/letter.html")]
struct Letter {
    site: Site,
    with_cards: bool,
}

pub async fn guide(site: Site) -> Response {
    page(&Guide { site: in_written_language(site) }, NO_SCRIPTS)
}

pub async fn letter(site: Site, uri: Uri) -> Response {
    let with_cards =
        form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()).any(|(name, _)| name == "cards");
    page(&Letter { site: in_written_language(site), with_cards }, OWN_SCRIPTS)
}

/// Both exist in German and English only.
fn in_written_language(mut site: Site) -> Site {
    if !site.is_german() {
        site.language = Language::ENGLISH;
    }
    site
}
