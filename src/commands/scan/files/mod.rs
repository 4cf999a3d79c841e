//! The files of a scan: the snapshot, and the journal from which an interrupted scan goes on.

mod records;
mod snapshot;

pub(super) use records::{FileRecord, Format, RecordWriter};
pub use snapshot::Snapshot;
pub(super) use snapshot::{Header, SnapshotWriter};

/// Each record is a `ObjectResult`. Only the build that wrote one needs to read it.
pub(super) const JOURNAL: Format = Format { name: "journal", version: 2 };
