//! Proofs of the right to run a Kita.

use std::ops::Deref;

use sea_orm::prelude::*;
use sea_orm::sea_query::LockType;
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, QueryTrait};

use crate::auth::identity::Staff;
use crate::auth::operator::Operator;
use crate::entity::board::BoardKind;
use crate::entity::member::{self, Role};
use crate::entity::{board, kita, member_board};
use crate::platform::app::{App, Tx};
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;

#[derive(Clone, Copy)]
pub struct Member {
    kita_id: Uuid,
    /// The operator has none.
    account_id: Option<Uuid>,
    role: Role,
    with_children: bool,
}

/// An owner or an admin.
#[derive(Clone, Copy)]
pub struct Admin(Member);

#[derive(Clone, Copy)]
pub struct Owner(Member);

/// A board, and a member of its Kita.
#[derive(Clone)]
pub struct TeamBoard {
    member: Member,
    board: board::Model,
}

/// A board, and an admin of its Kita.
pub struct AdminBoard(TeamBoard);

impl Member {
    /// A Kita that one is no member of, or that has been deleted, is as unknown as any other.
    pub async fn of(app: &App, staff: &Staff, kita_id: Uuid) -> Result<Self> {
        let row = member::Entity::find_by_id((kita_id, staff.id)).filter(kita::is_live(member::Column::KitaId));
        row.one(app.db.reader()).await?.map(|row| Self::from(row).acting_as(staff)).ok_or(Error::NotFound)
    }

    pub async fn everywhere(app: &App, staff: &Staff) -> Result<Vec<(Self, kita::Model)>> {
        let rows =
            member::Entity::find().filter(member::Column::AccountId.eq(staff.id)).find_both_related(kita::Entity);
        let rows = rows.filter(kita::Column::DeletedAt.is_null());
        let rows =
            rows.order_by_asc(kita::Column::CreatedAt).order_by_asc(kita::Column::Id).all(app.db.reader()).await?;
        Ok(rows.into_iter().map(|(row, kita)| (Self::from(row).acting_as(staff), kita)).collect())
    }

    pub fn kita_id(&self) -> Uuid {
        self.kita_id
    }

    /// None for the operator.
    pub fn account_id(&self) -> Option<Uuid> {
        self.account_id
    }

    pub fn role(&self) -> Role {
        self.role
    }

    /// False for the operator, and for an API token without that right.
    pub fn with_children(&self) -> bool {
        self.with_children
    }

    /// Holds where `column` names a board of the Kita whose notes and children are in this member's care.
    pub fn cares_for(&self, column: impl ColumnTrait) -> Expr {
        match self.role {
            Role::Owner | Role::Admin => Expr::val(true),
            Role::Educator => {
                let own = member_board::Entity::find()
                    .filter(member_board::Column::KitaId.eq(self.kita_id))
                    .filter(member_board::Column::AccountId.eq(self.account_id));
                let own = own.select_only().column(member_board::Column::BoardId).into_query();
                column.is_not_null().and(column.in_subquery(own))
            }
            Role::Council => Expr::val(false),
        }
    }

    /// The groups in this member's care, in the team's order.
    pub fn groups(&self) -> Select<board::Entity> {
        let groups = board::Entity::find().filter(board::Column::Kind.eq(BoardKind::Group));
        let own = groups.filter(board::Column::KitaId.eq(self.kita_id)).filter(self.cares_for(board::Column::Id));
        own.order_by_asc(board::Column::Position)
    }

    pub fn as_admin(self) -> Result<Admin> {
        if self.role.is_admin() { Ok(Admin(self)) } else { Err(Error::Forbidden(texts::admins_only())) }
    }

    pub fn as_owner(self) -> Result<Owner> {
        if self.role == Role::Owner { Ok(Owner(self)) } else { Err(Error::Forbidden(texts::owner_only())) }
    }

    pub async fn kita(&self, app: &App) -> Result<kita::Model> {
        kita::Entity::live()
            .filter(kita::Column::Id.eq(self.kita_id))
            .one(app.db.reader())
            .await?
            .ok_or(Error::NotFound)
    }

    /// Keeps the Kita as it is until the transaction ends, and makes sure that the membership and its rights have lasted.
    pub async fn lock(&self, tx: &Tx) -> Result<kita::Model> {
        let kita = lock_kita(tx, self.kita_id).await?;
        self.recheck(tx).await.map(|_| kita)
    }

    /// See [`lock_kita_keeping_revision`].
    pub async fn lock_keeping_revision(&self, tx: &Tx) -> Result<kita::Model> {
        let kita = lock_kita_keeping_revision(tx, self.kita_id).await?;
        self.recheck(tx).await.map(|_| kita)
    }

    pub fn on(self, board: board::Model) -> TeamBoard {
        TeamBoard { member: self, board }
    }

    async fn recheck(&self, tx: &Tx) -> Result<Self> {
        let Some(account_id) = self.account_id else { return Ok(*self) };
        let row = member::Entity::find_by_id((self.kita_id, account_id)).one(&tx.db).await?;
        match row.ok_or(Error::NotFound)?.role {
            role if role == self.role || role.is_admin() => Ok(Self { role, ..*self }),
            _ => Err(Error::Forbidden(texts::role_has_changed())),
        }
    }

    fn acting_as(self, staff: &Staff) -> Self {
        Self { with_children: staff.with_children(), ..self }
    }
}

impl From<member::Model> for Member {
    fn from(row: member::Model) -> Self {
        Self { kita_id: row.kita_id, account_id: Some(row.account_id), role: row.role, with_children: false }
    }
}

impl Owner {
    /// The operator may do what an owner does.
    pub fn from_operator(_: &Operator, kita_id: Uuid) -> Self {
        Self(Member { kita_id, account_id: None, role: Role::Owner, with_children: false })
    }

    /// Like a member's, and the Kita has not been handed over meanwhile.
    pub async fn lock(&self, tx: &Tx) -> Result<kita::Model> {
        let kita = lock_kita(tx, self.kita_id).await?;
        self.0.recheck(tx).await?.as_owner().map(|_| kita)
    }
}

impl TeamBoard {
    pub async fn of(app: &App, staff: &Staff, board_id: Uuid) -> Result<Self> {
        let board = board::Entity::find_by_id(board_id).one(app.db.reader()).await?.ok_or(Error::NotFound)?;
        Ok(Member::of(app, staff, board.kita_id).await?.on(board))
    }

    pub fn member(&self) -> Member {
        self.member
    }

    pub fn as_admin(self) -> Result<AdminBoard> {
        self.member.as_admin().map(|_| AdminBoard(self))
    }

    /// Locks its Kita, and returns the board as it is now.
    pub async fn lock(&self, tx: &Tx) -> Result<board::Model> {
        self.member.lock(tx).await?;
        board::Entity::find_by_id(self.board.id).one(&tx.db).await?.ok_or(Error::NotFound)
    }
}

/// Every transaction that writes within a Kita begins with this lock. So none can deadlock another, none gets past a
/// new link, and an unchanged revision means an unchanged Kita.
pub async fn lock_kita(tx: &Tx, kita_id: Uuid) -> Result<kita::Model> {
    Some(lock_even_if_deleted(tx, kita_id).await?).filter(|kita| kita.deleted_at.is_none()).ok_or(Error::NotFound)
}

/// The same lock, for what no link opens. A morning's absences would otherwise keep the response cache empty.
pub async fn lock_kita_keeping_revision(tx: &Tx, kita_id: Uuid) -> Result<kita::Model> {
    let kita = kita::Entity::live().filter(kita::Column::Id.eq(kita_id)).lock(LockType::NoKeyUpdate);
    kita.one(&tx.db).await?.ok_or(Error::NotFound)
}

/// For restoring a Kita, and for what the operator removes or corrects, which must not come back with it.
pub async fn lock_even_if_deleted(tx: &Tx, kita_id: Uuid) -> Result<kita::Model> {
    raise_revisions(tx, kita::Column::Id.eq(kita_id)).await?.pop().ok_or(Error::NotFound)
}

/// Locks several, in the order of their ids.
pub async fn lock_kitas(tx: &Tx, which: Expr) -> Result<Vec<kita::Model>> {
    use kita::{Column, Entity};
    let in_order =
        Entity::find().filter(which).select_only().column(Column::Id).order_by_asc(Column::Id).lock_exclusive();
    raise_revisions(tx, Column::Id.in_subquery(in_order.into_query())).await
}

async fn raise_revisions(tx: &Tx, which: Expr) -> Result<Vec<kita::Model>> {
    let revision = kita::Column::Revision;
    let raising = kita::Entity::update_many().col_expr(revision, revision.into_expr().add(1));
    Ok(raising.filter(which).exec_with_returning(&tx.db).await?)
}

impl Deref for Owner {
    type Target = Member;

    fn deref(&self) -> &Member {
        &self.0
    }
}

impl Deref for TeamBoard {
    type Target = board::Model;

    fn deref(&self) -> &board::Model {
        &self.board
    }
}

impl Deref for Admin {
    type Target = Member;

    fn deref(&self) -> &Member {
        &self.0
    }
}

impl Deref for AdminBoard {
    type Target = TeamBoard;

    fn deref(&self) -> &TeamBoard {
        &self.0
    }
}
