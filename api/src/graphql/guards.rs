//! Who may call a root field, and what the call costs its network. A guard runs before the field's action, which is left
//! with the budgets that need a look-up or its transaction. A guard that needs a field's input stands beside that field.

use async_graphql::parser::types::OperationType;
use async_graphql::{Context, Guard};
use async_trait::async_trait;

use super::scope::Scoped;
use crate::budget::{Attempts, Limits};
use crate::kitas::link::Link;
use crate::platform::error::Result;

pub type Verdict = async_graphql::Result<()>;

/// It costs nothing but `http:request`.
pub const FREE: Attempts = Attempts(&[]);

pub struct Anyone(pub Attempts);
/// Whoever gives what is shaped like a Kita's link. The action looks it up, so tries with invented links count too.
pub struct Parent<'a>(pub &'a str, pub Attempts);
/// Whoever gives a card that works. The call counts against the card, and a wrong one against the network.
pub struct Family<'a>(pub &'a str);

/// A session or an API token.
pub struct Staff(pub Attempts);
/// A session, and no API token.
pub struct Session(pub Attempts);
/// The session of an operator, once it has used a passkey or a code.
pub struct Console(pub Attempts);
/// Goes before another guard, so that a mistake in a form costs no try.
pub struct Valid<F>(pub F);

#[async_trait]
impl Guard for Anyone {
    async fn check(&self, ctx: &Context<'_>) -> Verdict {
        Ok(charge(ctx, self.0).await?)
    }
}

#[async_trait]
impl Guard for Parent<'_> {
    async fn check(&self, ctx: &Context<'_>) -> Verdict {
        Link::parse(self.0)?;
        Ok(charge(ctx, self.1).await?)
    }
}

#[async_trait]
impl Guard for Family<'_> {
    async fn check(&self, ctx: &Context<'_>) -> Verdict {
        counted(ctx, "card", async { ctx.card_holder(self.0).await.map(drop) }).await
    }
}

#[async_trait]
impl Guard for Staff {
    async fn check(&self, ctx: &Context<'_>) -> Verdict {
        charge(ctx, self.0).await?;
        Ok(ctx.staff().await.map(drop)?)
    }
}

#[async_trait]
impl Guard for Session {
    async fn check(&self, ctx: &Context<'_>) -> Verdict {
        charge(ctx, self.0).await?;
        Ok(ctx.signed_in().await.map(drop)?)
    }
}

#[async_trait]
impl Guard for Console {
    async fn check(&self, ctx: &Context<'_>) -> Verdict {
        charge(ctx, self.0).await?;
        Ok(ctx.operator().await.map(drop)?)
    }
}

#[async_trait]
impl<T, F: Fn() -> Result<T> + Sync> Guard for Valid<F> {
    async fn check(&self, _: &Context<'_>) -> Verdict {
        Ok(self.0().map(drop)?)
    }
}

/// Runs a guard's checks, and counts a refusal for the log under `area`.
pub async fn counted(ctx: &Context<'_>, area: &'static str, checks: impl Future<Output = Result<()>>) -> Verdict {
    Ok(checks.await.inspect_err(|error| ctx.app().metrics.count_refusal(area, error))?)
}

async fn charge(ctx: &Context<'_>, per_network: Attempts) -> Result<()> {
    if per_network.0.is_empty() {
        return Ok(());
    }
    let limits = Limits::default().tier(per_network, ctx.caller().network);
    let is_query = ctx.query_env.operation.node.ty == OperationType::Query;
    if is_query { limits.for_reading() } else { limits }.charge(ctx.app()).await
}
