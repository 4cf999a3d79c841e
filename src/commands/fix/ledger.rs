//! What became of each change, and from that the outcome.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::causes::{Cause, Edit};
use crate::check::scenario::Client;
use crate::check::verdict::{
    ChangeStatus, NamedObject, Object, ObjectChange, ObjectResult, Obstacle, Unchecked, hits_of_edit,
};
use crate::protocol::idl::Record;

/// The changes of one object and of its partitions.
pub struct Ledger {
    pub result: ObjectResult,
    /// With the causes, and the partitions.
    changes: BTreeMap<Alike, (Vec<&'static Cause>, Vec<String>)>,
}

/// Whether it is about partitions, the edit, and how it fared.
type Alike = (bool, Edit, ChangeStatus);

impl Ledger {
    pub fn new(object: &Object) -> Self {
        Self { result: ObjectResult::clean(object.clone()), changes: BTreeMap::new() }
    }

    pub fn note_owner(&mut self, stored: &Record) {
        self.result.owner = stored.first_text(&["owner", "ownerName"]).map(Into::into);
    }

    pub fn add(&mut self, partition: Option<&String>, edit: &Edit, causes: &[&'static Cause], status: ChangeStatus) {
        let key = (partition.is_some(), edit.clone(), status);
        self.changes.entry(key).or_insert_with(|| (causes.into(), Vec::new())).1.extend(partition.cloned());
    }

    /// An object that is gone needs nothing.
    pub fn note_unread(&mut self, server: &str, obstacle: Obstacle) {
        if let Obstacle::Failed(method, answer) = obstacle {
            self.result.unchecked =
                Some(Unchecked::Unreadable { server: server.into(), method: method.into(), answer });
        }
    }

    /// Each change that is still to be made is a finding.
    pub fn close(self, clients: &[Client]) -> (ObjectResult, Vec<ObjectChange>) {
        let Self { mut result, changes } = self;
        let database = result.object.database.clone();
        let object = Arc::new(NamedObject { name: result.object.to_string(), database, owner: result.owner.clone() });
        let mut list = Vec::new();
        for ((_, edit, status), (causes, partitions)) in changes {
            if !matches!(status, ChangeStatus::Made | ChangeStatus::HeldBack) {
                let detail = edit.field.to_string();
                result.hits.extend(causes.iter().flat_map(|cause| hits_of_edit(cause, &edit, clients, &detail)));
            }
            list.push(ObjectChange { object: object.clone(), partitions, causes, edit, status });
        }
        (result, list)
    }
}
