//! PostgreSQL behind a real PgBouncer, in session mode.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::{Child, Command};
use std::time::Duration;

use tempfile::TempDir;
use url::Url;

use crate::support::*;

struct PgBouncer {
    process: Child,
    directory: TempDir,
}

impl PgBouncer {
    /// It listens on a Unix socket, which needs no free port.
    async fn start(database: &Url) -> Self {
        let directory = TempDir::new().unwrap();
        fs::set_permissions(&directory, fs::Permissions::from_mode(0o777)).unwrap();
        let (path, host, port) =
            (directory.path().display(), database.host().unwrap(), database.port().unwrap_or(5432));
        let settings = format!(
            "[databases]\nkibo = host={host} port={port} user={} dbname={}\n\
             [pgbouncer]\npool_mode = session\nauth_type = any\nunix_socket_dir = {path}\n",
            database.username(),
            &database.path()[1..],
        );
        fs::write(directory.path().join("pgbouncer.ini"), settings).unwrap();
        let mut command = Command::new("pgbouncer");
        // Debian keeps it off an ordinary user's PATH.
        command.env("PATH", std::env::var("PATH").unwrap() + ":/usr/sbin");
        // It refuses to run as root.
        if directory.path().metadata().unwrap().uid() == 0 {
            command.arg("--user=nobody");
        }
        let process = command.args(["--quiet", "pgbouncer.ini"]).current_dir(&directory).spawn().unwrap();
        let mut bouncer = Self { process, directory };
        while !bouncer.directory.path().join(".s.PGSQL.6432").exists() {
            assert_eq!(bouncer.process.try_wait().unwrap(), None);
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        bouncer
    }

    fn url(&self) -> String {
        format!("postgres://kibo@localhost:6432/kibo?host={}", self.directory.path().display())
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn kibo_migrates_pins_and_reads_through_it_and_again_on_its_reused_connections() {
    let storage = Storage::new().await;
    let database = storage.database_url().unwrap();
    let bouncer = PgBouncer::start(&database.parse().unwrap()).await;
    let app = TestApp::start(Settings::default(), Storage::at(bouncer.url()).into(), Default::default()).await;
    let board = app.board().await;
    let answers = join_all((0..12).map(async |_| app.client().pin_any(&board).await)).await;
    assert_eq!(count(&answers, OK), 12);

    let app = app.restart().await;
    app.client().pinned(&board, "Bike").await;
    assert_eq!(app.client().titles(&board).await.len(), 13);
}
