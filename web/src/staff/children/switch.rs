//! The owner's choice to have children and cards at all.

use kibo_web::api::Error;
use kibo_web::texts::Texts;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::former::FormerChildren;
use crate::kita::Kita;
use crate::operations::{SetKitaCards, set_kita_cards};
use crate::route::Section;
use crate::task::{Task, send};
use crate::ui::{Ask, Check, Sheet};

pub fn switch(kita: &Kita, texts: &'static Texts) -> Html {
    let task =
        send::<SetKitaCards>(set_kita_cards::Variables { kita_id: kita.id.clone(), enabled: !kita.cards }).then(drop);
    html! {
        <Sheet icon={Icon::CARD} title={texts.children_and_cards()} class="offer">
            <p>{ texts.cards_switch_help() }</p>
            // Keyed, so that an open question ends with the state that it was about.
            <div key={kita.cards.to_string()} class="stack">
                if kita.cards {
                    { banner(Icon::CHECK, texts.cards_are_on()) }
                    { kita.is_mine().then(|| switching_off(task, texts)) }
                } else {
                    { switching_on(kita, task, texts) }
                    <FormerChildren kita={kita.clone()} />
                }
            </div>
        </Sheet>
    }
}

fn switching_on(kita: &Kita, task: Task, texts: &'static Texts) -> Html {
    let children = Section::Children.of(&kita.id);
    let task = task.then(move |()| children.visit()).validate(|form| {
        form.given("hasRead").map(drop).ok_or_else(|| Error::local(texts.confirm_having_read(), Some("hasRead")))
    });
    let facts = [
        texts.stored_of_child(),
        texts.stored_of_absence(),
        texts.stored_of_answers(),
        texts.stored_of_card(),
        texts.who_sees_children(),
    ];
    html! {
        <Ask class="button primary" label={texts.switch_cards_on()} {task}>
            <ul class="facts-to-read stack">{ for facts.map(|fact| html! { <li>{ fact }</li> }) }</ul>
            <p>
                { texts.tell_parents_and_provider() }{ " " }
                <a href={format!("/privacy#{}", texts.language.tag())} target="_blank">{ texts.privacy() }</a>
            </p>
            <Check name="hasRead" label={texts.i_have_read_what_is_stored()} />
        </Ask>
    }
}

fn switching_off(task: Task, texts: &'static Texts) -> Html {
    html! {
        <Ask class="button risky" label={texts.switch_cards_off()} dangerous=true task={task.with_toast(texts.cards_are_switched_off())}>
            <p>{ texts.switching_off_ends_cards() }</p>
            <p>{ texts.switching_off_deletes_children() }</p>
        </Ask>
    }
}
