//! Takes comments and indentation out of styles and scripts. Even compressed, they would be kilobytes of a first visit.

/// No string in it may hold `/*`.
pub fn styles(source: &str) -> String {
    let mut parts = source.split("/*");
    let start = parts.next();
    let code: String = start.into_iter().chain(parts.filter_map(|part| Some(part.split_once("*/")?.1))).collect();
    let line = |line: &str| {
        let line = line.trim();
        match line.strip_suffix(" {") {
            Some(selector) => format!("{selector}{{"),
            None if line.ends_with(';') => line.replacen(": ", ":", 1),
            None if line.is_empty() || line.ends_with([',', '}']) => line.to_owned(),
            None => format!("{line} "),
        }
    };
    code.lines().map(line).collect::<String>().replace(";}", "}")
}

/// It drops only lines that are nothing but a comment. No string in it may span lines.
pub fn script(source: &str) -> String {
    let is_comment = |line: &str| {
        ["//", "* ", "*/"].iter().any(|start| line.starts_with(start))
            || line == "*"
            || (line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len()))
    };
    let lines = source.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    lines.flat_map(|line| [line, "\n"]).collect()
}
