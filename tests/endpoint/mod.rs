mod errors;
mod limits;
mod response_cache;
mod schema;
mod transport;
