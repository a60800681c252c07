//! The mails that tell a team what has happened to its Kita.

use crate::entity::{account, kita};
use crate::mail::{self, Letter, Topic};
use crate::platform::app::App;
use crate::platform::language::Phrase;

pub fn announce_new_owner(app: &App, kita: &kita::Model, to: &account::Model) {
    send(app, &NEW_OWNER, kita, to, &format!("/admin/kitas/{}/team", kita.id));
}

pub fn announce_lost_ownership(app: &App, kita: &kita::Model, to: &account::Model) {
    send(app, &FORMER_OWNER, kita, to, &format!("/admin/kitas/{}/team", kita.id));
}

pub fn announce_deletion(app: &App, kita: &kita::Model, to: &account::Model) {
    send(app, &DELETED, kita, to, "/admin/kitas");
}

fn send(app: &App, [subject, text, button]: &Wording, kita: &kita::Model, to: &account::Model, path: &str) {
    mail::notify(app, Topic::Team, to, |language| {
        let letter = Letter::new(language, subject.fill(language, &kita.name));
        letter.paragraph(text.fill(language, &kita.name)).button(button, app.config.url(path))
    });
}

/// Subject, text and button.
type Wording = [Phrase; 3];

const NEW_OWNER: Wording = [
    Phrase::staff("Sie leiten jetzt „{}“ bei Kibo", "You now own “{}” on Kibo"),
    Phrase::staff(
        "Die Leitung von „{}“ wurde Ihnen übergeben. Nur Sie können jetzt Personen einladen und entfernen. \
         Wenn Sie Ihr Konto löschen, wird auch die Kita gelöscht: Bitte übergeben Sie sie vorher.",
        "“{}” has been handed over to you. Only you can now invite and remove people. \
         Deleting your account deletes the Kita too, so please hand it over first.",
    ),
    Phrase::staff("Zum Team", "Go to the team"),
];

const FORMER_OWNER: Wording = [
    Phrase::staff("„{}“ hat bei Kibo eine neue Leitung", "“{}” has a new owner on Kibo"),
    Phrase::staff(
        "Der Betreiber hat die Leitung von „{}“ an jemand anderen übergeben. Sie bleiben im Team.",
        "The operator has handed “{}” over to someone else. You stay in the team.",
    ),
    Phrase::staff("Zum Team", "Go to the team"),
];

const DELETED: Wording = [
    Phrase::staff("„{}“ wurde bei Kibo gelöscht", "“{}” has been deleted from Kibo"),
    Phrase::staff(
        "„{}“ wurde mit allen Pinnwänden und Zetteln gelöscht. Der Link der Eltern und das Plakat gelten nicht mehr. \
         Ihr Konto bleibt bestehen.",
        "“{}” has been deleted, with all its boards and notes. The parents' link and the poster no longer work. \
         Your account stays.",
    ),
    Phrase::staff("Zu Ihren Kitas", "Go to your Kitas"),
];
