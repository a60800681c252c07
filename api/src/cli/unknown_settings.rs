//! Variables that were meant as settings, but that nothing reads.

use std::collections::BTreeSet;
use std::env;

use clap::CommandFactory;
use strsim::normalized_damerau_levenshtein;

use super::Cli;
use super::env_file::EnvFile;

/// One typo in five letters, so that `HOME` is not taken for `HOST`.
const SIMILAR: f64 = 0.8;

/// A warning for each. Everything in the file is meant for Kibo; in the environment, only what resembles a setting is.
pub fn warnings(file: &EnvFile) -> Vec<String> {
    let command = Cli::command();
    let settings: Vec<_> = command.get_arguments().filter_map(|argument| argument.get_env()?.to_str()).collect();
    let names: BTreeSet<_> = env::vars_os().filter_map(|(name, _)| name.into_string().ok()).collect();
    let warning = |name: &String| match closest(name, &settings) {
        Some(setting) => Some(format!("{name} is not a setting, and is ignored. Did you mean {setting}?")),
        None if file.names().any(|in_file| in_file == name) && !is_read_by_a_library(name) => {
            Some(format!("{name} is not a setting, and is ignored. `kibo --help` lists the settings."))
        }
        None => None,
    };
    names.iter().filter(|name| !settings.contains(&name.as_str())).filter_map(warning).collect()
}

fn closest<'a>(name: &str, settings: &[&'a str]) -> Option<&'a str> {
    let name = name.to_ascii_uppercase();
    let similarity = |setting: &str| normalized_damerau_levenshtein(&name, setting);
    let similar = settings.iter().copied().filter(|setting| similarity(setting) >= SIMILAR);
    similar.max_by(|one, other| similarity(one).total_cmp(&similarity(other)))
}

fn is_read_by_a_library(name: &str) -> bool {
    let prefixes = ["PG", "SSL_CERT_", "OPENSSL_", "MIMALLOC_", "RUST_BACKTRACE", "TOKIO_", "TMPDIR"];
    ["HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"].contains(&name) || prefixes.iter().any(|prefix| name.starts_with(prefix))
}
