//! A table's partitions as their names tell them, and those among them that servers get wrong.

use std::borrow::Cow;
use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};

use super::neighbours::{self, GaveUp};
use crate::hive::partition_name::{
    DEFAULT_PARTITION, RESERVED_KEYS, each_value, escaped_values, unescape_partition_value,
};
use crate::protocol::idl::Record;

pub struct Partitions<'a> {
    pub keys: Vec<Key<'a>>,
    /// Sorted.
    pub names: Vec<&'a str>,
}

pub struct Key<'a> {
    pub name: &'a str,
    pub ty: KeyType,
}

/// As far as filters tell them apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyType {
    String,
    Integer,
    Date,
    /// Engines do not filter on it in the metastore.
    Other,
}

/// A value that, taken for a pattern, matches the value of another partition.
pub struct Neighbours<'a> {
    pub key: usize,
    pub pattern: Cow<'a, str>,
    pub other: Cow<'a, str>,
    /// A partition that has the other value.
    pub partition: &'a str,
}

pub fn values_of(name: &str) -> Vec<Cow<'_, str>> {
    each_value(name).collect()
}

impl Key<'_> {
    pub fn is_reserved(&self) -> bool {
        self.ty != KeyType::Other && RESERVED_KEYS.contains(&self.name.to_lowercase().as_str())
    }

    /// `value` as an engine writes it in a filter, without quotes. `None` if it cannot filter on it.
    pub fn usual_spelling<'v>(&self, value: &'v str) -> Option<Cow<'v, str>> {
        match self.ty {
            KeyType::String if value != DEFAULT_PARTITION => Some(value.into()),
            KeyType::Integer => Some(value.parse::<i64>().ok()?.to_string().into()),
            KeyType::Date => {
                let numbers: Vec<u16> = value.split('-').map(|part| part.parse().ok()).collect::<Option<_>>()?;
                let [year, month, day] = numbers[..] else { return None };
                let date = NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())?;
                Some(format!("{:04}-{:02}-{:02}", date.year(), date.month(), date.day()).into())
            }
            KeyType::String | KeyType::Other => None,
        }
    }
}

impl<'a> Partitions<'a> {
    pub fn new(table: &'a Record, names: Vec<&'a str>) -> Self {
        let key = |column: &'a Record| Key {
            name: column.text("name").unwrap_or_default(),
            ty: match column.text("type").unwrap_or_default().to_lowercase().as_str() {
                "string" => KeyType::String,
                "tinyint" | "smallint" | "int" | "bigint" => KeyType::Integer,
                "date" => KeyType::Date,
                _ => KeyType::Other,
            },
        };
        Self { keys: table.records("partitionKeys").map(key).collect(), names }
    }

    /// Hive matches the values as the names spell them, so the `%` of an escape is a wildcard too.
    /// It is an error if no key has a pair, and the search of one came to no end.
    pub fn neighbours(&self) -> Result<Option<Neighbours<'a>>, GaveUp> {
        let mut none = Ok(None);
        for key in 0..self.keys.len() {
            let value_in = |name: &'a str| escaped_values(name).nth(key);
            let mut values: Vec<_> = self.names.iter().copied().filter_map(value_in).collect();
            values.sort_unstable();
            values.dedup();
            let pair = neighbours::first_pair(&values);
            if pair.is_err() {
                none = Err(GaveUp);
            }
            if let Ok(Some([pattern, other])) = pair
                && let Some(partition) = self.names.iter().copied().find(|name| value_in(name) == Some(other))
            {
                let [pattern, other] = [pattern, other].map(unescape_partition_value);
                return Ok(Some(Neighbours { key, pattern, other, partition }));
            }
        }
        none
    }

    /// A partition with a number or a date that an engine would spell otherwise, such as `month=06`.
    pub fn unusually_spelt(&self) -> Option<&'a str> {
        let is_unusual = |(key, value): (&Key<'_>, &str)| {
            key.ty != KeyType::String && key.usual_spelling(value).is_some_and(|usual| usual != value)
        };
        self.names.iter().copied().find(|name| self.keys.iter().zip(escaped_values(name)).any(is_unusual))
    }

    /// A partition for each of these: an escape, a character beyond ASCII, a blank, and one that is
    /// special to regular expressions.
    pub fn with_odd_text(&self) -> Vec<&'a str> {
        let oddities: [fn(char) -> bool; 4] = [|c| c == '%', |c| !c.is_ascii(), |c| c == ' ', |c| ".+|($".contains(c)];
        let first_with = |is_odd| self.names.iter().copied().find(|name| name.contains(is_odd));
        oddities.into_iter().filter_map(first_with).collect()
    }

    /// At most `size` names: the `awkward` ones, and then others from the last to the first at even distances.
    pub fn sample(&self, awkward: &[&'a str], size: usize) -> Vec<&'a str> {
        if self.names.len() <= size {
            return self.names.clone();
        }
        let last = self.names.len() - 1;
        let gaps = size.saturating_sub(awkward.len() + 1).max(1);
        let spread = (0..=gaps).map(|number| self.names[last - number * last / gaps]);
        let mut sample = BTreeSet::new();
        for name in awkward.iter().copied().chain(spread).chain(self.names.iter().copied()) {
            if sample.len() == size {
                break;
            }
            sample.insert(name);
        }
        sample.into_iter().collect()
    }
}
