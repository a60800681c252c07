//! `kibo note …`

use uuid::Uuid;

use crate::notes::moderate;
use crate::platform::app::App;
use crate::platform::error::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Remove a note from its board, in any Kita
    Remove {
        /// The note's id, as the mail with a notice of illegal content gives it
        id: Uuid,
    },
}

impl Command {
    pub async fn run(self, app: &App) -> Result<String> {
        let Self::Remove { id } = self;
        Ok(format!("Removed the note \"{}\".", moderate::take_down(app, id).await?.title))
    }
}
