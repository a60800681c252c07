//! Handing the link to parents: on paper, or in a chat.

use gloo_utils::window;
use kibo_web::language::Language;
use kibo_web::ui::{Icon, banner};
use yew::prelude::*;

use super::Kita;
use crate::icons;
use crate::operations::{RenewLink, renew_link};
use crate::route::Section;
use crate::task::send;
use crate::ui::{Ask, CopyButton, Sheet, qr_code};
use crate::wording::Wording;

/// The link is typed in groups of this many characters. The server ignores the hyphens between them.
const GROUP: usize = 4;

pub fn poster_page(kita: &Kita, t: Wording) -> Html {
    let chat = t(
        "Liebe Eltern, hier ist unsere Pinnwand: Neuigkeiten vom Team, Fundsachen, Gesuche und Termine, ohne App und ohne Anmeldung. Bitte geben Sie den Link nur an Familien unserer Kita weiter.",
        "Dear parents, here is our notice board: news from the team, lost and found, requests and dates, with no app and no sign-up. Please share the link only with the families of our Kita.",
    );
    let chat = format!("{chat}\n\n{}\n{}", kita.name, kita.url);
    html! {
        <div class="handout">
            <Sheet icon={icons::PRINTER} title={t("Das Plakat für die Eltern", "The poster for parents")} class="info">
                <p>{ t(
                    "Drucken Sie es aus und hängen Sie es drinnen auf, nicht ins Fenster: Wer den Code scannt, kann mitlesen und Zettel aufhängen.",
                    "Print it and hang it up indoors, not in a window: whoever scans the code can read along and pin notes.",
                ) }</p>
                <button class="button primary" onclick={|_| drop(window().print())}>
                    { icons::PRINTER.with(t("Plakat drucken", "Print the poster")) }
                </button>
            </Sheet>
            { poster(kita, t) }
            <Sheet icon={Icon::SPEECH} title={t("Text für den Elternchat", "Text for the parents’ chat")}>
                <p class="copyable message">{ &chat }</p>
                <CopyButton label={t("Text kopieren", "Copy text")} text={chat} />
            </Sheet>
            <Sheet icon={Icon::CHAIN} title={t("Link in falschen Händen?", "Link in the wrong hands?")}>
                <p>{ t("Ein neuer Link sperrt alle aus, die nur den alten kennen.", "A new link locks out everyone who only has the old one.") }</p>
                { link_renewal(kita, t) }
            </Sheet>
        </div>
    }
}

fn poster(kita: &Kita, t: Wording) -> Html {
    let address = kita.url.trim_start_matches("https://").trim_end_matches(&kita.link);
    let groups: Vec<_> = kita.link.as_bytes().chunks(GROUP).map(String::from_utf8_lossy).collect();
    let welcome = |&language: &Language| {
        let texts = language.texts();
        html! { <li lang={texts.tag} dir={texts.direction}>{ welcome(language) }</li> }
    };
    html! {
        <section class="poster" aria-label={t("Plakat", "Poster")}>
            <div>
                <h2>{ t("Unsere Pinnwand", "Our notice board") }</h2>
                <p class="poster-name" dir="auto">{ &kita.name }</p>
            </div>
            { qr_code(&kita.url, t("QR-Code zur Pinnwand", "QR code for the board")) }
            <ul>{ for Language::ALL.iter().map(welcome) }</ul>
            <div>
                <p>{ t("Oder im Browser eintippen:", "Or type this into your browser:") }</p>
                <p class="poster-link"><span>{ address }</span><span>{ groups.join("-") }</span></p>
            </div>
            <p class="poster-hint">{ t(
                "Nur für unsere Familien. Bitte drinnen aufhängen, nicht von außen sichtbar.",
                "For our families only. Please hang it indoors, out of sight from the street.",
            ) }</p>
        </section>
    }
}

fn welcome(language: Language) -> &'static str {
    match language {
        Language::German => "Willkommen! Scannen, lesen, mitmachen. Ohne Anmeldung.",
        Language::English => "Welcome! Scan, read and join in. No sign-up.",
        Language::Turkish => "Hoş geldiniz! Tarayın, okuyun, katılın. Kayıt gerekmez.",
        Language::Ukrainian => "Вітаємо! Скануйте, читайте, долучайтеся. Без реєстрації.",
        Language::Arabic => "أهلًا بكم! امسحوا الرمز واقرؤوا وشاركوا. دون تسجيل.",
    }
}

/// It ends at the poster, since the one on the wall is now useless.
pub fn link_renewal(kita: &Kita, t: Wording) -> Html {
    let task = send::<RenewLink>(renew_link::Variables { kita_id: kita.id.clone() })
        .then(|data| Section::Poster.of(&data.renew_link.id).visit())
        .saying(t("Der neue Link gilt. Bitte verteilen Sie ihn.", "The new link works. Please hand it out."));
    let read_only: Vec<_> = kita.boards.iter().filter(|board| board.read_only).map(|board| &*board.name).collect();
    let stays_read_only = t(
        "Bleibt auf „nur lesen“, bis Sie das in den Einstellungen der Pinnwand ausschalten: {}",
        "Stays read-only until you switch that off in the board’s settings: {}",
    );
    html! {
        <Ask label={t("Link erneuern", "Renew the link")} class="button risky" dangerous=true {task}>
            <p>{ t(
                "Der alte Link und das alte Plakat funktionieren sofort nicht mehr. Die Zettel bleiben hängen.",
                "The old link and the old poster stop working at once. The notes stay.",
            ) }</p>
            <p>{ t(
                "Alle Eltern brauchen dann den neuen Link und müssen ihre Benachrichtigungen wieder einschalten.",
                "All parents then need the new link, and have to switch their notifications on again.",
            ) }</p>
            // Always, since Kibo can't tell of an evening that runs on another network.
            <p>{ t(
                "Läuft gerade ein Elternabend, endet er. Unter „Mehr“ starten Sie ihn neu.",
                "If a parents’ evening is running, it ends. You can start it again under “More”.",
            ) }</p>
            if !read_only.is_empty() {
                { banner(Icon::PAUSE, &stays_read_only.replace("{}", &read_only.join(", "))) }
            }
        </Ask>
    }
}
