//! The server's tests: a module per feature, all in one binary. `support` says how they are written.

#![expect(clippy::unwrap_used, clippy::panic, reason = "helpers fail their test by panicking")]

mod accounts;
mod architecture;
mod availability;
mod children;
mod endpoint;
mod families;
mod files;
mod keeping;
mod kita_life;
mod kitas;
mod logic;
mod notes;
mod operations;
mod parsers;
mod protection;
mod providers;
mod push;
mod released;
mod reports;
mod start_page;
pub mod support;
mod year;

/// As in the binary.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
