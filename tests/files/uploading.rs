//! Who may upload what.

use std::fs;

use super::*;

const TEN_MB: usize = 10 << 20;
const SVG: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>"#;

/// Sends only the head of an upload, and returns the first status. It is 100 once the server reads the body.
async fn begin(url: &str, path: &str, header: &str, length: usize) -> (Socket, u16) {
    let head = format!("POST {path} HTTP/1.1\r\n{header}\r\nExpect: 100-continue\r\nContent-Length: {length}\r\n\r\n");
    let mut socket = Socket::sending(url, &head).await;
    let status = status_of(&mut socket).await;
    if status == 100 {
        socket.read(" Continue\r\n\r\n".len()).await;
    }
    (socket, status)
}

async fn status_of(socket: &mut Socket) -> u16 {
    socket.read("HTTP/1.1 200".len()).await["HTTP/1.1 ".len()..].parse().unwrap()
}

async fn as_parent(app: &TestApp, board: &Board) -> (String, String) {
    (format!("/upload/{}/{}", board.link, board.id), format!("Form-Token: {}", app.client().ripe_token(board).await))
}

async fn as_staff(team: &Team, staff: &Staff) -> (String, String) {
    (format!("/upload/{}", team.kita_id), format!("Authorization: Bearer {}", staff.api_token().await))
}

#[tokio::test]
async fn a_file_that_will_not_do_is_refused_with_its_cause_and_leaves_nothing_behind() {
    let (app, team) = with_photos().await;
    let files_on_disk = || fs::read_dir(app.storage.data_dir()).into_iter().flatten().count();
    let (before, admin, parent) = (files_on_disk(), team.admin.language("en"), app.client().language("en"));
    let (menu, any) = (pdf(3000), "application/octet-stream");
    for (file, name, content_type, said) in [
        (&b""[..], "", any, "empty"),
        (&pdf(TEN_MB + 1), "", any, "larger than 10 MB"),
        (&menu[..2000], "", any, "incomplete"),
        (SVG, "logo.svg", "image/svg+xml", "save the document as a PDF"),
        (SVG, "logo.png", "image/png", "Only PDFs"),
        (b"<html><script>alert(1)</script>%PDF-1.7 %%EOF", "menu.pdf", "application/pdf", "Only PDFs"),
        (b"GIF89a\x01\0\x01\0\0\0\0;", "", any, "Only PDFs"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "IMG_1.HEIC", "image/heic", "Only PDFs"),
        (b"PK\x03\x04", "letter.docx", any, "Only PDFs"),
        (b"\xFF\xD8\xFF<script>alert(1)</script>", "photo.jpg", "image/jpeg", "damaged"),
        (&photo(), "menu.PDF", any, "claims to be a PDF"),
        (&photo(), "", "application/pdf", "claims to be a PDF"),
        (&menu, "photo.jpg", any, "claims to be a picture"),
        (&menu, "", "image/png", "claims to be a picture"),
    ] {
        let answer = admin.post(&format!("/upload/{}?name={name}", team.kita_id), content_type, file).await;
        assert!(cause(&answer).contains(said), "not \"{said}\": {}", answer.body);
    }
    for file in [&menu, SVG] {
        assert!(cause(&parent.upload(&team.board, file).await).contains("a screenshot of it will do"));
    }
    assert_eq!((stored(&app).await, files_on_disk()), ([0, 0], before));
    assert_eq!(
        team.admin.managed(team.kita_id, "storage { parentsToday { usedKilobytes } }").await["parentsToday"]["usedKilobytes"],
        0
    );

    // The apps send a shrunk picture under the name that it had.
    admin.post(&format!("/upload/{}?name=IMG_1.HEIC", team.kita_id), "image/png", photo()).await.file_id();
    admin.upload_as_team(team.kita_id, &pdf(TEN_MB)).await.file_id();
}

#[tokio::test]
async fn who_may_upload_the_budgets_and_the_stated_length_are_checked_before_the_body_is_read() {
    let (app, team) = taking_photos(TestApp::with_only("upload:account-hour=2,upload:client-board-day=1").await).await;
    let (url, board, without_photos) = (app.listen().await, &team.board, app.board().await);
    let (parent, admin) = (as_parent(&app, board).await, as_staff(&team, &team.admin).await);
    let with = |(path, _): &(String, String), header: &str| (path.clone(), header.to_owned());
    let foreign = as_parent(&app, &without_photos).await;
    let unripe = format!("Form-Token: {}", text(&app.client().form_token(board).await.data()["token"]));
    let cookie = format!("Cookie: {}", team.owner.cookie(SESSION_COOKIE).unwrap().stripped());
    for (name, (path, header), length, status) in [
        ("a visitor", with(&admin, "X: y"), 9, 401),
        ("a foreign page", with(&admin, &format!("{cookie}\r\nSec-Fetch-Site: cross-site")), 9, 401),
        ("a session", with(&admin, &cookie), 9, 100),
        ("a stranger", as_staff(&team, &app.staff("Sven").await).await, 9, 404),
        ("too long", admin.clone(), TEN_MB + 1, 400),
        ("an API token", admin.clone(), TEN_MB, 100),
        ("once more", admin.clone(), 9, 100),
        ("the account's budget", admin.clone(), 9, 429),
        ("no token", with(&parent, "X: y"), 9, 400),
        ("an unripe token", with(&parent, &unripe), 9, 400),
        ("another board's token", with(&parent, &foreign.1), 9, 400),
        ("another Kita's link", as_parent(&app, &board.with_link(&without_photos.link)).await, 9, 404),
        ("photos are off at first", foreign.clone(), 9, 403),
        ("too long for a parent", parent.clone(), TEN_MB + 1, 400),
        ("a parent", parent.clone(), 9, 100),
        ("the network's budget", parent.clone(), 9, 429),
    ] {
        assert_eq!(begin(&url, &path, &header, length).await.1, status, "{name}");
    }
    assert_eq!(stored(&app).await, [0, 0]);
}

#[tokio::test]
async fn what_ends_the_right_to_upload_also_ends_an_upload_that_is_under_way() {
    let app = TestApp::with_only("").await;
    let (url, owner, admin) = (app.listen().await, app.staff("Olga").await, app.staff("Adam").await);
    for (change, by_team, status) in [
        ("new link", false, 404),
        ("photos off", false, 403),
        ("read-only", false, 403),
        ("paused", false, 402),
        ("paused", true, 402),
        ("left", true, 404),
    ] {
        let team = app.team_of(owner.clone(), admin.clone()).await;
        let (board, file) = (&team.board, photo());
        admin.set_photos(board, true).await;
        let (path, header) = if by_team { as_staff(&team, &admin).await } else { as_parent(&app, board).await };
        let (mut socket, first) = begin(&url, &path, &header, file.len()).await;
        match change {
            "new link" => _ = app.renew_link(board).await,
            "photos off" => admin.set_photos(board, false).await,
            "read-only" => {
                admin.mutate("setBoardReadOnly { id }", json!({ "boardId": board.id, "readOnly": true })).await.data();
            }
            "paused" => app.set_paused(board, true).await,
            _ => _ = admin.mutate("leaveKita", json!({ "kitaId": team.kita_id })).await.data(),
        }
        socket.send(&file).await;
        let statuses = [first, status_of(&mut socket).await, begin(&url, &path, &header, file.len()).await.1];
        assert_eq!(statuses, [100, status, status], "{change}");
    }
    assert_eq!(stored(&app).await, [0, 0]);
}

#[tokio::test]
async fn an_upload_that_breaks_off_or_stalls_stores_nothing_though_what_has_come_is_a_whole_picture() {
    let (app, team) = with_photos().await;
    let (url, (path, header), file) = (app.listen().await, as_parent(&app, &team.board).await, photo());
    let (mut broken, _) = begin(&url, &path, &header, file.len() + 1).await;
    let (mut stalled, _) = begin(&url, &path, &header, file.len() + 1).await;
    broken.send(&file).await;
    stalled.send(&file).await;
    drop(broken);
    skip(SECOND * 121).await;

    assert!(stalled.until_closed().await.contains("120"));
    assert_eq!(stored(&app).await, [0, 0]);
}

#[tokio::test]
async fn an_upload_without_a_post_goes_after_two_hours() {
    let (app, team) = with_photos().await;
    let parent = app.client();
    let (early, late) = (parent.upload(&team.board, &photo()).await, parent.upload(&team.board, &photo()).await);
    team.admin.upload_as_team(team.kita_id, &pdf(100)).await.file_id();
    app.clock.advance(HOUR * 2 - SECOND);
    app.clean_up().await;
    assert_eq!(stored(&app).await, [3, 5]);
    parent.pin_with(&team.board, json!({ "attachmentIds": [early.file_id()] })).await.data();

    app.clock.advance(SECOND);
    let too_late = parent.pin_with(&team.board, json!({ "attachmentIds": [late.file_id()] })).await;
    assert_eq!(too_late.invalid_field(), Some("attachmentIds"));
    app.clean_up().await;
    assert_eq!(stored(&app).await, [1, 2]);
}
