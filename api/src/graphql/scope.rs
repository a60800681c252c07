//! What the resolvers of one request share.

use std::sync::Arc;

use async_graphql::{ContextBase, ID};
use parking_lot::Mutex;
use tokio::sync::OnceCell;

use super::scalars::uuid;
use super::size::AnswerSize;
use crate::auth::authenticate::{identify, reauthenticate};
use crate::auth::identity::{Identity, Reauthenticated, SignedIn, Staff};
use crate::auth::operator::Operator;
use crate::children::access::{holders, writing_holder};
use crate::entity::post::Kind;
use crate::kitas::card::CardHolder;
use crate::kitas::link::Link;
use crate::kitas::team::{Admin, AdminBoard, Member, Owner, TeamBoard};
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::error::Result;
use crate::posts::team_post::TeamPost;

/// What every request must bring as its data, in an `Arc`.
pub struct Scope {
    pub app: App,
    pub caller: Arc<Caller>,
    pub size: AnswerSize,
    /// Looked up by the first field that asks.
    identity: OnceCell<Identity>,
    operator: OnceCell<Operator>,
    /// Of a mutation, which is alone in its request.
    card_holder: OnceCell<CardHolder>,
    /// An entry for each root field that has called [`Scoped::same_for_everyone`].
    shared_fields: Mutex<Vec<Option<Link>>>,
}

impl Scope {
    pub fn new(app: App, caller: Arc<Caller>, size: AnswerSize) -> Self {
        Self {
            app,
            caller,
            size,
            identity: OnceCell::new(),
            operator: OnceCell::new(),
            card_holder: OnceCell::new(),
            shared_fields: Mutex::default(),
        }
    }

    /// The link, if everyone who has it gets the same answer to this request with so many root fields.
    pub fn shared_behind(&self, root_fields: u32) -> Option<Link> {
        let fields = self.shared_fields.lock();
        let mut links = fields.iter().flatten();
        let first = links.next()?;
        (fields.len() == root_fields as usize && links.all(|link| link == first)).then(|| first.clone())
    }
}

/// What resolvers take from their context: the app, the caller, and proofs of the caller's rights.
pub(super) trait Scoped {
    fn scope(&self) -> &Scope;

    fn app(&self) -> &App {
        &self.scope().app
    }

    fn caller(&self) -> &Caller {
        &self.scope().caller
    }

    /// Declares that a root field costs no budget, and depends only on the language, the minute and any link's Kita.
    fn same_for_everyone(&self, with: Option<&Link>) {
        self.scope().shared_fields.lock().push(with.cloned());
    }

    async fn identity(&self) -> Result<&Identity> {
        self.scope().identity.get_or_try_init(|| identify(self.app(), self.caller())).await
    }

    async fn card_holder(&self, card: &str) -> Result<&CardHolder> {
        self.scope().card_holder.get_or_try_init(|| writing_holder(self.app(), self.caller(), card)).await
    }

    /// Those that work, of the cards that come beside a link.
    async fn cards(&self, cards: &Option<Vec<String>>) -> Result<Vec<CardHolder>> {
        match cards.as_deref() {
            None | Some([]) => Ok(Vec::new()),
            Some(cards) => Ok(holders(self.app(), self.caller(), cards).await?.into_iter().flatten().collect()),
        }
    }

    async fn staff(&self) -> Result<&Staff> {
        self.identity().await?.staff()
    }

    async fn signed_in(&self) -> Result<&SignedIn> {
        self.identity().await?.signed_in()
    }

    async fn operator(&self) -> Result<&Operator> {
        let signed_in = self.signed_in().await?;
        self.scope().operator.get_or_try_init(|| Operator::of(self.app(), signed_in)).await
    }

    async fn reauthenticated(&self, password: &str) -> Result<Reauthenticated> {
        reauthenticate(self.app(), self.caller(), self.signed_in().await?, password).await
    }

    async fn member(&self, kita_id: &ID) -> Result<Member> {
        Member::of(self.app(), self.staff().await?, uuid(kita_id)?).await
    }

    async fn admin(&self, kita_id: &ID) -> Result<Admin> {
        self.member(kita_id).await?.as_admin()
    }

    async fn owner(&self, kita_id: &ID) -> Result<Owner> {
        self.member(kita_id).await?.as_owner()
    }

    async fn team_post(&self, id: &ID, kind: Option<Kind>) -> Result<TeamPost> {
        TeamPost::of(self.app(), self.staff().await?, uuid(id)?, kind).await
    }

    async fn admin_board(&self, board_id: &ID) -> Result<AdminBoard> {
        self.team_board(board_id).await?.as_admin()
    }

    async fn team_board(&self, board_id: &ID) -> Result<TeamBoard> {
        TeamBoard::of(self.app(), self.staff().await?, uuid(board_id)?).await
    }
}

impl<T> Scoped for ContextBase<'_, T> {
    fn scope(&self) -> &Scope {
        self.data_unchecked::<Arc<Scope>>()
    }
}
