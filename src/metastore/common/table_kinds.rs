//! What follows from the kind of a table.

use super::names::TableName;
use super::warehouse::child;
use crate::hive::Fields;
use crate::hive::table_kind::{is_external, is_translated};
use crate::protocol::idl::Record;

/// The table that holds the data of an index on `table`.
pub fn data_table(table: &TableName, index: &Record) -> TableName {
    table.database.table(index.text("indexTableName").unwrap_or_default())
}

pub const DDL_TIME: &str = "transient_lastDdlTime";

/// Whether a drop that asks for it deletes the table's directories. Only Hive 4 knows `external.table.purge`,
/// but a translated table would have been a managed one before.
pub fn owns_data(table: &Record, modern: bool) -> bool {
    !is_external(table) || table.is_on("external.table.purge") && (modern || is_translated(table))
}

/// Where a table lies unless it is told otherwise: in `parent`, with odd characters of its name spelt out.
pub fn usual_location(parent: &str, table: &str) -> String {
    let spelt = |c: char| if c.is_alphanumeric() || c == '_' { c.to_string() } else { format!("-{}-", u32::from(c)) };
    child(parent, &table.chars().map(spelt).collect::<String>())
}
