//! Who is signed in, and the ways out of a Kita.

use kibo_web::language::use_texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use super::gate::sign_out;
use crate::icons;
use crate::operations::session::SessionViewer;
use crate::route::{ConsoleSection, Route};
use crate::ui::{Button, Link};

#[derive(PartialEq, Properties)]
pub struct AccountMenuProps {
    pub viewer: SessionViewer,
}

/// Its button has the initials, so that one notices a colleague's session on a shared computer.
#[component]
pub fn AccountMenu(AccountMenuProps { viewer }: &AccountMenuProps) -> Html {
    let (texts, is_open, button) = (use_texts(), use_state_eq(|| false), use_node_ref());
    let set_open = |wanted: bool| {
        let is_open = is_open.setter();
        Callback::from(move |_: MouseEvent| is_open.set(wanted))
    };
    let (closer, opener) = (is_open.setter(), button.clone());
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            closer.set(false);
            kibo_web::browser::focus(&opener);
        }
    };
    let words = viewer.name.split_whitespace();
    let initials: String = words.filter_map(|word| word.chars().find(|sign| sign.is_alphanumeric())).take(2).collect();
    html! {
        <nav class="account" aria-label={texts.your_account()} {onkeydown}>
            <button
                ref={button} class="icon-button" onclick={set_open(!*is_open)}
                aria-label={texts.account_menu(&viewer.name)} aria-expanded={is_open.to_string()}
            >
                if initials.is_empty() { { Icon::PERSON.view() } } else { { initials.to_uppercase() } }
            </button>
            if *is_open {
                <div class="backdrop" onclick={set_open(false)} />
                <div class="account-menu">
                    <p><strong><bdi>{ &viewer.name }</bdi></strong><br />{ &viewer.email }</p>
                    <div onclick={set_open(false)}>
                        if viewer.operator {
                            <Link to={Route::Console(ConsoleSection::Kitas)}>{ icons::SLIDERS.with(texts.console()) }</Link>
                        }
                        <Link to={Route::Kitas}>{ Icon::HOUSE.with(texts.kitas()) }</Link>
                        <Link to={Route::Account}>{ Icon::PERSON.with(texts.account()) }</Link>
                    </div>
                    <Button class="" icon={icons::EXIT} label={texts.sign_out()} task={sign_out().then(|()| Route::Home.visit())} />
                </div>
            }
        </nav>
    }
}
