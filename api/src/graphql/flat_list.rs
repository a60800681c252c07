//! A list of objects that is cheap to resolve. A page has some thousand fields, and async-graphql would collect them anew
//! for each item, look each one's type up, and poll each as a future of its own.

use std::borrow::Cow;

use async_graphql::indexmap::IndexMap;
use async_graphql::parser::types::{Field, Selection, SelectionSet};
use async_graphql::registry::Registry;
use async_graphql::resolver_utils::ContainerType;
use async_graphql::{ContextSelectionSet, OutputType, Positioned, ServerResult, Value};

use super::Scoped;

/// To clients it is a `Vec`. Its items' fields are resolved one after another, so they should rarely wait.
pub struct FlatList<T>(pub Vec<T>);

#[async_trait::async_trait]
impl<T: ContainerType> OutputType for FlatList<T> {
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
        let mut fields = Vec::new();
        if collect(ctx, &ctx.item.node, &mut fields).is_none() {
            return self.0.resolve(ctx, list).await;
        }
        let mut objects = Vec::with_capacity(self.0.len());
        for (index, item) in self.0.iter().enumerate() {
            let (ctx, mut object) = (ctx.with_index(index), IndexMap::with_capacity(fields.len()));
            for field in &fields {
                let value = match field.node.name.node.as_str() {
                    "__typename" => T::type_name().into(),
                    _ => item.resolve_field(&ctx.with_field(field)).await?.unwrap_or_default(),
                };
                object.insert(field.node.response_key().node.clone(), value);
            }
            ctx.scope().size.count_object(&object).await;
            objects.push(Value::Object(object));
        }
        Ok(Value::List(objects))
    }
}

/// None if two fields share a name, and their values have to be merged. Validation has seen to it that every fragment
/// applies to the object, and skipped fields are gone by now.
fn collect<'a>(
    ctx: &ContextSelectionSet<'a>,
    selections: &'a SelectionSet,
    fields: &mut Vec<&'a Positioned<Field>>,
) -> Option<()> {
    for selection in &selections.items {
        match &selection.node {
            Selection::Field(field) => {
                let name = &field.node.response_key().node;
                if fields.iter().any(|earlier| earlier.node.response_key().node == *name) {
                    return None;
                }
                fields.push(field);
            }
            Selection::InlineFragment(fragment) => collect(ctx, &fragment.node.selection_set.node, fields)?,
            Selection::FragmentSpread(spread) => {
                let fragment = ctx.query_env.fragments.get(&spread.node.fragment_name.node)?;
                collect(ctx, &fragment.node.selection_set.node, fields)?;
            }
        }
    }
    Some(())
}
