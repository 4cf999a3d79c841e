//! The long tail of the API, which only keeps records. Each file declares its kinds, and maps calls
//! onto the operations of [`kind`].

pub mod connectors;
pub mod kind;
pub mod procedures;
pub mod resource_plans;
pub mod runtime_stats;
pub mod schedules;
pub mod schemas;
pub mod tokens;
pub mod types;
pub mod workloads;

use super::handlers::Handlers;
use crate::hive::{Error, Result};
use crate::metastore::common::names::DatabaseName;
use crate::metastore::store::Store;
use crate::protocol::idl::Record;
use crate::record;

pub fn register(handlers: &mut Handlers) {
    connectors::register(handlers);
    procedures::register(handlers);
    resource_plans::register(handlers);
    runtime_stats::register(handlers);
    schedules::register(handlers);
    schemas::register(handlers);
    tokens::register(handlers);
    types::register(handlers);
    workloads::register(handlers);
}

fn within(database: &DatabaseName) -> Record {
    record! { catName: &database.catalog, dbName: &database.database }
}

/// Refuses a database that holds stored procedures or packages.
pub fn check_empty(store: &Store, database: &DatabaseName) -> Result<()> {
    let mut kinds = [&procedures::PROCEDURE, &procedures::PACKAGE].into_iter();
    kinds.find(|kind| !kind.list(store, &within(database)).is_empty()).map_or(Ok(()), |kind| {
        let database = &database.database;
        let noun = kind.noun;
        Err(Error::invalid_operation(format!("Database {database} is not empty. One or more {noun}s exist.")))
    })
}

pub fn forget_database(store: &mut Store, database: &DatabaseName) {
    for kind in [&procedures::PROCEDURE, &procedures::PACKAGE, &schemas::VERSION, &schemas::SCHEMA] {
        kind.take(store, &within(database), |_| true);
    }
}
