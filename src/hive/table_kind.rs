//! What kind of table a record is.

use super::fields::Fields;
use crate::protocol::idl::{Data, Record};

pub const MANAGED: &str = "MANAGED_TABLE";

pub const EXTERNAL: &str = "EXTERNAL_TABLE";

pub const VIEW: &str = "VIRTUAL_VIEW";

pub const MATERIALIZED_VIEW: &str = "MATERIALIZED_VIEW";

/// The types that a read makes up for a table that was stored without one.
pub const MADE_UP_TYPES: [&str; 3] = [MANAGED, EXTERNAL, VIEW];

pub fn may_be_made_up(table: &Record) -> bool {
    MADE_UP_TYPES.iter().any(|table_type| is_type(table, table_type))
}

/// The type that a table without one should have.
pub fn implied_type(table: &Record) -> &'static str {
    let is_view = table.text("viewOriginalText").is_some_and(|text| !text.is_empty()) || has_hidden_view_text(table);
    let other = if is_external(table) { EXTERNAL } else { MANAGED };
    if is_view { VIEW } else { other }
}

/// Stands for the text of a view without a type, which Hive 4 leaves out of its replies.
const HIDDEN_TEXT: &str = "\0";

pub fn has_hidden_view_text(table: &Record) -> bool {
    table.text("viewOriginalText") == Some(HIDDEN_TEXT)
}

/// A table as it is stored, given what a read `reported` of it and that it has no type. Hive 4 tells of its view texts
/// only that they are set. Clients in Go set them for every table, to be empty.
pub fn without_type(mut reported: Record) -> Record {
    if is_view(&reported) && !reported.has("viewOriginalText") {
        let text = if looks_like_a_view(&reported) { HIDDEN_TEXT } else { "" };
        reported = reported.with("viewOriginalText", text).with("viewExpandedText", text);
    }
    reported.remove("tableType");
    reported
}

/// Engines give a view no serde, or else parameters that say what it is.
fn looks_like_a_view(table: &Record) -> bool {
    let serde = table.record("sd").and_then(|sd| sd.record("serdeInfo")?.text("serializationLib"));
    let mut keys = table.get("parameters").into_iter().flat_map(Data::entries).filter_map(|(key, _)| key.as_text());
    serde.is_none_or(str::is_empty)
        || keys.any(|key| key.starts_with("view.") || key == "presto_view")
        || table.parameter("table_type").is_some_and(|kind| kind.to_lowercase().ends_with("view"))
}

pub fn is_iceberg(table: &Record) -> bool {
    table.parameter("table_type").is_some_and(|kind| kind.eq_ignore_ascii_case("iceberg"))
}

pub fn is_type(table: &Record, table_type: &str) -> bool {
    table.text("tableType") == Some(table_type)
}

pub fn is_view(table: &Record) -> bool {
    is_type(table, VIEW)
}

pub fn is_transactional(table: &Record) -> bool {
    table.is_on("transactional")
}

/// The parameter decides this, not the table's type.
pub fn is_external(table: &Record) -> bool {
    table.is_on("EXTERNAL")
}

/// Created as managed, and made external by Hive 4.
pub fn is_translated(table: &Record) -> bool {
    is_external(table) && table.is_on("TRANSLATED_TO_EXTERNAL")
}

/// The location of a table or partition, unless it is unset or empty.
pub fn location(owner: &Record) -> Option<&str> {
    owner.record("sd")?.text("location").filter(|location| !location.is_empty())
}

/// Spark keeps a second copy of a table's location, and reads the files from there.
pub fn spark_path(table: &Record) -> Option<&str> {
    table.record("sd")?.record("serdeInfo")?.parameter("path")
}
