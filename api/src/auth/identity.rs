//! Who is calling, as proofs that actions ask for. [`authenticate`](super::authenticate) makes them.

use std::ops::Deref;

use sea_orm::prelude::*;

use super::locks::lock_unchanged;
use crate::entity::{account, session};
use crate::platform::app::Tx;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

pub enum Identity {
    Nobody,
    HalfSignedIn(HalfSignedIn),
    SignedIn(SignedIn),
    ApiToken(Staff),
}

/// May manage Kitas: a full session or an API token.
#[derive(Clone)]
pub struct Staff {
    pub(super) account: account::Model,
    pub(super) with_children: bool,
}

/// May manage the account too: a full session.
#[derive(Clone)]
pub struct SignedIn {
    pub(super) staff: Staff,
    pub(super) session: session::Model,
}

/// Gave the right password, and owes the second factor.
pub struct HalfSignedIn {
    pub(super) account: account::Model,
    pub(super) session_id: Uuid,
}

/// Signed in, and has just given the current password.
pub struct Reauthenticated(pub(super) SignedIn);

impl Identity {
    pub fn staff(&self) -> Result<&Staff> {
        match self {
            Self::SignedIn(SignedIn { staff, .. }) | Self::ApiToken(staff) => Ok(staff),
            Self::Nobody | Self::HalfSignedIn(_) => Err(Error::Unauthenticated),
        }
    }

    pub fn signed_in(&self) -> Result<&SignedIn> {
        match self {
            Self::SignedIn(signed_in) => Ok(signed_in),
            Self::ApiToken(_) => Err(Error::Forbidden(texts::not_by_api_token())),
            Self::Nobody | Self::HalfSignedIn(_) => Err(Error::Unauthenticated),
        }
    }

    pub fn half_signed_in(&self) -> Result<&HalfSignedIn> {
        if let Self::HalfSignedIn(half) = self { Ok(half) } else { Err(Error::Unauthenticated) }
    }
}

impl SignedIn {
    pub fn session_id(&self) -> Uuid {
        self.session.id
    }

    pub fn used_second_factor(&self) -> bool {
        self.session.used_second_factor
    }
}

impl HalfSignedIn {
    pub fn account_id(&self) -> Uuid {
        self.account.id
    }
}

impl Staff {
    /// False for an API token that was made without that right.
    pub fn with_children(&self) -> bool {
        self.with_children
    }

    /// Keeps the account as it is until the transaction ends.
    pub async fn lock(&self, tx: &Tx) -> Result<account::Model> {
        lock_unchanged(tx, &self.account).await?.ok_or(Error::Unauthenticated)
    }
}

impl Deref for Staff {
    type Target = account::Model;

    fn deref(&self) -> &account::Model {
        &self.account
    }
}

impl Deref for SignedIn {
    type Target = Staff;

    fn deref(&self) -> &Staff {
        &self.staff
    }
}

impl Deref for Reauthenticated {
    type Target = SignedIn;

    fn deref(&self) -> &SignedIn {
        &self.0
    }
}
