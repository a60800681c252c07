//! `kibo serve`

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use tracing::{info, warn};

use super::demo::{self, Found};
use super::env_file::EnvFile;
use super::signals::StopSignals;
use super::{print, unknown_settings};
use crate::backup::before_upgrade;
use crate::console::check::{self, UnknownSettings};
use crate::http::connections;
use crate::mail::mailer::Mailer;
use crate::platform::app::App;
use crate::platform::clock::{Clock, SystemClock};
use crate::platform::config::{Config, SignUpMode};
use crate::platform::language::Language;
use crate::{http, jobs, queue};

/// Longer than any request or mail may take. Only a client that has stalled is cut off.
const GRACE: Duration = Duration::from_secs(25);

pub async fn run(mut config: Config, env_file: &EnvFile, with_demo: bool) -> Result<()> {
    let unknown = unknown_settings::warnings(env_file);
    let push_contact = check::push_contact_warning(&config).map(|warning| warning.text(Language::ENGLISH));
    unknown.iter().chain(&push_contact).for_each(|warning| warn!("{warning}"));
    let mut signals = StopSignals::listen()?;
    let listener = listen(&config.host, "PORT", config.port).await?;
    let port = listener.local_addr()?.port();
    if config.public_url.port() == Some(0) {
        config.public_url.set_port(Some(port)).ok().context("PUBLIC_URL can have no port")?;
    }
    let metrics_listener = match config.metrics_port {
        Some(port) => Some(listen(&config.host, "METRICS_PORT", port).await?),
        None => None,
    };
    let db = before_upgrade::open(&config, SystemClock.now()).await?;
    let found = match with_demo {
        true => Some(Found::in_database(&db).await.map_err(|error| error.for_operator(&config))?),
        false => None,
    };
    if found.is_some_and(Found::lets_anyone_sign_up) && config.sign_up_mode == SignUpMode::FirstAccount {
        config.sign_up_mode = SignUpMode::Open;
    }
    let app = App::on(db, config, Arc::new(SystemClock)).await?;
    app.state::<UnknownSettings>().0.get_or_init(|| unknown);
    info!("Kibo listens on port {port} and is reached at {}", app.config.url("/"));
    if let Mailer::Files(directory) = Mailer::new(&app.config)? {
        info!("SMTP_URL is unset, so mail is not sent but written to {}", directory.display());
    }
    if let Some(found) = found {
        print(&demo::prepare(&app, found).await.map_err(|error| error.for_operator(&app.config))?)?;
    }

    if let Err(error) = queue::retry_failed(&app).await {
        warn!("Mail that has failed keeps its pause: {}", error.for_operator(&app.config));
    }
    jobs::start(&app)?;
    connections::serve(&app, listener, http::router(app.clone()))?;
    if let Some(listener) = metrics_listener {
        info!("/metrics is on port {}", listener.local_addr()?.port());
        connections::serve(&app, listener, http::metrics::router(app.clone()))?;
    }

    signals.next().await;
    info!("Shutting down");
    app.stopping.cancel();
    app.tasks.close();
    tokio::select! {
        () = app.tasks.wait() => {}
        () = tokio::time::sleep(GRACE) => warn!("Some work was still unfinished after {} seconds", GRACE.as_secs()),
        () = signals.next() => warn!("A second signal has cut unfinished work short"),
    }
    app.metrics.log();
    app.db.close().await;
    Ok(())
}

async fn listen(host: &str, setting: &str, port: u16) -> Result<TcpListener> {
    TcpListener::bind((host, port)).await.with_context(|| format!("Can't listen on HOST {host} and {setting} {port}"))
}
