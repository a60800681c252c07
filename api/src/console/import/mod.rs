//! Creating Kitas and inviting their heads: all rows of a table or none, and none of them twice.

mod headings;
pub mod table;

use std::collections::{HashMap, HashSet};

use sea_orm::QuerySelect;
use sea_orm::prelude::*;

pub use self::table::MAX_BYTES;
use self::table::{Cells, Row, Table, excerpt};
use crate::auth::operator::{Action, Operator};
use crate::entity::{account, invitation, kita, member, operator_log_kita};
use crate::invitations::head;
use crate::invitations::send::{self, InvitationMail, Inviter};
use crate::kitas::boards;
use crate::kitas::create::{self, FIRST_BOARD, NewKita};
use crate::kitas::members::MAX_TEAMS;
use crate::platform::address::Address;
use crate::platform::app::{App, Tx};
use crate::platform::client_key::ClientKey;
use crate::platform::clock::new_id;
use crate::platform::db::insert_all;
use crate::platform::error::{Error, Result};
use crate::platform::language::{Language, texts};
use crate::platform::secret;
use crate::platform::text::fold;

const FAULTS_LISTED: usize = 10;

#[derive(Clone, Copy)]
pub enum Mode {
    DryRun,
    /// With the language of the invitations.
    Apply(Language),
}

pub struct Plan {
    pub entries: Vec<Entry>,
    /// The headings of the columns that were not read.
    pub ignored_columns: Vec<String>,
}

pub struct Entry {
    pub row: u64,
    pub new: NewKita,
    pub head: Address,
    /// Then nothing is done for this row.
    pub exists: bool,
}

/// A refusal names the rows, in the reader's language.
pub async fn from_file(app: &App, operator: &Operator, file: &[u8], mode: Mode, reader: Language) -> Result<Plan> {
    let table = Table::read(file).map_err(|message| Error::invalid("file", message))?;
    let mut faults = Vec::new();
    let mut entries = Vec::new();
    for Row { number, cells } in table.rows {
        match cells.map_err(Error::malformed).and_then(|cells| Entry::of_cells(app, number, &cells, reader)) {
            Ok(entry) => entries.push(entry),
            Err(error) => faults.push((number, error)),
        }
    }
    faults.extend(repetitions(&entries));

    let tx = begin(app).await?;
    let existing = Existing::read(&tx).await?;
    faults.extend(entries.iter_mut().filter_map(|entry| Some((entry.row, existing.mark(entry).err()?))));
    if !faults.is_empty() {
        return Err(refusal(app, faults, reader));
    }
    if let Mode::Apply(language) = mode {
        commit(tx, operator, &entries, language).await?;
    }
    Ok(Plan { entries, ignored_columns: table.ignored })
}

/// Like a table of one row. Returns whether the Kita was made with this key.
pub async fn one(
    app: &App,
    operator: &Operator,
    name: &str,
    email: &str,
    boards: &[String],
    key: ClientKey,
    language: Language,
) -> Result<bool> {
    // Whichever operator sends it.
    let id = key.row_id(Uuid::nil(), app.now());
    let mut entry = Entry::new(app, 1, id, name, head::checked_address(&app.config, email)?, boards)?;
    let tx = begin(app).await?;
    if let Some(earlier_try) = kita::Entity::find_by_id(id).one(&tx.db).await? {
        entry.check_is_stored_as(&tx, &earlier_try).await?;
        // It may still be on its way to the disk.
        return tx.commit().await.map(|()| true);
    }
    Existing::read(&tx).await?.mark(&mut entry)?;
    let is_new = !entry.exists;
    commit(tx, operator, &[entry], language).await.map(|()| is_new)
}

/// Imports take turns, so that the second sees what the first has made.
async fn begin(app: &App) -> Result<Tx> {
    let tx = app.begin().await?;
    tx.db.lock_instance().await.map(|()| tx)
}

async fn commit(tx: Tx, operator: &Operator, entries: &[Entry], language: Language) -> Result<()> {
    let entries: Vec<_> = entries.iter().filter(|entry| !entry.exists).collect();
    create::store(&tx, &entries.iter().map(|entry| &entry.new).collect::<Vec<_>>()).await?;
    let (mut invitations, mut log, mut concerned) = (Vec::new(), Vec::new(), Vec::new());
    for Entry { new: NewKita { kita, .. }, head, .. } in entries {
        invitations.push(InvitationMail { kita_id: kita.id, to: head.clone(), from: Inviter::Operator, language });
        let entry = operator.entry(&tx, Action::KitaCreated, head::log_subject(kita, head));
        concerned.push(operator_log_kita::Model { kita_id: kita.id, entry_id: entry.id });
        log.push(entry);
    }
    send::invite_all(&tx, &invitations).await?;
    insert_all(&tx.db, log).await?;
    insert_all(&tx.db, concerned).await?;
    tx.commit().await
}

impl Entry {
    fn new(app: &App, row: u64, id: Uuid, name: &str, head: Address, boards: &[String]) -> Result<Self> {
        let mut seen = HashSet::new();
        let mut boards: Vec<_> = boards.iter().map(|name| name.trim()).collect();
        boards.retain(|name| seen.insert(name.to_lowercase()));
        // Alone, so that an error about the name is not taken for one about a board.
        NewKita::new(name, &[], app.now())?;
        let boards = if boards.is_empty() { vec![FIRST_BOARD] } else { boards };
        let mut new = NewKita::with_id(id, name, &boards, app.now()).map_err(|error| match error {
            Error::Invalid { message, .. } | Error::LimitReached(message) => Error::invalid("boards", message),
            other => other,
        })?;
        new.kita.import_key = Some(secret::hash(&format!("{}\n{}", identity(&new.kita.name), head.as_str())));
        Ok(Self { row, new, head, exists: false })
    }

    /// A correction comes too late, since the invitation has gone out.
    async fn check_is_stored_as(&self, tx: &Tx, stored: &kita::Model) -> Result<()> {
        let (NewKita { kita, boards }, stored_boards) = (&self.new, boards::of_kita(&tx.db, stored.id).await?);
        let is_same = stored.deleted_at.is_none()
            && (&stored.name, &stored.import_key) == (&kita.name, &kita.import_key)
            && stored_boards.iter().map(|board| &board.name).eq(boards.iter().map(|board| &board.name));
        if is_same { Ok(()) } else { Err(Error::Conflict(texts::kita_already_created(&stored.name))) }
    }

    /// An error names the cell.
    fn of_cells(app: &App, row: u64, Cells { name, email, boards }: &Cells, reader: Language) -> Result<Self> {
        let cause = |error: &Error| error.message(reader, &app.config);
        let head = head::checked_address(&app.config, email).map_err(|error| match email.is_empty() {
            true => Error::malformed(texts::import_no_address(excerpt(name))),
            false => Error::malformed(texts::import_bad_address(cause(&error), excerpt(email))),
        })?;
        Self::new(app, row, new_id(app.now()), name, head, boards).map_err(|error| {
            Error::malformed(match error {
                Error::Invalid { field: Some("boards"), .. } => texts::import_bad_boards(cause(&error)),
                _ if name.is_empty() => texts::import_no_name(),
                _ => texts::import_bad_name(cause(&error), excerpt(name)),
            })
        })
    }
}

/// Names that differ only in case, spaces or punctuation mean one Kita.
fn identity(name: &str) -> String {
    Some(fold(name)).filter(|folded| !folded.is_empty()).unwrap_or_else(|| name.to_owned())
}

fn repetitions(entries: &[Entry]) -> Vec<(u64, Error)> {
    let (mut first_rows, mut kitas_of_head) = (HashMap::new(), HashMap::<_, u64>::new());
    let mut faults = Vec::new();
    for Entry { row, new, head, .. } in entries {
        let first = *first_rows.entry(identity(&new.kita.name)).or_insert(*row);
        let count = kitas_of_head.entry(head.as_str()).and_modify(|count| *count += 1).or_insert(1);
        if first != *row {
            faults.push((*row, Error::malformed(texts::import_name_twice(&new.kita.name, first))));
        } else if *count == MAX_TEAMS + 1 {
            faults.push((*row, Error::malformed(texts::import_head_too_often(head.as_str(), MAX_TEAMS))));
        }
    }
    faults
}

fn refusal(app: &App, mut faults: Vec<(u64, Error)>, reader: Language) -> Error {
    faults.sort_by_key(|(row, _)| *row);
    let line = |(row, error): &(u64, Error)| texts::import_fault(error.message(reader, &app.config), row).text(reader);
    let mut lines: Vec<_> = faults.iter().take(FAULTS_LISTED).map(line).collect();
    if faults.len() > FAULTS_LISTED {
        lines.push(texts::import_more_faults(faults.len() - FAULTS_LISTED).text(reader));
    }
    Error::invalid("file", texts::import_refused(lines.join("\n")))
}

/// The Kitas that there are.
struct Existing {
    import_keys: HashSet<Vec<u8>>,
    /// By [`identity`], with the addresses that are in their teams or invited.
    addresses: HashMap<String, HashSet<String>>,
}

impl Existing {
    async fn read(tx: &Tx) -> Result<Self> {
        let kitas = kita::Entity::live().all(&tx.db).await?;
        let members = member::Entity::find().inner_join(account::Entity).select_only().column(member::Column::KitaId);
        let mut people = members.column(account::Column::Email).into_tuple::<(Uuid, String)>().all(&tx.db).await?;
        let invited = invitation::Entity::find().select_only();
        let invited = invited.columns([invitation::Column::KitaId, invitation::Column::Email]);
        people.extend(invited.into_tuple::<(Uuid, String)>().all(&tx.db).await?);

        let names: HashMap<_, _> = kitas.iter().map(|kita| (kita.id, identity(&kita.name))).collect();
        let mut addresses: HashMap<_, _> = names.values().map(|name| (name.clone(), HashSet::new())).collect();
        for (kita_id, email) in people {
            if let Some(team) = names.get(&kita_id).and_then(|name| addresses.get_mut(name)) {
                team.insert(email);
            }
        }
        Ok(Self { import_keys: kitas.into_iter().filter_map(|kita| kita.import_key).collect(), addresses })
    }

    /// A known name with an unknown head may be a second Kita, or a new head. That is the operator's to say.
    fn mark(&self, entry: &mut Entry) -> Result<()> {
        let kita = &entry.new.kita;
        entry.exists = match self.addresses.get(&identity(&kita.name)) {
            _ if kita.import_key.as_ref().is_some_and(|key| self.import_keys.contains(key)) => true,
            Some(team) if team.contains(entry.head.as_str()) => true,
            Some(_) => return Err(Error::invalid("name", texts::import_other_head(&kita.name))),
            None => false,
        };
        Ok(())
    }
}
