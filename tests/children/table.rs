//! A question's answers as CSV.

use super::*;

async fn download(staff: &Client, notice: &Value) -> Answer {
    staff.get(&format!("/export/answers/{}", text(&notice["id"]))).await
}

#[tokio::test]
async fn holiday_care_is_children_by_days_with_the_sums_as_german_excel_reads_it() {
    let kita = Kita::new().await;
    kita.more_hedgehogs(["Özlem"]).await;
    let notice = kita.admin.publish(&kita.topic, holidays("2027-03-05", "2027-03-08")).await.data();
    kita.app.clock.advance(HOUR);
    kita.parent
        .answer(&kita.mia.card, &notice, &[0, 1], json!({ "comment": "Bis 14 Uhr; \"Oma\"\nholt" }))
        .await
        .data();
    kita.frank.answer_as_team(&kita.zoe, &notice, &[1], json!({})).await.data();

    let file = download(&kita.admin, &notice).await;
    let expected = [
        "\u{FEFF}Gruppe;Kind;Fr\u{A0}05.03.2027;Mo\u{A0}08.03.2027;Anmerkung;Zeit;Herkunft",
        "Board 1;Mia;1;1;\"Bis 14 Uhr; \"\"Oma\"\"\nholt\";01.03.2027 02:00;Karte vom 01.03.2027 01:00",
        "Board 1;Özlem;;;;;keine Antwort",
        "Foxes;Zoe;;1;;01.03.2027 02:00;vom Team eingetragen",
        "Summe;;1;2;;;",
        "",
    ];
    assert_eq!(Vec::from_iter(file.body.split("\r\n")), expected);
    let headers = ["content-type", "cache-control"].map(|name| file.header(name));
    assert_eq!(headers, [Some("text/csv; charset=utf-8"), Some("no-store")]);
}

#[tokio::test]
async fn nothing_that_was_typed_becomes_a_formula_a_number_or_a_date() {
    let kita = Kita::new().await;
    let [child] = kita.more_hedgehogs(["Jan 2"]).await;
    kita.admin.mutate("renameBoard { id }", json!({ "boardId": kita.hedgehogs.id, "name": "1-2" })).await.data();
    let consent = kita.erika.publish(&kita.hedgehogs, asking("CONSENT")).await.data();
    kita.parent.answer(&child.card, &consent, &[0], json!({ "name": "=1+1", "comment": "@A1" })).await.data();
    let file = download(&kita.erika.language("en"), &consent).await.body;
    assert!(file.contains("Child;Yes;No;Name;Comment;") && file.contains("\r\n'1-2;'Jan 2;1;;'=1+1;'@A1;"), "{file}");

    let own = json!({ "question": { "kind": "OWN", "options": [{ "label": "+1" }, { "label": "14:00" }] } });
    let file = download(&kita.erika, &kita.erika.publish(&kita.hedgehogs, own).await.data()).await.body;
    assert!(file.contains("Kind;'+1;'14:00;"), "{file}");
}

#[tokio::test]
async fn the_table_has_the_results_of_emergency_care_for_those_who_care_for_the_child() {
    let kita = Kita::new().await;
    let notice = kita.admin.publish(&kita.topic, asking("EMERGENCY_CARE")).await.data();
    kita.parent.answer(&kita.mia.card, &notice, &[0], json!({})).await.data();
    kita.erika.give_out(&notice, &[&kita.mia], &[]).await.data();
    let client = || kita.app.client();
    for (caller, status, sees) in [
        (kita.erika.browser.clone(), 200, true),
        (client().bearing(&kita.owner.api_token_with_children().await), 200, true),
        (kita.frank.browser.clone(), 200, false),
        (kita.council.browser.clone(), 403, false),
        (client().bearing(&kita.owner.api_token().await), 403, false),
        (kita.erika.header("sec-fetch-site", "cross-site"), 403, false),
        (kita.app.operator().await.browser, 404, false),
        (client(), 401, false),
    ] {
        let file = download(&caller, &notice).await;
        assert_eq!((file.status, file.body.contains("Mia"), file.body.contains("Mia;1;;;Ja;")), (status, sees, sees));
    }
    for draft in [asking("CONSENT"), json!({})] {
        let notice = kita.erika.publish(&kita.hedgehogs, draft.clone()).await.data();
        let staff = if draft["question"].is_null() { &kita.erika } else { &kita.frank };
        assert_eq!(download(staff, &notice).await.status, 404);
    }
}

#[tokio::test]
async fn the_longest_holidays_of_a_full_kita_fit_into_an_answer_and_take_no_query_per_child() {
    let kita = Kita::new().await;
    let notice = kita.admin.publish(&kita.topic, holidays("2027-03-01", "2027-05-31")).await.data();
    kita.parent.answer(&kita.mia.card, &notice, &Vec::from_iter(0..66), json!({})).await.data();
    let table = async || kita.admin.about(kita.id, &notice, &format!("answers {ANSWER}")).await;
    let both = async || (table().await, download(&kita.admin, &notice).await);
    both().await;
    let for_two = queries_of(both()).await;

    kita.admin.add_children(&kita.foxes, Vec::from_iter((0..398).map(|number| format!("Child {number}")))).await.data();
    let columns = "note_id, round, kind, choices, changed, answered_at";
    let copies = format!("SELECT child.id, {columns} FROM answer, child WHERE child.id <> answer.child_id");
    kita.app.execute(&format!("INSERT INTO answer (child_id, {columns}) {copies}")).await;
    let (answers, file) = both().await;
    assert_eq!(column(&answers, "optionIds").iter().map(|ids| ids.as_array().unwrap().len()).sum::<usize>(), 400 * 66);
    assert!(file.body.contains(&format!("Summe;{};;;\r\n", ";400".repeat(66))));
    // Charging for a large answer takes a few.
    assert!(queries_of(both()).await <= for_two + 10);
}
