//! The objects that a job finds in place, and the set-up that makes them anew in a replay.
//!
//! While the job runs, [`ObjectReader`] reads what the job is about to change, and its reads go into the
//! spool. Afterwards [`FoundObjects`] works out from the spool alone what was there, and [`SetUp`] turns
//! that into calls.

mod asker;
mod choice;
mod found;
mod fresh;
mod gaps;
mod known;
mod mention;
mod object_reader;
mod rules;
mod set_up;
mod shown;
mod table_reader;

pub(super) use asker::Asker;
pub(super) use found::FoundObjects;
pub use fresh::{acid_capabilities, as_sent_by, for_creating};
pub use object_reader::ObjectReader;
pub(super) use object_reader::Subjects;
pub use set_up::Rebuilt;
pub(super) use set_up::SetUp;

/// The most partition names that one call can ask for, short of asking for all.
const MOST_NAMES: usize = i16::MAX as usize;

/// Bounds the recorder's memory when a job uses very many tables.
const MOST_PARTITIONS_IN_ALL: usize = 100_000;

/// How many partitions of each table are rebuilt, unless the user says otherwise.
pub const MOST_PARTITIONS: usize = 1000;
