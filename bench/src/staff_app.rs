//! The staff app's own queries.

use anyhow::{Context, Result};

use crate::client::PARENTS_APP;

const DOCUMENT: &str = concat!(
    include_str!("../../web/operations/staff/account.graphql"),
    include_str!("../../web/operations/staff/board.graphql"),
    include_str!("../../web/operations/staff/kita.graphql"),
    include_str!("../../web/operations/staff/posts.graphql"),
    include_str!("../../web/operations/staff/questions.graphql"),
);

/// With the fragments that it spreads, some of which are the parents'. The whole document would pass the limits.
pub fn query(name: &str) -> Result<String> {
    let definitions: Vec<_> =
        [DOCUMENT, PARENTS_APP].iter().flat_map(|app| app.split_inclusive("\n}\n")).map(str::trim).collect();
    let named = |name: &str| {
        let mut all = definitions.iter().copied();
        all.find(|each| each.split([' ', '(']).nth(1) == Some(name)).with_context(|| format!("{name} is gone"))
    };
    let mut document = named(name)?.to_owned();
    let mut spreads_done = 0;
    while let Some(spread) = document.split("...").nth(spreads_done + 1).and_then(|rest| rest.split_whitespace().next())
    {
        let fragment = named(spread)?;
        if !document.contains(fragment) {
            document += fragment;
        }
        spreads_done += 1;
    }
    Ok(document)
}
