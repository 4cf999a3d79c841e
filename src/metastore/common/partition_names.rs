//! The names of a table's partitions.

use crate::hive::partition_name::{escaped_parts, join, unescape_partition_value};
use crate::hive::{Error, Fields, Result};
use crate::protocol::idl::{Data, Record};

/// The start of the name, for values of the first few keys.
pub fn prefix_of(table: &Record, values: &[Data]) -> String {
    let keys = table.records("partitionKeys").map(|key| key.text("name").unwrap_or_default());
    join(keys.zip(values.iter().map(|value| String::from_utf8_lossy(value.as_bytes().unwrap_or_default()))))
}

pub fn name_of(table: &Record, values: &[Data]) -> Result<String> {
    let keys = table.items("partitionKeys").len();
    if keys == 0 || keys != values.len() {
        return Err(Error::meta(format!("Invalid partition key & values; {keys} keys, {} values", values.len())));
    }
    Ok(prefix_of(table, values))
}

/// The keys and values in a name. Other path segments are skipped.
pub fn parse(name: &str) -> Vec<(String, String)> {
    escaped_parts(name)
        .filter(|(key, value)| !key.is_empty() && !value.is_empty())
        .map(|(key, value)| (unescape_partition_value(key).into(), unescape_partition_value(value).into()))
        .collect()
}

/// The values that `name` gives to the keys of `table`, in whichever order it has them.
pub fn values_of(table: &Record, name: &str) -> Result<Vec<Data>> {
    if name.is_empty() {
        return Err(Error::meta("The partition name is empty"));
    }
    let pairs = parse(name);
    let value = |key: &Record| {
        let key = key.need_text("name")?;
        let pair = pairs.iter().rfind(|pair| pair.0 == key);
        pair.map(|pair| Data::from(&pair.1))
            .ok_or_else(|| Error::invalid_object(format!("incomplete partition name - missing {key}")))
    };
    table.records("partitionKeys").map(value).collect()
}

/// The stored spelling of `name`.
pub fn canonical(table: &Record, name: &str) -> Result<String> {
    name_of(table, &values_of(table, name)?)
}
