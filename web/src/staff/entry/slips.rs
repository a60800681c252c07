//! Slips that the forms catch themselves. They cost no request, and none of the few tries that a network has in an hour.

use kibo_web::api::{Error, Result};
use kibo_web::text;

use crate::task::Values;
use crate::wording::Wording;

const SHORTEST_PASSWORD: usize = 12;

pub fn name(form: &Values, t: Wording) -> Result<String> {
    let missing = t("Bitte geben Sie Ihren Namen an.", "Please give your name.");
    form.given("name").ok_or_else(|| Error::local(missing, Some("name")))
}

pub fn email(form: &Values, t: Wording) -> Result<String> {
    let email = form.get("email");
    let is_domain = |domain: &str| domain.trim_end_matches('.').contains('.') && !domain.contains([',', ' ', '@']);
    let is_whole = email
        .trim()
        .trim_end_matches([',', ';'])
        .rsplit_once('@')
        .is_some_and(|(user, domain)| !user.is_empty() && is_domain(domain));
    let advice = t(
        "Das ist keine ganze E-Mail-Adresse, wie name@example.org.",
        "This is not a whole email address, such as name@example.org.",
    );
    if is_whole { Ok(email) } else { Err(Error::local(advice, Some("email"))) }
}

pub fn new_password(form: &Values, field: &'static str, t: Wording) -> Result<String> {
    let password = form.get(field);
    // Spaces at its ends count too.
    let is_long = text::length(&password.replace(' ', "_")) >= SHORTEST_PASSWORD;
    let advice = t("Das Passwort braucht mindestens 12 Zeichen.", "The password needs at least 12 characters.");
    if is_long { Ok(password) } else { Err(Error::local(advice, Some(field))) }
}
