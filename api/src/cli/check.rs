//! `kibo check`. The settings have been read by now, so this tries what they point to.

use std::io::Write;

use anyhow::{Context, Result, anyhow, bail, ensure};
use reqwest::StatusCode;
use sea_orm::ConnectionTrait;

use super::env_file::EnvFile;
use super::{print, unknown_settings};
use crate::backup::kitas_and_accounts;
use crate::mail::Letter;
use crate::mail::mailer::{Mailer, with_timeout};
use crate::platform::address::Address;
use crate::platform::clock::{Clock, SystemClock};
use crate::platform::config::{Config, Translator};
use crate::platform::db::{Db, Location};
use crate::platform::directory::create_private;
use crate::platform::language::{Language, texts};
use crate::platform::network::is_loopback;
use crate::push::contact;
use crate::translation::service::{self, Failure};

pub async fn run(config: &Config, env_file: &EnvFile, mail_to: Option<&str>) -> Result<()> {
    let mail_to = mail_to.map(|typed| Address::parse("--mail-to", typed)).transpose();
    let mail_to = mail_to.map_err(|error| error.for_operator(config))?;
    print("ok       The settings are valid.")?;
    let mut outcomes = vec![database(config).await, mail(config, mail_to).await];
    if let Some(translator) = &config.translator {
        outcomes.push(translation(translator).await);
    }
    for outcome in &outcomes {
        match outcome {
            Ok(finding) => print(&format!("ok       {finding}"))?,
            Err(error) => print(&format!("failed   {error:#}"))?,
        }
    }
    for warning in unnoticed_faults(config, env_file).chain(warnings(config).map(String::from)) {
        print(&format!("warning  {warning}"))?;
    }
    ensure!(outcomes.iter().all(Result::is_ok), "the check failed");
    Ok(())
}

async fn database(config: &Config) -> Result<String> {
    let db = Db::open(&config.database).await?;
    // Opening works on a full disk too.
    let write = db
        .unsynced()
        .execute_unprepared("CREATE TABLE IF NOT EXISTS kibo_check (id integer); DROP TABLE kibo_check")
        .await;
    let content = kitas_and_accounts(db.reader()).await;
    db.close().await;
    write.map_err(|error| anyhow!("The database takes no writes: {error}"))?;
    let place = match &config.database {
        Location::Sqlite(path) => format!("SQLite in {}", path.display()),
        Location::Postgres(_) => "PostgreSQL".to_owned(),
    };
    let (kitas, accounts) = content?;
    Ok(format!("The database works: {place} (Kitas: {kitas}, accounts: {accounts})."))
}

async fn mail(config: &Config, to: Option<Address>) -> Result<String> {
    let advice = |error: anyhow::Error| error.context("Mail doesn't work (SMTP_URL, MAIL_FROM)");
    match (&Mailer::new(config)?, to) {
        (mailer, Some(to)) => {
            let letter =
                Letter::new(Language::ENGLISH, texts::check_mail_subject()).paragraph(texts::check_mail_text());
            mailer.send(letter.into_message(&to, config, SystemClock.now())?).await.map_err(advice)?;
            let fate = if matches!(mailer, Mailer::Smtp(_)) { "taken by the SMTP server" } else { "written to a file" };
            Ok(format!("A mail to {} was {fate}.", to.as_str()))
        }
        (Mailer::Smtp(transport), None) => {
            ensure!(with_timeout(transport.test_connection()).await.map_err(advice)?, "The server at SMTP_URL hung up");
            Ok("The SMTP server answers. Try a whole delivery with --mail-to ADDRESS.".to_owned())
        }
        (Mailer::Files(directory), None) => {
            let write = create_private(directory).and_then(|()| tempfile::tempfile_in(directory)?.write_all(b"mail"));
            write.with_context(|| format!("Mail can't be written to {} (DATA_DIR)", directory.display()))?;
            Ok(format!("Mail is written to {}.", directory.display()))
        }
    }
}

/// A word into each language, since a service may lack some.
async fn translation(translator: &Translator) -> Result<String> {
    let (name, source, mut lacking) = (translator.name(), Language::default(), Vec::new());
    for &target in Language::ALL.iter().filter(|language| **language != source) {
        match service::translate(translator, &[source.name()], Some(source), target).await {
            Ok(_) => {}
            Err(Failure::Refused(StatusCode::BAD_REQUEST)) if target != Language::ENGLISH => lacking.push(target.tag()),
            Err(failure) => bail!("Translation by {name} doesn't work: {failure}."),
        }
    }
    let but = if lacking.is_empty() { String::new() } else { format!(", but not into {}", lacking.join(", ")) };
    Ok(format!("{name} translates{but}."))
}

/// What no page and no error would show, so `kibo serve` warns of it too.
pub fn unnoticed_faults(config: &Config, env_file: &EnvFile) -> impl Iterator<Item = String> {
    let contact = contact::is_local(config)
        .then(|| "Apple refuses pushes whose contact is on localhost. Set PUBLIC_URL or OPERATOR_EMAIL.".to_owned());
    unknown_settings::warnings(env_file).into_iter().chain(contact)
}

fn warnings(config: &Config) -> impl Iterator<Item = &'static str> {
    let is_local = config.public_url.host_str().is_some_and(is_loopback);
    let warnings = [
        (is_local, "PUBLIC_URL is this machine, so links on posters and in mails open nowhere else."),
        (
            !is_local && config.public_url.scheme() == "http",
            "PUBLIC_URL is not https, so push and passkeys won't work.",
        ),
        (config.public_url.domain().is_none(), "PUBLIC_URL has no domain name, so passkeys won't work."),
        (!is_loopback(&config.host), "HOST is not loopback. Make sure that only your proxy can reach PORT."),
        (config.smtp_url.is_none(), "SMTP_URL is unset, so nobody gets confirmations, invitations or reports."),
        (
            config.operator_email.is_none(),
            "OPERATOR_EMAIL is unset, so the report form can't notify you of illegal content.",
        ),
        (config.imprint_url.is_none(), "IMPRINT_URL is unset, so the pages link to no imprint."),
    ];
    warnings.into_iter().filter_map(|(applies, warning)| applies.then_some(warning))
}
