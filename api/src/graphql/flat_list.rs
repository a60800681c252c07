//! A list of objects that writes its own JSON. A page has some thousand fields, and async-graphql would collect them anew
//! for each item, poll each as a future of its own, and keep each in a map until the answer is complete.

use std::borrow::Cow;
use std::io;

use async_graphql::parser::types::{Field, Selection, SelectionSet};
use async_graphql::registry::Registry;
use async_graphql::resolver_utils::ContainerType;
use async_graphql::{ContextSelectionSet, OutputType, Positioned, Response, ServerError, ServerResult, Value};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::Scoped;
use crate::platform::language::Language;

const TYPICAL_FIELD_BYTES: usize = 64;

/// To clients it is a `Vec`. Its items' fields are resolved one after another, so they should rarely wait.
pub struct FlatList<T>(pub Vec<T>);

pub trait Item: ContainerType + Sized {
    /// What writes this field's JSON without its resolver, and so without a future.
    fn writer(field: &str) -> Option<Writer<Self>>;
}

pub type Writer<T> = fn(&T, Language, &mut Vec<u8>) -> serde_json::Result<()>;

#[async_trait::async_trait]
impl<T: Item> OutputType for FlatList<T> {
    fn type_name() -> Cow<'static, str> {
        Vec::<T>::type_name()
    }

    fn qualified_type_name() -> String {
        Vec::<T>::qualified_type_name()
    }

    fn create_type_info(registry: &mut Registry) -> String {
        Vec::<T>::create_type_info(registry)
    }

    async fn resolve(&self, ctx: &ContextSelectionSet<'_>, list: &Positioned<Field>) -> ServerResult<Value> {
        let scope = ctx.scope();
        // async-graphql can't merge JSON.
        if scope.merges_fields {
            return self.0.resolve(ctx, list).await;
        }
        let mut fields = Vec::new();
        collect(ctx, &ctx.item.node, &mut fields);
        let writers = Vec::from_iter(fields.iter().map(|field| T::writer(&field.node.name.node)));
        let mut json = Vec::with_capacity(self.0.len() * fields.len() * TYPICAL_FIELD_BYTES);
        json.push(b'[');
        for (index, item) in self.0.iter().enumerate() {
            let start = json.len();
            json.extend(if index == 0 { &b"{"[..] } else { b",{" });
            for (position, (field, writer)) in fields.iter().zip(&writers).enumerate() {
                json.extend(if position == 0 { &b"\""[..] } else { b",\"" });
                // A GraphQL name has nothing to escape.
                json.extend(field.node.response_key().node.as_bytes());
                json.extend(b"\":");
                let written = match writer {
                    Some(write) => write(item, scope.caller.language, &mut json),
                    None if field.node.name.node == "__typename" => serde_json::to_writer(&mut json, &T::type_name()),
                    None => {
                        let value = item.resolve_field(&ctx.with_index(index).with_field(field)).await?;
                        serde_json::to_writer(&mut json, &value)
                    }
                };
                written.map_err(|error| ServerError::new(error.to_string(), Some(field.pos)))?;
            }
            json.push(b'}');
            scope.size.count_object(fields.len(), json.len() - start).await;
        }
        json.push(b']');
        Ok(Value::Binary(json.into()))
    }
}

/// Each name once. Validation has seen to it that every fragment applies to the object, and skipped fields are gone by now.
fn collect<'a>(ctx: &ContextSelectionSet<'a>, selections: &'a SelectionSet, fields: &mut Vec<&'a Positioned<Field>>) {
    for selection in &selections.items {
        match &selection.node {
            Selection::Field(field) => {
                let name = &field.node.response_key().node;
                if fields.iter().all(|earlier| earlier.node.response_key().node != *name) {
                    fields.push(field);
                }
            }
            Selection::InlineFragment(fragment) => collect(ctx, &fragment.node.selection_set.node, fields),
            Selection::FragmentSpread(spread) => {
                if let Some(fragment) = ctx.query_env.fragments.get(&spread.node.fragment_name.node) {
                    collect(ctx, &fragment.node.selection_set.node, fields);
                }
            }
        }
    }
}

/// The schema has no binary scalar, so the only bytes in a response are the JSON of its flat lists.
pub fn to_json(response: &Response) -> serde_json::Result<Vec<u8>> {
    struct BytesAreJson;

    impl Formatter for BytesAreJson {
        fn write_byte_array<W: ?Sized + io::Write>(&mut self, writer: &mut W, json: &[u8]) -> io::Result<()> {
            writer.write_all(json)
        }
    }

    let mut json = Vec::new();
    response.serialize(&mut Serializer::with_formatter(&mut json, BytesAreJson)).map(|()| json)
}
