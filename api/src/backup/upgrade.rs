//! Brings the rows of an older backup into today's form, as the migrations do with a database.

use std::collections::HashMap;

use anyhow::{Context, Result};
use kibo_migrations::m16_jobs::{NewJob, WaitingWork};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::entity::board::BoardKind;
use crate::entity::job;

/// The migration that made notes into posts.
const POSTS: usize = 8;
/// The one that brought the `job` table.
const JOBS: usize = 16;
/// The one that made boards into groups and topics.
const BOARD_KINDS: usize = 21;
/// What a notice's key hash began with until then.
const NOTICE_PREFIX: &[u8] = b"notice";

pub struct Upgrade {
    version: usize,
    kitas_by_board: HashMap<String, Value>,
    waiting: WaitingWork,
}

impl Upgrade {
    pub fn from_version(version: usize) -> Self {
        Self { version, kitas_by_board: HashMap::new(), waiting: WaitingWork::default() }
    }

    /// It must see the rows in the file's order. None for one that goes into [`Self::into_jobs`].
    pub fn row(&mut self, table: &str, row: String) -> Result<Option<String>> {
        let row = self.with_posts(table, row)?;
        let row = self.with_board_kinds(table, row)?;
        if self.version >= JOBS { Ok(Some(row)) } else { self.with_jobs(table, row) }
    }

    pub fn into_jobs(self) -> Vec<job::Model> {
        let row = |NewJob { kind, subject, payload, due_at }| job::Model {
            id: Uuid::new_v4(),
            kind: kind.to_owned(),
            subject,
            payload,
            due_at,
            lease: None,
            failures: 0,
        };
        self.waiting.into_jobs().map(row).collect()
    }

    fn with_board_kinds(&self, table: &str, row: String) -> Result<String> {
        if self.version >= BOARD_KINDS || table != "board" {
            return Ok(row);
        }
        let mut board: Value = serde_json::from_str(&row)?;
        board["kind"] = json!(BoardKind::by_name(&field::<String>(&board, "name")?));
        Ok(board.to_string())
    }

    fn with_jobs(&mut self, table: &str, row: String) -> Result<Option<String>> {
        if !matches!(table, "outbox" | "outbox_job" | "approval_job" | "note" | "invitation") {
            return Ok(Some(row));
        }
        let mut old: Value = serde_json::from_str(&row)?;
        let (kita_id, account_id) = (field(&old, "kita_id")?, || field(&old, "account_id"));
        match table {
            "outbox" => self.waiting.outbox(kita_id, account_id()?, field(&old, "due_at")?),
            "outbox_job" => self.waiting.case(kita_id, account_id()?, field(&old, "case_id")?),
            "approval_job" => self.waiting.pending_note(kita_id, account_id()?, field(&old, "note_id")?),
            "note" => {
                if let Some(time) = field(&old, "announce_at")? {
                    self.waiting.scheduled_notice(kita_id, field(&old, "id")?, time);
                }
                return Ok(Some(row));
            }
            _ => {
                if old["delivery"] == "SENDING" {
                    old["delivery"] = "FAILED".into();
                }
                return Ok(Some(old.to_string()));
            }
        }
        Ok(None)
    }

    fn with_posts(&mut self, table: &str, row: String) -> Result<String> {
        if self.version >= POSTS {
            return Ok(row);
        }
        let mut old: Value = serde_json::from_str(&row)?;
        let added = match table {
            "board" => {
                self.kitas_by_board.insert(old["id"].to_string(), old["kita_id"].take());
                return Ok(row);
            }
            "note" => self.post(&old)?,
            "report_case" => json!({ "content": content(&old) }),
            _ => return Ok(row),
        };
        let columns = [old, added].into_iter().filter_map(|row| row.as_object().cloned()).flatten();
        Ok(Value::from_iter(columns).to_string())
    }

    fn post(&self, note: &Value) -> Result<Value> {
        let hash: Vec<u8> = serde_json::from_value(note["author_key_hash"].clone())?;
        let is_notice = note["from_team"] == true;
        let retry_key_hash = hash.strip_prefix(NOTICE_PREFIX).filter(|_| is_notice);
        Ok(json!({
            "kita_id": self.kitas_by_board.get(&note["board_id"].to_string()).context("a note has no board")?,
            "kind": if is_notice { "notice" } else { "note" },
            "audience": "board",
            "placement": is_notice.then_some("news"),
            "version": note["edits"].as_i64().map(|edits| edits + 1),
            "event_last_day": note["ready_made"]["lastDay"],
            "pending": false,
            "publish_at": note["created_at"],
            "author_key_hash": (!is_notice).then_some(&hash),
            "retry_key_hash": retry_key_hash,
        }))
    }
}

fn field<T: DeserializeOwned>(row: &Value, name: &str) -> Result<T> {
    T::deserialize(&row[name]).with_context(|| format!("a row has no {name}"))
}

fn content(case: &Value) -> Value {
    let event = case["event_date"].as_str().map(|date| json!({ "date": date, "time": case["event_time"] }));
    json!({
        "title": case["title"],
        "text": case["text"],
        "author": case["author"],
        "contact": case["contact"],
        "event": event,
        "tabs": case["tabs"].as_array().cloned().unwrap_or_default(),
    })
}
