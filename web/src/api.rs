//! The GraphQL client.

use gloo_timers::callback::Timeout;
use gloo_utils::{document_element, window};
use graphql_client::{GraphQLQuery, QueryBody};
use js_sys::JSON;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, Headers, RequestInit, Response};

use crate::browser::member;
use crate::texts::Texts;

/// On a dying connection a request would hang for minutes, and its button with it.
pub(crate) const TIMEOUT_MS: u32 = 20_000;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, PartialEq)]
pub enum Error {
    /// No readable answer came. The request may have been carried out all the same.
    Unreachable,
    /// The server said no, or the app did in its place.
    Refused(Refusal),
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Refusal {
    /// Ready for people, in the app's language.
    pub message: String,
    #[serde(default)]
    pub extensions: Details,
    /// The same request was sent just before, and got no answer.
    #[serde(skip)]
    pub follows_lost_answer: bool,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
pub struct Details {
    pub code: Option<String>,
    /// The GraphQL name of the input to correct.
    pub field: Option<String>,
}

impl Error {
    /// A refusal that the app makes by itself.
    pub fn local(message: impl Into<String>, field: Option<&str>) -> Self {
        Self::refusal(message.into(), Details { code: None, field: field.map(str::to_owned) }, false)
    }

    /// The same for something that has changed meanwhile.
    pub fn conflict(message: impl Into<String>) -> Self {
        Self::refusal(message.into(), Details { code: Some("CONFLICT".into()), field: None }, false)
    }

    /// A conflict that stands for this error, so that the page is loaded again.
    pub fn into_conflict(self, message: String) -> Self {
        Self::refusal(message, Details { code: Some("CONFLICT".into()), field: None }, self.may_have_arrived())
    }

    fn refusal(message: String, extensions: Details, follows_lost_answer: bool) -> Self {
        Self::Refused(Refusal { message, extensions, follows_lost_answer })
    }

    /// Whether the server may have carried the request out, or a part of it.
    pub fn may_have_arrived(&self) -> bool {
        match self {
            Self::Unreachable => true,
            Self::Refused(refusal) => refusal.follows_lost_answer || self.has_code("UNAVAILABLE"),
        }
    }

    pub fn message(&self, texts: &Texts) -> String {
        match self {
            Self::Unreachable => texts.unreachable().to_owned(),
            Self::Refused(refusal) => refusal.message.clone(),
        }
    }

    pub fn is_local(&self) -> bool {
        self.details().is_some_and(|details| details.code.is_none())
    }

    pub fn has_code(&self, code: &str) -> bool {
        self.details().and_then(|details| details.code.as_deref()) == Some(code)
    }

    pub fn field(&self) -> Option<&str> {
        self.details()?.field.as_deref()
    }

    fn details(&self) -> Option<&Details> {
        match self {
            Self::Unreachable => None,
            Self::Refused(refusal) => Some(&refusal.extensions),
        }
    }
}

/// Runs one operation. The browser reads and writes the JSON, which keeps a parser out of the download.
pub async fn request<Q: GraphQLQuery>(variables: Q::Variables) -> Result<Q::ResponseData> {
    read(data_for(body(Q::build_query(variables))?).await?)
}

/// Runs a mutation that counts once however often it arrives. If its answer is lost, a second try both asks what has
/// arrived and stores what hasn't.
pub async fn send<Q: GraphQLQuery>(variables: Q::Variables) -> Result<Q::ResponseData> {
    read(send_body(body(Q::build_query(variables))?).await?)
}

async fn send_body(body: JsValue) -> Result<JsValue> {
    match data_for(body.clone()).await {
        Err(Error::Unreachable) => data_for(body).await.map_err(|error| match error {
            Error::Refused(refusal) => Error::Refused(Refusal { follows_lost_answer: true, ..refusal }),
            Error::Unreachable => error,
        }),
        outcome => outcome,
    }
}

pub fn body(query: QueryBody<impl Serialize>) -> Result<JsValue> {
    query.serialize(&Serializer::json_compatible()).map_err(|_| Error::Unreachable)
}

pub fn read<T: DeserializeOwned>(data: JsValue) -> Result<T> {
    crate::json::read(data).ok_or(Error::Unreachable)
}

pub async fn data_for(body: JsValue) -> Result<JsValue> {
    data_in(Box::pin(post(&body)).await.map_err(|_| Error::Unreachable)?)
}

pub fn data_in(answer: JsValue) -> Result<JsValue> {
    #[derive(Deserialize)]
    struct Answer {
        #[serde(default)]
        errors: Vec<Refusal>,
    }

    let data = member(&answer, "data");
    let Answer { errors } = read(answer)?;
    errors.into_iter().next().map_or(Ok(data), |refusal| Err(Error::Refused(refusal)))
}

async fn post(body: &JsValue) -> std::result::Result<JsValue, JsValue> {
    let headers = Headers::new()?;
    headers.set("Content-Type", "application/json")?;
    headers.set("Accept-Language", &document_element().get_attribute("lang").unwrap_or_default())?;
    let abort = AbortController::new()?;
    let options = RequestInit::new();
    options.set_method("POST");
    options.set_headers(&headers);
    options.set_body(&JSON::stringify(body)?.into());
    options.set_signal(Some(&abort.signal()));

    let _timeout = Timeout::new(TIMEOUT_MS, move || abort.abort());
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init("/graphql", &options)).await?.dyn_into()?;
    JsFuture::from(response.json()?).await
}
