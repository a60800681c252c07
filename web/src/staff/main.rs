//! The staff app, under `/admin`.

mod absence;
mod account;
mod board;
mod calendar;
mod changes;
mod children;
mod console;
mod entry;
mod icons;
mod kita;
mod live;
mod mail;
mod messages;
mod notice;
mod operations;
mod question;
mod role;
mod route;
mod task;
mod today;
mod ui;
mod webauthn;

use kibo_web::browser::history::use_location;
use kibo_web::language::{Language, LanguageSettings};
use kibo_web::ui::Footer;
use yew::prelude::*;

use crate::changes::ChangesProvider;
use crate::entry::Gate;
use crate::route::Route;

#[component]
fn Screen() -> Html {
    match Route::at(&use_location()) {
        Route::SignUp { invitation } => html! { <entry::SignUpPage {invitation} /> },
        Route::Resend => html! { <entry::ResendPage /> },
        Route::Forgot => html! { <entry::ForgotPage /> },
        Route::Verify { token } => html! { <entry::VerifyPage {token} /> },
        Route::Reset { token } => html! { <entry::ResetPage {token} /> },
        Route::ChangeEmail { token } => html! { <entry::ChangeEmailPage {token} /> },
        Route::Invitation { id } => html! { <entry::InvitationPage {id} /> },
        Route::Home => html! { <Gate><kita::KitasPage is_home=true /></Gate> },
        Route::Kitas => html! { <Gate><kita::KitasPage is_home=false /></Gate> },
        Route::Account => html! { <Gate><account::AccountPage /></Gate> },
        Route::Kita { id, section } => html! { <Gate><kita::KitaPage {id} {section} /></Gate> },
        Route::Console(section) => html! { <Gate><console::ConsolePage {section} /></Gate> },
    }
}

fn main() {
    let languages = LanguageSettings { slot: "kibo:staff-language", offered: Language::FOR_STAFF };
    languages.adopt_choice();
    kibo_web::start(languages, html! { <><ChangesProvider><Screen /></ChangesProvider><Footer /></> });
}
