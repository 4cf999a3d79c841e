//! Judges a target's objects by those of a server or a snapshot.

mod baseline;
mod catalog_changes;
mod comparer;
mod comparison;
mod plays;
mod rows;
mod sides;
mod statistics;

pub use baseline::Baseline;
pub use catalog_changes::Accepted;
pub use comparison::compare;
