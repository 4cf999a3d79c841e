//! The names of databases and tables, folded to lower case as Hive stores them.

use std::fmt;

use super::{Error, Result};
use crate::idl;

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

/// For a database or table. Hive 4 allows far more punctuation than the releases before it.
pub fn is_valid_name(name: &str, legacy: bool) -> bool {
    let punctuation = if legacy { "_/" } else { "_/ \"%&'()*+,-.:;<=>?[]|{}$^!~#@`" };
    !name.trim().is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || punctuation.contains(c))
}

/// Splits `@catalog#database`, in which `!` is the empty name and nothing at all is no name.
pub fn split_catalog(name: &str) -> Result<(Option<&str>, Option<&str>)> {
    match idl::split_catalog(name) {
        (None, _) if name.starts_with('@') => Err(Error::meta(format!(
            "{name} is prepended with the catalog marker but does not appear to have a catalog name in it"
        ))),
        (Some(catalog), "") => Ok((Some(catalog), None)),
        (Some(catalog), "!") => Ok((Some(catalog), Some(""))),
        (catalog, database) => Ok((catalog, Some(database))),
    }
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
