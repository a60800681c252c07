//! Making, reading and revoking cards.

use super::*;

#[tokio::test]
async fn a_card_has_140_bits_which_its_address_holds_in_the_fragment() {
    let kita = Kita::new().await;
    let Card { code, url, .. } = &kita.mia.card;
    assert!(regex::Regex::new("^([0-9A-Z]{4}-){6}[0-9A-Z]{4}$").unwrap().is_match(code), "{code}");
    assert_eq!(*url, kita.app.config.url(&format!("/card#{}", code.replace('-', "").to_lowercase())));
}

#[tokio::test]
async fn a_card_works_as_people_type_or_paste_it() {
    let kita = Kita::new().await;
    let Card { code, url, .. } = &kita.mia.card;
    let arabic = |typed: char| typed.to_digit(10).and_then(|digit| char::from_u32(0x660 + digit)).unwrap_or(typed);
    for typed in [
        code.to_lowercase(),
        code.replace('-', ""),
        format!(" {}\r\n", code.replace('-', " ")),
        code.replace('-', " – "),
        format!("\u{200F}{}\u{200E}", code.replace('-', "\u{A0}")),
        code.replace('0', "O").replace('1', "l"),
        code.chars().map(arabic).collect(),
        url.clone(),
        format!("Here it is: <{url}>."),
    ] {
        assert_eq!(kita.parent.children(&[&typed]).await.data()[0]["name"], "Mia", "{typed}");
    }
}

#[tokio::test]
async fn all_wrong_cards_get_one_answer_and_store_nothing() {
    let kita = Kita::new().await;
    let (code, revoked) = (&kita.mia.card.code, kita.admin.another_card(&kita.mia).await);
    kita.admin.revoke(&revoked).await.data();
    kita.admin.set_last_day(&[&kita.zoe], Some("2027-03-01")).await.data();
    kita.set_clock(HOUR);
    let (mistyped, longer) = (code.chars().rev().collect::<String>(), format!("{code}7"));
    let wrong = [&revoked.code, &kita.zoe.card.code, &mistyped, &code[1..], &longer, "", "#", &kita.hedgehogs.link];
    assert_eq!(kita.parent.children(&wrong).await.data(), json!(vec![Value::Null; 8]));

    let parent = kita.parent.language("en");
    for card in wrong {
        let refusal = parent.report_absence(&revoked, json!({ "card": card })).await;
        assert_eq!(refusal.error()["extensions"], json!({ "code": NOT_FOUND, "status": 404 }));
        assert_eq!(
            refusal.message(),
            "This card doesn't work. Please check the code, or ask the Kita’s team for a new card."
        );
    }
    assert_eq!(kita.app.rows("absence").await, 0);
}

#[tokio::test]
async fn siblings_cards_add_up_across_kitas() {
    let kita = Kita::new().await;
    let (nils, his_group) = kita.elsewhere().await;
    let cards = [&*nils.card.code, "wrong", &kita.zoe.card.code, &kita.mia.card.code, &kita.mia.card.url];
    let children = kita.parent.children(&cards).await.data();
    assert_eq!(json!(column(&children, "name")), json!(["Nils", null, "Zoe", "Mia", "Mia"]));
    for (child, group) in [(&children[0], &his_group), (&children[2], &kita.foxes), (&children[3], &kita.hedgehogs)] {
        assert_eq!(
            json!([child["kitaId"], child["boardId"], child["link"]]),
            json!([group.kita_id, group.id, group.link])
        );
    }
    assert_eq!(kita.parent.children(&[]).await.data(), json!([]));
    assert_eq!(kita.parent.children(&[cards[0]; 9]).await.invalid_field(), Some("cards"));
}

#[tokio::test]
async fn a_child_has_up_to_six_cards_and_each_is_revoked_alone() {
    let kita = Kita::new().await;
    let answers = join_all([(); 8].map(|()| kita.admin.create_card(&kita.mia.id, json!({})))).await;
    assert_eq!([count(&answers, OK), count(&answers, LIMIT_REACHED)], [5, 3]);
    let other = Card::from(&answers.iter().find(|answer| answer.code() == OK).unwrap().data());

    kita.admin.revoke(&kita.mia.card).await.data();
    assert_eq!([kita.works(&kita.mia.card).await, kita.works(&other).await], [false, true]);
    assert_eq!(kita.admin.revoke(&kita.mia.card).await.code(), NOT_FOUND);
    kita.admin.another_card(&kita.mia).await;
}

#[tokio::test]
async fn a_second_try_replaces_the_card_whose_answer_was_lost_but_none_in_use() {
    let kita = Kita::new().await;
    let create = async || kita.admin.create_card(&kita.mia.id, json!({ "retryKey": key("Adam") })).await;
    let (lost, second) = (Card::from(&create().await.data()), Card::from(&create().await.data()));
    assert_eq!((kita.works(&lost).await, kita.works(&second).await, kita.app.rows("card").await), (false, true, 3));
    assert_eq!(create().await.code(), CONFLICT);
    assert!(kita.works(&second).await);
}

#[tokio::test]
async fn a_new_sheet_ends_the_lost_one_but_no_card_in_use() {
    let kita = Kita::new().await;
    let (mia, zoe, nils) = (&kita.mia, &kita.zoe, kita.elsewhere().await.0);
    kita.parent.scan(&mia.card).await;
    let before = kita.app.dump("card").await;
    assert_eq!(kita.admin.make_sheet(&[zoe, &nils]).await.code(), NOT_FOUND);
    assert_eq!(kita.app.dump("card").await, before);

    let lost = kita.admin.make_sheet(&[zoe, mia]).await.data();
    let sheet = kita.admin.make_sheet(&[zoe, mia, zoe]).await.data();
    assert_eq!(column(&sheet, "childId"), [&*zoe.id, &mia.id]);
    for card in [zoe.card.clone(), Card::from(&lost[0]), Card::from(&lost[1])] {
        assert!(!kita.works(&card).await);
    }
    for card in [mia.card.clone(), nils.card, Card::from(&sheet[0]), Card::from(&sheet[1])] {
        assert!(kita.works(&card).await);
    }
}

#[tokio::test]
async fn admins_see_on_which_day_a_card_was_last_used_and_educators_see_no_cards() {
    let kita = Kita::new().await;
    kita.admin.another_card(&kita.mia).await;
    let field = format!(r#"child(id: "{}") {{ cards {{ lastUsedOn }} }}"#, kita.mia.id);
    for (time, day) in [(-SECOND, "2027-03-01"), (SECOND, "2027-03-02")] {
        kita.set_clock(time);
        kita.parent.scan(&kita.mia.card).await;
        assert_eq!(
            kita.admin.managed(kita.id, &field).await["cards"],
            json!([{ "lastUsedOn": day }, { "lastUsedOn": null }])
        );
    }
    assert_eq!(kita.erika.managed(kita.id, &field).await, json!({ "cards": null }));
}

#[tokio::test]
async fn a_card_is_neither_a_link_nor_a_token() {
    let kita = Kita::new().await;
    let code = &kita.mia.card.code;
    assert_eq!(kita.parent.kita(code).await.code(), NOT_FOUND);
    assert_eq!(kita.parent.bearing(code).viewer().await, None);
}

#[tokio::test]
async fn cards_and_roles_survive_a_backup_and_a_revoked_card_stays_dead() {
    let kita = Kita::new().await;
    kita.parent.report_absence(&kita.mia.card, json!({ "message": "Fever" })).await.data();
    kita.admin.revoke(&kita.zoe.card).await.data();
    let (directory, storage) = (tempfile::TempDir::new().unwrap(), Storage::new().await);
    let file = directory.path().join("kibo.backup").display().to_string();
    kita.app.storage.kibo(&["backup", &file]).run().success();
    storage.kibo(&["restore", &file]).run().success();

    let restored = TestApp::start(kita.app.settings.clone(), storage.into(), kita.app.clock.clone()).await;
    let cards = [&*kita.mia.card.code, &kita.zoe.card.code];
    assert_eq!(restored.client().children(&cards).await.data(), kita.parent.children(&cards).await.data());
    assert_eq!(kita.names(&kita.erika.on(&restored), "children").await, ["Mia"]);
    assert_eq!(kita.owner.on(&restored).managed(kita.id, "cards").await, true);
    assert_lacks(&std::fs::read_to_string(file).unwrap(), &cards[0].replace('-', ""));
}
