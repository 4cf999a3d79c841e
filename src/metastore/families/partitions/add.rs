use std::collections::BTreeSet;

use super::messages::listed;
use super::stored::settle;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::basic_statistics::Gatherer;
use crate::metastore::common::call::{Call, Context};
use crate::metastore::common::names::TableName;
use crate::metastore::common::partition_names::{name_of, values_of};
use crate::metastore::common::storage::{columns, location, no_items, qualify_location, set_in_descriptor};
use crate::metastore::common::table_kinds::DDL_TIME;
use crate::metastore::common::transactional::strip_descriptor;
use crate::metastore::common::validation::check_partition;
use crate::metastore::common::warehouse::child;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::events::Subject;
use crate::metastore::store::{Partition, Store, Table};
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("add_partitions_req", add_requested);
    handlers.add("append_partition_req", append);
}

fn target<'a>(store: &'a Store, name: &TableName) -> Result<&'a Table> {
    store
        .table(name)
        .map_err(|_| Error::invalid_object(format!("Unable to add partitions because {name} does not exist")))
}

fn add_requested(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    if request.items("parts").is_empty() {
        return Ok(Record::default().with_some("partitions", call.is_legacy().then(no_items)));
    }
    let name = store.requested_table(request)?;
    let mut parts: Vec<_> = request.records("parts").cloned().collect();
    let schema = request.flag("skipColumnSchemaForPartition").then(|| target(store, &name)).transpose()?;
    let schema = schema.map(|table| Data::list(columns(&table.record)));
    if let Some(schema) = &schema {
        parts.iter_mut().for_each(|part| set_in_descriptor(part, "cols", schema));
    }
    let mut added = add(store, call, &name, parts, request)?;
    if !request.flag("needResult") {
        return Ok(Record::default());
    }
    if schema.is_some() {
        added.iter_mut().for_each(|part| set_in_descriptor(part, "cols", no_items()));
    }
    Ok(Record::default()
        .with_some("partitionColSchema", if added.is_empty() { None } else { schema })
        .with("partitions", added))
}

/// A partition with the table's own storage.
fn append(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let name = store.requested_table(request)?;
    let table = &target(store, &name)?.record;
    let values = match request.items("partVals") {
        [] => values_of(table, request.need_text("name")?)?,
        values => values.to_vec(),
    };
    if location(table).is_none() {
        return Err(Error::meta("Cannot append a partition to a view"));
    }
    let mut sd = table.need_record("sd")?.clone();
    sd.remove("location");
    let part =
        record! { values: values, dbName: request.need("dbName")?, tableName: request.need("tableName")?, sd: sd };
    Ok(add(store, call, &name, vec![part], request)?.pop().unwrap_or_default())
}

/// Adds all of `parts` or none. Returns the new ones as they were sent, with what Hive fills in.
fn add(
    store: &mut Store,
    call: &Call<'_>,
    name: &TableName,
    parts: Vec<Record>,
    request: &Record,
) -> Result<Vec<Record>> {
    let table = target(store, name)?;
    let record = table.record.clone();
    let modern = table.modern;
    let mut seen = BTreeSet::new();
    let mut fresh = Vec::new();
    let mut existing = None;
    for mut part in parts {
        check_partition(&part, name)?;
        let part_name = name_of(&record, part.items("values"))?;
        if !seen.insert(part_name.clone()) {
            return Err(Error::meta(format!("Duplicate partitions in the list: {part_name}")));
        }
        if table.partitions.contains_key(&part_name) {
            existing = Some(part_name);
        } else {
            locate(&mut part, &record, &part_name)?;
            fresh.push((part_name, part));
        }
    }
    if !request.flag("ifNotExists")
        && let Some(existing) = existing
    {
        return Err(Error::already_exists(format!("Partition already exists: {existing}")));
    }
    let made = create_directories(store, fresh.iter().map(|(_, part)| part))?;

    let mut added = Vec::new();
    let mut stored = Vec::new();
    let gatherer = Gatherer { warehouse: &store.warehouse, context: Context::of(request), modern };
    for ((part_name, mut part), is_new) in fresh.into_iter().zip(made) {
        gatherer.added_partition(&record, &mut part, is_new);
        part.set("catName", &name.database.catalog);
        part.set("createTime", call.seconds());
        part.fill(record! { lastAccessTime: 0 });
        if let Some(sd) = part.record_mut("sd") {
            sd.fill(record! { compressed: false, numBuckets: 0 });
        }
        if part.parameter(DDL_TIME).is_none() {
            part.set_parameter(DDL_TIME, call.seconds());
        }
        let sent_statistics = part.remove("colStats");
        let mut partition = Partition { record: part.clone(), ..Partition::default() };
        settle(&mut partition.record, name)?;
        if modern {
            strip_descriptor(&record, &mut partition.record);
        }
        if let Some(sent) = sent_statistics.as_ref().and_then(Data::as_record) {
            partition.statistics.update(&mut partition.record, sent, call.seconds());
        }
        stored.push((part_name, partition));
        added.push(part);
    }
    store.table_mut(name)?.partitions.extend(stored);
    if !added.is_empty() {
        let message = listed(&record, &added).objects("partitionListJson", "Partition", added.clone());
        store.events.log(call, "ADD_PARTITION", Subject::Table(name), message);
    }
    Ok(added)
}

fn locate(part: &mut Record, table: &Record, part_name: &str) -> Result<()> {
    match (location(table), location(part)) {
        (None, None) => Ok(()),
        (None, Some(_)) => Err(Error::meta("Cannot specify location for a view partition")),
        (Some(_), Some(_)) => qualify_location(part),
        (Some(parent), None) => {
            part.need("sd")?;
            set_in_descriptor(part, "location", child(parent, part_name));
            Ok(())
        }
    }
}

/// Tells for each partition whether its directory is new. If one cannot be made, the others go again.
fn create_directories<'a>(store: &mut Store, parts: impl Iterator<Item = &'a Record> + Clone) -> Result<Vec<bool>> {
    let mut made = Vec::new();
    for part in parts.clone() {
        match location(part).map_or(Ok(false), |location| store.warehouse.create(location)) {
            Ok(is_new) => made.push(is_new),
            Err(error) => {
                let new = parts.zip(made).filter(|(_, is_new)| *is_new).filter_map(|(part, _)| location(part));
                new.for_each(|location| store.warehouse.delete(location));
                return Err(error);
            }
        }
    }
    Ok(made)
}
