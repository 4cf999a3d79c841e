//! What kind of table a record is.

use super::fields::Fields;
use crate::protocol::idl::Record;

pub const MANAGED: &str = "MANAGED_TABLE";

pub const EXTERNAL: &str = "EXTERNAL_TABLE";

pub const VIEW: &str = "VIRTUAL_VIEW";

pub const MATERIALIZED_VIEW: &str = "MATERIALIZED_VIEW";

/// The types that a read makes up for a table that was stored without one.
pub const MADE_UP_TYPES: [&str; 3] = [MANAGED, EXTERNAL, VIEW];

pub fn may_be_made_up(table: &Record) -> bool {
    MADE_UP_TYPES.iter().any(|table_type| is_type(table, table_type))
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
