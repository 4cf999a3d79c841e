//! The one way in which a replay sends frames: through the guard, at the allowed rate.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use super::Stop;
use super::guard::Guard;
use crate::idl::{Data, Idl, Name, Record, Reply, Skipped, Unreadable};
use crate::judge::is_collision;
use crate::net::{self, Connection, Endpoint, NetError};
use crate::record;
use crate::scenario::{Call, Class};
use crate::wire::Frame;

/// The connection of set-up and clean-up. YAML cannot give a step this name without escapes.
const CONTROL: &str = "\0";

/// Spaces out the calls to one server.
#[derive(Debug)]
pub(super) struct Pace {
    gap: Duration,
    next: Mutex<Instant>,
}

impl Pace {
    pub fn new(calls_per_second: Option<f64>) -> Arc<Self> {
        let gap = calls_per_second.and_then(|rate| Duration::try_from_secs_f64(1.0 / rate).ok()).unwrap_or_default();
        Arc::new(Self { gap, next: Mutex::new(Instant::now()) })
    }

    /// Takes the next turn, and says when it is.
    fn turn(&self) -> Instant {
        let mut next = self.next.lock().unwrap_or_else(PoisonError::into_inner);
        let turn = (*next).max(Instant::now());
        *next = turn + self.gap;
        turn
    }
}

pub(super) enum LinkError {
    /// The frame was not sent.
    Refused(String),
    Server(String),
}

impl From<LinkError> for Stop {
    fn from(error: LinkError) -> Self {
        let (LinkError::Refused(message) | LinkError::Server(message)) = error;
        Self::Server(message)
    }
}

pub(super) struct Received {
    pub reply: Reply,
    pub skipped: Skipped,
    pub latency: Duration,
}

pub(super) struct Link {
    endpoint: Endpoint,
    pace: Arc<Pace>,
    /// Counts towards the rate, but does not wait in line.
    pub urgent: bool,
    pub guard: Guard,
    /// Whom a new connection is introduced as, unless its own first call does that.
    greeting: Option<Call>,
    connections: HashMap<String, Connection>,
    has_answered: bool,
    /// The first method that failed because of another call.
    pub collision: Option<Name>,
}

/// A call of the run's own, by the union of all releases.
pub(super) fn own_call(method: &str, args: Record) -> Call {
    let idl = Idl::restored();
    Call { idl, method: idl.method(method).expect("the restored IDL has every method"), args, seq: 0 }
}

impl Link {
    pub fn new(endpoint: Endpoint, pace: Arc<Pace>, guard: Guard, greet: bool) -> Self {
        let user = record! { user_name: &guard.site.user, group_names: Data::list([&guard.site.user]) };
        let greeting = greet.then(|| own_call("set_ugi", user));
        Self {
            endpoint,
            pace,
            urgent: false,
            guard,
            greeting,
            connections: HashMap::new(),
            has_answered: false,
            collision: None,
        }
    }

    pub fn close(&mut self, connection: &str) {
        self.connections.remove(connection);
    }

    /// Sends a call of set-up or clean-up.
    pub async fn control(&mut self, method: &str, args: Record) -> Result<Reply, LinkError> {
        self.control_call(&own_call(method, args)).await
    }

    pub async fn control_call(&mut self, call: &Call) -> Result<Reply, LinkError> {
        match self.send(CONTROL, call).await?.reply {
            // This connection idles while a scenario runs, and a server may have hung up since.
            Reply::Closed => Ok(self.send(CONTROL, call).await?.reply),
            reply => Ok(reply),
        }
    }

    /// Sends `call`, whose variables are filled in, on the named connection, opening it if need be.
    pub async fn send(&mut self, connection: &str, call: &Call) -> Result<Received, LinkError> {
        let frame = self.admit(call)?;
        let mut received = self.exchange(connection, call, &frame).await?;
        if received.reply == Reply::Closed {
            // Only a server that is still there has rejected the call; one that died gives no verdict.
            let ping = own_call("get_databases", record! { pattern: "compat_none" });
            let ping_frame = self.admit(&ping)?;
            if self.exchange(CONTROL, &ping, &ping_frame).await?.reply == Reply::Closed {
                return Err(self.failure(call, NetError::Closed).await);
            }
            if call.rule().class == Class::Read {
                received = self.exchange(connection, call, &frame).await?;
            }
        }
        if is_collision(&received.reply) {
            self.collision.get_or_insert(call.method.name);
        }
        for (space, selectors) in &call.rule().issues {
            let ids = received.reply.value().into_iter().flat_map(|value| value.select(selectors));
            ids.filter_map(Data::as_int).for_each(|id| self.guard.issue(space, id));
        }
        Ok(received)
    }

    /// Encodes `call`, if the guard allows it.
    pub fn admit(&mut self, call: &Call) -> Result<Frame, LinkError> {
        let refused = |why| LinkError::Refused(format!("{} was not sent: {why}", call.method.name));
        let frame = call
            .idl
            .write_call(call.method, &call.args, call.seq, self.endpoint.protocol)
            .map_err(|why| refused(why.0))?;
        self.guard.check(call.idl, call.method, &frame).map_err(|why| refused(why.to_string()))?;
        Ok(frame)
    }

    async fn exchange(&mut self, name: &str, call: &Call, frame: &Frame) -> Result<Received, LinkError> {
        let greeting = self.greeting.clone().filter(|_| !call.is_greeting() && !self.connections.contains_key(name));
        let greeting = greeting.map(|greeting| self.admit(&greeting)).transpose()?;
        let (mut started, mut skipped) = (Instant::now(), Skipped::new());
        let attempt = async {
            let mut connection = match self.connections.remove(name) {
                Some(open) => open,
                None => self.endpoint.connect().await?,
            };
            if let Some(greeting) = &greeting {
                self.wait_for_turn().await;
                connection.call(greeting, self.endpoint.timeout).await?;
            }
            self.wait_for_turn().await;
            started = Instant::now();
            let answer = if call.method.oneway {
                let sent = tokio::time::timeout(self.endpoint.timeout, connection.send(frame)).await;
                sent.map_err(|_| NetError::TimedOut(self.endpoint.timeout))?.map(|()| None)?
            } else {
                Some(connection.call(frame, self.endpoint.timeout).await?)
            };
            Ok((connection, answer))
        };
        let outcome: Result<_, NetError> = attempt.await;
        let (latency, reply) = (
            started.elapsed(),
            match outcome {
                Ok((connection, answer)) => {
                    let reply;
                    (reply, skipped) = answer.map_or((Reply::Success(None), skipped), |frame| {
                        call.idl.read_reply_noting(call.method, &frame)
                    });
                    // A server that could not read a call has lost its place in the stream.
                    if !matches!(&reply, Reply::Failure(failure) if failure.code == crate::wire::Failure::PROTOCOL_ERROR)
                    {
                        self.connections.insert(name.into(), connection);
                    }
                    self.has_answered = true;
                    reply
                }
                Err(NetError::WrongAnswer(problem)) if name != CONTROL => Reply::Unreadable(Unreadable::new(problem)),
                Err(error) if error.is_hangup() => Reply::Closed,
                Err(error) => return Err(self.failure(call, error).await),
            },
        );
        Ok(Received { reply, skipped, latency })
    }

    async fn wait_for_turn(&self) {
        if !self.pace.gap.is_zero() {
            let turn = self.pace.turn();
            if !self.urgent {
                tokio::time::sleep_until(turn).await;
            }
        }
    }

    /// Marks the server as one that is known to speak as configured.
    #[must_use]
    pub fn known_to_answer(self) -> Self {
        Self { has_answered: true, ..self }
    }

    async fn failure(&self, call: &Call, error: NetError) -> LinkError {
        LinkError::Server(match (self.has_answered, &error) {
            (false, _) => net::explain(&self.endpoint, &error).await,
            (true, NetError::Closed | NetError::Unreachable { .. }) => {
                format!("{} stopped answering during {}: {error}", self.endpoint, call.method.name)
            }
            (true, _) => format!("{} on {}: {error}", call.method.name, self.endpoint),
        })
    }
}
