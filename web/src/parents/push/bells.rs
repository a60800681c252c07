//! Which of a Kita's boards ring in this browser. The server knows; the app asks it and remembers nothing.

use std::cell::RefCell;
use std::rc::Rc;

use kibo_web::api::{Result, request};
use kibo_web::language::Language;
use yew::prelude::*;

use super::browser::{Subscription, show_badge};
use crate::board::BoardContext;
use crate::operations::{PushSubscribe, PushSync, PushUnsubscribe, push_subscribe, push_sync, push_unsubscribe};
use crate::own::Owned;

const MOST_OWN_NOTES: usize = 20;

#[derive(Clone, PartialEq)]
pub struct Bells {
    /// The ids of the boards that ring.
    ringing: UseStateHandle<Vec<String>>,
    progress: Rc<RefCell<Progress>>,
}

#[derive(Default, PartialEq)]
struct Progress {
    /// The language of the last sync, in which the server writes its pushes.
    synced_in: Option<Language>,
    /// Each board that the server was told of, with the time of its newest note then.
    seen: Vec<(String, f64)>,
    /// How often a bell was tapped. An answer from before a tap must not undo it.
    taps: u32,
}

#[hook]
pub fn use_bells() -> Bells {
    Bells { ringing: use_state(Vec::new), progress: use_mut_ref(Progress::default) }
}

/// graphql_client gives each operation its own types for what they all share.
macro_rules! input {
    ($operation:ident, $subscription:expr) => {{
        let Subscription { endpoint, p256dh, auth, .. } = $subscription;
        $operation::PushSubscriptionInput { endpoint: endpoint.clone(), p256dh: p256dh.clone(), auth: auth.clone() }
    }};
}

impl Bells {
    pub fn rings(&self, board_id: &str) -> bool {
        self.ringing.iter().any(|id| id == board_id)
    }

    pub fn note_tap(&self) {
        self.progress.borrow_mut().taps += 1;
    }

    /// Syncs once per start and language, and again when a board with a bell shows something newer.
    pub async fn see(
        &self,
        BoardContext { link, board_id, .. }: BoardContext,
        newest: f64,
        language: Language,
    ) -> Result<()> {
        let taps = {
            let progress = self.progress.borrow();
            let is_told = progress.seen.iter().any(|(id, time)| *id == board_id && *time >= newest);
            if progress.synced_in == Some(language) && (is_told || !self.rings(&board_id)) {
                return Ok(());
            }
            progress.taps
        };
        let Some(current) = Subscription::current().await else { return Ok(()) };
        let subscription = input!(push_sync, &current);
        let variables = push_sync::Variables { link, subscription, seen_board_id: Some(board_id.clone()) };
        let state = request::<PushSync>(variables).await?.push_sync;
        self.progress.borrow_mut().synced_in = Some(language);
        self.progress.borrow_mut().seen.push((board_id, newest));
        if self.progress.borrow().taps == taps {
            self.adopt(&current, state.board_ids, state.unseen, state.remaining).await;
        }
        Ok(())
    }

    pub async fn switch_on(
        &self,
        BoardContext { link, board_id, .. }: BoardContext,
        current: Subscription,
        notes: Vec<Owned>,
    ) -> Result<()> {
        let with_tabs = notes.into_iter().filter(|owned| !owned.note.tabs.is_empty()).take(MOST_OWN_NOTES);
        let own =
            with_tabs.map(|Owned { note, author_key }| push_subscribe::OwnNoteInput { note_id: note.id, author_key });
        let subscription = input!(push_subscribe, &current);
        let variables = push_subscribe::Variables { link, board_id, subscription, own: Some(own.collect()) };
        let state = request::<PushSubscribe>(variables).await?.push_subscribe;
        self.adopt(&current, state.board_ids, state.unseen, state.remaining).await;
        Ok(())
    }

    pub async fn switch_off(&self, BoardContext { link, board_id, .. }: BoardContext) -> Result<()> {
        let Some(current) = Subscription::current().await else {
            // The browser has ended it, so nothing rings any more.
            self.ringing.set(Vec::new());
            return Ok(());
        };
        let variables = push_unsubscribe::Variables { link, board_id, endpoint: current.endpoint.clone() };
        let state = request::<PushUnsubscribe>(variables).await?.push_unsubscribe;
        self.adopt(&current, state.board_ids, state.unseen, state.remaining).await;
        Ok(())
    }

    async fn adopt(&self, subscription: &Subscription, ringing: Vec<String>, unseen: i64, remaining: bool) {
        if !remaining {
            subscription.end().await;
        }
        self.ringing.set(ringing);
        show_badge(unseen).await;
    }
}
