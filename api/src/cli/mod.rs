//! The commands.

mod account;
mod backup;
mod check;
mod demo;
mod env_file;
mod import;
mod kita;
mod note;
mod serve;
mod signals;
mod unknown_settings;
mod web;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use clap::{Parser, Subcommand};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use self::env_file::EnvFile;
use crate::platform::app::App;
use crate::platform::clock::SystemClock;
use crate::platform::config::Config;
use crate::platform::error::Error;
use crate::platform::settings::Settings;

/// A notice board for daycare centres.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Take settings from this file of NAME=value lines. It wins over the environment, and flags win over it
    #[arg(long, global = true, value_name = "FILE")]
    env_file: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve {
        /// Fill an empty database with a sample Kita, and print the parents' link, a card and a sign-in for its head
        #[arg(long)]
        demo: bool,
    },
    /// Create and manage Kitas
    #[command(subcommand)]
    Kita(kita::Command),
    /// Take notes down
    #[command(subcommand)]
    Note(note::Command),
    /// Create and rescue staff accounts
    #[command(subcommand)]
    Account(account::Command),
    /// Try the settings, the database and the mail server, and say what to mend. It changes nothing
    Check {
        /// Also send a mail to this address
        #[arg(long, value_name = "ADDRESS")]
        mail_to: Option<String>,
    },
    /// Write everything into one file, while Kibo keeps running
    Backup {
        /// A new file, or an earlier backup to replace
        file: PathBuf,
    },
    /// Fill an empty database, SQLite or PostgreSQL, from a backup
    Restore {
        /// What `kibo backup` has written
        file: PathBuf,
    },
    /// Add a new key for counters, fingerprints and form tokens
    RotateKey,
    /// List the budgets with the limits in force
    Budgets,
    /// Write the web apps as static files, for another web server to serve
    Web {
        /// It is created if it is missing
        directory: PathBuf,
    },
    /// Print the GraphQL schema
    Schema,
}

impl Cli {
    pub async fn run(self) -> Result<()> {
        let env_file = self.env_file.as_deref().map(EnvFile::read).transpose()?.unwrap_or_default();
        env_file.apply()?;
        let config = crate::configure(&self.settings)?;
        start_logging(&config);
        match self.command {
            Command::Serve { demo } => serve::run(config, &env_file, demo).await,
            Command::Kita(command) => on_database(config, async |app| command.run(app).await).await,
            Command::Note(command) => on_database(config, async |app| command.run(app).await).await,
            Command::Account(command) => on_database(config, async |app| command.run(app).await).await,
            Command::Check { mail_to } => check::run(&config, &env_file, mail_to.as_deref()).await,
            Command::Backup { file } => backup::save(&config, &file).await,
            Command::Restore { file } => backup::restore(&config, &file).await,
            Command::RotateKey => on_database(config, rotate_key).await,
            Command::Budgets => print(&budgets(&config)),
            Command::Web { directory } => web::write(&directory),
            Command::Schema => print(&crate::graphql::sdl()),
        }
    }
}

/// Runs a command that answers with a text.
async fn on_database(config: Config, command: impl AsyncFnOnce(&App) -> Result<String, Error>) -> Result<()> {
    let app = App::start(config, Arc::new(SystemClock)).await?;
    let outcome = command(&app).await;
    app.db.close().await;
    print(&outcome.map_err(|error| error.for_operator(&app.config))?)
}

/// Unlike `println!`, it doesn't panic when the reader of a pipe has gone.
fn print(text: &str) -> Result<()> {
    match writeln!(std::io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

fn start_logging(config: &Config) {
    // Libraries log addresses, statements and tokens, so at every level only Kibo speaks.
    let only_kibo = Targets::new().with_target("kibo", config.log_level);
    let format = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_ansi(false).with_target(false);
    tracing_subscriber::registry().with(format).with(only_kibo).init();
}

async fn rotate_key(app: &App) -> Result<String, Error> {
    app.keyring.rotate(&app.db, app.now()).await?;
    Ok("Added a new key. The old one is deleted after 25 hours.".to_owned())
}

fn budgets(config: &Config) -> String {
    let line = |budget: &crate::budget::Budget| {
        let window = match budget.window.num_minutes() {
            1 => "minute".to_owned(),
            60 => "hour".to_owned(),
            1440 => "day".to_owned(),
            minutes @ 1441.. => format!("{} days", minutes / 1440),
            minutes => format!("{minutes} minutes"),
        };
        let sliding = if budget.slides { ", sliding" } else { "" };
        format!("{:<44}{:>6} per {window}{sliding}\n", budget.name, budget.limit(config))
    };
    crate::budgets().map(line).collect()
}
