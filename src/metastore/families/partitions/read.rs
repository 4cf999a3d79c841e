use std::collections::BTreeSet;

use super::select::{Selected, key_index, key_kind, needs_java};
use crate::hive::fields::limit;
use crate::hive::filter::{Grammar, ValueKind};
use crate::hive::pattern::Like;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::common::capabilities::Declared;
use crate::metastore::common::partition_names::{name_of, values_of};
use crate::metastore::common::storage::{no_items, set_in_descriptor};
use crate::metastore::families::handlers::Handlers;
use crate::metastore::families::privileges::grants::attach_privileges;
use crate::metastore::store::{Partition, Store, Table};
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    let mut on_request = |method, read: fn(&Table, &Record) -> Result<Data>| {
        handlers.add(method, move |store, call| {
            read(store.table(&store.requested_table(call.request()?)?)?, call.request()?)
        });
    };
    on_request("get_partition_req", |table, request| {
        Ok(record! { partition: with_values(table, request.items("partVals"))? }.into())
    });

    on_request("get_partitions_by_expr", |table, request| {
        let (partitions, unknown) = by_expression(table, request)?;
        Ok(record! { partitions: partitions, hasUnknownPartitions: unknown }.into())
    });

    on_request("get_partition_names_ps_req", |table, request| {
        Ok(record! { names: names(table.matching(request.items("partValues"))?, request) }.into())
    });
    on_request("get_partition_names_req", ordered_names);

    handlers.add("get_partitions_req", |store, call| Ok(listing(all(store, call)?, call.request()?)));
    handlers.add("fetch_partition_names_req", |store, call| Ok(names(all(store, call)?, call.request()?)));
    handlers.add("get_partitions_ps_with_auth_req", by_values);
    handlers.add("get_partitions_by_names_req", by_names);
    handlers.add("get_partitions_by_filter_req", |store, call| {
        let request = call.request()?;
        let grammar = if call.is_legacy() { Grammar::Legacy } else { Grammar::Modern };
        let table = store.table(&store.requested_table(request)?)?;
        Ok(shown(table.filtered(request.text("filter").unwrap_or_default(), grammar)?, request))
    });
    handlers.add("get_partition_values", |store, call| {
        values(store, call.request()?).map_err(|error| error.rethrown(Error::meta))
    });
    handlers.add("get_partition_with_auth", |store, call| {
        let table = store.table(&store.requested_table(call.args)?)?;
        let mut partition = with_values(table, call.args.items("part_vals"))?;
        attach_privileges(store, table, &mut partition, call.args.text("user_name"), call.args.texts("group_names"));
        Ok(partition)
    });
    handlers.add("get_partition_by_name", |store, call| {
        let table = store.table(&store.requested_table(call.args)?)?;
        let values = values_of(&table.record, call.args.need_text("part_name")?).map_err(Error::missing_if_invalid)?;
        with_values(table, &values).map_err(Error::missing_if_invalid)
    });
    handlers.add("get_num_partitions_by_filter", |store, call| {
        let table = store.table(&store.requested_table(call.args)?)?;
        Ok(table.filtered(call.args.text("filter").unwrap_or_default(), Grammar::Modern)?.count() as i64)
    });
}

/// To Hive 4, a table that does not exist has no partitions.
fn all<'a>(store: &'a Store, call: &Call<'_>) -> Result<Selected<'a>> {
    match store.table(&store.requested_table(call.request()?)?) {
        Err(_) if !call.is_legacy() => Ok(Box::new(std::iter::empty())),
        table => table.map(Table::all),
    }
}

fn with_values(table: &Table, values: &[Data]) -> Result<Record> {
    Ok(table.partition(&name_of(&table.record, values)?)?.record.clone().with("values", Data::list(values)))
}

/// As many as the request allows, with the columns and parameters that it asks for.
pub fn shown(selected: Selected<'_>, request: &Record) -> Vec<Record> {
    let pattern = |field| request.text(field).filter(|pattern| !pattern.trim().is_empty()).map(Like::new);
    let include = pattern("includeParamKeyPattern");
    let exclude = pattern("excludeParamKeyPattern");
    let skip_columns = request.flag("skipColumnSchemaForPartition");
    let show = |(_, partition): (_, &Partition)| {
        let mut record = partition.record.clone();
        if include.is_some() || exclude.is_some() {
            record.retain_parameters(|key| {
                include.as_ref().is_none_or(|like| like.matches(key))
                    && !exclude.as_ref().is_some_and(|like| like.matches(key))
            });
        }

        if skip_columns {
            set_in_descriptor(&mut record, "cols", no_items());
        }
        record
    };
    selected.take(limit(request.int("maxParts").or(request.int("max_parts")))).map(show).collect()
}

fn listing(selected: Selected<'_>, request: &Record) -> Record {
    record! { partitions: shown(selected, request) }
}

fn names(selected: Selected<'_>, request: &Record) -> Data {
    Data::list(selected.take(limit(request.int("maxParts"))).map(|(name, _)| name))
}

fn by_values(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let table = store.table(&store.requested_table(request)?)?;
    let values = request.items("partVals");
    let selected = if request.has("partNames") {
        table.named(request.texts("partNames"))
    } else if values.is_empty() && !(call.is_legacy() && call.entry.starts_with("get_partitions_ps")) {
        table.all()
    } else {
        table.matching(values)?
    };
    let mut partitions = shown(selected, request);
    // With a spec, Hive wants both the user and the groups for this.
    if call.entry == "get_partitions_with_auth" || request.has("userName") && request.has("groupNames") {
        for partition in &mut partitions {
            attach_privileges(store, table, partition, request.text("userName"), request.texts("groupNames"));
        }
    }
    Ok(record! { partitions: partitions })
}

fn by_names(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let table = store.table(&store.requested_table(request)?);
    let table = table.map_err(|error| if call.is_legacy() { error } else { error.rethrown(Error::invalid_object) })?;
    request.need("names")?;
    let mut partitions = shown(table.named(request.texts("names")), request);
    for (record, (name, partition)) in partitions.iter_mut().zip(table.named(request.texts("names"))) {
        if request.flag("get_col_stats") {
            record.put("colStats", partition.statistics.of_accurate_columns(&partition.record, request, Some(name)));
        }
        Declared::by(request).hide_buckets(&table.record, record);
    }
    Ok(record! { partitions: partitions })
}

/// What cannot be evaluated gets every partition and `true`, on which Hive's client prunes them itself.
pub fn by_expression(table: &Table, request: &Record) -> Result<(Vec<Record>, bool)> {
    Ok(match table.by_expression(request.get("expr"))? {
        Some(selected) => (shown(selected, request), false),
        None => (shown(table.all(), &request.clone().with("maxParts", -1)), true),
    })
}

/// `order` is like `1,0:+-`: the positions of keys, and a direction for each.
fn ordered_names(table: &Table, request: &Record) -> Result<Data> {
    // The one byte -1 stands for no expression.
    let is_absent = request.get("expr").and_then(Data::as_bytes) == Some(&[0xff]);
    let selected =
        if is_absent { table.all() } else { table.by_expression(request.get("expr"))?.ok_or_else(needs_java)? };
    let mut selected: Vec<_> = selected.collect();
    let (positions, directions) = request.text("order").and_then(|order| order.split_once(':')).unwrap_or_default();
    let keys = positions.split(',').filter_map(|position| position.parse::<usize>().ok()).zip(directions.chars());
    let keys: Vec<_> = keys
        .map(|(index, direction)| {
            (index, key_kind(&table.record, index, Grammar::Modern).unwrap_or(ValueKind::Text), direction)
        })
        .collect();
    selected.sort_by(|(_, one), (_, other)| {
        let mut orders = keys.iter().map(|&(index, kind, direction)| {
            let [one, other] =
                [one, other].map(|partition| kind.read(partition.record.items("values").get(index)?.as_text()?));
            if direction == '-' { other.cmp(&one) } else { one.cmp(&other) }
        });
        orders.find(|order| order.is_ne()).unwrap_or(std::cmp::Ordering::Equal)
    });
    Ok(names(Box::new(selected.into_iter()), request))
}

/// With a filter, Hive gives whole rows, whichever keys are asked for.
fn values(store: &Store, request: &Record) -> Result<Record> {
    let table = store.table(&store.requested_table(request)?)?;
    let index = |key: &Record| {
        let name = key.need_text("name")?;
        key_index(&table.record, name).ok_or_else(|| Error::meta(format!("{name} is not a partition key")))
    };
    let keys = request.records("partitionKeys").map(index).collect::<Result<Vec<_>>>()?;
    if keys.is_empty() {
        return Err(Error::meta("The request names no partition keys"));
    }
    let mut rows: Vec<Vec<&Data>>;
    if let Some(filter) = request.text("filter").filter(|filter| !filter.is_empty()) {
        rows = table
            .filtered(filter, Grammar::Modern)?
            .map(|(_, partition)| partition.record.items("values").iter().collect())
            .collect();
        if !request.flag("ascending") {
            rows.reverse();
        }
    } else {
        let all = table.partitions.values().map(|partition| partition.record.items("values"));
        rows = all.map(|values| keys.iter().filter_map(|index| values.get(*index)).collect()).collect();
        if request.flag("applyDistinct") {
            rows = BTreeSet::from_iter(rows).into_iter().collect();
        }
    }
    let rows = rows.into_iter().take(limit(request.int("maxParts").filter(|most| *most > 0)));
    Ok(record! { partitionValues: Data::list(rows.map(|row| record! { row: row })) })
}
