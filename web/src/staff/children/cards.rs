//! Making and revoking cards.

use kibo_web::api::{Error, Result, request};
use kibo_web::dates;
use kibo_web::language::use_texts;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::Card;
use super::printing::Printable;
use crate::icons;
use crate::kita::{Board, Kita, link_renewal};
use crate::operations::{
    Child, CreateCard, CreateCards, RevokeCard, Roster, create_card, create_cards, revoke_card, roster,
};
use crate::task::{Task, Values, submit};
use crate::ui::{Ask, Button, Choices, Sheet, row};

const MOST_CARDS: usize = 6;

/// None for an educator.
pub fn state(child: &Child, texts: &Texts) -> Option<String> {
    Some(match child.cards.as_deref()? {
        [] => texts.no_card_yet().to_owned(),
        _ => usage(child.last_use(), texts),
    })
}

fn usage(last_day: Option<&String>, texts: &Texts) -> String {
    last_day.map_or_else(|| texts.card_is_unused().to_owned(), |day| texts.card_was_used(dates::day(day, texts)))
}

/// One tap prints those that are missing. Printing anew asks first, since it ends the cards that nobody has scanned yet.
pub fn for_group(
    kita: &Kita,
    group: &Board,
    children: &[&Child],
    print: &Callback<Vec<Printable>>,
    on_outdated: &Callback<Option<Error>>,
    texts: &'static Texts,
) -> Html {
    let those = |is_wanted: fn(&Child) -> bool| {
        Vec::from_iter(children.iter().copied().filter(|child| is_wanted(child)).cloned())
    };
    let (all, unused, missing) =
        (those(|_| true), those(|child| child.last_use().is_none()), those(|child| child.cards().is_empty()));
    let options =
        [("unused", &unused, texts.anew_for_unused(unused.len())), ("all", &all, texts.anew_for_all(all.len()))];
    let options = options
        .into_iter()
        .filter(|(value, those, _)| !those.is_empty() && (*value == "all" || those.len() < all.len()));
    let options: Vec<(String, Html)> = options.map(|(value, _, label)| (value.to_owned(), label.into())).collect();
    let initial = Values::of("whose", options.first().map_or("", |(value, _)| value));
    let (missing_count, has_cards) = (missing.len(), missing.len() < all.len());

    let (kita_id, shown) = (kita.id.clone(), print.clone());
    let first = Task::new(move |_| first_cards(kita_id, missing, texts)).then(move |cards| shown.emit(cards));
    let shown = print.clone();
    let anew = Task::new(move |form| make(if form.get("whose") == "unused" { unused } else { all }))
        .then(move |cards| shown.emit(cards));
    html! {
        <>
            if missing_count > 0 {
                <Button class="button primary" icon={icons::PRINTER} label={texts.print_cards(missing_count)} about={group.name.clone()} task={first.report_outdated(on_outdated)} />
            }
            if has_cards {
                <Ask label={texts.print_cards_anew()} about={group.name.clone()} submit={texts.print_button()} {initial} task={anew}>
                    <p>{ texts.print_cards_anew_help() }</p>
                    <Choices name="whose" legend={texts.for_whom()} {options} />
                </Ask>
            }
        </>
    }
}

/// Nobody is asked before, so it must not end the cards that a colleague has just printed.
async fn first_cards(kita_id: String, children: Vec<Child>, texts: &Texts) -> Result<Vec<Printable>> {
    let roster = request::<Roster>(roster::Variables { kita_id }).await?.managed_kita.children;
    if roster.iter().any(|now| !now.cards().is_empty() && children.iter().any(|child| child.id == now.id)) {
        return Err(Error::conflict(texts.cards_were_made_meanwhile()));
    }
    let explained = |error: Error| {
        if error.may_have_arrived() { error.into_conflict(texts.cards_did_not_arrive().into()) } else { error }
    };
    make(children).await.map_err(explained)
}

async fn make(children: Vec<Child>) -> Result<Vec<Printable>> {
    let child_ids = children.iter().map(|child| child.id.clone()).collect();
    let cards = request::<CreateCards>(create_cards::Variables { child_ids }).await?.create_cards;
    let printable =
        |child: Child| Some(Printable { card: cards.iter().find(|card| card.child_id == child.id)?.clone(), child });
    Ok(children.into_iter().filter_map(printable).collect())
}

#[derive(PartialEq, Properties)]
pub struct CardsProps {
    pub kita: Kita,
    pub child: Child,
    pub print: Callback<Vec<Printable>>,
}

#[component]
pub fn Cards(CardsProps { kita, child, print }: &CardsProps) -> Html {
    let texts = use_texts();
    // The card, and the link that its holder knows. Noted before the request, whose answer may be lost.
    let revoked = use_state(|| None::<(String, String)>);
    let offers_renewal = revoked
        .as_ref()
        .is_some_and(|(id, link)| *link == kita.link && child.cards().iter().all(|card| card.id != *id));
    let card = |(number, Card { id, created_at, last_used_on }): (usize, &Card)| {
        let (revoked, card_id, link) = (revoked.setter(), id.clone(), kita.link.clone());
        let task = submit::<RevokeCard>(move |_| {
            revoked.set(Some((card_id.clone(), link)));
            revoke_card::Variables { id: card_id }
        })
        .ignore_not_found();
        let (name, usage) =
            (texts.card_number(dates::day_of(created_at, texts), number), usage(last_used_on.as_ref(), texts));
        let revoke = html! {
            <Ask class="button risky" label={texts.revoke_card()} about={name.clone()} dangerous=true {task}>
                <p><strong>{ &name }</strong>{ " · " }{ &usage }</p>
                <p>{ texts.revoke_card_warning(&child.name) }</p>
            </Ask>
        };
        row(id, name.into(), &usage, revoke)
    };
    let (child_id, holder, print) = (child.id.clone(), child.clone(), print.clone());
    let add = submit::<CreateCard>(|form| create_card::Variables { child_id, retry_key: form.key })
        .then(move |data| print.emit(vec![Printable { child: holder, card: data.create_card }]));
    html! {
        <Sheet icon={Icon::CARD} title={texts.cards_heading()} class="offer">
            <p>{ texts.cards_of_child_help(MOST_CARDS) }</p>
            <ul class="rows">{ for (1..).zip(child.cards()).map(card) }</ul>
            <div class="stack" role="status">
                if offers_renewal {
                    { banner(Icon::WARNING, texts.revoked_holder_knows_link()) }
                    { link_renewal(kita, texts) }
                }
            </div>
            if child.cards().len() < MOST_CARDS {
                <Ask icon={icons::PRINTER} label={texts.new_card()} submit={texts.print_button()} task={add}>
                    <p>{ texts.new_card_help(&child.name) }</p>
                </Ask>
            }
        </Sheet>
    }
}
