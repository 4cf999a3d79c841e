use std::time::Duration;

use tokio::net::TcpStream;

use super::stream::{self, Stream};
use super::{Endpoint, NetError, Transport, http, kerberos, sasl};
use crate::wire::{Frame, Header, Limits, MessageKind, Scanner};

/// More than Kerberos adds to a message that it wraps.
const WRAPPING_BYTES: usize = 1024;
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
    /// Pieces that each have a length, and within it perhaps Kerberos. A message may span several.
    Sized {
        stream: Stream,
        wrapper: Option<kerberos::Wrapper>,
        opened: Vec<u8>,
    },
    Http(http::Session),
}

impl Connection {
    /// Unframed messages on a socket, such as one that a listener accepted.
    pub fn over(stream: TcpStream, limits: Limits) -> Self {
        Self { carrier: Carrier::Bare(Stream::over(stream)), scanner: Scanner::new(limits), limits }
    }

    pub(super) async fn open(endpoint: &Endpoint) -> Result<Self, NetError> {
        let sized = |stream, wrapper| Carrier::Sized { stream, wrapper, opened: Vec::new() };
        let carrier = match &endpoint.transport {
            Transport::Buffered => Carrier::Bare(Stream::dial(endpoint).await?),
            Transport::Framed => sized(Stream::dial(endpoint).await?, None),
            Transport::Http(http) => Carrier::Http(http::Session::open(endpoint, http).await?),
            Transport::SaslPlain { user, password } => {
                let mut stream = Stream::dial(endpoint).await?;
                endpoint.in_time(sasl::log_in_plain(&mut stream, user, password)).await?;
                sized(stream, None)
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
            Carrier::Sized { stream, wrapper, .. } => stream.write(&piece(wrapper, bytes)?).await,
            Carrier::Http(session) => session.post(bytes, header.kind == MessageKind::Oneway).await,
        }
    }

    /// Sends as many of `calls` as one write can carry, and says how many. The server answers them in turn.
    pub async fn send_some(&mut self, calls: &[Frame]) -> Result<usize, NetError> {
        let (stream, mut wrapper) = match &mut self.carrier {
            Carrier::Bare(stream) => (stream, None),
            Carrier::Sized { stream, wrapper, .. } => (stream, Some(wrapper)),
            // A request has to wait for the response to the one before.
            Carrier::Http(_) => return Ok(0),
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
        loop {
            match &mut self.carrier {
                Carrier::Bare(stream) => match self.scanner.take(&mut stream.received)? {
                    Some(frame) => return Ok(frame),
                    None => stream.fill().await?,
                },
                Carrier::Sized { stream, wrapper, opened } => {
                    if let Some(frame) = self.scanner.take(opened)? {
                        return Ok(frame);
                    }
                    let limit = self.limits.message_bytes.saturating_add(WRAPPING_BYTES);
                    let mut payload = stream.sized(0, limit).await?;
                    if let Some(wrapper) = wrapper {
                        payload = wrapper.unwrap(&payload)?;
                    }
                    if opened.is_empty() { *opened = payload } else { opened.append(&mut payload) }
                }
                Carrier::Http(session) => return Ok(Frame::parse(session.answer().await?, self.limits)?),
            }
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
        let got = reply.header();
        if got.is_request() || got.name != sent.name || got.seq != sent.seq {
            return Err(NetError::WrongAnswer(
                format!("call {} ({}) was answered by {:?} {} ({})", sent.seq, sent.name, got.kind, got.seq, got.name)
                    .into(),
            ));
        }
        Ok(reply)
    }
}

fn piece(wrapper: &mut Option<kerberos::Wrapper>, message: &[u8]) -> Result<Vec<u8>, NetError> {
    match wrapper {
        Some(wrapper) => stream::sized(&[], &wrapper.wrap(message)?),
        None => stream::sized(&[], message),
    }
}
