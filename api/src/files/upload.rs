//! Taking a file in. An [`Upload`] is the proof that its sender has passed every check that needs no byte of it.

use sea_orm::ConnectionTrait;
use tokio::io::AsyncRead;
use uuid::Uuid;

use super::converter::{Converted, Converter, Origin};
use super::inspect::{self, Claim, Kind};
pub use super::spool::MAX_BYTES;
use super::worker::protocol::MetadataKept;
use super::{budgets, quotas, spool, store};
use crate::auth::identity::Staff;
use crate::auth::operator::Operator;
use crate::budget::Limits;
use crate::entity::{file, kita};
use crate::form_token::FormProof;
use crate::kitas::access::BoardAddress;
use crate::kitas::evening;
use crate::kitas::team::{Member, lock_even_if_deleted};
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::config::Config;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::network::Network;
use crate::platform::text::Field;

const NAME: Field = Field::line("name", 255);

/// What a request says about its body.
pub struct Announced {
    pub name: Option<String>,
    pub content_type: Option<String>,
    pub length: Option<u64>,
}

pub struct Upload {
    kita_id: Uuid,
    sender: Sender,
    claim: Claim,
}

pub struct Stored {
    pub id: Uuid,
    /// The sender should hear of it before a post takes the file to parents.
    pub metadata_kept: Option<MetadataKept>,
}

enum Sender {
    Team(Member),
    Parent(BoardAddress, Limits),
    Operator,
}

impl Upload {
    pub async fn by_team(app: &App, staff: &Staff, member: Member, announced: Announced) -> Result<Self> {
        let claim = announced.checked()?;
        Limits::default().tier(budgets::ACCOUNT, staff.id).charge(app).await?;
        if member.kita(app).await?.paused {
            return Err(Error::KitaPaused);
        }
        Self { kita_id: member.kita_id(), sender: Sender::Team(member), claim }.with_room(app).await
    }

    /// For a provider's notice. Every file has a Kita, so it waits in any one, whose quota doesn't refuse it.
    pub async fn by_operator(app: &App, staff: &Staff, _: &Operator, announced: Announced) -> Result<Self> {
        let claim = announced.checked()?;
        Limits::default().tier(budgets::ACCOUNT, staff.id).charge(app).await?;
        let kita = kita::Entity::live().one(app.db.reader()).await?;
        let kita = kita.ok_or_else(|| Error::invalid("file", texts::broadcast_needs_kita()))?;
        Self { kita_id: kita.id, sender: Sender::Operator, claim }.with_room(app).await
    }

    pub async fn by_parent(
        app: &App,
        caller: &Caller,
        address: BoardAddress,
        token: Option<String>,
        announced: Announced,
    ) -> Result<Self> {
        let claim = announced.checked()?;
        FormProof { token, trap: None }.check(app, &[address.board_id]).await?;
        let limits = evening::limits_for_pinning(app, caller, &address.link)
            .await?
            .network_tiers([budgets::NETWORK, budgets::NETWORK_56, budgets::NETWORK_48], caller.network)
            .after_look_up(budgets::NETWORK_ON_BOARD, (caller.network, &address))
            .quota(budgets::LINK, &address.link);
        // Before the look-up, so that tries with invented links count too.
        limits.charge(app).await?;
        let kita_id = address.open(app).await?.taking_photos()?.kita_id;
        limits.charge_after_look_up(app).await?;
        limits.check_quotas(app, quotas::MIN_CHARGE).await?;
        Self { kita_id, sender: Sender::Parent(address, limits), claim }.with_room(app).await
    }

    pub async fn receive(self, app: &App, network: Network, body: impl AsyncRead + Unpin) -> Result<Stored> {
        let mut received = spool::receive(app, body).await?;
        let kind = inspect::kind_of(&mut received, &self.claim, self.is_from_team())?;
        if matches!((&self.sender, kind), (Sender::Operator, Kind::Picture)) {
            return Err(inspect::refusal(texts::broadcast_takes_only_pdfs()));
        }
        let origin = Origin { network, kita_id: self.kita_id, is_team: self.is_from_team() };
        let Converted { format, dimensions, preview, metadata_kept, length, bytes } =
            app.state::<Converter>().convert(app, &received, kind, origin).await?;
        let file = file::Model {
            id: Uuid::new_v4(),
            kita_id: self.kita_id,
            note_id: None,
            case_id: None,
            from_team: self.is_from_team(),
            format,
            // What a phone calls a parent's photo is metadata too.
            name: self.claim.name.clone().filter(|_| self.is_from_team()),
            width: dimensions.map(|(width, _)| width as i32),
            height: dimensions.map(|(_, height)| height as i32),
            bytes: length as i32,
            charged_bytes: 0,
            created_at: app.now(),
            on_record: false,
        };
        Ok(Stored { id: self.store(app, file, preview, bytes).await?, metadata_kept })
    }

    async fn store(
        &self,
        app: &App,
        file: file::Model,
        preview: Option<Vec<u8>>,
        bytes: impl AsyncRead + Unpin,
    ) -> Result<Uuid> {
        let charge = quotas::MIN_CHARGE.max(i64::from(file.bytes) + preview.as_ref().map_or(0, Vec::len) as i64);
        let (id, tx) = (file.id, self.begin(app).await?);
        self.check_room(&tx.db, &tx.config, charge).await?;
        if let Sender::Parent(_, limits) = &self.sender {
            limits.reserve_amount(&tx, charge).await?;
        }
        insert(&tx.db, file::Model { charged_bytes: charge as i32, ..file }).await?;
        if !matches!(self.sender, Sender::Operator) {
            quotas::check_stored(&tx, self.kita_id, self.is_from_team()).await?;
        }
        tx.commit().await?;
        // Nobody knows the id before this has ended, so no post gets half a file.
        store::write_chunks(app, id, preview, bytes).await.map(|()| id)
    }

    /// The link or the membership may have ended while the body was under way.
    async fn begin(&self, app: &App) -> Result<Tx> {
        match &self.sender {
            Sender::Team(member) => {
                let tx = app.begin_for(self.kita_id).await?;
                if member.lock(&tx).await?.paused { Err(Error::KitaPaused) } else { Ok(tx) }
            }
            Sender::Parent(address, _) => {
                let (tx, board) = address.begin(app).await?;
                board.taking_photos().map(|_| tx)
            }
            Sender::Operator => {
                let tx = app.begin_for(self.kita_id).await?;
                lock_even_if_deleted(&tx, self.kita_id).await.map(|_| tx)
            }
        }
    }

    /// A picture's stored size is known only later, so this refuses only what no file would fit into.
    async fn with_room(self, app: &App) -> Result<Self> {
        self.check_room(app.db.reader(), &app.config, quotas::MIN_CHARGE).await?;
        Ok(self)
    }

    async fn check_room(&self, db: &impl ConnectionTrait, config: &Config, more: i64) -> Result<()> {
        match self.sender {
            Sender::Operator => quotas::check_instance_room(db, config, more).await,
            _ => quotas::check_room(db, config, self.kita_id, self.is_from_team(), more).await,
        }
    }

    fn is_from_team(&self) -> bool {
        !matches!(self.sender, Sender::Parent(..))
    }
}

impl Announced {
    fn checked(self) -> Result<Claim> {
        if self.length > Some(MAX_BYTES) {
            return Err(spool::too_large());
        }
        let name = self.name.as_deref().and_then(|path| path.rsplit(['/', '\\']).next());
        Ok(Claim { name: NAME.optional(name)?, content_type: self.content_type })
    }
}
