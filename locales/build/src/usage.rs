//! Finds messages that nothing uses. The compiler can't, since their functions are public.

use std::collections::HashSet;
use std::fs;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::catalogue::Message;

/// A use is the function's name after `prefix`, in any file of these directories.
pub fn check(messages: &[Message], prefix: &str, directories: &[&str]) -> Result<()> {
    let mut code = String::new();
    for directory in directories {
        println!("cargo::rerun-if-changed={directory}");
        for entry in WalkDir::new(directory) {
            let path = entry?.into_path();
            if path.extension().is_some_and(|extension| extension == "rs" || extension == "html") {
                code += &fs::read_to_string(path)?;
            }
        }
    }
    let used = names_after(prefix, &code);
    let unused = messages.iter().filter(|message| !used.contains(&message.function_name()));
    let unused: Vec<_> = unused.map(|message| &*message.id).collect();
    ensure!(unused.is_empty(), "nothing uses these messages in locales/: {}", unused.join(", "));
    Ok(())
}

fn names_after(prefix: &str, code: &str) -> HashSet<String> {
    // rustfmt may break the line before a dot, and the texts may come from a getter.
    let code = code.lines().map(str::trim).collect::<String>().replace("().", ".");
    let name = |rest: &str| rest.chars().take_while(|&next| next.is_alphanumeric() || next == '_').collect();
    code.split(prefix).skip(1).map(name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_names_after_the_prefix_count() {
        let names = names_after("texts.", "let close = texts.edit_title(); texts\n    .until(day)");
        assert_eq!(names, HashSet::from(["edit_title".to_owned(), "until".to_owned()]));
    }
}
