//! Altering, renaming and exchanging.

use super::messages::{altered, listed};
use super::stored::settle;
use crate::hive::table_kind::{is_external, is_translated, is_view};
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::basic_statistics::Gatherer;
use crate::metastore::common::call::{Call, Context};
use crate::metastore::common::names::TableName;
use crate::metastore::common::partition_names::{name_of, prefix_of};
use crate::metastore::common::storage::{columns, location, qualify_location, set_in_descriptor};
use crate::metastore::common::table_kinds::DDL_TIME;
use crate::metastore::common::validation::check_partition;
use crate::metastore::common::warehouse::child;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::families::statistics::snapshot::Writer;
use crate::metastore::store::events::Subject;
use crate::metastore::store::{Partition, Store, Table};
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("alter_partitions_req", |store, call| alter(store, call).map(|()| Record::default()));
    handlers.add("rename_partition_req", |store, call| rename(store, call).map(|()| Record::default()));
    handlers.add("exchange_partitions", exchange);
    // Hive's reply to this one is an empty partition.
    handlers.add("exchange_partition", |store, call| {
        exchange(store, call).map(|_| record! { createTime: 0, lastAccessTime: 0 })
    });
}

fn impossible(error: Error) -> Error {
    Error::invalid_operation(format!("alter is not possible: {}", error.message))
}

/// What `old` becomes when the client sends `sent` for it.
fn successor(store: &Store, call: &Call<'_>, name: &TableName, old: &Record, sent: &Record) -> Result<Record> {
    let request = call.request()?;
    let table = store.table(name)?;
    let mut new = sent.clone();
    check_partition(sent, name)?;
    if new.parameter(DDL_TIME).is_none_or(|time| time == "0") {
        new.set_parameter(DDL_TIME, call.seconds());
    }
    if is_view(&table.record) {
        new.put("sd", old.get("sd"));
    } else if new.need_record("sd")?.get("cols").is_some_and(|cols| cols.items().is_empty()) && !call.is_legacy() {
        set_in_descriptor(&mut new, "cols", Data::list(columns(&table.record)));
    }
    // For a batch, Hive stores even a location that it cannot resolve.
    if let Err(error) = qualify_location(&mut new)
        && !call.entry.starts_with("alter_partitions")
    {
        return Err(error);
    }
    settle(&mut new, name)?;
    new.put("writeId", old.get("writeId"));
    let gatherer = Gatherer { warehouse: &store.warehouse, context: Context::of(request), modern: table.modern };
    gatherer.altered_partition(&table.record, old, &mut new);
    Writer::of(request, sent.int("writeId")).stamp(table, old, &mut new)?;
    Ok(new)
}

fn replace(
    store: &mut Store,
    call: &Call<'_>,
    name: &TableName,
    (from, to): (&str, String),
    mut new: Record,
) -> Result<()> {
    let table = store.table_mut(name)?;
    let Some(Partition { record: old, mut statistics }) = table.partitions.remove(from) else { return Ok(()) };
    statistics.follow_columns(&old, &mut new, table.modern);
    let message = altered(&table.record, old, new.clone());
    table.partitions.insert(to, Partition { record: new, statistics });
    store.events.log(call, "ALTER_PARTITION", Subject::Table(name), message);
    Ok(())
}

fn alter(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let request = call.request()?;
    let name = store.requested_table(request)?;
    let table = store.table(&name).map_err(impossible)?;
    let mut changes = Vec::new();
    for sent in request.need("partitions")?.items().iter().filter_map(Data::as_record) {
        let part_name = name_of(&table.record, sent.items("values"))?;
        let old = &table.partition(&part_name).map_err(impossible)?.record;
        changes.push((part_name, successor(store, call, &name, old, sent)?));
    }
    changes
        .into_iter()
        .try_for_each(|(part_name, new)| replace(store, call, &name, (&part_name, part_name.clone()), new))
}

fn rename(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let request = call.request()?;
    let name = store.requested_table(request)?;
    let mut sent = request.need_record("newPart")?.clone();
    let table = store.table(&name).map_err(impossible)?;

    // Without old values it is a plain alter.
    let is_rename = !request.items("partVals").is_empty();
    let from = name_of(&table.record, if is_rename { request.items("partVals") } else { sent.items("values") })?;
    let old = table.partition(&from).map_err(impossible)?.record.clone();
    let to = name_of(&table.record, sent.items("values"))?;
    if is_rename && table.partitions.contains_key(&to) {
        return Err(Error::invalid_operation(format!("Partition already exists: {to}")));
    }
    let moves = is_rename && (!is_external(&table.record) || is_translated(&table.record));
    let destination = if moves { location(&table.record).map(|parent| child(parent, &to)) } else { None };
    if is_rename && let Some(location) = location(&old) {
        set_in_descriptor(&mut sent, "location", location);
    }
    let mut new = successor(store, call, &name, &old, &sent)?;
    if let Some((source, destination)) = location(&old).zip(destination) {
        store.warehouse.rename(source, &destination)?;
        set_in_descriptor(&mut new, "location", destination);
    }
    replace(store, call, &name, (&from, to), new)
}

/// Moves the partitions that match a spec to another table with the same schema.
fn exchange(store: &mut Store, call: &mut Call<'_>) -> Result<Vec<Record>> {
    let args = call.args;
    let source_name = store.table_name(None, args.need_text("source_db")?, args.need_text("source_table_name")?)?;
    let target_name = store.table_name(None, args.need_text("dest_db")?, args.need_text("dest_table_name")?)?;
    let find = |name| store.table(name).map_err(|error| error.rethrown(Error::meta));
    let target = find(&target_name)?;
    let source = find(&source_name)?;
    let spec = args.need("partitionSpecs")?;
    let value = |key: &Record| key.text("name").and_then(|name| spec.entry(name)).cloned().unwrap_or_else(|| "".into());
    let values: Vec<_> = source.record.records("partitionKeys").map(value).collect();
    let names: Vec<_> = source.matching(&values)?.map(|(name, _)| name.clone()).collect();
    let given = values.iter().take_while(|value| value.as_text() != Some("")).count();
    if source_name.database.catalog != target_name.database.catalog {
        return Err(Error::meta("Partitions cannot move to another catalog"));
    }
    if given == 0 || values[given..].iter().any(|value| value.as_text() != Some("")) {
        return Err(Error::meta("The spec has to give the first partition keys, without a gap"));
    }
    check_exchange(source, target, &names)?;
    let prefix = prefix_of(&source.record, &values[..given]);
    let source = source.record.clone();
    let target = target.record.clone();
    let (from, to) =
        location(&source).zip(location(&target)).ok_or_else(|| Error::meta("Views have no partitions to exchange"))?;
    if !store.warehouse.exists(&child(from, &prefix)) {
        return Err(Error::meta(format!(
            "{prefix} does not lie in the folder of {source_name}, so it cannot be moved"
        )));
    }
    store.warehouse.rename(&child(from, &prefix), &child(to, &prefix)).map_err(|error| error.rethrown(Error::meta))?;

    let mut moved = Vec::new();
    for name in names {
        let Some(Partition { mut record, .. }) = store.table_mut(&source_name)?.partitions.remove(&name) else {
            continue;
        };
        set_in_descriptor(&mut record, "location", child(to, &name));
        settle(&mut record, &target_name)?;
        moved.push(record.clone());
        store.table_mut(&target_name)?.partitions.insert(name, Partition { record, ..Partition::default() });
    }
    let message = listed(&target, &moved).objects("partitionListJson", "Partition", moved.clone());
    store.events.log(call, "ADD_PARTITION", Subject::Table(&target_name), message);
    for partition in &moved {
        store.events.log(call, "DROP_PARTITION", Subject::Table(&source_name), listed(&source, [partition]));
    }
    Ok(moved)
}

fn check_exchange(source: &Table, target: &Table, names: &[String]) -> Result<()> {
    let ours = &source.record;
    let theirs = &target.record;
    if names.is_empty() {
        Err(Error::meta("No partition of the source table matches the spec"))
    } else if !columns(ours).eq(columns(theirs)) || ours.get("partitionKeys") != theirs.get("partitionKeys") {
        Err(Error::meta("The tables have different schemas, so their partitions cannot be exchanged"))
    } else if let Some(taken) = names.iter().find(|name| target.partitions.contains_key(*name)) {
        Err(Error::meta(format!("The partition {taken} already exists in the destination table")))
    } else {
        Ok(())
    }
}
