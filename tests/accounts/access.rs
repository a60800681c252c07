//! Holds the server against the table in `fields.rs`.

use std::collections::BTreeSet;

use heck::ToKebabCase;

use super::fields::{CARD_FIELDS, CONSOLE, FIELDS, HOLDERS, Holder, Who, callers, name_of};
use super::scene::Scene;
use crate::architecture::takes_link;
use crate::support::*;

async fn root_fields(app: &TestApp) -> Vec<Value> {
    let query = "{ __schema { queryType { ...all } mutationType { ...all } } }
        fragment all on __Type { fields { name args { name } } }";
    let schema = app.client().query(query).await.data();
    ["queryType", "mutationType"].iter().flat_map(|root| schema[root]["fields"].as_array().unwrap().clone()).collect()
}

/// With the budget of each field at its default, and all others out of the way.
async fn app_with_network_budgets() -> TestApp {
    let names: Vec<_> = FIELDS.iter().map(|(.., call)| format!("auth:{}", name_of(call).to_kebab_case())).collect();
    app_with_only(&names.join(",")).await
}

/// It takes notices of illegal content.
async fn app_with_only(limits: &str) -> TestApp {
    TestApp::with(with_operator(Settings { budget_limits: Some(only(limits)), ..Settings::default() })).await
}

#[tokio::test]
async fn the_table_lacks_no_field() {
    let names = root_fields(&TestApp::new().await).await.into_iter().map(|field| text(&field["name"]));
    let mut missing: BTreeSet<_> = names.filter(|name| !takes_link(name)).collect();
    missing.retain(|name| FIELDS.iter().all(|(.., call)| name_of(call) != name));
    missing.retain(|name| CARD_FIELDS.iter().all(|(_, call)| name_of(call) != name));
    assert_eq!(
        Vec::from_iter(missing),
        ["instance", "readyMadeWording", "vapidPublicKey"],
        "add the others to tests/accounts/fields.rs"
    );
}

#[tokio::test]
async fn each_field_serves_those_who_may_call_it() {
    let app = app_with_only("").await;
    for (outcomes, _, call) in FIELDS {
        for (who, _) in callers(outcomes).filter(|(_, outcome)| *outcome == OK) {
            let scene = Scene::for_field(&app, outcomes).await;
            let answer = scene.browser(who).await.query(&scene.document(call).await).await;
            assert_eq!(answer.code(), OK, "{call} as {who:?}: {}", answer.body);
        }
    }
}

#[tokio::test]
async fn each_field_refuses_all_others_and_then_changes_and_reveals_nothing() {
    // The whole database is compared for each field, so it must stay small.
    for some in FIELDS.chunks(20) {
        let app = app_with_only("").await;
        // Any answer spends a passkey's challenge.
        let state = async || app.state_without(&["spam_counter", "challenge"]).await;
        for (outcomes, _, call) in some.iter().filter(|(outcomes, ..)| *outcomes != [OK; 7]) {
            let scene = Scene::new(&app).await;
            let refused: Vec<_> = callers(outcomes).filter(|(_, outcome)| *outcome != OK).collect();
            let mut browsers = Vec::new();
            for (who, _) in &refused {
                browsers.push(scene.browser(*who).await);
            }
            let document = scene.document(call).await;
            app.mails().await;
            let before = state().await;
            for ((who, outcome), browser) in refused.iter().zip(browsers) {
                let answer = browser.query(&document).await;
                assert_eq!((answer.code(), &answer.json["data"]), (*outcome, &Value::Null), "{call} as {who:?}");
            }
            assert!(app.mails().await.is_empty() && state().await == before, "{call} has changed something");
        }
    }
}

#[tokio::test]
async fn a_card_opens_its_own_child_alone_even_in_the_owners_browser() {
    let app = app_with_only("").await;
    for (outcomes, call) in CARD_FIELDS {
        for (holder, outcome) in HOLDERS.into_iter().zip(outcomes) {
            let scene = Scene::without_totp(&app).await;
            let document = scene.document(call).await.replace("CARD", &json!(scene.card(holder).await).to_string());
            let stored = async || {
                join_all(["absence", "answer", "child_seen", "place", "message"].map(|table| app.dump(table))).await
            };
            let before = stored().await;
            let answer = scene.browser(Who::Owner).await.query(&document).await;
            assert_eq!(answer.code(), *outcome, "{call} with {holder:?}");
            assert!(*outcome == OK || stored().await == before, "{call} with {holder:?} has changed something");
            let names_mia = call.ends_with('}') && matches!(holder, Holder::Mias | Holder::MiasSecond);
            assert_eq!(answer.body.contains("Mia"), names_mia, "{call} with {holder:?}");
        }
    }
}

#[tokio::test]
async fn each_field_has_a_budget_of_its_own_per_network() {
    let app = app_with_network_budgets().await;
    for (outcomes, (limit, minutes), call) in FIELDS {
        let scene = Scene::for_field(&app, outcomes).await;
        // A stranger's tries are refused, which is quick, and count all the same.
        let who = if outcomes[1] == "UNAUTHENTICATED" { Who::HalfSignedIn } else { Who::Stranger };
        let (browser, document) =
            (scene.browser(who).await, scene.document(call).await.replace("code: \"", "code: \"x"));
        let is_limited = |answer: Answer| answer.code().starts_with("TOO_MANY");
        app.execute("DELETE FROM spam_counter").await;
        assert!(!is_limited(browser.query(&document).await), "{call}, first try");
        // As if it had been repeated until one try is left.
        app.execute(&format!("UPDATE spam_counter SET count = count * {}", limit - 1)).await;
        assert!(!is_limited(browser.query(&document).await), "{call}, last try");
        assert_eq!(browser.query(&document).await.wait(), MINUTE * *minutes, "{call}");
        assert!(!is_limited(browser.at("203.0.113.7").query(&document).await), "{call} from elsewhere");
    }
}

#[tokio::test]
async fn whatever_checks_a_password_stops_guessing_and_then_refuses_the_right_one_too() {
    let app = app_with_network_budgets().await;
    let mut checking = root_fields(&app).await;
    let is_password = |name: &Value| name == "password" || name == "currentPassword";
    checking.retain(|field| column(&field["args"], "name").iter().any(is_password));
    assert!(checking.len() >= 11);

    for field in checking {
        let (outcomes, limit @ (tries, minutes), call) =
            FIELDS.iter().find(|row| field["name"] == name_of(row.2)).unwrap();
        assert!(*limit == (10, 10) || (*tries <= 20 && *minutes == 60), "{call} allows too many guesses");
        let scene = Scene::new(&app).await;
        let who = if *outcomes == CONSOLE { Who::Operator } else { Who::Owner };
        let (caller, document) = (scene.browser(who).await, scene.document(call).await);
        let before = app.state().await;
        for _ in 0..*tries {
            assert_eq!(caller.query(&document.replace(PASSWORD, "a guess")).await.code(), WRONG, "{call}");
        }
        assert_eq!(caller.query(&document).await.code(), LIMITED, "{call}");
        assert!(app.state().await == before, "{call} has changed something");
    }
}
