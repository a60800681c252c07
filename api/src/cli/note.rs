//! `kibo note …`

use uuid::Uuid;

use crate::auth::operator::Operator;
use crate::platform::app::App;
use crate::platform::error::Result;
use crate::posts::remove;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Remove a note with its pictures, in any Kita
    Remove {
        /// The note's id, as the mail with a notice of illegal content gives it
        id: Uuid,
    },
}

impl Command {
    pub async fn run(self, app: &App) -> Result<String> {
        let Self::Remove { id } = self;
        Ok(format!("Removed the note \"{}\".", remove::as_operator(app, Operator::ON_THE_SERVER, id).await?))
    }
}
