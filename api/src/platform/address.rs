//! Mail addresses, in the one spelling under which they are stored and counted.

use std::fmt;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::error::{Error, Result};
use super::language::Phrase;
use super::text::{pattern, without_invisible};

/// The longest address that SMTP carries.
const MAX_BYTES: usize = 254;

/// Lower-cased, with its domain in punycode. Its `Debug` is masked, and that is how it is logged.
#[derive(Clone, PartialEq)]
pub struct Address(lettre::Address);

impl Address {
    pub fn parse(field: &'static str, typed: &str) -> Result<Self> {
        let typed = without_invisible(typed);
        // Quotes would give one mailbox several spellings, each with budgets of its own. lettre allows all that is
        // not ASCII, such as the no-break space of a pasted address.
        let is_odd = |character: char| character == '"' || character.is_whitespace() || character.is_control();
        let plain = Some(typed.trim()).filter(|typed| typed.len() <= 4 * MAX_BYTES && !typed.contains(is_odd));
        let address = plain.and_then(|typed| typed.split_once('@')).and_then(|(user, host)| {
            lettre::Address::new(user.to_lowercase().nfc().collect::<String>(), domain(host)?).ok()
        });
        let address = address.map(Self).filter(|address| address.as_str().len() <= MAX_BYTES);
        address.ok_or_else(|| Error::invalid(field, &NOT_AN_ADDRESS))
    }

    /// For a column that only ever received parsed addresses.
    pub fn stored(address: &str) -> Result<Self> {
        Self::parse("email", address)
    }

    pub fn as_str(&self) -> &str {
        self.0.as_ref()
    }

    pub fn domain(&self) -> &str {
        self.0.domain()
    }

    pub fn mailbox(&self) -> lettre::message::Mailbox {
        self.0.clone().into()
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&mask(self.as_str()))
    }
}

pub fn domain(typed: &str) -> Option<String> {
    idna::domain_to_ascii_strict(typed).ok()
}

/// Makes a text fit for the log: each address as `l***@kita.example`, and no link, since a link may hold a token.
pub fn mask(text: &str) -> String {
    static ADDRESS: LazyLock<Regex> = LazyLock::new(|| pattern(r#"("[^"@]*"|[^\s<>()\[\]:;,@]+)@"#));
    static LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)https?://\S+"));
    let initial = |found: &regex::Captures| format!("{}***@", found[1].chars().next().unwrap_or_default());
    ADDRESS.replace_all(&LINK.replace_all(text, "[link]"), initial).into_owned()
}

const NOT_AN_ADDRESS: Phrase = Phrase {
    de: "Das ist keine E-Mail-Adresse der Form name@example.org.",
    en: "This is not a mail address of the form name@example.org.",
    tr: "Bu, name@example.org biçiminde bir e-posta adresi değil.",
    uk: "Це не адреса електронної пошти у форматі name@example.org.",
    ar: "هذا ليس عنوان بريد إلكتروني بالصيغة name@example.org.",
};
