//! Every transaction, and what it wrote.

use std::collections::BTreeMap;

use super::table::AcidTable;
use crate::hive::{Error, Result};
use crate::protocol::idl::Record;

#[derive(Debug, Default)]
pub struct Ledger {
    pub last_id: i64,
    pub all: BTreeMap<i64, Transaction>,
    /// The ids of replayed transactions, by replication policy and id at the source.
    pub replayed: BTreeMap<(String, i64), i64>,
}

#[derive(Debug)]
pub struct Transaction {
    pub state: State,
    /// Of the request that opened it.
    pub opener: Record,
    pub started: i64,
    pub heartbeat: i64,
    pub writes: Vec<Write>,
    /// Its locks came from a client that knows `EXCL_WRITE`.
    pub knows_exclusive_writes: bool,
    /// Each a `WriteEventInfo`.
    pub files: Vec<Record>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Open,
    Aborted,
    /// With the highest id at that moment: every transaction up to it began before the commit.
    Committed(i64),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Write {
    pub table: AcidTable,
    pub partition: Option<String>,
    /// An update or a delete, as opposed to an insert.
    pub changes_rows: bool,
}

impl Write {
    /// None for an operation that writes nothing.
    pub fn new(table: AcidTable, partition: Option<&str>, operation: Option<&str>) -> Option<Self> {
        let operation = operation.filter(|operation| matches!(*operation, "INSERT" | "UPDATE" | "DELETE"))?;
        Some(Self { table, partition: partition.map(str::to_owned), changes_rows: operation != "INSERT" })
    }
}

pub fn no_such_transaction(id: i64) -> Error {
    Error::new("NoSuchTxnException", format!("No such transaction txnid:{id}"))
}

impl Ledger {
    pub fn begin(&mut self, opener: Record, millis: i64) -> i64 {
        self.last_id += 1;
        let transaction = Transaction {
            state: State::Open,
            opener,
            started: millis,
            heartbeat: millis,
            writes: Vec::new(),
            knows_exclusive_writes: false,
            files: Vec::new(),
        };
        self.all.insert(self.last_id, transaction);
        self.last_id
    }

    pub fn state(&self, id: i64) -> Option<State> {
        self.all.get(&id).map(|transaction| transaction.state)
    }

    /// The transaction if it is open, or else the exception for its state.
    pub fn open(&mut self, id: i64) -> Result<&mut Transaction> {
        match self.all.get_mut(&id) {
            Some(transaction) if transaction.state == State::Open => Ok(transaction),
            Some(transaction) if transaction.state == State::Aborted => {
                Err(Error::new("TxnAbortedException", format!("Transaction txnid:{id} already aborted")))
            }
            _ => Err(no_such_transaction(id)),
        }
    }

    /// The open and the aborted ones.
    pub fn uncommitted(&self) -> impl Iterator<Item = (i64, &Transaction)> {
        self.all.iter().map(|(id, it)| (*id, it)).filter(|(_, it)| !matches!(it.state, State::Committed(_)))
    }

    /// The latest transaction that committed after this one began, and changed rows in the same place.
    pub fn rival(&self, id: i64) -> Option<i64> {
        let own = Some(&self.all.get(&id)?.writes).filter(|writes| !writes.is_empty())?;
        let mut overlapping =
            self.all.iter().filter(|(other, it)| **other != id && matches!(it.state, State::Committed(at) if at >= id));
        let rival =
            overlapping.rfind(|(_, it)| it.writes.iter().any(|write| write.changes_rows && own.contains(write)));
        rival.map(|(rival, _)| *rival)
    }
}
