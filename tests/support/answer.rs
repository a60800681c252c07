use axum::http::HeaderMap;
use axum::http::response::Parts;
use chrono::TimeDelta;
use serde_json::Value;

/// The [`Answer::code`] of an answer without errors.
pub const OK: &str = "OK";
pub const LIMITED: &str = "TOO_MANY_REQUESTS";

/// How many of the answers have this code.
pub fn count(answers: &[Answer], code: &str) -> usize {
    answers.iter().filter(|answer| answer.code() == code).count()
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
    pub bytes: Vec<u8>,
    /// Null if the body is no JSON.
    pub json: Value,
}

impl Answer {
    pub(super) fn new(head: Parts, body: &[u8]) -> Self {
        Self {
            status: head.status.as_u16(),
            headers: head.headers,
            body: String::from_utf8_lossy(body).into(),
            bytes: body.into(),
            json: serde_json::from_slice(body).unwrap_or_default(),
        }
    }

    /// The value of the one root field. Any error fails the test.
    #[track_caller]
    pub fn data(&self) -> Value {
        assert_eq!(self.code(), OK, "{}", self.body);
        let fields = self.json["data"].as_object().unwrap();
        assert_eq!(fields.len(), 1, "{}", self.body);
        fields.values().next().unwrap().clone()
    }

    /// The code of the first error, or [`OK`].
    #[track_caller]
    pub fn code(&self) -> &str {
        let success = (self.json["data"].is_object() && self.error().is_null()).then_some(OK);
        let code = self.error()["extensions"]["code"].as_str().or(success);
        code.unwrap_or_else(|| panic!("neither data nor an error code: {} {}", self.status, self.body))
    }

    pub fn error(&self) -> &Value {
        &self.json["errors"][0]
    }

    #[track_caller]
    pub fn message(&self) -> &str {
        self.error()["message"].as_str().unwrap_or_else(|| panic!("no error: {}", self.body))
    }

    /// The input that a `BAD_REQUEST` names. Any other code fails the test.
    #[track_caller]
    pub fn invalid_field(&self) -> Option<&str> {
        assert_eq!(self.code(), "BAD_REQUEST", "{}", self.body);
        self.error()["extensions"]["field"].as_str()
    }

    /// The wait that a budget states. Any other outcome fails the test.
    #[track_caller]
    pub fn wait(&self) -> TimeDelta {
        let seconds = self.error()["extensions"]["retryAfterSeconds"].as_i64();
        TimeDelta::seconds(seconds.unwrap_or_else(|| panic!("no budget refused: {}", self.body)))
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }
}
