//! The database or table that a call names, with its catalog, so that the bridge can ask for it.

use std::fmt;

use crate::hive::names::{Object, objects_in};
use crate::hive::{Fields, split_catalog};
use crate::protocol::idl::Record;

#[derive(Clone, Debug)]
pub struct QualifiedDatabase {
    /// `None` for the server's default.
    pub catalog: Option<String>,
    pub name: String,
}

#[derive(Clone, Debug)]
pub struct QualifiedTable {
    pub database: QualifiedDatabase,
    pub name: String,
}

impl QualifiedDatabase {
    /// That of a call about a database, or of a database itself.
    pub fn in_fields(fields: &Record) -> Option<Self> {
        Self::written(fields.first_text(&["dbname", "oldDbName", "databaseName", "name"])?, fields)
    }

    fn written(name: &str, fields: &Record) -> Option<Self> {
        let (prefix, name) = split_catalog(name).ok()?;
        let catalog = prefix.or(fields.first_text(&["catName", "catalogName"]));
        Some(Self { catalog: catalog.map(str::to_owned), name: name?.to_lowercase() })
    }

    /// For a method that has no argument for the catalog.
    pub fn with_prefix(&self) -> String {
        match &self.catalog {
            Some(catalog) => format!("@{catalog}#{}", self.name),
            None => self.name.clone(),
        }
    }

    /// The start of a request about tables.
    pub fn as_fields(&self) -> Record {
        Record::default().with_some("catName", self.catalog.as_ref()).with("dbName", &self.name)
    }
}

impl QualifiedTable {
    /// The table that arguments, a request or a table name.
    pub fn in_fields(fields: &Record) -> Option<Self> {
        let (database, Object::Table(name)) = objects_in(fields).into_iter().next()? else { return None };
        Some(Self { database: QualifiedDatabase::written(database, fields)?, name })
    }
}

impl fmt::Display for QualifiedTable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}", self.database.name, self.name)
    }
}
