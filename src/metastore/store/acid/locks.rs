//! Locks, and which waits for which.

use std::collections::BTreeMap;

use crate::hive::{Fields, Result};
use crate::metastore::common::names::fold;
use crate::protocol::idl::Record;

#[derive(Debug, Default)]
pub struct Locks {
    pub last_id: i64,
    pub queue: BTreeMap<i64, Lock>,
}

#[derive(Debug)]
pub struct Lock {
    /// The `LockRequest` without its components.
    pub request: Record,
    pub transaction: Option<i64>,
    pub components: Vec<Component>,
    pub heartbeat: i64,
    pub acquired: Option<i64>,
}

#[derive(Debug)]
pub struct Component {
    pub kind: String,
    pub database: String,
    pub table: Option<String>,
    pub partition: Option<String>,
    /// A lock's id, and the number of its component.
    pub blocker: Option<(i64, i64)>,
}

impl Component {
    pub fn of(component: &Record) -> Result<Self> {
        Ok(Self {
            kind: component.need_text("type")?.into(),
            database: fold(component.need_text("dbname")?),
            table: component.text("tablename").map(fold),
            partition: component.text("partitionname").map(str::to_owned),
            blocker: None,
        })
    }

    pub fn waits_for(&self, earlier: &Self, writers_share: bool) -> bool {
        let overlap =
            |ours: &Option<String>, theirs: &Option<String>| ours.is_none() || theirs.is_none() || ours == theirs;
        // Reading a database does not hinder the exclusive use of one of its tables.
        let is_beside = |reader: &Self, other: &Self| reader.table.is_none() && other.table.is_some();
        self.database == earlier.database
            && overlap(&self.table, &earlier.table)
            && overlap(&self.partition, &earlier.partition)
            && match (self.kind.as_str(), earlier.kind.as_str()) {
                ("SHARED_READ", "EXCLUSIVE") => !is_beside(self, earlier),
                ("EXCLUSIVE", "SHARED_READ") => !is_beside(earlier, self),
                ("SHARED_READ", _) | (_, "SHARED_READ") => false,
                ("SHARED_WRITE", "SHARED_WRITE") => !writers_share,
                _ => true,
            }
    }
}

/// Before 4.0 `SHARED_WRITE` kept other writers out. Clients that use `EXCL_WRITE` for that also send this field.
pub fn knows_exclusive_writes(request: &Record) -> bool {
    request.has("zeroWaitReadEnabled")
}

impl Lock {
    pub fn state(&self) -> &'static str {
        if self.acquired.is_some() { "ACQUIRED" } else { "WAITING" }
    }

    pub fn element(&self, id: i64, number: i64, component: &Component) -> Record {
        let element = self.request.only(&["user", "hostname", "agentInfo"]).with("lockid", id);
        element
            .with("dbname", &component.database)
            .with_some("tablename", component.table.as_ref())
            .with_some("partname", component.partition.as_ref())
            .with("state", self.state())
            .with("type", &component.kind)
            .with("txnid", self.transaction.unwrap_or(0))
            .with("lastheartbeat", if self.transaction.is_some() { 0 } else { self.heartbeat })
            .with_some("acquiredat", self.acquired)
            .with_some("blockedByExtId", component.blocker.map(|blocker| blocker.0))
            .with_some("blockedByIntId", component.blocker.map(|blocker| blocker.1))
            .with("lockIdInternal", number)
    }
}

impl Locks {
    pub fn release_transaction(&mut self, id: i64) {
        self.queue.retain(|_, lock| lock.transaction != Some(id));
    }

    /// The first component of `lock` that has to wait, and what for.
    pub fn obstacle(&self, id: i64, lock: &Lock) -> Option<(usize, (i64, i64))> {
        let others =
            || self.queue.range(..id).filter(|(_, it)| it.transaction.is_none() || it.transaction != lock.transaction);
        lock.components.iter().enumerate().find_map(|(index, wanted)| {
            others().find_map(|(other, earlier)| {
                let held = (1..)
                    .zip(&earlier.components)
                    .find(|(_, held)| wanted.waits_for(held, knows_exclusive_writes(&lock.request)))?;
                Some((index, (*other, held.0)))
            })
        })
    }
}

/// After this long without a heartbeat, a lock no longer keeps others waiting.
pub const TIMEOUT_MILLIS: i64 = 300_000;
