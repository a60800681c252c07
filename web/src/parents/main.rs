//! The parents' app, at `/k/<link>` and `/k/<link>/<boardId>`.

mod board;
mod board_tabs;
mod calendar;
mod card;
mod dead_link;
mod feed;
mod form;
mod kita;
mod news;
mod operations;
mod own;
mod push;
mod report;
mod responses;
mod route;
mod tabs;
mod upcoming;
mod visit;
mod wall;

use kibo_web::language::{Language, LanguageSettings};
use kibo_web::ui::Footer;
use yew::prelude::*;

fn main() {
    let languages = LanguageSettings { slot: "kibo:language", offered: Language::ALL };
    kibo_web::start(languages, html! { <><kita::KitaPage /><Footer /></> });
}
