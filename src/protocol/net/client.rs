//! Reading a client's calls as Hive does, and answering them on its own transport.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;

use super::RequestHead;
use super::pieces::Pieces;
use super::requests::Requests;
use super::stream::Stream;
use crate::protocol::wire::{Frame, Limits, Malformed, Protocol, Scanner};

pub enum Incoming {
    Call(Frame),
    /// Hive reads on after a call with broken arguments, so what has come is dropped, not the client.
    Broken(Malformed, Protocol),
}

pub struct Client {
    carrier: Carrier,
    scanner: Scanner,
}

enum Carrier {
    Bare(Stream),
    /// `owed` is what the length of the latest piece has promised, and has not been sent.
    Framed {
        pieces: Pieces,
        owed: usize,
    },
    Http(Requests),
}

impl Client {
    /// One that sends unframed messages.
    pub fn new(socket: TcpStream, limits: Limits) -> Self {
        Self::bare(Stream::over(socket), limits)
    }

    pub(super) fn bare(stream: Stream, limits: Limits) -> Self {
        Self { carrier: Carrier::Bare(stream), scanner: Scanner::new(limits) }
    }

    pub(super) fn framed(pieces: Pieces, limits: Limits) -> Self {
        Self { carrier: Carrier::Framed { pieces, owed: 0 }, scanner: Scanner::new(limits) }
    }

    pub(super) fn http(requests: Requests, limits: Limits) -> Self {
        Self { carrier: Carrier::Http(requests), scanner: Scanner::new(limits) }
    }

    pub(super) fn stream(&mut self) -> Option<&mut Stream> {
        match &mut self.carrier {
            Carrier::Bare(stream) | Carrier::Framed { pieces: Pieces { stream, .. }, .. } => Some(stream),
            Carrier::Http(_) => None,
        }
    }

    /// That of the latest call, if it came by HTTP.
    pub fn request_head(&self) -> Option<Arc<RequestHead>> {
        if let Carrier::Http(requests) = &self.carrier { Some(requests.head()) } else { None }
    }

    /// `None` once the client has left.
    pub async fn receive(&mut self) -> Option<Incoming> {
        loop {
            match self.take() {
                Some(incoming) => return Some(incoming),
                None => self.fill().await?,
            }
        }
    }

    /// The next call, if all of it has come.
    pub fn take(&mut self) -> Option<Incoming> {
        let (buffer, has_ended) = match &mut self.carrier {
            Carrier::Bare(stream) => (&mut stream.received, None),
            Carrier::Framed { pieces, .. } => (&mut pieces.opened, None),
            Carrier::Http(requests) => {
                let has_ended = requests.is_whole();
                (&mut requests.body, Some(has_ended))
            }
        };
        let taken = match has_ended {
            // The scan only holds it to the limits. An answer before its end would cost the connection.
            Some(false) => match self.scanner.scan(buffer) {
                Ok(Some((_, length))) if length < buffer.len() => Err(Malformed::new("bytes follow the call", None)),
                scanned => scanned.map(|_| None),
            },
            Some(true) => match self.scanner.take(buffer) {
                Ok(None) => Err(Malformed::new("the request ends within its call", None)),
                taken => taken,
            },
            None => self.scanner.take(buffer),
        };
        match taken {
            Ok(call) => call.map(Incoming::Call),
            Err(malformed) => {
                let first = std::mem::take(buffer).first().copied().unwrap_or_default();
                Some(Incoming::Broken(malformed, Protocol::starting_with(first)))
            }
        }
    }

    /// Waits for more bytes. `None` once the client has left. Dropping the future loses nothing.
    pub async fn fill(&mut self) -> Option<()> {
        match &mut self.carrier {
            Carrier::Bare(stream) => stream.fill().await.ok(),
            Carrier::Framed { pieces, .. } => pieces.fill().await.ok(),
            Carrier::Http(requests) => requests.fill().await.ok(),
        }
    }

    /// How many bytes have come, and are not yet taken.
    pub fn held(&self) -> usize {
        match &self.carrier {
            Carrier::Bare(stream) => stream.received.len(),
            Carrier::Framed { pieces, .. } => pieces.held(),
            Carrier::Http(requests) => requests.body.len(),
        }
    }

    /// `None` once the client has left.
    pub async fn send(&mut self, reply: Frame) -> Option<()> {
        let bytes = self.prepare(reply.into_bytes(), 0).ok()?;
        self.writer().write_all(&bytes).await.ok()?;
        self.end_reply().await.ok()
    }

    /// What to write for this part of a reply, of which at least `promised` more bytes are to come.
    /// A reply that came in one frame so leaves in one, which some clients need.
    pub fn prepare(&mut self, mut part: Vec<u8>, promised: usize) -> io::Result<Vec<u8>> {
        let Carrier::Framed { owed, .. } = &mut self.carrier else { return Ok(part) };
        if let Some(left) = owed.checked_sub(part.len()) {
            *owed = left;
            return Ok(part);
        }
        let length = i32::try_from(part.len() - *owed + promised).map_err(io::Error::other)?;
        part.reserve_exact(4);
        part.splice(*owed..*owed, length.to_be_bytes());
        *owed = promised;
        Ok(part)
    }

    /// For what [`prepare`](Self::prepare) gave.
    pub fn writer(&mut self) -> &mut (dyn AsyncWrite + Send + Unpin) {
        match &mut self.carrier {
            Carrier::Bare(stream) | Carrier::Framed { pieces: Pieces { stream, .. }, .. } => stream.writer(),
            Carrier::Http(requests) => requests.reply(),
        }
    }

    /// Comes after each call, even one that has no reply.
    pub async fn end_reply(&mut self) -> io::Result<()> {
        match &mut self.carrier {
            Carrier::Framed { owed: 1.., .. } => return Err(io::ErrorKind::UnexpectedEof.into()),
            Carrier::Http(requests) => requests.end_reply(),
            _ => self.writer().flush().await?,
        }
        Ok(())
    }

    /// An HTTP request that is left without a reply gets `status`, or else 502.
    pub async fn close(self, status: Option<u16>, patience: Duration) {
        if let Carrier::Http(requests) = self.carrier {
            requests.close(status.unwrap_or(502), patience).await;
        }
    }
}
