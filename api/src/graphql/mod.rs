//! The schema: the output types in `model`, and the root fields by who calls them. Each root field names its guard, and
//! calls one action.

mod account;
pub mod budgets;
mod errors;
mod families;
mod guards;
mod inputs;
mod model;
mod operator;
mod parents;
mod scalars;
mod scope;
pub mod size;
mod team;

use std::sync::LazyLock;

use async_graphql::{EmptySubscription, MergedObject, SDLExportOptions};

pub use self::errors::explain;
pub use self::scope::Scope;
use crate::platform::text::pattern;

pub type Schema = async_graphql::Schema<Query, Mutation, EmptySubscription>;

/// Everything that can be read. Parents' fields take a Kita's link or a child's card, and need no account.
// A field is looked for from the end, through one nested future for each part, so the busiest come last.
#[derive(Default, MergedObject)]
pub struct Query(operator::Query, account::Query, team::Query, families::Query, parents::Query);

/// Everything that can be changed. A request may hold one of these fields.
#[derive(Default, MergedObject)]
pub struct Mutation(operator::Mutation, account::Mutation, team::Mutation, families::Mutation, parents::Mutation);

pub static SCHEMA: LazyLock<Schema> = LazyLock::new(|| {
    Schema::build(Query::default(), Mutation::default(), EmptySubscription).extension(size::Counting).finish()
});

/// The text of schema.graphql.
pub fn sdl() -> String {
    let options = SDLExportOptions::new().prefer_single_line_descriptions().use_space_ident().indent_width(2);
    let sdl = SCHEMA.sdl_with_options(options);
    // It is built in. Tools that know it in more places would take this declaration for a narrowing.
    let declaration = pattern(r#"(?m)^".*"\ndirective @deprecated\(.*\n"#);
    format!("{}\n", declaration.replace(&sdl, "").trim())
}
