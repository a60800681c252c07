//! However many cases are open, a page of them has a bounded size and cost.

use crate::support::*;

async fn page(team: &Team, after: &Value) -> (Vec<Value>, Value) {
    let cases = format!("openCases(after: {after}) {{ id version cursor noteId note {{ text }} reports {{ hint }} }}");
    let fields = format!("managedKita {{ {cases} openCaseCount(after: {after}) }}");
    let kita = team.admin.ask(&fields, json!({ "id": team.kita_id })).await.data();
    (kita["openCases"].as_array().unwrap().clone(), kita["openCaseCount"].clone())
}

#[tokio::test]
async fn pages_of_40_reach_every_case_once_while_cases_are_closed() {
    let app = TestApp::with_only("").await;
    let team = app.team().await;
    let mut reported = Vec::new();
    for _ in 0..43 {
        reported.push(app.reported(&team.board).await["noteId"].clone());
    }
    app.reported(&app.board().await).await;

    let (first, count) = page(&team, &Value::Null).await;
    assert_eq!((first.len(), count), (40, json!(43)));
    team.admin.decide(&first[39], true).await.data();
    let (second, left) = page(&team, &first[39]["cursor"]).await;
    assert_eq!((column(&json!([first, second].concat()), "noteId"), left), (reported, json!(3)));
    assert_eq!(team.admin.managed(team.kita_id, "openCaseCount").await, 42);

    let unreadable = team.admin.ask(r#"managedKita { openCases(after: "x") { id } }"#, json!({ "id": team.kita_id }));
    assert_eq!(unreadable.await.invalid_field(), Some("after"));
}

#[tokio::test]
async fn long_hints_make_pages_shorter_and_the_largest_case_gets_one_to_itself() {
    let app = TestApp::with_only("").await;
    let team = app.team().await;
    // Each hint is 25 KB.
    for hints in [25, 8, 8, 8, 1] {
        let note = app.reportable(&team.board).await;
        for number in 0..hints {
            let hint = format!("{number}{}", "👨‍👩‍👧‍👦".repeat(998));
            app.client().report_with(&note, json!({ "hint": hint })).await.data();
        }
    }
    let (mut after, mut pages) = (Value::Null, Vec::new());
    while let (cases, _) = page(&team, &after).await
        && let Some(last) = cases.last()
    {
        after = last["cursor"].clone();
        pages.push(cases.iter().map(|case| column(&case["reports"], "hint").len()).collect::<Vec<_>>());
    }
    assert_eq!(pages, [vec![25], vec![8, 8], vec![8, 1]]);
}

#[tokio::test]
async fn a_page_of_many_cases_takes_no_query_per_case() {
    let app = TestApp::new().await;
    let team = app.team().await;
    app.reported(&team.board).await;
    let for_one = queries_of(page(&team, &Value::Null)).await;
    for _ in 0..9 {
        app.reported(&team.board).await;
    }
    let for_ten = queries_of(page(&team, &Value::Null)).await;
    assert!(0 < for_ten && for_ten < for_one + 3, "{for_one} queries for one case, {for_ten} for ten");
}
