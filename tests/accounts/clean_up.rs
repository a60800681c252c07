use kibo::auth::operator::Operator;
use kibo::kitas::members;

use crate::support::*;

#[tokio::test]
async fn the_hourly_job_deletes_each_thing_when_its_time_is_up_and_no_sooner() {
    let app = TestApp::new().await;
    let team = app.team().await;
    let olga = &team.owner;
    let code = app.with_totp(olga).await.code(app.now());
    let trusting = json!({ "code": code, "trustDevice": true });
    app.half_signed_in(olga).await.mutate("verifyTotp { status }", trusting).await.data();
    olga.sign_in_challenge().await;
    olga.api_token().await;
    app.invitation(&team, "guest@kita.example").await;
    olga.sign_up("lena@kita.example", PASSWORD).await.data();
    app.settle().await;

    let lives: [(_, &[_]); 5] = [
        (MINUTE * 5, &["challenge"]),
        (HOUR, &["mail_token"]),
        (DAY * 7, &["invitation", "account WHERE NOT confirmed"]),
        (DAY * 30, &["session", "trusted_device"]),
        (DAY * 90, &["api_token"]),
    ];
    for (life, tables) in lives {
        for (offset, kept) in [(-SECOND, true), (SECOND, false)] {
            app.clock.set(START + life + offset);
            app.clean_up().await;
            for table in tables {
                assert_eq!(app.rows(table).await > 0, kept, "{table}");
            }
        }
    }
    assert_eq!([app.rows("account").await, app.rows("backup_code").await], [2, 10]);
}

#[tokio::test]
async fn an_unconfirmed_account_stays_if_it_belongs_to_a_kita() {
    let app = TestApp::new().await;
    let lena = app.staff("Lena").await;
    app.execute("UPDATE account SET confirmed = false").await;
    members::set_owner(&app, Operator::ON_THE_SERVER, app.board().await.kita_id, lena.id).await.unwrap();
    app.clock.advance(DAY * 8);
    app.clean_up().await;
    assert_eq!(app.rows("account").await, 1);
}
