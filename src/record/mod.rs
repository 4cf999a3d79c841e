//! A proxy that turns a client's frames into a scenario.
//!
//! Frames go to a spool on disk as they pass. What is a variable shows only at the end, since a
//! job asks whether a database exists before it creates it; so the spool is then read twice.

mod links;
mod proxy;
mod spool;
mod survey;
mod templates;
mod transcribe;

pub use proxy::{Proxy, warehouse_of};
pub use spool::{Heading, Spool};
pub use transcribe::{Settings, Transcript, transcribe};
