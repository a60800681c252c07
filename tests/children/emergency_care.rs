//! Giving out the places when staff are short.

use super::*;

const NEEDS_PLACE: &[usize] = &[0];
const CAN_MANAGE: &[usize] = &[1];
const STAYS_HOME: &[usize] = &[2];

impl Kita {
    async fn shortage(&self, board: &Board, day: &str, answers: &[(&Child, &[usize])]) -> Value {
        self.app.clock.advance(MINUTE);
        let draft = json!({ "readyMade": { "kind": "REDUCED_CARE" }, "placement": "URGENT", "event": { "date": day } });
        let notice = self.admin.publish(board, merged(draft, asking("EMERGENCY_CARE"))).await.data();
        for (child, choice) in answers {
            self.parent.answer(&child.card, &notice, choice, json!({})).await.data();
        }
        notice
    }

    async fn result(&self, child: &Child) -> Value {
        self.parent.of_card(&child.card, "answers { hasPlace }").await[0]["hasPlace"].clone()
    }
}

#[tokio::test]
async fn each_family_sees_its_own_result_and_one_that_has_answered_meanwhile_still_waits() {
    let kita = Kita::new().await;
    let (mia, [ben, tom, ida]) = (&kita.mia, kita.more_hedgehogs(["Ben", "Tom", "Ida"]).await);
    let answers = [(mia, NEEDS_PLACE), (&ben, CAN_MANAGE), (&tom, STAYS_HOME), (&ida, NEEDS_PLACE)];
    let notice = kita.shortage(&kita.hedgehogs, "2027-03-01", &answers).await;
    let undecided =
        async || kita.erika.managed(kita.id, "questions { undecidedCount }").await[0]["undecidedCount"].clone();
    assert_eq!(undecided().await, 3);

    let decided = kita.erika.give_out(&notice, &[mia], &[&ben]).await.data();
    assert_eq!(json!(column(&decided, "hasPlace")), json!([false, null, true, null]));
    assert_eq!(
        json!(join_all([mia, &ben, &tom, &ida].map(|child| kita.result(child))).await),
        json!([true, false, null, null])
    );
    assert_eq!(undecided().await, 1);
}

#[tokio::test]
async fn a_place_outlasts_a_comment_but_not_staying_home_or_another_day() {
    let kita = Kita::new().await;
    let notice = kita.shortage(&kita.hedgehogs, "2027-03-01", &[(&kita.mia, NEEDS_PLACE)]).await;
    kita.erika.give_out(&notice, &[&kita.mia], &[]).await.data();
    for (choice, has_place) in [(NEEDS_PLACE, json!(true)), (STAYS_HOME, Value::Null), (NEEDS_PLACE, Value::Null)] {
        let answer = kita.parent.answer(&kita.mia.card, &notice, choice, json!({ "comment": "Until noon" })).await;
        assert_eq!(answer.data()["hasPlace"], has_place);
    }
    kita.erika.give_out(&notice, &[&kita.mia], &[]).await.data();
    let draft = |day| merged(asking("EMERGENCY_CARE"), json!({ "event": { "date": day } }));
    let reworded = kita.erika.revise(&notice, &kita.hedgehogs, draft("2027-03-01")).await.data();
    assert_eq!(kita.result(&kita.mia).await, true);
    kita.erika.revise(&reworded, &kita.hedgehogs, draft("2027-03-02")).await.data();
    assert_eq!(kita.parent.of_card(&kita.mia.card, "answers { hasPlace }").await, json!([]));
    assert_eq!(kita.erika.give_out(&reworded, &[], &[]).await.code(), CONFLICT);
}

#[tokio::test]
async fn a_family_that_was_refused_while_it_could_manage_waits_again_once_it_needs_a_place() {
    let kita = Kita::new().await;
    let (mia, [ben, ida]) = (&kita.mia, kita.more_hedgehogs(["Ben", "Ida"]).await);
    let answers = [(mia, CAN_MANAGE), (&ben, CAN_MANAGE), (&ida, NEEDS_PLACE)];
    let notice = kita.shortage(&kita.hedgehogs, "2027-03-01", &answers).await;
    kita.erika.give_out(&notice, &[&ben], &[mia, &ida]).await.data();
    for (child, has_place) in [(mia, Value::Null), (&ben, json!(true)), (&ida, json!(false))] {
        let answer = kita.parent.answer(&child.card, &notice, NEEDS_PLACE, json!({ "comment": "On call" })).await;
        assert_eq!(answer.data()["hasPlace"], has_place);
    }
    assert_eq!(kita.erika.managed(kita.id, "questions { undecidedCount }").await, json!([{ "undecidedCount": 1 }]));
}

#[tokio::test]
async fn places_are_given_all_or_none() {
    let kita = Kita::new().await;
    let (mia, [ben, tom, ida]) = (&kita.mia, kita.more_hedgehogs(["Ben", "Tom", "Ida"]).await);
    let notice = kita
        .shortage(&kita.hedgehogs, "2027-03-01", &[(mia, NEEDS_PLACE), (&ben, STAYS_HOME), (&ida, NEEDS_PLACE)])
        .await;
    kita.admin.move_children(&[&ida], &kita.foxes).await.data();
    assert_eq!(kita.admin.give_out(&notice, &[mia], &[mia]).await.invalid_field(), Some("withoutPlace"));
    for (child, name) in [(&ben, "Ben"), (&tom, "Tom"), (&ida, "Ida")] {
        let refusal = kita.admin.give_out(&notice, &[mia], &[child]).await;
        assert!(refusal.code() == CONFLICT && refusal.message().contains(name), "{}", refusal.body);
    }
    assert_eq!(kita.erika.give_out(&notice, &[mia], &[&kita.zoe]).await.code(), NOT_FOUND);
    let consent = kita.erika.publish(&kita.hedgehogs, asking("CONSENT")).await.data();
    assert_eq!(kita.erika.give_out(&consent, &[], &[]).await.code(), NOT_FOUND);
    kita.erika.mutate("removeNotice", json!({ "id": notice["id"] })).await.data();
    assert_eq!(kita.erika.give_out(&notice, &[mia], &[]).await.code(), CONFLICT);
    assert_eq!(kita.app.rows("answer WHERE has_place IS NOT NULL").await, 0);
}

#[tokio::test]
async fn the_team_sees_who_stayed_home_the_last_times_however_often_other_groups_were_short() {
    let kita = Kita::new().await;
    let (mia, [ben]) = (&kita.mia, kita.more_hedgehogs(["Ben"]).await);
    let first = kita.shortage(&kita.hedgehogs, "2027-03-02", &[(mia, NEEDS_PLACE), (&ben, NEEDS_PLACE)]).await;
    kita.erika.give_out(&first, &[&ben], &[mia]).await.data();
    kita.shortage(&kita.hedgehogs, "2027-03-03", &[(mia, STAYS_HOME), (&ben, CAN_MANAGE)]).await;
    let called_off = kita.shortage(&kita.hedgehogs, "2027-03-04", &[(&ben, STAYS_HOME)]).await;
    kita.erika.mutate("removeNotice", json!({ "id": called_off["id"] })).await.data();
    for _ in 0..10 {
        kita.shortage(&kita.foxes, "2027-03-04", &[(&kita.zoe, STAYS_HOME)]).await;
    }
    let now = kita.shortage(&kita.hedgehogs, "2027-03-05", &[(&ben, STAYS_HOME)]).await;
    let expected = json!([{ "childId": mia.id, "days": ["2027-03-03", "2027-03-02"] }]);
    assert_eq!(kita.admin.about(kita.id, &now, "stayedHome { childId days }").await, expected);
}

#[tokio::test]
async fn a_child_that_stays_home_at_the_moment_of_the_decision_holds_no_place() {
    let kita = Kita::new().await;
    let other = kita.app.second_instance().await;
    let (erika, mia) = (kita.erika.on(&other), [&kita.mia]);
    for _ in 0..8 {
        let notice = kita.shortage(&kita.hedgehogs, "2027-03-01", &[(&kita.mia, NEEDS_PLACE)]).await;
        let (answer, decision) = tokio::join!(
            kita.parent.answer(&kita.mia.card, &notice, STAYS_HOME, json!({})),
            erika.give_out(&notice, &mia, &[])
        );
        assert!(answer.code() == OK && [OK, CONFLICT].contains(&decision.code()));
    }
    assert_eq!(kita.app.rows("answer WHERE has_place IS NOT NULL").await, 0);
}
