//! Framed and SASL connections: pieces that each have a length, and within it perhaps Kerberos.
//! A message may span several.

use super::error::NetError;
use super::kerberos::Wrapper;
use super::stream::{self, Stream};
use crate::protocol::wire::Limits;

/// More than Kerberos adds to a message that it wraps.
const WRAPPING_BYTES: usize = 1024;

pub(super) struct Pieces {
    pub stream: Stream,
    pub wrapper: Option<Wrapper>,
    /// The content of the pieces, as far as it has come.
    pub opened: Vec<u8>,
    /// What is still to come of the piece that has begun.
    pub left: usize,
    longest: usize,
}

impl Pieces {
    pub fn new(stream: Stream, wrapper: Option<Wrapper>, limits: Limits) -> Self {
        let longest = limits.message_bytes.saturating_add(WRAPPING_BYTES);
        Self { stream, wrapper, opened: Vec::new(), left: 0, longest }
    }

    /// How many bytes have come, and are not yet taken.
    pub fn held(&self) -> usize {
        self.stream.received.len() + self.opened.len()
    }

    /// Opens more of what has come, or else waits for more. Dropping the future loses nothing.
    pub async fn fill(&mut self) -> Result<(), NetError> {
        if self.open_some()? { Ok(()) } else { self.stream.fill().await }
    }

    fn open_some(&mut self) -> Result<bool, NetError> {
        if self.left == 0 {
            let Some(length) = self.stream.length_at(0, self.longest)? else { return Ok(false) };
            self.stream.received.drain(..4);
            self.left = length;
        }
        let received = &mut self.stream.received;
        let count = self.left.min(received.len());
        // Kerberos can only unwrap a whole piece.
        if count < self.left && (count == 0 || self.wrapper.is_some()) {
            return Ok(false);
        }
        let rest = received.split_off(count);
        let mut content = std::mem::replace(received, rest);
        self.left -= count;
        if let Some(wrapper) = &mut self.wrapper {
            content = wrapper.unwrap(&content)?;
        }
        if self.opened.is_empty() {
            self.opened = content
        } else {
            self.opened.append(&mut content)
        }
        Ok(true)
    }
}

pub(super) fn piece(wrapper: &mut Option<Wrapper>, message: &[u8]) -> Result<Vec<u8>, NetError> {
    match wrapper {
        Some(wrapper) => stream::sized(&[], &wrapper.wrap(message)?),
        None => stream::sized(&[], message),
    }
}
