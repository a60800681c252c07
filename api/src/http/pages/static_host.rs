//! The apps as files for another web server, and what they then ask of this one.

use std::borrow::Cow;
use std::collections::BTreeMap;

use askama::Template;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::response::IntoResponse;
use serde_json::json;

use super::Shell;
use super::site::Site;
use crate::platform::language::Language;

/// Each file by its path.
pub fn static_files() -> askama::Result<BTreeMap<String, Cow<'static, [u8]>>> {
    let mut files = BTreeMap::new();
    for asset in kibo_bundle::all() {
        for (ending, content) in [("", asset.plain), (".gz", asset.gzip), (".br", asset.brotli)] {
            files.insert(format!("{}{ending}", asset.path), content.into());
        }
        // The pages of a server without the apps know only this name.
        files.insert(format!("/assets/{}", asset.name), asset.plain.into());
    }
    for (path, name) in [("/sw.js", "sw.js"), ("/icon.png", "icon-192.png"), ("/favicon.ico", "icon-192.png")] {
        files.extend(kibo_bundle::named(name).map(|asset| (path.to_owned(), asset.plain.into())));
    }
    for (path, web_app, languages) in [
        ("/k", "parents", Language::ALL),
        ("/card", "parents", Language::ALL),
        ("/admin", "staff", Language::FOR_STAFF),
    ] {
        let shell = Shell { site: Site::default(), web_app, languages, link: None, is_static: true };
        files.insert(format!("{path}/index.html"), shell.render()?.into_bytes().into());
    }
    Ok(files)
}

/// Gives a static page the attributes that a served one has from the start.
pub async fn site_script(site: Site) -> impl IntoResponse {
    let attributes: BTreeMap<_, _> = site.legal_links().map(|(name, _, url)| (name, url.as_str())).collect();
    let headers = [
        (CONTENT_TYPE, "text/javascript; charset=utf-8"),
        (CACHE_CONTROL, "max-age=300"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, format!("Object.assign(document.body.dataset, {});\n", json!(attributes)))
}
