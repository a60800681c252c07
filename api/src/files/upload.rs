//! Taking a file in. An [`Upload`] is the proof that its sender has passed every check that needs no byte of it.

use std::io::Cursor;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncSeekExt, AsyncWriteExt};
use uuid::Uuid;

use super::decoding_pool::DecodingPool;
use super::inspect::{self, Claim, Kind, refusal};
use super::{budgets, quotas, store};
use crate::auth::identity::Staff;
use crate::budget::Limits;
use crate::entity::file::{self, Format};
use crate::form_token::FormProof;
use crate::kitas::access::BoardAddress;
use crate::kitas::evening;
use crate::kitas::team::Member;
use crate::platform::app::{App, Tx};
use crate::platform::caller::Caller;
use crate::platform::config::MEGABYTE;
use crate::platform::directory::create_private;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Message, texts};
use crate::platform::network::Network;
use crate::platform::text::Field;

pub const MAX_BYTES: u64 = 10 * MEGABYTE as u64;
/// Enough for the largest file at 0.7 Mbit/s.
pub const BODY_DEADLINE: Duration = Duration::from_secs(120);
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

enum Sender {
    Team(Member),
    Parent(BoardAddress, Limits),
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

    pub async fn by_parent(
        app: &App,
        caller: &Caller,
        address: BoardAddress,
        token: Option<String>,
        announced: Announced,
    ) -> Result<Self> {
        let claim = announced.checked()?;
        FormProof { token, trap: None }.check(app, &[address.board_id]).await?;
        let limits = evening::limits_for_parent(app, caller, &address.link)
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

    /// Returns the file's id.
    pub async fn receive(self, app: &App, network: Network, body: impl AsyncRead + Unpin) -> Result<Uuid> {
        let (mut received, length) = spool(app, body).await?;
        let file = file::Model {
            id: Uuid::new_v4(),
            kita_id: self.kita_id,
            note_id: None,
            case_id: None,
            from_team: self.is_from_team(),
            format: Format::Pdf,
            // What a phone calls a parent's photo is metadata too.
            name: self.claim.name.clone().filter(|_| self.is_from_team()),
            width: None,
            height: None,
            bytes: length as i32,
            charged_bytes: 0,
            created_at: app.now(),
        };
        match inspect::kind_of(&mut received, &self.claim, self.is_from_team())? {
            Kind::Pdf => {
                let mut bytes = tokio::fs::File::from_std(received);
                bytes.rewind().await.map_err(Error::unavailable)?;
                self.store(app, file, None, bytes).await
            }
            Kind::Picture(format) => {
                let pool = app.state::<DecodingPool>();
                let picture = pool.convert(received, format, network, self.is_from_team()).await?;
                let (width, height) = (Some(picture.width as i32), Some(picture.height as i32));
                let file =
                    file::Model { format: Format::Jpeg, width, height, bytes: picture.jpeg.len() as i32, ..file };
                self.store(app, file, Some(picture.preview), Cursor::new(picture.jpeg)).await
            }
        }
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
        quotas::check_room(&tx.db, &tx.config, self.kita_id, self.is_from_team(), charge).await?;
        if let Sender::Parent(_, limits) = &self.sender {
            limits.reserve_amount(&tx, charge).await?;
        }
        store::write(&tx, file::Model { charged_bytes: charge as i32, ..file }, preview, bytes).await?;
        quotas::check_stored(&tx, self.kita_id, self.is_from_team()).await?;
        tx.commit().await.map(|()| id)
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
        }
    }

    /// A picture's stored size is known only later, so this refuses only what no file would fit into.
    async fn with_room(self, app: &App) -> Result<Self> {
        quotas::check_room(app.db.reader(), &app.config, self.kita_id, self.is_from_team(), quotas::MIN_CHARGE).await?;
        Ok(self)
    }

    fn is_from_team(&self) -> bool {
        matches!(self.sender, Sender::Team(_))
    }
}

impl Announced {
    fn checked(self) -> Result<Claim> {
        if self.length > Some(MAX_BYTES) {
            return Err(too_large());
        }
        let name = self.name.as_deref().and_then(|path| path.rsplit(['/', '\\']).next());
        Ok(Claim { name: NAME.optional(name)?, content_type: self.content_type })
    }
}

/// Into a file without a name, so that slow uploads hold no memory and leave nothing behind.
async fn spool(app: &App, body: impl AsyncRead + Unpin) -> Result<(std::fs::File, u64)> {
    let directory = &app.config.data_dir;
    let file = create_private(directory).and_then(|()| tempfile::tempfile_in(directory)).map_err(Error::unavailable)?;
    let (mut file, mut body) = (tokio::fs::File::from_std(file), body.take(MAX_BYTES + 1));
    let copying = async {
        let (mut buffer, mut length) = (Vec::with_capacity(store::CHUNK_BYTES), 0);
        while body.read_buf(&mut buffer).await.map_err(|_| interrupted(texts::upload_broke_off()))? > 0 {
            file.write_all(&buffer).await.map_err(Error::unavailable)?;
            length += buffer.len() as u64;
            buffer.clear();
        }
        file.flush().await.map_err(Error::unavailable).map(|()| length)
    };
    let too_slow = |_| interrupted(texts::upload_too_slow(BODY_DEADLINE.as_secs()));
    let length = tokio::time::timeout(BODY_DEADLINE, copying).await.map_err(too_slow)??;
    if length > MAX_BYTES { Err(too_large()) } else { Ok((file.into_std().await, length)) }
}

/// It names no field, since the same file may well arrive at the next try.
fn interrupted(message: Message) -> Error {
    Error::Invalid { field: None, message }
}

fn too_large() -> Error {
    refusal(texts::file_too_large(MAX_BYTES as i64 / MEGABYTE))
}
