//! What happens at the same moment. The second party talks to another process, so only the database keeps them apart.

use super::*;

const ROUNDS: usize = 8;

#[tokio::test]
async fn a_double_tap_and_both_parents_at_once_make_one_absent_child() {
    let kita = Kita::new().await;
    let (other, fathers) = (kita.app.second_instance().await, kita.admin.another_card(&kita.mia).await);
    let elsewhere = other.client();
    let tries =
        [(&kita.parent, &kita.mia.card, 1), (&elsewhere, &kita.mia.card, 1), (&elsewhere, &fathers, 2)].repeat(3);
    let answers =
        join_all(tries.iter().map(|(phone, card, name)| phone.report_absence(card, json!({ "key": key(name) })))).await;
    assert_eq!([count(&answers, OK), kita.app.rows("absence WHERE version = 1").await], [9, 2]);
    let counts = kita.erika.managed(kita.id, "attendance { expectedCount illCount }").await;
    assert_eq!(counts, json!([{ "expectedCount": 0, "illCount": 1 }]));
}

#[tokio::test]
async fn of_two_parents_who_change_one_report_one_is_told_of_the_other() {
    let kita = Kita::new().await;
    let (other, fathers) = (kita.app.second_instance().await, kita.admin.another_card(&kita.mia).await);
    let (father, mut absence) = (other.client(), kita.parent.report_absence(&fathers, json!({})).await.data());
    for round in 0..ROUNDS {
        let change =
            |who| json!({ "id": absence["id"], "version": absence["version"], "message": format!("{who} {round}") });
        let changes =
            [kita.parent.report_absence(&kita.mia.card, change("Mum")), father.report_absence(&fathers, change("Dad"))];
        let answers = join_all(changes).await;
        assert_eq!([count(&answers, OK), count(&answers, CONFLICT)], [1, 1]);
        absence = answers.iter().find(|answer| answer.code() == OK).unwrap().data();
        assert_eq!(father.scan(&fathers).await["absences"], json!([absence]));
    }
}

#[tokio::test]
async fn a_change_never_counts_as_seen_and_never_undoes_a_withdrawal() {
    let kita = Kita::new().await;
    let other = kita.app.second_instance().await;
    let (card, erika, father) = (&kita.mia.card, kita.erika.on(&other), other.client());
    for _ in 0..ROUNDS {
        let absence = kita.parent.report_absence(card, json!({})).await.data();
        let change = |message| kita.parent.report_absence(card, json!({ "id": absence["id"], "message": message }));
        let (changed, seen) = tokio::join!(change("Fever"), erika.acknowledge(&absence));
        assert!([OK, CONFLICT].contains(&seen.code()));
        assert_eq!(
            father.scan(card).await["absences"],
            json!([merged(changed.data(), json!({ "acknowledged": false }))])
        );

        let (changed, withdrawn) = tokio::join!(change("Cough"), father.withdraw_absence(card, &absence));
        assert!([OK, CONFLICT].contains(&changed.code()) && withdrawn.code() == OK);
        assert_eq!(father.scan(card).await["absences"], json!([]));
    }
}

#[tokio::test]
async fn a_report_that_meets_a_revocation_is_stored_exactly_if_it_is_confirmed() {
    let kita = Kita::new().await;
    let other = kita.app.second_instance().await;
    let (admin, mut confirmed) = (kita.admin.on(&other), 0);
    for _ in 0..ROUNDS {
        let card = admin.another_card(&kita.mia).await;
        let (report, revocation) = tokio::join!(kita.parent.report_absence(&card, json!({})), admin.revoke(&card));
        assert!([OK, NOT_FOUND].contains(&report.code()) && revocation.code() == OK);
        confirmed += usize::from(report.code() == OK);
        assert_eq!((kita.app.rows("absence").await, kita.works(&card).await), (confirmed, false));
    }
}

#[tokio::test]
async fn a_card_that_ends_between_its_look_up_and_the_write_stores_nothing() {
    use kibo::children::absences::{self, Report, Target};
    use kibo::children::access::Guardian;
    use kibo::entity::absence::Reason;
    use kibo::kitas::card::CardHolder;
    use kibo::platform::client_key::ClientKey;
    use kibo::platform::error::Error;

    let kita = Kita::new().await;
    let cards = [kita.mia.card.code.clone(), kita.zoe.card.code.clone()];
    let holders = CardHolder::of_all(&kita.app, &cards).await.unwrap();
    kita.admin.revoke(&kita.mia.card).await.data();
    kita.admin.remove_child(&kita.zoe).await.data();
    for holder in holders.into_iter().map(Option::unwrap) {
        let today = kita.app.config.calendar.day_of(kita.app.now());
        let (target, report) =
            (Target::Key(ClientKey::for_retries(None).unwrap()), Report::new(today, today, Reason::Ill, None));
        let late = absences::report(&kita.app, Guardian::Family(&holder), holder.child().id, target, report.unwrap());
        assert!(matches!(late.await, Err(Error::UnknownCard)));
    }
    assert_eq!(kita.app.rows("absence").await, 0);
}

#[tokio::test]
async fn a_card_whose_first_scan_has_worked_outlasts_the_new_sheet_that_it_met() {
    let kita = Kita::new().await;
    let other = kita.app.second_instance().await;
    let admin = kita.admin.on(&other);
    for round in 0..ROUNDS {
        let child = admin.enrol(&kita.foxes, &format!("Child {round}")).await;
        let children = [&child];
        let (has_worked, sheet) = tokio::join!(kita.works(&child.card), admin.make_sheet(&children));
        assert_eq!((sheet.code(), kita.works(&child.card).await), (OK, has_worked));
    }
}

#[tokio::test]
async fn two_colleagues_who_paste_one_list_add_each_child_once() {
    let kita = Kita::new().await;
    let other = kita.app.second_instance().await;
    let staff = [kita.admin.browser.clone(), kita.erika.on(&other)];
    let answers = join_all(staff.iter().map(|staff| staff.add_children(&kita.hedgehogs, ["Ben", "Tom"]))).await;
    assert_eq!((answers[0].data(), kita.app.rows("child").await), (answers[1].data(), 4));
}
