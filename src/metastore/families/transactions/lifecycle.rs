//! Opening transactions, keeping them alive, and ending them.

use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::Store;
use crate::metastore::store::acid::Acid;
use crate::metastore::store::acid::ledger::{State, Write, no_such_transaction};
use crate::metastore::store::acid::table::AcidTable;
use crate::metastore::store::events::Subject;
use crate::metastore::store::message::Message;
use crate::protocol::idl::{Data, Record};
use crate::record;

/// Hive's `hive.txn.max.open.batch`.
const LARGEST_BATCH: i64 = 1000;

/// Bounds the reply, which lists each unknown id of the range.
const LARGEST_RANGE: i64 = 100_000;

pub fn register(handlers: &mut Handlers) {
    handlers.add("open_txns", open);
    handlers.add("commit_txn", commit);
    handlers.add("abort_txn", |store, call| {
        let Some(id) = store.acid.local_id(call.request()?)? else { return Ok(()) };
        match store.acid.ledger.state(id) {
            Some(State::Open | State::Aborted) => {
                abort(store, call, id);
                Ok(())
            }
            _ => Err(no_such_transaction(id)),
        }
    });
    handlers.add("abort_txns", |store, call| {
        call.request()?.items("txn_ids").iter().filter_map(Data::as_int).for_each(|id| abort(store, call, id));
        Ok(())
    });
    handlers.add("heartbeat_txn_range", heartbeat_range);
    handlers.add("add_dynamic_partitions", |store, call| {
        let request = call.request()?;
        let table = AcidTable::of(request)?;
        // Without an operation Hive assumes the one that conflicts.
        let operation = request.text("operationType").filter(|operation| *operation != "UNSET").or(Some("UPDATE"));
        let writes =
            request.texts("partitionnames").filter_map(|name| Write::new(table.clone(), Some(name), operation));
        store.acid.ledger.open(request.need_int("txnid")?)?.writes.extend(writes);
        Ok(())
    });
    handlers.add("get_latest_txnid_in_conflict", |store, call| {
        Ok(store.acid.ledger.rival(call.args.need_int("txnId")?).unwrap_or(0))
    });
    handlers.add("seed_txn_id", |store, call| {
        let seed = call.request()?.need_int("seedTxnId")?;
        let highest = store.acid.ledger.last_id;
        if seed <= highest || seed > i64::MAX / 2 {
            return Err(Error::meta(format!("Invalid txnId seed {seed}, the highWaterMark is {highest}")));
        }
        store.acid.ledger.last_id = seed - 1;
        Ok(())
    });
    handlers.add("get_replayed_txns_for_policy", |store, call| {
        let policy = call.args.need_text("policyName")?;
        let replayed = store.acid.ledger.replayed.iter().filter(|((name, _), _)| name == policy);
        Ok(record! { replTxnMapEntry: Data::map(replayed.map(|((_, source), id)| (source.to_string(), id.to_string()))) })
    });
}

impl Acid {
    /// The transaction that a request ends. Replication names it by its source's id, and may repeat itself.
    fn local_id(&self, request: &Record) -> Result<Option<i64>> {
        let id = request.need_int("txnid")?;
        Ok(request
            .text("replPolicy")
            .map_or(Some(id), |policy| self.ledger.replayed.get(&(policy.into(), id)).copied()))
    }

    /// Does nothing unless the transaction is open.
    pub(super) fn abort(&mut self, id: i64) {
        self.end(id, State::Aborted);
    }

    fn end(&mut self, id: i64, state: State) {
        let Ok(transaction) = self.ledger.open(id) else { return };
        transaction.state = state;
        self.ledger.replayed.retain(|_, local| *local != id);
        self.rebuilds.retain(|_, holder| *holder != id);
        self.locks.release_transaction(id);
    }
}

fn open(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let ledger = &mut store.acid.ledger;
    let opener = request.only(&["user", "hostname", "agentInfo", "txn_type"]);
    let mut ids = Vec::new();
    if let Some(policy) = request.text("replPolicy") {
        for source in request.items("replSrcTxnIds").iter().filter_map(Data::as_int) {
            let key = (policy.to_owned(), source);
            let id = ledger.replayed.get(&key).copied().unwrap_or_else(|| ledger.begin(opener.clone(), call.millis));
            ledger.replayed.insert(key, id);
            ids.push(id);
        }
    } else {
        let count = request.need_int("num_txns")?.min(LARGEST_BATCH);
        ids.extend((0..count).map(|_| ledger.begin(opener.clone(), call.millis)));
    }
    store.events.log(call, "OPEN_TXN", Subject::Server, Message::default().with("txnIds", ids.clone()));
    Ok(record! { txn_ids: ids })
}

fn abort(store: &mut Store, call: &Call<'_>, id: i64) {
    if store.acid.ledger.state(id) == Some(State::Open) {
        store.acid.abort(id);
        store.events.log(call, "ABORT_TXN", Subject::Server, Message::default().with("txnid", id));
    }
}

fn commit(store: &mut Store, call: &mut Call<'_>) -> Result<()> {
    let request = call.request()?;
    let acid = &mut store.acid;
    let Some(id) = acid.local_id(request)? else { return Ok(()) };
    // A client may repeat a commit whose answer it lost.
    if acid.ledger.all.get(&id).is_some_and(|it| matches!(it.state, State::Committed(_)) && !it.writes.is_empty()) {
        return Ok(());
    }
    // Hive 4 trusts a client that promises exclusive write locks. The promise is the field's default,
    // so it also trusts older clients, which have no such locks, and loses their updates.
    let is_trusted = acid.ledger.open(id)?.knows_exclusive_writes && request.flag("exclWriteEnabled");
    if !is_trusted && let Some(rival) = acid.ledger.rival(id) {
        abort(store, call, id);
        let message = format!("Aborting txnid:{id} due to a write conflict committed by txnid:{rival}");
        return Err(Error::new("TxnAbortedException", message));
    }
    acid.end(id, State::Committed(acid.ledger.last_id));
    acid.compactions.committed(id, acid.ledger.last_id, call.millis);
    store.events.log(call, "COMMIT_TXN", Subject::Server, Message::default().with("txnid", id));
    if let Some(entry) = request.record("keyValue") {
        let databases = store.catalogs.values_mut().flat_map(|catalog| catalog.databases.values_mut());
        let mut tables = databases.flat_map(|database| database.tables.values_mut());
        if let Some(table) = tables.find(|table| table.record.get("id") == entry.get("tableId")) {
            table.record.set_parameter(entry.need_text("key")?, entry.need_text("value")?);
        }
    }
    Ok(())
}

fn heartbeat_range(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let min = call.request()?.need_int("min")?;
    let max = call.request()?.need_int("max")?;
    if max.saturating_sub(min) > LARGEST_RANGE {
        return Err(Error::meta(format!("A range may span at most {LARGEST_RANGE} transactions")));
    }
    let mut aborted = Vec::new();
    let mut unknown = Vec::new();
    for id in min..=max {
        match store.acid.ledger.all.get_mut(&id) {
            Some(transaction) if transaction.state == State::Open => transaction.heartbeat = call.millis,
            Some(transaction) if transaction.state == State::Aborted => aborted.push(id),
            _ => unknown.push(id),
        }
    }
    Ok(record! { aborted: Data::set(aborted), nosuch: Data::set(unknown) })
}
