//! Makes the plan's changes to a team's own catalog, and takes them back.
//!
//! `choice` says which edits an object needs. `apply` and `undo` hand those to `editor`, which alone writes.

mod apply;
mod choice;
mod command;
mod editor;
mod fingerprint;
mod ledger;
mod locks;
mod session;
mod side_effects;
mod store;
mod undo;

pub use command::{Fix, Goal, Wishes};
