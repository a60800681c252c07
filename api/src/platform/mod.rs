//! What every feature stands on.

pub mod address;
pub mod app;
pub mod caller;
pub mod clock;
pub mod config;
pub mod db;
pub mod directory;
pub mod error;
pub mod grants;
pub mod keys;
pub mod language;
pub mod mailer;
pub mod metrics;
pub mod network;
pub mod secret;
pub mod settings;
pub mod share;
pub mod text;
pub mod together;
pub mod turns;
pub mod vapid;
