//! Reading a client's calls as Hive does.

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::protocol::wire::{Frame, Limits, Malformed, Scanner};

pub enum Incoming {
    Call(Frame),
    /// Hive reads on after a call with broken arguments, so these bytes are dropped, not the client.
    Broken(Malformed, Vec<u8>),
}

pub struct Client {
    stream: TcpStream,
    scanner: Scanner,
    buffer: Vec<u8>,
}

impl Client {
    pub fn new(stream: TcpStream, limits: Limits) -> Self {
        // Without it the connection is only slower.
        let _ = stream.set_nodelay(true);
        Self { stream, scanner: Scanner::new(limits), buffer: Vec::new() }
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
        match self.scanner.take(&mut self.buffer) {
            Ok(call) => call.map(Incoming::Call),
            Err(malformed) => Some(Incoming::Broken(malformed, std::mem::take(&mut self.buffer))),
        }
    }

    /// Waits for more bytes. `None` once the client has left. Dropping the future loses nothing.
    pub async fn fill(&mut self) -> Option<()> {
        self.buffer.reserve(16 << 10);
        self.stream.read_buf(&mut self.buffer).await.ok().filter(|count| *count > 0).map(drop)
    }

    /// How many bytes have come, and are not yet taken.
    pub fn held(&self) -> usize {
        self.buffer.len()
    }

    pub fn socket(&mut self) -> &mut TcpStream {
        &mut self.stream
    }

    /// `None` once the client has left.
    pub async fn send(&mut self, frame: &Frame) -> Option<()> {
        self.stream.write_all(frame.bytes()).await.ok()
    }
}
