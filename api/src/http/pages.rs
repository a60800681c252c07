//! The HTML pages: the shell that starts a web app, and the few that need none.

mod assets;
mod demo;
#[cfg(feature = "graphiql")]
mod graphiql;
mod help;
mod legal;
mod manifest;
mod open;
pub mod site;
mod static_host;
pub mod view;

use std::sync::Arc;

use askama::Template;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderName, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Router};

use self::site::Site;
pub use self::static_host::static_files;
use crate::auth::sign_up;
use crate::budget::RequestGuard;
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::language::{Language, texts};

/// Crawlers may fetch pages, or they would never read the `noindex` and could still list a leaked link.
const ROBOTS: &str = "User-agent: *\nDisallow: /graphql\n";

const NO_SCRIPTS: &str = "'none'";
const OWN_SCRIPTS: &str = "'self'";
const WASM: &str = "'self' 'wasm-unsafe-eval'";
/// Safari 15 doesn't know `wasm-unsafe-eval`, and runs WebAssembly only where `eval` is allowed.
const WASM_IN_SAFARI_15: &str = "'self' 'unsafe-eval'";

pub fn router(guard: Arc<RequestGuard>) -> Router<App> {
    let staff = get(|site| async move { shell(site, "staff", Language::FOR_STAFF, None) });
    let card = get(|site| async move { shell(site, "parents", Language::ALL, None) });
    let router = Router::new();
    #[cfg(feature = "graphiql")]
    let router = router.route("/graphiql", get(graphiql::graphiql));
    router
        .route("/", get(home))
        .route("/admin", staff.clone())
        .route("/admin/", staff.clone())
        .route("/admin/{*page}", staff)
        .route("/card", card.clone())
        .route("/card/", card)
        .route("/k/{*address}", get(parents))
        .route("/K/{*address}", get(to_lower_case))
        .route("/manifest/{link}", get(manifest::serve).layer(Extension(guard.clone())))
        .route("/open", get(open::from_query).post(open::from_body))
        .route("/demo/{key}", get(demo::sign_in).layer(Extension(guard.clone())))
        .route("/help", get(help::guide))
        .route("/help/", get(help::guide))
        .route("/help/letter", get(help::letter))
        .route("/privacy", get(legal::privacy))
        .route("/fact-sheet", get(legal::fact_sheet).layer(Extension(guard.clone())))
        .route("/site.js", get(static_host::site_script))
        .route("/robots.txt", get(ROBOTS))
        .merge(view::router().layer(Extension(guard)))
        .merge(assets::router())
        .fallback(not_found)
}

#[derive(Template)]
#[template(path = "pages/shell.html")]
struct Shell<'a> {
    site: Site,
    web_app: &'a str,
    languages: &'a [Language],
    /// What the address has in the place of a link, if it is shaped like one.
    link: Option<Link>,
    /// Then one file serves every link, language and instance, and scripts add what depends on those.
    is_static: bool,
}

impl Shell<'_> {
    fn app_file(&self, extension: &str) -> String {
        self.site.asset(&format!("{}.{extension}", self.web_app))
    }

    fn texts_file(&self, language: &Language) -> String {
        self.site.asset(&format!("{}-{}.json", self.web_app, language.tag()))
    }
}

/// It needs no database, so it tells nobody which links exist.
fn shell(site: Site, web_app: &str, languages: &[Language], link: Option<Link>) -> Response {
    let scripts = if site.is_safari_15 { WASM_IN_SAFARI_15 } else { WASM };
    page(&Shell { site, web_app, languages, link, is_static: false }, scripts)
}

/// The app explains any address that leads nowhere, even one that is not UTF-8.
async fn parents(site: Site, address: Result<Path<String>, PathRejection>) -> Response {
    let link = address.ok().and_then(|path| Link::parse(path.split('/').find(|segment| !segment.is_empty())?).ok());
    shell(site, "parents", Language::ALL, link)
}

/// For an address typed in capitals. An app on the home screen covers only what is under `/k/`.
async fn to_lower_case(uri: Uri) -> Redirect {
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::permanent(&(uri.path().to_ascii_lowercase() + &query))
}

async fn home(State(app): State<App>, site: Site) -> Response {
    #[derive(Template)]
    #[template(path = "pages/home.html")]
    struct Home {
        site: Site,
        sign_up_open: bool,
    }
    page(&Home { site, sign_up_open: sign_up::is_open(&app).await.unwrap_or(false) }, OWN_SCRIPTS)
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
    (headers(scripts), template.render().map(Html).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)).into_response()
}

fn headers(scripts: &str) -> [(HeaderName, String); 5] {
    let policy = format!(
        "default-src 'none'; script-src {scripts}; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    );
    [
        (CONTENT_SECURITY_POLICY, policy.as_str()),
        // A page names the assets of one version, and its address holds a Kita's link.
        (CACHE_CONTROL, "private, no-cache"),
        (REFERRER_POLICY, "same-origin"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (HeaderName::from_static("x-robots-tag"), "noindex"),
    ]
    .map(|(name, value)| (name, value.to_owned()))
}
