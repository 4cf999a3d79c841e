//! `compat run`, `record` and `clean`, through the wire.

mod catalogs;
mod causes;
mod deployments;
mod evidence;
#[cfg(unix)]
mod existing;
mod explore;
mod faults;
mod files;
mod guard;
mod intermittent;
mod judging;
pub mod middle;
mod mutated_folders;
pub mod mutation;
mod other_clients;
mod recorder;
mod recording;
mod safety;
mod secrets;
mod sending_back;
mod suites;
pub mod unsound;
mod value_faults;
mod values;
mod warehouse;
pub mod workspace;
