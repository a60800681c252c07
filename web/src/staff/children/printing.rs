//! New cards on sheets of A4. Their codes are nowhere but in this page's memory.

use gloo_timers::callback::Timeout;
use gloo_utils::window;
use kibo_web::browser::storage;
use kibo_web::language::{Language, use_texts};
use kibo_web::texts::Texts;
use kibo_web::ui::Icon;
use yew::prelude::*;

use crate::icons;
use crate::kita::Kita;
use crate::operations::{Child, NewCard};
use crate::ui::{Sheet, chip, chips, qr_code, toggled};

/// Then the Kita's id.
const LANGUAGES: &str = "kibo:card-languages:";

#[derive(Clone, PartialEq)]
pub struct Printable {
    pub child: Child,
    pub card: NewCard,
}

#[derive(PartialEq, Properties)]
pub struct CardSheetProps {
    pub kita: Kita,
    pub cards: Vec<Printable>,
    pub on_done: Callback<()>,
}

/// It opens the browser's dialog for printing by itself.
#[component]
pub fn CardSheet(CardSheetProps { kita, cards, on_done }: &CardSheetProps) -> Html {
    let (texts, redraw) = (use_texts(), use_force_update());
    use_effect_with((), |()| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        // Printing blocks the page, which must be drawn first.
        let drawn = Timeout::new(100, || drop(window().print()));
        move || drop(drawn)
    });
    let languages = chosen_languages(&kita.id, texts);
    let per_page = match languages.len() {
        ..=3 => 6,
        4..=6 => 4,
        _ => 2,
    };
    let page = |cards: &[Printable]| {
        html! { <div class="card-page">{ for cards.iter().map(|each| card(kita, each, &languages, texts)) }</div> }
    };
    html! {
        <div class="card-sheet">
            <Sheet icon={Icon::CARD} title={texts.new_cards(cards.len())} class="medium offer">
                <p>{ texts.new_cards_help() }</p>
                <CardLanguages kita_id={kita.id.clone()} on_change={move |()| redraw.force_update()} />
                <div class="actions">
                    <button class="button primary" onclick={|_| drop(window().print())}>{ icons::PRINTER.with(texts.print_button()) }</button>
                    <button class="button guarded" onclick={on_done.reform(drop)}>{ texts.cards_are_printed() }</button>
                </div>
            </Sheet>
            <>{ for cards.chunks(per_page).map(page) }</>
        </div>
    }
}

fn card(kita: &Kita, Printable { child, card }: &Printable, languages: &[Language], texts: &'static Texts) -> Html {
    let address = card.url.trim_start_matches("https://").split('#').next();
    let sentences = |language: &Language| {
        html! { <p lang={language.tag()} dir={language.direction()}>{ language.card_sentences() }</p> }
    };
    html! {
        <article class="child-card">
            <header>
                { qr_code(&card.url, texts.qr_code_of_card()) }
                <div>
                    <h3><bdi>{ &child.name }</bdi></h3>
                    <p><bdi>{ kita.board_name(&child.board_id) }</bdi></p>
                    <p><bdi>{ &kita.name }</bdi></p>
                </div>
            </header>
            <p class="card-code" translate="no"><span>{ address }</span>{ " " }<strong>{ &card.code }</strong></p>
            <>{ for languages.iter().map(sentences) }</>
        </article>
    }
}

/// At least one.
fn chosen_languages(kita_id: &str, texts: &Texts) -> Vec<Language> {
    let tags: Vec<String> = storage::get_json(&[LANGUAGES, kita_id].concat()).unwrap_or_default();
    let chosen =
        Vec::from_iter(Language::ALL.iter().copied().filter(|language| tags.iter().any(|tag| tag == language.tag())));
    if chosen.is_empty() { vec![texts.language] } else { chosen }
}

#[derive(PartialEq, Properties)]
pub struct LanguagesProps {
    pub kita_id: String,
    #[prop_or_default]
    pub on_change: Callback<()>,
}

/// The browser remembers them.
#[component]
pub fn CardLanguages(LanguagesProps { kita_id, on_change }: &LanguagesProps) -> Html {
    let (texts, redraw) = (use_texts(), use_force_update());
    let chosen = chosen_languages(kita_id, texts);
    let option = |language: &Language| {
        let tags = Vec::from_iter(toggled(&chosen, language).into_iter().map(Language::tag));
        let (slot, redraw) = ([LANGUAGES, kita_id].concat(), redraw.clone());
        let onchange = on_change.reform(move |_| {
            storage::set_json(&slot, &tags);
            redraw.force_update();
        });
        chip(
            "checkbox",
            "language",
            chosen.contains(language),
            onchange,
            html! { <span lang={language.tag()}>{ language.name() }</span> },
        )
    };
    chips(texts.languages_on_cards(), Language::ALL.iter().map(option))
}
