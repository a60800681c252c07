//! Keeping my children up to date, and following the link that their cards yield.

use std::cell::{Cell, RefCell};

use kibo_web::api::Result;
use kibo_web::browser::{double_tap, storage};
use kibo_web::dates::{self, Date};

use super::mine::cards::{self, Card};
use super::mine::groups;
use super::{Dialog, Store, kita_slot};
use crate::operations::OwnAbsence;
use crate::route::link_in;

#[derive(Default)]
pub struct Family {
    /// How many refreshes have begun, and which of them is on screen.
    refreshes: Cell<(u32, u32)>,
    pub has_failed: Cell<bool>,
    /// The link that the app is about to load itself with.
    next_link: RefCell<Option<String>>,
}

impl Store {
    /// Those of this Kita, the children that stay first.
    pub fn cards(&self) -> Vec<Card> {
        let kita_id = self.kita_id();
        let here = cards::all().into_iter().filter(|card| card.child.kita_id == kita_id);
        let (staying, leaving): (Vec<_>, Vec<_>) = here.partition(|card| card.child.last_day.is_none());
        [staying, leaving].concat()
    }

    /// By the server's calendar, unless what is on screen may be from yesterday.
    pub fn today(&self) -> Date {
        let today = self.data().today.clone();
        if today.is_empty() || self.error.borrow().is_some() { dates::device_today() } else { today }
    }

    /// Whether what is kept of the children is the server's word as of now.
    pub fn is_family_current(&self) -> bool {
        let (begun, shown) = self.family.refreshes.get();
        begun == shown && !self.family.has_failed.get()
    }

    /// Shows what the server has confirmed, even if no refresh gets through. None is for one that is withdrawn.
    pub fn keep_absence(&self, code: &str, id: &str, absence: Option<OwnAbsence>) {
        let Some(mut card) = cards::find(code) else { return };
        let absences = &mut card.child.absences;
        absences.retain(|other| other.id != id);
        if let Some(absence) = absence {
            absences.insert(absences.partition_point(|other| other.first_day <= absence.first_day), absence);
        }
        card.save();
        // An answer that is still on its way may be older.
        let (begun, _) = self.family.refreshes.get();
        self.family.refreshes.set((begun, begun));
    }

    /// A request of its own, so that `Start` stays the same for everyone. Absences don't move the change tag.
    pub(super) async fn refresh_family(&'static self) -> Result<()> {
        let (family, codes) = (&self.family, cards::codes());
        if codes.is_empty() {
            family.has_failed.set(false);
            return Ok(());
        }
        let (begun, shown) = family.refreshes.get();
        family.refreshes.set((begun + 1, shown));
        let answer = cards::ask(codes.clone()).await;
        // A later one was faster.
        if family.refreshes.get().1 > begun {
            return answer.map(drop);
        }
        family.refreshes.set((family.refreshes.get().0, begun + 1));
        family.has_failed.set(answer.is_err());
        self.redraw();
        let (cards_before, groups_before) = (cards::all(), groups::chosen(self));
        codes.iter().zip(answer?).for_each(|(code, child)| cards::update(code, child));
        if cards::all() != cards_before {
            double_tap::guard();
        }
        if groups::chosen(self) != groups_before {
            self.reload();
        }
        (self.on_load)(self);
        self.redraw();
        Ok(())
    }

    /// For a link that has died. Returns whether a card knows another.
    pub(super) async fn leave_dead_link(&'static self) -> Result<bool> {
        match self.refresh_family().await {
            Err(error) if !self.cards().is_empty() => Err(error),
            _ => Ok(self.follow_card()),
        }
    }

    /// For last year's link, while it still works.
    pub(super) fn leave_ending_link(&self) {
        if self.data().kita.link_ends_on.is_some() && self.error.borrow().is_none() && self.is_family_current() {
            self.follow_card();
        }
    }

    pub(super) fn is_leaving_link(&self) -> bool {
        self.family.next_link.borrow().is_some()
    }

    fn follow_card(&self) -> bool {
        let link = self.cards().into_iter().next().map(|card| card.child.link);
        self.family.next_link.replace(link.filter(|link| *link != link_in(&self.link)));
        self.move_to_next_link();
        self.is_leaving_link()
    }

    /// An absence needs no link, so its dialog may end first.
    pub(super) fn move_to_next_link(&self) {
        let must_wait = matches!(self.dialog(), Some(Dialog::Absence(..) | Dialog::Withdraw(..)));
        if let Some(link) = self.family.next_link.borrow().as_ref().filter(|_| !must_wait) {
            storage::set(&kita_slot(link), &self.kita_id());
            self.move_to(link);
        }
    }
}
