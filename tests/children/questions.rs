//! A question that is answered once for each child: its presets, its deadline and its rounds.

mod consents;

use super::*;

fn signed() -> Value {
    json!({ "name": "Anna Weber" })
}

fn own(labels: &[&str], multiple: bool) -> Value {
    let options = Value::from_iter(labels.iter().map(|label| json!({ "label": label })));
    json!({ "question": { "kind": "OWN", "options": options, "multiple": multiple } })
}

impl Kita {
    async fn counting(&self, notice: &Value) -> Vec<Value> {
        column(&self.admin.about(self.id, notice, "answers { childName }").await, "childName")
    }

    async fn days_on_offer(&self, notice: &Value) -> Vec<String> {
        let arguments = json!({ "link": self.hedgehogs.link, "ids": [notice["id"]] });
        let found = self.parent.ask("notesByIds { question { options { day } } }", arguments).await.data();
        column(&found[0]["question"]["options"], "day").iter().map(|day| text(day)[8..].to_owned()).collect()
    }
}

#[tokio::test]
async fn a_consent_has_name_time_and_card_and_the_team_sees_who_is_missing() {
    let kita = Kita::new().await;
    kita.more_hedgehogs(["Ben"]).await;
    let notice = kita.erika.publish(&kita.hedgehogs, asking("CONSENT")).await.data();
    kita.app.clock.advance(HOUR);
    let answer = kita.parent.answer(&kita.mia.card, &notice, &[0], signed()).await.data();

    assert_eq!([&answer["cardCreatedAt"], &answer["answeredAt"]].map(instant), [Some(START), Some(START + HOUR)]);
    assert_eq!(
        [&answer["name"], &answer["byTeam"], &answer["changed"]],
        [&json!("Anna Weber"), &json!(false), &json!(false)]
    );
    assert_eq!(answer["optionIds"], json!([notice["question"]["options"][0]["id"]]));
    assert_eq!(kita.erika.about(kita.id, &notice, &format!("answers {ANSWER}")).await, json!([answer]));
    assert_eq!(kita.erika.about(kita.id, &notice, "unanswered { name }").await, json!([{ "name": "Ben" }]));
    let progress = "questions { askedCount answeredCount undecidedCount }";
    let expected = json!([{ "askedCount": 2, "answeredCount": 1, "undecidedCount": 0 }]);
    assert_eq!(
        [kita.erika.managed(kita.id, progress).await, kita.frank.managed(kita.id, progress).await],
        [expected, json!([])]
    );
}

#[tokio::test]
async fn every_language_has_its_own_words_for_the_presets() {
    let kita = Kita::new().await;
    for kind in ["EMERGENCY_CARE", "CONSENT"] {
        kita.erika.publish(&kita.hedgehogs, asking(kind)).await.data();
        kita.app.clock.advance(MINUTE);
    }
    let labels = async |tag| {
        let notices =
            kita.parent.language(tag).of_card(&kita.mia.card, "questions { question { options { label } } }").await;
        [0, 1].map(|index| column(&notices[index]["question"]["options"], "label")).concat()
    };
    let english = ["Yes", "No", "We need a place", "We can manage without if need be", "We are staying home"];
    assert_eq!(labels("en").await, english);
    let mut wordings = std::collections::HashSet::new();
    for language in kibo::platform::language::Language::ALL {
        assert!(wordings.insert(labels(language.tag()).await[2].to_string()), "{}", language.tag());
    }
}

#[tokio::test]
async fn any_card_changes_the_answer_all_of_them_see_it_and_a_retry_changes_nothing() {
    let kita = Kita::new().await;
    let (fathers, [ben]) = (kita.admin.another_card(&kita.mia).await, kita.more_hedgehogs(["Ben"]).await);
    let notice = kita.erika.publish(&kita.hedgehogs, asking("CONSENT")).await.data();
    let first = kita.parent.answer(&kita.mia.card, &notice, &[0], signed()).await.data();
    kita.app.clock.advance(MINUTE);
    assert_eq!(kita.parent.answer(&kita.mia.card, &notice, &[0], signed()).await.data(), first);

    let second = kita.parent.answer(&fathers, &notice, &[1], json!({ "name": "Jan Weber" })).await.data();
    assert_eq!((&second["changed"], kita.app.rows("answer").await), (&json!(true), 1));
    for (card, expected) in [(&kita.mia.card, json!([second])), (&fathers, json!([second])), (&ben.card, json!([]))] {
        assert_eq!(kita.parent.of_card(card, &format!("answers {ANSWER}")).await, expected);
    }
}

#[tokio::test]
async fn after_the_deadline_only_the_team_enters_an_answer_which_is_marked_as_such() {
    let kita = Kita::new().await;
    let draft = json!({ "question": { "kind": "CONSENT", "closesOn": "2027-03-01" } });
    let notice = kita.erika.publish(&kita.hedgehogs, draft).await.data();
    kita.set_clock(-SECOND);
    let in_time = kita.parent.answer(&kita.mia.card, &notice, &[0], signed()).await.data();

    kita.set_clock(TimeDelta::zero());
    let late = kita.parent.language("en").answer(&kita.mia.card, &notice, &[1], signed()).await;
    assert_eq!((late.code(), late.message()), (CONFLICT, "The deadline for this question has passed."));
    assert_eq!(kita.parent.answer(&kita.mia.card, &notice, &[0], signed()).await.data(), in_time);
    assert_eq!(
        kita.parent.of_card(&kita.mia.card, "questions { question { closed } }").await[0]["question"]["closed"],
        true
    );

    let on_paper = kita.erika.answer_as_team(&kita.mia, &notice, &[1], signed()).await.data();
    assert_eq!([&on_paper["byTeam"], &on_paper["cardCreatedAt"]], [&json!(true), &Value::Null]);
    assert_eq!(kita.parent.of_card(&kita.mia.card, &format!("answers {ANSWER}")).await, json!([on_paper]));
}

#[tokio::test]
async fn a_bad_answer_is_refused_with_its_cause_and_stores_nothing() {
    let kita = Kita::new().await;
    let publish = async |draft| kita.erika.publish(&kita.hedgehogs, draft).await.data();
    let (notice, other) = (publish(asking("CONSENT")).await, publish(asking("CONSENT")).await);
    let (parent, card) = (&kita.parent, &kita.mia.card);
    let options = |id: Value| json!({ "optionIds": [id] });
    for (positions, change, field) in [
        (&[0][..], json!({ "name": null }), "name"),
        (&[0], json!({ "name": " \u{200B} " }), "name"),
        (&[0], json!({ "name": "a".repeat(61) }), "name"),
        (&[0], json!({ "comment": "a".repeat(301) }), "comment"),
        (&[], json!({}), "optionIds"),
        (&[0, 1], json!({}), "optionIds"),
        (&[], options(json!("yes")), "optionIds"),
        (&[], options(json!(format!("{}.2", text(&notice["id"])))), "optionIds"),
        (&[], options(other["question"]["options"][0]["id"].clone()), "optionIds"),
    ] {
        let input = merged(signed(), change);
        assert_eq!(
            parent.answer(card, &notice, positions, input.clone()).await.invalid_field(),
            Some(field),
            "{input}"
        );
        assert_eq!(kita.erika.answer_as_team(&kita.mia, &notice, positions, input).await.invalid_field(), Some(field));
    }
    assert_eq!(parent.answer(card, &notice, &[0], merged(signed(), json!({ "version": 2 }))).await.code(), CONFLICT);
    assert_eq!(parent.answer(&kita.zoe.card, &notice, &[0], signed()).await.code(), NOT_FOUND);
    assert_eq!(kita.admin.answer_as_team(&kita.zoe, &notice, &[0], signed()).await.code(), NOT_FOUND);
    assert_eq!(parent.answer(card, &publish(json!({})).await, &[], signed()).await.code(), NOT_FOUND);

    let scheduled = publish(merged(asking("CONSENT"), json!({ "publishAt": START + DAY }))).await;
    kita.erika.mutate("removeNotice", json!({ "id": other["id"] })).await.data();
    for hidden in [&scheduled, &other] {
        assert_eq!(parent.answer(card, hidden, &[0], signed()).await.code(), NOT_FOUND);
    }
    kita.app.set_paused(&kita.hedgehogs, true).await;
    assert_eq!(parent.answer(card, &notice, &[0], signed()).await.code(), "KITA_PAUSED");
    assert_eq!(kita.app.rows("answer").await, 0);
}

#[tokio::test]
async fn a_bad_question_is_refused_and_so_is_any_without_cards_or_from_the_council() {
    let kita = Kita::new().await;
    let closing = |day| json!({ "question": { "kind": "CONSENT", "closesOn": day } });
    for (draft, field) in [
        (own(&["Yes"], false), "question"),
        (own(&["Yes"; 13], false), "question"),
        (own(&["Yes", " "], false), "question"),
        (own(&["Yes", &"a".repeat(61)], false), "question"),
        (json!({ "question": { "kind": "CONSENT", "options": [{ "label": "Perhaps" }] } }), "question"),
        (closing("2027-02-28"), "question"),
        (merged(closing("2027-03-02"), json!({ "publishAt": START + DAY * 3 })), "question"),
        (merged(closing("2027-03-05"), json!({ "expiresOn": "2027-03-04" })), "expiresOn"),
        (asking("HOLIDAY_CARE"), "event"),
        (holidays("2027-03-06", "2027-03-07"), "event"),
        (holidays("2027-03-01", "2027-06-01"), "event"),
    ] {
        assert_eq!(kita.erika.publish(&kita.hedgehogs, draft.clone()).await.invalid_field(), Some(field), "{draft}");
    }
    assert_eq!(kita.council.publish(&kita.hedgehogs, asking("CONSENT")).await.code(), FORBIDDEN);
    kita.owner.switch_cards(kita.id, false).await.data();
    assert_eq!(kita.admin.publish(&kita.hedgehogs, asking("CONSENT")).await.invalid_field(), Some("question"));
    assert_eq!(kita.app.rows("note").await, 0);
}

#[tokio::test]
async fn no_edit_takes_answers_away_that_the_families_could_not_give_again() {
    let kita = Kita::new().await;
    let draft = |title, day| json!({ "title": title, "question": { "kind": "CONSENT", "closesOn": day } });
    let notice = kita.erika.publish(&kita.hedgehogs, draft("Zoo", "2027-03-01")).await.data();
    kita.parent.answer(&kita.mia.card, &notice, &[0], signed()).await.data();
    let revise = async |draft| kita.erika.revise(&notice, &kita.hedgehogs, draft).await;
    let put_off = merged(draft("Zoo", "2027-03-09"), json!({ "publishAt": START + DAY }));
    assert_eq!(revise(put_off).await.invalid_field(), Some("publishAt"));

    kita.set_clock(TimeDelta::zero());
    assert_eq!(revise(draft("Farm", "2027-03-01")).await.invalid_field(), Some("question"));
    kita.erika.mutate("clearResponses { id }", json!({ "id": notice["id"] })).await.data();
    assert_eq!(kita.counting(&notice).await, ["Mia"]);
    assert_eq!(revise(draft("Farm", "2027-03-02")).await.data()["question"]["round"], 2);
}

#[tokio::test]
async fn an_own_question_takes_several_options_and_a_comment_and_its_options_last_through_edits() {
    let kita = Kita::new().await;
    let (board, [ben]) = (&kita.hedgehogs, kita.more_hedgehogs(["Ben"]).await);
    let notice = kita.erika.publish(board, own(&["Cake", "Salad", "Juice"], true)).await.data();
    let more = merged(signed(), json!({ "comment": "<b>No nuts</b>" }));
    let answer = kita.parent.answer(&kita.mia.card, &notice, &[2, 0, 0], more).await.data();
    assert_eq!([&answer["comment"], &answer["name"]], [&json!("<b>No nuts</b>"), &Value::Null]);
    kita.parent.answer(&ben.card, &notice, &[0], json!({})).await.data();

    let juice = &notice["question"]["options"][2]["id"];
    let draft = |multiple| {
        let options = json!([{ "label": "Bread" }, { "id": juice, "label": "Apple juice" }]);
        json!({ "question": { "kind": "OWN", "options": options, "multiple": multiple } })
    };
    let edited = kita.erika.revise(&notice, board, draft(true)).await.data();
    assert_eq!(kita.erika.about(kita.id, &notice, "answers { optionIds }").await, json!([{ "optionIds": [juice] }]));
    assert_eq!(kita.erika.about(kita.id, &notice, "unanswered { name }").await, json!([{ "name": "Ben" }]));
    assert_eq!(kita.parent.answer(&ben.card, &notice, &[0], json!({})).await.invalid_field(), Some("optionIds"));

    let single = kita.erika.revise(&edited, board, draft(false)).await.data();
    assert!(kita.counting(&single).await.is_empty());
    assert_eq!(kita.parent.answer(&ben.card, &single, &[0, 1], json!({})).await.invalid_field(), Some("optionIds"));
}

#[tokio::test]
async fn holiday_care_offers_the_weekdays_on_which_a_group_that_it_asks_is_open() {
    let kita = Kita::new().await;
    let close = async |board, event: Value, more| {
        let draft = merged(json!({ "readyMade": { "kind": "CLOSED" }, "event": event }), more);
        kita.admin.publish(board, draft).await.data();
    };
    close(&kita.topic, json!({ "date": "2027-03-03", "lastDay": "2027-03-04" }), json!({})).await;
    let draft = holidays("2027-03-04", "2027-03-11");
    let (ours, all) = (
        kita.admin.publish(&kita.hedgehogs, draft.clone()).await.data(),
        kita.admin.publish(&kita.topic, draft).await.data(),
    );
    assert_eq!(kita.days_on_offer(&ours).await, ["05", "08", "09", "10", "11"]);
    kita.parent.answer(&kita.mia.card, &ours, &[0, 1], json!({})).await.data();

    close(&kita.hedgehogs, json!({ "date": "2027-03-08" }), json!({})).await;
    // The link must learn of neither.
    close(&kita.topic, json!({ "date": "2027-03-09" }), json!({ "cardsOnly": true })).await;
    close(&kita.topic, json!({ "date": "2027-03-10" }), json!({ "publishAt": START + DAY })).await;
    assert_eq!(kita.days_on_offer(&ours).await, ["05", "09", "10", "11"]);
    assert_eq!(kita.days_on_offer(&all).await, ["05", "08", "09", "10", "11"]);
    let friday = &ours["question"]["options"][0]["id"];
    assert_eq!(kita.parent.of_card(&kita.mia.card, "answers { optionIds }").await, json!([{ "optionIds": [friday] }]));
    assert_eq!(kita.parent.answer(&kita.mia.card, &ours, &[1], json!({})).await.invalid_field(), Some("optionIds"));
}

#[tokio::test]
async fn holiday_care_leaves_out_each_day_of_a_weekly_closure() {
    let kita = Kita::new().await;
    let (event, repeat) = (json!({ "date": "2027-03-02" }), json!({ "everyWeeks": 1, "until": "2027-06-30" }));
    let closure = json!({ "readyMade": { "kind": "CLOSED" }, "event": event, "repeat": repeat });
    kita.admin.publish(&kita.topic, closure).await.data();
    let care = kita.admin.publish(&kita.hedgehogs, holidays("2027-03-08", "2027-03-10")).await.data();
    assert_eq!(kita.days_on_offer(&care).await, ["08", "10"]);
}

#[tokio::test]
async fn a_weekly_date_for_cards_only_lacks_its_closed_days() {
    let kita = Kita::new().await;
    let closure = json!({ "readyMade": { "kind": "CLOSED" }, "event": { "date": "2027-03-02" } });
    kita.admin.publish(&kita.topic, closure).await.data();
    let (event, repeat) = (json!({ "date": "2027-03-02" }), json!({ "everyWeeks": 1, "until": "2027-03-09" }));
    let swimming = json!({ "title": "Swimming", "cardsOnly": true, "event": event, "repeat": repeat });
    kita.admin.publish(&kita.hedgehogs, swimming).await.data();
    let notices = kita.parent.of_card(&kita.mia.card, "notices { repeatDays }").await;
    assert_eq!(notices, json!([{ "repeatDays": ["2027-03-09"] }]));
}

#[tokio::test]
async fn no_day_at_all_is_an_answer_and_only_more_days_ask_anew() {
    let kita = Kita::new().await;
    let mut notice = kita.erika.publish(&kita.hedgehogs, holidays("2027-03-08", "2027-03-12")).await.data();
    kita.parent.answer(&kita.mia.card, &notice, &[], json!({})).await.data();
    for (last_day, counting) in [("2027-03-14", vec!["Mia"]), ("2027-03-11", vec!["Mia"]), ("2027-03-15", vec![])] {
        notice = kita.erika.revise(&notice, &kita.hedgehogs, holidays("2027-03-08", last_day)).await.data();
        assert_eq!(kita.counting(&notice).await, counting, "{last_day}");
    }
}

#[tokio::test]
async fn whoever_has_only_the_link_sees_the_question_and_no_answer() {
    let kita = Kita::new().await;
    let notice = kita.erika.publish(&kita.hedgehogs, own(&["Cake", "Salad"], false)).await.data();
    let (view, everything) =
        (kita.parent.view_path(&kita.hedgehogs).await, "notices { version seenCount question { options { label } } }");
    let read = async || {
        let tag = kita.parent.ask("kita { changeTag }", json!({ "link": kita.hedgehogs.link })).await.body;
        tag + &kita.parent.ask(everything, kita.hedgehogs.address()).await.body + &kita.parent.get(&view).await.body
    };
    let before = read().await;
    assert!(before.contains("Cake · Salad") && before.contains("Rückmeldung in der App oder beim Team."));
    kita.parent.answer(&kita.mia.card, &notice, &[0], json!({})).await.data();
    assert_eq!(read().await, before);
}

#[tokio::test]
async fn an_own_questions_options_are_translated_and_shown_to_the_operator_with_a_legal_notice() {
    let translator = Translator::start(Api::Libre).await;
    let settings = translator.settings(Settings { budget_limits: Some(only("")), ..Settings::default() });
    let kita = Kita::of(TestApp::with(with_operator(settings)).await).await;
    let operator = kita.app.operator().await;
    kita.owner.mutate("setKitaTranslation { id }", json!({ "kitaId": kita.id, "enabled": true })).await.data();
    let draft = merged(own(&["Kuchen", "Salat"], false), json!({ "title": "Was bringt ihr zu unserem Fest mit?" }));
    let id = json!({ "noteId": kita.erika.publish(&kita.hedgehogs, draft).await.data()["id"] });

    let arguments = merged(id.clone(), json!({ "link": kita.hedgehogs.link }));
    let translation = kita.parent.language("tr").ask("translation { questionOptions }", arguments).await.data();
    assert_eq!(translation["questionOptions"], json!(["[tr] Kuchen", "[tr] Salat"]));
    kita.parent.report_with(&merged(kita.hedgehogs.address(), id), operator_notice()).await.data();
    assert_eq!(
        operator.console("legalNotices { nodes { labels } }").await["nodes"][0]["labels"],
        json!(["Kuchen", "Salat"])
    );
}

#[tokio::test]
async fn a_child_that_changes_its_group_is_asked_there_and_keeps_its_answers_to_past_notices() {
    let kita = Kita::new().await;
    let publish = async |board, until| {
        kita.admin.publish(board, merged(asking("CONSENT"), json!({ "expiresOn": until }))).await.data()
    };
    let (past, old, new) = (
        publish(&kita.hedgehogs, "2027-03-01").await,
        publish(&kita.hedgehogs, "2027-03-09").await,
        publish(&kita.foxes, "2027-03-09").await,
    );
    for notice in [&past, &old] {
        kita.parent.answer(&kita.mia.card, notice, &[0], signed()).await.data();
    }
    kita.set_clock(HOUR);
    kita.admin.move_children(&[&kita.mia], &kita.foxes).await.data();
    assert_eq!([kita.counting(&past).await, kita.counting(&old).await], [vec!["Mia"], vec![]]);
    assert_eq!(kita.parent.of_card(&kita.mia.card, "questions { id }").await, json!([{ "id": new["id"] }]));
    assert_eq!(column(&kita.frank.about(kita.id, &new, "unanswered { name }").await, "name"), ["Mia", "Zoe"]);
}

#[tokio::test]
async fn both_parents_at_once_leave_one_answer() {
    let kita = Kita::new().await;
    let (other, fathers) = (kita.app.second_instance().await, kita.admin.another_card(&kita.mia).await);
    let (notice, father) = (kita.erika.publish(&kita.hedgehogs, asking("CONSENT")).await.data(), other.client());
    let tries = [(&kita.parent, &kita.mia.card, [0]), (&father, &fathers, [1])].repeat(4);
    let answers =
        join_all(tries.iter().map(|(phone, card, choice)| phone.answer(card, &notice, choice, signed()))).await;
    assert_eq!([count(&answers, OK), kita.app.rows("answer WHERE changed").await], [8, 1]);
}
