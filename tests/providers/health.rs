//! What the console tells of the instance, and what a backup keeps of the console.

use super::*;

async fn health(operator: &Client, fields: &str) -> Value {
    operator.language("en").console(&format!("health {{ {fields} }}")).await
}

#[tokio::test]
async fn it_shows_when_mail_last_went_and_failed_and_tries_what_the_check_tries() {
    let smtp = Smtp::start(Behaviour::Accept).await;
    let (app, otto) = instance_with(Settings { smtp_url: Some(smtp.url()), ..settings() }).await;
    assert_eq!(
        health(&otto, "version lastMailFailed").await,
        json!({ "version": env!("CARGO_PKG_VERSION"), "lastMailFailed": null })
    );
    assert_eq!(column(&health(&otto, "checks { passed }").await["checks"], "passed"), [true, true]);
    for (name, behaviour) in [("Sonne", Behaviour::Accept), ("Mond", Behaviour::Refuse("550 no"))] {
        smtp.behave(behaviour);
        app.clock.advance(HOUR);
        otto.mutate("createKitaForHead", json!({ "name": name, "email": "hanna@kita.example" })).await.data();
        app.settle().await;
    }
    let kitas = otto.console("kitas { nodes { invitedHead { delivery } } }").await;
    assert_eq!(kitas["nodes"][0]["invitedHead"]["delivery"], "FAILED");

    smtp.behave(Behaviour::Down);
    let found = health(&otto, "lastMailSent lastMailFailed warnings").await;
    assert!(text(&found["lastMailSent"]).starts_with("2027-03-01T01:00"), "{found}");
    assert!(text(&found["lastMailFailed"]).starts_with("2027-03-01T02:00"), "{found}");
    let warnings = found["warnings"].to_string();
    assert!(warnings.contains("CONTROLLER is unset") && !warnings.contains("SMTP_URL"), "{warnings}");
    let checks = health(&otto, "checks { passed text }").await["checks"].clone();
    assert_eq!(column(&checks, "passed"), [true, false]);
    assert!(text(&checks[1]["text"]).contains("SMTP_URL"));
}

#[tokio::test]
async fn mail_that_is_only_written_to_files_does_not_count_as_working() {
    let (app, otto) = instance().await;
    otto.mutate("createKitaForHead", json!({ "name": "Sonne", "email": "hanna@kita.example" })).await.data();
    app.mail().await;
    let found = health(&otto, "warnings lastMailSent checks { passed text }").await;
    assert!(found["warnings"].to_string().contains("mail only goes into files"), "{found}");
    assert_eq!(column(&found["checks"], "passed"), [true, false]);
    assert!(found["lastMailSent"].is_null() && text(&found["checks"][1]["text"]).contains("nobody"), "{found}");

    let smtp = Smtp::start(Behaviour::Accept).await;
    let settings = Settings { smtp_url: Some(smtp.url()), ..settings() };
    let mailing = TestApp::start(settings, app.storage.clone(), app.clock.clone()).await;
    assert_eq!(health(&otto.on(&mailing), "lastMailSent").await["lastMailSent"], Value::Null);
}

#[tokio::test]
async fn it_counts_the_bells_whose_last_push_has_failed() {
    let ((app, otto), service) = (instance().await, PushService::start().await);
    let (board, dispatcher) = (app.board().await, service.dispatcher(&app));
    for host in [GOOGLE, APPLE] {
        app.client().phone(host).subscribe(&board).await.data();
    }
    for (status, failing) in [(403, 1), (201, 0)] {
        service.reply(APPLE, Reply::Status(status));
        app.client().pin_any(&board).await.data();
        app.clock.advance(HOUR);
        dispatcher.run_once().await.unwrap();
        let expected = json!({ "pushSubscriptions": 2, "failingPushSubscriptions": failing });
        assert_eq!(health(&otto, "pushSubscriptions failingPushSubscriptions").await, expected);
    }
}

#[tokio::test]
async fn a_backup_holds_all_of_the_console_but_its_own_time() {
    let (app, otto) = instance().await;
    let (team, table) = (app.team().await, "Kita;E-Mail\nZwerge;hanna@kita.example");
    import_table(&otto, table).await;
    notify(&app, &otto, &team.board, &full_note(&app, &team, "accused").await.note.id).await;
    broadcast(&otto, json!({ "title": "Closed" }), json!({})).await.data();
    let (directory, storage) = (tempfile::tempdir().unwrap(), Storage::new().await);
    let path = |name: &str| directory.path().join(name).display().to_string();
    std::fs::write(path("file"), "").unwrap();
    kibo(&app, &["backup", &path("file/backup")]).failure();
    assert_eq!(health(&otto, "lastBackup").await["lastBackup"], Value::Null);
    assert!(health(&otto, "backupWarning").await["backupWarning"].is_string());
    kibo(&app, &["backup", &path("backup")]).success();
    assert!(health(&otto, "lastBackup").await["lastBackup"].is_string());

    storage.kibo(&["restore", &path("backup")]).run().success();
    let restored = TestApp::start(settings(), storage.into(), app.clock.clone()).await;
    let schema = Schema::of(&app).await;
    for (field, kind) in
        [("legalNotices", "LegalNoticeConnection"), ("log", "OperatorLogConnection"), ("broadcasts", "Broadcast")]
    {
        let field = format!("{field} {}", schema.selection(kind));
        assert_eq!(otto.on(&restored).console(&field).await, otto.console(&field).await);
    }
    assert_eq!(restored.rows("operator_log_kita").await, 3);
    assert_eq!(
        [
            restored.rows("invitation WHERE role = 'owner'").await,
            restored.rows("kita WHERE import_key IS NOT NULL").await
        ],
        [1, 1]
    );
    assert_eq!(health(&otto.on(&restored), "lastBackup").await["lastBackup"], Value::Null);
}
