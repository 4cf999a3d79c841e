//! The lock queue. A lock waits for every earlier one that it conflicts with, held or waiting.

use crate::hive::{Error, Fields, Result};
use crate::metastore::common::call::Call;
use crate::metastore::common::names::fold;
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::Store;
use crate::metastore::store::acid::Acid;
use crate::metastore::store::acid::ledger::Write;
use crate::metastore::store::acid::locks::{Component, Lock, TIMEOUT_MILLIS, knows_exclusive_writes};
use crate::metastore::store::acid::table::AcidTable;
use crate::protocol::idl::{Data, Record};
use crate::record;

fn no_such_lock(id: i64) -> Error {
    Error::new("NoSuchLockException", format!("No such lock lockid:{id}"))
}

impl Acid {
    fn heartbeat_lock(&mut self, id: i64, millis: i64) -> Result<()> {
        let lock = self.locks.queue.get_mut(&id).ok_or_else(|| no_such_lock(id))?;
        lock.heartbeat = millis;
        if let Some(transaction) = lock.transaction {
            self.ledger.open(transaction)?.heartbeat = millis;
        }
        Ok(())
    }

    /// Releases the locks of clients that have gone silent.
    fn expire(&mut self, millis: i64) {
        let is_stale = |heartbeat: i64| millis - heartbeat > TIMEOUT_MILLIS;
        self.locks.queue.retain(|_, lock| lock.transaction.is_some() || !is_stale(lock.heartbeat));
        let holders = self.locks.queue.values().filter_map(|lock| lock.transaction);
        let stale: Vec<_> =
            holders.filter(|id| self.ledger.all.get(id).is_some_and(|it| is_stale(it.heartbeat))).collect();
        stale.into_iter().for_each(|id| self.abort(id));
    }

    fn try_acquire(&mut self, id: i64, millis: i64) -> Result<Record> {
        self.heartbeat_lock(id, millis)?;
        self.expire(millis);
        let mut lock = self.locks.queue.remove(&id).ok_or_else(|| no_such_lock(id))?;
        lock.components.iter_mut().for_each(|component| component.blocker = None);
        let obstacle = if lock.acquired.is_none() { self.locks.obstacle(id, &lock) } else { None };
        match obstacle {
            None => lock.acquired = lock.acquired.or(Some(millis)),
            Some((index, (blocker, _)))
                if lock.request.flag("zeroWaitReadEnabled") && lock.components[index].kind == "SHARED_READ" =>
            {
                let message = format!("Unable to acquire read lock due to an existing exclusive lock lockid:{blocker}");
                return Ok(record! { lockid: id, state: "NOT_ACQUIRED", errorMessage: message });
            }
            Some((index, blocker)) => lock.components[index].blocker = Some(blocker),
        }
        let response = record! { lockid: id, state: lock.state() };
        self.locks.queue.insert(id, lock);
        Ok(response)
    }
}

pub fn register(handlers: &mut Handlers) {
    handlers.add("lock", lock);
    handlers.add("check_lock", |store, call| store.acid.try_acquire(call.request()?.need_int("lockid")?, call.millis));
    handlers.add("unlock", |store, call| {
        let id = call.request()?.need_int("lockid")?;
        if store.acid.locks.queue.get(&id).is_some_and(|lock| lock.transaction.is_some() && lock.acquired.is_some()) {
            let message = format!("Unlocking locks associated with transaction not permitted.  lockid:{id}");
            return Err(Error::new("TxnOpenException", message));
        }
        store.acid.locks.queue.remove(&id);
        Ok(())
    });
    handlers.add("heartbeat", |store, call| {
        let request = call.request()?;
        if let Some(id) = given(request, "lockid") {
            store.acid.heartbeat_lock(id, call.millis)?;
        }
        if let Some(id) = given(request, "txnid") {
            store.acid.ledger.open(id)?.heartbeat = call.millis;
        }
        Ok(())
    });
    handlers.add("show_locks", show);
}

/// Zero stands for no id.
fn given(request: &Record, field: &str) -> Option<i64> {
    request.int(field).filter(|id| *id != 0)
}

fn lock(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let acid = &mut store.acid;
    let components = request.records("component").map(Component::of).collect::<Result<_>>()?;
    let transaction = given(request, "txnid");
    if let Some(id) = transaction {
        // A dynamic write reports its partitions later.
        let writes = request
            .records("component")
            .filter(|it| it.get("isTransactional") != Some(&false.into()) && !it.flag("isDynamicPartitionWrite"))
            .filter_map(|it| Write::new(AcidTable::of(it).ok()?, it.text("partitionname"), it.text("operationType")));
        let holder = acid.ledger.open(id)?;
        holder.writes.extend(writes);
        holder.knows_exclusive_writes |= knows_exclusive_writes(request);
    }
    let request = request.only(&["user", "hostname", "agentInfo", "zeroWaitReadEnabled"]);
    acid.locks.last_id += 1;
    let lock = Lock { request, transaction, components, heartbeat: call.millis, acquired: None };
    acid.locks.queue.insert(acid.locks.last_id, lock);
    acid.try_acquire(acid.locks.last_id, call.millis)
}

fn show(store: &mut Store, call: &mut Call<'_>) -> Result<Record> {
    let request = call.request()?;
    let fits = |element: &Record| {
        let is_asked = |field| {
            request.text(field).is_none_or(|it| it.is_empty() || element.text(field).map(fold) == Some(fold(it)))
        };
        ["dbname", "tablename", "partname"].into_iter().all(is_asked)
            && given(request, "txnid").is_none_or(|id| element.int("txnid") == Some(id))
    };
    let elements = store.acid.locks.queue.iter().flat_map(|(id, lock)| {
        (1..).zip(&lock.components).map(|(number, component)| lock.element(*id, number, component))
    });
    Ok(record! { locks: Data::list(elements.filter(fits)) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn enqueue(acid: &mut Acid, id: i64, millis: i64) -> Record {
        let component = Component::of(&record! { type: "EXCLUSIVE", dbname: "sales" }).unwrap();
        let request = Record::default();
        let components = vec![component];
        acid.locks.queue.insert(id, Lock { request, transaction: None, components, heartbeat: millis, acquired: None });
        acid.try_acquire(id, millis).unwrap()
    }

    #[test]
    fn a_silent_holder_loses_its_lock_only_after_the_timeout() {
        let mut acid = Acid::default();
        assert_eq!(enqueue(&mut acid, 1, 0).text("state"), Some("ACQUIRED"));
        assert_eq!(enqueue(&mut acid, 2, TIMEOUT_MILLIS).text("state"), Some("WAITING"));
        assert_eq!(acid.try_acquire(2, TIMEOUT_MILLIS + 1).unwrap().text("state"), Some("ACQUIRED"));
        assert_eq!(acid.try_acquire(1, TIMEOUT_MILLIS + 1), Err(no_such_lock(1)));
    }
}
