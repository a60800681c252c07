//! Names files by their content, compresses them, and writes the table that the library includes.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use brotli::enc::BrotliEncoderParams;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use crate::apps::{Goal, web_target_dir};

pub struct Assets {
    directory: PathBuf,
    /// Where a quick build leaves a copy for `make preview`.
    last_built: Option<PathBuf>,
    goal: Goal,
    entries: Vec<Entry>,
}

struct Entry {
    name: String,
    path: String,
    content_type: &'static str,
}

impl Assets {
    pub fn new(out: &Path, goal: Goal) -> Result<Self> {
        let directory = out.join("assets");
        fs::create_dir_all(&directory)?;
        let last_built = matches!(goal, Goal::QuickBuild).then_some(web_target_dir(out)?.join("last-built"));
        if let Some(last_built) = &last_built {
            fs::create_dir_all(last_built)?;
            println!("cargo::rustc-env=KIBO_LAST_BUILT={}", last_built.display());
        }
        Ok(Self { directory, last_built, goal, entries: Vec::new() })
    }

    pub fn add(&mut self, name: &str, content: &[u8]) -> Result<()> {
        let (stem, extension) = name.rsplit_once('.').with_context(|| format!("{name} has no extension"))?;
        let content_type = match extension {
            "css" => "text/css; charset=utf-8",
            "jpg" => "image/jpeg",
            "js" => "text/javascript; charset=utf-8",
            "json" => "application/json",
            "png" => "image/png",
            "svg" => "image/svg+xml",
            "wasm" => "application/wasm",
            "webp" => "image/webp",
            _ => bail!("the content type of {name} is unknown"),
        };
        let (gzip_level, quality) = match self.goal {
            Goal::QuickBuild => (Compression::fast(), 1),
            Goal::SmallFiles => (Compression::best(), 11),
        };

        let mut gzip = GzEncoder::new(Vec::new(), gzip_level);
        gzip.write_all(content)?;
        let mut brotli = Vec::new();
        brotli::BrotliCompress(&mut &*content, &mut brotli, &BrotliEncoderParams { quality, ..Default::default() })?;
        for directory in [&self.directory].into_iter().chain(&self.last_built) {
            fs::write(directory.join(name), content)?;
        }
        fs::write(self.directory.join(format!("{name}.gz")), gzip.finish()?)?;
        fs::write(self.directory.join(format!("{name}.br")), brotli)?;

        let hash: String = Sha256::digest(content)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        let path = format!("/assets/{stem}-{hash}.{extension}");
        self.entries.push(Entry { name: name.to_owned(), path, content_type });
        Ok(())
    }

    /// Points each `url("NAME")` of a style sheet at the asset of that name.
    pub fn link(&self, styles: String) -> String {
        self.entries.iter().fold(styles, |styles, Entry { name, path, .. }| {
            styles.replace(&format!("url({name:?})"), &format!("url({path:?})"))
        })
    }

    pub fn into_source(self) -> String {
        let rows = self.entries.iter().map(|Entry { name, path, content_type }| {
            let bytes = |suffix| format!(r#"include_bytes!(concat!(env!("OUT_DIR"), "/assets/{name}{suffix}"))"#);
            let [plain, gzip, brotli] = ["", ".gz", ".br"].map(bytes);
            format!(
                "Asset {{ name: {name:?}, path: {path:?}, content_type: {content_type:?}, \
                 plain: {plain}, gzip: {gzip}, brotli: {brotli} }},\n"
            )
        });
        format!("&[\n{}]", rows.collect::<String>())
    }
}
