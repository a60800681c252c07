mod errors;
mod limits;
mod repeats;
mod schema;
mod transport;
