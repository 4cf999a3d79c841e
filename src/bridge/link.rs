//! One client's connection to the target. It moves to another replica when its own fails, unless it has a login there.

use std::fmt::Display;
use std::net::IpAddr;

use super::delivery::deliver;
use super::log::Caller;
use super::memory::Room;
use super::mends::{Lost, Settings, Target};
use super::metrics::Reason;
use super::replicas::{Replica, Unusable};
use super::session::Session;
use super::shared::Shared;
use super::upstream::{Need, Upstream, method_name};
use crate::hive::methods::{Class, MethodRule};
use crate::protocol::idl::Idl;
use crate::protocol::net::relay::{LoggedIn, Login};
use crate::protocol::net::{Client, Connection, Endpoint, NetError};
use crate::protocol::wire::{Failure, Frame, Malformed, Protocol, unreadable_call};
use crate::text::server_text::ServerText;

const WRAPPED: &str = "what follows its login is not Thrift, as with auth-int or auth-conf; use TLS with auth instead";

/// It serves one login. All that it remembers was read as that user, and goes with it.
pub struct Link<'a> {
    shared: &'a Shared,
    host: IpAddr,
    pub login: Login,
    /// As the login shows it.
    user: Option<ServerText>,
    /// That of the client's latest call.
    pub protocol: Protocol,
    session: Session,
    /// After a handshake, until the first call shows in which protocol to ask for the release.
    logged_in: Option<(&'a Replica, Endpoint, Connection)>,
    /// Made for the first call that needs it.
    upstream: Option<Upstream<'a>>,
    /// What the server of that connection has told.
    settings: Settings,
    /// That of the last reply.
    room: Room<'a>,
    /// The HTTP status with which the server has turned this client down.
    pub refusal: Option<u16>,
}

impl<'a> Link<'a> {
    pub fn new(shared: &'a Shared, host: IpAddr, login: Login) -> Self {
        let (protocol, session, logged_in, upstream, settings, refusal) = Default::default();
        let (user, room) = (login.user(), shared.replies.room());
        Self { shared, host, login, user, protocol, session, logged_in, upstream, settings, room, refusal }
    }

    /// From here on, it has only the connection on which the client has logged in.
    pub fn pin(&mut self, replica: &'a Replica, way: Endpoint, LoggedIn { connection, user }: LoggedIn) {
        (self.logged_in, self.user) = (Some((replica, way, connection)), user);
    }

    pub fn caller(&self) -> Caller {
        let user = self.user.as_ref().or(self.session.user.as_ref());
        Caller { host: self.host, user: user.map(|user| format!("{user:.100}")) }
    }

    /// Between calls, resolves once the replica has hung up. The next call then goes to a new connection, which
    /// is safe for a write too. A client that had logged in there has to do that again, so it is `Lost`.
    /// Dropping the future loses nothing.
    pub async fn watch(&mut self) -> Result<(), Lost> {
        match (&mut self.upstream, &mut self.logged_in) {
            (Some(Upstream { connection, .. }), _) | (_, Some((_, _, connection))) => connection.closed().await,
            _ => std::future::pending().await,
        }
        self.upstream.take().inspect(|upstream| upstream.replica.note_answer(false));
        self.settings.clear();
        if self.login == Login::Sasl {
            return Err(self.drop_client(Reason::NoReplica, "the replica that has its login has hung up"));
        }
        Ok(())
    }

    pub async fn connect(&mut self) -> Result<(), Lost> {
        self.upstream = Some(self.take_upstream(&[]).await?);
        Ok(())
    }

    pub async fn send_oneway(&mut self, call: &Frame) -> Result<(), Lost> {
        let mut upstream = self.take_upstream(&[]).await?;
        upstream.send(call).await.map_err(|error| self.give_up(error))?;
        self.upstream = Some(upstream);
        Ok(())
    }

    /// Sends a broken call of the same method. The client's own bytes may hold a call that no guard has seen.
    pub async fn call_with_broken(&mut self, malformed: Malformed) -> Result<Frame, Lost> {
        let Some(header) = &malformed.header else {
            return Err(match self.logged_in {
                Some(_) => self.drop_client(Reason::Protected, WRAPPED),
                None => self.drop_client(Reason::BadOpening, malformed),
            });
        };
        let mut upstream = self.take_upstream(&[]).await?;
        let bytes = unreadable_call(header, upstream.protocol);
        let reply = upstream.connection.call_with_bytes(header, &bytes, self.shared.replicas.timeout()).await;
        self.upstream = Some(upstream);
        let failure = match Failure::read(&reply.map_err(|error| self.give_up(error))?) {
            Some(failure) if failure.code != Failure::PROTOCOL_ERROR => failure,
            _ => Failure::new(Failure::PROTOCOL_ERROR, &malformed.problem),
        };
        Ok(failure.answering(header, self.protocol))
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
                    upstream.replica.note_answer(true);
                    self.upstream = Some(upstream);
                    return Ok(reply);
                }
                Err(error) => error,
            };
            self.stop_if_refused(&error)?;
            upstream.replica.note_answer(false);
            let failure = format!("{} failed on {}: {error}", method_name(call), upstream.replica.endpoint);
            // Hive also hangs up on a call that trips it, so only silence counts against the replica.
            if matches!(error, NetError::TimedOut(_)) {
                upstream.replica.mark_slow();
            }
            if !can_repeat(call) {
                return Err(self.give_up(format!("{failure}; it may have taken effect, and is not sent again")));
            }
            // A reply over the limits would be the same from any replica.
            if matches!(error, NetError::Malformed(_)) || self.login == Login::Sasl {
                return Err(self.give_up(failure));
            }
            self.shared.log.warn(&self.caller(), failure);
            failed.push(upstream.replica);
        }
    }

    /// Gives the client a whole reply, or else the one that has begun, at the pace at which the client reads.
    pub async fn finish(&mut self, reply: Option<Frame>, client: &mut Client) -> Result<(), Lost> {
        let mut whole = reply.map(|reply| (reply.into_bytes(), true, 0));
        loop {
            let (part, is_last, promised) = match whole.take() {
                Some(whole) => whole,
                None => self.next_part().await?,
            };
            let bytes = client.prepare(part, promised).map_err(|_| Lost)?;
            deliver(client.writer(), bytes, &mut self.room).await.map_err(|_| Lost)?;
            if is_last {
                return client.end_reply().await.map_err(|_| Lost);
            }
        }
    }

    /// More of the reply that has begun, whether that ends it, and how many more bytes its frame holds.
    async fn next_part(&mut self) -> Result<(Vec<u8>, bool, usize), Lost> {
        let upstream = self.upstream.as_mut().ok_or(Lost)?;
        match upstream.next_part(&mut self.room).await {
            Ok((bytes, is_last)) => Ok((bytes, is_last, upstream.connection.promised())),
            Err(error) => Err(self.give_up(format!("a reply broke off: {error}"))),
        }
    }

    /// The open connection, or else a new one to a replica that is not among `failed`.
    async fn take_upstream(&mut self, failed: &[&Replica]) -> Result<Upstream<'a>, Lost> {
        match self.upstream.take() {
            Some(upstream) => Ok(upstream),
            // Boxed, or each call would move the state of connecting.
            None if self.login == Login::Sasl => Box::pin(self.take_logged_in()).await,
            None => Box::pin(self.connect_anew(failed)).await,
        }
    }

    async fn take_logged_in(&mut self) -> Result<Upstream<'a>, Lost> {
        let (replica, way, connection) = self.logged_in.take().ok_or(Lost)?;
        Upstream::checked(replica, &self.login.speaking(self.protocol, way), connection).await.map_err(|problem| {
            replica.suspect(&problem, &self.login);
            self.drop_client(Reason::NoReplica, format!("cannot use {}: {problem}", replica.endpoint))
        })
    }

    async fn connect_anew(&mut self, failed: &[&Replica]) -> Result<Upstream<'a>, Lost> {
        self.settings.clear();
        let Some(session) = self.session.calls() else {
            return Err(self.give_up("it has changed too many settings to move to a new connection"));
        };
        let mut mismatch = None;
        for replica in self.shared.replicas.in_order() {
            if failed.iter().any(|other| std::ptr::eq(*other, replica)) {
                continue;
            }
            let resumed = match replica.way_for(&self.login).await {
                Ok(way) => Upstream::resume(replica, &self.login.speaking(self.protocol, way), &session).await,
                Err(problem) => Err(problem),
            };
            match resumed {
                Ok(upstream) => return Ok(upstream),
                Err(Unusable::NotForClient(problem)) => mismatch = Some(problem),
                Err(problem) => {
                    if let Unusable::Net(error) = &problem {
                        self.stop_if_refused(error)?;
                    }
                    replica.suspect(&problem, &self.login);
                    self.shared.log.warn(&self.caller(), format!("cannot use {}: {problem}", replica.endpoint));
                }
            }
        }
        Err(match mismatch {
            Some(problem) => self.drop_client(Reason::BadOpening, problem),
            None => self.drop_client(Reason::NoReplica, "no replica is left to try"),
        })
    }

    /// What the server says of a client's own headers is for that client, and holds for every replica.
    fn stop_if_refused(&mut self, error: &NetError) -> Result<(), Lost> {
        self.refusal = error.refusing_status().filter(|_| self.login != Login::None);
        // The server has not vouched for its user.
        let caller = Caller { host: self.host, user: None };
        self.refusal.map_or(Ok(()), |_| Err(self.shared.drop_client(&caller, Reason::LoginRefused, error)))
    }

    /// Leaves a call without its reply.
    pub fn give_up(&self, why: impl Display) -> Lost {
        self.drop_client(Reason::NoAnswer, why)
    }

    pub fn drop_client(&self, reason: Reason, why: impl Display) -> Lost {
        self.shared.drop_client(&self.caller(), reason, why)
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
