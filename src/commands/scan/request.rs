//! What the user has asked of a scan.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::check::replay::{Destination, Options};
use crate::check::scenario::Client;
use crate::check::transcript::Stop;
use crate::check::verdict::{Terms, Warning};
use crate::protocol::idl::glob;

pub struct ScanRequest<'a> {
    pub target: Destination,
    /// Names or patterns, in lower case. None means all.
    pub databases: Vec<String>,
    /// None means all that can work with the servers.
    pub clients: Vec<Client>,
    pub sample: Sample,
    /// Whether a snapshot may replace another.
    pub replaces: bool,
    /// How long to watch for objects that come and go.
    pub settle: Duration,
    /// Whether to tell the servers who is calling.
    pub greets: bool,
    /// Where the progress is kept. A scan goes on from what is there.
    pub journal: PathBuf,
    pub options: &'a Options,
    pub terms: &'a Terms,
    pub warnings: Vec<Warning>,
}

/// Which partitions of a table are read in full. All their names are read in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sample {
    Some(usize),
    All,
}

/// The databases that a scan covers: those that fit each of its lists of patterns.
#[derive(Clone, Debug)]
pub struct Scope {
    pub patterns: Vec<Vec<String>>,
    pub has_functions: bool,
}

impl Sample {
    pub fn size(self) -> Option<usize> {
        if let Self::Some(size) = self { Some(size) } else { None }
    }
}

impl Scope {
    pub fn covers(&self, database: &str) -> bool {
        self.patterns.iter().all(|patterns| fits(patterns, database))
    }

    pub fn is_everything(&self) -> bool {
        self.patterns.iter().all(Vec::is_empty)
    }
}

/// No patterns at all fit any database.
pub(super) fn fits(patterns: &[String], database: &str) -> bool {
    patterns.is_empty() || patterns.iter().any(|pattern| glob(pattern, &database.to_lowercase()))
}

impl ScanRequest<'_> {
    /// A scan of nothing must not look like a pass.
    pub fn check_databases_exist(&self, known: &[&str], server: &str) -> Result<(), Stop> {
        let is_known = |pattern: &&String| known.iter().any(|name| glob(pattern, &name.to_lowercase()));
        match self.databases.iter().find(|pattern| !is_known(pattern)) {
            Some(unknown) => Err(Stop::Unanswerable(format!(
                "{server} has no database \"{unknown}\"; check the name, and that --user may see it"
            ))),
            None if known.is_empty() => {
                Err(Stop::Server(format!("{server} lists no database; check --catalog, and what --user may see")))
            }
            None => Ok(()),
        }
    }
}
