//! Mistakes that the forms catch themselves. They cost no request, and none of the few tries that a network has in an hour.

use kibo_web::api::{Error, Result};
use kibo_web::text;
use kibo_web::texts::Texts;

use crate::task::Values;

const SHORTEST_PASSWORD: usize = 12;

pub fn name(form: &Values, texts: &'static Texts) -> Result<String> {
    let missing = texts.give_your_name();
    form.given("name").ok_or_else(|| Error::local(missing, Some("name")))
}

pub fn email(form: &Values, texts: &'static Texts) -> Result<String> {
    let email = form.get("email");
    let is_domain = |domain: &str| domain.trim_end_matches('.').contains('.') && !domain.contains([',', ' ', '@']);
    let is_whole = email
        .trim()
        .trim_end_matches([',', ';'])
        .rsplit_once('@')
        .is_some_and(|(user, domain)| !user.is_empty() && is_domain(domain));
    let advice = texts.address_incomplete();
    if is_whole { Ok(email) } else { Err(Error::local(advice, Some("email"))) }
}

pub fn new_password(form: &Values, field: &'static str, texts: &'static Texts) -> Result<String> {
    let password = form.get(field);
    // Spaces at its ends count too.
    let is_long = text::length(&password.replace(' ', "_")) >= SHORTEST_PASSWORD;
    let advice = texts.password_too_short();
    if is_long { Ok(password) } else { Err(Error::local(advice, Some(field))) }
}
