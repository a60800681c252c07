//! Bodies that count against their network's memory until they have been written.

use axum::body::Bytes;

use crate::platform::error::Result;
use crate::platform::share::{Reservation, Slot};

struct Reserved {
    bytes: Bytes,
    _reservation: Reservation,
}

impl AsRef<[u8]> for Reserved {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

pub fn reserved(slot: &Slot, bytes: Bytes) -> Result<Bytes> {
    Ok(Bytes::from_owner(Reserved { _reservation: slot.reserve(bytes.len())?, bytes }))
}
