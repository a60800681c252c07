//! Who is expected, and who is away.

use super::*;

/// For each group: its children, the expected, the ill, and the names on its reports.
async fn attendance(kita: &Kita, staff: &Client, day: &str) -> Value {
    let field = format!(r#"attendance(day: "{day}") {{ childCount expectedCount illCount absences {{ childName }} }}"#);
    let summary = |group: &Value| {
        json!([group["childCount"], group["expectedCount"], group["illCount"], column(&group["absences"], "childName")])
    };
    staff.managed(kita.id, &field).await.as_array().unwrap().iter().map(summary).collect()
}

#[tokio::test]
async fn each_group_counts_the_expected_and_the_ill_on_any_day() {
    let kita = Kita::new().await;
    let (ben, tom) = (kita.admin.enrol(&kita.hedgehogs, "Ben").await, kita.admin.enrol(&kita.hedgehogs, "Tom").await);
    kita.parent.report_absence(&kita.mia.card, kita.days(0, 1)).await.data();
    kita.parent.report_absence(&ben.card, json!({ "reason": "HOLIDAY" })).await.data();
    kita.parent.report_absence(&kita.zoe.card, kita.days(1, 1)).await.data();
    kita.admin.set_last_day(&[&tom], Some("2027-03-02")).await.data();
    kita.parent.report_absence(&tom.card, kita.days(2, 2)).await.data();
    kita.parent.report_absence(&kita.elsewhere().await.0.card, json!({})).await.data();

    for (day, expected) in [
        ("2027-03-01", json!([[3, 1, 1, ["Ben", "Mia"]], [1, 1, 0, []]])),
        ("2027-03-02", json!([[3, 2, 1, ["Mia"]], [1, 0, 1, ["Zoe"]]])),
        ("2027-03-03", json!([[2, 2, 0, []], [1, 1, 0, []]])),
        ("9998-12-31", json!([[2, 2, 0, []], [1, 1, 0, []]])),
        ("9999-12-31", json!([[2, 2, 0, []], [1, 1, 0, []]])),
        ("1970-01-01", json!([[3, 3, 0, []], [1, 1, 0, []]])),
    ] {
        assert_eq!(attendance(&kita, &kita.admin, day).await, expected, "{day}");
        assert_eq!(attendance(&kita, &kita.frank, day).await, json!([expected[1]]), "{day}");
    }
    kita.set_clock(TimeDelta::zero());
    assert_eq!(column(&kita.admin.managed(kita.id, "absences { childName }").await, "childName"), ["Mia", "Zoe"]);
}

#[tokio::test]
async fn overlapping_reports_count_once_and_the_unseen_one_shows() {
    let kita = Kita::new().await;
    let holiday = kita.parent.report_absence(&kita.mia.card, json!({ "reason": "HOLIDAY" })).await.data();
    let ill = kita.parent.report_absence(&kita.mia.card, kita.days(0, 3)).await.data();
    assert_eq!(attendance(&kita, &kita.erika, "2027-03-01").await, json!([[1, 0, 1, ["Mia", "Mia"]]]));
    for (shown, reason) in [(ill, "ILL"), (holiday, "HOLIDAY")] {
        assert_eq!(kita.erika.managed(kita.id, "absences { reason }").await, json!([{ "reason": reason }]));
        kita.erika.acknowledge(&shown).await.data();
    }
}

#[tokio::test]
async fn reports_for_later_days_wait_until_someone_has_seen_them() {
    let kita = Kita::new().await;
    let report = async |day| kita.parent.report_absence(&kita.mia.card, kita.days(day, day)).await.data();
    let (later, sooner, _) = (report(9).await, report(1).await, report(0).await);
    let unseen = async || kita.erika.managed(kita.id, &format!("unseenAbsences {ABSENCE}")).await;
    assert_eq!(unseen().await, json!([sooner, later]));
    kita.admin.acknowledge(&sooner).await.data();
    assert_eq!(unseen().await, json!([later]));
}

#[tokio::test]
async fn more_children_take_no_more_queries() {
    let kita = Kita::new().await;
    let screen = "managedKita { attendance { expectedCount absences { childName } } unseenAbsences { id } children { cards { id } } }";
    let queries = async || queries_of(async { kita.admin.ask(screen, json!({ "id": kita.id })).await.data() }).await;
    let few = queries().await;
    for number in 0..10 {
        let child = kita.admin.enrol(&kita.foxes, &format!("Child {number}")).await;
        kita.parent.report_absence(&child.card, json!({})).await.data();
    }
    assert_eq!((few > 0, queries().await), (true, few));
}
