//! Properties of what Kibo parses itself. Those of addresses in a header, form tokens, cursors and queries stand
//! with their features.

mod backup;
mod forwarded_for;
mod mail_addresses;
