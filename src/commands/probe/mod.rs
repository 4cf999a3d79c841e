//! Finds out which methods a server has, without running any.
//!
//! Each method is called with arguments that cannot be read, and that never end. A server that has the method fails
//! on them before it reaches the handler; one that lacks it fails in another way. Which way is which is learnt from
//! two controls, and whatever looks like neither is undetermined.

mod controls;
mod engines;
mod prober;
mod replicas;
mod survey;

pub use engines::Engines;
pub use replicas::{BridgeFit, Methods, Probed, ProbedReplica, Replicas, methods_to_try};
pub use survey::{Likeness, Presence, Survey};
