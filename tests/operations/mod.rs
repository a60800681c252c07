mod commands;
mod serving;
mod settings;
