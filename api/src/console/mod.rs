//! What only the operator sees and does across Kitas, in the console and by command.

pub mod check;
pub mod closures;
pub mod health;
pub mod import;
pub mod kitas;
pub mod legal_notices;
pub mod log;

use crate::platform::app::App;
use crate::platform::error::Result;

const PAGE_SIZE: usize = 40;

pub struct Page<T> {
    pub items: Vec<T>,
    pub has_more: bool,
}

impl<T> Page<T> {
    /// It needs one item beyond the page to tell whether that is the last.
    fn of(mut items: Vec<T>) -> Self {
        let has_more = items.len() > PAGE_SIZE;
        items.truncate(PAGE_SIZE);
        Self { items, has_more }
    }
}

pub async fn purge(app: &App) -> Result<()> {
    legal_notices::purge(app).await?;
    log::purge(app).await
}
