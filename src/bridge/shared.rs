//! What all clients of one bridge have in common.

use std::time::Duration;

use super::log::Log;
use super::memory::Memory;
use super::mends::{Mender, Policy};
use super::replicas::Replicas;
use crate::protocol::wire::Limits;

#[derive(Debug)]
pub struct Options {
    pub policy: Policy,
    /// On each call of a client.
    pub limits: Limits,
    /// After this long, a read moves on to another replica. Without it, only the client decides how long to wait.
    pub read_timeout: Option<Duration>,
    /// Gets each line of the log.
    pub tell: fn(String),
}

#[derive(Debug)]
pub struct Shared {
    pub options: Options,
    pub replicas: Replicas,
    pub mender: Mender,
    pub log: Log,
    pub calls: Memory,
    pub replies: Memory,
}

impl Shared {
    pub fn new(replicas: Replicas, options: Options) -> Self {
        let (calls, replies) = Default::default();
        let (mender, log) = (Mender::new(options.policy.clone()), Log::new(options.tell));
        Self { options, replicas, mender, log, calls, replies }
    }
}
