//! Which transactions a reader may trust.

use std::collections::BTreeSet;

use crate::hive::{Error, Fields, Result};
use crate::metastore::families::handlers::Handlers;
use crate::metastore::store::acid::ledger::{Ledger, State};
use crate::protocol::idl::{Data, Record, raw_field_name};
use crate::protocol::wire::{Kind, Value};
use crate::record;

/// The ids up to `highest`, but for the open and the aborted ones. Hive uses it for write ids too.
pub struct Snapshot {
    pub highest: i64,
    pub open: BTreeSet<i64>,
    pub aborted: BTreeSet<i64>,
}

impl Snapshot {
    pub fn current(ledger: &Ledger) -> Self {
        let those = |state| ledger.uncommitted().filter(|(_, it)| it.state == state).map(|(id, _)| id).collect();
        Self { highest: ledger.last_id, open: those(State::Open), aborted: those(State::Aborted) }
    }

    /// Reads `highest:lowest open:open,open:aborted,aborted`.
    pub fn parse(text: &str) -> Result<Self> {
        let number = |id: &str| id.parse().map_err(|_| Error::meta(format!("{text} is not a list of valid ids")));
        let part = |index| text.split(':').nth(index).unwrap_or_default();
        let ids = |index| part(index).split_terminator(',').map(number).collect::<Result<_>>();
        Ok(Self { highest: number(part(0))?, open: ids(2)?, aborted: ids(3)? })
    }

    pub fn is_valid(&self, id: i64) -> bool {
        id <= self.highest && !self.open.contains(&id) && !self.aborted.contains(&id)
    }

    /// The open and the aborted ids in order.
    pub fn invalid(&self) -> Vec<i64> {
        self.open.union(&self.aborted).copied().collect()
    }

    /// Marks the aborted among [`invalid`](Self::invalid), as the bytes of a Java `BitSet`.
    pub fn aborted_bits(&self) -> Data {
        let mut bytes = Vec::new();
        for (index, _) in self.invalid().iter().enumerate().filter(|(_, id)| self.aborted.contains(id)) {
            bytes.resize(index / 8 + 1, 0);
            bytes[index / 8] |= 1 << (index % 8);
        }
        Data::from_bytes(bytes)
    }

    fn response(&self) -> Record {
        record! { txn_high_water_mark: self.highest, open_txns: self.invalid(), abortedBits: self.aborted_bits() }
            .with_some("min_open_txn", self.open.first().copied())
    }
}

pub fn register(handlers: &mut Handlers) {
    // Field 2 is a set in 2.3 and a list since. Each reader skips the form that it does not know.
    handlers.add("get_open_txns", |store, _| {
        let snapshot = Snapshot::current(&store.acid.ledger);
        let set = Value::Set(Kind::I64, snapshot.invalid().into_iter().map(Value::I64).collect());
        Ok(snapshot.response().with(raw_field_name(2, 0), Data::Raw(Box::new(set))))
    });
    handlers.add("get_open_txns_req", |store, call| {
        let ledger = &store.acid.ledger;
        let excluded = call.request()?.items("excludeTxnTypes");
        let is_shown = |id: &i64| ledger.all[id].opener.get("txn_type").is_none_or(|kind| !excluded.contains(kind));
        let mut snapshot = Snapshot::current(ledger);
        snapshot.open.retain(is_shown);
        snapshot.aborted.retain(is_shown);
        Ok(snapshot.response())
    });
    handlers.add("get_open_txns_info", |store, _| {
        let infos = store.acid.ledger.uncommitted().map(|(id, it)| {
            let state = if it.state == State::Open { "OPEN" } else { "ABORTED" };
            let info = it.opener.only(&["user", "hostname"]).with("id", id).with("state", state);
            info.with("startedTime", it.started).with("lastHeartbeatTime", it.heartbeat)
        });
        Ok(record! { txn_high_water_mark: store.acid.ledger.last_id, open_txns: Data::list(infos) })
    });
}
