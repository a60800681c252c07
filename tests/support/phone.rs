//! A browser with a push subscription. It decrypts by RFC 8291, and shares no code with the server's library.

use std::ops::Deref;

use base64::prelude::*;
use hmac::{Hmac, KeyInit, Mac};
use openssl::bn::BigNumContext;
use openssl::derive::Deriver;
use openssl::ec::{EcGroup, EcKey, EcPoint, PointConversionForm};
use openssl::nid::Nid;
use openssl::pkey::{PKey, Private, Public};
use openssl::symm::{Cipher, decrypt_aead};
use serde_json::{Value, json};
use sha2::Sha256;
use uuid::Uuid;

use super::{Answer, Board, Client, GOOGLE, Push, TestApp, merged};

const STATE: &str = "{ boardIds unseen remaining }";

/// It derefs to its browser.
#[derive(Clone)]
pub struct Phone {
    pub browser: Client,
    pub endpoint: String,
    pub key: EcKey<Private>,
    pub auth: Vec<u8>,
}

impl TestApp {
    /// With a network of its own, and no bell yet.
    pub fn phone(&self) -> Phone {
        self.client().phone(GOOGLE)
    }
}

impl Client {
    /// This browser, with a new subscription at that host.
    pub fn phone(&self, host: &str) -> Phone {
        let (endpoint, auth) = (format!("https://{host}/send/{}", Uuid::new_v4()), rand::random::<[u8; 16]>().into());
        Phone { browser: self.clone(), endpoint, key: new_key(), auth }
    }
}

impl Phone {
    pub fn subscription(&self) -> Value {
        let [p256dh, auth] = [&self.point(), &self.auth].map(|bytes| BASE64_URL_SAFE_NO_PAD.encode(bytes));
        json!({ "endpoint": self.endpoint, "p256dh": p256dh, "auth": auth })
    }

    pub async fn subscribe(&self, board: &Board) -> Answer {
        self.subscribe_with(board, json!({})).await
    }

    /// With `changes` put over its subscription.
    pub async fn subscribe_with(&self, board: &Board, changes: Value) -> Answer {
        let subscription = json!({ "subscription": merged(self.subscription(), changes) });
        self.mutate(&format!("pushSubscribe {STATE}"), merged(board.address(), subscription)).await
    }

    pub async fn unsubscribe(&self, board: &Board) -> Answer {
        let arguments = merged(board.address(), json!({ "endpoint": self.endpoint }));
        self.mutate(&format!("pushUnsubscribe {STATE}"), arguments).await
    }

    /// As at the app's start, in the board's Kita.
    pub async fn sync(&self, board: &Board) -> Answer {
        let arguments = json!({ "link": board.link, "subscription": self.subscription() });
        self.mutate(&format!("pushSync {STATE}"), arguments).await
    }

    /// As when the board has been shown.
    pub async fn see(&self, board: &Board) -> Answer {
        let arguments = json!({ "link": board.link, "subscription": self.subscription(), "seenBoardId": board.id });
        self.mutate(&format!("pushSync {STATE}"), arguments).await
    }

    /// The payloads of those pushes that are addressed to it.
    pub fn read(&self, pushes: &[Push]) -> Vec<Value> {
        let own = pushes.iter().filter(|push| push.url == self.endpoint);
        own.map(|push| serde_json::from_slice(&self.decrypt(&push.body)).unwrap()).collect()
    }

    pub fn decrypt(&self, body: &[u8]) -> Vec<u8> {
        let (salt, record_size, sender, record) = (&body[..16], &body[16..20], &body[21..86], &body[86..]);
        assert_eq!(usize::from(body[20]), sender.len());
        assert!(record.len() <= u32::from_be_bytes(record_size.try_into().unwrap()) as usize, "one record");
        let own = PKey::from_ec_key(self.key.clone()).unwrap();
        let peer = PKey::from_ec_key(Self::public_key(sender)).unwrap();
        let mut agreement = Deriver::new(&own).unwrap();
        agreement.set_peer(&peer).unwrap();
        let info = [b"WebPush: info\0", &self.point()[..], sender].concat();
        let secret = hkdf(&self.auth, &agreement.derive_to_vec().unwrap(), &info);
        let key = &hkdf(salt, &secret, b"Content-Encoding: aes128gcm\0")[..16];
        let nonce = &hkdf(salt, &secret, b"Content-Encoding: nonce\0")[..12];
        let (sealed, tag) = record.split_at(record.len() - 16);
        let mut plain = decrypt_aead(Cipher::aes_128_gcm(), key, Some(nonce), &[], sealed, tag).unwrap();
        while plain.pop_if(|byte| *byte == 0).is_some() {}
        assert_eq!(plain.pop(), Some(2), "the last record's delimiter");
        plain
    }

    /// From an uncompressed P-256 point.
    pub fn public_key(point: &[u8]) -> EcKey<Public> {
        let point = EcPoint::from_bytes(&p256(), point, &mut BigNumContext::new().unwrap()).unwrap();
        EcKey::from_public_key(&p256(), &point).unwrap()
    }

    pub fn point(&self) -> Vec<u8> {
        let mut scratch = BigNumContext::new().unwrap();
        self.key.public_key().to_bytes(&p256(), PointConversionForm::UNCOMPRESSED, &mut scratch).unwrap()
    }
}

impl Deref for Phone {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.browser
    }
}

pub(super) fn new_key() -> EcKey<Private> {
    EcKey::generate(&p256()).unwrap()
}

fn p256() -> EcGroup {
    EcGroup::from_curve_name(Nid::X9_62_PRIME256V1).unwrap()
}

/// The first block of RFC 5869's output.
fn hkdf(salt: &[u8], secret: &[u8], info: &[u8]) -> Vec<u8> {
    let mac = |key: &[u8], text: &[u8]| {
        Hmac::<Sha256>::new_from_slice(key).unwrap().chain_update(text).finalize().into_bytes().to_vec()
    };
    mac(&mac(salt, secret), &[info, &[1]].concat())
}
