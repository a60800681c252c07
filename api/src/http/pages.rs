//! The HTML pages: the shell that starts a web app, and the few that need none.

mod assets;
mod phrases;
mod site;

use askama::Template;
use axum::Router;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderName, StatusCode};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;

use self::site::Site;
use crate::platform::app::App;
use crate::platform::language::Language;

/// Crawlers may fetch pages, or they would never read the `noindex` and could still list a leaked link.
const ROBOTS: &str = "User-agent: *\nDisallow: /graphql\n";

const NO_SCRIPTS: &str = "'none'";
const WASM: &str = "'self' 'wasm-unsafe-eval'";
/// Safari 15 doesn't know `wasm-unsafe-eval`, and runs WebAssembly only where `eval` is allowed.
const WASM_IN_SAFARI_15: &str = "'self' 'unsafe-eval'";

pub fn router() -> Router<App> {
    let parents = get(|site| async move { shell(site, "parents") });
    Router::new()
        .route("/", get(home))
        .route("/k/{*address}", parents)
        .route("/privacy", get(privacy))
        .route("/robots.txt", get(ROBOTS))
        .merge(assets::router())
        .fallback(not_found)
}

#[derive(Template)]
#[template(path = "pages/shell.html")]
struct Shell<'a> {
    site: Site,
    web_app: &'a str,
}

impl Shell<'_> {
    fn app_file(&self, extension: &str) -> &'static str {
        self.site.asset(&format!("{}.{extension}", self.web_app))
    }
}

/// It is the same for every link, so it needs no database and tells nobody which links exist.
fn shell(site: Site, web_app: &str) -> Response {
    let scripts = if site.is_safari_15 { WASM_IN_SAFARI_15 } else { WASM };
    page(&Shell { site, web_app }, scripts)
}

async fn home(site: Site) -> Response {
    #[derive(Template)]
    #[template(path = "pages/home.html")]
    struct Home {
        site: Site,
    }
    page(&Home { site }, NO_SCRIPTS)
}

async fn privacy(State(app): State<App>, site: Site) -> Response {
    #[derive(Template)]
    #[template(path = "pages/privacy.html")]
    struct Privacy {
        site: Site,
    }
    match &app.config.privacy_url {
        Some(url) => Redirect::temporary(url.as_str()).into_response(),
        None => page(&Privacy { site }, NO_SCRIPTS),
    }
}

async fn not_found(site: Site) -> (StatusCode, Response) {
    #[derive(Template)]
    #[template(path = "pages/not_found.html")]
    struct NotFound {
        site: Site,
    }
    (StatusCode::NOT_FOUND, page(&NotFound { site }, NO_SCRIPTS))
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
