//! The requests to LibreTranslate or DeepL.

use std::fmt;
use std::sync::LazyLock;
use std::time::Duration;

use reqwest::header::CONTENT_TYPE;
use reqwest::{Client, StatusCode, redirect};
use serde_json::{Value, json};

use crate::platform::config::Translator;
use crate::platform::language::Language;

pub const DEADLINE: Duration = Duration::from_secs(20);
const CONNECTING: Duration = Duration::from_secs(10);
const MAX_ANSWER_BYTES: usize = 256 << 10;
/// DeepL's limit. A notice can have 54.
const TEXTS_PER_REQUEST: usize = 50;

/// Built once, since that reads all root certificates while its thread serves nobody. It follows no redirect, which would
/// take the key and the texts to where nobody has agreed to, and keeps no connection, which the service may be closing.
static CLIENT: LazyLock<Option<Client>> = LazyLock::new(|| {
    Client::builder()
        .connect_timeout(CONNECTING)
        .redirect(redirect::Policy::none())
        .pool_max_idle_per_host(0)
        .build()
        .ok()
});

/// None of them holds a text or a key, so they can be logged.
#[derive(Debug)]
pub enum Failure {
    Unreachable,
    TooSlow,
    Refused(StatusCode),
    Garbled,
    BrokeOff,
}

/// Without a source, the service detects it. The answer has a text for each text.
pub async fn translate(
    translator: &Translator,
    texts: &[&str],
    source: Option<Language>,
    target: Language,
) -> Result<Vec<String>, Failure> {
    let all = async {
        let mut translated = Vec::new();
        for some in texts.chunks(TEXTS_PER_REQUEST) {
            match request(translator, some, source, target).await {
                Ok(more) => translated.extend(more),
                Err(failure) => return Err(if translated.is_empty() { failure } else { Failure::BrokeOff }),
            }
        }
        Ok(translated)
    };
    tokio::time::timeout(DEADLINE, all).await.unwrap_or(Err(Failure::TooSlow))
}

async fn request(
    translator: &Translator,
    texts: &[&str],
    source: Option<Language>,
    target: Language,
) -> Result<Vec<String>, Failure> {
    let client = CLIENT.as_ref().ok_or(Failure::Unreachable)?;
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
        matches!(self, Self::TooSlow | Self::Garbled | Self::BrokeOff)
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        if error.is_connect() || error.is_builder() { Self::Unreachable } else { Self::BrokeOff }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreachable => write!(out, "it can't be reached"),
            Self::TooSlow => write!(out, "it gives no answer within {} seconds", DEADLINE.as_secs()),
            Self::Garbled => write!(out, "its answer is no translation"),
            Self::BrokeOff => write!(out, "it breaks off before the translation is complete"),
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
