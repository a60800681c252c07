//! One file of messages, in the part of Fluent that the apps can format: text, arguments, and plurals of `$count`.

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Map, Value, json};

const COUNT: &str = "count";
const FORMAL: &str = "formal";
const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub struct Catalogue(Vec<Message>);

#[derive(Clone)]
pub struct Message {
    pub id: String,
    /// Sorted, so that rewording a message can't swap its function's parameters.
    pub arguments: Vec<String>,
    /// A string if it has no arguments. Otherwise a list of strings, `["argument"]` and `{"category": list}`, where the
    /// category `*` is the default.
    pub pattern: Value,
}

impl Catalogue {
    pub fn parse(source: &str) -> Result<Self> {
        let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
            let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
            anyhow!("line {line}: {}", errors[0])
        })?;
        let mut messages = Vec::<Message>::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { bail!("terms are not supported") };
            let id = message.id.name;
            ensure!(messages.iter().all(|earlier| earlier.id != id), "{id} is there twice");
            let pattern = message.value.filter(|_| message.attributes.is_empty());
            let pattern = pattern.with_context(|| format!("{id} has attributes, which are not supported"))?;
            messages.push(Message::new(id, &pattern).with_context(|| id.to_owned())?);
        }
        Ok(Self(messages))
    }

    /// Its messages in the reference's order, if it has the same ones with the same arguments.
    pub fn matched_with(&self, reference: &Self) -> Result<Vec<Message>> {
        if let Some(extra) = self.0.iter().find(|message| reference.find(&message.id).is_none()) {
            bail!("{} is unknown", extra.id);
        }
        let matched = |Message { id, arguments, .. }: &Message| {
            let message = self.find(id).with_context(|| format!("{id} is missing"))?;
            if let Some(name) = message.arguments.iter().find(|name| !arguments.contains(name)) {
                bail!("{id} has no argument ${name}");
            }
            if let Some(name) = arguments.iter().find(|name| !message.arguments.contains(name)) {
                bail!("{id} leaves out ${name}");
            }
            Ok(message.clone())
        };
        reference.0.iter().map(matched).collect()
    }

    fn find(&self, id: &str) -> Option<&Message> {
        self.0.iter().find(|message| message.id == id)
    }
}

impl Message {
    fn new(id: &str, pattern: &Pattern<&str>) -> Result<Self> {
        let mut message = Self { id: id.to_owned(), arguments: Vec::new(), pattern: Value::Null };
        let parts = message.parts(pattern)?;
        message.arguments.sort();
        message.pattern = match message.arguments.is_empty() {
            true => parts.iter().filter_map(Value::as_str).collect::<String>().into(),
            false => parts.into(),
        };
        Ok(message)
    }

    pub fn function_name(&self) -> String {
        self.id.replace('-', "_")
    }

    fn parts(&mut self, pattern: &Pattern<&str>) -> Result<Vec<Value>> {
        let part = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Ok(json!(value)),
            PatternElement::Placeable { expression } => self.placeable(expression),
        };
        pattern.elements.iter().map(part).collect()
    }

    fn placeable(&mut self, expression: &Expression<&str>) -> Result<Value> {
        use InlineExpression::{StringLiteral, VariableReference};
        match expression {
            Expression::Inline(StringLiteral { value }) => Ok(json!(unescape_unicode_to_string(value))),
            Expression::Inline(VariableReference { id }) => {
                self.add_argument(id.name);
                Ok(json!([id.name]))
            }
            Expression::Select { selector: VariableReference { id }, variants } if id.name == COUNT => {
                self.add_argument(COUNT);
                self.plurals(variants)
            }
            // Only the server chooses by it, and a language may do without. To the apps it is a plural's default.
            Expression::Select { selector: VariableReference { id }, variants } if id.name == FORMAL => {
                let mut forms =
                    variants.iter().map(|variant| self.parts(&variant.value)).collect::<Result<Vec<_>>>()?;
                Ok(json!({ "*": forms.pop() }))
            }
            _ => bail!("only quoted text, arguments and plurals of ${COUNT} can stand in braces"),
        }
    }

    fn plurals(&mut self, variants: &[Variant<&str>]) -> Result<Value> {
        let mut forms = Map::new();
        for variant in variants {
            let key = match variant.key {
                VariantKey::Identifier { name } if !PLURAL_CATEGORIES.contains(&name) => {
                    bail!("{name} is no plural category")
                }
                _ if variant.default => "*",
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key,
            };
            forms.insert(key.to_owned(), self.parts(&variant.value)?.into());
        }
        Ok(forms.into())
    }

    fn add_argument(&mut self, name: &str) {
        if !self.arguments.iter().any(|known| known == name) {
            self.arguments.push(name.to_owned());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REFERENCE: &str = "close = Close\nuntil = until { $day }\n";

    fn matched(translation: &str) -> Result<Vec<Value>> {
        let messages = Catalogue::parse(translation)?.matched_with(&Catalogue::parse(REFERENCE)?)?;
        Ok(messages.into_iter().map(|message| message.pattern).collect())
    }

    #[test]
    fn a_translation_may_have_any_order_comments_and_line_ends() {
        let patterns = matched("# Dates\r\nuntil = { $day } kadar\r\nclose = Ka{ \"\\u00AD\" }pat\r\n").unwrap();
        assert_eq!(patterns, [json!("Ka\u{ad}pat"), json!([["day"], " kadar"])]);
    }

    #[test]
    fn plurals_keep_their_numbers_categories_and_default() {
        let source = "n = { $count ->\n [0] none\n [one] one\n *[other] { $count } of { $all }\n }\n";
        let message = Catalogue::parse(source).unwrap().0.remove(0);
        assert_eq!(message.arguments, ["all", "count"]);
        assert_eq!(message.pattern, json!([{ "0": ["none"], "one": ["one"], "*": [["count"], " of ", ["all"]] }]));
    }

    #[test]
    fn each_mistake_is_named() {
        for (translation, complaint) in [
            ("until = { $day }", "close is missing"),
            ("close = a\nuntil = { $day }\nopen = b", "open is unknown"),
            ("close = a\nclose = b", "close is there twice"),
            ("close = a\nuntil = { $tag }", "until has no argument $tag"),
            ("close = a\nuntil = b", "until leaves out $day"),
            ("close = a\nuntil = { $day", "line 2"),
            ("close = { until }", "close: only quoted text"),
            ("close = { $count ->\n [single] a\n *[other] b\n }", "single is no plural category"),
            ("close = a\n  .title = b", "close has attributes"),
            ("-brand = Kibo", "terms"),
        ] {
            let error = format!("{:#}", matched(translation).unwrap_err());
            assert!(error.contains(complaint), "{error}");
        }
    }
}
