//! The GraphQL client.

use std::marker::PhantomData;

use futures_util::TryFutureExt;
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

use crate::json;
use crate::texts::Texts;

// graphql_client does not tell cargo that it reads the schema.
const _: &str = include_str!("../../schema.graphql");

/// On a dying connection a request would hang for minutes, and its button with it.
const TIMEOUT_MS: u32 = 20_000;

/// Declares the operations of a file in `web/operations`. The scalars and this library's enums that they use must be
/// in scope.
#[macro_export]
macro_rules! operations {
    ($file:tt: $($name:ident),+ $(,)?) => {$(
        #[derive(graphql_client::GraphQLQuery)]
        #[graphql(
            schema_path = "../schema.graphql",
            query_path = $file,
            extern_enums("Approval", "Category", "Illness", "Item", "MailDelivery", "Placement", "ReadyMadeKind", "ReportReason"),
            response_derives = "Clone, PartialEq",
            variables_derives = "Clone, PartialEq, Default",
            skip_serializing_none
        )]
        pub struct $name;
    )+};
}

/// The operation `Q`, with its answer read as `T`. graphql_client gives each operation its own types for a fragment,
/// and the download would hold the code to read a note once for each.
pub struct As<Q, T>(PhantomData<(Q, T)>);

impl<Q: GraphQLQuery, T: DeserializeOwned> GraphQLQuery for As<Q, T> {
    type Variables = Q::Variables;
    type ResponseData = T;

    fn build_query(variables: Self::Variables) -> QueryBody<Self::Variables> {
        Q::build_query(variables)
    }
}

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
        let extensions = Details { code: None, field: field.map(str::to_owned) };
        Self::Refused(Refusal { message: message.into(), extensions })
    }

    /// The same for something that has changed meanwhile.
    pub fn conflict(message: impl Into<String>) -> Self {
        let extensions = Details { code: Some("CONFLICT".into()), field: None };
        Self::Refused(Refusal { message: message.into(), extensions })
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
pub fn send<Q: GraphQLQuery>(variables: Q::Variables) -> impl Future<Output = Result<()>> {
    send_for_data::<Q>(variables).map_ok(drop)
}

/// The same, where the answer matters.
pub fn send_for_data<Q: GraphQLQuery>(variables: Q::Variables) -> impl Future<Output = Result<JsValue>> {
    send_body(body(Q::build_query(variables)))
}

async fn send_body(body: Result<JsValue>) -> Result<JsValue> {
    match data_for(body.clone()?).await {
        Err(Error::Unreachable) => data_for(body?).await,
        outcome => outcome,
    }
}

pub fn body(query: QueryBody<impl Serialize>) -> Result<JsValue> {
    query.serialize(&Serializer::json_compatible()).map_err(|_| Error::Unreachable)
}

pub fn read<T: DeserializeOwned>(data: JsValue) -> Result<T> {
    json::read(data).ok_or(Error::Unreachable)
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

    let data = json::member(&answer, "data");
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
