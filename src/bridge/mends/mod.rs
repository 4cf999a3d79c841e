//! Makes a Hive 4 answer as older clients expect, and keeps it from losing their files.
//!
//! Each family of methods has a file. They reach the server only through [`Target`], and know no socket.
//! Each keeps the rules in `docs/bridge.md`. Above all, at most one write takes effect for a client's call.

mod alters;
mod claims;
mod creates;
mod databases;
mod drops;
mod exchange;
mod filters;
mod lookups;
mod mender;
mod names;
mod policy;
mod removed;
mod renames;
mod request;
mod settings;
mod shapes;
mod specs;
mod statistics;
mod table_types;
mod target;

pub use exchange::{Ending, Note, Outcome};
pub use mender::{Answer, Mender};
pub use policy::{Mend, Policy};
pub use target::{Lost, Settings, Target};
