//! The parameters that make a table transactional, and the rules for changing them.

use super::names::TableName;
use super::storage::no_entries;
use crate::hive::table_kind::is_transactional;
use crate::hive::table_kind::{EXTERNAL, is_external, is_type};
use crate::hive::{Error, Fields, Result};
use crate::protocol::idl::Record;

const FLAG: &str = "transactional";

const PROPERTIES: &str = "transactional_properties";

const ACID_FORMATS: [(&str, &str); 2] = [
    ("inputFormat", "org.apache.hadoop.hive.ql.io.orc.OrcInputFormat"),
    ("outputFormat", "org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat"),
];

pub fn is_insert_only(table: &Record) -> bool {
    table.parameter(PROPERTIES).is_some_and(|value| value.eq_ignore_ascii_case("insert_only"))
}

/// Hive 4 gives back only part of the storage descriptor of a full ACID table, or of its partition.
pub fn strip_descriptor(table: &Record, owner: &mut Record) {
    if is_transactional(table)
        && !is_insert_only(table)
        && let Some(sd) = owner.record_mut("sd")
    {
        sd.set("parameters", no_entries());
        sd.put("serdeInfo", sd.record("serdeInfo").map(|serde| serde.clone().with("parameters", no_entries())));
    }
}

/// Removes a parameter in whichever case it is spelt.
fn take(table: &mut Record, key: &str) -> Option<String> {
    let entries = table.get("parameters")?.entries();
    let value = entries
        .iter()
        .find(|entry| entry.0.as_text().is_some_and(|own| own.eq_ignore_ascii_case(key)))?
        .1
        .as_text()?
        .to_owned();
    table.retain_parameters(|own| !own.eq_ignore_ascii_case(key));
    Some(value)
}

fn take_flag(table: &mut Record, name: &TableName) -> Result<bool> {
    match take(table, FLAG).map(|value| value.to_lowercase()).as_deref() {
        None | Some("false") => Ok(false),
        Some("true") => Ok(true),
        Some(other) => Err(Error::meta(format!("'{FLAG}' of {name} may only be 'true', not '{other}'"))),
    }
}

pub fn check_new(table: &mut Record, name: &TableName) -> Result<()> {
    if take_flag(table, name)? { make_transactional(table, name) } else { Ok(()) }
}

pub fn check_altered(old: &Record, new: &mut Record, name: &TableName) -> Result<()> {
    if new.get("parameters").is_none_or(|parameters| parameters.entries().is_empty()) {
        return Ok(());
    }
    let refuse = |what: &str| Err(Error::meta(format!("{name} is transactional: {what}")));
    match (is_transactional(old), take_flag(new, name)?) {
        (false, true) => make_transactional(new, name),
        (true, false) if !is_insert_only(old) => refuse("'transactional'='true' cannot be unset"),
        (true, true) if is_type(new, EXTERNAL) => refuse("it cannot become external"),
        (true, true) => {
            new.set_parameter(FLAG, "true");
            let changes = |value: &str| !old.parameter(PROPERTIES).is_some_and(|own| own.eq_ignore_ascii_case(value));
            if !is_insert_only(old) && new.parameter(PROPERTIES).is_some_and(changes) {
                return refuse("'transactional_properties' cannot be altered");
            }
            Ok(())
        }
        _ => Ok(()),
    }
}

fn make_transactional(table: &mut Record, name: &TableName) -> Result<()> {
    let refuse = |why: &str| Err(Error::meta(format!("{name} cannot be declared transactional: {why}")));
    let properties = take(table, PROPERTIES).map_or("default".into(), |value| value.to_lowercase());
    let sd = table.need_record("sd")?;
    match properties.as_str() {
        _ if is_external(table) || is_type(table, EXTERNAL) => return refuse("it is an external table"),
        "insert_only" => {}
        "default" if !ACID_FORMATS.iter().all(|(field, class)| sd.text(field) == Some(class)) => {
            return refuse("it must be stored using an ACID compliant format (such as ORC)");
        }
        "default" if !sd.items("sortCols").is_empty() => return refuse("it is sorted"),
        "default" => {}
        other => return refuse(&format!("unknown value {other} for {PROPERTIES}")),
    }
    table.set_parameter(FLAG, "true");
    table.set_parameter(PROPERTIES, properties);
    Ok(())
}
