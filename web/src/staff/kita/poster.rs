//! Handing the link to parents: on paper, or in a chat.

use gloo_utils::window;
use kibo_web::language::Language;
use kibo_web::texts::Texts;
use kibo_web::ui::{Fold, Icon, banner};
use yew::prelude::*;

use super::Kita;
use crate::icons;
use crate::operations::{RenewLink, renew_link};
use crate::route::Section;
use crate::task::send;
use crate::ui::{Ask, CopyButton, Sheet, qr_code};

/// The link is typed in groups of this many characters. The server ignores the hyphens between them.
const GROUP: usize = 4;

pub fn poster_page(kita: &Kita, texts: &'static Texts) -> Html {
    let chat = texts.chat_message();
    let chat = format!("{chat}\n\n{}\n{}", kita.name, kita.url);
    let view = |variant: &str, words: &str| {
        let href = format!("{}/{variant}?lang={}", kita.view_url, texts.language.tag());
        html! { <a class="button" {href} target="_blank">{ words }</a> }
    };
    html! {
        <div class="handout">
            <Sheet icon={icons::PRINTER} title={texts.poster_for_parents()} class="info">
                <p>{ texts.poster_help() }</p>
                <button class="button primary" onclick={|_| drop(window().print())}>
                    { icons::PRINTER.with(texts.print_poster()) }
                </button>
            </Sheet>
            { poster(kita, texts) }
            <Sheet icon={Icon::SPEECH} title={texts.text_for_parents_chat()}>
                if kita.old_link_until.is_some() {
                    { banner(Icon::WARNING, texts.not_for_old_chat()) }
                }
                <p class="copyable message">{ &chat }</p>
                <CopyButton label={texts.copy_text()} text={chat} />
            </Sheet>
            <Sheet icon={Icon::DOCUMENT} title={texts.paper_and_screen()}>
                <p>{ texts.paper_and_screen_help() }</p>
                <div class="actions">
                    { view("week", texts.week_on_paper()) }
                    { view("year", texts.year_on_paper()) }
                    { view("display", texts.hallway_display()) }
                </div>
                <Fold icon={Icon::INFO} summary={texts.closure_is_missing()} is_filled=false is_faulty=false>
                    <p>{ texts.closures_sheet_help() }</p>
                </Fold>
            </Sheet>
            <Sheet icon={Icon::CHAIN} title={texts.link_in_wrong_hands()}>
                <p>{ texts.new_link_locks_out_everyone() }</p>
                { link_renewal(kita, texts) }
            </Sheet>
        </div>
    }
}

fn poster(kita: &Kita, texts: &'static Texts) -> Html {
    let address = kita.url.trim_start_matches("https://").trim_end_matches(&kita.link);
    let groups: Vec<_> = kita.link.as_bytes().chunks(GROUP).map(String::from_utf8_lossy).collect();
    let welcome = |&language: &Language| {
        html! { <li lang={language.tag()} dir={language.direction()}>{ language.poster_welcome() }</li> }
    };
    html! {
        <section class="poster" aria-label={texts.poster()}>
            <div>
                <h2>{ texts.our_notice_board() }</h2>
                <p class="poster-name" dir="auto">{ &kita.name }</p>
            </div>
            { qr_code(&kita.url, texts.qr_code_for_board()) }
            <ul>{ for Language::ALL.iter().map(welcome) }</ul>
            <div>
                <p>{ texts.poster_type_link() }</p>
                <p class="poster-link"><span>{ address }</span><span>{ groups.join("-") }</span></p>
            </div>
            <p class="poster-hint">{ texts.poster_indoors() }</p>
        </section>
    }
}

/// It ends at the poster, since the one on the wall is now useless.
pub fn link_renewal(kita: &Kita, texts: &'static Texts) -> Html {
    let task = send::<RenewLink>(renew_link::Variables { kita_id: kita.id.clone() })
        .then(|data| Section::Poster.of(&data.renew_link.id).visit())
        .with_toast(texts.new_link_works());
    let read_only: Vec<_> = kita.boards.iter().filter(|board| board.read_only).map(|board| &*board.name).collect();
    html! {
        <Ask label={texts.renew_link()} class="button risky" dangerous=true {task}>
            <p>{ texts.renewal_ends_old_link() }</p>
            <p>{ if kita.cards { texts.renewal_spares_cards() } else { texts.renewal_ends_notifications() } }</p>
            // Always, since Kibo can't tell of an evening that runs on another network.
            <p>{ texts.renewal_ends_evening() }</p>
            if !read_only.is_empty() {
                { banner(Icon::PAUSE, &texts.renewal_keeps_read_only(read_only.join(", "))) }
            }
        </Ask>
    }
}
