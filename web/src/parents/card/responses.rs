//! A notice's poll, and its button for "seen".

use std::rc::Rc;

use kibo_web::api::{Error, Result};
use kibo_web::form::FormHandle;
use kibo_web::note::{Note, PollOption};
use kibo_web::ui::{Icon, poll_bar, poll_status};
use yew::prelude::*;

use crate::form;
use crate::operations::{MarkSeen, Vote, mark_seen, vote};
use crate::store::mine::keys::{self, RESPONSE};
use crate::store::{Done, Store};
use crate::ui::{element, group, tick, toggle, when};

pub fn poll(store: &'static Store, note: &Rc<Note>) -> Html {
    let Some(poll) = &note.poll else { return Html::default() };
    let (texts, data, form) = (store.texts(), store.data(), format!("vote:{}", note.id));
    let among = |ids: &[String]| -> Vec<_> {
        poll.options.iter().map(|option| option.id.clone()).filter(|id| ids.contains(id)).collect()
    };
    let (counted, is_open) = (among(&data.responses.option_ids), data.is_open(note) && !poll.closed);
    let chosen = match &*store.ticked.borrow() {
        (id, ticked) if *id == note.id && is_open => among(ticked),
        _ => counted.clone(),
    };
    let option = |option: &PollOption| {
        let checked = chosen.contains(&option.id);
        let others = chosen.iter().filter(|id| poll.multiple && **id != option.id);
        let (next, post): (Vec<_>, _) =
            (others.chain((!checked).then_some(&option.id)).cloned().collect(), note.clone());
        let on_change = Callback::from(move |_| {
            store.ticked.replace((post.id.clone(), next.clone()));
            store.prepare_token(&post);
            store.redraw();
        });
        let bar = poll_bar(option, poll, note.language.clone());
        tick(if poll.multiple { "checkbox" } else { "radio" }, &note.id, checked, bar, on_change)
    };
    let legend = element("legend", "", if poll.multiple { texts.poll_several() } else { texts.poll_one() }.into());
    let options = html! { <fieldset disabled={!is_open}>{ legend }{ Html::from_iter(poll.options.iter().map(option)) }</fieldset> };
    let is_counted = !counted.is_empty() && chosen == counted;
    let onclick = {
        let (form, note, takes_back) = (form.clone(), note.clone(), !counted.is_empty());
        Callback::from(move |_| store.submit(&form, send_vote(store, note.clone(), chosen.clone(), takes_back)))
    };
    let button = (is_open && !is_counted).then_some((texts.vote(), onclick));
    group(
        "div",
        "poll",
        [options, poll_status(poll, texts), outcome(store, &form, is_counted.then_some(texts.vote_counted()), button)],
    )
}

pub fn seen(store: &'static Store, note: &Rc<Note>) -> Html {
    let (texts, data, form) = (store.texts(), store.data(), format!("seen:{}", note.id));
    let is_counted = data.responses.seen_ids.contains(&note.id);
    let onclick = {
        let (form, note) = (form.clone(), note.clone());
        Callback::from(move |_| store.submit(&form, send_seen(store, note.clone())))
    };
    let button = (data.is_open(note) && !is_counted).then_some((texts.mark_seen(), onclick));
    when(note.seen_count.is_some(), || outcome(store, &form, is_counted.then_some(texts.seen_counted()), button))
}

/// That it counts, or the button and why it has failed.
fn outcome(store: &Store, form: &str, counted: Option<&str>, button: Option<(&str, Callback<MouseEvent>)>) -> Html {
    let is_busy = FormHandle::named(form).is_sending();
    let button = button.map(|(word, onclick)| {
        toggle(
            classes!("button", "wide"),
            if is_busy { store.texts().sending() } else { word }.into(),
            None,
            is_busy,
            onclick,
        )
    });
    let status = html! { <p class="responded" role="status">{ counted.map(|words| Icon::CHECK.with(words)) }</p> };
    group("div", "", [when(counted.is_none(), || form::failure(form)), status, button.unwrap_or_default()])
}

async fn send_vote(store: &Store, note: Rc<Note>, option_ids: Vec<String>, may_be_empty: bool) -> Result<Done> {
    if option_ids.is_empty() && !may_be_empty {
        return Err(Error::local(store.texts().choose_answer(), None));
    }
    let (form_token, key) = (store.token_for(&note).await?, keys::get_or_make(RESPONSE, &note.id));
    let vote = vote::VoteInput {
        link: store.link.clone(),
        note_id: note.id.clone(),
        option_ids,
        key,
        form_token,
        trap: None,
        cards: None,
    };
    store.send_with_token::<Vote>(vote::Variables { vote }).await.map(|_| Done::default())
}

async fn send_seen(store: &Store, note: Rc<Note>) -> Result<Done> {
    let (form_token, key) = (store.token_for(&note).await?, keys::get_or_make(RESPONSE, &note.id));
    let variables = mark_seen::Variables { link: store.link.clone(), note_id: note.id.clone(), key, form_token };
    store.send_with_token::<MarkSeen>(variables).await.map(|_| Done::default())
}
