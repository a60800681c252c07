//! Tying uploads to a post.

use super::*;

async fn own_attachments(parent: &Client, note: &Pinned) -> Value {
    parent.ask(&format!("ownNote {{ {ATTACHMENTS} }}"), note.proof()).await.data()["attachments"].clone()
}

#[tokio::test]
async fn an_id_joins_one_post_of_its_kita_and_its_side() {
    let (app, team) = with_photos().await;
    let (other, parent) = (app.team_of(team.owner.clone(), team.admin.clone()).await, app.client());
    other.admin.set_photos(&other.board, true).await;
    let of_parent = parent.upload(&team.board, &photo()).await.file_id();
    let of_team = team.admin.upload_as_team(team.kita_id, &pdf(100)).await.file_id();
    let naming = |id: &str| json!({ "attachmentIds": [id] });
    for answer in [
        parent.pin_with(&other.board, naming(&of_parent)).await,
        parent.pin_with(&team.board, naming(&of_team)).await,
        parent.pin_with(&team.board, naming(&uuid::Uuid::new_v4().to_string())).await,
        parent.pin_with(&team.board, naming("no id")).await,
        other.notice_with(naming(&of_team)).await,
        team.notice_with(naming(&of_parent)).await,
    ] {
        assert_eq!(answer.invalid_field(), Some("attachmentIds"));
    }

    let second = app.second_instance().await;
    let pins =
        join_all([&app, &second, &app].map(async |app| app.client().pin_with(&team.board, naming(&of_parent)).await));
    let (pins, notices) = tokio::join!(pins, join_all((0..3).map(|_| team.notice_with(naming(&of_team)))));
    for answers in [pins, notices] {
        assert_eq!([count(&answers, OK), count(&answers, "BAD_REQUEST")], [1, 2]);
    }
    let thief = parent.pinned(&team.board, "Mine").await;
    let edit = parent.edit(&thief, json!({ "title": "Mine", "attachmentIds": [of_parent] })).await;
    assert_eq!(edit.invalid_field(), Some("attachmentIds"));
}

#[tokio::test]
async fn a_note_takes_three_and_a_notice_six_and_a_refused_form_keeps_its_files() {
    let (app, team) = with_photos().await;
    let (parent, file) = (app.client(), photo());
    let ids = |answers: Vec<Answer>| answers.iter().map(Answer::file_id).collect::<Vec<_>>();
    let of_parent = ids(join_all((0..4).map(|_| parent.upload(&team.board, &file))).await);
    let of_team = ids(join_all((0..7).map(|_| team.admin.upload_as_team(team.kita_id, &file))).await);
    for (input, field) in [
        (json!({ "attachmentIds": of_parent }), "attachmentIds"),
        (json!({ "attachmentIds": [of_parent[0], "gone"] }), "attachmentIds"),
        (json!({ "attachmentIds": of_parent[..1], "attachmentDescriptions": ["a", "b"] }), "attachmentDescriptions"),
        (
            json!({ "attachmentIds": of_parent[..1], "attachmentDescriptions": ["x".repeat(201)] }),
            "attachmentDescriptions",
        ),
        (json!({ "attachmentIds": of_parent[..1], "title": " " }), "title"),
    ] {
        assert_eq!(parent.pin_with(&team.board, input).await.invalid_field(), Some(field));
    }
    assert_eq!(team.notice_with(json!({ "attachmentIds": of_team })).await.invalid_field(), Some("attachmentIds"));

    let input = json!({ "attachmentIds": of_parent[..3], "attachmentDescriptions": ["", " A red\nhat "] });
    let attachments = own_attachments(&parent, &parent.listed(&team.board, input).await.note).await;
    assert_eq!(json!(column(&attachments, "id")), json!(of_parent[..3]));
    assert_eq!(json!(column(&attachments, "description")), json!([null, "A red hat", null]));
    let notice = team.notice_with(json!({ "attachmentIds": of_team[..6] })).await.data();
    assert_eq!(json!(column(&notice["attachments"], "id")), json!(of_team[..6]));
    let twice = team.notice_with(json!({ "attachmentIds": [of_team[6], of_team[6]] })).await.data();
    assert_eq!(column(&twice["attachments"], "id").len(), 1);
}

#[tokio::test]
async fn a_double_tap_or_a_retry_after_a_lost_answer_gives_the_same_post_with_its_files() {
    let (app, team) = with_photos().await;
    let (parent, file) = (app.client(), photo());
    let (first, second) = (parent.upload(&team.board, &file).await, parent.upload(&team.board, &file).await);
    let input = json!({ "title": "Hat", "authorKey": key(1), "attachmentIds": [first.file_id()] });
    let pins = join_all((0..3).map(|_| parent.listed(&team.board, input.clone()))).await;
    assert!(pins.iter().all(|pinned| pinned.note.id == pins[0].note.id));
    let edit = json!({ "title": "Hat", "version": 1, "attachmentIds": [second.file_id()] });
    let edits = join_all((0..3).map(|_| parent.edit(&pins[0].note, edit.clone()))).await;
    assert!(edits.iter().all(|edited| edited.data()["editsLeft"] == 9));
    assert_eq!(column(&own_attachments(&parent, &pins[0].note).await, "id"), [second.file_id()]);

    let draft = async || json!({ "title": "Menu", "attachmentIds": [team.admin.upload_as_team(team.kita_id, &file).await.file_id()] });
    let (old, new) = (draft().await, draft().await);
    let create = |_| team.admin.create_notice_with(team.kita_id, old.clone(), json!({ "retryKey": key(2) }));
    let created: Vec<_> = join_all((0..3).map(create)).await.iter().map(Answer::data).collect();
    assert!(created.iter().all(|notice| *notice == created[0]));
    let edits = join_all((0..3).map(|_| team.admin.edit_notice(&created[0], new.clone()))).await;
    assert!(edits.iter().all(|edited| edited.data()["version"] == 2));
    assert_eq!((app.rows("note").await, stored(&app).await), (2, [2, 4]));
}

#[tokio::test]
async fn an_edit_keeps_the_pictures_unless_it_lists_others_and_adds_none_once_photos_are_off() {
    let (app, team) = with_photos().await;
    let (parent, file) = (app.client(), photo());
    let [a, b, c] = [(); 3].map(|()| parent.upload(&team.board, &file));
    let [a, b, c] = [a.await.file_id(), b.await.file_id(), c.await.file_id()];
    let input = json!({ "attachmentIds": [a, b], "attachmentDescriptions": ["A", "B"] });
    let note = parent.listed(&team.board, input).await.note;
    team.admin.set_photos(&team.board, false).await;
    assert_eq!(parent.pin_with(&team.board, json!({ "attachmentIds": [c] })).await.code(), "FORBIDDEN");

    for (edit, code, descriptions) in [
        (json!({}), OK, json!(["A", "B"])),
        (json!({ "attachmentDescriptions": [] }), OK, json!(["A", "B"])),
        (json!({ "attachmentDescriptions": ["C"] }), "BAD_REQUEST", json!(["A", "B"])),
        (json!({ "attachmentIds": [a, c] }), "FORBIDDEN", json!(["A", "B"])),
        (json!({ "attachmentIds": [b, a] }), OK, json!(["B", "A"])),
        (json!({ "attachmentIds": [a], "attachmentDescriptions": [""] }), OK, json!([null])),
        (json!({ "attachmentIds": [] }), OK, json!([])),
    ] {
        assert_eq!(parent.edit(&note, merged(json!({ "title": "Hat" }), edit.clone())).await.code(), code, "{edit}");
        let left = column(&own_attachments(&parent, &note).await, "description");
        assert_eq!(
            (app.rows("file WHERE note_id IS NOT NULL").await, json!(left)),
            (left.len(), descriptions),
            "{edit}"
        );
    }
    assert_eq!(stored(&app).await, [1, 2], "only the unused upload is left");
}
