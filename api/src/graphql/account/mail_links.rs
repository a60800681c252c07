//! The links in an account's mails, and the change of address that two of them confirm.

use async_graphql::{Context, Enum, Object, SimpleObject};

use crate::address_change;
use crate::auth::{email_change, mail_links};
use crate::graphql::budgets;
use crate::graphql::guards::{Anyone, Session};
use crate::graphql::scope::Scoped;
use crate::platform::error::Result;

#[derive(Default)]
pub struct Query;

#[Object(name = "AccountMailLinksQuery")]
impl Query {
    /// What a mail's link is about, without spending it. Null once it has expired, been used or been replaced.
    #[graphql(guard = "Anyone(budgets::MAIL_LINK)")]
    async fn mail_link(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From the mail's link.")] token: String,
    ) -> Result<Option<MailLink>> {
        Ok(mail_links::look_up(ctx.app(), &token).await?.map(|(link, account)| MailLink {
            sent_to: mail_links::recipient(link.purpose, link.new_email.as_deref(), &account).to_owned(),
            new_email: link.new_email,
        }))
    }
}

#[derive(Default)]
pub struct Mutation;

#[Object(name = "AccountMailLinksMutation")]
impl Mutation {
    /// Mails a link for `confirmEmailChange` to the old address, and ends an earlier change. Over the mail's budget it is refused.
    #[graphql(guard = "Session(budgets::CHANGE_EMAIL)")]
    async fn change_email(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The current password.")] password: String,
        #[graphql(desc = "The address to move to.")] new_email: String,
    ) -> Result<bool> {
        let owner = ctx.reauthenticated(&password).await?;
        email_change::request(ctx.app(), ctx.caller(), &owner, &new_email).await.map(|()| true)
    }

    /// Takes the next step of a change of address. It needs no session.
    #[graphql(guard = "Anyone(budgets::CONFIRM_EMAIL_CHANGE)")]
    async fn confirm_email_change(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "From the link in either mail.")] token: String,
    ) -> Result<EmailChangeStatus> {
        address_change::confirm(ctx.app(), ctx.caller(), &token).await.map(Into::into)
    }

    /// Mails a new link for the pending change of address. The earlier one works until that mail has gone.
    #[graphql(guard = "Session(budgets::RESEND_EMAIL_CHANGE)")]
    async fn resend_email_change(&self, ctx: &Context<'_>) -> Result<bool> {
        email_change::resend(ctx.app(), ctx.caller(), ctx.signed_in().await?).await.map(|()| true)
    }

    /// Ends the pending change of address. Its link stops working.
    #[graphql(guard = "Session(budgets::CANCEL_EMAIL_CHANGE)")]
    async fn cancel_email_change(&self, ctx: &Context<'_>) -> Result<bool> {
        email_change::cancel(ctx.app(), ctx.signed_in().await?).await.map(|()| true)
    }
}

/// A link that still works, as its holder sees it.
#[derive(SimpleObject)]
struct MailLink {
    /// The address that the mail went to.
    sent_to: String,
    /// For a change of address, the one that the account is to get.
    new_email: Option<String>,
}

/// How far a change of address has got.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "address_change::Status")]
enum EmailChangeStatus {
    /// The old address has agreed, and the new one gets a link.
    SentToNewAddress,
    /// The account has the new address.
    Changed,
}
