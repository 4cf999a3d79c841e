//! The name of a table in transactions.

use crate::hive::{Error, Fields, Result};
use crate::metastore::common::names::{TableName, fold};
use crate::protocol::idl::Record;

/// A table as transactions name it: without a catalog, and whether or not it exists.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AcidTable {
    pub database: String,
    pub table: String,
}

impl AcidTable {
    pub fn new(database: &str, table: &str) -> Self {
        Self { database: fold(database), table: fold(table) }
    }

    /// Requests spell the two fields in several ways.
    pub fn of(request: &Record) -> Result<Self> {
        let either = |one, other| request.text(other).map_or_else(|| request.need_text(one), Ok);
        Ok(Self::new(either("dbName", "dbname")?, either("tableName", "tablename")?))
    }

    pub fn parse(name: &str) -> Result<Self> {
        let parts = name.split_once('.').map(|(database, table)| Self::new(database, table));
        parts.ok_or_else(|| Error::meta(format!("{name} is not of the form database.table")))
    }
}

impl From<&TableName> for AcidTable {
    fn from(name: &TableName) -> Self {
        Self::new(&name.database.database, &name.table)
    }
}
