//! Where a server keeps databases by itself.

use serde::{Deserialize, Serialize};

use super::catalog::HIVE_CATALOG;
use super::location::{Location, is_same_folder};
use crate::protocol::idl::Record;

/// The names of the server's settings that decide it.
pub const MANAGED_ROOT: &str = "hive.metastore.warehouse.dir";
pub const EXTERNAL_ROOT: &str = "hive.metastore.warehouse.external.dir";
pub const TRANSFORMER: &str = "metastore.metadata.transformer.class";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warehouse {
    pub managed_root: String,
    /// The same as the other, unless the server has a second root.
    pub external_root: String,
}

/// Where the server puts a database under `root`, unless it is given a location.
pub fn default_location(root: &str, database: &str) -> Location {
    let root = Location::of(root);
    if database == "default" { root } else { root.child(&format!("{database}.db")) }
}

/// Where Hive 4 keeps the managed tables of `database`. `None` if that depends on a warehouse that is not known.
pub fn managed_folder(database: &Record, warehouse: Option<&Warehouse>) -> Option<Location> {
    let is_in_other_catalog = database.text("catalogName").is_some_and(|name| !name.eq_ignore_ascii_case(HIVE_CATALOG));
    match database.text("managedLocationUri").map(Location::of) {
        Some(given) if given.is_qualified() => Some(given),
        Some(given) => Some(given.qualified_by(&Location::of(&warehouse?.managed_root))),
        None if is_in_other_catalog => database.text("locationUri").map(Location::of),
        None => Some(default_location(&warehouse?.managed_root, database.text("name")?)),
    }
}

impl Warehouse {
    pub fn has_two_roots(&self) -> bool {
        !is_same_folder(&self.managed_root, &self.external_root)
    }

    /// Whether `location` is where the server would put the database by itself, under either root.
    pub fn is_default_location(&self, database: &str, location: &str) -> bool {
        let location = Location::of(location);
        [&self.managed_root, &self.external_root].iter().any(|root| default_location(root, database).is(&location))
    }

    /// Whether Hive 4's transformer takes `location` for one in the root of managed tables.
    pub fn has_in_managed_root(&self, location: &str) -> bool {
        Location::of(location).has_path_in(&Location::of(&self.managed_root))
    }
}
