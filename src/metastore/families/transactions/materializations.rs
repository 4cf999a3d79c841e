//! Rebuilding materialized views: who may, and what has happened to their sources.

use super::snapshot::Snapshot;
use crate::hive::{Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::Store;
use crate::metastore::store::acid::ledger::State;
use crate::metastore::store::acid::table::AcidTable;
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("get_lock_materialization_rebuild", |store, call| {
        let view = AcidTable::of(call.args)?;
        let id = call.args.need_int("txnId")?;
        let is_free = !store.acid.rebuilds.contains_key(&view);
        store.acid.rebuilds.entry(view).or_insert(id);
        Ok(record! { lockid: id, state: if is_free { "ACQUIRED" } else { "NOT_ACQUIRED" } })
    });
    handlers.add("heartbeat_lock_materialization_rebuild", |store, call| {
        Ok(store.acid.rebuilds.get(&AcidTable::of(call.args)?) == Some(&call.args.need_int("txnId")?))
    });
    handlers.add("get_materialization_invalidation_info", invalidation);
    handlers.add("update_transaction_statistics", count_rows);
}

/// The view's `validTxnList` is `transaction$table:write ids$table:write ids`, as of its last rebuild.
fn invalidation(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let acid = &store.acid;
    let mut modified = false;
    let mut compacted = false;
    for source in call.request()?.need_text("validTxnList")?.split('$').skip(1) {
        let (name, ids) = source.split_once(':').unwrap_or((source, ""));
        let table = AcidTable::parse(name)?;
        let seen = Snapshot::parse(ids)?;
        let issued = acid.write_ids.get(&table).into_iter().flat_map(|ids| &ids.issued);
        let unseen =
            issued.filter(|(_, id)| !seen.is_valid(**id)).filter_map(|(writer, _)| acid.ledger.all.get(writer));
        modified |= unseen
            .filter(|writer| matches!(writer.state, State::Committed(_)))
            .any(|writer| writer.writes.iter().any(|write| write.changes_rows && write.table == table));
        compacted |= acid.compactions.has_merged_beyond(&table, seen.highest);
    }
    Ok(record! { sourceTablesUpdateDeleteModified: modified, sourceTablesCompacted: compacted })
}

/// Adds to the counts of changed rows that each view keeps of its sources.
fn count_rows(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let request = call.request()?;
    let add = |source: &mut Data| {
        let is_named =
            |source: &&mut Record| source.record("table").and_then(|it| it.get("id")) == request.get("tableId");
        let Some(source) = source.as_record_mut().filter(is_named) else { return };
        for (total, more) in
            [("insertedCount", "insertCount"), ("updatedCount", "updatedCount"), ("deletedCount", "deletedCount")]
        {
            source.set(total, source.int(total).unwrap_or(0).saturating_add(request.int(more).unwrap_or(0)));
        }
    };
    let databases = store.catalogs.values_mut().flat_map(|catalog| catalog.databases.values_mut());
    let tables = databases.flat_map(|database| database.tables.values_mut());
    for sources in tables.filter_map(|view| view.record.record_mut("creationMetadata")?.get_mut("sourceTables")) {
        sources.for_each_child_mut(add);
    }
    Ok(())
}
