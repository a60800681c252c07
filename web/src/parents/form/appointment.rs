//! Booking an appointment for one of my children, and cancelling it.

use std::rc::Rc;

use kibo_web::api::{Error, Result, send};
use kibo_web::form::FormHandle;
use kibo_web::note::{Note, Tab};
use yew::prelude::*;

use super::{current, failure};
use crate::operations::{BookAppointment, CancelAppointment, book_appointment, cancel_appointment};
use crate::store::exchange::Addressee;
use crate::store::{Dialog, Done, Store};
use crate::ui::{element, group, paragraph, quote, quote_in, toggle};

pub fn view(store: &'static Store, dialog: &Dialog, note: &Note, tab: &Rc<Tab>) -> Html {
    let (texts, form, note) = (store.texts(), dialog.form(), Rc::new(current(store, note)));
    let is_busy = FormHandle::named(&form).is_sending();
    let row = |child: &Addressee| {
        let is_held = child.holds(tab);
        let swap = child.appointment(&note).filter(|_| !is_held).map(|held| texts.swap_help(held.name(texts)));
        let words = [quote("strong", child.name()), element("small", "muted", swap.unwrap_or_default().into())];
        let (form, note, tab, card) = (form.clone(), note.clone(), tab.clone(), child.card.code.clone());
        let onclick = Callback::from(move |_| {
            store.submit(&form, change(store, note.clone(), tab.clone(), card.clone(), is_held));
        });
        let (class, word) = if is_held { (None, texts.unbook()) } else { (Some("primary"), texts.book()) };
        let action = toggle(classes!("button", class), word.into(), None, is_busy, onclick);
        group("li", "", [group("div", "", words), action])
    };
    let parts = [
        failure(&form),
        quote_in(note.title_language(), "h3", &note.title),
        group("ul", "takers", store.addressees(&note).iter().map(row)),
        paragraph("muted", texts.private_to_child()),
    ];
    group("div", "stack", parts)
}

async fn change(store: &'static Store, note: Rc<Note>, tab: Rc<Tab>, card: String, is_held: bool) -> Result<Done> {
    let texts = store.texts();
    if !is_held {
        send::<BookAppointment>(book_appointment::Variables { card, tab_id: tab.id.clone() }).await?;
        return Ok(Done::toast(texts.booked()));
    }
    // The server cancels whichever the child has, and the other parent may have swapped it.
    store.refresh_family().await?;
    let child = store.addressees(&note).into_iter().find(|child| child.card.code == card);
    if child.is_some_and(|child| child.appointment(&note).is_some_and(|held| held.id != tab.id)) {
        return Err(Error::conflict(texts.booked_another_meanwhile()));
    }
    send::<CancelAppointment>(cancel_appointment::Variables { card, note_id: note.id.clone() }).await?;
    Ok(Done::toast(texts.unbooked()))
}
