//! Dropping and truncating.

use super::materialized;
use crate::hive::table_kind::is_type;
use crate::hive::{Error, Result};
use crate::metastore::common::basic_statistics::Gatherer;
use crate::metastore::common::call::{Call, Context};
use crate::metastore::common::names::TableName;
use crate::metastore::common::storage::location;
use crate::metastore::common::table_kinds::{data_table, owns_data};
use crate::metastore::families::handlers::Handlers;
use crate::metastore::families::partitions::messages::altered;
use crate::metastore::families::statistics::snapshot::Writer;
use crate::metastore::store::Store;
use crate::metastore::store::events::Subject;
use crate::metastore::store::message::Message;
use crate::protocol::idl::Record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("drop_table_req", drop_table);
    handlers.add("truncate_table_req", |store, call| truncate(store, call).map(|()| Record::default()));
}

fn drop_table(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let request = call.request()?;
    let name = store.requested_table(request)?;
    let table = store.table(&name)?;
    if !table.partitions.is_empty() && !call.is_legacy() && !request.flag("dropPartitions") {
        return Err(Error::meta(format!("{name} has partitions, and dropPartitions is not set")));
    }
    if is_type(&table.record, "INDEX_TABLE") {
        return Err(Error::meta(format!("{name} is an index table: drop its index instead")));
    }
    if let Some(view) = materialized::user_of(store, &name) {
        return Err(Error::meta(format!("Cannot drop {name}, as it is used in the materialized view {view}")));
    }
    remove_table(store, call, &name, request.flag("deleteData"));
    Ok(())
}

/// Removes a table, if it is there, with all that belongs to it.
pub fn remove_table(store: &mut Store, call: &Call<'_>, name: &TableName, delete_data: bool) {
    let mut doomed = vec![name.clone()];
    while let Some(name) = doomed.pop() {
        let Ok(table) = store.take_table(&name) else { continue };
        doomed.extend(table.indexes.values().map(|index| data_table(&name, index)));
        if delete_data && owns_data(&table.record, !call.is_legacy()) {
            let owners =
                std::iter::once(&table.record).chain(table.partitions.values().map(|partition| &partition.record));
            owners.filter_map(location).for_each(|location| store.warehouse.delete(location));
        }
        store.constraints.remove(&name, None);
        store.table_dropped(&name);
        store.events.log(call, "DROP_TABLE", Subject::Table(&name), Message::about_table(&table.record));
    }
}

fn truncate(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let request = call.request()?;
    let name = store.requested_table(request)?;
    let context = Context::of(request);
    let table = store.table(&name)?;
    let record = table.record.clone();
    let modern = table.modern;
    let writer = Writer::of(request, None);
    let targets: Vec<_> = match (record.items("partitionKeys"), request.has("partNames")) {
        ([], _) => vec![(None, record.clone())],
        (_, true) => table
            .named(request.texts("partNames"))
            .map(|(name, found)| (Some(name.clone()), found.record.clone()))
            .collect(),
        (_, false) => table.partitions.iter().map(|(name, found)| (Some(name.clone()), found.record.clone())).collect(),
    };
    let mut emptied = Vec::new();
    for (partition, before) in targets {
        let mut after = before.clone();
        Gatherer { warehouse: &store.warehouse, context, modern }.truncated(&mut after);
        writer.stamp(table, &before, &mut after)?;
        emptied.push((partition, before, after));
    }
    for (partition, before, after) in emptied {
        if !context.is_on("truncateSkipDataDeletion")
            && let Some(location) = location(&after)
        {
            store.warehouse.clear(location)?;
        }
        let (kind, message) = match partition {
            Some(partition) => {
                store.table_mut(&name)?.partition_mut(&partition)?.record = after.clone();
                ("ALTER_PARTITION", altered(&record, before, after))
            }
            None => {
                store.table_mut(&name)?.record = after.clone();
                let message = Message::default().with("tableType", record.text("tableType"));
                (
                    "ALTER_TABLE",
                    message.object("tableObjBeforeJson", "Table", before).object("tableObjAfterJson", "Table", after),
                )
            }
        };
        store.events.log(call, kind, Subject::Table(&name), message.with("isTruncateOp", "true"));
    }
    Ok(())
}
