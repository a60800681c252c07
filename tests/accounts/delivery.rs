use crate::support::*;

#[tokio::test]
async fn a_mail_reaches_the_smtp_server() {
    let smtp = Smtp::start(Behaviour::Accept).await;
    let app = TestApp::with(smtp.settings()).await;
    let team = app.team().await;
    team.owner.invite(team.kita_id, "lena@kita.example").await.data();
    app.settle().await;
    assert_eq!(smtp.heard("RCPT").await, "RCPT TO:<lena@kita.example>");
    assert_eq!(smtp.mails()[0].token().len(), 32);
}

#[tokio::test]
async fn without_an_smtp_server_the_log_says_where_a_mail_was_written() {
    let app = TestApp::new().await;
    app.client().sign_up("lena@kita.example", PASSWORD).await.data();
    assert_eq!(app.mail().await.to, "lena@kita.example");
    assert!(logged().contains(&format!("written to {}/mail/", app.storage.data_dir().display())));
}
