//! `--env-file`: a file of `NAME=value` lines, such as the Debian package's `kibo.env`.

use std::collections::BTreeMap;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use ini::Ini;

#[derive(Default)]
pub struct EnvFile(BTreeMap<String, String>);

impl EnvFile {
    /// Its errors never quote a line, which may hold a password.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| format!("Can't read the settings in {}", path.display()))?;
        // A comment may be in any encoding.
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        let mut variables = BTreeMap::new();
        // Line by line, or a stray quote or backslash would swallow the settings below it.
        for (line, number) in text.trim_start_matches('\u{FEFF}').split(['\n', '\r']).zip(1..) {
            let variable = parse(line).with_context(|| format!("Line {number} of {} is not valid", path.display()))?;
            variables.extend(variable.filter(|(_, value)| !value.is_empty()));
        }
        Ok(Self(variables))
    }

    /// Starts the program anew with these variables, unless it has them already. Libraries read some of them, such as
    /// `HTTPS_PROXY` and `PGPASSWORD`, and a process can't safely change its own environment.
    pub fn apply(&self) -> Result<()> {
        if self.0.iter().all(|(name, value)| env::var(name).as_ref() == Ok(value)) {
            return Ok(());
        }
        let failure = Command::new(env::current_exe()?).args(env::args_os().skip(1)).envs(&self.0).exec();
        Err(failure).context("Can't start with the settings from --env-file")
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

fn parse(line: &str) -> Result<Option<(String, String)>> {
    const FORM: &str = "it must be of the form NAME=value, and a quote that opens the value must close";
    const ENCODING: &str = "the file must be saved as UTF-8";
    ensure!(!line.contains('\0'), ENCODING);
    let line = line.trim();
    let parsed = Ini::load_from_str_noescape(line.strip_prefix("export ").unwrap_or(line)).ok().context(FORM)?;
    let Some((name, value)) = parsed.general_section().iter().next() else {
        ensure!(line.is_empty() || line.starts_with(['#', ';']), FORM);
        return Ok(None);
    };
    ensure!(name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_'), FORM);
    ensure!(!value.contains(char::REPLACEMENT_CHARACTER), ENCODING);
    let typed = line.split_once('=').map_or("", |(_, typed)| typed);
    Ok(Some((name.to_ascii_uppercase(), misread(typed).unwrap_or(value).to_owned())))
}

/// The two kinds of value that rust-ini gets wrong: a comment alone, and a quoted one with that quote inside.
fn misread(typed: &str) -> Option<&str> {
    if typed.starts_with([' ', '\t']) && typed.trim_start().starts_with('#') {
        return Some("");
    }
    let unquoted = |quote| typed.trim_start().strip_prefix(quote)?.strip_suffix(quote);
    unquoted('\'').or_else(|| unquoted('"')).filter(|value| !value.contains(" #"))
}
