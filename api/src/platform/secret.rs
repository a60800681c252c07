//! Random secrets and the digests that stand in for them.

use hmac::{Hmac, KeyInit, Mac};
use kibo_text::numbers::digit;
use rand::distr::{Alphanumeric, SampleString};
use rand::seq::IndexedRandom;
use sha2::{Digest, Sha256};

/// Crockford's base 32, which leaves out the letters that look like digits.
pub const TYPABLE: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// A secret that people may have to type from paper.
pub fn typable(length: usize) -> String {
    TYPABLE.choose_iter(&mut rand::rng()).into_iter().flatten().take(length).copied().map(char::from).collect()
}

/// Undoes what typing such a secret brings: letter case, spaces and hyphens, `O` for 0, `I` or `L` for 1, and
/// Arabic digits.
pub fn as_meant(typed: &str) -> impl Iterator<Item = char> {
    let significant = typed.chars().filter(|character| !character.is_whitespace() && *character != '-');
    significant.map(|character| match character.to_ascii_lowercase() {
        'o' => '0',
        'i' | 'l' => '1',
        other => digit(other).unwrap_or(other),
    })
}

/// Also forgives the punctuation of the sentence that it was copied from. None unless it has this length.
pub fn parse_typable(typed: &str, length: usize) -> Option<String> {
    let secret: String = as_meant(typed).filter(|character| character.is_alphanumeric()).take(length + 1).collect();
    (secret.len() == length && secret.bytes().all(|byte| TYPABLE.contains(&byte))).then_some(secret)
}

/// 32 letters and digits, which survive any URL, header and chat app.
pub fn token() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 32)
}

/// What is stored in place of a token. Tokens are random, so they need neither salt nor stretching.
pub fn hash(token: &str) -> Vec<u8> {
    Sha256::digest(token).to_vec()
}

#[derive(Clone)]
pub struct Signer(Hmac<Sha256>);

impl Signer {
    pub fn new(secret: &[u8]) -> Self {
        Self(Hmac::new_from_slice(secret).expect("HMAC takes keys of any length"))
    }

    pub fn sign(&self, parts: &[&[u8]]) -> [u8; 32] {
        self.over(parts).finalize().into_bytes().into()
    }

    /// Half a signature: as unguessable, and smaller in an index.
    pub fn digest(&self, parts: &[&[u8]]) -> Vec<u8> {
        self.sign(parts)[..16].to_vec()
    }

    /// Compares in constant time.
    pub fn verify(&self, parts: &[&[u8]], signature: &[u8]) -> bool {
        self.over(parts).verify_slice(signature).is_ok()
    }

    fn over(&self, parts: &[&[u8]]) -> Hmac<Sha256> {
        let mut mac = self.0.clone();
        for part in parts {
            // The length keeps ("ab", "c") apart from ("a", "bc").
            mac.update(&(part.len() as u64).to_be_bytes());
            mac.update(part);
        }
        mac
    }
}
