//! Generates scenarios from awkward values, plays them on two servers, and shrinks what differs.
//!
//! The [`vocabulary`] gives [`probes`]: short lists of actions on one table. A client's [`dialect`] turns
//! a probe into a scenario. The [`search`] has `gate` play them, and adds no judging of its own.

mod action;
mod dialect;
mod explorer;
mod novelty;
mod probes;
mod random;
mod schedule;
mod search;
mod shrink;
mod vocabulary;

pub(super) use action::{Action, Slot, Verb};
pub use dialect::Dialect;
pub(crate) use explorer::Explorer;
pub use schedule::Schedule;
