//! The queue of compactions.

use std::collections::BTreeMap;

use super::table::AcidTable;
use crate::hive::{Error, Fields, Result};
use crate::protocol::idl::{Data, Name, Record};
use crate::record;

pub const INITIATED: &str = "initiated";

pub const WORKING: &str = "working";

pub const READY: &str = "ready for cleaning";

pub const SUCCEEDED: &str = "succeeded";

/// The letters by which `show_compact` asks for a state.
pub const STATES: [(&str, &str); 7] = [
    ("i", INITIATED),
    ("w", WORKING),
    ("r", READY),
    ("s", SUCCEEDED),
    ("f", "failed"),
    ("c", "refused"),
    ("x", "aborted"),
];

#[derive(Debug, Default)]
pub struct Queue {
    pub last_id: i64,
    pub entries: BTreeMap<i64, Entry>,
    /// Counts of delta files, by database, table, partition and what is counted.
    pub metrics: BTreeMap<(AcidTable, Option<Data>, Option<Data>), i64>,
}

#[derive(Debug)]
pub struct Entry {
    pub table: AcidTable,
    pub state: &'static str,
    /// The `CompactionRequest`.
    pub request: Record,
    /// Fields of the `ShowCompactResponseElement` that later calls set.
    pub progress: Record,
}

impl Entry {
    pub fn is_merged(&self) -> bool {
        matches!(self.state, READY | SUCCEEDED)
    }

    pub fn place(&self, id: i64, fields: &[Name]) -> Record {
        let place = self.request.only(&[&["partitionname", "type"], fields].concat()).with("id", id);
        place.with("dbname", &self.table.database).with("tablename", &self.table.table)
    }

    pub fn element(&self, id: i64) -> Record {
        let element = self.place(id, &["initiatorId", "initiatorVersion"]).with("state", self.state);
        let element = element.with("poolName", self.request.text("poolName").unwrap_or("default"));
        self.progress.iter().fold(element, |element, (name, value)| element.with(name, value))
    }

    /// The `CompactionInfoStruct` that a worker gets. Hive leaves most of it at Java's zero values.
    pub fn assignment(&self, id: i64) -> Record {
        let zeros = ["start", "highestWriteId", "enqueueTime", "retryRetention"];
        let info = zeros.into_iter().fold(self.place(id, &["orderByClause"]), |info, field| info.with(field, 0));
        info.with("toomanyaborts", false)
            .with("hasoldabort", false)
            .with("state", "\0")
            .with("numberOfBuckets", self.request.int("numberOfBuckets").unwrap_or(0))
            .with_some("poolname", self.request.get("poolName"))
            .with_some("properties", self.request.get("properties").map(flatten))
    }

    pub fn finish(&mut self, state: &'static str, message: Option<&str>, millis: i64) {
        self.state = state;
        self.progress.set("endTime", millis);
        self.progress.set("start", self.progress.int("start").unwrap_or(0));
        self.progress.put("errorMessage", message);
    }
}

/// Hive's text form of a map: the number of entries, then each key and value after its length.
pub fn flatten(properties: &Data) -> String {
    let texts = properties.entries().iter().flat_map(|(key, value)| [key, value]).filter_map(Data::as_text);
    texts.fold(format!("{}:", properties.entries().len()), |all, text| {
        format!("{all}{}:{text}", text.encode_utf16().count())
    })
}

impl Queue {
    pub fn retain(&mut self, stays: impl Fn(&AcidTable) -> bool) {
        self.entries.retain(|_, entry| stays(&entry.table));
        self.metrics.retain(|(table, ..), _| stays(table));
    }

    pub fn rename(&mut self, old: &AcidTable, new: &AcidTable) {
        self.entries.values_mut().filter(|entry| entry.table == *old).for_each(|entry| entry.table.clone_from(new));
    }

    /// Notes the commit of a worker's transaction.
    pub fn committed(&mut self, transaction: i64, highest: i64, millis: i64) {
        for entry in self.entries.values_mut().filter(|entry| entry.progress.int("txnId") == Some(transaction)) {
            entry.progress.set("nextTxnId", highest);
            entry.progress.set("commitTime", millis);
        }
    }

    pub fn has_merged_beyond(&self, table: &AcidTable, write_id: i64) -> bool {
        let mut merged = self.entries.values().filter(|entry| entry.table == *table && entry.is_merged());
        merged.any(|entry| entry.progress.int("hightestTxnId") > Some(write_id))
    }

    pub fn add(&mut self, request: &Record, state: &'static str, millis: i64) -> Result<&mut Entry> {
        let progress = record! { hightestTxnId: 0, enqueueTime: millis, nextTxnId: 0, txnId: 0, commitTime: 0 };
        let progress = progress.with_some("runAs", request.get("runas"));
        let entry = Entry { table: AcidTable::of(request)?, state, request: request.clone(), progress };
        self.last_id += 1;
        Ok(self.entries.entry(self.last_id).or_insert(entry))
    }

    pub fn entry(&mut self, id: i64) -> Result<&mut Entry> {
        self.entries.get_mut(&id).ok_or_else(|| Error::meta(format!("There is no compaction with the id {id}")))
    }

    /// Gives a worker the oldest waiting entry of its pool.
    pub fn assign(&mut self, worker: &Record, millis: i64) -> Record {
        let pool = worker.get("poolName");
        let next = self.entries.iter_mut().find(|(_, it)| it.state == INITIATED && it.request.get("poolName") == pool);
        let assignment = next.map(|(id, entry)| {
            entry.state = WORKING;
            entry.progress.set("start", millis);
            entry.progress.put("workerid", worker.get("workerId"));
            entry.progress.put("workerVersion", worker.get("workerVersion"));
            entry.assignment(*id)
        });
        Record::default().with_some("ci", assignment)
    }

    pub fn abort(&mut self, id: i64, millis: i64) -> Record {
        let (status, message) = match self.entries.get_mut(&id) {
            Some(entry) if entry.state == INITIATED => {
                entry.finish("aborted", Some("Compaction Aborted by Abort Comapction request."), millis);
                ("Success", "Successfully aborted compaction".to_owned())
            }
            Some(entry) => {
                ("Error", format!("Error while aborting compaction as compaction is in state-{}", entry.state))
            }
            None => ("Error", "No Such Compaction Id Available".to_owned()),
        };
        record! { compactionId: id, status: status, message: message }
    }
}
