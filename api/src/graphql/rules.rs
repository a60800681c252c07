//! Who may call each root field, and what it costs. A field that is missing here is refused.

use async_graphql::{Context, Guard};

use crate::budget::Attempts;
use crate::notes::budgets as note;
use crate::platform::error::Error;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Anyone,
    /// The action finds its data only through the Kita's link.
    Link,
}

#[derive(Clone, Copy)]
pub enum Cost {
    /// Only the in-memory `http:request`, which every field pays.
    Request,
    /// The action charges these, and perhaps further tiers, because the order matters.
    InAction(Attempts),
}

pub fn rule(field: &str) -> Option<(Access, Cost)> {
    use Access::*;
    use Cost::*;
    Some(match field {
        "instance" => (Anyone, Request),
        "kita" | "ownNote" => (Link, Request),
        "notes" | "formToken" => (Link, InAction(note::LISTING)),
        "createNote" => (Link, InAction(note::NETWORK)),
        "editNote" | "extendNote" | "removeNote" => (Link, InAction(note::CHANGING)),
        _ => return None,
    })
}

/// Stands before every root field.
pub struct Gate;

impl Guard for Gate {
    async fn check(&self, ctx: &Context<'_>) -> async_graphql::Result<()> {
        let field = ctx.field().name();
        rule(field).ok_or_else(|| Error::unavailable(anyhow::anyhow!("the field {field} has no rule")))?;
        Ok(())
    }
}
