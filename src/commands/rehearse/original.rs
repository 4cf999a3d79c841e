//! A real database or table, with all that its twin is made from.

use crate::hive::location::Location;
use crate::hive::table_kind::location;
use crate::hive::warehouse::{Warehouse, default_location};
use crate::protocol::idl::Record;

pub struct Original {
    pub database: Record,
    pub database_place: DatabasePlace,
    /// `None` if the database itself is meant.
    pub table: Option<OriginalTable>,
}

pub struct OriginalTable {
    pub record: Record,
    pub place: TablePlace,
    pub is_without_type: bool,
    /// One of each kind, and those whose values servers get wrong.
    pub partitions: Vec<Record>,
    /// The hashes of the kinds of all its partitions, sorted.
    pub partition_kinds: Vec<u64>,
    pub has_neighbouring_values: bool,
    pub has_unusual_spelling: bool,
    pub has_reserved_key: bool,
    pub has_timestamp_statistics: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DatabasePlace {
    Default,
    InWarehouse,
    Outside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TablePlace {
    Nowhere,
    /// Under its name, in its database's folder.
    Default,
    /// Where it would lie if its database had no location of its own.
    DefaultOfWarehouse,
    FolderOfDatabase,
    InDatabase,
    InWarehouse,
    Outside,
}

fn is_in_a_root(location: &Location, warehouse: &Warehouse) -> bool {
    [&warehouse.managed_root, &warehouse.external_root].iter().any(|root| location.is_in(&Location::of(root)))
}

impl DatabasePlace {
    pub fn of(database: &Record, warehouse: &Warehouse) -> Self {
        match database.text("locationUri") {
            None => Self::Default,
            Some(at) if warehouse.is_default_location(database.text("name").unwrap_or_default(), at) => Self::Default,
            Some(at) if is_in_a_root(&Location::of(at), warehouse) => Self::InWarehouse,
            Some(_) => Self::Outside,
        }
    }
}

impl TablePlace {
    pub fn of(table: &Record, database: &Record, warehouse: &Warehouse) -> Self {
        let Some(at) = location(table).map(Location::of) else { return Self::Nowhere };
        let name = table.text("tableName").unwrap_or_default();
        let folder = Location::of(database.text("locationUri").unwrap_or_default());
        let usual = default_location(&warehouse.managed_root, database.text("name").unwrap_or_default());
        match at {
            _ if at.is(&folder.child(name)) => Self::Default,
            _ if at.is(&usual.child(name)) => Self::DefaultOfWarehouse,
            _ if at.is(&folder) => Self::FolderOfDatabase,
            _ if at.is_in(&folder) => Self::InDatabase,
            _ if is_in_a_root(&at, warehouse) => Self::InWarehouse,
            _ => Self::Outside,
        }
    }
}

impl Original {
    pub fn lies_outside(&self) -> bool {
        self.database_place == DatabasePlace::Outside
            || self.table.as_ref().is_some_and(|table| table.place == TablePlace::Outside)
    }
}
