//! Hive 4 ties the statistics of a transactional table to the write that made them, and shows
//! them only to a reader whose snapshot has that write.

use crate::hive::table_kind::is_transactional;
use crate::hive::{Error, Fields, Result};
use crate::metastore::common::basic_statistics::{ACCURATE, Accuracy};
use crate::metastore::store::Table;
use crate::protocol::idl::Record;

fn is_tracked(table: &Table) -> bool {
    table.modern && is_transactional(&table.record)
}

/// A snapshot is `table:high watermark:least open id:open ids:aborted ids`.
fn has_write(snapshot: &str, id: i64, aborted_counts: bool) -> bool {
    let mut parts = snapshot.split(':');
    let is_below = parts.nth(1).and_then(|high| high.parse::<i64>().ok()).is_some_and(|high| id <= high);
    let mut excluded = parts.skip(1).take(if aborted_counts { 1 } else { 2 }).flat_map(|ids| ids.split(','));
    is_below && !excluded.any(|excluded| excluded.parse() == Ok(id))
}

fn last_write(owner: &Record) -> Option<i64> {
    owner.int("writeId").filter(|id| *id > 0)
}

/// Whether the statistics of `owner` hold for the reader; `None` if that is not in question.
pub fn compliance(table: &Table, owner: &Record, request: &Record) -> Option<bool> {
    if !is_tracked(table) {
        return None;
    }
    let snapshot = request.text("validWriteIdList")?;
    Some(last_write(owner).is_none_or(|id| Accuracy::of(owner).basic && has_write(snapshot, id, false)))
}

pub fn mark_compliance(table: &Table, owner: &mut Record, request: &Record) {
    if let Some(complies) = compliance(table, owner, request) {
        owner.set("isStatsCompliant", complies);
        if !complies {
            Accuracy::forget(owner);
        }
    }
}

/// The write id and snapshot of a request, if it has both.
#[derive(Clone, Copy, Debug)]
pub struct Writer<'a>(Option<(i64, &'a str)>);

impl<'a> Writer<'a> {
    pub fn of(request: &'a Record, own_id: Option<i64>) -> Self {
        Self(last_write(request).or(own_id.filter(|id| *id > 0)).zip(request.text("validWriteIdList")))
    }

    /// Refuses a change of accurate statistics by a client that does not say which write it is.
    pub fn check(self, table: &Table, new: &Record) -> Result<()> {
        if self.0.is_none() && is_tracked(table) && Accuracy::of(new).basic {
            return Err(Error::meta(
                "Cannot change stats state for a transactional table without a write id and a snapshot",
            ));
        }
        Ok(())
    }

    pub fn stamp(self, table: &Table, old: &Record, new: &mut Record) -> Result<()> {
        if old.parameter(ACCURATE) != new.parameter(ACCURATE) {
            self.check(table, new)?;
        }
        if is_tracked(table)
            && let Some((id, snapshot)) = self.0
        {
            if last_write(old).is_some_and(|last| last != id && !has_write(snapshot, last, true)) {
                Accuracy::forget(new);
            }
            new.set("writeId", id);
        }
        Ok(())
    }
}
