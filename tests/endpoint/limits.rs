//! Bounds on a request.

use kibo::http::graphql::limits::*;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::*;

fn numbered(count: usize, part: impl Fn(usize) -> String) -> String {
    (0..count).map(part).collect::<Vec<_>>().join(" ")
}

/// `document` makes one of a given size. It runs at the limit, and one past it the refusal names the limit.
async fn is_limited(name: &str, limit: usize, document: impl Fn(usize) -> String) {
    let app = TestApp::new().await;
    let client = app.client().language("en");
    assert_eq!(client.query(&document(limit)).await.code(), OK);

    let refusal = client.query(&document(limit + 1)).await;
    assert_eq!((refusal.code(), refusal.json.get("data")), ("BAD_REQUEST", None));
    assert!(refusal.message().contains(name) && refusal.message().contains(&limit.to_string()), "{refusal:?}");
}

fn nested(brackets: usize) -> String {
    format!("{{ {} __typename {}", "... { ".repeat(brackets - 1), "}".repeat(brackets))
}

#[tokio::test]
async fn a_body_has_at_most_64_kib() {
    let app = TestApp::new().await;
    let (client, request) = (app.client().language("en"), r#"{"query":"{__typename}"}"#);
    let post = async |size: usize| {
        client.post("/graphql", "application/json", request.to_owned() + &" ".repeat(size - request.len())).await
    };
    assert_eq!(post(65_536).await.code(), OK);
    let refusal = post(65_537).await;
    assert!(refusal.status == 413 && refusal.message().contains("64 KiB"), "{refusal:?}");
}

#[tokio::test]
async fn bracket_nesting_is_limited() {
    is_limited("nesting", MAX_NESTING, nested).await;
}

#[tokio::test]
async fn depth_is_limited_through_fragments_too() {
    is_limited("depth", MAX_DEPTH, |depth| {
        let deep = format!("{} name {}", "ofType { ".repeat(depth - 2), "}".repeat(depth - 2));
        format!(r#"{{ __type(name: "Note") {{ ...Deep }} }} fragment Deep on __Type {{ {deep} }}"#)
    })
    .await;
}

#[tokio::test]
async fn directives_are_limited() {
    is_limited("directives", MAX_DIRECTIVES, |count| format!("{{ {} }}", "__typename @skip(if: false) ".repeat(count)))
        .await;
}

#[tokio::test]
async fn aliases_are_limited_those_of_typename_too() {
    is_limited("aliases", MAX_ALIASES, |count| format!("{{ {} }}", numbered(count, |n| format!("a{n}: __typename"))))
        .await;
}

#[tokio::test]
async fn a_field_that_would_run_again_counts_as_an_alias() {
    is_limited("repeated", MAX_ALIASES, |repeats| {
        let spreads = "...Today ".repeat(repeats);
        format!("{{ instance {{ today }} {spreads} }} fragment Today on Query {{ instance {{ today }} }}")
    })
    .await;
}

#[tokio::test]
async fn names_are_limited() {
    is_limited("name", MAX_NAME_LENGTH, |length| format!("{{ {}: __typename }}", "a".repeat(length))).await;
}

#[tokio::test]
async fn nodes_are_limited() {
    is_limited("nodes", MAX_NODES, |count| format!("{{ {} }}", "__typename ".repeat(count))).await;
}

#[tokio::test]
async fn documents_that_would_explode_are_refused_before_validation() {
    let app = TestApp::new().await;
    let doubling = numbered(30, |n| format!("fragment F{n} on Query {{ ...F{0} ...F{0} }}", n + 1));
    let doubling = doubling + " fragment F30 on Query { __typename }";
    let chain = numbered(1000, |n| format!("fragment F{n} on Query {{ ...F{} }}", n + 1));
    let (opening, closing) = ("... { ".repeat(30), "}".repeat(30));
    let nested_chain = numbered(30, |n| format!("fragment F{n} on Query {{ {opening} ...F{} {closing} }}", n + 1));
    // Validation would report each variable for each operation.
    let (operations, variables) =
        (numbered(100, |n| format!("query Q{n} {{ ...F }}")), numbered(100, |n| format!("$v{n}")));
    for (document, cause) in [
        (format!("{operations} fragment F on Query {{ kita(link: {{ a: [{variables}] }}) {{ name }} }}"), "nodes"),
        (format!("{{ __typename @skip({}) }}", "if: true ".repeat(5000)), "nodes"),
        (format!("{{ ...F0 }} {doubling}"), "nodes"),
        (format!("{{ __typename }} {doubling}"), "nodes"),
        (format!("{{ ...F0 }} {chain}"), "nesting"),
        (format!("{{ ...F0 }} {nested_chain}"), "nesting"),
        (numbered(1000, |n| format!("query Q{n} {{ __typename }}")), "nodes"),
        ("{ ...A } fragment A on Query { ...B } fragment B on Query { ...A }".to_owned(), "spreads itself"),
        (format!("{{ kita(link: {}) {{ name }} }}", "[".repeat(30_000)), "nesting"),
        (format!("query($a: {}) {{ __typename }}", "[".repeat(30_000)), "nesting"),
    ] {
        let refusal = app.client().language("en").query(&document).await;
        assert!(refusal.message().contains(cause), "{refusal:?}");
    }
}

#[test]
fn brackets_in_strings_and_comments_neither_count_nor_hide_others() {
    let inert = prop_oneof![
        r##""([{}\[\]()#a]|\\"|\\\\){1,60}""##,
        r##""""([{}\[\]()#\na]|"a|""a|\\a|\\"""a){0,60}""""##,
        r##"#[{}\[\]()"\\]{0,60}(\n|\r|\r\n)"##,
    ];
    for_all(500, (vec(inert, 0..4), MAX_NESTING - 2..MAX_NESTING + 3), |(inert, brackets)| {
        let document = format!("{{ field(list: [{} 0]) ... {} }}", inert.join(" "), nested(brackets - 1));
        assert_eq!(Document::parse(&document).is_ok(), brackets <= MAX_NESTING, "{document}");
    });
}

#[test]
fn a_document_passes_exactly_if_its_expansion_is_small_enough() {
    // Each fragment has some fields, and spreads the next one a few times.
    for_all(300, vec((1..6_usize, 0..4_usize), 1..8), |fragments| {
        let (mut document, mut fields, mut nodes) = (String::from("{ ...F0 }"), 0, 0);
        let mut nodes_in_fragments = 0;
        for (n, &(own, spreads)) in fragments.iter().enumerate().rev() {
            let selections = "field ".repeat(own) + &format!("...F{} ", n + 1).repeat(spreads);
            document += &format!(" fragment F{n} on Query {{ {selections} }}");
            (fields, nodes) = (own + spreads * fields, own + spreads * (1 + nodes));
            nodes_in_fragments += nodes;
        }
        let root_fields = Document::parse(&document).ok().map(|parsed| parsed.operation(None).unwrap().root_fields);
        let small_enough = nodes < MAX_NODES && nodes_in_fragments <= MAX_NODES;
        assert_eq!(root_fields, small_enough.then_some(fields as u32), "{document}");
    });
}
