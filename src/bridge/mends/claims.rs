//! Keeps the bridge's clients from changing an object between a guard's check and the call that it lets through.
//!
//! Hive has no drop or rename that holds only on a condition, so such calls take turns here.

use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::watch;

use super::names::{QualifiedDatabase, QualifiedTable};

/// Names leave the catalog out, since a call may or may not name its default one.
#[derive(Clone, Debug)]
pub enum Subject {
    /// With all its tables.
    Database(String),
    Table(String, String),
    /// Those of all tables, so that the many calls which add some need no decoding.
    Partitions,
}

impl From<&QualifiedDatabase> for Subject {
    fn from(database: &QualifiedDatabase) -> Self {
        Self::Database(database.name.trim().into())
    }
}

impl From<&QualifiedTable> for Subject {
    fn from(table: &QualifiedTable) -> Self {
        Self::Table(table.database.name.trim().into(), table.name.trim().into())
    }
}

impl Subject {
    fn overlaps(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Table(database, table), Self::Table(other_database, other)) => {
                database == other_database && table == other
            }
            (Self::Database(one) | Self::Table(one, _), Self::Database(other) | Self::Table(other, _)) => one == other,
            (Self::Partitions, Self::Partitions) => true,
            _ => false,
        }
    }
}

/// What one call is about to do.
#[derive(Clone, Debug, Default)]
pub struct Intent {
    pub checks: Vec<Subject>,
    pub changes: Vec<Subject>,
}

impl Intent {
    pub fn to_check(subject: impl Into<Subject>) -> Self {
        Self { checks: vec![subject.into()], ..Self::default() }
    }

    pub fn to_change(subject: impl Into<Subject>) -> Self {
        Self { changes: vec![subject.into()], ..Self::default() }
    }

    fn could_mislead(&self, other: &Self) -> bool {
        self.changes.iter().any(|changed| other.checks.iter().any(|checked| changed.overlaps(checked)))
    }
}

#[derive(Debug, Default)]
pub struct Claims {
    /// Those that are held or awaited, in the order of their arrival.
    queue: watch::Sender<Vec<(u64, Intent)>>,
    count: AtomicU64,
}

/// Holds until it is dropped.
#[derive(Debug)]
pub struct Claim<'a> {
    claims: &'a Claims,
    number: u64,
}

impl Claims {
    /// Waits for the earlier calls that conflict with this one. A call claims only once, so none can wait in a circle.
    pub async fn claim(&self, intent: Intent) -> Claim<'_> {
        let number = self.count.fetch_add(1, Ordering::Relaxed);
        self.queue.send_modify(|queue| queue.push((number, intent.clone())));
        let claim = Claim { claims: self, number };
        let is_first = |queue: &Vec<(u64, Intent)>| {
            let mut earlier = queue.iter().take_while(|(other, _)| *other != number);
            !earlier.any(|(_, other)| other.could_mislead(&intent) || intent.could_mislead(other))
        };
        drop(self.queue.subscribe().wait_for(is_first).await);
        claim
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.claims.queue.send_modify(|queue| queue.retain(|(number, _)| *number != self.number));
    }
}
