//! Proof that a form was opened, and not just now: with the honeypot, what stands in for a CAPTCHA.

use base64::prelude::*;
use chrono::TimeDelta;
use uuid::Uuid;

use crate::platform::app::App;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result, Suspicion};
use crate::platform::keys::Key;

pub const MIN_AGE: TimeDelta = TimeDelta::seconds(3);
pub const MAX_AGE: TimeDelta = TimeDelta::hours(2);

/// What a form sends besides its content.
pub struct FormProof {
    pub token: Option<String>,
    pub trap: Option<String>,
}

impl FormProof {
    /// The token must be of one of these boards.
    pub async fn check(&self, app: &App, board_ids: &[Uuid]) -> Result<()> {
        check_trap(self.trap.as_deref())?;
        let refusal = || Error::Suspicious(Suspicion::Token);
        let now = app.now();
        let token = self.token.as_deref().and_then(Token::decode);
        let token = token.filter(|token| (MIN_AGE..=MAX_AGE).contains(&(now - token.issued))).ok_or_else(refusal)?;
        let keys = app.keyring.expecting(&token.key_id, &app.db, now).await?;
        let key = keys.named(&token.key_id, now).ok_or_else(refusal)?;
        let genuine = board_ids.iter().any(|&id| key.signer.verify(&[&token.signed_text(id)], &token.signature));
        if genuine { Ok(()) } else { Err(refusal()) }
    }
}

pub fn check_trap(trap: Option<&str>) -> Result<()> {
    if trap.is_none_or(str::is_empty) { Ok(()) } else { Err(Error::Suspicious(Suspicion::Honeypot)) }
}

#[derive(Debug, PartialEq)]
pub struct Token {
    issued: Instant,
    nonce: [u8; 12],
    signature: [u8; 32],
    key_id: String,
}

impl Token {
    pub fn new(key: &Key, board_id: Uuid, now: Instant) -> Self {
        let unsigned = Self { issued: now, nonce: rand::random(), signature: [0; 32], key_id: key.id.clone() };
        Self { signature: key.signer.sign(&[&unsigned.signed_text(board_id)]), ..unsigned }
    }

    fn signed_text(&self, board_id: Uuid) -> Vec<u8> {
        [&b"form"[..], board_id.as_bytes(), &self.issued.timestamp_micros().to_be_bytes(), &self.nonce].concat()
    }

    pub fn encode(&self) -> String {
        let issued = self.issued.timestamp_micros().to_be_bytes();
        BASE64_URL_SAFE_NO_PAD.encode([&issued[..], &self.nonce, &self.signature, self.key_id.as_bytes()].concat())
    }

    pub fn decode(text: &str) -> Option<Self> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text.trim()).ok()?;
        let (issued, rest) = bytes.split_first_chunk()?;
        let (nonce, rest) = rest.split_first_chunk()?;
        let (signature, key_id) = rest.split_first_chunk()?;
        Some(Self {
            issued: Instant::from_timestamp_micros(i64::from_be_bytes(*issued))?,
            nonce: *nonce,
            signature: *signature,
            key_id: str::from_utf8(key_id).ok()?.to_owned(),
        })
    }
}
