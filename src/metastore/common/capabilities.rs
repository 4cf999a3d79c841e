//! What a client says it can handle, and what that lets it do with a table.

use super::call::Call;
use super::storage::set_in_descriptor;
use super::transactional::is_insert_only;
use crate::hive::table_kind::is_transactional;
use crate::hive::table_kind::{EXTERNAL, MANAGED, MATERIALIZED_VIEW, VIEW, is_type};
use crate::hive::{Error, Fields, Result};
use crate::protocol::idl::{Data, Record};

const NO_ACCESS: i32 = 1;

const READ_ONLY: i32 = 2;

const READ_WRITE: i32 = 8;

const BUCKETS: &str = "HIVEBUCKET2";

/// From Hive 3 on, a client that does not know insert-only tables is kept from misreading them.
pub fn check_readable(call: &Call<'_>, request: &Record, table: &Record) -> Result<()> {
    let declared = || {
        request.record("capabilities").is_some_and(|set| set.texts("values").any(|name| name == "INSERT_ONLY_TABLES"))
    };
    if is_insert_only(table) && !declared() && call.session.is_on("metastore.client.capability.check") {
        return Err(Error::meta(
            "Your client does not appear to support insert-only tables. Declare the capability in get_table_req, \
             or set metastore.client.capability.check to false.",
        ));
    }
    Ok(())
}

/// The processor capabilities in a request of Hive 4.
#[derive(Clone, Copy, Debug)]
pub struct Declared<'a>(&'a [Data]);

/// The access type, and the capabilities that are missing for reading and for writing.
type Access<'a> = (i32, Vec<&'a str>, Vec<&'a str>);

impl<'a> Declared<'a> {
    pub fn by(request: &'a Record) -> Self {
        Self(request.items("processorCapabilities"))
    }

    /// Whether the client wants to be told what it may do.
    pub fn asks(self) -> bool {
        !self.0.is_empty() && !self.includes("MANAGERAWMETADATA")
    }

    fn includes(self, capability: &str) -> bool {
        self.0.iter().any(|declared| declared.as_text() == Some(capability))
    }

    /// The capabilities for reading and for writing a transactional table.
    fn for_transactions(table: &Record) -> (&'static str, &'static str) {
        if is_insert_only(table) {
            ("HIVEMANAGEDINSERTREAD", "HIVEMANAGEDINSERTWRITE")
        } else {
            ("HIVEFULLACIDREAD", "HIVEFULLACIDWRITE")
        }
    }

    pub fn check_may_create(self, table: &Record) -> Result<()> {
        match Self::for_transactions(table).1 {
            _ if self.0.is_empty() => Err(Error::meta("Processor has no capabilities, cannot create an ACID table.")),
            needed if !self.includes(needed) => {
                Err(Error::meta(format!("Processor needs {needed} to create this ACID table.")))
            }
            _ => Ok(()),
        }
    }

    /// Tells the client, in the table itself, what it may do.
    pub fn annotate(self, table: &mut Record) {
        if !self.asks() {
            return;
        }
        let stored = table.clone();
        let required =
            stored.parameter("OBJCAPABILITIES").map(|list| list.replace(char::is_whitespace, "").to_uppercase());
        let (access, reads, writes) = match &required {
            Some(required) => self.explicit_access(&stored, required.split(',').collect()),
            None => self.implied_access(&stored),
        };
        if writes.contains(&BUCKETS) {
            self.hide_buckets(&stored, table);
        }
        table.set("accessType", access);
        table.put("requiredReadCapabilities", (!reads.is_empty()).then_some(reads));
        table.put("requiredWriteCapabilities", (!writes.is_empty()).then_some(writes));
    }

    /// In `owner`, which is `table` or one of its partitions, for a client that would hash rows wrongly.
    pub fn hide_buckets(self, table: &Record, owner: &mut Record) {
        if self.asks()
            && is_bucketed(owner)
            && !is_transactional(table)
            && !self.includes(BUCKETS)
            && !self.includes("ACCEPTS_UNMODIFIED_METADATA")
        {
            set_in_descriptor(owner, "numBuckets", -1);
        }
    }

    fn implied_access(self, table: &Record) -> Access<'static> {
        let connector_reads = self.includes("CONNECTORREAD");
        match table.text("tableType").unwrap_or_default() {
            EXTERNAL if is_bucketed(table) && !self.includes(BUCKETS) => (READ_ONLY, vec![], vec![BUCKETS]),
            EXTERNAL if is_bucketed(table) || self.includes("EXTREAD") && self.includes("EXTWRITE") => {
                (READ_WRITE, vec![], vec![])
            }
            EXTERNAL if self.includes("EXTREAD") => (READ_ONLY, vec![], vec!["EXTWRITE"]),
            EXTERNAL => (NO_ACCESS, vec!["EXTREAD"], vec!["EXTWRITE"]),
            MANAGED => {
                let (read, write) = Self::for_transactions(table);
                let writes = vec![write, "HIVEMANAGESTATS", "HIVECACHEINVALIDATE", "CONNECTORWRITE"];
                if !is_transactional(table) || self.includes(write) || self.includes("CONNECTORWRITE") {
                    (READ_WRITE, vec![], vec![])
                } else if self.includes(read) || connector_reads {
                    (READ_ONLY, vec![], writes)
                } else {
                    (NO_ACCESS, vec!["CONNECTORREAD", read], writes)
                }
            }
            VIEW if self.includes("HIVESQL") || connector_reads => (READ_ONLY, vec![], vec![]),
            VIEW => (NO_ACCESS, vec!["HIVESQL", "CONNECTORREAD"], vec![]),
            MATERIALIZED_VIEW if self.includes("HIVEMQT") && (self.includes("HIVEFULLACIDREAD") || connector_reads) => {
                (READ_ONLY, vec![], vec![])
            }
            MATERIALIZED_VIEW => (NO_ACCESS, vec!["CONNECTORREAD", "HIVEMQT"], vec![]),
            _ => (NO_ACCESS, vec![], vec![]),
        }
    }

    /// For a table that lists what it requires.
    fn explicit_access<'r>(self, table: &Record, mut missing: Vec<&'r str>) -> Access<'r> {
        missing.retain(|capability| !self.includes(capability));
        let ending = |endings: &[&str]| {
            Vec::from_iter(missing.iter().copied().filter(|name| endings.iter().any(|end| name.ends_with(end))))
        };
        let reads = ending(&["READ", "SQL"]);
        let writes = ending(&["WRITE", "STATS", "INVALIDATE", BUCKETS]);
        let (read, write) = Self::for_transactions(table);
        let either = |own, connector| is_transactional(table) && (self.includes(own) || self.includes(connector));
        if !is_type(table, EXTERNAL) && !is_type(table, MANAGED) {
            if missing.is_empty() { (READ_ONLY, vec![], vec![]) } else { (NO_ACCESS, reads, vec![]) }
        } else if writes.is_empty() || either(write, "CONNECTORWRITE") {
            (READ_WRITE, vec![], vec![])
        } else if reads.is_empty() || either(read, "CONNECTORREAD") {
            (READ_ONLY, vec![], writes)
        } else {
            (NO_ACCESS, reads, writes)
        }
    }
}

fn is_bucketed(owner: &Record) -> bool {
    owner.record("sd").and_then(|sd| sd.int("numBuckets")) > Some(0)
}
