//! The compaction queue. Workers and cleaners are clients: nothing here touches a file.

use std::collections::{BTreeMap, BTreeSet};

use crate::hive::{Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::common::names::fold;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::Store;
use crate::metastore::store::acid::compactions::{Entry, INITIATED, READY, STATES, SUCCEEDED, WORKING};
use crate::metastore::store::acid::table::AcidTable;
use crate::metastore::store::column_statistics::ColumnStatistics;
use crate::protocol::idl::{Data, Record};
use crate::record;

/// The entry that a `CompactionInfoStruct` names.
fn named<'a>(store: &'a mut Store, call: &Call<'_>) -> Result<&'a mut Entry> {
    store.acid.compactions.entry(call.request()?.need_int("id")?)
}

pub fn register(handlers: &mut Handlers) {
    handlers.add("compact2", request);
    handlers.add("compact", |store, call| request(store, call).map(drop));
    handlers.add("submit_for_cleanup", |store, call| {
        let write_id = call.args.need_int("o2")?;
        let transaction = call.args.need_int("o3")?;
        let entry = store.acid.compactions.add(call.request()?, READY, call.millis)?;
        entry.progress.set("hightestTxnId", write_id);
        entry.progress.set("txnId", transaction);
        Ok(true)
    });
    handlers.add("show_compact", show);
    handlers.add("get_latest_committed_compaction_info", latest);
    handlers.add("abort_Compactions", |store, call| {
        let ids = call.request()?.items("compactionIds").iter().filter_map(Data::as_int);
        Ok(record! { abortedcompacts: Data::map(ids.map(|id| (id, store.acid.compactions.abort(id, call.millis)))) })
    });
    register_workers(handlers);
    handlers.add("update_compaction_metrics_data", |store, call| {
        let data = call.request()?;
        let table = AcidTable::new(data.need_text("dbname")?, data.need_text("tblname")?);
        let key = (table, data.get("partitionname").cloned(), data.get("type").cloned());
        let count = data.need_int("metricvalue")?;
        let metrics = &mut store.acid.compactions.metrics;
        if count >= data.need_int("threshold")? {
            metrics.insert(key, count)
        } else {
            metrics.remove(&key)
        };
        Ok(true)
    });
    handlers.add("remove_compaction_metrics_data", |store, call| {
        let request = call.request()?;
        let table = AcidTable::new(request.need_text("dbName")?, request.need_text("tblName")?);
        store.acid.compactions.metrics.remove(&(
            table,
            request.get("partitionName").cloned(),
            request.get("type").cloned(),
        ));
        Ok(())
    });
}

fn register_workers(handlers: &mut Handlers) {
    handlers.add("find_next_compact2", |store, call| Ok(store.acid.compactions.assign(call.request()?, call.millis)));
    handlers.add("find_next_compact", |store, call| Ok(store.acid.compactions.assign(call.args, call.millis)));
    handlers.add("update_compactor_state", |store, call| {
        let info = call.request()?;
        let transaction = call.args.need_int("txn_id")?;
        let progress = &mut named(store, call)?.progress;
        progress.set("hightestTxnId", info.int("highestWriteId").unwrap_or(0));
        progress.put("runAs", info.get("runas"));
        progress.set("txnId", transaction);
        Ok(())
    });
    handlers.add("set_hadoop_jobid", |store, call| {
        if let Ok(entry) = store.acid.compactions.entry(call.args.need_int("cq_id")?) {
            entry.progress.put("hadoopJobId", call.args.get("jobId"));
        }
        Ok(())
    });
    handlers.add("find_columns_with_stats", columns_with_statistics);
    handlers.add("mark_compacted", |store, call| {
        let entry = named(store, call)?;
        entry.state = READY;
        entry.progress.remove("workerid");
        Ok(())
    });
    for (method, state) in [("mark_cleaned", SUCCEEDED), ("mark_failed", "failed"), ("mark_refused", "refused")] {
        handlers.add(method, move |store, call| {
            named(store, call)?.finish(state, call.request()?.text("errorMessage"), call.millis);
            Ok(())
        });
    }
}

fn request(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let queue = &mut store.acid.compactions;
    let table = AcidTable::of(request)?;
    let queued = queue.entries.iter().find(|(_, it)| {
        matches!(it.state, INITIATED | WORKING)
            && it.table == table
            && it.request.get("partitionname") == request.get("partitionname")
    });
    Ok(match queued {
        // Clients that name an initiator came with 4.0, and read the reason from a field that older ones lack.
        Some((id, entry)) if request.has("initiatorId") => {
            let message = format!("Compaction is already scheduled with state='{}' and id={id}", entry.state);
            record! { id: -1, state: "refused", accepted: false, errormessage: message }
        }
        Some((id, entry)) => record! { id: *id, state: entry.state, accepted: false },
        None => {
            queue.add(request, INITIATED, call.millis)?;
            record! { id: queue.last_id, state: INITIATED, accepted: true }
        }
    })
}

fn show(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let state =
        request.text("state").map(|asked| STATES.iter().find(|state| state.0 == asked).map_or(asked, |state| state.1));
    let name = |field| request.text(field).map(|name| Data::from(fold(name)));
    let wanted = request
        .only(&["id", "poolName", "type"])
        .with_some("dbname", name("dbName"))
        .with_some("tablename", name("tbName"))
        .with_some("partitionname", request.get("partName"))
        .with_some("state", state);
    let limit = request.int("limit").and_then(|limit| usize::try_from(limit).ok()).filter(|limit| *limit > 0);
    let elements = store.acid.compactions.entries.iter().map(|(id, entry)| entry.element(*id));
    let fitting = elements.filter(|element| wanted.iter().all(|(field, value)| element.get(field) == Some(value)));
    Ok(record! { compacts: Data::list(fitting.take(limit.unwrap_or(usize::MAX))) })
}

/// The newest finished compaction of each partition.
fn latest(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let table = AcidTable::of(request)?;
    let partitions = request.items("partitionnames");
    let mut newest = BTreeMap::new();
    for (id, entry) in &store.acid.compactions.entries {
        let partition = entry.request.get("partitionname");
        let is_asked = partitions.is_empty() || partition.is_some_and(|name| partitions.contains(name));
        if entry.table == table && entry.is_merged() && is_asked && Some(*id) > request.int("lastCompactionId") {
            newest.insert(partition, entry.place(*id, &[]));
        }
    }
    Ok(record! { compactions: Data::list(newest.into_values()) })
}

fn columns_with_statistics(store: &mut Store, call: &mut Call<'_>) -> Result<Data> {
    let info = call.request()?;
    let table = store.table(&store.requested_table(info)?).ok();
    let statistics = match info.text("partitionname") {
        Some(name) => table.and_then(|table| table.partitions.get(name)).map(|partition| &partition.statistics),
        None => table.map(|table| &table.statistics),
    };
    Ok(Data::list(statistics.into_iter().flat_map(ColumnStatistics::columns).collect::<BTreeSet<_>>()))
}
