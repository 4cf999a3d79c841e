//! The names of databases and tables, folded to lower case as Hive stores them.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DatabaseName {
    pub catalog: String,
    pub database: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableName {
    pub database: DatabaseName,
    pub table: String,
}

pub fn fold(name: &str) -> String {
    name.trim().to_lowercase()
}

pub fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// For a database, a table or a data connector. As in Hive 4, that is all of printable ASCII but the backslash.
pub fn is_valid_name(name: &str) -> bool {
    !name.trim().is_empty() && name.chars().all(|c| matches!(c, ' '..='~') && c != '\\')
}

impl DatabaseName {
    pub fn table(&self, table: &str) -> TableName {
        TableName { database: self.clone(), table: fold(table) }
    }
}

impl fmt::Display for DatabaseName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}", self.catalog, self.database)
    }
}

impl fmt::Display for TableName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}", self.database, self.table)
    }
}
