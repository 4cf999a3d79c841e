//! One client's connection to the target, which moves to another replica when its own fails.

use std::fmt::Display;
use std::net::SocketAddr;

use tokio::net::TcpStream;

use super::delivery::deliver;
use super::log::Caller;
use super::memory::Room;
use super::mends::{Lost, Settings, Target};
use super::replicas::Replica;
use super::session::Session;
use super::shared::Shared;
use super::upstream::{Need, Upstream, method_name};
use crate::hive::methods::{Class, MethodRule};
use crate::protocol::idl::Idl;
use crate::protocol::net::NetError;
use crate::protocol::wire::{Frame, Malformed, Protocol};

pub struct Link<'a> {
    shared: &'a Shared,
    peer: SocketAddr,
    session: Session,
    /// Made for the first call that needs it.
    upstream: Option<Upstream<'a>>,
    /// What the server of that connection has told.
    settings: Settings,
    /// That of the last reply.
    room: Room<'a>,
}

impl<'a> Link<'a> {
    pub fn new(shared: &'a Shared, peer: SocketAddr) -> Self {
        let (session, settings) = Default::default();
        Self { shared, peer, session, upstream: None, settings, room: shared.replies.room() }
    }

    pub fn caller(&self) -> Caller {
        Caller { host: self.peer.ip(), user: self.session.user.as_ref().map(|user| format!("{user:.100}")) }
    }

    /// Between calls, resolves once the replica has hung up. The next call then goes to a new connection, which
    /// is safe for a write too. Dropping the future loses nothing.
    pub async fn watch(&mut self) {
        let Some(upstream) = &mut self.upstream else { return std::future::pending().await };
        upstream.connection.closed().await;
        self.upstream = None;
        self.settings.clear();
    }

    pub async fn send_oneway(&mut self, call: &Frame) -> Result<(), Lost> {
        let mut upstream = self.take_upstream(&[]).await?;
        upstream.send(call).await.map_err(|error| self.give_up(error))?;
        self.upstream = Some(upstream);
        Ok(())
    }

    /// Passes on bytes that start as a call. They cannot be translated to another protocol.
    pub async fn call_with_broken(&mut self, malformed: Malformed, bytes: &[u8]) -> Result<Frame, Lost> {
        let endpoint = self.shared.replicas.first();
        let header = match &malformed.header {
            Some(header) if Protocol::starting_with(bytes[0]) == endpoint.protocol => header,
            _ => return Err(self.give_up(malformed)),
        };
        let mut upstream = self.take_upstream(&[]).await?;
        let reply = upstream.connection.call_with_bytes(header, bytes, endpoint.timeout).await;
        self.upstream = Some(upstream);
        reply.map_err(|error| self.give_up(error))
    }

    /// Sends a call, and waits for its reply. `None` for one that has only begun.
    pub async fn begin(&mut self, call: &Frame, need: Need) -> Result<Option<Frame>, Lost> {
        let mut failed = Vec::new();
        loop {
            self.room.free();
            let mut upstream = self.take_upstream(&failed).await?;
            let answered = upstream.call(call, need, &mut self.room);
            // A write is never given up, since it would still take effect.
            let answered = match self.shared.options.read_timeout {
                Some(timeout) if can_repeat(call) => {
                    tokio::time::timeout(timeout, answered).await.unwrap_or(Err(NetError::TimedOut(timeout)))
                }
                _ => answered.await,
            };
            let error = match answered {
                Ok(reply) => {
                    if let Some(reply) = &reply {
                        self.session.observe(call, reply);
                    }
                    self.upstream = Some(upstream);
                    return Ok(reply);
                }
                Err(error) => error,
            };
            let failure = format!("{} failed on {}: {error}", method_name(call), upstream.replica.endpoint);
            // Hive also hangs up on a call that trips it, so only silence counts against the replica.
            if matches!(error, NetError::TimedOut(_)) {
                upstream.replica.mark_failed();
            }
            if !can_repeat(call) {
                return Err(self.give_up(format!("{failure}; it may have taken effect, and is not sent again")));
            }
            // A reply over the limits would be the same from any replica.
            if matches!(error, NetError::Malformed(_)) {
                return Err(self.give_up(failure));
            }
            self.shared.log.about(&self.caller(), failure);
            failed.push(upstream.replica);
        }
    }

    /// Gives the client a whole reply, or else the one that has begun, at the pace at which the client reads.
    pub async fn finish(&mut self, reply: Option<Frame>, client: &mut TcpStream) -> Result<(), Lost> {
        if let Some(reply) = reply {
            return deliver(client, reply.into_bytes(), &mut self.room).await.map_err(|_| Lost);
        }
        loop {
            let part = self.upstream.as_mut().ok_or(Lost)?.next_part(&mut self.room).await;
            let (bytes, is_last) = part.map_err(|error| self.give_up(format!("a reply broke off: {error}")))?;
            deliver(client, bytes, &mut self.room).await.map_err(|_| Lost)?;
            if is_last {
                return Ok(());
            }
        }
    }

    /// The open connection, or else a new one to a replica that is not among `failed`.
    async fn take_upstream(&mut self, failed: &[&Replica]) -> Result<Upstream<'a>, Lost> {
        if let Some(upstream) = self.upstream.take() {
            return Ok(upstream);
        }
        self.settings.clear();
        let Some(session) = self.session.calls() else {
            return Err(self.give_up("it has changed too many settings to move to a new connection"));
        };
        for replica in self.shared.replicas.in_order() {
            if failed.iter().any(|other| std::ptr::eq(*other, replica)) {
                continue;
            }
            match Upstream::resume(replica, &session).await {
                Ok(upstream) => return Ok(upstream),
                Err(problem) => {
                    replica.mark_failed();
                    self.shared.log.about(&self.caller(), format!("cannot use {}: {problem}", replica.endpoint));
                }
            }
        }
        Err(self.give_up("no replica is left to try"))
    }

    pub fn give_up(&self, why: impl Display) -> Lost {
        self.shared.log.about(&self.caller(), format!("dropped the connection: {why}"));
        Lost
    }
}

impl Target for Link<'_> {
    async fn call(&mut self, call: &Frame) -> Result<Frame, Lost> {
        self.begin(call, Need::Whole).await?.ok_or(Lost)
    }

    fn settings(&mut self) -> &mut Settings {
        &mut self.settings
    }
}

/// A read can go to another replica, unless it has a Java object, which may be what crashed the first.
fn can_repeat(call: &Frame) -> bool {
    let idl = Idl::restored();
    let name = call.header().name.as_str();
    if Session::is_changed_by(name) {
        return true;
    }
    let rule = MethodRule::of(name);
    let Some(method) = idl.method(name) else { return false };
    rule.class == Class::Read && idl.read_args(method, call).is_ok_and(|args| !rule.has_java_object(&args))
}
