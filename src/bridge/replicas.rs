//! The target's replicas, and the order in which to try them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::protocol::idl::{Data, Idl, Record, Reply};
use crate::protocol::net::{Connection, Endpoint, NetError};
use crate::record;

/// A replica that has failed is tried last for this long, since each try may cost a whole timeout.
const REST: Duration = Duration::from_secs(30);

/// The most that Thrift can count, of bytes and of elements. A client has limits of its own.
const LARGEST_REPLY: usize = i32::MAX as usize;

#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error(transparent)]
    Net(#[from] NetError),
    /// Translated `LIKE` patterns, among others, would be wrong there.
    #[error("{0} is older than Hive 4 and needs no bridge; point clients at it")]
    Old(String),
    #[error("the replica refused the client's {0}, which an earlier one took")]
    Session(String),
}

#[derive(Debug)]
pub struct Replica {
    pub endpoint: Endpoint,
    failed_at: Mutex<Option<Instant>>,
}

#[derive(Debug)]
pub struct Replicas {
    /// Never empty.
    all: Vec<Replica>,
    turn: AtomicUsize,
}

impl Replicas {
    /// `None` without any endpoint.
    pub fn new(endpoints: Vec<Endpoint>) -> Option<Self> {
        let replica = |mut endpoint: Endpoint| {
            (endpoint.limits.message_bytes, endpoint.limits.elements) = (LARGEST_REPLY, LARGEST_REPLY);
            Replica { endpoint, failed_at: None.into() }
        };
        let all: Vec<_> = endpoints.into_iter().map(replica).collect();
        if all.is_empty() { None } else { Some(Self { all, turn: 0.into() }) }
    }

    /// All have the same timeout and protocol.
    pub(super) fn first(&self) -> &Endpoint {
        &self.all[0].endpoint
    }

    /// Tries each replica, and gives what is wrong with those that cannot be used.
    pub async fn check(&self) -> Vec<Unusable> {
        let mut problems = Vec::new();
        for (replica, checked) in self.all.iter().zip(join_all(self.all.iter().map(Replica::connect)).await) {
            if let Err(problem) = checked {
                replica.mark_failed();
                problems.push(problem);
            }
        }
        problems
    }

    /// Each connection starts with another replica, which spreads the load.
    pub(super) fn in_order(&self) -> Vec<&Replica> {
        let mut order: Vec<_> = self.all.iter().collect();
        order.rotate_left(self.turn.fetch_add(1, Ordering::Relaxed) % self.all.len());
        order.sort_by_cached_key(|replica| replica.is_resting());
        order
    }
}

impl Replica {
    /// Each connection is asked for its release, since a rollback brings an older one to the same address.
    pub(super) async fn connect(&self) -> Result<Connection, Unusable> {
        let mut connection = self.endpoint.connect().await?;
        let version = self.ask(&mut connection, "getVersion", Record::default()).await?;
        let is_old = match version.value().and_then(Data::as_text) {
            Some(version) => ["1.", "2.", "3."].iter().any(|line| version.starts_with(line)),
            None => {
                let args = record! { request: record! { name: "default" } };
                self.ask(&mut connection, "get_database_req", args).await?.is_unknown_method()
            }
        };
        if is_old { Err(Unusable::Old(self.endpoint.to_string())) } else { Ok(connection) }
    }

    async fn ask(&self, connection: &mut Connection, method: &str, args: Record) -> Result<Reply, NetError> {
        let (idl, method) = (Idl::restored(), &Idl::restored().methods[method]);
        let call = idl.write_call(method, &args, 0, self.endpoint.protocol).expect("the arguments fit the method");
        Ok(idl.read_reply(method, &connection.call(&call, self.endpoint.timeout).await?))
    }

    pub(super) fn mark_failed(&self) {
        *self.failed_at.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
    }

    fn is_resting(&self) -> bool {
        self.failed_at.lock().unwrap_or_else(PoisonError::into_inner).is_some_and(|since| since.elapsed() < REST)
    }
}
