//! `compat bridge`: it stands between clients and the replicas of a real Hive 4.
//!
//! A `conversation` takes each call of one client to the `mends`, which reach the server through that client's `link`.

mod conversation;
mod delivery;
mod link;
mod log;
mod memory;
pub mod mends;
mod replicas;
mod service;
mod session;
mod shared;
mod upstream;

pub use replicas::{Replicas, Unusable};
pub use service::serve;
pub use shared::Options;
