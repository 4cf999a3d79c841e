//! The one store, and how to find things in it.

pub mod acid;
pub mod column_statistics;
pub mod constraints;
pub mod events;
pub mod grants;
pub mod message;
pub mod principal;
pub mod process;
pub mod records;
pub mod roles;

use std::collections::{BTreeMap, BTreeSet};

use acid::Acid;
use column_statistics::ColumnStatistics;
use constraints::Constraints;
use events::EventLog;
use grants::Grants;
use process::Process;
use records::Records;
use roles::Roles;

use super::common::names::{DatabaseName, TableName, fold};
use super::common::warehouse::Warehouse;
use crate::hive::{Error, Result, names, split_catalog};
use crate::protocol::idl::Record;

#[derive(Debug, Default)]
pub struct Store {
    pub default_catalog: String,
    pub warehouse: Warehouse,
    pub last_table_id: i64,
    /// So that a drop need not search all tables for one that depends on it.
    pub materialized_views: BTreeSet<TableName>,
    pub constraints: Constraints,
    pub events: EventLog,
    pub acid: Acid,
    pub roles: Roles,
    pub grants: Grants,
    pub records: Records,
    pub process: Process,
    pub catalogs: BTreeMap<String, Catalog>,
}

#[derive(Debug, Default)]
pub struct Catalog {
    pub record: Record,
    pub databases: BTreeMap<String, Database>,
}

#[derive(Debug, Default)]
pub struct Database {
    pub record: Record,
    pub tables: BTreeMap<String, Table>,
    pub functions: BTreeMap<String, Record>,
}

#[derive(Debug, Default)]
pub struct Table {
    pub record: Record,
    /// Created through `create_table_req`. The calls that all releases share treat such a table as
    /// Hive 4 does, and any other as Hive 3 does.
    pub modern: bool,
    pub statistics: ColumnStatistics,
    pub indexes: BTreeMap<String, Record>,
    /// The partitions that are marked as loaded.
    pub loaded: BTreeSet<String>,
    /// By name, such as `day=1/hour=2`.
    pub partitions: BTreeMap<String, Partition>,
}

#[derive(Clone, Debug, Default)]
pub struct Partition {
    pub record: Record,
    pub statistics: ColumnStatistics,
}

impl Store {
    pub fn catalog_name(&self, catalog: Option<&str>) -> String {
        catalog.map_or_else(|| self.default_catalog.clone(), fold)
    }

    /// The catalog is the one in `@catalog#database`, or else `catalog`, or else the default.
    pub fn database_name(&self, catalog: Option<&str>, database: &str) -> Result<DatabaseName> {
        let (prefix, database) = split_catalog(database)?;
        let database = database.ok_or_else(|| Error::meta("Database name cannot be null."))?;
        Ok(DatabaseName { catalog: self.catalog_name(prefix.or(catalog)), database: fold(database) })
    }

    pub fn table_name(&self, catalog: Option<&str>, database: &str, table: &str) -> Result<TableName> {
        Ok(TableName { database: self.database_name(catalog, database)?, table: fold(table) })
    }

    /// The database that a request, or a list of arguments, names in one of the IDL's many spellings.
    pub fn requested_database(&self, request: &Record) -> Result<DatabaseName> {
        let database =
            request.first_text(names::DATABASE).ok_or_else(|| Error::meta("The database name is not set"))?;
        self.database_name(request.first_text(&["catName", "catalogName", "cat_name"]), database)
    }

    pub fn requested_table(&self, request: &Record) -> Result<TableName> {
        let table = request.first_text(names::TABLE).ok_or_else(|| Error::meta("The table name is not set"))?;
        Ok(TableName { database: self.requested_database(request)?, table: fold(table) })
    }

    pub fn catalog(&self, name: &str) -> Result<&Catalog> {
        self.catalogs.get(name).ok_or_else(|| Error::no_such_object(format!("No catalog {name}")))
    }

    pub fn insert_table(&mut self, name: &TableName, table: Table) -> Result<()> {
        if table.record.text("tableType") == Some("MATERIALIZED_VIEW") {
            self.materialized_views.insert(name.clone());
        }
        self.database_mut(&name.database).map(|database| drop(database.tables.insert(name.table.clone(), table)))
    }

    pub fn take_table(&mut self, name: &TableName) -> Result<Table> {
        self.materialized_views.remove(name);
        self.database_mut(&name.database)?.tables.remove(&name.table).ok_or_else(|| no_table(name))
    }

    pub fn database(&self, name: &DatabaseName) -> Result<&Database> {
        let found = self.catalogs.get(&name.catalog).and_then(|catalog| catalog.databases.get(&name.database));
        found.ok_or_else(|| no_database(name))
    }

    pub fn database_mut(&mut self, name: &DatabaseName) -> Result<&mut Database> {
        let found = self.catalogs.get_mut(&name.catalog).and_then(|catalog| catalog.databases.get_mut(&name.database));
        found.ok_or_else(|| no_database(name))
    }

    pub fn table(&self, name: &TableName) -> Result<&Table> {
        let found = self.database(&name.database).ok().and_then(|database| database.tables.get(&name.table));
        found.ok_or_else(|| no_table(name))
    }

    pub fn table_mut(&mut self, name: &TableName) -> Result<&mut Table> {
        let found = self.database_mut(&name.database).ok().and_then(|database| database.tables.get_mut(&name.table));
        found.ok_or_else(|| no_table(name))
    }
}

fn no_database(name: &DatabaseName) -> Error {
    Error::no_such_object(format!("database {name}"))
}

fn no_table(name: &TableName) -> Error {
    Error::no_such_object(format!("{name} table not found"))
}
