//! The rules of docs/architecture.md that the compiler doesn't check.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use heck::ToLowerCamelCase;
use regex::Regex;
use walkdir::WalkDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// Each file of the server, by its path under `api/src`, without its comments.
fn sources() -> Vec<(PathBuf, String)> {
    let directory = Path::new(ROOT).join("api/src");
    let files = WalkDir::new(&directory).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    let code = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        text.lines().filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n")
    };
    files.map(|file| (file.path().strip_prefix(&directory).unwrap().into(), code(file.path()))).collect()
}

/// Its module at this depth, such as `platform` or `db`.
fn module(path: &Path, depth: usize) -> String {
    path.with_extension("").iter().nth(depth).unwrap().to_str().unwrap().to_owned()
}

/// The modules that follow `prefix`, alone or in braces.
fn imports(code: &str, prefix: &str) -> Vec<String> {
    // Unicode's classes are slow to compile, and this runs for each file.
    let pattern = Regex::new(&format!(r"(?-u:\b){prefix}::(?:([[:word:]]+)|\{{([^}}]*)\}})")).unwrap();
    let lists = pattern.captures_iter(code).map(|found| found.get(1).or(found.get(2)).unwrap().as_str());
    lists
        .flat_map(|list| list.split(','))
        .map(|name| name.split_whitespace().next().unwrap_or_default().to_owned())
        .collect()
}

/// Each root field that names a guard, with the directory that it is in.
pub fn root_field_guards() -> BTreeMap<String, String> {
    let guarded = Regex::new(r#"#\[graphql\(guard = ".+"\)\]\s+async fn (\w+)"#).unwrap();
    let mut guards = BTreeMap::new();
    for (path, code) in sources().iter().filter(|(path, _)| path.starts_with("graphql")) {
        guards.extend(guarded.captures_iter(code).map(|found| (found[1].to_lower_camel_case(), module(path, 1))));
    }
    guards
}

/// Whether this root field takes a Kita's link. Two others stand beside those, since the parents' app needs them.
pub fn takes_link(field: &str) -> bool {
    static GUARDS: LazyLock<BTreeMap<String, String>> = LazyLock::new(root_field_guards);
    GUARDS[field] == "parents" && !["instance", "vapidPublicKey"].contains(&field)
}

#[test]
fn imports_point_down_the_map() {
    let manual = fs::read_to_string(Path::new(ROOT).join("docs/architecture.md")).unwrap();
    let rows = manual.lines().skip_while(|line| !line.starts_with("| `")).take_while(|line| line.starts_with("| `"));
    let map: Vec<_> = rows.map(|row| row[3..].split(['/', '.']).next().unwrap()).collect();
    let rank = |name: &str| map.iter().position(|row| *row == name);

    for (path, code) in sources().iter().filter(|(path, _)| !["lib", "main"].contains(&&*module(path, 0))) {
        let own = rank(&module(path, 0)).unwrap_or_else(|| panic!("the map lacks {path:?}"));
        let above: Vec<_> =
            imports(code, "crate").into_iter().filter(|name| rank(name).is_some_and(|rank| rank < own)).collect();
        assert_eq!(above, [""; 0], "{path:?}");
    }
}

#[test]
fn the_server_has_no_tests_beside_its_code_where_they_would_never_run() {
    for (path, code) in sources() {
        assert!(!code.contains("#[cfg(test)]"), "move the tests of {path:?} to tests/logic");
    }
}

#[test]
fn the_platform_and_auth_have_no_import_cycle() {
    assert_no_cycle("platform", ("app", "db"));
    assert_no_cycle("auth", ("sign_in", "totp"));
}

fn assert_no_cycle(directory: &str, known_edge: (&str, &str)) {
    let mut edges = Vec::new();
    for (path, code) in sources().iter().filter(|(path, _)| path.starts_with(directory)) {
        let is_nested = path.iter().count() > 2 && !path.ends_with("mod.rs");
        let prefix = if is_nested { directory } else { &format!("(?:{directory}|super)") };
        edges.extend(imports(code, prefix).into_iter().map(|imported| (module(path, 1), imported)));
    }
    assert!(edges.contains(&(known_edge.0.into(), known_edge.1.into())));
    while let Some(index) =
        edges.iter().position(|(_, imported)| edges.iter().all(|(importer, _)| importer != imported))
    {
        edges.remove(index);
    }
    assert_eq!(edges, [], "each of these is in a cycle, or leads to one");
}

#[test]
fn only_commands_act_as_the_operator() {
    let acting = sources().into_iter().filter(|(_, code)| code.contains("Operator::ON_THE_SERVER"));
    let mut modules: Vec<_> = acting.map(|(path, _)| module(&path, 0)).collect();
    modules.dedup();
    assert_eq!(modules, ["cli"]);
}
