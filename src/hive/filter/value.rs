//! Typed comparison: `9 < 10` in an `int` column, and `"10" < "9"` in a `string` one.

use std::borrow::Cow;

use crate::hive::partition_name::DEFAULT_PARTITION;

/// Hive 4 added `date '…'`, and keys of more types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    Legacy,
    Modern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    Text,
    /// Text that may be compared with a number, too.
    Anything,
    Integer,
    Date,
    Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value<'a> {
    Text(Cow<'a, str>),
    Integer(i64),
    /// From the year down to the nanosecond.
    Time([u32; 7]),
}

/// A constant as it is written.
#[derive(Clone, Copy, Debug)]
pub enum Literal<'a> {
    Quoted(&'a str),
    Integer(&'a str),
    Date(&'a str),
}

impl ValueKind {
    /// `None` for a type that Hive cannot filter on.
    pub fn of_type(base_type: &str, grammar: Grammar) -> Option<Self> {
        match base_type {
            "varchar" | "char" | "timestamp" if grammar == Grammar::Legacy => None,
            "string" | "varchar" | "char" => Some(Self::Text),
            "tinyint" | "smallint" | "int" | "bigint" => Some(Self::Integer),
            "date" => Some(Self::Date),
            "timestamp" => Some(Self::Timestamp),
            _ => None,
        }
    }

    /// `None` for what is null in such a column.
    pub fn read(self, text: &str) -> Option<Value<'_>> {
        match self {
            Self::Text | Self::Anything => Some(Value::Text(text.into())),
            Self::Integer => text.trim().parse().ok().map(Value::Integer),
            Self::Date => time(text, "").map(Value::Time),
            Self::Timestamp => {
                text.split_once(' ').map_or(time(text, ""), |(day, rest)| time(day, rest)).map(Value::Time)
            }
        }
    }

    /// The kind in which a column of this kind is compared with `literal`, and the literal's value.
    pub fn comparing(self, literal: Literal<'_>) -> Option<(Self, Value<'static>)> {
        let (kind, text) = match (self, literal) {
            (_, Literal::Quoted(DEFAULT_PARTITION)) => (Self::Text, DEFAULT_PARTITION),
            (Self::Integer | Self::Anything, Literal::Integer(text)) => (self, text),
            (Self::Integer, _) | (_, Literal::Integer(_)) => return None,
            (_, Literal::Quoted(text) | Literal::Date(text)) => (self, text),
        };
        let value = match kind.read(text)? {
            Value::Text(text) => Value::Text(text.into_owned().into()),
            Value::Integer(number) => Value::Integer(number),
            Value::Time(time) => Value::Time(time),
        };
        Some((kind, value))
    }
}

fn time(day: &str, clock: &str) -> Option<[u32; 7]> {
    let (clock, fraction) = clock.split_once('.').unwrap_or((clock, ""));
    let [year, month, day] = three(day, '-')?;
    let [hour, minute, second] = if clock.is_empty() { [0; 3] } else { three(clock, ':')? };
    let nanos = format!("{fraction:0<9}").parse().ok()?;
    ((1..=12).contains(&month) && (1..=31).contains(&day)).then_some([year, month, day, hour, minute, second, nanos])
}

fn three(text: &str, separator: char) -> Option<[u32; 3]> {
    let mut numbers = text.splitn(3, separator).map(|number| number.parse().ok());
    Some([numbers.next()??, numbers.next()??, numbers.next()??])
}
