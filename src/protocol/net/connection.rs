use std::time::Duration;

use super::pieces::{Pieces, piece};
use super::stream::Stream;
use super::{Endpoint, NetError, Transport, http, sasl};
use crate::protocol::wire::{Frame, Header, Limits, MessageKind, Scanner};

/// A socket's buffer holds this much, so a write ends even if the server waits for its replies to be read.
const MOST_BYTES_AHEAD: usize = 16 << 10;

pub struct Connection {
    carrier: Carrier,
    scanner: Scanner,
    limits: Limits,
}

/// What carries the messages.
enum Carrier {
    Bare(Stream),
    Sized(Pieces),
    Http { session: http::Session, body: Vec<u8> },
}

impl Endpoint {
    /// Connects and logs in.
    pub async fn connect(&self) -> Result<Connection, NetError> {
        // Boxed, or every future that connects would have room for a TLS handshake.
        Box::pin(Connection::open(self)).await
    }
}

impl Connection {
    /// For a stream on which a client's own login has succeeded.
    pub(super) fn after_login(stream: Stream, limits: Limits) -> Self {
        Self { carrier: Carrier::Sized(Pieces::new(stream, None, limits)), scanner: Scanner::new(limits), limits }
    }

    async fn open(endpoint: &Endpoint) -> Result<Self, NetError> {
        let sized = |stream, wrapper| Carrier::Sized(Pieces::new(stream, wrapper, endpoint.limits));
        let carrier = match &endpoint.transport {
            Transport::Buffered => Carrier::Bare(Stream::dial(endpoint).await?),
            Transport::Framed => sized(Stream::dial(endpoint).await?, None),
            Transport::Http(http) => {
                Carrier::Http { session: http::Session::open(endpoint, http).await?, body: Vec::new() }
            }
            Transport::SaslPlain { user, password } => {
                let mut stream = Stream::dial(endpoint).await?;
                endpoint.in_time(sasl::log_in_plain(&mut stream, user, password)).await?;
                sized(stream, None)
            }
            Transport::RelayedSasl => {
                let cause = format!("{endpoint} wants a SASL login, and there is none");
                return Err(NetError::Login { cause, fix: "add --kerberos or --sasl-plain" });
            }
            Transport::Kerberos(login) => {
                let mut stream = Stream::dial(endpoint).await?;
                let wrapper = endpoint.in_time(login.log_in(&mut stream, &endpoint.host)).await?;
                sized(stream, wrapper)
            }
        };
        Ok(Self { carrier, scanner: Scanner::new(endpoint.limits), limits: endpoint.limits })
    }

    pub async fn send(&mut self, frame: &Frame) -> Result<(), NetError> {
        self.send_bytes(frame.header(), frame.bytes()).await
    }

    async fn send_bytes(&mut self, header: &Header, bytes: &[u8]) -> Result<(), NetError> {
        match &mut self.carrier {
            Carrier::Bare(stream) => stream.write(bytes).await,
            Carrier::Sized(Pieces { stream, wrapper, .. }) => stream.write(&piece(wrapper, bytes)?).await,
            Carrier::Http { session, .. } => session.post(bytes, header.kind == MessageKind::Oneway).await,
        }
    }

    /// Sends as many of `calls` as one write can carry, and says how many. The server answers them in turn.
    pub async fn send_some(&mut self, calls: &[Frame]) -> Result<usize, NetError> {
        let (stream, mut wrapper) = match &mut self.carrier {
            Carrier::Bare(stream) => (stream, None),
            Carrier::Sized(Pieces { stream, wrapper, .. }) => (stream, Some(wrapper)),
            // A request has to wait for the response to the one before.
            Carrier::Http { .. } => return Ok(0),
        };
        let mut bytes = Vec::new();
        let mut count = 0;
        for call in calls {
            if bytes.len() + call.bytes().len() > MOST_BYTES_AHEAD {
                break;
            }
            match &mut wrapper {
                Some(wrapper) => bytes.append(&mut piece(wrapper, call.bytes())?),
                None => bytes.extend_from_slice(call.bytes()),
            }
            count += 1;
        }
        stream.write(&bytes).await?;
        stream.acknowledge_at_once();
        Ok(count)
    }

    /// Waits for the next message, however long it takes. Dropping the future loses nothing.
    pub async fn receive(&mut self) -> Result<Frame, NetError> {
        if let Carrier::Http { session, body } = &mut self.carrier {
            while session.read_on(body).await? {}
            return Ok(Frame::parse(std::mem::take(body), self.limits)?);
        }
        loop {
            match self.scanner.take(self.carrier.arrived())? {
                Some(frame) => return Ok(frame),
                None => self.fill().await?,
            }
        }
    }

    /// Waits for more bytes of a message, for a caller that reads it step by step. Dropping the future loses nothing.
    pub async fn fill(&mut self) -> Result<(), NetError> {
        match &mut self.carrier {
            Carrier::Bare(stream) => stream.fill().await,
            Carrier::Sized(pieces) => pieces.fill().await,
            Carrier::Http { session, body } => {
                // An end may also be that of the response before.
                let goes_on = session.read_on(body).await? || session.awaits_answer();
                if goes_on { Ok(()) } else { Err(NetError::malformed("the message ends early")) }
            }
        }
    }

    /// Between calls, resolves once the connection is of no more use. Dropping the future loses nothing.
    pub async fn closed(&mut self) {
        match self.carrier {
            // It makes a new socket by itself.
            Carrier::Http { .. } => std::future::pending().await,
            // A server never speaks first.
            _ => drop(self.fill().await),
        }
    }

    /// How many bytes have come, and are not yet taken.
    pub fn held(&self) -> usize {
        match &self.carrier {
            Carrier::Bare(stream) => stream.received.len(),
            Carrier::Sized(pieces) => pieces.held(),
            Carrier::Http { body, .. } => body.len(),
        }
    }

    /// The answer to the call that started with `sent`, if all of it has come.
    pub fn take_answer(&mut self, sent: &Header) -> Result<Option<Frame>, NetError> {
        let reply = self.scanner.take(self.carrier.arrived())?;
        if let Some(got) = reply.as_ref().map(Frame::header).or(self.scanner.header()) {
            check_answer(sent, got)?;
        }
        Ok(reply)
    }

    /// Whether the header of a message has come, and its end has not.
    pub fn is_within_message(&self) -> bool {
        self.scanner.header().is_some()
    }

    /// What has come of a message, and whether that ends it.
    pub fn take_part(&mut self) -> Result<(Vec<u8>, bool), NetError> {
        Ok(self.scanner.take_part(self.carrier.arrived())?)
    }

    /// How many more bytes the frame that has begun is known to hold.
    pub fn promised(&self) -> usize {
        match &self.carrier {
            Carrier::Sized(Pieces { wrapper: None, left, .. }) => *left,
            _ => 0,
        }
    }

    /// Sends a call and waits for its answer. After an error the connection is of no more use.
    pub async fn call(&mut self, call: &Frame, timeout: Duration) -> Result<Frame, NetError> {
        self.call_with_bytes(call.header(), call.bytes(), timeout).await
    }

    /// Like [`call`](Self::call), for bytes that start with `sent` and need not be a whole message.
    pub async fn call_with_bytes(&mut self, sent: &Header, bytes: &[u8], timeout: Duration) -> Result<Frame, NetError> {
        let exchange = async {
            self.send_bytes(sent, bytes).await?;
            self.answer_to(sent).await
        };
        tokio::time::timeout(timeout, exchange).await.map_err(|_| NetError::TimedOut(timeout))?
    }

    /// Waits for the next message, which must answer the call that started with `sent`.
    pub async fn answer_to(&mut self, sent: &Header) -> Result<Frame, NetError> {
        let reply = self.receive().await?;
        check_answer(sent, reply.header())?;
        Ok(reply)
    }
}

impl Carrier {
    /// The bytes of messages that have come, and are not yet taken.
    fn arrived(&mut self) -> &mut Vec<u8> {
        match self {
            Self::Bare(stream) => &mut stream.received,
            Self::Sized(pieces) => &mut pieces.opened,
            Self::Http { body, .. } => body,
        }
    }
}

fn check_answer(sent: &Header, got: &Header) -> Result<(), NetError> {
    if got.is_request() || got.name != sent.name || got.seq != sent.seq {
        let problem =
            format!("call {} ({}) was answered by {:?} {} ({})", sent.seq, sent.name, got.kind, got.seq, got.name);
        return Err(NetError::WrongAnswer(problem.into()));
    }
    Ok(())
}
