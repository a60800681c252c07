//! Who may call each root field, and what it costs. A field that is missing here is refused.

use std::collections::HashMap;
use std::sync::LazyLock;

use async_graphql::parser::types::OperationType;
use async_graphql::{Context, Guard};
use chrono::TimeDelta;
use heck::ToKebabCase;

use self::Access::*;
use super::Scoped;
use crate::auth::budgets::{self as auth, GUESSING};
use crate::budget::{Attempts, Bill, Budget};
use crate::invitations::budgets as invitation;
use crate::posts::budgets as note;
use crate::platform::clock::{HOUR, MINUTE};
use crate::platform::error::{Error, Result};
use crate::push::budgets as push;
use crate::reports::budgets as report;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Anyone,
    /// The action finds its data only through the Kita's link.
    Link,
    /// The password was right, and the second factor is due.
    HalfSignedIn,
    /// A session or an API token. For a Kita's data, the action takes a proof of membership too.
    Staff,
    /// A session, and no API token.
    Session,
}

#[derive(Clone, Copy)]
pub enum Cost {
    /// Only the in-memory `http:request`, which every field pays.
    Request,
    /// The action charges these, and perhaps further tiers, because the order matters.
    InAction(Attempts),
    /// The gate charges the network, on a budget named after the field: `auth:sign-up`.
    PerNetwork(Attempts),
}

const MAILING: (i64, TimeDelta) = (5, HOUR);
const ORDINARY: (i64, TimeDelta) = (60, MINUTE);

#[rustfmt::skip]
const PER_NETWORK: &[(Access, (i64, TimeDelta), &[&str])] = &[
    (Anyone, MAILING, &["sendVerificationEmail", "requestPasswordReset"]),
    (Anyone, (20, HOUR), &["verifyEmail", "confirmEmailChange"]),
    (Anyone, (20, MINUTE), &["startPasskeySignIn"]),
    (Anyone, GUESSING, &["finishPasskeySignIn"]),
    (Anyone, ORDINARY, &["viewer", "invitation", "mailLink", "signOut"]),
    (Session, MAILING, &["changeEmail", "resendEmailChange"]),
    (Session, (20, HOUR), &["acceptInvitation", "rejectInvitation"]),
    (Session, GUESSING, &[
        "changePassword", "deleteAccount", "enableTotp", "showTotp", "disableTotp", "renewBackupCodes",
        "startPasskeyRegistration", "finishPasskeyRegistration", "removePasskey",
    ]),
    (Session, ORDINARY, &[
        "renameAccount", "cancelEmailChange", "endSession", "revokeTrustedDevice", "createApiToken", "revokeApiToken",
    ]),
    (Staff, ORDINARY, &[
        "managedKita", "createKita", "renameKita", "deleteKita", "renewLink", "handOverKita", "removeMember",
        "leaveKita", "withdrawInvitation", "managedBoard", "createBoard", "renameBoard", "orderBoards", "deleteBoard",
        "setBoardReadOnly", "removeNotes", "removeNotesSince", "closeReportCase", "setBoardNotifications",
        "postNotice", "freeTabAsTeam", "startParentsEvening",
    ]),
];

static OPERATIONS: LazyLock<HashMap<&str, (Access, [Budget; 1])>> = LazyLock::new(|| {
    let operations = PER_NETWORK.iter().flat_map(|&(access, (limit, window), fields)| {
        let budget = move |field: &str| Budget::fixed(format!("auth:{}", field.to_kebab_case()).leak(), limit, window);
        fields.iter().map(move |field| (*field, (access, [budget(field)])))
    });
    operations.collect()
});

pub fn budgets() -> impl Iterator<Item = &'static Budget> {
    PER_NETWORK.iter().flat_map(|(.., fields)| *fields).flat_map(|field| &OPERATIONS[field].1)
}

pub fn rule(field: &str) -> Option<(Access, Cost)> {
    use Cost::*;
    Some(match field {
        "instance" | "readyMadeWording" | "vapidPublicKey" => (Anyone, Request),
        "kita" | "ownNote" | "notices" | "upcoming" | "takenTabs" | "heldTabs" => (Link, Request),
        "notes" | "formToken" => (Link, InAction(note::LISTING)),
        "createNote" => (Link, InAction(note::NETWORK)),
        "editNote" | "extendNote" | "removeNote" | "giveBackTab" | "freeTab" => (Link, InAction(note::CHANGING)),
        "takeTab" => (Link, InAction(note::TAB_NETWORK)),
        "reportNote" => (Link, InAction(report::NETWORK)),
        "pushSubscribe" | "pushUnsubscribe" | "pushSync" => (Link, InAction(push::REQUESTS)),
        "signUp" => (Anyone, InAction(auth::SIGN_UP)),
        "resetPassword" => (Anyone, InAction(auth::RESET_PASSWORD)),
        "signIn" => (Anyone, InAction(auth::SIGN_IN)),
        "verifyTotp" => (HalfSignedIn, InAction(auth::VERIFY_TOTP)),
        "verifyBackupCode" => (HalfSignedIn, InAction(auth::VERIFY_BACKUP_CODE)),
        "confirmTotp" => (Session, InAction(auth::CONFIRM_TOTP)),
        "inviteMember" => (Staff, InAction(invitation::NETWORK)),
        _ => return OPERATIONS.get(field).map(|(access, budget)| (*access, PerNetwork(Attempts(budget)))),
    })
}

/// Stands before every root field.
pub struct Gate;

#[async_trait::async_trait]
impl Guard for Gate {
    async fn check(&self, ctx: &Context<'_>) -> async_graphql::Result<()> {
        Ok(admit(ctx, ctx.field().name()).await?)
    }
}

async fn admit(ctx: &Context<'_>, field: &str) -> Result<()> {
    let (access, cost) = rule(field).ok_or_else(|| Error::unavailable(anyhow::anyhow!("{field} has no rule")))?;
    if let Cost::PerNetwork(attempts) = cost {
        let bill = Bill::default().tier(attempts, ctx.caller().network);
        let is_query = ctx.query_env.operation.node.ty == OperationType::Query;
        if is_query { bill.for_reading() } else { bill }.charge(ctx.app()).await?;
    }
    match access {
        Anyone | Link => Ok(()),
        HalfSignedIn => ctx.identity().await?.half_signed_in().map(drop),
        Staff => ctx.staff().await.map(drop),
        Session => ctx.signed_in().await.map(drop),
    }
}
