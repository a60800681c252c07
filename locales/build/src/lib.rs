//! The Fluent catalogues in `locales/`, for build scripts. Each message becomes a function with its arguments, so a
//! call to a missing one doesn't compile. docs/languages.md has the rules for translators.

mod catalogue;
mod code;
mod usage;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use self::catalogue::{Catalogue, Message};

/// Its messages say which exist, and which arguments they take. It stands in for a file that a language lacks.
const REFERENCE: &str = "en";

/// Describes the language itself. Every program has this file of every language.
const LANGUAGE: &str = "language";
const PARENTS_APP: &[&str] = &["app"];
/// It begins like the parents' app, so that their shared code finds a message at one index.
const STAFF_APP: &[&str] = &["app", "staff-app"];
const SERVER: &[&str] = &["errors", "pages", "ready-made", "push", "staff-errors", "staff-pages", "mail", "operator"];
/// A language has all of these or none.
const FOR_STAFF: &[&str] = &["staff-app", "staff-errors", "staff-pages", "mail"];

pub struct Locales {
    root: PathBuf,
    tags: Vec<String>,
}

impl Locales {
    pub fn read() -> Result<Self> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").canonicalize()?;
        println!("cargo::rerun-if-changed={}", root.display());
        let list = fs::read_to_string(root.join("languages.txt"))?;
        let tags = list.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        Ok(Self { tags: tags.map(str::to_owned).collect(), root })
    }

    /// An `impl Language`, for a `struct Language(usize)`.
    pub fn language_code(&self) -> Result<String> {
        let descriptions: Vec<_> =
            self.tags.iter().map(|tag| self.messages(tag, &[LANGUAGE])).collect::<Result<_>>()?;
        let for_staff: Vec<_> = self.tags.iter().map(|tag| self.is_for_staff(tag)).collect();
        code::language(&self.tags, &for_staff, &descriptions)
    }

    /// A function for each of the server's messages, and each language's Fluent source.
    pub fn server_code(&self, callers: &[&str]) -> Result<String> {
        let messages = self.messages(REFERENCE, SERVER)?;
        usage::check(&messages, "texts::", callers)?;
        let source = |tag: &String| {
            self.messages(tag, SERVER)?;
            SERVER.iter().map(|file| Ok(fs::read_to_string(self.path_or_reference(tag, file))? + "\n")).collect()
        };
        Ok(code::server(&messages, &self.tags.iter().map(source).collect::<Result<Vec<_>>>()?))
    }

    /// An `impl Texts` with a method for each message of the web apps.
    pub fn app_code(&self, callers: &[&str]) -> Result<String> {
        let messages = self.messages(REFERENCE, STAFF_APP)?;
        usage::check(&messages, "texts.", callers)?;
        Ok(code::apps(&messages))
    }

    /// What browsers load, by file name: one app's messages in one language.
    pub fn app_files(&self) -> Result<Vec<(String, String)>> {
        let mut files = Vec::new();
        for tag in &self.tags {
            let staff = self.is_for_staff(tag).then_some(("staff", STAFF_APP));
            for (app, parts) in [("parents", PARENTS_APP)].into_iter().chain(staff) {
                let patterns: Vec<_> = self.messages(tag, parts)?.into_iter().map(|message| message.pattern).collect();
                files.push((format!("{app}-{tag}.json"), serde_json::to_string(&patterns)?));
            }
        }
        Ok(files)
    }

    /// In the reference's order, and checked against it.
    fn messages(&self, tag: &str, files: &[&str]) -> Result<Vec<Message>> {
        let mut messages = Vec::new();
        for file in files {
            let read = |tag| {
                let path = self.path_or_reference(tag, file);
                let source = fs::read_to_string(&path).map_err(Into::into);
                source.and_then(|source| Catalogue::parse(&source)).with_context(|| path.display().to_string())
            };
            let matched = read(tag)?.matched_with(&read(REFERENCE)?);
            messages.extend(matched.with_context(|| format!("locales/{tag}/{file}.ftl"))?);
        }
        Ok(messages)
    }

    fn path_or_reference(&self, tag: &str, file: &str) -> PathBuf {
        let is_left_out = file == "operator" || FOR_STAFF.contains(&file) && !self.is_for_staff(tag);
        self.path(if is_left_out { REFERENCE } else { tag }, file)
    }

    fn is_for_staff(&self, tag: &str) -> bool {
        FOR_STAFF.iter().any(|file| self.path(tag, file).exists())
    }

    fn path(&self, tag: &str, file: &str) -> PathBuf {
        self.root.join(tag).join(format!("{file}.ftl"))
    }
}
