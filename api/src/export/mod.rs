//! A Kita's boards, its current notes, its notices with the past ones, and its children. docs/api.md has the format.

mod document;
mod output;

use std::pin::pin;

use futures_util::TryStreamExt;
use tokio::sync::mpsc;

use self::document::Document;
use self::output::Output;
use crate::auth::identity::Staff;
use crate::budget::{Budget, Limits, budgets};
use crate::files::read::Readable;
use crate::kitas::team::{Admin, Member};
use crate::platform::app::App;
use crate::platform::clock::{DAY, HOUR};
use crate::platform::error::{Error, Result};
use crate::platform::share::Slot;
use crate::visibility::Reader;

budgets! {
    /// Half a Kita's day, so that one account can't use it up.
    const ACCOUNT: Attempts = [
        Budget::fixed("export:account-hour", 10, HOUR),
        Budget::fixed("export:account-day", 15, DAY),
    ];
    const KITA: Attempts = [Budget::fixed("export:kita-day", 30, DAY)];
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Json,
    /// The JSON, and the files that it names.
    Zip,
}

/// The export in pieces. An error ends it unfinished.
pub async fn start(
    app: &App,
    staff: &Staff,
    member: Admin,
    format: Format,
    slot: Slot,
) -> Result<mpsc::Receiver<Result<Vec<u8>>>> {
    Limits::default().for_reading().tier(ACCOUNT, staff.id).tier(KITA, member.kita_id()).charge(app).await?;
    let ((pieces, receiver), own_app) = (mpsc::channel(1), app.clone());
    app.tasks.spawn(slot.clone().run(async move {
        let output = Output::new(format, pieces.clone(), own_app.now());
        if let Err(error) = write(&own_app, *member, format, output, slot).await {
            // This fails only if the client has hung up.
            pieces.send(Err(error)).await.ok();
        }
    }));
    Ok(receiver)
}

async fn write(app: &App, member: Member, format: Format, mut output: Output, slot: Slot) -> Result<()> {
    output.begin_file("kibo.json")?;
    let files = Document::write_all(app, &slot, &mut output, member).await?;
    for (id, path) in files.into_iter().filter(|_| format == Format::Zip) {
        let file = match Readable::find(app, Reader::Records(member), id).await {
            // Its post has gone since.
            Err(Error::NotFound) => continue,
            file => file?,
        };
        output.begin_file(&path)?;
        let mut chunks = pin!(file.chunks(app.clone(), slot.clone()));
        while let Some(chunk) = chunks.try_next().await? {
            output.write(&chunk).await?;
        }
    }
    output.finish().await
}
