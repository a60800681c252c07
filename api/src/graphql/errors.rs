//! The one place where an [`Error`] becomes what a client reads.

use std::sync::Arc;

use async_graphql::{ErrorExtensionValues, ServerError};

use crate::platform::app::App;
use crate::platform::error::Error;
use crate::platform::language::Language;

/// The error travels as the source until [`explain`] knows the language.
impl From<Error> for async_graphql::Error {
    fn from(error: Error) -> Self {
        Self { message: String::new(), source: Some(Arc::new(error)), extensions: None }
    }
}

/// Gives an error its message and extensions. One that async-graphql raised itself is about the request.
pub fn explain(error: &mut ServerError, language: Language, app: &App) {
    let mut extensions = ErrorExtensionValues::default();
    let (code, status) = error.source::<Error>().map_or(("BAD_REQUEST", 400), Error::code);
    extensions.set("code", code);
    extensions.set("status", status);
    if let Some(source) = error.source::<Error>() {
        source.record(&app.metrics);
        if let Error::Invalid { field: Some(field), .. } = source {
            extensions.set("field", *field);
        }
        if let Some(seconds) = source.retry_after_seconds() {
            extensions.set("retryAfterSeconds", seconds);
        }
        error.message = source.message(language, &app.config);
    }
    error.extensions = Some(extensions);
}
