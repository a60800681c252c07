//! The parents' app, at `/k/<link>` and `/k/<link>/<boardId>`.

mod board;
mod feed;
mod form;
mod kita;
mod operations;
mod own;
mod route;
mod wall;

use kibo_web::language::{Language, LanguageProvider};
use kibo_web::ui::Footer;
use yew::prelude::*;

#[component]
fn App() -> Html {
    html! {
        <LanguageProvider offered={Language::ALL}>
            <kita::KitaPage />
            <Footer />
        </LanguageProvider>
    }
}

fn main() {
    kibo_web::start::<App>();
}
