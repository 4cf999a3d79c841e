//! What a scan makes of the reads in `rules/reads.yaml`.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::check::golden::Volatile;
use crate::check::scenario::Client;
pub use crate::check::scenario::{Read, Topic};
use crate::check::verdict::ObjectKind;
use crate::protocol::idl::{Data, Path};

impl Topic {
    /// The one that reads an object of this kind itself.
    pub fn of(kind: ObjectKind) -> Self {
        match kind {
            ObjectKind::Database => Self::Database,
            ObjectKind::Table => Self::Table,
            ObjectKind::Function => Self::Function,
        }
    }
}

impl Read {
    pub fn hide_secrets(&self, volatile: &Volatile, value: &mut Data) {
        // The names and values of partitions stay as they are, since they are asked for again.
        if !self.gives_names() {
            let given = self.topic.selects().then(|| value.clone());
            volatile.hide_secrets(&self.method, &Path::Root, value);
            if let (Some(given), Data::List(rows)) = (given, &mut *value) {
                for (row, given) in Arc::make_mut(rows).iter_mut().zip(given.items()) {
                    if let Some((row, values)) =
                        row.as_record_mut().zip(given.as_record().and_then(|it| it.get("values")))
                    {
                        row.set("values", values);
                    }
                }
            }
        }
    }

    /// The reads of these clients, and those by which a scan itself reads a database and a table.
    pub fn of_clients(clients: &[Client]) -> Vec<&'static Self> {
        let is_needed = |read: &&Self| {
            (read.topic != Topic::Listing && clients.iter().any(|client| read.is_sent_by(*client)))
                || (read.topic.is_essential() && *read == Self::first_of(read.topic))
        };
        Self::all().iter().filter(is_needed).collect()
    }
}

/// For fields that hold a read, which files name by its id.
pub mod by_id {
    use super::{Deserialize, Deserializer, Read, Serialize, Serializer, de};

    pub fn serialize<S: Serializer>(read: &&'static Read, serializer: S) -> Result<S::Ok, S::Error> {
        read.id.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<&'static Read, D::Error> {
        let id = String::deserialize(deserializer)?;
        let read = Read::all().iter().find(|read| read.id == id);
        read.ok_or_else(|| de::Error::custom(format!("this version of compat has no read \"{id}\"")))
    }
}
