//! What the outcome of a scan has beyond that of a run.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::object::NamedObject;
use crate::protocol::idl::{Name, intern};

#[derive(Debug)]
pub struct CatalogSummary {
    pub purpose: Purpose,
    pub counts: Counts,
    /// Sorted.
    pub unchecked: Vec<UncheckedObject>,
    /// Objects that were created or dropped during the scan, or during its snapshot, and were not judged. Sorted.
    pub came_or_went: Vec<String>,
}

/// Without a release or a file, the scan is a comparison.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Purpose {
    pub upgrade_to: Option<Upgrade>,
    pub saved_to: Option<String>,
    /// How many partitions of each table are read in full, if not all.
    pub sample: Option<usize>,
    /// In a rehearsal, how many shapes have twins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shapes: Option<usize>,
}

/// The release that the user wants to go to.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(transparent)]
pub struct Upgrade {
    pub name: Name,
    /// The known one that stands for it.
    #[serde(skip)]
    pub release: &'static str,
}

impl Upgrade {
    pub fn new(asked: &str, release: &'static str) -> Self {
        let is_short_form = release.strip_prefix(asked).is_some_and(|rest| rest.starts_with('.'));
        Self { name: if is_short_form { release } else { intern(asked) }, release }
    }
}

/// Of what was read.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Counts {
    pub databases: usize,
    pub tables: usize,
    pub functions: usize,
    pub partitions_named: usize,
    pub partitions_read: usize,
}

#[derive(Debug)]
pub struct UncheckedObject {
    pub object: Arc<NamedObject>,
    pub why: Unchecked,
    /// The reason of the waiver that covers it.
    pub waiver: Option<String>,
}

/// Why some or all of an object was not judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unchecked {
    Unreadable {
        server: String,
        method: String,
        answer: String,
    },
    /// It differed in a new way each time that it was read.
    KeepsChanging,
    /// The search for partition values that match each other was given up.
    TooManyValues,
    /// In a rehearsal, with the reason.
    NoTwin(String),
}

impl CatalogSummary {
    /// Whether a sample has left partitions unread.
    pub fn is_sampled(&self) -> bool {
        self.purpose.sample.is_some() && self.counts.partitions_read < self.counts.partitions_named
    }
}

impl Purpose {
    /// Whether it only takes a snapshot, and so says nothing about clients.
    pub fn only_saves(&self) -> bool {
        self.saved_to.is_some() && self.upgrade_to.is_none()
    }
}
