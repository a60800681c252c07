//! The parents' only credential.

use crate::budget::Subject;
use crate::platform::config::Config;
use crate::platform::error::{Error, Result};
use crate::platform::secret;

/// 130 bits.
const LENGTH: usize = 26;

/// Shaped like a link, which doesn't mean that a Kita has it. It has no `Debug`, so it can't be logged.
#[derive(Clone, PartialEq)]
pub struct Link(String);

impl Link {
    pub fn random() -> Self {
        Self(secret::typable(LENGTH))
    }

    pub fn parse(typed: &str) -> Result<Self> {
        secret::parse_typable(typed, LENGTH).map(Self).ok_or(Error::NotFound)
    }

    /// Compares in constant time.
    pub fn is(&self, token: &str) -> bool {
        token.len() == LENGTH && openssl::memcmp::eq(self.0.as_bytes(), token.as_bytes())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn path(&self) -> String {
        format!("/k/{}", self.0)
    }

    pub fn url(&self, config: &Config) -> String {
        config.url(&self.path())
    }
}

impl Subject for Link {
    fn bytes(&self) -> Vec<u8> {
        self.0.bytes().collect()
    }
}
