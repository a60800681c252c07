//! Proof that a post is of a Kita in whose team the caller is.

use sea_orm::prelude::*;
use sea_orm::{ExprTrait, QuerySelect, QueryTrait};

use crate::auth::identity::Staff;
use crate::entity::kita;
use crate::entity::post::{Column, Entity, Kind, Model};
use crate::kitas::team::Member;
use crate::platform::app::{App, Tx};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::visibility::{Reader, may_change};

pub struct TeamPost {
    pub member: Member,
    pub id: Uuid,
}

impl TeamPost {
    /// With a kind, one of another is not found.
    pub async fn of(app: &App, staff: &Staff, id: Uuid, kind: Option<Kind>) -> Result<Self> {
        let post = Entity::find_by_id(id).apply_if(kind, |post, kind| post.filter(Column::Kind.eq(kind)));
        let kita_id = post.select_only().column(Column::KitaId).into_tuple().one(app.db.reader()).await?;
        Ok(Self { member: Member::of(app, staff, kita_id.ok_or(Error::NotFound)?).await?, id })
    }

    /// Locks its Kita, and makes sure that the member may change it.
    pub async fn lock(&self, tx: &Tx) -> Result<kita::Model> {
        let kita = self.member.lock(tx).await?;
        check_may_change(tx, self.member, Entity::find_by_id(self.id)).await.map(|()| kita)
    }

    /// As it is now. The caller holds the Kita's lock.
    pub async fn read(&self, tx: &Tx) -> Result<Model> {
        Reader::Team(self.member).post(self.id, tx.now).one(&tx.db).await?.ok_or(Error::NotFound)
    }
}

/// Refuses if one of these posts is beyond the member's role.
pub async fn check_may_change(tx: &Tx, member: Member, posts: Select<Entity>) -> Result<()> {
    if member.role().is_admin() || posts.filter(may_change(member).not()).count(&tx.db).await? == 0 {
        Ok(())
    } else {
        Err(Error::Forbidden(texts::post_beyond_role()))
    }
}
