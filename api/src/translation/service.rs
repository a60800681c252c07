//! One request to LibreTranslate or DeepL.

use std::fmt;
use std::time::Duration;

use reqwest::header::CONTENT_TYPE;
use reqwest::{Client, StatusCode, redirect};
use serde_json::{Value, json};

use crate::platform::config::Translator;
use crate::platform::language::Language;

pub const DEADLINE: Duration = Duration::from_secs(20);
const MAX_ANSWER_BYTES: usize = 256 << 10;

/// None of them holds a text or a key, so they can be logged.
#[derive(Debug)]
pub enum Failure {
    Unreachable,
    TooSlow,
    Refused(StatusCode),
    Garbled,
}

/// Without a source, the service detects it. The answer has a text for each text.
pub async fn translate(
    translator: &Translator,
    texts: &[&str],
    source: Option<Language>,
    target: Language,
) -> Result<Vec<String>, Failure> {
    // A redirect would take the key and the texts to where nobody has agreed to.
    let client = Client::builder().timeout(DEADLINE).redirect(redirect::Policy::none()).build()?;
    let (request, body, list) = match translator {
        Translator::LibreTranslate { url, key } => {
            let source = source.map_or("auto", Language::tag);
            let mut body = json!({ "q": texts, "source": source, "target": target.tag(), "format": "text" });
            if let Some(key) = key {
                body["api_key"] = key.as_str().into();
            }
            (client.post(format!("{url}translate")), body, "translatedText")
        }
        Translator::DeepL { url, key } => {
            // As a target, English needs its variant.
            let target = if target == Language::ENGLISH { target.locale() } else { target.tag() };
            let mut body = json!({ "text": texts, "target_lang": target.to_uppercase() });
            if let Some(source) = source {
                body["source_lang"] = source.tag().to_uppercase().into();
            }
            let request = client.post(format!("{url}v2/translate"));
            (request.header("authorization", format!("DeepL-Auth-Key {key}")), body, "translations")
        }
    };
    let mut response = request.header(CONTENT_TYPE, "application/json").body(body.to_string()).send().await?;
    if !response.status().is_success() {
        return Err(Failure::Refused(response.status()));
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        bytes.extend(chunk);
        if bytes.len() > MAX_ANSWER_BYTES {
            return Err(Failure::Garbled);
        }
    }
    let answer: Value = serde_json::from_slice(&bytes).map_err(|_| Failure::Garbled)?;
    let text = |item: &Value| item.get("text").unwrap_or(item).as_str().map(str::to_owned);
    let translated: Option<Vec<_>> = answer[list].as_array().and_then(|items| items.iter().map(text).collect());
    translated.filter(|translated| translated.len() == texts.len()).ok_or(Failure::Garbled)
}

impl Failure {
    /// Whether the service may have done the work, and so may charge for it.
    pub fn may_be_billed(&self) -> bool {
        matches!(self, Self::TooSlow | Self::Garbled)
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() { Self::TooSlow } else { Self::Unreachable }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreachable => write!(out, "it can't be reached"),
            Self::TooSlow => write!(out, "it gives no answer within {} seconds", DEADLINE.as_secs()),
            Self::Garbled => write!(out, "its answer is no translation"),
            Self::Refused(status) => {
                let cause = match status.as_u16() {
                    400 => ": it lacks a language or a key, or limits a text's length",
                    401 | 403 => ": it refuses the key",
                    429 => ": it gets too many requests",
                    456 => ": the account's quota is used up",
                    _ => "",
                };
                write!(out, "it answers {}{cause}", status.as_u16())
            }
        }
    }
}
