//! The provider's notice to several Kitas. Each has a copy, written in a transaction of its own so that no Kita waits for
//! the others. The same call again completes one that has broken off.

use chrono::NaiveDate;
use sea_orm::prelude::*;
use sea_orm::{ExprTrait, IntoActiveModel, QueryOrder, QuerySelect, QueryTrait};

use super::audience::Audience;
use super::draft::Draft;
use crate::auth::operator::{Action, Operator};
use crate::entity::content::{Content, Event};
use crate::entity::post::{self, Column, Entity, Kind, Placement};
use crate::entity::{kita, operator_log_kita};
use crate::files;
use crate::files::attach::{self, Wanted};
use crate::kitas::team::lock_even_if_deleted;
use crate::platform::app::{App, Tx};
use crate::platform::client_key::ClientKey;
use crate::platform::clock::new_id;
use crate::platform::db::insert;
use crate::platform::error::{Error, Result};
use crate::platform::language::texts;
use crate::platform::text::{Field, fold_for_search};
use crate::posts::publish::publish;
use crate::posts::{remove, search};
use crate::visibility::Reader;

/// A Kita's own limit doesn't refuse them, so they have this one.
const MAX_RUNNING: u64 = 20;
const MAX_NAMED: usize = 100;
const SENDER: Field = Field::line("sender", 60);
const WHOLE_KITA: Audience = Audience { board_ids: None, group: None };

#[derive(Clone)]
pub struct Wording {
    pub sender: String,
    pub placement: Placement,
    pub title: String,
    pub text: String,
    pub event: Option<Event>,
    pub expires_on: Option<NaiveDate>,
    pub files: Wanted,
}

pub struct Broadcast {
    pub id: Uuid,
    /// The copy that an edit reaches first, and so the one with the newest version.
    pub notice: post::Model,
    /// Those that show it.
    pub kita_count: i64,
}

/// Those that have not ended, newest first.
pub async fn running(app: &App, operator: &Operator) -> Result<Vec<Broadcast>> {
    let shown = Expr::case(Column::RemovedAt.is_null().and(kita::is_live(Column::KitaId)), Column::Id.into_expr());
    let groups =
        all_copies(app, operator).select_only().column(Column::BroadcastId).expr(Expr::Case(Box::new(shown)).count());
    let groups = groups.group_by(Column::BroadcastId).order_by_desc(Column::BroadcastId);
    let mut broadcasts = Vec::new();
    for (id, kita_count) in groups.into_tuple::<(Uuid, i64)>().all(app.db.reader()).await? {
        let first = copies(app, operator, id).order_by_asc(Column::KitaId).one(app.db.reader()).await?;
        broadcasts.extend(first.map(|notice| Broadcast { id, notice, kita_count }));
    }
    Ok(broadcasts)
}

/// Of the first Kitas that show it. They are sorted here, since the databases order letters differently.
pub async fn kita_names(app: &App, operator: &Operator, id: Uuid) -> Result<Vec<String>> {
    let shown = copies(app, operator, id).filter(Column::RemovedAt.is_null()).select_only().column(Column::KitaId);
    let kitas = kita::Entity::live().filter(kita::Column::Id.in_subquery(shown.into_query()));
    let mut names: Vec<String> =
        kitas.select_only().column(kita::Column::Name).into_tuple().all(app.db.reader()).await?;
    names.sort_by_cached_key(|name| fold_for_search(name));
    names.truncate(MAX_NAMED);
    Ok(names)
}

/// Without `kita_ids` it goes to all Kitas that there are now. Paused ones are left out. Returns its id.
/// A later try with the same key copies what the first has stored, whatever its own wording.
pub async fn create(
    app: &App,
    operator: &Operator,
    kita_ids: Option<Vec<Uuid>>,
    wording: Wording,
    retry_key: Option<String>,
) -> Result<Uuid> {
    let draft = wording.into_draft()?;
    let retry_key_hash = ClientKey::for_retries(retry_key)?.hash();
    let kitas = kita::Entity::live().apply_if(kita_ids.clone(), |kitas, ids| kitas.filter(kita::Column::Id.is_in(ids)));
    let kitas =
        kitas.filter(kita::Column::Paused.eq(false)).order_by_asc(kita::Column::Id).all(app.db.reader()).await?;
    if kitas.is_empty() {
        return Err(Error::invalid("kitaIds", texts::broadcast_needs_kita()));
    }
    let earlier_tries = all_copies(app, operator).filter(Column::RetryKeyHash.eq(&*retry_key_hash));
    let reached = earlier_tries.clone().select_only().column(Column::KitaId).order_by_asc(Column::KitaId);
    let reached: Vec<Uuid> = reached.into_tuple().all(app.db.reader()).await?;
    if kita_ids.is_some_and(|chosen| !reached.iter().all(|id| chosen.contains(id))) {
        return Err(Error::Conflict(texts::broadcast_already_posted()));
    }
    let reached = reached.first().copied();
    if reached.is_none() && running(app, operator).await?.len() as u64 >= MAX_RUNNING {
        return Err(Error::LimitReached(texts::too_many_broadcasts(MAX_RUNNING)));
    }
    let (mut original, mut log) = (None::<post::Model>, Log::new(operator, Action::BroadcastPosted));
    // A later try finds a copy before it writes: it begins where there is one, and all take the rest in one order.
    for kita_id in reached.into_iter().chain(kitas.iter().map(|kita| kita.id)) {
        let Some((tx, kita)) = begin(app, kita_id).await? else { continue };
        if let Some(copy) = earlier_tries.clone().filter(Column::KitaId.eq(kita_id)).one(&tx.db).await? {
            original.get_or_insert(copy);
            continue;
        }
        let (id, now) = (new_id(tx.now), tx.now);
        let in_kita = |post| post::Model { id, kita_id, created_at: now, publish_at: now, removed_at: None, ..post };
        let copy = match &original {
            Some(original) => {
                let copy = in_kita(original.clone());
                let files = files::broadcast::copied(&tx, original, &copy).await?;
                copy.with_attachments(files)
            }
            None => {
                files::broadcast::take_uploads(&tx, &draft.files.ids(), kita_id, kitas.len() - 1).await?;
                let (broadcast_id, retry_key_hash) = (Some(new_id(now)), Some(retry_key_hash.clone()));
                let blank = post::Model { kind: Kind::Notice, broadcast_id, retry_key_hash, ..Default::default() };
                draft.applied(&tx, &kita, &WHOLE_KITA, &in_kita(blank), post::FIRST_VERSION).await?
            }
        };
        insert(&tx.db, copy.clone()).await?;
        attach::follow(&tx, &copy).await?;
        if copy.placement != Some(Placement::Calendar) {
            publish(&tx, &copy).await?;
        }
        log.commit(tx, &copy).await?;
        original.get_or_insert(copy);
    }
    original.and_then(|copy| copy.broadcast_id).ok_or(Error::NotFound)
}

/// `seen` is the version that the operator has edited. Of two edits at once, the first Kita lets only one pass.
pub async fn edit(app: &App, operator: &Operator, id: Uuid, seen: i32, wording: Wording) -> Result<()> {
    let words_alone = Wording { files: Wanted::default(), ..wording.clone() }.into_draft()?;
    let (draft, kita_ids) = (wording.into_draft()?, kitas_of(app, operator, id).await?);
    let other_kitas = kita_ids.len().checked_sub(1).ok_or(Error::NotFound)?;
    let (version, mut log) = (seen.saturating_add(1), Log::new(operator, Action::BroadcastEdited));
    let mut first = None::<post::Model>;
    for kita_id in kita_ids {
        let Some((tx, kita)) = begin(app, kita_id).await? else { continue };
        let copy = copies(app, operator, id).filter(Column::KitaId.eq(kita_id));
        let Some(before) = copy.one(&tx.db).await? else { continue };
        let edited = async {
            let Some(first) = &first else {
                files::broadcast::take_uploads(&tx, &draft.files.ids(), kita_id, other_kitas).await?;
                return draft.applied(&tx, &kita, &WHOLE_KITA, &before, version).await;
            };
            let after = words_alone.applied(&tx, &kita, &WHOLE_KITA, &before, version).await?;
            Ok(search::with_files(after, files::broadcast::copied(&tx, first, &before).await?))
        };
        let after = match edited.await {
            Ok(after) if after == before => after,
            // A copy that is behind was missed by an edit that broke off.
            _ if before.version > seen => return Err(Error::Conflict(texts::notice_changed_meanwhile())),
            after => {
                let after = after?.into_active_model().reset_all().update(&tx.db).await?;
                attach::follow(&tx, &after).await?;
                log.commit(tx, &after).await?;
                after
            }
        };
        first.get_or_insert(after);
    }
    Ok(())
}

/// One that has gone already counts as removed.
pub async fn remove(app: &App, operator: &Operator, id: Uuid) -> Result<()> {
    let mut log = Log::new(operator, Action::BroadcastRemoved);
    for kita_id in kitas_of(app, operator, id).await? {
        let Some((tx, _)) = begin(app, kita_id).await? else { continue };
        let copy = copies(app, operator, id).filter(Column::KitaId.eq(kita_id));
        let Some(copy) = copy.one(&tx.db).await? else { continue };
        remove::delete(&tx, Column::Id.eq(copy.id)).await?;
        log.commit(tx, &copy).await?;
    }
    Ok(())
}

impl Wording {
    fn into_draft(self) -> Result<Draft> {
        let Self { sender, placement, title, text, event, expires_on, files } = self;
        let content = Content { title, text, event, author: Some(SENDER.required(&sender)?), ..Content::default() };
        Ok(Draft {
            board_ids: None,
            placement,
            content,
            tab_ids: Vec::new(),
            option_ids: Vec::new(),
            files,
            signed: None,
            keeps_repeat: false,
            replaces_id: None,
            cards_only: None,
            question_option_ids: Vec::new(),
            publish_at: None,
            expires_on,
        })
    }
}

/// Also those that a team has taken down or whose Kita is deleted, since both can come back.
pub fn all_copies(app: &App, operator: &Operator) -> Select<Entity> {
    // Given `expires_at > now`, SQLite would follow that index through every post.
    Reader::Operator(operator)
        .posts(app.now())
        .filter(Column::BroadcastId.is_not_null())
        .filter(Column::ExpiresAt.lte(app.now()).not())
}

fn copies(app: &App, operator: &Operator, id: Uuid) -> Select<Entity> {
    all_copies(app, operator).filter(Column::BroadcastId.eq(id))
}

async fn kitas_of(app: &App, operator: &Operator, id: Uuid) -> Result<Vec<Uuid>> {
    let kitas = copies(app, operator, id).select_only().column(Column::KitaId).order_by_asc(Column::KitaId);
    Ok(kitas.into_tuple().all(app.db.reader()).await?)
}

/// None if the Kita has been erased meanwhile.
async fn begin(app: &App, kita_id: Uuid) -> Result<Option<(Tx, kita::Model)>> {
    let tx = app.begin_for(kita_id).await?;
    match lock_even_if_deleted(&tx, kita_id).await {
        Err(Error::NotFound) => Ok(None),
        kita => Ok(Some((tx, kita?))),
    }
}

/// One entry in the operator's log, across the Kitas' transactions.
struct Log<'a> {
    operator: &'a Operator,
    action: Action,
    entry_id: Option<Uuid>,
}

impl<'a> Log<'a> {
    fn new(operator: &'a Operator, action: Action) -> Self {
        Self { operator, action, entry_id: None }
    }

    async fn commit(&mut self, tx: Tx, copy: &post::Model) -> Result<()> {
        let entry = self.operator.entry(&tx, self.action, &copy.title);
        let entry_id = *self.entry_id.get_or_insert(entry.id);
        if entry_id == entry.id {
            insert(&tx.db, entry).await?;
        }
        insert(&tx.db, operator_log_kita::Model { kita_id: copy.kita_id, entry_id }).await?;
        tx.commit().await
    }
}
