//! Which Kitas the console lists as closed or in emergency care today, on Monday 1 March.

use super::*;

async fn listed(operator: &Client) -> Value {
    operator.console("closuresToday { kitaName kind groups }").await
}

fn ready_made(kind: &str, first_day: &str, last_day: Option<&str>) -> Value {
    json!({ "readyMade": { "kind": kind }, "event": { "date": first_day, "lastDay": last_day } })
}

#[tokio::test]
async fn a_closure_is_listed_on_each_of_its_days_while_parents_see_it() {
    let (app, otto) = instance().await;
    let team = app.team().await;
    let post = async |notice| team.owner.create_notice(team.kita_id, notice).await.data();
    post(ready_made("OUTING", "2027-03-01", None)).await;
    post(merged(ready_made("CLOSED", "2027-03-02", Some("2027-03-03")), json!({ "expiresOn": "2027-03-09" }))).await;
    post(merged(ready_made("CLOSED", "2027-03-01", None), json!({ "publishAt": "2027-03-01T21:00:00Z" }))).await;
    let mistake = post(ready_made("CLOSED", "2027-03-01", None)).await;
    team.owner.mutate("removeNotice", json!({ "id": mistake["id"] })).await.data();
    let closed = json!([{ "kitaName": "Kita Sonnenschein", "kind": "CLOSED", "groups": null }]);
    for expected in [&json!([]), &closed, &closed, &json!([])] {
        assert_eq!(listed(&app.console_browser_of(&otto).await).await, *expected);
        app.clock.advance(DAY);
    }
}

#[tokio::test]
async fn emergency_care_names_its_groups_once_and_a_deleted_kita_is_left_out() {
    let (app, otto) = instance().await;
    let team = app.team().await;
    let board = async |name: &str| {
        team.owner.mutate("createBoard { id }", json!({ "kitaId": team.kita_id, "name": name })).await.data()["id"]
            .clone()
    };
    let (foxes, owls) = (board("Foxes").await, board("Owls").await);
    let post = async |notice, board_id: &Value| {
        team.owner.create_notice(team.kita_id, merged(notice, json!({ "boardIds": [board_id] }))).await.data()
    };
    team.owner.switch_cards(team.kita_id, true).await.data();
    let question = json!({ "title": "Who needs a place?", "event": { "date": "2027-03-01" } });
    post(merged(question, asking("EMERGENCY_CARE")), &owls).await;
    for _ in 0..2 {
        post(ready_made("REDUCED_CARE", "2027-03-01", None), &foxes).await;
    }
    let groups = json!(["Foxes", "Owls"]);
    assert_eq!(
        listed(&otto).await,
        json!([{ "kitaName": "Kita Sonnenschein", "kind": "EMERGENCY_CARE", "groups": groups }])
    );

    team.owner.set_kind(&team.board, "TOPIC").await;
    post(ready_made("CLOSED", "2027-03-01", None), &json!(team.board.id)).await;
    assert_eq!(column(&listed(&otto).await, "groups"), [Value::Null, groups], "a topic reaches everyone");
    otto.mutate("deleteKitaAsOperator", json!({ "kitaId": team.kita_id })).await.data();
    assert_eq!(listed(&otto).await, json!([]));
}

#[tokio::test]
async fn a_weekly_closure_is_listed_on_its_days_alone() {
    let (app, otto) = instance().await;
    let team = app.team().await;
    let repeat = json!({ "repeat": { "everyWeeks": 1, "until": "2027-03-15", "except": ["2027-03-01"] } });
    team.owner.create_notice(team.kita_id, merged(ready_made("CLOSED", "2027-03-01", None), repeat)).await.data();
    for (days_later, kinds) in [(0, vec![]), (7, vec!["CLOSED"]), (1, vec![])] {
        app.clock.advance(DAY * days_later);
        assert_eq!(column(&listed(&app.console_browser_of(&otto).await).await, "kind"), kinds);
    }
}
