//! `compat bridge`: it stands between clients and the replicas of a real Hive 4.
//!
//! After its `opening`, a `conversation` takes each call of one client to the `mends`, which reach the server
//! through that client's `link`.

mod admin;
mod conversation;
mod delivery;
mod link;
mod log;
mod memory;
pub mod mends;
mod metrics;
mod opening;
mod replicas;
mod seats;
mod service;
mod session;
mod shared;
mod upstream;

pub use log::{Level, Log};
pub use replicas::{Replicas, Unusable};
pub use service::{Ports, serve};
pub use shared::Options;
