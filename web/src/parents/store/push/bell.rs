//! One bell for my groups. The browser remembers the wish, and each start brings the server in line with it.

use std::cell::{Cell, RefCell};

use kibo_web::api::{Error, Result, request};
use kibo_web::browser::push::{Subscription, ask_permission, has_permission};
use kibo_web::browser::storage;
use kibo_web::form::FormHandle;
use kibo_web::language::Language;
use kibo_web::note::{BoardKind, Note};
use wasm_bindgen_futures::spawn_local;

use super::browser::{self, keep_bell, show_badge};
use crate::operations::{
    BellState, OwnNoteInput, PushSubscribe, PushSubscriptionInput, PushSync, PushUnsubscribe, VapidKey, push_subscribe,
    push_sync, push_unsubscribe, vapid_key,
};
use crate::store::mine::{groups, private_link, read};
use crate::store::{Board, Dialog, Done, Store};

/// Then the Kita's id.
const WISH: &str = "kibo:bell:";
pub const FORM: &str = "bell";
const MOST_OWN_NOTES: usize = 20;
/// An app can stay open for days, and the team may have ended a subscription meanwhile.
const SYNC_LASTS_MS: f64 = 3_600_000.0;

/// The browser has ended the subscription, and gives no other without being asked.
const LOST: &str = "lost";
const FOR_GROUPS: &str = "groups";
/// The bells of single boards, from an app without a start page. They stay until the bell or the groups are changed.
const AS_FOUND: &str = "as-found";
pub const OFF: &str = "off";
/// A tap that the server has not confirmed. It may have arrived, and the next sync completes it.
const TURNING_ON: &str = "turning-on";
const TURNING_OFF: &str = "turning-off";

#[derive(Default)]
pub struct Bell {
    is_syncing: Cell<bool>,
    /// The language of the last sync, in which the server writes its pushes.
    synced_in: Cell<Option<Language>>,
    synced_at: Cell<f64>,
    synced_cards: RefCell<Option<Vec<String>>>,
    /// The boards that ring, and the number of their unseen posts, as the server has last said.
    ringing: RefCell<Vec<String>>,
    unseen: Cell<i64>,
    /// Each board that the server knows to be read, with its newest post then.
    told: RefCell<Vec<String>>,
}

impl From<&Subscription> for PushSubscriptionInput {
    fn from(Subscription { endpoint, p256dh, auth, .. }: &Subscription) -> Self {
        Self { endpoint: endpoint.clone(), p256dh: p256dh.clone(), auth: auth.clone() }
    }
}

pub fn wish(store: &Store) -> String {
    storage::get(&[WISH, &store.kita_id()].concat()).unwrap_or_default()
}

pub fn set_wish(store: &Store, wish: &str) {
    storage::set(&[WISH, &store.kita_id()].concat(), wish);
}

/// As last confirmed, so a second tap after a lost answer does what the first one did.
pub fn is_on(store: &Store) -> bool {
    matches!(&*wish(store), FOR_GROUPS | AS_FOUND | TURNING_OFF)
}

pub fn is_unconfirmed(store: &Store) -> bool {
    matches!(&*wish(store), TURNING_ON | TURNING_OFF)
}

/// Whether it was ever switched on or off.
pub fn is_decided(store: &Store) -> bool {
    !wish(store).is_empty() && !is_unconfirmed(store)
}

fn is_wanted(store: &Store) -> bool {
    matches!(&*wish(store), FOR_GROUPS | AS_FOUND | TURNING_ON)
}

pub fn is_lost(store: &Store) -> bool {
    wish(store) == LOST
}

/// Those of my groups that offer notifications. What is for everyone rings on any board, so a topic stands in for none.
pub fn boards(store: &Store) -> Vec<String> {
    let (data, mut ids) = (store.data(), groups::chosen(store).unwrap_or_else(|| store.my_boards()));
    ids.retain(|id| rings(store, id));
    if ids.is_empty() {
        ids.extend(data.boards(BoardKind::Topic).find(|topic| topic.notifications).map(|topic| topic.id.clone()));
    }
    ids
}

/// The names of my boards whose notifications the team has switched off.
pub fn silent_boards(store: &Store) -> Vec<String> {
    let (data, mine) = (store.data(), store.my_boards());
    let is_silent = |board: &&Board| !board.notifications && mine.contains(&board.id);
    data.kita.boards.iter().filter(is_silent).map(|board| board.name.clone()).collect()
}

fn rings(store: &Store, board_id: &str) -> bool {
    store.data().board(board_id).is_some_and(|board| board.notifications)
}

pub fn toggle(store: &'static Store) {
    let permission = (!is_on(store)).then(ask_permission);
    store.submit(FORM, async move {
        let Some(permission) = permission else {
            if let Some(subscription) = Subscription::current().await {
                set_wish(store, TURNING_OFF);
                ring_for(store, &subscription, Some(Vec::new())).await?;
            }
            set_wish(store, OFF);
            return Ok(Done::default());
        };
        if store.data().kept_since.is_some() {
            store.refresh().await?;
        }
        let subscription = match permission.await {
            Ok(()) => browser::subscribe(&vapid_key().await?).await,
            Err(problem) => Err(problem),
        };
        match subscription {
            Ok(subscription) => turn_on(store, &subscription).await.map(|()| Done::default()),
            Err(problem) => Ok(Done { message: None, next: Some(Dialog::Bell(problem)) }),
        }
    });
}

async fn turn_on(store: &Store, subscription: &Subscription) -> Result<()> {
    set_wish(store, TURNING_ON);
    let outcome = ring_for(store, subscription, Some(boards(store))).await;
    match &outcome {
        Ok(()) => set_wish(store, FOR_GROUPS),
        Err(error) if error.may_have_arrived() => {}
        // The boards before the refused one ring by now.
        Err(_) => set_wish(store, TURNING_OFF),
    }
    outcome
}

/// The next sync moves the bell to the groups that are chosen now.
pub fn follow_groups(kita_id: &str) {
    change_wish(kita_id, AS_FOUND, FOR_GROUPS);
}

/// For a Kita's last card. The server knows whether the bell has ended with it, and the next sync must not undo that.
pub fn leave_to_server(kita_id: &str) {
    change_wish(kita_id, FOR_GROUPS, AS_FOUND);
}

fn change_wish(kita_id: &str, from: &str, to: &str) {
    let slot = [WISH, kita_id].concat();
    if storage::get(&slot).is_some_and(|wish| wish == from) {
        storage::set(&slot, to);
    }
}

/// With them the bell outlasts the link.
pub(super) fn card_codes(store: &Store) -> Option<Vec<String>> {
    store.data().kita.cards.then(|| store.cards().into_iter().map(|card| card.code).collect())
}

/// Sends nothing if the server is up to date. If it fails, the next refresh tries again.
pub fn sync(store: &'static Store) {
    // The snapshot knows neither my notes nor the unread ones.
    let is_due = store.data().kept_since.is_none() && !FormHandle::named(FORM).is_sending();
    // A card may have died, or have taken the bell to a newer link.
    let knows_cards = store.cards().is_empty() || (store.is_family_current() && !store.is_leaving_link());
    if is_due && knows_cards && !store.bell.is_syncing.replace(true) {
        spawn_local(async move {
            let before = wish(store);
            bring_in_line(store).await.ok();
            store.bell.is_syncing.set(false);
            if wish(store) != before {
                store.redraw();
            }
        });
    }
}

async fn bring_in_line(store: &Store) -> Result<()> {
    let (bell, stored) = (&store.bell, wish(store));
    let subscription = match Subscription::current().await {
        Some(subscription) => subscription,
        None if !is_wanted(store) => {
            confirm(store, &stored);
            return Ok(());
        }
        None => {
            let restored = if has_permission() { browser::subscribe(&vapid_key().await?).await.ok() } else { None };
            set_wish(store, if restored.is_some() { FOR_GROUPS } else { LOST });
            bell.synced_in.set(None);
            restored.ok_or(Error::Unreachable)?
        }
    };
    let wished = wish(store);
    let wanted = match &*wished {
        FOR_GROUPS | TURNING_ON => Some(boards(store)),
        OFF | TURNING_OFF => Some(Vec::new()),
        _ => None,
    };
    let ringing = bell.ringing.borrow().clone();
    let differs = |wanted: &Vec<String>| wanted.len() != ringing.len() || !wanted.iter().all(|id| ringing.contains(id));
    let is_new_sync = bell.synced_in.get() != Some(store.texts().language)
        || js_sys::Date::now() - bell.synced_at.get() > SYNC_LASTS_MS
        || *bell.synced_cards.borrow() != card_codes(store)
        || is_unconfirmed(store)
        || private_link::has_adopted()
        || !ringing.iter().all(|id| rings(store, id))
        || wanted.as_ref().is_some_and(differs);
    if is_new_sync {
        ring_for(store, &subscription, wanted).await?;
        confirm(store, &wished);
        // A new link has ended the bells that were found, or there were none.
        match (&*stored, bell.ringing.borrow().is_empty()) {
            ("", false) => set_wish(store, AS_FOUND),
            (AS_FOUND, true) if wish(store) == AS_FOUND => set_wish(store, LOST),
            _ => {}
        }
    }
    report_read_boards(store, &subscription, is_new_sync).await
}

/// The server now does as a tap has `wished`, so its lost answer no longer matters.
fn confirm(store: &Store, wished: &str) {
    if is_unconfirmed(store) && wish(store) == wished {
        set_wish(store, if wished == TURNING_ON { FOR_GROUPS } else { OFF });
        let form = FormHandle::named(FORM);
        if form.error().is_some_and(|error| error.may_have_arrived()) {
            form.dismiss_error();
        }
    }
}

/// The server counts the icon's number from the last look at each board.
async fn report_read_boards(store: &Store, subscription: &Subscription, mut is_count_fresh: bool) -> Result<()> {
    let (bell, data) = (&store.bell, store.data());
    let ringing = bell.ringing.borrow().clone();
    for board_id in ringing.into_iter().filter(|id| read::unread_on(store, id) == 0) {
        let is_for_everyone =
            |post: &Note| post.is_notice() && data.boards(BoardKind::Topic).any(|topic| post.shows_on(&topic.id));
        let newest = data
            .notes
            .iter()
            .chain(&data.notices)
            .filter(|post| post.shows_on(&board_id) || is_for_everyone(post))
            .map(|post| &*post.created_at)
            .max();
        let mark = [&board_id, newest.unwrap_or_default()].concat();
        if !bell.told.borrow().contains(&mark) {
            if !is_count_fresh || bell.unseen.get() > 0 {
                adopt(store, ask(store, subscription, Some(board_id)).await?).await;
                is_count_fresh = true;
            }
            bell.told.borrow_mut().push(mark);
        }
    }
    Ok(())
}

/// Without boards, those that ring stay as they are.
async fn ring_for(store: &Store, subscription: &Subscription, wanted: Option<Vec<String>>) -> Result<()> {
    let (data, cards) = (store.data(), card_codes(store));
    let mut state = ask(store, subscription, None).await?;
    let ringing = state.board_ids.clone();
    let wanted = wanted.unwrap_or(ringing.clone());
    // The service worker may have moved the bell to a new endpoint, which my notes don't know yet.
    let endpoint_slot = format!("kibo:bell-endpoint:{}", store.kita_id());
    let has_moved = storage::get(&endpoint_slot).is_some_and(|known| known != subscription.endpoint);
    let claims_notes = has_moved || private_link::has_adopted();
    let is_due = |(index, id): &(usize, &String)| !ringing.contains(id) || (*index == 0 && claims_notes);
    for (_, board_id) in wanted.iter().enumerate().filter(is_due) {
        // Responses to these ring too, though they were pinned before the bell was on, or in another browser.
        let own = data.own_notes.iter().take(MOST_OWN_NOTES);
        let own = own.map(|own| OwnNoteInput { note_id: own.id.clone(), author_key: own.author_key.clone() });
        let (own, subscription) = (Some(own.collect()), subscription.into());
        state = request::<PushSubscribe>(push_subscribe::Variables {
            link: store.link.clone(),
            board_id: board_id.clone(),
            subscription,
            own,
            cards: cards.clone(),
        })
        .await?
        .push_subscribe;
    }
    storage::remove(private_link::ADOPTED);
    if wanted.is_empty() {
        storage::remove(&endpoint_slot);
    } else {
        storage::set(&endpoint_slot, &subscription.endpoint);
    }
    for board_id in ringing.into_iter().filter(|id| !wanted.contains(id)) {
        let variables =
            push_unsubscribe::Variables { link: store.link.clone(), board_id, endpoint: subscription.endpoint.clone() };
        state = request::<PushUnsubscribe>(variables).await?.push_unsubscribe;
    }
    // A tap makes its subscription before it changes the wish.
    let is_turning_on = !is_on(store) && FormHandle::named(FORM).is_sending();
    if !state.remaining && !is_wanted(store) && !is_turning_on {
        subscription.end().await;
    }
    store.bell.synced_in.set(Some(store.texts().language));
    store.bell.synced_at.set(js_sys::Date::now());
    store.bell.synced_cards.replace(cards);
    adopt(store, state).await;
    Ok(())
}

async fn ask(store: &Store, subscription: &Subscription, seen_board_id: Option<String>) -> Result<BellState> {
    let (link, cards) = (store.link.clone(), card_codes(store));
    let variables = push_sync::Variables { link, subscription: subscription.into(), seen_board_id, cards };
    Ok(request::<PushSync>(variables).await?.push_sync)
}

async fn adopt(store: &Store, BellState { board_ids, unseen, .. }: BellState) {
    keep_bell(store, &board_ids);
    store.bell.ringing.replace(board_ids);
    store.bell.unseen.set(unseen);
    show_badge(unseen as u32).await;
}

async fn vapid_key() -> Result<String> {
    Ok(request::<VapidKey>(vapid_key::Variables).await?.vapid_public_key)
}
