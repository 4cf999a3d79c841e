//! The changes whose new value depends on the object.

use serde::Deserialize;

use super::field::{Edit, Field};
use crate::hive::fields::{LONGEST_COMMENT, has_long_comment};
use crate::hive::table_kind::{VIEW, implied_type, is_iceberg};
use crate::hive::warehouse::Warehouse;
use crate::hive::{Fields, HIVE_CATALOG};
use crate::protocol::idl::Record;

const SPARK_SCHEMA: &str = "spark.sql.sources.schema";

/// What a rule needs to know beyond the object.
pub struct Surroundings<'a> {
    pub warehouse: Option<&'a Warehouse>,
    /// For a database that has none.
    pub owner: &'a str,
    pub is_before_upgrade: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    ManagedLocation,
    Owner,
    TableType,
    ShortComments,
}

impl Rule {
    pub fn edits(self, object: &Record, surroundings: &Surroundings<'_>) -> Vec<Edit> {
        match self {
            // Hive 4 alters no database that is left without an owner.
            Self::ManagedLocation => managed_location(object, surroundings)
                .map(|edit| [vec![edit], owner(object, surroundings)].concat())
                .unwrap_or_default(),
            Self::Owner => owner(object, surroundings),
            Self::TableType => table_type(object),
            Self::ShortComments => short_comments(object),
        }
    }
}

/// Only in its own catalog does Hive 4 look for managed tables elsewhere than in their database's location.
fn managed_location(database: &Record, surroundings: &Surroundings<'_>) -> Option<Edit> {
    let location = database.text("locationUri").filter(|location| !location.trim().is_empty())?;
    let is_due = !database.has("managedLocationUri")
        && database.text("type") != Some("REMOTE")
        && database.text("catalogName").is_none_or(|catalog| catalog.eq_ignore_ascii_case(HIVE_CATALOG))
        && !surroundings.warehouse?.is_default_location(database.text("name")?, location);
    is_due.then(|| Field::Own("managedLocationUri").edit(database, Some(location)))
}

/// Hive 4 trips over the missing name unless the type changes with it. That is avoided before the upgrade, since
/// no call can unset a type again.
fn owner(database: &Record, surroundings: &Surroundings<'_>) -> Vec<Edit> {
    if database.has("ownerName") {
        return Vec::new();
    }
    let other_type = if database.text("ownerType") == Some("USER") { "ROLE" } else { "USER" };
    let of_type = (!surroundings.is_before_upgrade).then(|| Field::Own("ownerType").edit(database, Some(other_type)));
    [Field::Own("ownerName").edit(database, Some(surroundings.owner))].into_iter().chain(of_type).collect()
}

/// Only a view keeps its texts, even empty ones.
fn table_type(table: &Record) -> Vec<Edit> {
    if table.has("tableType") {
        return Vec::new();
    }
    let implied = implied_type(table);
    let texts = ["viewOriginalText", "viewExpandedText"].into_iter().filter(|_| implied != VIEW);
    let empty = texts.filter(|name| table.text(name) == Some("")).map(|name| Field::Own(name).edit(table, None));
    [Field::Own("tableType").edit(table, Some(implied))].into_iter().chain(empty).collect()
}

/// Spark sends the comments again from its own copy of the schema, so that is cut too. Iceberg sends them from
/// its files, which only its own clients can change.
fn short_comments(table: &Record) -> Vec<Edit> {
    let columns = table.record("sd").filter(|_| !is_iceberg(table)).into_iter().flat_map(|sd| sd.records("cols"));
    let keys = spark_schema_keys(table);
    let stored: String = keys.iter().filter_map(|key| table.parameter(key)).collect();
    let mut schema = stored.clone();
    let mut edits = Vec::new();
    for column in columns.filter(|column| has_long_comment(column)) {
        let (Some(name), Some(comment)) = (column.text("name"), column.text("comment")) else { continue };
        let short = cut_to_limit(comment);
        let [long_entry, short_entry] =
            [comment, &short].map(|text| format!("\"comment\":{}", serde_json::Value::from(text)));
        schema = schema.replace(&long_entry, &short_entry);
        edits.push(Field::Comment(name.into()).edit(table, Some(&short)));
    }
    if schema != stored {
        let characters: Vec<_> = schema.chars().collect();
        let end = |part: usize| characters.len() * part / keys.len();
        for (part, key) in keys.iter().enumerate() {
            let text = String::from_iter(&characters[end(part)..end(part + 1)]);
            edits.push(Field::Parameter(key.clone()).edit(table, Some(&text)));
        }
    }
    edits
}

/// Spark keeps a long schema in numbered parts.
fn spark_schema_keys(table: &Record) -> Vec<String> {
    if table.parameter(SPARK_SCHEMA).is_some() {
        return vec![SPARK_SCHEMA.into()];
    }
    let count = table.parameter(&format!("{SPARK_SCHEMA}.numParts")).and_then(|count| count.parse().ok());
    let keys = (0..count.unwrap_or(0_usize)).map(|part| format!("{SPARK_SCHEMA}.part.{part}"));
    keys.take_while(|key| table.parameter(key).is_some()).collect()
}

fn cut_to_limit(comment: &str) -> String {
    let mut length = 0;
    let fits = |character: &char| {
        length += character.len_utf16();
        length <= LONGEST_COMMENT
    };
    comment.chars().take_while(fits).collect()
}
