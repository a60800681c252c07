//! Walks over the schema, as introspection gives it.

use std::collections::{BTreeMap, BTreeSet};

use crate::architecture::root_field_guards;
use crate::support::*;

/// The objects that a Kita's link may lead to. Think twice before you add one.
const PUBLIC: &[&str] = &[
    "Overview",
    "OwnResponses",
    "Poll",
    "PollOption",
    "Attachment",
    "Authorship",
    "NoteMark",
    "Reply",
    "Board",
    "CreatedNote",
    "Event",
    "FormToken",
    "Instance",
    "Kita",
    "Note",
    "NoteConnection",
    "PageInfo",
    "PushState",
    "Question",
    "QuestionOption",
    "ReadyMade",
    "Repeat",
    "ReportOutcome",
    "Tab",
    "TabReceipt",
    "TakenTab",
    "Translation",
];

/// Those that only a card leads to.
const FOR_FAMILIES: &[&str] = &["Absence", "Answer", "Child", "ConsentWords", "Message", "Messaging"];

/// Kibo's own types by name.
async fn types() -> BTreeMap<String, Value> {
    let query = "{ __schema { types {
        name kind description
        fields(includeDeprecated: true) {
            name description args { name description }
            type { name ofType { name ofType { name ofType { name } } } }
        }
        inputFields { name description }
        enumValues(includeDeprecated: true) { name description }
        possibleTypes { name }
    } } }";
    let app = TestApp::new().await;
    let schema = app.client().query(query).await.data();
    let by_name = list(&schema["types"]).iter().map(|each| (text(&each["name"]), each.clone()));
    by_name.filter(|(name, _)| !name.starts_with("__") && name != "ID").collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn root_fields(types: &BTreeMap<String, Value>) -> impl Iterator<Item = (String, &Value)> {
    ["Query", "Mutation"]
        .into_iter()
        .flat_map(|root| list(&types[root]["fields"]))
        .map(|field| (text(&field["name"]), field))
}

/// The name within lists and non-nulls.
fn named(reference: &Value) -> String {
    if reference["ofType"].is_null() { text(&reference["name"]) } else { named(&reference["ofType"]) }
}

#[test]
fn the_checked_in_schema_is_the_servers() {
    let printed = Storage::sqlite().kibo(&["schema"]).run().success();
    assert!(printed == include_str!("../../schema.graphql"), "schema.graphql is out of date: run `make schema`");
}

#[tokio::test]
async fn every_type_field_argument_and_enum_value_has_a_description() {
    fn collect(path: String, item: &Value, undescribed: &mut Vec<String>) {
        for part in ["fields", "args", "inputFields", "enumValues"].into_iter().flat_map(|parts| list(&item[parts])) {
            collect(format!("{path}.{}", text(&part["name"])), part, undescribed);
        }
        if item["description"].as_str().is_none_or(str::is_empty) {
            undescribed.push(path);
        }
    }
    let mut undescribed = Vec::new();
    types().await.into_iter().for_each(|(name, each)| collect(name, &each, &mut undescribed));
    assert_eq!(undescribed, [""; 0]);
}

#[tokio::test]
async fn every_root_field_has_a_guard() {
    let (types, guards) = (types().await, root_field_guards());
    let unguarded: Vec<_> =
        root_fields(&types).map(|(name, _)| name).filter(|name| !guards.contains_key(name)).collect();
    assert_eq!(unguarded, [""; 0]);
}

#[tokio::test]
async fn no_public_type_leads_to_a_staff_type_or_a_child() {
    let mut reached = reached_by("parents").await;
    assert!(reached.contains("PageInfo"), "the walk follows fields");
    reached.retain(|name| !PUBLIC.contains(&name.as_str()));
    assert_eq!(reached, BTreeSet::new());
}

#[tokio::test]
async fn a_card_leads_to_no_staff_type() {
    let mut reached = reached_by("families").await;
    reached.retain(|name| !PUBLIC.contains(&name.as_str()));
    assert_eq!(Vec::from_iter(reached), FOR_FAMILIES);
}

#[tokio::test]
async fn the_console_leads_to_no_child() {
    let reached = reached_by("operator").await;
    assert!(reached.contains("PageInfo"), "the walk follows fields");
    assert!(!reached.iter().any(|name| name.contains("Child") || FOR_FAMILIES.contains(&name.as_str())), "{reached:?}");
}

/// The objects behind the root fields in one directory.
async fn reached_by(callers: &str) -> BTreeSet<String> {
    let types = types().await;
    let guards = root_field_guards();
    let theirs = root_fields(&types).filter(|(name, _)| guards[name] == callers);
    let mut open: Vec<_> = theirs.map(|(_, field)| named(&field["type"])).collect();
    let mut reached = BTreeSet::new();
    while let Some(name) = open.pop() {
        let Some(each) = types.get(&name).filter(|each| each["kind"] != "SCALAR" && each["kind"] != "ENUM") else {
            continue;
        };
        if reached.insert(name) {
            open.extend(list(&each["fields"]).iter().map(|field| named(&field["type"])));
            open.extend(list(&each["possibleTypes"]).iter().map(named));
        }
    }
    reached
}
