use super::messages::listed;
use super::select::needs_java;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::common::names::TableName;
use crate::metastore::common::partition_names::{canonical, name_of};
use crate::metastore::common::storage::{location, no_items, set_in_descriptor};
use crate::metastore::common::table_kinds::owns_data;
use crate::metastore::common::warehouse::qualify;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::Store;
use crate::metastore::store::events::Subject;
use crate::protocol::idl::Record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("drop_partition_req", drop_one);
    handlers.add("drop_partitions_req", drop_many);
}

fn drop_one(store: &mut Store, call: &mut Call<'_>) -> Result<bool> {
    let request = call.request()?;
    let name = store.requested_table(request)?;
    let table = store.table(&name)?;
    let part_name = match request.items("partVals") {
        [] => canonical(&table.record, request.need_text("partName")?).map_err(Error::missing_if_invalid)?,
        values => name_of(&table.record, values)?,
    };
    table.partition(&part_name)?;
    remove(store, call, &name, &[part_name]).map(|_| true)
}

fn drop_many(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let name = store.requested_table(request)?;
    let spec = request.need_record("parts")?;
    let table = store.table(&name)?;
    let mut names: Vec<_> = table.named(spec.texts("names")).map(|(name, _)| name.clone()).collect();
    let mut is_missing = names.len() < spec.items("names").len();
    for expression in spec.records("exprs") {
        let before = names.len();
        names
            .extend(table.by_expression(expression.get("expr"))?.ok_or_else(needs_java)?.map(|(name, _)| name.clone()));
        is_missing |= names.len() == before;
    }
    // Hive takes an absent flag for false, whatever the IDL's default.
    if is_missing && !(request.flag("ifExists") && call.carries("ifExists")) {
        return Err(Error::no_such_object("Some partitions to drop are missing"));
    }
    let mut dropped = remove(store, call, &name, &names)?;
    if request.flag("skipColumnSchemaForPartition") {
        dropped.iter_mut().for_each(|partition| set_in_descriptor(partition, "cols", no_items()));
    }
    Ok(Record::default().with_some("partitions", request.flag("needResult").then_some(dropped)))
}

fn remove(store: &mut Store, call: &Call<'_>, name: &TableName, part_names: &[String]) -> Result<Vec<Record>> {
    let delete_data = call.request()?.flag("deleteData");
    let table = store.table_mut(name)?;
    let dropped: Vec<_> =
        part_names.iter().filter_map(|name| table.partitions.remove(name)).map(|partition| partition.record).collect();
    let message = listed(&table.record, &dropped);
    let keys = table.record.items("partitionKeys").len();
    // Every release has `drop_partitions_req`, so there the table decides.
    let modern = if call.entry == "drop_partitions_req" { table.modern } else { !call.is_legacy() };
    if delete_data && owns_data(&table.record, modern) {
        for partition in &dropped {
            if let Some(original) = archived_from(partition) {
                store.warehouse.delete(&original);
            } else if let Some(location) = location(partition) {
                store.warehouse.delete(location);
                store.warehouse.prune(location, keys.saturating_sub(1));
            }
        }
    }
    if !dropped.is_empty() {
        store.events.log(call, "DROP_PARTITION", Subject::Table(name), message);
    }
    Ok(dropped)
}

/// The location of an archived partition points into an archive, and this is the folder that holds that.
fn archived_from(partition: &Record) -> Option<String> {
    if partition.is_on("is_archived") { qualify(partition.parameter("original_location")?).ok() } else { None }
}
