mod duplicates;
mod expiry;
mod form_token;
mod links;
mod own;
mod pinning;
mod reading;
mod text;
