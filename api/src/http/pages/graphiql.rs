use askama::Template;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::IntoResponse;

use super::{NO_SCRIPTS, Site, page};

/// GraphiQL writes styles into the page, and its fonts are part of its style sheet.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; \
                      img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'";

#[derive(Template)]
#[template(path = "pages/graphiql.html")]
struct GraphiQl {
    site: Site,
}

/// It has the headers of every page, but a policy of its own.
pub async fn graphiql(site: Site) -> impl IntoResponse {
    ([(CONTENT_SECURITY_POLICY, POLICY)], page(&GraphiQl { site }, NO_SCRIPTS))
}
