//! Where mail goes: to an SMTP server, or into files.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use lettre::transport::smtp::extension::ClientId;
use lettre::{AsyncFileTransport, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use url::{Host, Url};

use crate::platform::address::mask;
use crate::platform::config::Config;
use crate::platform::directory::create_private;
use crate::platform::network::is_loopback;

/// For a whole delivery. lettre's own covers only connecting.
pub const TIMEOUT: Duration = Duration::from_secs(15);

pub enum Mailer {
    Smtp(Box<AsyncSmtpTransport<Tokio1Executor>>),
    Files(PathBuf),
}

impl Mailer {
    /// It connects anew for each mail, so there is nothing to keep between them.
    pub fn new(config: &Config) -> Result<Self> {
        match &config.smtp_url {
            Some(url) => Self::smtp(url, &config.public_url).context("SMTP_URL is not valid"),
            None => Ok(Self::Files(config.data_dir.join("mail"))),
        }
    }

    /// Its errors never quote the URL, which may hold a password.
    fn smtp(url: &str, public_url: &Url) -> Result<Self> {
        let mut url = Url::parse(url).context(
            "it is not a URL such as smtps://user:password@mail.example.org, with %23, %2F and %3F for #, / and ? in the password",
        )?;
        url.set_query(url.query().map(str::to_lowercase).as_deref());
        let is_local = url.host_str().is_some_and(is_loopback);
        let tls = url.query_pairs().find(|(name, _)| name == "tls");
        let is_encrypted = url.scheme() == "smtps" || tls.is_some_and(|(_, mode)| mode == "required");
        ensure!(
            url.password().is_none() || is_encrypted || is_local,
            "it would send the password unencrypted; use smtps://… or add ?tls=required"
        );
        if is_encrypted {
            // lettre refuses whatever else the URL holds, lest a misspelt `tls` go unnoticed. Here it is spelt right.
            url.set_query((url.scheme() == "smtp").then_some("tls=required"));
        }
        url.set_fragment(None);
        let mut transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.as_str())
            .map_err(|_| anyhow!("it must be smtps://HOST, smtp://HOST?tls=required or smtp://HOST"))?;
        // lettre takes the URL's path, if it has one, as the name for EHLO.
        if let ("" | "/", Some(host)) = (url.path(), public_url.host()) {
            transport = transport.hello_name(match host {
                Host::Domain(name) => ClientId::Domain(name.to_owned()),
                Host::Ipv4(address) => ClientId::Ipv4(address),
                Host::Ipv6(address) => ClientId::Ipv6(address),
            });
        }
        Ok(Self::Smtp(Box::new(transport.build())))
    }

    /// Its error is fit for the log.
    pub async fn send(&self, message: Message) -> Result<()> {
        match self {
            Self::Smtp(transport) => with_timeout(transport.send(message)).await.map(drop),
            Self::Files(directory) => {
                create_private(directory)?;
                let id = AsyncFileTransport::<Tokio1Executor>::new(directory).send(message).await?;
                tracing::info!("SMTP_URL is unset, so a mail was written to {}/{id}.eml", directory.display());
                Ok(())
            }
        }
    }
}

pub async fn with_timeout<T>(dialogue: impl Future<Output = Result<T, lettre::transport::smtp::Error>>) -> Result<T> {
    let late = |_| anyhow!("the SMTP server did not finish within {} seconds", TIMEOUT.as_secs());
    let outcome = tokio::time::timeout(TIMEOUT, dialogue).await.map_err(late)?;
    outcome.map_err(|error| anyhow!("SMTP: {}", mask(&error.to_string())))
}
