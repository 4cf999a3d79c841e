//! Tables that were fetched many at a time.
//!
//! Clients read one table at a time, and a server may answer that differently. So a table from a batch stands in
//! for a client's own read only after that read has given the same for another table of its kind.

use std::cell::RefCell;
use std::collections::HashMap;

use super::reads::Read;
use crate::idl::{Data, Record, Reply};
use crate::record;
use crate::verdict::catalog::{Object, ObjectKind};

/// Hive looks at these, and at the type and the buckets, when it decides what to tell a client about a table.
const PARAMETERS_OF_KIND: [&str; 6] =
    ["transactional", "transactional_properties", "table_type", "storage_handler", "OBJCAPABILITIES", "EXTERNAL"];

#[derive(Default)]
pub struct Batch {
    pub tables: HashMap<Object, Record>,
    /// By read and kind of table, whether the two ways have always agreed.
    agreements: RefCell<HashMap<(&'static str, Kind), bool>>,
}

type Kind = Vec<Option<Data>>;

fn kind_of(table: &Record) -> Kind {
    let is_bucketed = table.record("sd").and_then(|sd| sd.int("numBuckets")).is_some_and(|buckets| buckets > 0);
    let mut kind = vec![table.get("tableType").cloned(), Some(is_bucketed.into())];
    kind.extend(PARAMETERS_OF_KIND.map(|name| table.get("parameters")?.entry(name).cloned()));
    kind
}

/// `table` in the shape in which `read` gives one.
pub fn as_reply_to(read: &Read, table: &Record) -> Reply {
    let is_bare = read.method == "get_table";
    Reply::Success(Some(if is_bare { table.into() } else { record! { table: table }.into() }))
}

impl Batch {
    pub fn may_have_partitions(&self, object: &Object) -> bool {
        let has_keys = |table: &Record| !table.items("partitionKeys").is_empty();
        object.kind == ObjectKind::Table && self.tables.get(object).is_none_or(has_keys)
    }

    /// `None` until `read` has been tried on a table of this kind.
    pub fn stands_in(&self, read: &'static Read, table: &Record) -> Option<bool> {
        self.agreements.borrow().get(&(read.id.as_str(), kind_of(table))).copied()
    }

    pub fn note(&self, read: &'static Read, table: &Record, has_agreed: bool) {
        *self.agreements.borrow_mut().entry((&read.id, kind_of(table))).or_insert(true) &= has_agreed;
    }
}
