//! Tries what the settings point to, and says which of them a real instance lacks.

use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use reqwest::StatusCode;
use sea_orm::ConnectionTrait;

use crate::auth::operator::Operator;
use crate::backup::kitas_and_accounts;
use crate::mail::Letter;
use crate::mail::mailer::{Mailer, with_timeout};
use crate::platform::address::Address;
use crate::platform::clock::{Clock, SystemClock};
use crate::platform::config::{Config, Translator};
use crate::platform::db::{Db, Location};
use crate::platform::directory::try_writing;
use crate::platform::language::{Language, Message, texts};
use crate::platform::network::is_loopback;
use crate::push::contact;
use crate::translation::service::{self, Failure};

/// What `kibo serve` has said of misspelt settings when it started.
#[derive(Default)]
pub struct UnknownSettings(pub OnceLock<Vec<String>>);

pub async fn database(operator: &Operator, config: &Config, db: &Db) -> Result<Message> {
    takes_writes(operator, db).await?;
    let (kitas, accounts) = kitas_and_accounts(db.reader()).await?;
    Ok(texts::check_database_works(accounts, kitas, place(config)))
}

/// Opening works on a full disk too.
pub async fn takes_writes(_: &Operator, db: &Db) -> Result<()> {
    let write = "CREATE TABLE IF NOT EXISTS kibo_check (id integer); DROP TABLE kibo_check";
    db.unsynced().execute_unprepared(write).await.map_err(|error| anyhow!("The database takes no writes: {error}"))?;
    Ok(())
}

pub fn place(config: &Config) -> String {
    match &config.database {
        Location::Sqlite(path) => format!("SQLite in {}", path.display()),
        Location::Postgres(_) => "PostgreSQL".to_owned(),
    }
}

pub fn backup_directory(_: &Operator, config: &Config) -> Result<()> {
    let directory = config.backup_dir();
    if config.backup_keep == 0 {
        return Ok(());
    }
    try_writing(&directory).with_context(|| format!("Backups can't be written to {} (DATA_DIR)", directory.display()))
}

pub async fn mail(_: &Operator, config: &Config, to: Option<Address>) -> Result<Message> {
    let advice = |error: anyhow::Error| error.context("Mail doesn't work (SMTP_URL, MAIL_FROM)");
    match (&Mailer::new(config)?, to) {
        (mailer, Some(to)) => {
            let letter =
                Letter::new(Language::ENGLISH, texts::check_mail_subject()).paragraph(texts::check_mail_text());
            mailer.send(letter.to_message(&to, config, SystemClock.now())?).await.map_err(advice)?;
            Ok(match mailer {
                Mailer::Smtp(_) => texts::check_mail_taken(to.as_str()),
                Mailer::Files(_) => texts::check_mail_written(to.as_str()),
            })
        }
        (Mailer::Smtp(transport), None) => {
            ensure!(with_timeout(transport.test_connection()).await.map_err(advice)?, "The server at SMTP_URL hung up");
            Ok(texts::check_smtp_answers())
        }
        (Mailer::Files(directory), None) => {
            try_writing(directory)
                .with_context(|| format!("Mail can't be written to {} (DATA_DIR)", directory.display()))?;
            Ok(texts::check_mail_directory(directory.display()))
        }
    }
}

/// None if there is no service.
pub async fn translation(_: &Operator, config: &Config) -> Option<Result<Message>> {
    Some(translate_a_word(config.translator.as_ref()?).await)
}

/// Into each language, since a service may lack some.
async fn translate_a_word(translator: &Translator) -> Result<Message> {
    let (name, source, mut lacking) = (translator.name(), Language::default(), Vec::new());
    for &target in Language::ALL.iter().filter(|language| **language != source) {
        match service::translate(translator, &[source.name()], Some(source), target).await {
            Ok(_) => {}
            Err(Failure::Refused(StatusCode::BAD_REQUEST)) if target != Language::ENGLISH => lacking.push(target.tag()),
            Err(failure) => bail!("Translation by {name} doesn't work: {failure}."),
        }
    }
    Ok(if lacking.is_empty() {
        texts::check_translates(name)
    } else {
        texts::check_translates_but(lacking.join(", "), name)
    })
}

/// No page and no error would show it, so `kibo serve` warns of it too.
pub fn push_contact_warning(config: &Config) -> Option<Message> {
    contact::is_local(config).then(texts::warning_push_contact)
}

pub fn warnings(config: &Config) -> impl Iterator<Item = Message> {
    let is_local = config.public_url.host_str().is_some_and(is_loopback);
    let lacks = |setting: &Option<String>| config.privacy_url.is_none() && setting.is_none();
    let warnings = [
        (is_local, texts::warning_local_url()),
        (!is_local && config.public_url.scheme() == "http", texts::warning_not_https()),
        (config.public_url.domain().is_none(), texts::warning_no_domain()),
        (!is_loopback(&config.host), texts::warning_host_exposed()),
        (config.smtp_url.is_none(), texts::warning_no_smtp()),
        (config.operator_email.is_none(), texts::warning_no_operator_email()),
        (config.imprint_url.is_none(), texts::warning_no_imprint()),
        (lacks(&config.controller), texts::warning_privacy_incomplete("CONTROLLER")),
        (lacks(&config.data_protection_contact), texts::warning_privacy_incomplete("DATA_PROTECTION_CONTACT")),
        (lacks(&config.hosted_by), texts::warning_privacy_incomplete("HOSTED_BY")),
    ];
    let applying = warnings.into_iter().filter_map(|(applies, warning)| applies.then_some(warning));
    push_contact_warning(config).into_iter().chain(applying)
}
