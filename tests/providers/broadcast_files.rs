//! The PDFs of the provider's notice.

use super::*;

async fn upload(operator: &Client, name: &str, file: &[u8]) -> Answer {
    operator.post(&format!("/upload/broadcast?name={name}"), "application/octet-stream", file).await
}

fn with_files(ids: &[&str]) -> Value {
    json!({ "sender": "Träger", "title": "Fees", "attachmentIds": ids })
}

async fn edit(operator: &Client, id: &Value, version: i32, notice: Value) -> Answer {
    operator.mutate("editBroadcast", json!({ "id": id, "version": version, "notice": notice })).await
}

/// The address and the content of each file that a Kita's parents get.
async fn files_in(app: &TestApp, board: &Board) -> (Vec<String>, Vec<Vec<u8>>) {
    let overview =
        app.client().ask("overview { notices { attachments { url } } }", json!({ "link": board.link })).await;
    let urls: Vec<_> = column(&overview.data()["notices"][0]["attachments"], "url").iter().map(text).collect();
    let contents = join_all(urls.iter().map(async |url| app.client().get(url).await.bytes)).await;
    (urls, contents)
}

#[tokio::test]
async fn each_kita_gets_a_copy_once_and_it_goes_with_the_notice() {
    let (app, otto) = instance().await;
    let (left_out, boards) = (app.board().await, [app.board().await, app.board().await]);
    let fees = pdf(300_000);
    let id = upload(&otto, "Fees.pdf", &fees).await.file_id();
    let chosen = json!({ "kitaIds": boards.each_ref().map(|board| board.kita_id), "retryKey": "k".repeat(22) });
    let posted = broadcast(&otto, with_files(&[&id]), chosen.clone()).await.data();
    assert_eq!(broadcast(&otto, with_files(&[&id]), chosen).await.data(), posted);
    app.clock.advance(MINUTE * 180);
    app.clean_up().await;

    assert_eq!(app.rows("file").await, 2);
    for board in &boards {
        assert!(files_in(&app, board).await.1 == [&*fees]);
    }
    assert_eq!(app.client().get(&format!("/files/{}/{id}", left_out.link)).await.status, 404);
    let file =
        otto.console("broadcasts { notice { attachments { url name } } }").await[0]["notice"]["attachments"].clone();
    assert_eq!(file[0]["name"], "Fees.pdf");
    assert!(otto.get(&text(&file[0]["url"])).await.bytes == fees);

    otto.mutate("removeBroadcast", json!({ "id": posted })).await.data();
    assert_eq!((app.rows("file").await, app.rows("file_chunk").await), (0, 0));
}

#[tokio::test]
async fn an_edit_keeps_adds_and_drops_files_everywhere_and_can_be_sent_again() {
    let (app, otto) = instance().await;
    let boards = [app.board().await, app.board().await];
    let (fees, form) = (pdf(1000), pdf(2000));
    let fees_id = upload(&otto, "Fees.pdf", &fees).await.file_id();
    let id = broadcast(&otto, with_files(&[&fees_id]), json!({})).await.data();
    let (first_urls, _) = files_in(&app, &boards[1]).await;

    let form_id = upload(&otto, "Form.pdf", &form).await.file_id();
    for _ in 0..2 {
        edit(&otto, &id, 1, with_files(&[&fees_id, &form_id])).await.data();
    }
    let (urls, contents) = files_in(&app, &boards[1]).await;
    assert_eq!((&urls[0], contents, app.rows("file").await), (&first_urls[0], vec![fees, form.clone()], 4));

    edit(&otto, &id, 2, with_files(&[&form_id])).await.data();
    assert_eq!(edit(&otto, &id, 2, with_files(&[&fees_id])).await.code(), "CONFLICT");
    for board in &boards {
        assert_eq!(files_in(&app, board).await.1, [&*form]);
    }
    assert_eq!(app.rows("file").await, 2);
}

#[tokio::test]
async fn an_edit_leaves_one_file_in_each_kita_after_the_first_has_deleted_its_copy() {
    let (app, otto) = instance().await;
    let team = async |[owner, admin]: [&str; 2]| app.team_of(app.staff(owner).await, app.staff(admin).await).await;
    let mut teams = join_all([["Olga", "Adam"], ["Oda", "Anne"], ["Ole", "Arne"]].map(team)).await;
    teams.sort_by_key(|team| team.kita_id);
    let file_id = upload(&otto, "Fees.pdf", &pdf(1000)).await.file_id();
    let id = broadcast(&otto, with_files(&[&file_id]), json!({})).await.data();
    let first = json!({ "id": teams[0].admin.managed(teams[0].kita_id, "notices { id }").await[0]["id"] });
    for step in ["removeNotice", "deleteNoticeForGood"] {
        teams[0].admin.mutate(step, first.clone()).await.data();
    }

    let shown = otto.console("broadcasts { notice { attachments { id } } }").await;
    let notice = with_files(&[&text(&shown[0]["notice"]["attachments"][0]["id"])]);
    for _ in 0..2 {
        edit(&otto, &id, 1, merged(notice.clone(), json!({ "title": "New fees" }))).await.data();
    }
    for team in &teams[1..] {
        assert_eq!(files_in(&app, &team.board).await.1, [pdf(1000)]);
    }
    assert_eq!(app.rows("file").await, 2);
}

#[tokio::test]
async fn it_takes_no_picture_and_opens_no_file_of_a_team() {
    let (app, otto) = instance().await;
    let team = app.team().await;
    let refusal = upload(&otto.language("en"), "Logo.jpg", &photo()).await;
    assert!(refusal.body.contains("only PDFs"), "{}", refusal.body);
    let picture = team.admin.upload_as_team(team.kita_id, &photo()).await.file_id();
    let menu = text(&team.hang(&[&pdf(1000)]).await["attachments"][0]["id"]);
    for id in [&picture, &menu] {
        assert_eq!(broadcast(&otto, with_files(&[id]), json!({})).await.invalid_field(), Some("attachmentIds"));
        assert_eq!(otto.get(&format!("/files/broadcast/{id}")).await.status, 404);
    }
}

#[tokio::test]
async fn it_reaches_no_kita_unless_the_server_has_room_for_all_copies() {
    let (storage_team_mb, storage_total_mb) = (Some("1".into()), Some("4".into()));
    let (app, otto) = instance_with(Settings { storage_team_mb, storage_total_mb, ..settings() }).await;
    let boards = [app.board().await, app.board().await, app.board().await];
    let id = upload(&otto, "Fees.pdf", &pdf(1_500_000)).await.file_id();
    assert_eq!(broadcast(&otto, with_files(&[&id]), json!({})).await.code(), "LIMIT_REACHED");
    assert_eq!(app.rows("note").await, 0);
    let two = json!({ "kitaIds": [boards[0].kita_id, boards[1].kita_id] });
    broadcast(&otto, with_files(&[&id]), two).await.data();
    assert_eq!(app.rows("file").await, 2, "though each is more than a team has room for");
}
