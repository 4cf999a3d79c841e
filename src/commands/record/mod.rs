//! A proxy that turns a client's frames into a scenario.
//!
//! Frames go to a spool on disk as they pass. What is a variable shows only at the end, since a
//! job asks whether a database exists before it creates it; so the spool is then read several times.

mod call_writer;
mod existing;
mod first_pass;
mod links;
mod places;
mod proxy;
mod recorder;
mod spool;
mod templates;
mod transcribe;
mod upstream;

pub use existing::Rebuilt;
pub(super) use existing::{acid_capabilities, as_sent_by, for_creating};
pub(crate) use proxy::Proxy;
pub(crate) use recorder::{Files, Recorder, Saved, client_name, recover, scenario_name};
pub use spool::{Heading, Spool};
pub use transcribe::{ScenarioOptions, Transcription, transcribe};
