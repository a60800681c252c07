//! The mails about an account. None repeats a name, since anyone can have them sent to any address.

use crate::entity::mail_token::{self, Purpose};
use crate::mail::Letter;
use crate::platform::config::Config;
use crate::platform::language::{Language, Phrase};

pub fn with_link(link: &mail_token::Model, language: Language, url: String) -> Letter {
    let [subject, text, button] = match link.purpose {
        Purpose::Verification => &VERIFICATION,
        Purpose::Reset => &RESET,
        Purpose::LeaveOldAddress => &LEAVE_OLD_ADDRESS,
        Purpose::TakeNewAddress => &TAKE_NEW_ADDRESS,
    };
    let text = text.fill(language, link.new_email.as_deref().unwrap_or_default());
    Letter::titled(language, subject).paragraph(text).button(button, url).say(&ONE_HOUR)
}

pub fn already_signed_up(language: Language, config: &Config) -> Letter {
    let [subject, text, button] = &ALREADY_SIGNED_UP;
    Letter::titled(language, subject).say(text).button(button, config.url("/admin"))
}

pub fn password_changed(language: Language, config: &Config) -> Letter {
    let [subject, text, button] = &PASSWORD_CHANGED;
    Letter::titled(language, subject).say(text).button(button, config.url("/admin/forgot"))
}

pub fn address_changed(language: Language, new_email: &str, config: &Config) -> Letter {
    let [subject, text, button] = &ADDRESS_CHANGED;
    Letter::titled(language, subject).paragraph(text.fill(language, new_email)).button(button, config.url("/admin"))
}

/// Subject, text and button.
type Wording = [Phrase; 3];

const VERIFICATION: Wording = [
    Phrase::staff("Bitte bestätigen Sie Ihre Adresse für Kibo", "Please confirm your address for Kibo"),
    Phrase::staff(
        "Willkommen bei Kibo! Öffnen Sie den Link und geben Sie dort noch einmal Ihr Passwort ein.",
        "Welcome to Kibo! Open the link, and enter your password there once more.",
    ),
    Phrase::staff("Adresse bestätigen", "Confirm address"),
];

const RESET: Wording = [
    Phrase::staff("Ein neues Passwort für Kibo", "A new password for Kibo"),
    Phrase::staff(
        "Über diesen Link wählen Sie ein neues Passwort. Danach sind Sie auf allen Geräten abgemeldet. \
         Passkeys gelten weiter: Kannte jemand Ihr Passwort, prüfen Sie sie bitte unter „Konto“.",
        "Use this link to choose a new password. That signs you out on every device. \
         Passkeys stay valid: if someone else knew your password, please check them under “Account”.",
    ),
    Phrase::staff("Neues Passwort wählen", "Choose a new password"),
];

const LEAVE_OLD_ADDRESS: Wording = [
    Phrase::staff("Soll Ihr Kibo-Konto eine neue Adresse bekommen?", "Should your Kibo account get a new address?"),
    Phrase::staff(
        "Ihr Konto soll auf {} umziehen. Wenn Sie zustimmen, schicken wir einen zweiten Link dorthin. \
         Waren Sie das nicht, kennt jemand Ihr Passwort: Bitte ändern Sie es.",
        "Your account is to move to {}. If you agree, we send a second link there. \
         If this wasn't you, someone knows your password: please change it.",
    ),
    Phrase::staff("Änderung zustimmen", "Agree to the change"),
];

const TAKE_NEW_ADDRESS: Wording = [
    Phrase::staff("Bitte bestätigen Sie Ihre neue Adresse für Kibo", "Please confirm your new address for Kibo"),
    Phrase::staff("Danach melden Sie sich mit {} an.", "After that, you sign in with {}."),
    Phrase::staff("Neue Adresse bestätigen", "Confirm new address"),
];

const ALREADY_SIGNED_UP: Wording = [
    Phrase::staff("Sie haben schon ein Konto bei Kibo", "You already have a Kibo account"),
    Phrase::staff(
        "Jemand wollte mit dieser Adresse ein Konto anlegen. Ihr Konto bleibt, wie es ist. \
         Falls Sie Ihr Passwort vergessen haben, können Sie auf der Anmeldeseite ein neues anfordern.",
        "Someone tried to sign up with this address. Your account stays as it is. \
         If you have forgotten your password, you can ask for a new one on the sign-in page.",
    ),
    Phrase::staff("Zur Anmeldung", "Go to sign-in"),
];

const PASSWORD_CHANGED: Wording = [
    Phrase::staff("Ihr Passwort für Kibo wurde geändert", "Your password for Kibo has been changed"),
    Phrase::staff(
        "Ihr Konto hat seit eben ein neues Passwort. Waren Sie das selbst, ist nichts zu tun. \
         Sonst wählen Sie bitte gleich ein neues, und prüfen Sie danach unter „Konto“ Ihre Passkeys.",
        "Your account has just been given a new password. If that was you, there is nothing to do. \
         Otherwise please choose a new one at once, and then check your passkeys under “Account”.",
    ),
    Phrase::staff("Das war ich nicht", "That wasn't me"),
];

const ADDRESS_CHANGED: Wording = [
    Phrase::staff("Ihr Kibo-Konto hat eine neue Adresse", "Your Kibo account has a new address"),
    Phrase::staff(
        "Der Betreiber hat die Adresse Ihres Kontos auf {} geändert. Ihr Passwort bleibt dasselbe. \
         Haben Sie nicht darum gebeten, wenden Sie sich bitte an ihn.",
        "The operator has changed your account's address to {}. Your password stays the same. \
         If you didn't ask for this, please get in touch with them.",
    ),
    Phrase::staff("Zur Anmeldung", "Go to sign-in"),
];

const ONE_HOUR: Phrase = Phrase::staff(
    "Der Link gilt eine Stunde. Solange Sie ihn nicht benutzen, ändert sich nichts.",
    "The link lasts an hour. Nothing changes unless you use it.",
);
