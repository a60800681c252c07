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

pub fn named(name: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.name == name)
}

pub fn at(path: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.path == path)
}
