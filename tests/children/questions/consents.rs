//! What a consent was given to stays on record, and a change to it asks anew.

use std::io::Cursor;

use super::*;

impl Kita {
    /// The draft of one with these files.
    async fn consent_to(&self, files: &[&[u8]]) -> Value {
        let mut ids = Vec::new();
        for file in files {
            ids.push(self.erika.upload_as_team(self.id, file).await.file_id());
        }
        merged(asking("CONSENT"), json!({ "attachmentIds": ids, "cardsOnly": false }))
    }
}

#[tokio::test]
async fn a_consent_to_other_words_or_another_date_stays_on_record_and_is_asked_anew() {
    let kita = Kita::new().await;
    let (board, card) = (&kita.hedgehogs, &kita.mia.card);
    let draft = |words, day| merged(asking("CONSENT"), json!({ "text": words, "event": { "date": day } }));
    let first = kita.erika.publish(board, draft("By bus", "2027-03-10")).await.data();
    let mut notice = kita
        .erika
        .revise(&first, board, merged(draft("By bus", "2027-03-10"), json!({ "askSeen": true })))
        .await
        .data();
    kita.parent.answer(card, &first, &[0], signed()).await.data();

    for changed in [draft("By bus", "2027-03-11"), draft("By train", "2027-03-11")] {
        assert_eq!(kita.counting(&notice).await, ["Mia"]);
        let edited = kita.erika.revise(&notice, board, changed.clone()).await.data();
        assert_eq!(kita.erika.revise(&notice, board, changed).await.data(), edited, "a retry");
        assert_eq!(kita.parent.answer(card, &notice, &[0], signed()).await.code(), CONFLICT);
        assert_eq!(kita.parent.of_card(card, "answers { round }").await, json!([]));
        assert_eq!(kita.erika.about(kita.id, &edited, "unanswered { name }").await, json!([{ "name": "Mia" }]));
        notice = edited;
        assert_eq!(kita.parent.answer(card, &notice, &[0], signed()).await.data()["changed"], false);
    }
    let earlier = kita.erika.about(kita.id, &notice, "earlierAnswers { words { text event { date } } }").await;
    let words = |day| json!({ "text": "By bus", "event": { "date": day } });
    assert_eq!(column(&earlier, "words"), [words("2027-03-11"), words("2027-03-10")]);
}

#[tokio::test]
async fn a_consent_is_asked_anew_for_another_pdf_but_not_for_a_picture() {
    let kita = Kita::new().await;
    let mut notice = kita.erika.publish(&kita.hedgehogs, asking("CONSENT")).await.data();
    for (file, round) in [(photo(), 1), (pdf(100), 3)] {
        let files = json!({ "attachmentIds": [kita.erika.upload_as_team(kita.id, &file).await.file_id()] });
        notice = kita.erika.revise(&notice, &kita.hedgehogs, merged(asking("CONSENT"), files)).await.data();
        assert_eq!(notice["question"]["round"], round);
    }
}

#[tokio::test]
async fn a_replaced_pdf_that_has_a_consent_stays_on_record_for_the_team_alone() {
    let kita = Kita::new().await;
    let (board, form) = (&kita.hedgehogs, pdf(1000));
    let first = kita.erika.publish(board, kita.consent_to(&[&form, &photo()]).await).await.data();
    kita.parent.answer(&kita.mia.card, &first, &[0], signed()).await.data();
    let by_link = kita.parent.ask("overview { notices { attachments { url } } }", json!({ "link": board.link })).await;
    let by_card = kita.parent.of_card(&kita.mia.card, "questions { attachments { url } }").await;
    let parents = [&by_link.data()["notices"], &by_card].map(|notices| text(&notices[0]["attachments"][0]["url"]));
    let statuses = async || join_all(parents.iter().map(async |url| kita.parent.get(url).await.status)).await;
    assert_eq!(statuses().await, [200, 200]);

    let unanswered = kita.erika.revise(&first, board, kita.consent_to(&[&pdf(2000)]).await).await.data();
    kita.erika.revise(&unanswered, board, asking("CONSENT")).await.data();
    kita.app.clock.advance(MINUTE * 180);
    kita.app.clean_up().await;
    assert_eq!((kita.app.rows("file").await, statuses().await), (1, vec![404, 404]));
    let earlier = kita.erika.about(kita.id, &first, "earlierAnswers { words { pdfs { id url bytes } } }").await;
    let kept = &earlier[0]["words"]["pdfs"];
    assert_eq!(column(kept, "bytes"), [1000]);
    assert!(kita.erika.get(&text(&kept[0]["url"])).await.bytes == form);
    for stranger in [&kita.frank, &kita.council] {
        assert_eq!(stranger.get(&text(&kept[0]["url"])).await.status, 404);
    }

    let child = kita.owner.download_child(&kita.mia).await.json["child"].take();
    assert_eq!(column(&child["answers"][0]["words"]["pdfs"], "id"), column(kept, "id"));
    let export = kita.admin.get(&format!("/export/{}.zip", kita.id)).await;
    let mut archive = zip::ZipArchive::new(Cursor::new(export.bytes)).unwrap();
    assert_eq!(archive.by_name(&format!("files/{}.pdf", text(&kept[0]["id"]))).unwrap().size(), 1000);
}

#[tokio::test]
async fn a_consents_pdf_outlasts_a_past_notices_other_files_and_goes_with_the_answers() {
    let kita = Kita::new().await;
    let draft = merged(kita.consent_to(&[&pdf(1000), &photo()]).await, json!({ "event": { "date": "2027-03-02" } }));
    let notice = kita.erika.publish(&kita.hedgehogs, draft).await.data();
    kita.parent.answer(&kita.mia.card, &notice, &[0], signed()).await.data();
    let url = text(&notice["attachments"][0]["url"]);
    for (days, files, status) in [(401, 1, 200), (402, 0, 404)] {
        kita.app.clock.set(START + DAY * days);
        kita.app.clean_up().await;
        let left = ["file", "answer", "note WHERE attachments IS NOT NULL"].map(|table| kita.app.rows(table));
        assert_eq!(join_all(left).await, [files, files, 0]);
        assert_eq!(kita.head().await.get(&url).await.status, status);
    }
}

#[tokio::test]
async fn a_copied_pdf_is_on_record_only_with_a_consent_of_its_own_and_can_then_be_attached_again() {
    let kita = Kita::new().await;
    let board = &kita.hedgehogs;
    let source = kita.erika.publish(board, kita.consent_to(&[&pdf(1000)]).await).await.data();
    kita.parent.answer(&kita.mia.card, &source, &[0], signed()).await.data();
    let files = json!({ "attachmentsFrom": source["id"], "attachmentIds": [source["attachments"][0]["id"]] });
    let with_copy = merged(asking("CONSENT"), files);
    let mut notice = kita.erika.publish(board, with_copy.clone()).await.data();
    for (is_answered, files) in [(false, 1), (true, 2)] {
        if is_answered {
            kita.parent.answer(&kita.mia.card, &notice, &[0], signed()).await.data();
        }
        notice = kita.erika.revise(&notice, board, asking("CONSENT")).await.data();
        assert_eq!(kita.app.rows("file").await, files);
        notice = kita.erika.revise(&notice, board, with_copy.clone()).await.data();
        assert!(kita.erika.get(&text(&notice["attachments"][0]["url"])).await.bytes == pdf(1000));
    }
}

#[tokio::test]
async fn a_consent_to_a_weekly_date_is_asked_anew_only_for_more_days_and_stays_on_record_with_its_rule() {
    let kita = Kita::new().await;
    let rule = |until: &str| json!({ "everyWeeks": 1, "until": until, "except": ["2027-03-09"] });
    let swimming =
        |until| merged(asking("CONSENT"), json!({ "event": { "date": "2027-03-02" }, "repeat": rule(until) }));
    let [tom] = kita.more_hedgehogs(["Tom"]).await;
    let first = kita.admin.publish(&kita.hedgehogs, swimming("2027-03-30")).await.data();
    kita.parent.answer(&kita.mia.card, &first, &[0], signed()).await.data();
    let shorter = kita.admin.revise(&first, &kita.hedgehogs, swimming("2027-03-23")).await.data();
    kita.parent.answer(&tom.card, &shorter, &[0], signed()).await.data();
    assert_eq!(kita.counting(&shorter).await, ["Mia", "Tom"]);

    let longer = kita.admin.revise(&shorter, &kita.hedgehogs, swimming("2027-04-06")).await.data();
    assert!(kita.counting(&longer).await.is_empty());
    let field = "earlierAnswers { childName words { repeat { everyWeeks until except } } }";
    let given = |child, until| json!({ "childName": child, "words": { "repeat": rule(until) } });
    let expected = json!([given("Tom", "2027-03-23"), given("Mia", "2027-03-30")]);
    assert_eq!(kita.admin.about(kita.id, &longer, field).await, expected);
}

#[tokio::test]
async fn a_consent_that_meets_an_edit_never_counts_for_the_new_words() {
    let kita = Kita::new().await;
    let other = kita.app.second_instance().await;
    let (erika, mut confirmed) = (kita.erika.on(&other), 0);
    let mut notice = erika.publish(&kita.hedgehogs, asking("CONSENT")).await.data();
    for round in 0..8 {
        let draft = merged(asking("CONSENT"), json!({ "text": format!("Words {round}") }));
        let (answer, edit) = tokio::join!(
            kita.parent.answer(&kita.mia.card, &notice, &[0], signed()),
            erika.revise(&notice, &kita.hedgehogs, draft)
        );
        assert!([OK, CONFLICT].contains(&answer.code()));
        confirmed += usize::from(answer.code() == OK);
        notice = edit.data();
        assert_eq!((kita.counting(&notice).await.len(), kita.app.rows("answer").await), (0, confirmed));
    }
}
