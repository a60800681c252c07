//! Builds the web apps, so that plain `cargo build` yields a binary with everything inside.

#[cfg(feature = "apps")]
mod apps;
#[cfg(feature = "apps")]
mod assets;
#[cfg(feature = "graphiql")]
mod graphiql;
#[cfg(feature = "apps")]
mod shrink;
#[cfg(feature = "apps")]
mod wasm;

#[cfg(feature = "apps")]
fn main() -> anyhow::Result<()> {
    apps::bundle()
}

#[cfg(not(feature = "apps"))]
fn main() {
    println!("cargo::rerun-if-changed=build");
}
