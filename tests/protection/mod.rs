mod counting;
mod keys;
mod limits;
mod networks;
mod privacy;
mod processes;
mod request_guard;
mod waits;
