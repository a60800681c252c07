//! A PostgreSQL of the test's own goes away, and comes back.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::Mutex;

use crate::support::*;

/// A shell within `scripts/with-postgres`. Closing its input ends it, and the server with it.
struct Postgres(Child);

impl Postgres {
    fn start() -> Self {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/with-postgres"));
        let mut postgres = Self(script.arg("bash").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        // Each connection has a process of its own, which may just be ending.
        postgres.run("main() { head -1 $PGDATA/postmaster.pid; }");
        postgres.run("signal() { kill -$1 $(main); kill -$1 $(pgrep -P $(main)) 2>/dev/null; }");
        postgres.run("trap 'signal CONT' EXIT");
        postgres
    }

    /// Returns what the command prints on one line.
    fn run(&mut self, command: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{command}; echo").unwrap();
        BufReader::new(self.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.0.wait().ok();
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_that_cannot_store_every_script_is_refused() {
    let mut postgres = Postgres::start();
    let create = "CREATE DATABASE latin ENCODING LATIN1 LOCALE 'C' TEMPLATE template0";
    let url = postgres.run(&format!(r#"psql -q $KIBO_TEST_POSTGRES -c "{create}"; printf %s $KIBO_TEST_POSTGRES"#));
    let url = url::Url::parse(&url).unwrap().join("latin").unwrap();
    assert!(Storage::at(url.into()).kibo(&["kita", "list"]).run().failure().contains("LATIN1"));
}

async fn outlast(fault: &str, remedy: &str) {
    // One test's start of a server would eat into the other's five seconds.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());
    let _turn = ONE_AT_A_TIME.lock().await;
    let (mut postgres, smtp) = (Postgres::start(), Smtp::start(Behaviour::Accept).await);
    let storage = Storage::at(postgres.run("printf %s $KIBO_TEST_POSTGRES"));
    let app = TestApp::start(Settings::default(), storage.into(), Default::default()).await;
    let team = app.team().await;
    let serve = app.storage.kibo(&["serve"]).env("SMTP_URL", &smtp.url()).env("BUDGET_LIMITS", &only(""));
    let server = serve.start().await;
    let (board, owner) = (&team.board, team.owner.through(&server));
    owner.pinned(board, "Before").await;

    postgres.run(fault);
    // More than the pools have connections.
    let requests = (0..3).flat_map(|_| {
        [
            owner.pin_any(board).boxed_local(),
            owner.notes(board, None).boxed_local(),
            owner.query("{ viewer { email } }").boxed_local(),
            owner.request_reset(&team.owner.email).boxed_local(),
            owner.sign_up("lena@kita.example", PASSWORD).boxed_local(),
            owner.invite(team.kita_id, "lena@kita.example").boxed_local(),
        ]
    });
    let all = async { tokio::join!(join_all(requests), owner.get("/healthz"), owner.get("/readyz")) };
    let (answers, alive, ready) = tokio::time::timeout(Duration::from_secs(5), all).await.expect("refusals in time");
    assert_eq!((count(&answers, "UNAVAILABLE"), alive.status, ready.status), (18, 200, 503), "{answers:?}");

    postgres.run(remedy);
    assert_eq!(owner.get("/readyz").await.status, 200);
    owner.pinned(board, "After").await;
    assert_eq!(owner.titles(board).await, ["After", "Before"]);
    server.stop().await;
    assert!(smtp.mails().is_empty());
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn while_postgresql_is_stopped_requests_are_refused_in_time_and_afterwards_served() {
    outlast("$KIBO_TEST_PG_CTL stop --mode=immediate", "$KIBO_TEST_PG_CTL restart --log=log 2>/dev/null").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn while_postgresql_is_frozen_requests_are_refused_in_time_and_afterwards_served() {
    outlast("signal STOP", "signal CONT").await;
}
