//! Reporting, changing and withdrawing an absence.

use super::*;

/// The part of an input that changes this absence, in the version that it has here.
fn changing(absence: &Value, changes: Value) -> Value {
    merged(json!({ "id": absence["id"], "version": absence["version"] }), changes)
}

#[tokio::test]
async fn a_report_reaches_the_team_and_the_other_parent_who_then_see_that_it_was_seen() {
    let kita = Kita::new().await;
    let fathers = kita.admin.another_card(&kita.mia).await;
    let absence =
        kita.parent.report_absence(&kita.mia.card, json!({ "message": " <b>Fever</b>\r\n38° " })).await.data();
    let expected = json!({
        "id": absence["id"], "childId": kita.mia.id, "childName": "Mia", "firstDay": "2027-03-01", "lastDay": "2027-03-01",
        "reason": "ILL", "message": "<b>Fever</b>\n38°", "acknowledged": false, "byTeam": false, "version": 1,
    });
    assert_eq!(absence, expected);
    assert_eq!(kita.erika.managed(kita.id, &format!("absences {ABSENCE}")).await, json!([expected]));
    for staff in [&kita.erika, &kita.admin] {
        staff.acknowledge(&absence).await.data();
    }
    assert_eq!(
        kita.app.client().scan(&fathers).await["absences"],
        json!([merged(expected, json!({ "acknowledged": true }))])
    );
    kita.set_clock(TimeDelta::zero());
    assert_eq!(kita.parent.scan(&fathers).await["absences"], json!([]));
}

#[tokio::test]
async fn bad_input_names_its_field_and_stores_nothing() {
    let kita = Kita::new().await;
    let on = |day: &str| json!({ "firstDay": day, "lastDay": day });
    for (input, field) in [
        (kita.days(1, 0), "lastDay"),
        (kita.days(0, 60), "lastDay"),
        (kita.days(-1, 0), "firstDay"),
        (kita.days(-1, -1), "firstDay"),
        (on("2028-03-02"), "firstDay"),
        (on("9999-12-31"), "firstDay"),
        (json!({ "message": "ü".repeat(301) }), "message"),
        (json!({ "key": "short" }), "key"),
    ] {
        assert_eq!(
            kita.parent.report_absence(&kita.mia.card, input.clone()).await.invalid_field(),
            Some(field),
            "{input}"
        );
        assert_eq!(kita.erika.report_absence_as_team(&kita.mia, input).await.invalid_field(), Some(field));
    }
    for (input, code) in [
        (on("2027-02-30"), "BAD_REQUEST"),
        (json!({ "reason": "BORED" }), "BAD_REQUEST"),
        (json!({ "id": "x" }), NOT_FOUND),
        (json!({ "id": Uuid::new_v4() }), NOT_FOUND),
    ] {
        assert_eq!(kita.parent.report_absence(&kita.mia.card, input).await.code(), code);
    }
    assert_eq!(kita.app.rows("absence").await, 0);
    for input in [kita.days(0, 59), on("2028-03-01"), json!({ "message": "ü".repeat(300) })] {
        kita.parent.report_absence(&kita.mia.card, input).await.data();
    }
    assert_eq!(
        kita.parent.report_absence(&kita.mia.card, json!({ "message": " " })).await.data()["message"],
        Value::Null
    );
}

#[tokio::test]
async fn a_second_try_changes_nothing_even_after_midnight_and_other_words_replace_the_first() {
    let kita = Kita::new().await;
    let (card, input) = (&kita.mia.card, merged(kita.days(0, 0), json!({ "key": key(1) })));
    let seen = kita.erika.acknowledge(&kita.parent.report_absence(card, input.clone()).await.data()).await.data();
    kita.set_clock(MINUTE);
    assert_eq!(kita.parent.report_absence(card, input.clone()).await.data(), seen);

    let longer = kita.parent.report_absence(card, merged(input, json!({ "lastDay": "2027-03-03" }))).await.data();
    assert_eq!(longer, merged(seen, json!({ "lastDay": "2027-03-03", "version": 2, "acknowledged": false })));
    assert_eq!(kita.app.rows("absence").await, 1);
}

#[tokio::test]
async fn siblings_are_reported_under_one_key() {
    let kita = Kita::new().await;
    for child in [&kita.mia, &kita.zoe] {
        kita.parent.report_absence(&child.card, json!({ "key": key(1) })).await.data();
    }
    assert_eq!(column(&kita.admin.managed(kita.id, "absences { childName }").await, "childName"), ["Mia", "Zoe"]);
}

#[tokio::test]
async fn one_request_never_acts_on_a_second_card_with_the_rights_of_the_first() {
    let kita = Kita::new().await;
    let report = |card: &str| {
        let days = r#"firstDay: "2027-03-01", lastDay: "2027-03-01""#;
        format!(r#"reportAbsence(input: {{ card: "{card}", key: "{}", {days}, reason: ILL }}) {{ id }}"#, key(card))
    };
    for alias in ["other:", ""] {
        let both = format!("mutation {{ {} {alias} {} }}", report(&kita.mia.card.code), report("wrong"));
        assert_eq!(kita.parent.query(&both).await.code(), "BAD_REQUEST");
    }
    assert_eq!(kita.app.rows("absence").await, 0);
}

#[tokio::test]
async fn a_change_from_any_card_is_unseen_again_and_needs_the_current_version() {
    let kita = Kita::new().await;
    let fathers = kita.admin.another_card(&kita.mia).await;
    let first = kita.parent.report_absence(&kita.mia.card, json!({})).await.data();
    kita.erika.acknowledge(&first).await.data();
    let change = changing(&first, json!({ "reason": "HOLIDAY" }));
    for _ in 0..2 {
        let second = kita.parent.report_absence(&fathers, change.clone()).await.data();
        assert_eq!(second, merged(first.clone(), json!({ "reason": "HOLIDAY", "version": 2 })));
    }
    let stale = changing(&first, json!({ "reason": "OTHER" }));
    assert_eq!(kita.parent.report_absence(&kita.mia.card, stale).await.code(), CONFLICT);
    assert_eq!(kita.erika.acknowledge(&first).await.code(), CONFLICT);
}

#[tokio::test]
async fn one_that_has_begun_keeps_its_first_day_and_is_extended_or_cut_short() {
    let kita = Kita::new().await;
    let id = json!({ "id": kita.parent.report_absence(&kita.mia.card, kita.days(0, 4)).await.data()["id"] });
    kita.app.clock.advance(DAY * 2);
    let change = async |first, last| {
        kita.parent.report_absence(&kita.mia.card, merged(kita.days(first, last), id.clone())).await
    };
    assert_eq!(change(-1, 4).await.invalid_field(), Some("firstDay"));
    assert_eq!(change(-2, -1).await.invalid_field(), Some("lastDay"));
    assert_eq!(change(-2, 9).await.data()["lastDay"], "2027-03-12");
    assert_eq!(change(-2, 0).await.data()["lastDay"], "2027-03-03");
}

#[tokio::test]
async fn a_withdrawn_one_keeps_no_word_and_no_late_try_brings_it_back() {
    let kita = Kita::new().await;
    let fathers = kita.admin.another_card(&kita.mia).await;
    let input = json!({ "key": key(1), "message": "Fever", "lastDay": "2027-03-19" });
    let absence = kita.parent.report_absence(&kita.mia.card, input.clone()).await.data();
    for _ in 0..2 {
        kita.parent.withdraw_absence(&fathers, &absence).await.data();
    }
    assert_eq!(kita.parent.report_absence(&kita.mia.card, input).await.code(), CONFLICT);
    assert_eq!(kita.erika.acknowledge(&absence).await.code(), CONFLICT);
    assert_eq!(kita.parent.scan(&kita.mia.card).await["absences"], json!([]));
    assert_eq!(kita.erika.managed(kita.id, "absences { id }").await, json!([]));
    for word in ["Fever", "ill", "03-19"] {
        assert!(!kita.app.dump("absence").await.contains(&word.to_lowercase()), "{word}");
    }
}

#[tokio::test]
async fn the_team_enters_and_withdraws_one_for_a_family_that_has_phoned() {
    let kita = Kita::new().await;
    let absence = kita.erika.report_absence_as_team(&kita.mia, json!({})).await.data();
    assert_eq!([&absence["byTeam"], &absence["acknowledged"]], [true, true]);
    assert_eq!(kita.parent.scan(&kita.mia.card).await["absences"], json!([absence]));
    assert_eq!(kita.frank.report_absence_as_team(&kita.zoe, changing(&absence, json!({}))).await.code(), NOT_FOUND);

    let changed = kita.parent.report_absence(&kita.mia.card, changing(&absence, kita.days(0, 1))).await.data();
    assert_eq!([&changed["byTeam"], &changed["acknowledged"]], [false, false]);
    kita.erika.mutate("withdrawAbsenceAsTeam", json!({ "id": absence["id"] })).await.data();
    assert_eq!(kita.parent.scan(&kita.mia.card).await["absences"], json!([]));
}

#[tokio::test]
async fn a_child_has_up_to_20_that_have_not_ended_soonest_first() {
    let kita = Kita::new().await;
    let report = async |day| kita.parent.report_absence(&kita.mia.card, kita.days(day, day)).await;
    for day in (0..20).rev() {
        report(day).await.data();
    }
    assert_eq!(report(21).await.code(), LIMIT_REACHED);
    let days = column(&kita.parent.scan(&kita.mia.card).await["absences"], "firstDay");
    assert_eq!(days, Vec::from_iter((0..20).map(|day| kita.parent.day(day))));
    kita.app.clock.advance(DAY);
    report(21).await.data();
}
