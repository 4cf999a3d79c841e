//! The ways to choose partitions of a table. Each yields them in the order of their names.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::hive::fields::base_type;
use crate::hive::filter::{Filter, FilterError, Grammar, ValueKind, kryo};
use crate::hive::{Error, Result};
use crate::metastore::common::partition_names::prefix_of;
use crate::metastore::store::{Partition, Table};
use crate::protocol::idl::{Data, Record};

pub type Selected<'a> = Box<dyn Iterator<Item = (&'a String, &'a Partition)> + 'a>;

impl Table {
    pub fn partition(&self, name: &str) -> Result<&Partition> {
        self.partitions.get(name).ok_or_else(|| no_partition(name))
    }

    pub fn partition_mut(&mut self, name: &str) -> Result<&mut Partition> {
        self.partitions.get_mut(name).ok_or_else(|| no_partition(name))
    }

    pub fn all(&self) -> Selected<'_> {
        Box::new(self.partitions.iter())
    }

    /// Those of `names` that exist, each once.
    pub fn named<'a>(&'a self, names: impl Iterator<Item = &'a str>) -> Selected<'a> {
        Box::new(BTreeSet::from_iter(names).into_iter().filter_map(|name| self.partitions.get_key_value(name)))
    }

    /// By the values of the first few keys, where an empty value matches any.
    pub fn matching<'a>(&'a self, values: &'a [Data]) -> Result<Selected<'a>> {
        let keys = self.record.items("partitionKeys").len();
        if values.is_empty() || values.len() > keys {
            return Err(Error::meta(format!("Incorrect number of partition values: {} for {keys} keys", values.len())));
        }
        let is_any = |value: &Data| value.as_text() == Some("");
        let prefix = prefix_of(&self.record, &values[..values.iter().position(is_any).unwrap_or(values.len())]);
        let candidates = self.partitions.range(prefix.clone()..).take_while(move |(name, _)| name.starts_with(&prefix));
        Ok(Box::new(candidates.filter(move |(_, partition)| {
            values.iter().zip(partition.record.items("values")).all(|(wanted, own)| is_any(wanted) || wanted == own)
        })))
    }

    pub fn filtered(&self, filter: &str, grammar: Grammar) -> Result<Selected<'_>> {
        let filter = Filter::parse(filter, grammar, &|name| key(&self.record, name, grammar))?;
        Ok(Box::new(self.partitions.iter().filter(move |(_, partition)| {
            filter.holds(&|index| partition.record.items("values").get(*index)?.as_text().map(Cow::from))
        })))
    }

    /// By a serialized expression, or the text of a filter. `None` for what only Java can evaluate.
    pub fn by_expression(&self, expression: Option<&Data>) -> Result<Option<Selected<'_>>> {
        match expression.and_then(Data::as_bytes).unwrap_or_default() {
            serialized @ [1, ..] => {
                Ok(kryo::to_filter(serialized).and_then(|filter| self.filtered(&filter, Grammar::Modern).ok()))
            }
            text => self.filtered(&String::from_utf8_lossy(text), Grammar::Modern).map(Some),
        }
    }
}

/// For the calls that have no way to say "these may not all match".
pub fn needs_java() -> Error {
    Error::meta("This metastore cannot evaluate this serialized Java expression; name the partitions, or send a filter")
}

pub fn key_index(table: &Record, name: &str) -> Option<usize> {
    table.records("partitionKeys").position(|key| key.text("name").is_some_and(|own| own.eq_ignore_ascii_case(name)))
}

pub fn key_kind(table: &Record, index: usize, grammar: Grammar) -> Option<ValueKind> {
    ValueKind::of_type(&base_type(table.records("partitionKeys").nth(index)?), grammar)
}

fn key(table: &Record, name: &str, grammar: Grammar) -> std::result::Result<(usize, ValueKind), FilterError> {
    let index = key_index(table, name).ok_or_else(|| FilterError::UnknownPartitionKey(name.into()))?;
    let kind = key_kind(table, index, grammar).ok_or_else(|| FilterError::KeyType(name.into()))?;
    Ok((index, kind))
}

fn no_partition(name: &str) -> Error {
    Error::no_such_object(format!("partition {name} not found"))
}
