//! The one way in which a replay sends frames: through the guard, at the allowed rate.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::guard::Guard;
use super::pace::Pace;
use crate::check::scenario::{Call, Class};
use crate::check::transcript::Stop;
use crate::protocol::idl::{Data, Idl, Record, Reply, Skipped, Unreadable};
use crate::protocol::net::{self, Connection, Endpoint, NetError};
use crate::protocol::wire::{Failure, Frame};
use crate::record;
use crate::text::server_text::ServerText;

/// The connection of set-up and clean-up. YAML cannot give a step this name without escapes.
const CONTROL: &str = "\0";

pub(super) enum SendError {
    /// The frame was not sent.
    Refused(String),
    Server(String),
}

impl From<SendError> for Stop {
    fn from(error: SendError) -> Self {
        let (SendError::Refused(message) | SendError::Server(message)) = error;
        Self::Server(message)
    }
}

pub(super) struct Received {
    pub reply: Reply,
    pub skipped: Skipped,
    pub latency: Duration,
    /// The reply is to a second try, as the server closed the connection on the first.
    pub hung_up: bool,
}

/// What came of sending several reads at once.
#[derive(Default)]
pub(super) struct Together {
    /// To the first so many calls.
    pub replies: Vec<Frame>,
    /// Whether a call was sent and got no sound reply.
    pub broke_off: bool,
}

pub(super) struct Sender {
    endpoint: Endpoint,
    pace: Arc<Pace>,
    /// Counts towards the rate, but does not wait in line.
    pub urgent: bool,
    pub guard: Guard,
    /// Hive 1 leaves a database's last table out of a cascade, and fails only after 20 seconds of retries.
    pub may_cascade: bool,
    /// Whom a new connection is introduced as, unless its own first call does that.
    greeting: Option<Call>,
    connections: HashMap<String, Connection>,
    has_answered: bool,
}

/// A call of the run's own, by the union of all releases.
pub(super) fn own_call(method: &str, args: Record) -> Call {
    let idl = Idl::restored();
    Call { idl, method: idl.method(method).expect("the restored IDL has every method"), args, seq: 0 }
}

/// A server that could not read a call has lost its place in the stream.
fn has_lost_its_place(failure: &Failure) -> bool {
    failure.code == Failure::PROTOCOL_ERROR
}

impl Sender {
    pub fn new(endpoint: Endpoint, pace: Arc<Pace>, guard: Guard, greet: bool) -> Self {
        let user = record! { user_name: &guard.site.user, group_names: Data::list([&guard.site.user]) };
        let greeting = greet.then(|| own_call("set_ugi", user));
        Self {
            endpoint,
            pace,
            urgent: false,
            guard,
            may_cascade: true,
            greeting,
            connections: HashMap::new(),
            has_answered: false,
        }
    }

    pub fn close(&mut self, connection: &str) {
        self.connections.remove(connection);
    }

    /// Sends a call of set-up or clean-up.
    pub async fn control(&mut self, method: &str, args: Record) -> Result<Reply, SendError> {
        self.control_call(&own_call(method, args)).await
    }

    pub async fn control_call(&mut self, call: &Call) -> Result<Reply, SendError> {
        match self.send(CONTROL, call).await?.reply {
            // This connection idles while a scenario runs, and a server may have hung up since.
            Reply::Closed => Ok(self.send(CONTROL, call).await?.reply),
            reply => Ok(reply),
        }
    }

    /// Sends `call`, whose variables are filled in, on the named connection, opening it if need be.
    pub async fn send(&mut self, connection: &str, call: &Call) -> Result<Received, SendError> {
        let frame = self.admit(call)?;
        let mut received = self.exchange(connection, call, &frame).await?;
        if received.reply == Reply::Closed {
            // Only a server that is still there has rejected the call; one that died gives no verdict.
            if !self.still_answers().await? {
                return Err(self.failure(call, NetError::Closed).await);
            }
            if call.rule().class == Class::Read {
                received = self.exchange(connection, call, &frame).await?;
                received.hung_up = received.reply != Reply::Closed;
            }
        }
        for (space, id) in call.rule().issued_by(&received.reply) {
            self.guard.issue(space, id);
        }
        Ok(received)
    }

    /// Sends reads without waiting for each reply, if the connection is open and no rate has to be kept.
    pub async fn send_together(&mut self, name: &str, calls: &[Call]) -> Together {
        if !self.pace.is_unlimited() {
            return Together::default();
        }
        let frames: Vec<_> = calls.iter().map_while(|call| self.admit(call).ok()).collect();
        let Some(connection) = self.connections.get_mut(name) else { return Together::default() };
        let limit = self.endpoint.timeout;
        let mut replies = Vec::new();
        let exchange = async {
            let sent = timeout(limit, connection.send_some(&frames)).await.ok()?.ok()?;
            for frame in &frames[..sent] {
                let reply = timeout(limit, connection.answer_to(frame.header())).await.ok()?.ok()?;
                if Failure::read(&reply).is_some_and(|failure| has_lost_its_place(&failure)) {
                    return None;
                }
                replies.push(reply);
            }
            Some(())
        };
        let broke_off = exchange.await.is_none();
        if broke_off {
            self.close(name);
        }
        Together { replies, broke_off }
    }

    /// Asks twice, since the first try may meet a connection that has idled for too long.
    async fn still_answers(&mut self) -> Result<bool, SendError> {
        let ping = own_call("get_databases", record! { pattern: "compat_none" });
        let frame = self.admit(&ping)?;
        for _ in 0..2 {
            if self.exchange(CONTROL, &ping, &frame).await?.reply != Reply::Closed {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Encodes `call`, if the guard allows it.
    pub fn admit(&mut self, call: &Call) -> Result<Frame, SendError> {
        // The reason quotes arguments, which may hold values that the server gave.
        let refused = |why| SendError::Refused(format!("{} was not sent: {}", call.method.name, ServerText::new(why)));
        let frame = call
            .idl
            .write_call(call.method, &call.args, call.seq, self.endpoint.protocol)
            .map_err(|why| refused(why.0))?;
        self.guard.check(call.idl, call.method, &frame).map_err(|why| refused(why.to_string()))?;
        Ok(frame)
    }

    async fn exchange(&mut self, name: &str, call: &Call, frame: &Frame) -> Result<Received, SendError> {
        let mut greeting = None;
        if !call.is_greeting()
            && !self.connections.contains_key(name)
            && let Some(call) = self.greeting.clone()
        {
            greeting = Some(self.admit(&call)?);
        }
        let unanswered = |reply| Received { reply, skipped: Skipped::new(), latency: Duration::ZERO, hung_up: false };
        match self.converse(name, greeting, call, frame).await {
            Ok(received) => Ok(received),
            Err(NetError::WrongAnswer(problem)) if name != CONTROL => {
                Ok(unanswered(Reply::Unreadable(Unreadable::new(problem))))
            }
            Err(error) if error.is_hangup() => Ok(unanswered(Reply::Closed)),
            Err(error) => Err(self.failure(call, error).await),
        }
    }

    async fn converse(
        &mut self,
        name: &str,
        greeting: Option<Frame>,
        call: &Call,
        frame: &Frame,
    ) -> Result<Received, NetError> {
        let timeout = self.endpoint.timeout;
        let mut connection = match self.connections.remove(name) {
            Some(open) => open,
            None => self.endpoint.connect().await?,
        };
        if let Some(greeting) = &greeting {
            self.wait_for_turn().await;
            connection.call(greeting, timeout).await?;
        }
        self.wait_for_turn().await;
        let started = Instant::now();
        let answer = if call.method.oneway {
            tokio::time::timeout(timeout, connection.send(frame)).await.map_err(|_| NetError::TimedOut(timeout))??;
            None
        } else {
            Some(connection.call(frame, timeout).await?)
        };
        let latency = started.elapsed();
        let (reply, skipped) = match answer {
            Some(answer) => call.idl.read_reply_noting(call.method, &answer),
            None => (Reply::Success(None), Skipped::new()),
        };
        if !matches!(&reply, Reply::Failure(failure) if has_lost_its_place(failure)) {
            self.connections.insert(name.into(), connection);
        }
        self.has_answered = true;
        Ok(Received { reply, skipped, latency, hung_up: false })
    }

    async fn wait_for_turn(&self) {
        if let Some(turn) = self.pace.take_turn()
            && !self.urgent
        {
            tokio::time::sleep_until(turn).await;
        }
    }

    /// Marks the server as one that is known to speak as configured.
    #[must_use]
    pub fn known_to_answer(self) -> Self {
        Self { has_answered: true, ..self }
    }

    async fn failure(&self, call: &Call, error: NetError) -> SendError {
        SendError::Server(match (self.has_answered, &error) {
            (false, _) => net::explain(&self.endpoint, &error).await,
            (true, NetError::Closed | NetError::Unreachable { .. }) => {
                format!("{} stopped answering during {}: {error}", self.endpoint, call.method.name)
            }
            (true, _) => format!("{} on {}: {error}", call.method.name, self.endpoint),
        })
    }
}
