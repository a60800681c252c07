//! The HTML pages: the shell that starts a web app, and the few that need none.

mod assets;

use askama::Template;
use axum::Router;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, USER_AGENT, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use url::Url;

use crate::platform::app::App;

/// Crawlers may fetch pages, or they would never read the `noindex` and could still list a leaked link.
const ROBOTS: &str = "User-agent: *\nDisallow: /graphql\n";

const NO_SCRIPTS: &str = "'none'";
const WASM: &str = "'self' 'wasm-unsafe-eval'";
/// Safari 15 doesn't know `wasm-unsafe-eval`, and runs WebAssembly only where `eval` is allowed.
const WASM_IN_SAFARI_15: &str = "'self' 'unsafe-eval'";

pub fn router() -> Router<App> {
    let parents = get(|State(app), headers| async move { shell(&app, &headers, "parents") });
    Router::new()
        .route("/", get(home))
        .route("/k/{*address}", parents)
        .route("/privacy", get(privacy))
        .route("/robots.txt", get(ROBOTS))
        .merge(assets::router())
        .fallback(not_found)
}

/// What every template can use.
struct Site<'a> {
    imprint_url: Option<&'a Url>,
}

impl<'a> Site<'a> {
    fn of(app: &'a App) -> Self {
        Self { imprint_url: app.config.imprint_url.as_ref() }
    }

    fn asset(&self, name: &str) -> &'static str {
        kibo_bundle::named(name).map_or("", |asset| asset.path)
    }
}

#[derive(Template)]
#[template(path = "pages/shell.html")]
struct Shell<'a> {
    site: Site<'a>,
    web_app: &'a str,
}

impl Shell<'_> {
    fn app_file(&self, extension: &str) -> &'static str {
        self.site.asset(&format!("{}.{extension}", self.web_app))
    }
}

/// It is the same for every link, so it needs no database and tells nobody which links exist.
fn shell(app: &App, headers: &HeaderMap, web_app: &str) -> Response {
    let agent = headers.get(USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
    let is_safari_15 = agent.contains(" OS 15_") || agent.contains(" Version/15.");
    page(&Shell { site: Site::of(app), web_app }, if is_safari_15 { WASM_IN_SAFARI_15 } else { WASM })
}

async fn home(State(app): State<App>) -> Response {
    #[derive(Template)]
    #[template(path = "pages/home.html")]
    struct Home<'a> {
        site: Site<'a>,
    }
    page(&Home { site: Site::of(&app) }, NO_SCRIPTS)
}

async fn privacy(State(app): State<App>) -> Response {
    #[derive(Template)]
    #[template(path = "pages/privacy.html")]
    struct Privacy<'a> {
        site: Site<'a>,
    }
    match &app.config.privacy_url {
        Some(url) => Redirect::temporary(url.as_str()).into_response(),
        None => page(&Privacy { site: Site::of(&app) }, NO_SCRIPTS),
    }
}

async fn not_found(State(app): State<App>) -> (StatusCode, Response) {
    #[derive(Template)]
    #[template(path = "pages/not_found.html")]
    struct NotFound<'a> {
        site: Site<'a>,
    }
    (StatusCode::NOT_FOUND, page(&NotFound { site: Site::of(&app) }, NO_SCRIPTS))
}

fn page(template: &impl Template, scripts: &str) -> Response {
    let policy = format!(
        "default-src 'none'; script-src {scripts}; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let headers = [
        (CONTENT_SECURITY_POLICY, policy.as_str()),
        // A page names the assets of one version, and its address holds a Kita's link.
        (CACHE_CONTROL, "private, no-cache"),
        (REFERRER_POLICY, "same-origin"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (HeaderName::from_static("x-robots-tag"), "noindex"),
    ];
    (headers, template.render().map(Html).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)).into_response()
}
