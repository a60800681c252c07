//! Derives the types of `operations/` from the schema, with graphql_client.
//!
//! It would give each operation its own copy of every fragment, input and enum. Here they are declared once, so that a
//! note is one type wherever it comes from, and the download holds the code to read it once.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use graphql_client_codegen::{CodegenMode, GraphQLClientCodegenOptions, generate_module_token_stream_from_string};
use quote::ToTokens;
use syn::{Item, Visibility};

const SCHEMA: &str = "../schema.graphql";
/// Every document may use the fragments of this one. Their types go into the library.
const POSTS: &str = "operations/parents/posts.graphql";
/// And of this one. A document is sent whole, so one that had all their uses would pass the server's limit on nodes.
const TEAM_POSTS: &str = "operations/staff/posts.graphql";
/// These are written by hand, with their icons and words.
const OWN_ENUMS: [&str; 13] = [
    "AbsenceReason",
    "Approval",
    "BoardKind",
    "Category",
    "Illness",
    "Item",
    "MailDelivery",
    "Placement",
    "QuestionKind",
    "ReadyMadeKind",
    "ReadyMadeMessage",
    "ReportReason",
    "Role",
];
/// Drafts store an `Event`, a phone keeps its children, and the parents' store is empty until the server has answered.
const FURTHER_DERIVES: [(&str, &str); 5] = [
    ("Event", "Default, serde::Serialize"),
    ("StartOverviewKita", "Default"),
    ("MineOwnResponses", "Default"),
    ("OwnAbsence", "serde::Serialize"),
    ("OwnChild", "serde::Serialize"),
];
const SCALARS: &str = "type Boolean = bool; type Int = i64; type ID = String;";

#[derive(Default)]
struct Code {
    operations: String,
    shared: BTreeSet<String>,
}

pub fn generate(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={SCHEMA}\ncargo::rerun-if-changed=operations");
    let (posts, mut library) = (fs::read_to_string(POSTS)?, Code::default());
    library.add(&posts)?;
    fs::write(out.join("fragments.rs"), SCALARS.to_owned() + &String::from_iter(library.shared.clone()))?;
    let team_posts = fs::read_to_string(TEAM_POSTS)?;
    for app in ["parents", "staff"] {
        let mut code = Code::default();
        let files = fs::read_dir(Path::new("operations").join(app))?.map(|entry| Ok(entry?.path()));
        for file in files.collect::<Result<BTreeSet<_>>>()? {
            if file.extension().is_some_and(|extension| extension == "graphql") {
                code.add(&with_fragments(with_fragments(fs::read_to_string(file)?, &team_posts), &posts))?;
            }
        }
        let shared = String::from_iter(code.shared.difference(&library.shared).cloned());
        fs::write(out.join(format!("{app}.rs")), [SCALARS, &shared, &code.operations].concat())?;
    }
    Ok(())
}

/// Adds only those that it needs, since the server refuses a fragment that is not used.
fn with_fragments(mut document: String, source: &str) -> String {
    let is_missing = |fragment: &str, document: &str| {
        let spread = format!("...{}", fragment.split(' ').next().unwrap_or_default());
        document.split_whitespace().any(|word| word == spread) && !document.contains(fragment)
    };
    while let Some(fragment) = source.split("\nfragment ").skip(1).find(|fragment| is_missing(fragment, &document)) {
        document += &format!("\nfragment {fragment}");
    }
    document
}

fn add_derives(item: &mut Item) {
    if let Item::Struct(item) = item
        && let Some((_, traits)) = FURTHER_DERIVES.iter().find(|(name, _)| item.ident == name)
    {
        let traits = traits.split(", ").flat_map(syn::parse_str::<syn::Path>);
        item.attrs.insert(0, syn::parse_quote!(#[derive(#(#traits),*)]));
    }
}

impl Code {
    fn add(&mut self, document: &str) -> Result<()> {
        let mut options = GraphQLClientCodegenOptions::new(CodegenMode::Cli);
        options.set_module_visibility(syn::parse_str("pub")?);
        options.set_extern_enums(OWN_ENUMS.map(String::from).into());
        options.set_response_derives("Clone, PartialEq".into());
        options.set_variables_derives("Clone, PartialEq, Default".into());
        options.set_skip_serializing_none(true);
        let tokens = generate_module_token_stream_from_string(document, SCHEMA.as_ref(), options);
        let mut operation = String::new();
        for mut item in syn::parse2::<syn::File>(tokens.map_err(|error| anyhow!(error))?)?.items {
            match &mut item {
                // It comes just before its module.
                Item::Struct(marker) => operation = marker.ident.to_string(),
                Item::Mod(syn::ItemMod { content: Some((_, items)), attrs, .. }) => {
                    attrs.push(syn::parse_quote!(#![allow(unused_imports)]));
                    items.iter_mut().for_each(add_derives);
                    items.retain(|item| !self.share(item, &operation));
                }
                _ => {}
            }
            self.operations += &item.to_token_stream().to_string();
        }
        Ok(())
    }

    /// Returns whether it did. An operation keeps its variables, its answer and the types that are named after it.
    fn share(&mut self, item: &Item, operation: &str) -> bool {
        let name = match item {
            Item::Struct(item) => item.ident.to_string(),
            Item::Enum(item) => item.ident.to_string(),
            Item::Type(item) if matches!(item.vis, Visibility::Public(_)) => item.ident.to_string(),
            Item::Impl(item) => item.self_ty.to_token_stream().to_string(),
            _ => return false,
        };
        let is_shared = !["Variables", "ResponseData", operation].iter().any(|own| name.starts_with(own));
        if is_shared {
            self.shared.insert(format!("#[allow(dead_code)] {}", item.to_token_stream()));
        }
        is_shared
    }
}
