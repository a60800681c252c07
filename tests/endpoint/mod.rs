mod errors;
mod limits;
mod schema;
mod transport;
