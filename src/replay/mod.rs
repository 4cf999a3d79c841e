//! Plays scenarios on a server, inside a scratch area that is removed afterwards, and gives their transcripts.

mod adapted;
mod dry_run;
mod guard;
mod options;
mod pace;
mod player;
mod reader;
mod requirements;
mod rest;
mod scratch;
mod sender;
mod server;
mod settings;
mod warehouse;

pub use dry_run::dry_run;
pub use options::{Destination, Event, Options};
pub use reader::{Reader, Silence};
pub use rest::rest;
pub use scratch::{Abandoned, Cleaner, is_scratch};
pub use server::Server;
