//! `kibo check`. The settings have been read by now, so this tries what they point to. It creates and migrates nothing.

use anyhow::{Context, Result, ensure};

use super::env_file::EnvFile;
use super::{print, unknown_settings};
use crate::auth::operator::Operator;
use crate::console::{check, health};
use crate::platform::address::Address;
use crate::platform::clock::{Clock, SystemClock};
use crate::platform::config::Config;
use crate::platform::db::{Connected, Db, Schema};
use crate::platform::directory::try_writing;
use crate::platform::language::{Language, Message, texts};

struct Findings {
    passed: Message,
    warning: Option<Message>,
}

pub async fn run(config: &Config, env_file: &EnvFile, mail_to: Option<&str>) -> Result<()> {
    let mail_to = mail_to.map(|typed| Address::parse("--mail-to", typed)).transpose();
    let mail_to = mail_to.map_err(|error| error.for_operator(config))?;
    print("ok       The settings are valid.")?;
    let (mut outcomes, mut warnings) = (Vec::new(), Vec::new());
    match database(config).await {
        Ok(Findings { passed, warning }) => {
            outcomes.push(Ok(passed));
            warnings.extend(warning);
        }
        Err(error) => outcomes.push(Err(error)),
    }
    outcomes.extend(check::backup_directory(Operator::ON_THE_SERVER, config).err().map(Err));
    outcomes.push(check::mail(Operator::ON_THE_SERVER, config, mail_to).await);
    outcomes.extend(check::translation(Operator::ON_THE_SERVER, config).await);
    for outcome in &outcomes {
        match outcome {
            Ok(finding) => print(&format!("ok       {}", finding.text(Language::ENGLISH)))?,
            Err(error) => print(&format!("failed   {error:#}"))?,
        }
    }
    let warnings = warnings.into_iter().chain(check::warnings(config)).map(|warning| warning.text(Language::ENGLISH));
    for warning in unknown_settings::warnings(env_file).into_iter().chain(warnings) {
        print(&format!("warning  {warning}"))?;
    }
    ensure!(outcomes.iter().all(Result::is_ok), "the check failed");
    Ok(())
}

async fn database(config: &Config) -> Result<Findings> {
    if let Some(file) = config.database.missing_file()? {
        try_writing(file).with_context(|| format!("Can't create {} (DATA_DIR or DATABASE_URL)", file.display()))?;
        return Ok(Findings { passed: texts::check_database_empty(check::place(config)), warning: None });
    }
    let connected = Connected::to(&config.database).await?;
    let (schema, db) = (connected.schema, connected.unchanged());
    let findings = examine(config, &db, schema).await;
    db.close().await;
    findings
}

async fn examine(config: &Config, db: &Db, schema: Schema) -> Result<Findings> {
    let (operator, place) = (Operator::ON_THE_SERVER, check::place(config));
    let (passed, warning) = match schema {
        Schema::Current => {
            let passed = check::database(operator, config, db).await?;
            let warning = health::backup_warning(operator, db, config, SystemClock.now()).await;
            (passed, warning.map_err(|error| error.for_operator(config))?)
        }
        Schema::Empty => {
            check::takes_writes(operator, db).await?;
            (texts::check_database_empty(place), None)
        }
        Schema::Older(_) => (texts::check_database_answers(place), Some(texts::warning_database_older())),
    };
    Ok(Findings { passed, warning })
}
