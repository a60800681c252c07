//! A bound on an operation's arguments. async-graphql copies a variable for each use before it checks the type, so a
//! small request could otherwise fill gigabytes.

use std::collections::HashMap;
use std::iter::Sum;
use std::ops::{Add, Mul};

use async_graphql::{Name, Variables};
use async_graphql_value::ConstValue;

use super::limits::within;
use crate::platform::error::Result;
use crate::platform::language::texts;

/// More ids than a body has room for.
pub const MAX_VALUES: usize = 2000;
pub const MAX_TEXT_KIB: usize = 256;

/// What an operation's text says about its arguments, with fragments expanded.
#[derive(Default)]
pub struct Inputs {
    pub literal_bytes: usize,
    pub uses: HashMap<Name, usize>,
    pub defaults: Vec<(Name, Size)>,
}

#[derive(Clone, Copy, Default)]
pub struct Size {
    values: usize,
    text_bytes: usize,
}

impl Inputs {
    /// Returns the bytes of text in all arguments, with these variables filled in.
    pub fn check(&self, variables: &Variables) -> Result<usize> {
        let given = variables.iter().map(|(name, value)| (name, Size::of(value)));
        let defaults = self.defaults.iter().map(|(name, size)| (name, *size));
        // One that is never used is still held.
        let copies = given.chain(defaults).map(|(name, size)| size * self.uses.get(name).copied().unwrap_or(1));
        let total = copies.sum::<Size>() + Size { values: 0, text_bytes: self.literal_bytes };
        within(total.values, MAX_VALUES, texts::query_too_many_values)?;
        within(total.text_bytes.div_ceil(1024), MAX_TEXT_KIB, texts::query_too_much_text)?;
        Ok(total.text_bytes)
    }
}

impl Size {
    pub fn of(value: &ConstValue) -> Self {
        let one = |text_bytes| Self { values: 1, text_bytes };
        match value {
            ConstValue::String(text) => one(text.len()),
            ConstValue::List(items) => one(0) + items.iter().map(Self::of).sum(),
            ConstValue::Object(fields) => {
                one(fields.keys().map(|name| name.len()).sum()) + fields.values().map(Self::of).sum()
            }
            _ => one(0),
        }
    }
}

impl Add for Size {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { values: self.values + other.values, text_bytes: self.text_bytes + other.text_bytes }
    }
}

impl Mul<usize> for Size {
    type Output = Self;

    fn mul(self, times: usize) -> Self {
        Self { values: self.values * times, text_bytes: self.text_bytes * times }
    }
}

impl Sum for Size {
    fn sum<I: Iterator<Item = Self>>(sizes: I) -> Self {
        sizes.fold(Self::default(), Add::add)
    }
}
