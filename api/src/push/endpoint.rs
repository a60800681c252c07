//! Where a push may go, and under which keys. Strangers supply both, so Kibo contacts only known push services.

use base64::prelude::*;
use openssl::bn::BigNumContext;
use openssl::ec::EcPoint;
use url::Url;

use super::vapid::p256;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

/// A leading dot stands for any subdomain.
pub const SERVICES: [&str; 6] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
    ".push.samsungosp.com",
];

/// Several times what any service hands out, and short enough for an index.
const MAX_LENGTH: usize = 2048;

/// It has no `Debug`, so it can't be logged.
pub struct Endpoint {
    url: Url,
    pub service: &'static str,
}

impl Endpoint {
    pub fn parse(text: &str) -> Result<Self> {
        let plain = |url: &Url| {
            let has_extras = !url.username().is_empty() || url.password().is_some() || url.port().is_some();
            url.scheme() == "https" && !has_extras && url.as_str().len() <= MAX_LENGTH
        };
        let endpoint = Url::parse(text).ok().filter(plain).and_then(|mut url| {
            url.set_fragment(None);
            let host = url.domain().filter(|host| !host.split('.').any(str::is_empty))?;
            let serves =
                |service: &&str| if service.starts_with('.') { host.ends_with(service) } else { host == *service };
            Some(Self { service: SERVICES.into_iter().find(serves)?, url })
        });
        endpoint.ok_or_else(|| Error::invalid("endpoint", texts::push_service_unknown()))
    }

    pub fn as_str(&self) -> &str {
        self.url.as_str()
    }

    pub fn origin(&self) -> String {
        self.url.origin().ascii_serialization()
    }
}

/// What a browser hands over. The keys are in base64url without padding.
pub struct Browser {
    pub endpoint: Endpoint,
    pub p256dh: String,
    pub auth: String,
}

impl Browser {
    pub fn parse(endpoint: &str, p256dh: &str, auth: &str) -> Result<Self> {
        Ok(Self {
            endpoint: Endpoint::parse(endpoint)?,
            p256dh: key(p256dh, is_on_the_curve).ok_or_else(|| Error::invalid("p256dh", texts::push_key_invalid()))?,
            auth: key(auth, |bytes| bytes.len() == 16)
                .ok_or_else(|| Error::invalid("auth", texts::push_auth_invalid()))?,
        })
    }
}

/// Clients that use `btoa` send the other alphabet, with padding.
fn key(text: &str, is_valid: impl Fn(&[u8]) -> bool) -> Option<String> {
    let url_safe = text.trim().trim_end_matches('=').replace('+', "-").replace('/', "_");
    is_valid(&BASE64_URL_SAFE_NO_PAD.decode(&url_safe).ok()?).then_some(url_safe)
}

fn is_on_the_curve(bytes: &[u8]) -> bool {
    const UNCOMPRESSED: u8 = 4;
    // OpenSSL refuses to read a point that is off the curve.
    let point = || EcPoint::from_bytes(&*p256()?, bytes, &mut *BigNumContext::new()?);
    bytes.len() == 65 && bytes[0] == UNCOMPRESSED && point().is_ok()
}
