//! Statistics of tables, partitions and columns.

pub mod snapshot;

use std::collections::BTreeMap;

use snapshot::{Writer, compliance};

use super::handlers::Handlers;
use crate::hive::table_kind::is_transactional;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::basic_statistics::Accuracy;
use crate::metastore::common::call::Call;
use crate::metastore::common::combine::{combine, with_timestamps, with_whole_decimals};
use crate::metastore::common::names::TableName;
use crate::metastore::common::partition_names::canonical;
use crate::metastore::common::storage::columns;
use crate::metastore::store::column_statistics::{ColumnStatistics, column_names, engine};
use crate::metastore::store::{Partition, Store, Table};
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("get_table_column_statistics", of_column);
    handlers.add("get_partition_column_statistics", of_column);
    handlers.add("get_table_statistics_req", of_table);
    handlers.add("get_partitions_statistics_req", of_partitions);
    handlers.add("get_aggr_stats_for", aggregate);
    handlers.add("update_table_column_statistics_req", |store, call| update_one(store, call, true));
    handlers.add("update_partition_column_statistics_req", |store, call| update_one(store, call, false));
    handlers.add("set_aggr_stats_for", update_all);
    handlers.add("delete_column_statistics_req", delete);
}

fn check_columns<'a>(table: &Table, mut names: impl Iterator<Item = &'a str>) -> Result<()> {
    let exists = |name: &str| columns(&table.record).any(|column| column.text("name") == Some(&name.to_lowercase()));
    match names.find(|name| !exists(name)) {
        Some(name) => Err(Error::meta(format!("Column {name} doesn't exist in the table"))),
        None => Ok(()),
    }
}

/// Only a client that names an engine knows the union member for timestamps.
fn readable<'a>(call: &Call<'_>, table: &Table, objects: impl Iterator<Item = &'a Record>) -> Vec<Record> {
    let knows_timestamps = call.carries("engine");
    objects
        .cloned()
        .map(
            |object| if knows_timestamps && !table.modern { object } else { with_timestamps(object, knows_timestamps) },
        )
        .collect()
}

fn requested<'a>(statistics: &'a ColumnStatistics, request: &'a Record) -> impl Iterator<Item = &'a Record> {
    request.texts("colNames").filter_map(|name| statistics.get(name, engine(request)))
}

/// Without statistics Hive's reply has no result at all.
fn of_column(store: &mut Store, call: &mut Call<'_>) -> Result<Option<Record>> {
    let table = store.table(&store.requested_table(call.args)?)?;
    let column = call.args.need_text("col_name")?;
    let partition = call.args.text("part_name");
    let statistics =
        partition.map_or(Some(&table.statistics), |name| table.partitions.get(name).map(|found| &found.statistics));
    let described =
        statistics.and_then(|found| found.described(&table.record, [column].into_iter(), engine(call.args), partition));
    Ok(described
        .map(|described| described.clone().with("statsObj", readable(call, table, described.records("statsObj")))))
}

fn of_table(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let table = store.table(&store.requested_table(request)?)?;
    if compliance(table, &table.record, request) == Some(false) {
        return Ok(record! { tableStats: Vec::<Data>::new() });
    }
    Ok(record! { tableStats: readable(call, table, requested(&table.statistics, request)) })
}

fn of_partitions(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let table = store.table(&store.requested_table(request)?)?;
    let partitions = table
        .named(request.texts("partNames"))
        .filter(|(_, found)| compliance(table, &found.record, request) != Some(false));
    let found: Vec<_> = partitions
        .flat_map(|(name, found)| requested(&found.statistics, request).map(move |object| (name, object)))
        .collect();
    let mut by_partition = BTreeMap::<_, Vec<_>>::new();
    for ((name, _), object) in found.iter().zip(readable(call, table, found.iter().map(|(_, object)| *object))) {
        by_partition.entry(*name).or_default().push(object);
    }
    Ok(record! { partStats: Data::map(by_partition) })
}

fn aggregate(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let table = store.table(&store.requested_table(request)?)?;
    let partitions: Vec<&Partition> = table.named(request.texts("partNames")).map(|(_, partition)| partition).collect();
    let of_column = |name: &str| {
        let mut objects = partitions.iter().filter_map(|partition| partition.statistics.get(name, engine(request)));
        objects.next().map(|first| with_whole_decimals(objects.fold(first.clone(), combine)))
    };
    let objects: Vec<_> = request.texts("colNames").filter_map(of_column).collect();
    let wanted = request.items("colNames").len();
    let complete =
        partitions.iter().filter(|partition| wanted > 0 && requested(&partition.statistics, request).count() == wanted);
    Ok(record! { colStats: readable(call, table, objects.iter()), partsFound: complete.count() as i64 })
}

fn update_one(store: &mut Store, call: &mut Call<'_>, table_level: bool) -> Result<Record> {
    let request = call.request()?;
    if request.items("colStats").len() != 1 || request.flag("needMerge") {
        return Err(Error::invalid_input("This method takes one set of statistics, and does not merge"));
    }
    update(store, call, table_level).map(|()| record! { result: true })
}

fn update_all(store: &mut Store, call: &mut Call<'_>) -> Result<bool> {
    let request = call.request()?;
    let table_level = request
        .records("colStats")
        .next()
        .and_then(|first| first.record("statsDesc"))
        .is_some_and(|about| about.flag("isTblLevel"));
    if table_level && request.items("colStats").len() > 1 {
        return Err(Error::meta("A table takes one set of column statistics"));
    }
    // Hive 4, whose clients name an engine, says false after merging into partitions, although it has done so.
    let says_false =
        request.flag("needMerge") && !table_level && !request.items("colStats").is_empty() && call.carries("engine");
    update(store, call, table_level).map(|()| !says_false)
}

fn update(store: &mut Store, call: &Call<'_>, table_level: bool) -> Result<()> {
    let request = call.request()?;
    let writer = Writer::of(request, None);
    let mut updated = BTreeMap::<(TableName, Option<String>), (Record, ColumnStatistics)>::new();
    for sent in request.records("colStats") {
        let about = sent.need_record("statsDesc")?;
        let name = store.requested_table(about)?;
        let table = store.table(&name)?;
        let part_name = (!table_level).then(|| canonical(&table.record, about.need_text("partName")?)).transpose()?;
        let partition = part_name.as_ref().map(|name| table.partition(name)).transpose()?;
        let (old, stored) =
            partition.map_or((&table.record, &table.statistics), |found| (&found.record, &found.statistics));
        check_columns(table, column_names(sent))?;
        writer.check(table, old)?;
        let (owner, statistics) = updated.entry((name, part_name)).or_insert_with(|| (old.clone(), stored.clone()));
        let merged = request.flag("needMerge").then(|| statistics.merged(owner, sent));
        statistics.update(owner, merged.as_ref().unwrap_or(sent), call.seconds());
        if merged.is_none() && sent.items("statsObj").is_empty() {
            // Hive writes its marks although there is no column to add to them.
            Accuracy::change(owner, |_| {});
        }
        writer.stamp(table, old, owner)?;
    }
    for ((name, part_name), (record, statistics)) in updated {
        let table = store.table_mut(&name)?;
        match part_name {
            Some(part_name) => *table.partition_mut(&part_name)? = Partition { record, statistics },
            None => (table.record, table.statistics) = (record, statistics),
        }
    }
    Ok(())
}

fn delete(store: &mut Store, call: &mut Call<'_>) -> Result<bool> {
    let request = call.request()?;
    let table = store.table_mut(&store.requested_table(request)?)?;
    if table.modern && is_transactional(&table.record) {
        return Err(Error::meta("Statistics of a transactional table cannot be deleted"));
    }
    let names: Vec<_> = request.texts("col_names").map(str::to_lowercase).collect();
    let mut any = false;
    if request.flag("tableLevel") || table.record.items("partitionKeys").is_empty() {
        any = table.statistics.remove(&names, engine(request));
    } else if request.items("part_names").is_empty() {
        table.partitions.values_mut().for_each(|partition| any |= partition.statistics.remove(&names, engine(request)));
    } else {
        for part_name in request.texts("part_names") {
            match table.partition_mut(part_name) {
                Ok(partition) => any |= partition.statistics.remove(&names, engine(request)),
                Err(missing) if call.is_legacy() => return Err(missing),
                Err(_) => {}
            }
        }
    }
    if call.is_legacy() && !any && !names.is_empty() {
        return Err(Error::no_such_object(format!("Column stats doesn't exist for {}", names.join(","))));
    }
    Ok(true)
}
