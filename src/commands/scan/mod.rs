//! Reads a team's own catalog, and never writes to it.
//!
//! `questioner` decides what to ask of an object, and a [`ScannedServer`](server::ScannedServer) answers with a
//! [`Reading`](reading::Reading). `inspect` saves readings or holds them against the marks of known
//! causes, and `compare` puts the same questions to a target.

mod catalog_reader;
mod command;
mod compare;
mod files;
mod forecast;
mod inspect;
mod neighbours;
pub(super) mod object_list;
mod partitions;
mod questioner;
mod reading;
mod reads;
pub(super) mod request;
mod right_answers;
mod room;
mod selections;
pub(super) mod server;
mod state;
mod workload;

pub(super) use catalog_reader::CatalogReader;
pub(super) use command::USUAL_JOBS;
pub use command::{Scan, Wishes, clients};
pub(super) use object_list::ObjectList;
pub(super) use partitions::{Partitions, values_of};
pub(super) use questioner::Questioner;
pub(super) use reading::Reading;
pub use request::Sample;
pub(super) use request::ScanRequest;
pub(super) use selections::choose as choose_selections;
