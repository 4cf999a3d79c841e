use std::cell::{Cell, RefCell};
use std::io;
use std::ops::Range;

use thrift::TConfiguration;
use thrift::protocol::{
    TBinaryInputProtocol, TBinaryOutputProtocol, TCompactInputProtocol, TCompactOutputProtocol, TInputProtocol,
    TMessageIdentifier, TMessageType, TOutputProtocol,
};

use super::scan::split_string;
use super::{Header, Limits, Malformed, MessageKind, Protocol, Scanner};

/// The bytes of exactly one well-formed message, without any transport framing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub(super) protocol: Protocol,
    pub(super) header: Header,
    pub(super) bytes: Vec<u8>,
}

impl Scanner {
    /// Removes the first message from `buffer`, once all of it is there.
    pub fn take(&mut self, buffer: &mut Vec<u8>) -> Result<Option<Frame>, Malformed> {
        let Some((header, length)) = self.scan(buffer)? else { return Ok(None) };
        let bytes = if length >= buffer.capacity() / 2 {
            let rest = buffer.split_off(length);
            std::mem::replace(buffer, rest)
        } else {
            buffer.drain(..length).collect()
        };
        Ok(Some(Frame { protocol: Protocol::starting_with(bytes[0]), header, bytes }))
    }

    /// Copies the first message out of `bytes`, once all of it is there.
    pub fn next(&mut self, bytes: &[u8]) -> Result<Option<Frame>, Malformed> {
        Ok(self.scan(bytes)?.map(|(header, length)| Frame {
            protocol: Protocol::starting_with(bytes[0]),
            header,
            bytes: bytes[..length].to_vec(),
        }))
    }
}

impl Frame {
    /// Checks that `bytes` are one whole message, in either protocol.
    pub fn parse(mut bytes: Vec<u8>, limits: Limits) -> Result<Self, Malformed> {
        match Scanner::new(limits).take(&mut bytes)? {
            Some(frame) if bytes.is_empty() => Ok(frame),
            Some(frame) => Err(Malformed::new("bytes follow the end of the message", Some(frame.header))),
            None => Err(Malformed::new("the message ends early", None)),
        }
    }

    /// Splits messages that stand back to back.
    pub fn parse_all(mut bytes: &[u8], limits: Limits) -> Result<Vec<Self>, Malformed> {
        let mut scanner = Scanner::new(limits);
        let mut frames = Vec::new();
        while !bytes.is_empty() {
            let frame = scanner.next(bytes)?.ok_or_else(|| Malformed::new("the last message ends early", None))?;
            bytes = &bytes[frame.bytes.len()..];
            frames.push(frame);
        }
        Ok(frames)
    }

    pub fn protocol(&self) -> Protocol {
        self.protocol
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// Calls `body` with a reader that stands after the header, and with the bytes that it draws on.
    pub(crate) fn read<T, E: From<thrift::Error>>(
        &self,
        body: impl FnOnce(&mut dyn TInputProtocol, &Unread<'_>) -> Result<T, E>,
    ) -> Result<T, E> {
        let bytes = &Unread { rest: Cell::new(&self.bytes), protocol: self.protocol };
        let scanned = TConfiguration::no_limits();
        let input: &mut dyn TInputProtocol = match self.protocol {
            Protocol::Binary => &mut TBinaryInputProtocol::with_config(bytes, false, scanned),
            Protocol::Compact => &mut TCompactInputProtocol::with_config(bytes, scanned),
        };
        input.read_message_begin()?;
        body(input, bytes)
    }

    /// Builds a frame whose `body` writes one struct. It also gets the bytes so far.
    pub(crate) fn write<E: From<thrift::Error>>(
        protocol: Protocol,
        header: Header,
        body: impl FnOnce(&mut dyn TOutputProtocol, &Output) -> Result<(), E>,
    ) -> Result<Self, E> {
        let kind = match header.kind {
            MessageKind::Call => TMessageType::Call,
            MessageKind::Reply => TMessageType::Reply,
            MessageKind::Exception => TMessageType::Exception,
            MessageKind::Oneway => TMessageType::OneWay,
        };
        let bytes = Output(RefCell::new(Vec::with_capacity(512)));
        {
            let out: &mut dyn TOutputProtocol = match protocol {
                Protocol::Binary => &mut TBinaryOutputProtocol::new(&bytes, true),
                Protocol::Compact => &mut TCompactOutputProtocol::new(&bytes),
            };
            out.write_message_begin(&TMessageIdentifier::new(header.name.as_str(), kind, header.seq))?;
            body(out, &bytes)?;
        }
        Ok(Self { protocol, header, bytes: bytes.0.into_inner() })
    }
}

/// A frame while it is being written.
pub(crate) struct Output(RefCell<Vec<u8>>);

impl Output {
    pub fn position(&self) -> usize {
        self.0.borrow().len()
    }

    /// Writes once more what stands at `range`.
    pub fn repeat(&self, range: Range<usize>) {
        self.0.borrow_mut().extend_from_within(range);
    }
}

impl io::Write for &Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The rest of a frame while it is being read.
pub(crate) struct Unread<'a> {
    rest: Cell<&'a [u8]>,
    protocol: Protocol,
}

impl<'a> Unread<'a> {
    pub fn rest(&self) -> &'a [u8] {
        self.rest.get()
    }

    /// Reads a string or binary without the copy that Thrift's reader makes.
    pub fn string(&self) -> io::Result<&'a [u8]> {
        let (string, rest) = split_string(self.rest(), self.protocol).ok_or(io::ErrorKind::UnexpectedEof)?;
        self.rest.set(rest);
        Ok(string)
    }

    /// Passes over `bytes` if they come next.
    pub fn skip(&self, bytes: &[u8]) -> bool {
        self.rest().strip_prefix(bytes).map(|rest| self.rest.set(rest)).is_some()
    }
}

impl io::Read for &Unread<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = buffer.len().min(self.rest().len());
        self.read_exact(&mut buffer[..count]).map(|()| count)
    }

    #[inline]
    fn read_exact(&mut self, buffer: &mut [u8]) -> io::Result<()> {
        let (bytes, rest) = self.rest().split_at_checked(buffer.len()).ok_or(io::ErrorKind::UnexpectedEof)?;
        buffer.copy_from_slice(bytes);
        self.rest.set(rest);
        Ok(())
    }
}
