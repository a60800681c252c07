//! Scalars, and the reading of ids.

use async_graphql::{ID, InputValueError, InputValueResult, Scalar, ScalarType, Value};
use chrono::{Datelike, NaiveDate, NaiveTime, SecondsFormat, Timelike};
use uuid::Uuid;

use crate::kitas::access::BoardAddress;
use crate::kitas::link::Link;
use crate::platform::clock::Instant;
use crate::platform::error::{Error, Result};
use crate::posts::cursor::Cursor;
use crate::posts::expiry::NEVER;

/// Within these years both databases store and sort times alike.
const YEARS: std::ops::RangeInclusive<i32> = 1970..=9998;

#[derive(Clone, Copy)]
pub struct DateTime(pub Instant);

/// A moment in RFC 3339, such as `2027-01-31T14:30:00Z`.
#[Scalar]
impl ScalarType for DateTime {
    fn parse(value: Value) -> InputValueResult<Self> {
        let instant = |text: &str| text.parse::<Instant>().ok().filter(|instant| YEARS.contains(&instant.year()));
        read(&value, "2027-01-31T14:30:00Z", instant).map(Self).map_err(InputValueError::custom)
    }

    fn to_value(&self) -> Value {
        Value::String(self.0.to_rfc3339_opts(SecondsFormat::AutoSi, true))
    }
}

#[derive(Clone, Copy)]
pub struct Date(pub NaiveDate);

/// A day in the instance's time zone, such as `2027-01-31`.
#[Scalar]
impl ScalarType for Date {
    fn parse(value: Value) -> InputValueResult<Self> {
        let day = |text: &str| {
            text.parse::<NaiveDate>().ok().filter(|day| YEARS.contains(&day.year()) || *day == NEVER.date_naive())
        };
        read(&value, "2027-01-31", day).map(Self).map_err(InputValueError::custom)
    }

    fn to_value(&self) -> Value {
        Value::String(self.0.to_string())
    }
}

#[derive(Clone, Copy)]
pub struct Time(pub NaiveTime);

/// A time of day in the instance's time zone, to the minute, such as `16:30`.
#[Scalar]
impl ScalarType for Time {
    fn parse(value: Value) -> InputValueResult<Self> {
        let time = |text: &str| text.parse::<NaiveTime>().ok()?.with_second(0)?.with_nanosecond(0);
        read(&value, "16:30", time).map(Self).map_err(InputValueError::custom)
    }

    fn to_value(&self) -> Value {
        Value::String(self.0.format("%R").to_string())
    }
}

fn read<T>(value: &Value, example: &str, parse: impl Fn(&str) -> Option<T>) -> Result<T, String> {
    let parsed = if let Value::String(text) = value { parse(text.trim()) } else { None };
    parsed.ok_or_else(|| format!("expected a value such as \"{example}\""))
}

/// What can't be an id is as unknown as any other.
pub fn uuid(id: &ID) -> Result<Uuid> {
    id.trim().parse().map_err(|_| Error::NotFound)
}

pub fn uuids(ids: &[ID]) -> Result<Vec<Uuid>> {
    ids.iter().map(uuid).collect()
}

pub fn board_address(link: &str, board_id: &ID) -> Result<BoardAddress> {
    Ok(BoardAddress { link: Link::parse(link)?, board_id: uuid(board_id)? })
}

pub fn cursor(after: Option<String>) -> Result<Option<Cursor>> {
    after.as_deref().map(Cursor::decode).transpose()
}
