//! The options of a command: those that it was given, over those of `compat.yaml`.

mod file;
mod options;
mod scenarios;
pub mod values;

pub(crate) use file::{FILE_NAME, VERSION};
pub(crate) use options::Config;
pub(crate) use scenarios::{load_fork, load_scenarios};
