//! The parents' only credential.

use rand::seq::IndexedRandom;

use crate::budget::Subject;
use crate::platform::config::Config;
use crate::platform::error::{Error, Result};

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// 130 bits.
const LENGTH: usize = 26;

/// Shaped like a link, which doesn't mean that a Kita has it. It has no `Debug`, so it can't be logged.
#[derive(Clone, PartialEq)]
pub struct Link(String);

impl Link {
    pub fn random() -> Self {
        Self(
            ALPHABET
                .choose_iter(&mut rand::rng())
                .into_iter()
                .flatten()
                .take(LENGTH)
                .copied()
                .map(char::from)
                .collect(),
        )
    }

    /// Forgives what typing from a poster brings: letter case, spaces and hyphens, `O` for 0, `I` or `L` for 1.
    pub fn parse(typed: &str) -> Result<Self> {
        let significant = typed.chars().filter(|character| !character.is_whitespace() && *character != '-');
        let token: String = significant
            .take(LENGTH + 1)
            .map(|character| match character.to_ascii_lowercase() {
                'o' => '0',
                'i' | 'l' => '1',
                other => other,
            })
            .collect();
        let shaped = token.len() == LENGTH && token.bytes().all(|byte| ALPHABET.contains(&byte));
        if shaped { Ok(Self(token)) } else { Err(Error::NotFound) }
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
