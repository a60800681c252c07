//! The files of the web apps, as the build script made them. Without the feature `apps` there are none.

pub struct Asset {
    /// What pages ask for: `parents.wasm`.
    pub name: &'static str,
    /// Where it is served: `/assets/parents-0123456789abcdef.wasm`. The path changes whenever the content does.
    pub path: &'static str,
    pub content_type: &'static str,
    pub plain: &'static [u8],
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

#[cfg(feature = "apps")]
static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));
#[cfg(not(feature = "apps"))]
static ASSETS: &[Asset] = &[];

pub fn all() -> &'static [Asset] {
    ASSETS
}

pub fn named(name: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.name == name)
}

pub fn at(path: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.path == path)
}

/// What the last quick build has made of the asset at this path, whatever the hash in the path.
pub fn last_built(path: &str) -> Option<(&'static Asset, Vec<u8>)> {
    let (stem, hash_and_extension) = path.strip_prefix("/assets/")?.rsplit_once('-')?;
    let asset = named(&format!("{stem}.{}", hash_and_extension.split_once('.')?.1))?;
    let directory = std::path::Path::new(option_env!("KIBO_LAST_BUILT")?);
    Some((asset, std::fs::read(directory.join(asset.name)).ok()?))
}
