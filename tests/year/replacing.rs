//! A notice that takes its predecessor down, and a copy's files.

use kibo::entity::member::Role;
use kibo::posts::notices::replace::Replacement;

use super::*;

fn menu(title: &str, predecessor: &Value) -> Value {
    json!({ "title": title, "replacesId": predecessor["id"] })
}

fn in_days(days: i32, draft: Value) -> Value {
    merged(draft, json!({ "publishAt": START + DAY * days }))
}

impl Kita {
    async fn titles_after(&mut self, days: i32) -> Vec<Value> {
        self.skip_days(days).await;
        self.app.run_jobs::<Replacement>().await;
        column(&self.shown().await, "title")
    }

    async fn act(&self, action: &str, notice: &Value) {
        self.staff.mutate(action, json!({ "id": notice["id"] })).await.data();
    }
}

#[tokio::test]
async fn the_old_one_goes_at_once_and_a_retry_leaves_it_restored() {
    let mut kita = Kita::new().await;
    let old = kita.notice(json!({ "title": "Old" })).await;
    kita.app.clock.advance(MINUTE);
    let (kita_id, retry) = (kita.board().kita_id, json!({ "retryKey": key(1) }));
    kita.staff.create_notice_with(kita_id, menu("New", &old), retry.clone()).await.data();
    assert_eq!(kita.titles_after(0).await, ["New"]);
    kita.act("restoreNotice { id }", &old).await;
    kita.staff.create_notice_with(kita_id, menu("New", &old), retry).await.data();
    assert_eq!(kita.titles_after(0).await, ["New", "Old"]);
}

#[tokio::test]
async fn a_scheduled_one_replaces_when_it_appears_even_if_that_is_moved() {
    let mut kita = Kita::new().await;
    let old = kita.notice(json!({ "title": "Old" })).await;
    let new = kita.notice(in_days(1, menu("New", &old))).await;
    for _ in 0..2 {
        kita.staff.edit_notice(&new, in_days(2, menu("New", &old))).await.data();
    }
    assert_eq!(kita.titles_after(1).await, ["Old"]);
    assert_eq!(kita.titles_after(1).await, ["New"]);
    kita.act("restoreNotice { id }", &old).await;
    kita.act("removeNotice", &new).await;
    kita.act("restoreNotice { id }", &new).await;
    assert_eq!(kita.titles_after(1).await, ["New", "Old"]);
}

#[tokio::test]
async fn one_that_never_appears_replaces_nothing_until_it_is_restored_or_replaced_itself() {
    for way in ["restored", "replaced", "changed"] {
        let mut kita = Kita::new().await;
        let old = kita.notice(json!({ "title": "Old" })).await;
        let new = kita.notice(in_days(1, menu("New", &old))).await;
        if way == "changed" {
            kita.staff.edit_notice(&new, in_days(1, json!({ "title": "New" }))).await.data();
        }
        kita.act("removeNotice", &new).await;
        assert_eq!(kita.titles_after(1).await, ["Old"]);
        match way {
            "replaced" => drop(kita.notice(menu("New", &new)).await),
            _ => kita.act("restoreNotice { id }", &new).await,
        }
        let expected: &[&str] = if way == "changed" { &["New", "Old"] } else { &["New"] };
        assert_eq!(kita.titles_after(0).await, expected, "{way}");
    }
}

#[tokio::test]
async fn one_that_has_ended_stays_among_the_past_ones() {
    let mut kita = Kita::new().await;
    let old = kita.notice(json!({ "title": "Old", "expiresOn": "2027-03-01" })).await;
    kita.notice(in_days(2, menu("New", &old))).await;
    assert_eq!(kita.titles_after(2).await, ["New"]);
    assert_eq!(kita.staff.managed(kita.board().kita_id, "pastNotices { title }").await, json!([{ "title": "Old" }]));
}

#[tokio::test]
async fn it_replaces_only_a_notice_that_its_author_may_take_down() {
    let mut kita = Kita::new().await;
    let id = kita.board().kita_id;
    let (ours, other) = (kita.notice(json!({ "title": "Ours" })).await, kita.app.team().await);
    let theirs = other.notice_with(json!({})).await.data();
    assert_eq!(kita.try_notice(menu("New", &theirs)).await.invalid_field(), Some("replacesId"));
    assert_eq!(kita.staff.edit_notice(&ours, menu("New", &ours)).await.invalid_field(), Some("replacesId"));
    let council = kita.app.member(id, "Cem", Role::Council, &[]).await;
    assert_eq!(council.create_notice(id, in_days(1, menu("New", &ours))).await.code(), "FORBIDDEN");
    assert_eq!(kita.try_notice(menu("", &ours)).await.invalid_field(), Some("title"));
    assert_eq!(kita.titles_after(1).await, ["Ours"]);
}

fn copy_of(notice: &Value) -> Value {
    json!({ "attachmentsFrom": notice["id"], "attachmentIds": column(&notice["attachments"], "id") })
}

#[tokio::test]
async fn a_copy_has_files_of_its_own_and_an_edit_that_is_sent_again_makes_no_more() {
    let app = TestApp::with_only("").await;
    let (team, file) = (app.team().await, pdf(300_000));
    let old = team.hang(&[&file, &photo()]).await;
    let new = team.notice_with(merged(copy_of(&old), json!({ "replacesId": old["id"] }))).await.data();
    for _ in 0..2 {
        team.admin.edit_notice(&new, merged(copy_of(&old), json!({ "title": "Corrected" }))).await.data();
    }
    assert_eq!(app.rows("file").await, 4);
    team.admin.mutate("deleteNoticeForGood", json!({ "id": old["id"] })).await.data();
    assert_eq!(app.rows("file").await, 2);
    assert_eq!(team.admin.get(&text(&new["attachments"][0]["url"])).await.bytes, file);
    assert_eq!(team.admin.get(&text(&new["attachments"][1]["previewUrl"])).await.status, 200);
    assert_eq!(team.notice_with(copy_of(&old)).await.invalid_field(), Some("attachmentIds"));
}

#[tokio::test]
async fn files_are_copied_only_for_who_may_see_them_and_while_there_is_room() {
    let settings = Settings { storage_team_mb: Some("1".into()), budget_limits: Some(only("")), ..Settings::default() };
    let app = TestApp::with(settings).await;
    let (team, other) = (app.team().await, app.staff("Nora").await);
    let (old, elsewhere) = (team.hang(&[&pdf(400_000)]).await, app.board().await);
    app.admit(elsewhere.kita_id, &other).await;
    let council = app.member(team.kita_id, "Cem", Role::Council, &[]).await;
    for (staff, kita_id) in [(&other, elsewhere.kita_id), (&council, team.kita_id)] {
        let answer = staff.create_notice(kita_id, merged(copy_of(&old), json!({ "title": "Mine" }))).await;
        assert_eq!(answer.invalid_field(), Some("attachmentIds"));
    }
    team.notice_with(copy_of(&old)).await.data();
    assert_eq!(team.notice_with(copy_of(&old)).await.code(), "LIMIT_REACHED");
    assert_eq!(app.rows("file").await, 2);
}
