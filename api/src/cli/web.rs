//! `kibo web`

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::print;
use crate::http::static_files;

/// Earlier assets stay, for pages that are still open.
pub fn write(directory: &Path) -> Result<()> {
    ensure!(cfg!(feature = "apps"), "This binary was built without the web apps");
    let files = static_files()?;
    for (name, content) in &files {
        let path = directory.join(name.trim_start_matches('/'));
        let writing = fs::create_dir_all(path.parent().unwrap_or(directory)).and_then(|()| fs::write(&path, content));
        writing.with_context(|| format!("Can't write {}", path.display()))?;
    }
    print(&format!("Wrote {} files to {}.", files.len(), directory.display()))
}
