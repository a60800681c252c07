//! The Rust source that the crates include.

use anyhow::{Context, Result};

use crate::REFERENCE;
use crate::catalogue::Message;

/// `descriptions` has the messages of each language's `language.ftl`.
pub fn language(tags: &[String], for_staff: &[bool], descriptions: &[Vec<Message>]) -> Result<String> {
    let english = tags.iter().position(|tag| tag == REFERENCE).context("languages.txt lacks English")?;
    let list = |wanted: &dyn Fn(usize) -> bool| -> String {
        (0..tags.len()).filter(|&index| wanted(index)).map(|index| format!("Self({index}), ")).collect()
    };
    let (all, staff) = (list(&|_| true), list(&|index| for_staff[index]));
    let mut code = format!(
        "impl Language {{
        pub const ALL: &[Self] = &[{all}];
        pub const FOR_STAFF: &[Self] = &[{staff}];
        pub const ENGLISH: Self = Self({english});
        pub fn tag(self) -> &'static str {{ {tags:?}[self.0] }}\n"
    );
    for (index, message) in descriptions[english].iter().enumerate() {
        let values: Option<Vec<_>> = descriptions.iter().map(|messages| messages[index].pattern.as_str()).collect();
        let values = values.with_context(|| format!("{} can't have arguments", message.id))?;
        code += &format!("pub fn {}(self) -> &'static str {{ {values:?}[self.0] }}\n", message.function_name());
    }
    Ok(code + "}\n")
}

pub fn server(messages: &[Message], sources: &[String]) -> String {
    let function = |message: &Message| {
        let (name, parameters, values) = signature(message);
        format!("pub fn {name}({parameters}) -> Message {{ Message::new({:?}, &[{values}]) }}\n", message.id)
    };
    format!("pub(super) const SOURCES: &[&str] = &{sources:?};\n{}", messages.iter().map(function).collect::<String>())
}

pub fn apps(messages: &[Message]) -> String {
    let method = |(index, message): (usize, &Message)| match signature(message) {
        (name, ..) if message.arguments.is_empty() => {
            format!("pub fn {name}(&self) -> &'static str {{ self.plain[{index}] }}\n")
        }
        (name, parameters, values) => {
            format!("pub fn {name}(&self, {parameters}) -> String {{ self.format({index}, &[{values}]) }}\n")
        }
    };
    format!("impl Texts {{\n{}}}\n", messages.iter().enumerate().map(method).collect::<String>())
}

/// The function's name, its parameters, and those as pairs of name and value.
fn signature(message: &Message) -> (String, String, String) {
    let parameters = message.arguments.iter().map(|name| format!("{name}: impl std::fmt::Display, "));
    let values = message.arguments.iter().map(|name| format!("({name:?}, &{name}), "));
    (message.function_name(), parameters.collect(), values.collect())
}
