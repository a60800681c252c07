//! GraphQL over HTTP. async-graphql's own extractor would run mutations from forms and `GET`, so this one stands in.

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
use quick_cache::sync::Cache;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::cors::{Any, CorsLayer};

use self::answer::{Answer, GuardRefusals, Refusal};
use self::limits::Document;
use self::response_cache::{Found, Key, ResponseCache};
use super::body::reserved;
use super::caller;
use super::connections::Busy;
use crate::budget::RequestGuard;
use crate::graphql::size::AnswerSize;
use crate::graphql::{Schema, Scope, schema};
use crate::kitas::access::BoardAddress;
use crate::platform::app::App;
use crate::platform::caller::Caller;
use crate::platform::error::Error;
use crate::platform::language::texts;
use crate::platform::share::Slot;

/// Clients send the same few short documents again and again.
const CACHED_DOCUMENTS: usize = 128;
const MAX_CACHED_BYTES: usize = 2048;
const CACHED_REFUSALS: usize = 64;

struct Endpoint {
    app: App,
    guard: Arc<RequestGuard>,
    refusals: GuardRefusals,
    schema: Schema,
    documents: Cache<String, Arc<Document>>,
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
        refusals: Cache::new(CACHED_REFUSALS),
        schema: schema(),
        documents: Cache::new(CACHED_DOCUMENTS),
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
        if let Err(error) = self.guard.charge(caller.network, self.app.now()) {
            return Ok(answer.refused_by_guard(error, &self.refusals)?);
        }
        let body = body?;
        let slot = self.app.shares.admit(caller.network).await?;
        let _busy = Busy::with(head);
        let mut request = request::decode(head, &body)?;
        let document = self.document(&request.query)?;
        let operation = document.operation(request.operation_name.as_deref());
        if operation.is_some_and(|operation| operation.kind == OperationType::Mutation) && head.method != Method::POST {
            return Err(Refusal::transport(StatusCode::METHOD_NOT_ALLOWED, texts::mutation_needs_post()));
        }
        let root_fields = operation.map_or(0, |operation| operation.root_fields);
        self.guard.charge_remaining(caller.network, root_fields, self.app.now())?;

        let key = Key::new(head, &body, caller.language);
        let version = match self.response_cache.find(&self.app, &key).await? {
            Found::Answer(json) => return Ok(answer.labelled(reserved(&slot, json)?)),
            Found::Nothing(version) => version,
        };
        let argument_bytes =
            document.prepare(operation, &mut request).map_err(|error| Refusal::document(error.into()))?;
        let merges_fields = operation.is_some_and(|operation| operation.merges_fields);
        let scope = Scope::new(self.app.clone(), caller.clone(), AnswerSize::new(&slot, argument_bytes), merges_fields);
        // Boxed, so that a refused or cached request doesn't carry its large future around.
        let (result, only_read) = Box::pin(self.execute(request, scope, &slot, root_fields)).await?;
        Ok(answer.executed(result, |json| {
            if let Some(board) = only_read {
                self.response_cache.insert(key, board, version, &json);
            }
            reserved(&slot, json)
        })?)
    }

    /// Also returns the board, if reading it is all that the request has done.
    async fn execute(
        &self,
        request: async_graphql::Request,
        scope: Scope,
        slot: &Slot,
        root_fields: u32,
    ) -> Result<(async_graphql::Response, Option<BoardAddress>), Error> {
        let (schema, guard, scope) = (self.schema.clone(), self.guard.clone(), Arc::new(scope));
        let execution = slot.clone().run(async move {
            let result = scope.size.bound(schema.execute(request.data(scope.clone()))).await;
            guard.charge_for_size(scope.caller.network, scope.size.cost_in_bytes(), scope.app.now());
            let only_read = scope.only_read(root_fields).filter(|_| result.as_ref().is_ok_and(|result| result.is_ok()));
            Ok((result?, only_read))
        });
        // In a task of its own, a client's hang-up can't stop it halfway, and shutdown waits for it.
        self.app.tasks.spawn(execution).await.map_err(Error::unavailable)?
    }

    fn document(&self, query: &str) -> Result<Arc<Document>, Refusal> {
        if let Some(document) = self.documents.get(query) {
            return Ok(document);
        }
        let document = Arc::new(Document::parse(query).map_err(Refusal::document)?);
        if query.len() <= MAX_CACHED_BYTES {
            self.documents.insert(query.to_owned(), document.clone());
        }
        Ok(document)
    }
}
