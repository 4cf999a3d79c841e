//! Partition specs: many partitions that share one storage descriptor.

use std::collections::BTreeMap;

use super::read::{by_expression, shown};
use super::select::Selected;
use crate::hive::fields::project;
use crate::hive::filter::Grammar;
use crate::hive::partition_spec::{NAME_FIELDS, OWN_FIELDS};
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::common::capabilities::Declared;
use crate::metastore::common::storage::location;
use crate::metastore::common::warehouse::beneath;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::{Store, Table};
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("get_partitions_pspec", by_filter);
    handlers.add("get_part_specs_by_filter", by_filter);
    handlers.add("get_partitions_with_specs", |store, call| {
        projected(store, call.request()?).map_err(|error| error.rethrown(Error::meta))
    });
    handlers.add("get_partitions_spec_by_expr", |store, call| {
        let table = store.table(&store.requested_table(call.request()?)?)?;
        let (partitions, unknown) = by_expression(table, call.request()?)?;
        Ok(record! { partitionsSpec: group(&table.record, partitions), hasUnknownPartitions: unknown })
    });
}

fn listing(table: &Record, partitions: Vec<Record>) -> Record {
    table.only(&NAME_FIELDS).with("partitionList", record! { partitions: partitions })
}

/// One spec for each storage descriptor under the table's location, and one list of the partitions elsewhere.
fn group(table: &Record, partitions: Vec<Record>) -> Vec<Record> {
    let mut groups = BTreeMap::new();
    let mut elsewhere = Vec::new();
    for partition in partitions {
        let path = location(&partition).map(|own| location(table).and_then(|root| beneath(own, root)));
        if path == Some(None) {
            elsewhere.push(partition);
            continue;
        }
        let sd = partition.record("sd").cloned().unwrap_or_else(|| record! { compressed: false, numBuckets: 0 });
        // Hive lets the first descriptor stand for all that agree in these.
        let serde = sd.record("serdeInfo").map(|serde| serde.only(&["serializationLib"]));
        let key = (sd.only(&["cols", "inputFormat", "outputFormat", "numBuckets"]), serde);
        let (_, group) =
            groups.entry(key).or_insert_with(|| (sd.with_some("location", path.and(location(table))), Vec::new()));
        group.push(partition.only(&OWN_FIELDS).with_some("relativePath", path.flatten()));
    }
    let shared = groups.into_values().map(|(sd, partitions)| {
        let spec = table.only(&NAME_FIELDS).with_some("rootPath", sd.get("location"));
        spec.with("sharedSDPartitionSpec", record! { partitions: partitions, sd: sd })
    });
    shared.chain((!elsewhere.is_empty()).then(|| listing(table, elsewhere))).collect()
}

fn by_filter(store: &mut Store, call: &mut Call<'_>) -> Result<Vec<Record>> {
    let table = store.table(&store.requested_table(call.args)?)?;
    let partitions = shown(table.filtered(call.args.text("filter").unwrap_or_default(), Grammar::Modern)?, call.args);
    Ok(if table.record.is_on("hive.hcatalog.partition.spec.grouping.enabled") {
        group(&table.record, partitions)
    } else {
        vec![listing(&table.record, partitions).with_some("rootPath", location(&table.record))]
    })
}

fn select<'a>(table: &'a Table, spec: &'a Record) -> Result<Selected<'a>> {
    match spec.text("filterMode") {
        Some("BY_NAMES") => Ok(table.named(spec.texts("filters"))),
        Some("BY_VALUES") => table.matching(spec.items("filters")),
        Some(_) => table.filtered(
            &Vec::from_iter(spec.texts("filters").map(|filter| format!("({filter})"))).join(" and "),
            Grammar::Modern,
        ),
        None => Ok(table.all()),
    }
}

fn projected(store: &Store, request: &Record) -> Result<Record> {
    let table = store.table(&store.requested_table(request)?)?;
    let none = Record::default();
    let projection = request.record("projectionSpec").unwrap_or(&none);
    let paths = Vec::from_iter(projection.texts("fieldList"));
    // Without a list of fields Hive ignores the filter, too.
    let filter = if paths.is_empty() { None } else { request.record("filterSpec") };
    let selected = select(table, filter.unwrap_or(&none))?;
    let mut partitions = shown(selected, projection);
    for partition in &mut partitions {
        if !paths.is_empty() {
            *partition = project(partition, "Partition", &paths)?;
        }
        Declared::by(request).hide_buckets(&table.record, partition);
    }
    Ok(record! { partitionSpec: Data::list(group(&table.record, partitions)) })
}
