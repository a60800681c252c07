use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, USER_AGENT};
use axum::http::request::Parts;
use url::{Url, form_urlencoded};

use crate::http::caller::header;
use crate::platform::app::App;
use crate::platform::language::{Language, Message};

/// What every template can use.
#[derive(Clone)]
pub struct Site {
    pub imprint_url: Option<Url>,
    /// By `?lang=`, else by the browser's preference.
    pub language: Language,
    is_language_chosen: bool,
    pub is_safari_15: bool,
}

impl FromRequestParts<App> for Site {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self, Infallible> {
        let mut query = form_urlencoded::parse(request.uri.query().unwrap_or_default().as_bytes());
        let chosen = query.find_map(|(name, value)| (name == "lang").then_some(value));
        let preferences = chosen.as_deref().or(header(&request.headers, ACCEPT_LANGUAGE));
        let agent = header(&request.headers, USER_AGENT).unwrap_or_default();
        Ok(Self {
            imprint_url: app.config.imprint_url.clone(),
            language: preferences.map(Language::negotiate).unwrap_or_default(),
            is_language_chosen: chosen.is_some(),
            is_safari_15: agent.contains(" OS 15_") || agent.contains(" Version/15."),
        })
    }
}

impl Site {
    pub fn asset(&self, name: &str) -> &'static str {
        kibo_bundle::named(name).map_or("", |asset| asset.path)
    }

    pub fn say(&self, message: Message) -> String {
        message.text(self.language)
    }

    /// A link into the staff app, which takes a chosen language along.
    pub fn to_staff(&self, path: &str) -> String {
        if self.is_language_chosen {
            format!("{path}?lang={}", self.language.of_staff().tag())
        } else {
            path.to_owned()
        }
    }

    /// The privacy notice exists in German and English only.
    pub fn privacy_path(&self) -> &'static str {
        if self.language.tag() == "de" { "/privacy#de" } else { "/privacy#en" }
    }
}
