//! The secret that makes a note, or a place on a tab, one's own.

use std::ops::RangeInclusive;

use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::secret;

const LENGTH: RangeInclusive<usize> = 22..=256;

pub struct AuthorKey {
    pub secret: String,
    pub chosen_by_client: bool,
}

impl AuthorKey {
    pub fn chosen_or_random(field: &'static str, chosen: Option<String>) -> Result<Self> {
        match chosen {
            None => Ok(Self { secret: secret::token(), chosen_by_client: false }),
            Some(secret) if LENGTH.contains(&secret.trim().chars().count()) => {
                Ok(Self { secret, chosen_by_client: true })
            }
            Some(_) => Err(Error::invalid(field, texts::key_length_invalid())),
        }
    }
}

pub fn hash(key: &str) -> Vec<u8> {
    secret::hash(key.trim())
}
