//! `make bench`: the `kibo` beside this program under load, on loopback. docs/performance.md has the method and the figures.
//!
//! It runs on SQLite, or on the server at `KIBO_TEST_POSTGRES`. Arguments choose among the parts.

mod attacks;
mod client;
mod files;
mod growth;
mod load;
mod morning;
mod screens;
mod search;
mod seed;
mod server;
mod staff_app;
mod table;
mod timing;
mod uploads;

use anyhow::Result;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let chosen: Vec<_> = std::env::args().skip(1).collect();
    let wanted = |part: &str| chosen.is_empty() || chosen.iter().any(|name| name == part);
    println!("== {}", if server::postgres().is_some() { "PostgreSQL" } else { "SQLite" });
    if wanted("throughput") {
        load::throughput().await?;
    }
    if wanted("screens") {
        screens::run().await?;
    }
    if wanted("morning") {
        morning::run().await?;
    }
    if wanted("table") {
        table::run().await?;
    }
    if wanted("flood") {
        load::flood_from_a_48().await?;
    }
    if wanted("sign-ins") {
        load::sign_ins().await?;
    }
    if wanted("attacks") {
        attacks::run().await?;
    }
    if wanted("search") {
        search::run().await?;
    }
    if wanted("uploads") {
        uploads::run().await?;
    }
    if wanted("files") {
        files::run().await?;
    }
    if wanted("growth") {
        growth::run().await?;
    }
    Ok(())
}
