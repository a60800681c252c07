//! `kibo account …`

use std::io::{IsTerminal, stdin};

use crate::address_change;
use crate::auth::account::{self, Applicant};
use crate::auth::operator::{self, Operator};
use crate::auth::reset;
use crate::platform::address::Address;
use crate::platform::app::App;
use crate::platform::error::{Error, Result};
use crate::platform::language::Language;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Create a confirmed account; the password comes from a prompt or from standard input
    Create {
        /// The address to sign in with
        email: String,
        /// The person's name
        #[arg(long)]
        name: String,
    },
    /// Give an account another address, for when its mailbox is gone
    SetEmail {
        /// The account's address
        email: String,
        /// The address to sign in with from now on
        new_email: String,
    },
    /// Let an account use the operator's console
    SetOperator {
        /// The account's address
        email: String,
        /// End that
        #[arg(long)]
        off: bool,
    },
    /// Remove an account's authenticator app, backup codes and passkeys, and sign it out
    ResetSecondFactor {
        /// The account's address
        email: String,
    },
}

impl Command {
    pub async fn run(self, app: &App) -> Result<String> {
        match self {
            Self::Create { email, name } => {
                let email = Address::parse("email", &email)?;
                let password = read_password().map_err(Error::unavailable)?;
                let applicant = Applicant::new(app, email, &name, &password, Language::default()).await?;
                let account = applicant.create_confirmed(app, Operator::ON_THE_SERVER).await?;
                Ok(format!("Created {}. Sign in at {}", account.email, app.config.url("/admin")))
            }
            Self::SetEmail { email, new_email } => {
                let account = account::named_by_operator(app, Operator::ON_THE_SERVER, &email).await?;
                let new_email = Address::parse_new("new_email", &new_email)?;
                address_change::force(app, Operator::ON_THE_SERVER, account.id, &new_email).await?;
                Ok(format!("{} now signs in as {}.", account.email, new_email.as_str()))
            }
            Self::SetOperator { email, off } => {
                let account = account::named_by_operator(app, Operator::ON_THE_SERVER, &email).await?;
                operator::appoint(app, Operator::ON_THE_SERVER, account.id, !off).await?;
                let (email, console) = (account.email, app.config.url("/admin/console"));
                Ok(match off {
                    true => format!("{email} is no operator."),
                    false => format!("{email} is an operator. With a second factor or a passkey, it opens {console}"),
                })
            }
            Self::ResetSecondFactor { email } => {
                let account = account::named_by_operator(app, Operator::ON_THE_SERVER, &email).await?;
                reset::second_factors(app, Operator::ON_THE_SERVER, account.id).await?;
                Ok(format!("{} now signs in with the password alone.", account.email))
            }
        }
    }
}

fn read_password() -> std::io::Result<String> {
    if stdin().is_terminal() {
        return rpassword::prompt_password("Password: ");
    }
    stdin().lines().next().unwrap_or(Ok(String::new()))
}
