//! Sending an absence, and saying for certain whether it has arrived.

use std::rc::Rc;

use kibo_web::api::{Error, Result, send};
use kibo_web::form::{Attempt, DraftHandle, FormHandle};

use super::report::Report;
use crate::operations::{AbsenceInput, OwnAbsence, ReportAbsence, WithdrawAbsence, report_absence, withdraw_absence};
use crate::store::mine::cards::{self, Card};
use crate::store::{Dialog, Done, Store};

/// Each child's is a request of its own. They share the key, so a second try stores only what is missing.
pub async fn report(
    store: &Store,
    form: FormHandle,
    changed: Option<Rc<OwnAbsence>>,
    Attempt { value: report, key, .. }: Attempt<Report>,
) -> Result<Done> {
    let (texts, cards) = (store.texts(), report.cards());
    // The last report's "has arrived" would be taken for this one's.
    store.say(None);
    if cards.is_empty() {
        let cause = if report.child_ids.is_empty() { texts.absent_child_missing() } else { texts.card_has_ended() };
        return Err(Error::local(cause, None));
    }
    for (day, field) in [(&report.first_day, "firstDay"), (&report.last_day, "lastDay")] {
        if day.is_empty() {
            return Err(Error::local(texts.day_missing(), Some(field)));
        }
    }
    for (index, card) in cards.iter().enumerate() {
        let Report { first_day, last_day, reason, message, .. } = report.clone();
        let (id, version) = changed.as_ref().map(|absence| (absence.id.clone(), absence.version)).unzip();
        let (code, key, message) = (card.code.clone(), key.clone(), Some(message));
        let input = AbsenceInput { card: code, key, id, version, first_day, last_day, reason, message };
        match send::<ReportAbsence>(report_absence::Variables { input }).await {
            Ok(answer) => {
                store.keep_absence(&card.code, &answer.report_absence.id.clone(), Some(answer.report_absence))
            }
            Err(error) => {
                // What an earlier try has reported is withdrawn, and its key with it.
                if error.has_code("CONFLICT") && changed.is_none() {
                    form.renew_key();
                }
                return Err(not_arrived(store, &cards[index..], error));
            }
        }
    }
    Ok(Done::toast(texts.absent_arrived()))
}

pub async fn withdraw(store: &Store, card: Rc<Card>, id: String) -> Result<Done> {
    let outcome =
        send::<WithdrawAbsence>(withdraw_absence::Variables { card: card.code.clone(), id: id.clone() }).await;
    outcome.map_err(|error| not_arrived(store, std::slice::from_ref(&card), error))?;
    store.keep_absence(&card.code, &id, None);
    FormHandle::named(&(card.forms() + &id)).discard();
    Ok(Done::toast(store.texts().absent_withdrawn()))
}

/// Whoever can't mend it within the form must phone.
fn not_arrived(store: &Store, cards: &[Card], error: Error) -> Error {
    let words = warning(store, cards);
    match error {
        _ if error.field().is_some() || error.has_code("CONFLICT") => error,
        Error::Unreachable => error.into_conflict(words),
        Error::Refused(mut refusal) => {
            refusal.message = format!("{words} {}", refusal.message);
            Error::Refused(refusal)
        }
    }
}

fn warning(store: &Store, cards: &[Card]) -> String {
    store.texts().absent_not_arrived(Vec::from_iter(cards.iter().map(|card| &*card.child.name)).join(", "))
}

/// The dialogs for this child whose last try has got no answer, with the warning that is due.
pub fn unconfirmed(store: &Store, card: &Card) -> Vec<(Dialog, String)> {
    let with_warning = |(dialog, draft): (Dialog, DraftHandle<Report>)| {
        let sent = draft.attempt().earlier.pop().filter(|sent| sent.last_day >= store.today())?;
        let missing = Vec::from_iter(sent.cards().into_iter().filter(|card| !has_arrived(&sent, card)));
        (!missing.is_empty() && !draft.is_sending()).then(|| (dialog, warning(store, &missing)))
    };
    drafts(store, card).into_iter().filter_map(with_warning).collect()
}

/// Ends the forms whose answer was lost, once the server shows that it has done what they asked for.
pub fn confirm_arrivals(store: &Store) {
    if !store.is_family_current() {
        return;
    }
    let confirm = |dialog: &Dialog, message| {
        FormHandle::named(&dialog.form()).discard();
        store.finish(&dialog.form(), Done::toast(message));
    };
    for (dialog, draft) in cards::all().iter().flat_map(|card| drafts(store, card)) {
        let Attempt { value, earlier, .. } = draft.attempt();
        let (cards, was_sent) = (value.cards(), earlier.contains(&value) && !draft.is_sending());
        if was_sent && cards.len() == value.child_ids.len() && cards.iter().all(|card| has_arrived(&value, card)) {
            confirm(&dialog, store.texts().absent_arrived());
        }
    }
    if let Some(dialog @ Dialog::Withdraw(card, absence)) = &store.dialog()
        && FormHandle::named(&dialog.form()).error().is_some()
        && cards::find(&card.code).is_some_and(|now| now.child.absences.iter().all(|other| other.id != absence.id))
    {
        confirm(dialog, store.texts().absent_withdrawn());
    }
}

fn has_arrived(report: &Report, card: &Card) -> bool {
    card.child.absences.iter().any(|absence| report.is(absence))
}

/// That of a new absence, and those of changes.
fn drafts(store: &Store, card: &Card) -> Vec<(Dialog, DraftHandle<Report>)> {
    let draft = |changed: Option<&OwnAbsence>| {
        let dialog = Dialog::Absence(card.clone().into(), changed.cloned().map(Rc::new));
        let draft = FormHandle::named(&dialog.form()).with_draft(Report::of(card, changed, &store.today()));
        (dialog, draft)
    };
    card.child.absences.iter().map(Some).chain([None]).map(draft).collect()
}
