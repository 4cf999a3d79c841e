//! The mark by which a job tells others that a partition is loaded. The partition need not exist.

use crate::hive::{Error, Fields, Result};
use crate::metastore::common::partition_names::name_of;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::{Store, Table};
use crate::protocol::idl::{Data, Record};

pub fn register(handlers: &mut Handlers) {
    handlers.add("markPartitionForEvent", |store, call| {
        let (table, name) = find(store, call.args)?;
        table.loaded.insert(name);
        Ok(())
    });
    handlers.add("isPartitionMarkedForEvent", |store, call| {
        find(store, call.args).map(|(table, name)| table.loaded.contains(&name))
    });
}

fn find<'a>(store: &'a mut Store, args: &Record) -> Result<(&'a mut Table, String)> {
    let name = store.requested_table(args)?;
    let spec = args.need("part_vals")?;
    args.need("eventType")?;
    let table = store.table_mut(&name).map_err(|error| error.rethrown(Error::unknown_table))?;
    let values: Vec<Data> =
        table.record.records("partitionKeys").filter_map(|key| spec.entry(key.text("name")?).cloned()).collect();
    match name_of(&table.record, &values) {
        Ok(part_name) if values.len() == spec.entries().len() => Ok((table, part_name)),
        _ => {
            Err(Error::new("InvalidPartitionException", format!("The values do not fit the partition keys of {name}")))
        }
    }
}
