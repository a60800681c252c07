//! What goes into the bundle.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use kibo_locales::Locales;
use minifier::{css, js};

use crate::assets::Assets;
use crate::wasm;

/// Each is a binary of `kibo-web` and a directory in `web/styles`, and yields `NAME.wasm`, `NAME.js` and `NAME.css`.
const APPS: &[&str] = &["parents", "staff"];

const SOURCES: &[&str] = &[
    "../.cargo",
    "../Cargo.lock",
    "../Cargo.toml",
    "../schema.graphql",
    "../text",
    "Cargo.toml",
    "build",
    "graphiql",
    "operations",
    "src",
    "static",
    "styles",
];

/// Set to `1`, it gives a debug server the very assets of a release.
const RELEASE_ASSETS: &str = "KIBO_RELEASE_ASSETS";

#[derive(Clone, Copy)]
pub enum Goal {
    QuickBuild,
    SmallFiles,
}

pub fn bundle() -> Result<()> {
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for source in SOURCES {
        println!("cargo::rerun-if-changed=../{source}");
    }
    println!("cargo::rerun-if-env-changed={RELEASE_ASSETS}");
    let release = env::var("PROFILE")? == "release" || env::var(RELEASE_ASSETS).is_ok_and(|value| value == "1");
    let goal = if release { Goal::SmallFiles } else { Goal::QuickBuild };

    let mut assets = Assets::new(&out, goal)?;
    // The server's build waits for this, so it goes on while the other files are compressed.
    let compiling = wasm::start_compiling(&web, &out, goal)?;
    for file in files_in(&web.join("static"))? {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let content = match &*name {
            "first-request.js" => minified(&with_query(&web, &file)?, js::minify)?,
            _ if name.ends_with(".js") => minified(&fs::read_to_string(&file)?, js::minify)?,
            _ => fs::read(&file)?,
        };
        assets.add(&name, &content)?;
    }

    assets.add("view.css", styles_in(&web.join("styles/view"))?.as_bytes())?;

    #[cfg(feature = "graphiql")]
    crate::graphiql::add_to(&mut assets, &web, &out)?;

    for (name, json) in Locales::read()?.app_files()? {
        assets.add(&name, json.as_bytes())?;
    }
    let modules = compiling.finish()?;
    let shared_styles = styles_in(&web.join("styles/shared"))?;
    for app in APPS {
        let bound = wasm::bind(&modules.join(format!("{app}.wasm")), goal)?;
        assets.add(&format!("{app}.wasm"), &bound.module)?;
        assets.add(&format!("{app}.js"), &minified(&bound.script, js::minify)?)?;
        let styles = assets.link(shared_styles.clone() + &styles_in(&web.join("styles").join(app))?);
        assets.add(&format!("{app}.css"), &minified(&styles, css::minify)?)?;
    }
    Ok(fs::write(out.join("assets.rs"), assets.into_source())?)
}

/// The outer cargo has locked its own directory. `out` is target/PROFILE/build/PACKAGE/out, so this is target/web, which
/// builds, checks and clippy runs share.
pub fn web_target_dir(out: &Path) -> Result<PathBuf> {
    Ok(out.ancestors().nth(4).context("OUT_DIR is not within a target directory")?.join("web"))
}

/// The script sends the app's first request before the app has arrived.
fn with_query(web: &Path, script: &Path) -> Result<String> {
    let query = fs::read_to_string(web.join("operations/parents/posts.graphql"))?;
    let query = query.split_whitespace().collect::<Vec<_>>().join(" ");
    Ok(fs::read_to_string(script)?.replace(r#""POSTS_GRAPHQL""#, &format!("{query:?}")))
}

fn styles_in(directory: &Path) -> Result<String> {
    files_in(directory)?.iter().map(|file| Ok(fs::read_to_string(file)?)).collect()
}

/// In alphabetical order, and without the hidden files that editors leave.
fn files_in(directory: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(directory).with_context(|| format!("reading {}", directory.display()))? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

/// In styles it drops the space of `a ::b`, so name the element there.
fn minified<'a, T: ToString>(source: &'a str, minify: fn(&'a str) -> Result<T, &'static str>) -> Result<Vec<u8>> {
    Ok(minify(source).map_err(|cause| anyhow!("cannot minify: {cause}"))?.to_string().into_bytes())
}
