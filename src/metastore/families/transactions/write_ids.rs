//! Write ids, which number the transactions of one table, and the files written under them.

use super::snapshot::Snapshot;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::Store;
use crate::metastore::store::acid::Acid;
use crate::metastore::store::acid::table::AcidTable;
use crate::metastore::store::acid::write_ids::WriteIds;
use crate::protocol::idl::{Data, Record};
use crate::record;

pub fn register(handlers: &mut Handlers) {
    handlers.add("allocate_table_write_ids", allocate);
    handlers.add("get_valid_write_ids", valid);
    handlers.add("get_max_allocated_table_write_id", |store, call| {
        Ok(record! { maxWriteId: store.acid.write_ids.get(&AcidTable::of(call.request()?)?).map_or(0, |ids| ids.last) })
    });
    handlers.add("seed_write_id", |store, call| {
        store.acid.seed(AcidTable::of(call.request()?)?, call.request()?.need_int("seedWriteId")?)
    });
    handlers.add("repl_tbl_writeid_state", copy_state);
    // It keeps the cleaner from files that the transaction still reads, and no cleaner runs here.
    handlers.add("add_write_ids_to_min_history", |_, call| {
        let tables = call.args.need("writeIds")?.entries().iter().filter_map(|(table, _)| table.as_text());
        tables.map(AcidTable::parse).try_for_each(|table| table.map(drop))
    });
    handlers
        .add("add_write_notification_log", |store, call| log_files(store, call.request()?).map(|()| Record::default()));
    handlers.add("add_write_notification_log_in_batch", |store, call| {
        let logged = call.request()?.records("requestList").try_for_each(|request| log_files(store, request));
        logged.map(|()| Record::default())
    });
    handlers.add("get_all_write_event_info", |store, call| {
        let request = call.request()?;
        let fits = |file: &&Record| {
            [("dbName", "database"), ("tableName", "table")].into_iter().all(|(asked, field)| {
                request.text(asked).is_none_or(|name| file.text(field).is_some_and(|it| it.eq_ignore_ascii_case(name)))
            })
        };
        let transaction = store.acid.ledger.all.get(&request.need_int("txnId")?);
        Ok(Data::list(transaction.into_iter().flat_map(|it| &it.files).filter(fits)))
    });
}

impl Acid {
    fn seed(&mut self, table: AcidTable, last: i64) -> Result<()> {
        if self.write_ids.contains_key(&table) {
            return Err(Error::meta(format!("{}.{} already has write ids", table.database, table.table)));
        }
        self.write_ids.insert(table, WriteIds { last, ..WriteIds::default() });
        Ok(())
    }
}

fn allocate(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let acid = &mut store.acid;
    let table = AcidTable::of(request)?;
    // Replication dictates the write ids, and names transactions by their source's ids.
    let wanted: Vec<(i64, Option<i64>)> = match request.text("replPolicy") {
        Some(policy) => {
            let local = |pair: &Record| acid.ledger.replayed.get(&(policy.into(), pair.int("txnId")?)).copied();
            request
                .records("srcTxnToWriteIdList")
                .filter_map(|pair| Some((local(pair)?, pair.int("writeId"))))
                .collect()
        }
        None => request.items("txnIds").iter().filter_map(Data::as_int).map(|id| (id, None)).collect(),
    };
    wanted.iter().try_for_each(|(id, _)| acid.ledger.open(*id).map(drop))?;
    let ids = acid.write_ids.entry(table).or_default();
    let pairs = wanted.into_iter().map(|(transaction, dictated)| {
        let earlier = if request.flag("reallocate") { None } else { ids.issued.get(&transaction).copied() };
        let id = earlier.or(dictated).unwrap_or(ids.last.saturating_add(1));
        ids.last = ids.last.max(id);
        ids.issued.insert(transaction, id);
        record! { txnId: transaction, writeId: id }
    });
    Ok(record! { txnToWriteIds: Data::list(pairs) })
}

fn valid(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let acid = &store.acid;
    let transactions =
        request.text("validTxnList").map_or_else(|| Ok(Snapshot::current(&acid.ledger)), Snapshot::parse)?;
    let none = WriteIds::default();
    let of_table = |name: &str| {
        let ids = acid.write_ids.get(&AcidTable::parse(name)?).unwrap_or(&none);
        let seen = ids.issued.range(..=transactions.highest).map(|(_, id)| *id).max();
        let highest = seen.or(ids.issued.values().min().map(|first| first.saturating_sub(1))).unwrap_or(ids.last);
        let those = |aborted: bool| {
            let invalid = ids.issued.iter().filter(|(writer, id)| **id <= highest && !transactions.is_valid(**writer));
            invalid.filter(|(writer, _)| transactions.aborted.contains(writer) == aborted).map(|(_, id)| *id).collect()
        };
        let writes = Snapshot { highest, open: those(false), aborted: those(true) };
        let list = record! {
            fullTableName: name,
            writeIdHighWaterMark: highest,
            invalidWriteIds: writes.invalid(),
            abortedBits: writes.aborted_bits(),
        };
        Ok(list.with_some("minOpenWriteId", writes.open.first().copied()))
    };
    Ok(record! { tblValidWriteIds: request.texts("fullTableNames").map(of_table).collect::<Result<Vec<_>>>()? })
}

/// Takes over a source's write ids. Each aborted one gets an aborted transaction.
fn copy_state(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let request = call.request()?;
    let acid = &mut store.acid;
    let list = request.need_text("validWriteIdlist")?;
    let table = AcidTable::of(request)?;
    let source = Snapshot::parse(list.split_once(':').map_or(list, |parts| parts.1))?;
    let opener = record! { user: request.need("user")?, hostname: request.need("hostName")? };
    let issued = source.aborted.iter().copied().map(|id| {
        let transaction = acid.ledger.begin(opener.clone(), call.millis);
        acid.abort(transaction);
        (transaction, id)
    });
    let ids = WriteIds { last: source.highest, issued: issued.collect() };
    acid.write_ids.insert(table, ids);
    Ok(())
}

fn log_files(store: &mut Store, request: &Record) -> Result<()> {
    let name = store.table_name(None, request.need_text("db")?, request.need_text("table")?)?;
    let values = request.get("partitionVals");
    let mut partitions = store.table(&name)?.partitions.iter();
    let partition = partitions.find(|(_, partition)| partition.record.get("values") == values).map(|(name, _)| name);
    let event = record! {
        writeId: request.need("writeId")?,
        database: &name.database.database,
        table: &name.table,
        files: request.need_record("fileInfo")?.texts("filesAdded").collect::<Vec<_>>().join(","),
    }
    .with_some("partition", partition);
    if let Some(transaction) = store.acid.ledger.all.get_mut(&request.need_int("txnId")?) {
        transaction.files.push(event);
    }
    Ok(())
}
