//! The instance's one lasting key. Subscriptions are bound to it, so unlike the spam keys it never rotates.

use std::sync::Arc;

use base64::prelude::*;
use jsonwebtoken::EncodingKey;
use openssl::bn::BigNumContext;
use openssl::ec::{EcGroup, EcKey, PointConversionForm};
use openssl::error::ErrorStack;
use openssl::nid::Nid;
use openssl::pkey::PKey;
use sea_orm::{EntityTrait, IntoActiveModel};
use tokio::sync::OnceCell;

use crate::entity::push_key::{Entity, Model};
use crate::platform::app::App;
use crate::platform::db::Db;
use crate::platform::error::{Error, Result};
use crate::platform::secret::Signer;

/// Fixed, so that processes racing for an empty table agree.
const ID: &str = "vapid";

pub struct Vapid {
    /// The uncompressed point in base64url, as browsers take it.
    pub public_key: String,
    pub private_key: EncodingKey,
    /// For digests that must outlast a key rotation.
    pub signer: Signer,
}

impl Vapid {
    pub async fn of(app: &App) -> Result<Arc<Self>> {
        let load = async || Self::load_or_create(&app.db).await.map(Arc::new);
        app.state::<OnceCell<Arc<Self>>>().get_or_try_init(load).await.cloned()
    }

    async fn load_or_create(db: &Db) -> Result<Self> {
        let tx = db.begin().await?;
        let fresh = Model { id: ID.to_owned(), private_key: generate().map_err(Error::unavailable)? };
        Entity::insert(fresh.into_active_model()).on_conflict_do_nothing().exec_without_returning(&tx).await?;
        let stored = Entity::find_by_id(ID).one(&tx).await?.ok_or(Error::NotFound)?;
        tx.commit().await?;
        Self::from_der(&stored.private_key).map_err(Error::unavailable)
    }

    fn from_der(der: &[u8]) -> Result<Self, ErrorStack> {
        let key = PKey::private_key_from_pkcs8(der)?.ec_key()?;
        let point =
            key.public_key().to_bytes(key.group(), PointConversionForm::UNCOMPRESSED, &mut *BigNumContext::new()?)?;
        Ok(Self {
            public_key: BASE64_URL_SAFE_NO_PAD.encode(point),
            private_key: EncodingKey::from_ec_der(der),
            signer: Signer::new(der),
        })
    }
}

pub fn p256() -> Result<EcGroup, ErrorStack> {
    EcGroup::from_curve_name(Nid::X9_62_PRIME256V1)
}

fn generate() -> Result<Vec<u8>, ErrorStack> {
    PKey::from_ec_key(EcKey::generate(&*p256()?)?)?.private_key_to_pkcs8()
}
