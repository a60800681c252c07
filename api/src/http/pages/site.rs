use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, USER_AGENT};
use axum::http::request::Parts;
use url::{Url, form_urlencoded};

use crate::http::caller::header;
use crate::platform::app::App;
use crate::platform::config::Config;
use crate::platform::language::{Language, Message, texts};

/// What every template can use.
#[derive(Clone, Default)]
pub struct Site {
    /// None for a static page.
    config: Option<Arc<Config>>,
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
            config: Some(app.config.clone()),
            language: preferences.map(Language::negotiate).unwrap_or_default(),
            is_language_chosen: chosen.is_some(),
            is_safari_15: agent.contains(" OS 15_") || agent.contains(" Version/15."),
        })
    }
}

impl Site {
    /// Without the apps, it is the name under which `kibo web` has left it on the static host.
    pub fn asset(&self, name: &str) -> String {
        asset_path(name)
    }

    /// The operator's own pages, each with the name by which the apps find it, and its label.
    pub fn legal_links(&self) -> impl Iterator<Item = (&'static str, String, &Url)> {
        let links = self.config.iter().flat_map(|config| {
            [
                ("imprint", texts::page_imprint(), &config.imprint_url),
                ("terms", texts::page_terms(), &config.terms_url),
                ("accessibility", texts::page_accessibility(), &config.accessibility_url),
            ]
        });
        links.filter_map(|(name, label, url)| Some((name, self.say(label), url.as_ref()?)))
    }

    pub fn say(&self, message: Message) -> String {
        message.text(self.language)
    }

    /// A link to a page for staff, which takes a chosen language along.
    pub fn to_staff(&self, path: &str) -> String {
        if self.is_language_chosen {
            format!("{path}?lang={}", self.language.of_staff().tag())
        } else {
            path.to_owned()
        }
    }

    pub fn is_german(&self) -> bool {
        self.language.tag() == "de"
    }

    /// The privacy notice exists in German and English only.
    pub fn privacy_path(&self) -> &'static str {
        if self.is_german() { "/privacy#de" } else { "/privacy#en" }
    }
}

/// Without the apps built in, a static host has the file under its plain name.
pub fn asset_path(name: &str) -> String {
    kibo_bundle::named(name).map_or_else(|| format!("/assets/{name}"), |asset| asset.path.to_owned())
}
