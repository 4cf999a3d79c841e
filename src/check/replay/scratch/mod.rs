//! The scratch area: the run's own databases and folders, its lease on them, and their removal.

mod belongings;
mod clean;
mod folders;
mod lease;
pub(super) mod sweep;

pub(super) use belongings::Belongings;
pub use clean::{Abandoned, Cleaner};
pub(super) use lease::KEPT;
pub(super) use lease::Lease;
pub use lease::is_lease;

use crate::check::golden::Site;
use crate::protocol::idl::Record;
use crate::record;

/// Starts the name of everything that a run creates. The run's id and `_` follow.
const PREFIX: &str = "compat_";
const RUN_ID_LENGTH: usize = 8;

/// The start of a new run's names.
pub(super) fn new_prefix() -> String {
    let id: String = std::iter::repeat_with(|| fastrand::digit(36)).take(RUN_ID_LENGTH).collect();
    format!("{PREFIX}{id}_")
}

/// The database that a run would hold as its lease, if `name` were one of that run's.
pub fn lease_for(name: &str) -> Option<String> {
    let prefix = name.get(..PREFIX.len() + RUN_ID_LENGTH + 1)?;
    (prefix.starts_with(PREFIX) && prefix.ends_with('_')).then(|| format!("{prefix}{}", sweep::LEASE_SUFFIX))
}

/// Who decides where the run's databases lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placement {
    ByServer,
    /// With `--warehouse`.
    ByRun,
}

impl Placement {
    pub fn new_database(self, site: &Site, name: &str) -> Record {
        let mut database = record! { name: name };
        if site.names_catalog {
            database.set("catalogName", &site.catalog);
        }
        self.place(site, &mut database);
        database
    }

    /// Gives a location to a database that has none, if the run decides.
    pub fn place(self, site: &Site, database: &mut Record) {
        let in_default_catalog = database.text("catalogName").is_none_or(|catalog| catalog == site.catalog);
        if self == Self::ByRun
            && in_default_catalog
            && !database.has("locationUri")
            && let Some(name) = database.text("name").or(database.text("databaseName"))
        {
            database.set("locationUri", site.location_of(name));
        }
    }
}
