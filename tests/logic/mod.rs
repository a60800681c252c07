//! The server's pure logic. Tests beside it would have its crate compiled twice, which takes minutes.

mod asset_paths;
mod budget_windows;
mod catalogues;
mod containers;
mod conversion_queue;
mod import_rows;
mod line_breaks;
mod masking;
mod pasted_names;
mod post_language;
mod search_text;
mod spreadsheet_cells;
mod text_fields;
