//! GraphQL over HTTP: the bounds on a request in the order of their cost, and then its execution.

mod answer;
pub mod inputs;
pub mod limits;
mod request;
mod response_cache;

use std::sync::Arc;
use std::time::Duration;

use async_graphql::parser::types::OperationType;
use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode, header};
use axum::response::Response;
use axum::routing::get;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::cors::{Any, CorsLayer};

use self::answer::{Answer, Refusal};
use self::limits::Document;
use self::response_cache::{Found, Key, ResponseCache};
use super::body::reserved;
use super::caller;
use super::connections::Busy;
use crate::budget::RequestGuard;
use crate::graphql::size::AnswerSize;
use crate::graphql::{SCHEMA, Scope};
use crate::kitas::link::Link;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::error::Error;
use crate::platform::language::texts;
use crate::platform::share::Slot;

/// Clients send the same few documents again and again. Parsed, one takes many times its text.
const CACHED_DOCUMENT_BYTES: u64 = 256 << 10;
const USUAL_DOCUMENTS: usize = 64;

struct Endpoint {
    app: App,
    guard: Arc<RequestGuard>,
    documents: Cache<String, Arc<Document>, ByText>,
    response_cache: ResponseCache,
}

pub fn router(app: App, guard: Arc<RequestGuard>) -> Router<App> {
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
        .max_age(Duration::from_secs(7200));
    let endpoint = Endpoint {
        app,
        guard,
        documents: Cache::with_weighter(USUAL_DOCUMENTS, CACHED_DOCUMENT_BYTES, ByText),
        response_cache: ResponseCache::new(),
    };
    // A page of notes repeats its field names forty times.
    let gzip = CompressionLayer::new().quality(CompressionLevel::Precise(2));
    Router::new().route("/graphql", get(serve).post(serve).layer((cors, gzip))).with_state(Arc::new(endpoint))
}

async fn serve(State(endpoint): State<Arc<Endpoint>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let app = &endpoint.app;
    let caller = Arc::new(caller::identify(&head, &app.config));
    let answer = Answer { headers: &head.headers, language: caller.language, app };
    let response = endpoint.run(&head, body, &caller, &answer).await.unwrap_or_else(|refusal| answer.refused(refusal));
    caller::with_cookies(&caller, response)
}

impl Endpoint {
    async fn run(
        &self,
        head: &Parts,
        body: Body,
        caller: &Arc<Caller>,
        answer: &Answer<'_>,
    ) -> Result<Response, Refusal> {
        let body = request::read(body).await;
        // Charged before any parsing, so that a flood costs next to nothing. The other fields follow once they are known.
        self.guard.charge(caller.network, self.app.now())?;
        let body = body?;
        request::check_format(head, &body)?;
        let slot = self.app.shares.admit(caller.network).await?;
        let _busy = Busy::with(head);
        let vacancy = match self.response_cache.find(&self.app, Key::new(head, &body, caller.language)).await? {
            Found::Nothing(vacancy) => vacancy,
            Found::Answer(cached) => {
                self.guard.charge_for_size(caller.network, cached.json.len(), self.app.now());
                return Ok(answer.cached(&cached, &slot)?);
            }
        };

        let mut request = request::decode(head, body).await?;
        let document = self.document(&request.query)?;
        let operation = document.operation(request.operation_name.as_deref());
        if operation.is_some_and(|operation| operation.kind == OperationType::Mutation) && head.method != Method::POST {
            return Err(Refusal::transport(StatusCode::METHOD_NOT_ALLOWED, texts::mutation_needs_post()));
        }
        let root_fields = operation.map_or(0, |operation| operation.root_fields);
        self.guard.charge_remaining(caller.network, root_fields, self.app.now())?;
        let argument_bytes =
            document.prepare(operation, &mut request).map_err(|error| Refusal::document(error.into()))?;
        let scope = Scope::new(self.app.clone(), caller.clone(), AnswerSize::new(&slot, argument_bytes));
        // Boxed, so that a refused or cached request doesn't carry its large future around.
        let (result, shared_behind) = Box::pin(self.execute(request, scope, &slot, root_fields)).await?;
        Ok(answer.executed(result, |json| {
            if let Some(link) = shared_behind {
                vacancy.fill(link, &json);
            }
            reserved(&slot, json)
        })?)
    }

    /// Also returns the link, if everyone who has it gets the same answer.
    async fn execute(
        &self,
        request: async_graphql::Request,
        scope: Scope,
        slot: &Slot,
        root_fields: u32,
    ) -> Result<(async_graphql::Response, Option<Link>), Error> {
        let (guard, scope) = (self.guard.clone(), Arc::new(scope));
        let execution = slot.clone().run(async move {
            let result = scope.size.bound(SCHEMA.execute(request.data(scope.clone()))).await;
            guard.charge_for_size(scope.caller.network, scope.size.cost_in_bytes(), scope.app.now());
            let link = scope.shared_behind(root_fields).filter(|_| result.as_ref().is_ok_and(|result| result.is_ok()));
            Ok((result?, link))
        });
        // In a task of its own, a client's hang-up can't stop it halfway, and shutdown waits for it.
        self.app.tasks.spawn(execution).await.map_err(Error::unavailable)?
    }

    fn document(&self, query: &str) -> Result<Arc<Document>, Refusal> {
        self.documents.get_or_insert_with(query, || Document::parse(query).map(Arc::new).map_err(Refusal::document))
    }
}

#[derive(Clone)]
struct ByText;

impl Weighter<String, Arc<Document>> for ByText {
    fn weight(&self, text: &String, _: &Arc<Document>) -> u64 {
        // Even the shortest takes an entry.
        text.len().max(1 << 10) as u64
    }
}
