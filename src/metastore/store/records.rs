//! Everything that the metastore only keeps, such as schemas and resource plans.

use std::collections::BTreeMap;

use crate::protocol::idl::{Data, Name, Record};

pub type Key = Vec<Data>;

/// The records of every kind, by the kind's noun and the record's key.
#[derive(Debug, Default)]
pub struct Records {
    pub shelves: BTreeMap<Name, BTreeMap<Key, Record>>,
    pub last_ids: BTreeMap<Name, i64>,
}

impl Records {
    /// Counts from 1 for each kind.
    pub fn next_id(&mut self, noun: Name) -> i64 {
        let id = self.last_ids.entry(noun).or_default();
        *id += 1;
        *id
    }

    pub fn shelf(&mut self, noun: Name) -> &mut BTreeMap<Key, Record> {
        self.shelves.entry(noun).or_default()
    }
}
