//! Who gets a child's answers and messages, and how long they are kept.

use super::*;

const TABLES: [&str; 4] = ["answer", "child_seen", "place WHERE child_id IS NOT NULL", "message"];

impl Kita {
    /// Mia's family does all that a card can. Returns a notice for the whole Kita, which ends on 2 March.
    async fn busy_family(&self) -> Value {
        let (parent, card) = (&self.parent, &self.mia.card);
        let talk = json!({ "label": "Talk", "places": 1, "event": { "date": "2027-03-02" } });
        let draft = |words| {
            let more = json!({ "text": words, "boardIds": null, "askSeen": true, "cardsOnly": true });
            merged(asking("CONSENT"), more)
        };
        let first = self.admin.publish(&self.topic, draft("By bus")).await.data();
        parent.answer(card, &first, &[0], json!({ "name": "Anna Weber" })).await.data();
        let edit = merged(draft("By train"), json!({ "tabs": [talk] }));
        let notice = self.admin.revise(&first, &self.topic, edit).await.data();
        parent.answer(card, &notice, &[1], json!({ "name": "Jan Weber", "comment": "Travel sickness" })).await.data();
        parent.see_for_child(card, &notice).await.data();
        parent.book(card, &notice, 0).await.data();
        parent.write_with(card, json!({ "readyMade": "COMES_LATER", "text": "Dentist" })).await.data();
        notice
    }

    async fn kept(&self) -> Vec<usize> {
        join_all(TABLES.map(|table| self.app.rows(table))).await
    }
}

#[tokio::test]
async fn only_those_who_care_for_a_child_read_its_answers_and_messages() {
    let kita = Kita::new().await;
    let (app, id) = (&kita.app, kita.busy_family().await["id"].clone());
    let unanswered = kita.admin.publish(&kita.topic, asking("CONSENT")).await.data()["id"].clone();
    let fields = [
        format!("answers(noteId: {id}) {{ childName }}"),
        format!("earlierAnswers(noteId: {id}) {{ childName }}"),
        format!("unanswered(noteId: {unanswered}) {{ name }}"),
        format!("seenByChild(noteId: {id}) {{ seen {{ name }} }}"),
        "unreadMessages { childName }".to_owned(),
        "childrenWithoutBell { name }".to_owned(),
        "children { messages { childName } }".to_owned(),
    ];
    for (who, caller, code, sees) in [
        ("admin", kita.admin.browser.clone(), OK, true),
        ("educator", kita.erika.browser.clone(), OK, true),
        ("another group's educator", kita.frank.browser.clone(), OK, false),
        ("council", kita.council.browser.clone(), FORBIDDEN, false),
        ("token without the right", app.client().bearing(&kita.owner.api_token().await), FORBIDDEN, false),
        ("operator", app.operator().await.browser, NOT_FOUND, false),
    ] {
        for field in &fields {
            let answer = caller.ask(&format!("managedKita {{ {field} }}"), json!({ "id": kita.id })).await;
            assert_eq!((answer.code(), answer.body.contains("Mia")), (code, sees), "{field} as {who}");
        }
        for field in [format!("stayedHome(noteId: {id}) {{ days }}"), "questions { askedCount }".to_owned()] {
            assert_eq!(caller.ask(&format!("managedKita {{ {field} }}"), json!({ "id": kita.id })).await.code(), code);
        }
    }
    let (_, elsewhere) = kita.elsewhere().await;
    app.admit(elsewhere.kita_id, &kita.council).await;
    for field in &fields[..4] {
        let answer = kita.council.ask(&format!("managedKita {{ {field} }}"), json!({ "id": elsewhere.kita_id })).await;
        assert_eq!(answer.code(), NOT_FOUND, "{field} through another Kita");
    }
    let all = "children { answers { round } seenIds appointmentIds messages { id } }";
    let zoes = kita.parent.ask(all, json!({ "cards": [kita.zoe.card.code] })).await.data();
    assert_eq!(zoes, json!([{ "answers": [], "seenIds": [], "appointmentIds": [], "messages": [] }]));
}

#[tokio::test]
async fn the_export_and_a_childs_download_hold_all_of_it() {
    let kita = Kita::new().await;
    let notice = json!({ "id": kita.busy_family().await["id"], "title": "Outing" });
    kita.erika.mutate("setChildrenPhotos { id }", json!({ "ids": [kita.mia.id], "allowed": false })).await.data();
    let (export, child) =
        (kita.admin.export(kita.id).await.json, kita.owner.download_child(&kita.mia).await.json["child"].take());
    assert!(export["children"].as_array().unwrap().contains(&child));

    let answers = child["answers"].as_array().unwrap().iter();
    let answers = answers
        .map(|it| json!([it["notice"], it["words"]["text"], it["options"], it["name"], it["comment"], it["counts"]]));
    let expected = [
        json!([notice, "By bus", ["Ja"], "Anna Weber", null, false]),
        json!([notice, "By train", ["Nein"], "Jan Weber", "Travel sickness", true]),
    ];
    assert_eq!(Vec::from_iter(answers), expected);
    assert_eq!([&child["seen"][0]["notice"], &child["appointments"][0]["notice"]], [&notice; 2]);
    assert_eq!(column(&child["messages"], "text"), ["Wir kommen heute später.\nDentist"]);
    assert_eq!(child["photosAllowed"], false);
    let exported = &export["boards"][0]["notices"][0];
    assert_eq!([&exported["cardsOnly"], &exported["question"]["kind"]], [&json!(true), &json!("CONSENT")]);

    let token = kita.app.client().bearing(&kita.owner.api_token().await);
    let others = token.export(kita.id).await.body + &kita.owner.download_child(&kita.zoe).await.body;
    for secret in ["Weber", "Dentist", &kita.mia.id] {
        assert_lacks(&others, secret);
    }
}

#[tokio::test]
async fn messages_go_after_90_days_and_answers_with_their_past_notice() {
    let kita = Kita::new().await;
    let notice = kita.busy_family().await;
    kita.app.clock.advance(DAY * 90 - SECOND);
    kita.app.clean_up().await;
    assert_eq!(kita.head().await.unread(kita.id).await.len(), 1);
    kita.app.clock.advance(SECOND);
    assert!(kita.head().await.unread(kita.id).await.is_empty());
    assert_eq!(kita.parent.thread(&kita.mia.card).await, json!([]));
    kita.app.clean_up().await;
    assert_eq!(kita.kept().await, [2, 1, 1, 0]);

    kita.app.clock.set(START + DAY * 401);
    kita.app.clean_up().await;
    assert_eq!(kita.head().await.about(kita.id, &notice, "answers { name }").await, json!([{ "name": "Jan Weber" }]));
    kita.app.clock.advance(DAY);
    kita.app.clean_up().await;
    assert_eq!(kita.kept().await, [0; 4]);
}

#[tokio::test]
async fn all_of_it_returns_with_a_child_and_is_deleted_with_it() {
    let kita = Kita::new().await;
    let notice = kita.busy_family().await;
    let shown = async || {
        let answers = kita.erika.about(kita.id, &notice, "answers { name }").await;
        [column(&answers, "name").len(), kita.erika.unread(kita.id).await.len()]
    };
    kita.erika.remove_child(&kita.mia).await.data();
    assert_eq!(shown().await, [0, 0]);
    kita.erika.restore_child(&kita.mia, None).await.data();
    assert_eq!(shown().await, [1, 1]);

    kita.owner.erase_child(&kita.mia).await.data();
    assert_eq!(kita.kept().await, [0; 4]);
    let everything = kita.app.dump_all().await.replace('-', "");
    for secret in ["Weber", "Dentist", &kita.mia.id.replace('-', "")] {
        assert_lacks(&everything, secret);
    }
}

#[tokio::test]
async fn an_undecided_legal_notice_keeps_no_child_of_an_erased_kita() {
    let settings = with_operator(Settings { budget_limits: Some(only("")), ..Settings::default() });
    let kita = Kita::of(TestApp::with(settings).await).await;
    kita.busy_family().await;
    kita.parent.report_with(&kita.app.reportable(&kita.hedgehogs).await, operator_notice()).await.data();
    kita.owner.mutate("deleteKita", json!({ "kitaId": kita.id })).await.data();
    kita.owner.mutate("deleteKitaForGood", json!({ "kitaId": kita.id, "password": PASSWORD })).await.data();
    kita.app.clean_up().await;
    assert_eq!([kita.app.rows("kita").await, kita.app.rows("child").await], [1, 0]);
    assert_eq!(kita.kept().await, [0; 4]);
}
