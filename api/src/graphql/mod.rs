//! The schema: types and thin resolvers, a file per feature.

mod errors;
mod instance;
mod kitas;
mod note;
mod notes;
pub mod rules;
mod scalars;

use std::sync::Arc;

use async_graphql::{Context, EmptySubscription, MergedObject, SDLExportOptions};

pub use self::errors::explain;
use crate::platform::app::App;
use crate::platform::caller::Caller;

pub type Schema = async_graphql::Schema<Query, Mutation, EmptySubscription>;

/// Everything that can be read. Parents' fields take a Kita's link and need no account.
#[derive(Default, MergedObject)]
pub struct Query(instance::Query, kitas::Query, notes::Query);

/// Everything that can be changed. A request may hold one of these fields.
#[derive(Default, MergedObject)]
pub struct Mutation(notes::Mutation);

pub fn schema() -> Schema {
    Schema::build(Query::default(), Mutation::default(), EmptySubscription).finish()
}

/// The text of schema.graphql.
pub fn sdl() -> String {
    let options = SDLExportOptions::new().prefer_single_line_descriptions().use_space_ident().indent_width(2);
    format!("{}\n", schema().sdl_with_options(options).trim())
}

/// What every request must bring as its data.
pub struct Scope {
    pub app: App,
    pub caller: Arc<Caller>,
}

trait Scoped {
    fn app(&self) -> &App;
    fn caller(&self) -> &Caller;
}

impl Scoped for Context<'_> {
    fn app(&self) -> &App {
        &self.data_unchecked::<Scope>().app
    }

    fn caller(&self) -> &Caller {
        &self.data_unchecked::<Scope>().caller
    }
}
