//! From Rust source to a module that a browser can start.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

use crate::apps::{Goal, web_target_dir};
use crate::shrink;

const TARGET: &str = "wasm32-unknown-unknown";

/// What Safari 15 runs. A compiler that starts to use more fails the build, not the parents' phones.
///
/// Up to 16.3 Safari accepts reference types, but crashes on wasm-bindgen's table of them. The precompiled standard
/// library keeps one harmless part of that proposal, a longer encoding of `call_indirect`.
const OLD_PHONES: WasmFeatures = WasmFeatures::WASM2
    .difference(WasmFeatures::SIMD)
    .difference(WasmFeatures::REFERENCE_TYPES)
    .union(WasmFeatures::CALL_INDIRECT_OVERLONG);

pub struct Bound {
    pub module: Vec<u8>,
    /// Defines the global function `wasm_bindgen`, which starts the module.
    pub script: String,
}

pub struct Compiling {
    cargo: Child,
    modules: PathBuf,
}

impl Compiling {
    /// Returns the directory of every app's module.
    pub fn finish(mut self) -> Result<PathBuf> {
        let has_compiled = self.cargo.wait()?.success();
        ensure!(has_compiled, "the web apps did not compile. If the target is missing: rustup target add {TARGET}");
        Ok(self.modules)
    }
}

pub fn start_compiling(web: &Path, out: &Path, goal: Goal) -> Result<Compiling> {
    let profile = match goal {
        Goal::QuickBuild => "wasm-quick",
        Goal::SmallFiles => "wasm-small",
    };
    let target_dir = web_target_dir(out)?;
    let cargo = Command::new(env::var("CARGO")?)
        .current_dir(web)
        .args(["build", "--package", "kibo-web", "--bins", "--target", TARGET, "--profile", profile])
        .env("CARGO_TARGET_DIR", &target_dir)
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        // The server's flags and clippy are not meant for this build. Its own are in .cargo/config.toml.
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .spawn()?;
    Ok(Compiling { cargo, modules: target_dir.join(TARGET).join(profile) })
}

pub fn bind(module: &Path, goal: Goal) -> Result<Bound> {
    let mut output =
        Bindgen::new().input_path(module).no_modules(true)?.remove_producers_section(true).generate_output()?;
    let script = output.js().to_owned();
    let script = shrink::number_imports(output.wasm_mut(), script);
    if let Goal::SmallFiles = goal {
        shrink::trap_at_once(output.wasm_mut());
    }
    let module = output.wasm_mut().emit_wasm();
    Validator::new_with_features(OLD_PHONES).validate_all(&module).context("old phones could not run this module")?;
    Ok(Bound { module, script })
}
