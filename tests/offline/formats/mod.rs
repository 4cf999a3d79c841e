//! Bytes on the wire, and the files that people write.

mod collections;
mod listings;
mod scenario_files;
mod secrets;
pub mod wire;
