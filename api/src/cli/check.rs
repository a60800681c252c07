//! `kibo check`. The settings have been read by now, so this tries what they point to.

use anyhow::{Result, ensure};

use super::env_file::EnvFile;
use super::{print, unknown_settings};
use crate::auth::operator::Operator;
use crate::console::check;
use crate::platform::address::Address;
use crate::platform::config::Config;
use crate::platform::db::Db;
use crate::platform::language::{Language, Message};

pub async fn run(config: &Config, env_file: &EnvFile, mail_to: Option<&str>) -> Result<()> {
    let mail_to = mail_to.map(|typed| Address::parse("--mail-to", typed)).transpose();
    let mail_to = mail_to.map_err(|error| error.for_operator(config))?;
    print("ok       The settings are valid.")?;
    let mut outcomes = vec![database(config).await];
    outcomes.extend(check::services(Operator::ON_THE_SERVER, config, mail_to).await);
    for outcome in &outcomes {
        match outcome {
            Ok(finding) => print(&format!("ok       {}", finding.text(Language::ENGLISH)))?,
            Err(error) => print(&format!("failed   {error:#}"))?,
        }
    }
    let warnings = check::warnings(config).map(|warning| warning.text(Language::ENGLISH));
    for warning in unknown_settings::warnings(env_file).into_iter().chain(warnings) {
        print(&format!("warning  {warning}"))?;
    }
    ensure!(outcomes.iter().all(Result::is_ok), "the check failed");
    Ok(())
}

async fn database(config: &Config) -> Result<Message> {
    let db = Db::open(&config.database).await?;
    let outcome = check::database(Operator::ON_THE_SERVER, config, &db).await;
    db.close().await;
    outcome
}
