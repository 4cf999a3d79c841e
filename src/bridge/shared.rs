//! What all clients of one bridge have in common. None of it holds anything that was read from the metastore.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use super::log::{Caller, Log};
use super::memory::Memory;
use super::mends::{Lost, Mender, Policy};
use super::metrics::{Metrics, Reason};
use super::replicas::Replicas;
use super::seats::{Handshakes, Seats};
use crate::protocol::net::{Certificate, most_open_files};
use crate::protocol::wire::Limits;

/// For the runtime, the log, the admin port, name lookups, and the replies that wait in files.
const SPARE_FILES: usize = 64;

#[derive(Debug)]
pub struct Options {
    pub policy: Policy,
    /// On each call of a client.
    pub limits: Limits,
    /// After this long, a read moves on to another replica. Without it, only the client decides how long to wait.
    pub read_timeout: Option<Duration>,
    /// With one, clients have to speak TLS.
    pub certificate: Option<Certificate>,
    /// By default as many as the limit on open files allows.
    pub most_connections: Option<usize>,
    pub most_per_host: Option<usize>,
    pub most_handshakes: usize,
    /// For each step of a TLS or SASL handshake.
    pub handshake_timeout: Duration,
    pub idle_timeout: Option<Duration>,
    /// Between two checks of a replica.
    pub check_interval: Duration,
}

#[derive(Debug)]
pub struct Shared {
    pub options: Options,
    pub replicas: Replicas,
    pub mender: Mender,
    pub log: Arc<Log>,
    pub metrics: Metrics,
    pub seats: Arc<Seats>,
    pub handshakes: Arc<Handshakes>,
    pub calls: Memory,
    pub replies: Memory,
}

impl Shared {
    pub fn new(replicas: Replicas, options: Options, log: Arc<Log>) -> Self {
        // A client takes two sockets. One more than fits would wait unanswered, so it is turned away.
        let fitting = (most_open_files().saturating_sub(SPARE_FILES) / 2).max(1);
        let most = options.most_connections.map_or(fitting, |most| most.min(fitting));
        Self {
            replicas,
            mender: Mender::new(options.policy.clone()),
            log,
            metrics: Metrics::new(&options.policy),
            seats: Seats::new(most, options.most_per_host).into(),
            handshakes: Handshakes::new(options.most_handshakes).into(),
            calls: Memory::default(),
            replies: Memory::default(),
            options,
        }
    }

    /// Logs and counts that a connection ends here.
    pub fn drop_client(&self, caller: &Caller, reason: Reason, why: impl Display) -> Lost {
        self.metrics.dropped(reason);
        let done = if reason == Reason::Full { "turned a client away" } else { "dropped the connection" };
        self.log.dropped(caller, reason, format_args!("{done}: {why}"));
        Lost
    }
}
