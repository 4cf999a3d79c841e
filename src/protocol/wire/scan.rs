//! Finds where a message ends, without decoding it and without reading any byte twice.

use super::{Header, Kind, Limits, MessageKind, Protocol};

const LONGEST_NAME: usize = 1024;

/// Bytes that are not a message within the limits. The stream cannot be read past them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct Malformed {
    pub problem: String,
    /// Present if the header was sound, so that a server can still answer the call.
    pub header: Option<Header>,
    /// With wider limits, the message may be sound.
    pub is_over_limit: bool,
}

impl Malformed {
    pub fn new(problem: impl Into<String>, header: Option<Header>) -> Self {
        Self { problem: problem.into(), header, is_over_limit: false }
    }
}

/// Give it the same bytes again as more arrive: it goes on where it stopped. It tells the
/// protocol from each message's first byte, and starts afresh after a frame or an error.
#[derive(Debug)]
pub struct Scanner {
    limits: Limits,
    header: Option<Header>,
    is_compact: bool,
    /// Within a long string, it is past the bytes that have come.
    scanned: usize,
    open: Vec<Open>,
}

#[derive(Clone, Copy, Debug)]
enum Open {
    Struct,
    /// A map's keys and values alternate, so `left` counts both.
    Container {
        kinds: [Kind; 2],
        left: usize,
    },
}

enum Stop {
    NeedsMore,
    Bad(String),
    OverLimit(String),
}

impl Stop {
    #[cold]
    fn too_large(limit: usize) -> Self {
        Self::OverLimit(format!("the message is larger than {limit} bytes (see --max-message-size)"))
    }

    #[cold]
    fn negative_length(length: i32) -> Self {
        Self::Bad(format!("Negative length: {length}"))
    }

    #[cold]
    fn unknown_type(code: u8, at: usize) -> Self {
        Self::Bad(format!("unknown type code {code} at byte {at}"))
    }
}

impl Scanner {
    pub fn new(limits: Limits) -> Self {
        Self { limits, header: None, is_compact: false, scanned: 0, open: Vec::new() }
    }

    /// Removes from `buffer` what is known to belong to the first message, and tells whether that ends it.
    /// The limit on a message's size then holds for each part.
    pub fn take_part(&mut self, buffer: &mut Vec<u8>) -> Result<(Vec<u8>, bool), Malformed> {
        let whole = self.scan(buffer)?;
        let length = whole.as_ref().map_or(self.scanned.min(buffer.len()), |(_, length)| *length);
        self.scanned = self.scanned.saturating_sub(length);
        let rest = buffer.split_off(length);
        Ok((std::mem::replace(buffer, rest), whole.is_some()))
    }

    /// That of the message which has begun, and is not yet whole.
    pub fn header(&self) -> Option<&Header> {
        self.header.as_ref()
    }

    /// The header and the length of the first message in `bytes`, once all of it is there.
    pub fn scan(&mut self, bytes: &[u8]) -> Result<Option<(Header, usize)>, Malformed> {
        let outcome = self.advance(bytes);
        if matches!(outcome, Err(Stop::NeedsMore)) {
            return Ok(None);
        }
        let header = self.header.take();
        let length = std::mem::take(&mut self.scanned);
        self.open.clear();
        match outcome {
            Err(Stop::Bad(problem)) => Err(Malformed::new(problem, header)),
            Err(Stop::OverLimit(problem)) => Err(Malformed { problem, header, is_over_limit: true }),
            _ => Ok(header.map(|header| (header, length))),
        }
    }

    /// Each turn reads one item, and changes the state only if all of that item is there.
    fn advance(&mut self, bytes: &[u8]) -> Result<(), Stop> {
        if self.header.is_none() {
            self.is_compact = Protocol::starting_with(*bytes.first().ok_or(Stop::NeedsMore)?) == Protocol::Compact;
        }
        let compact = self.is_compact;
        let mut cursor = Cursor { bytes, at: self.scanned, compact, limits: self.limits };
        if self.header.is_none() {
            self.header = Some(cursor.header()?);
            self.open.push(Open::Struct);
            self.scanned = cursor.at;
        }
        while let Some(top) = self.open.last_mut() {
            let opened = match top {
                Open::Struct => match cursor.field()? {
                    // A compact field header holds its boolean.
                    Some(Kind::Bool) if compact => None,
                    Some(kind) => cursor.value(kind)?,
                    None => self.open.pop().and(None),
                },
                Open::Container { left: 0, .. } => self.open.pop().and(None),
                Open::Container { kinds, left } => {
                    let opened = cursor.value(kinds[*left % 2])?;
                    *left -= 1;
                    opened
                }
            };
            self.scanned = cursor.at;
            let Some(opened) = opened else { continue };
            self.open.push(opened);
            let depth = self.limits.depth.min(Limits::DEEPEST);
            if self.open.len() > depth {
                return Err(Stop::OverLimit(format!("values nest more than {depth} deep (see --max-depth)")));
            }
        }
        Ok(())
    }
}

/// The length of the value that `bytes` start with. They are part of a frame, so its limits have been checked.
pub(super) fn value_length(kind: Kind, bytes: &[u8], protocol: Protocol) -> Option<usize> {
    let limits = Limits::ALREADY_CHECKED;
    let mut cursor = Cursor { bytes, at: 0, compact: protocol == Protocol::Compact, limits };
    cursor.skip(kind).ok()?;
    Some(cursor.at)
}

/// The content of the string or binary that `bytes` start with, and what follows it. They are part of a frame.
#[inline]
pub(super) fn split_string(bytes: &[u8], protocol: Protocol) -> Option<(&[u8], &[u8])> {
    let mut cursor = Cursor { bytes, at: 0, compact: protocol == Protocol::Compact, limits: Limits::ALREADY_CHECKED };
    let length = cursor.length().ok()?;
    bytes[cursor.at..].split_at_checked(length)
}

/// Its small methods run for each value of each message. Inlining them all makes a scan about twice as fast.
struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
    compact: bool,
    limits: Limits,
}

impl<'a> Cursor<'a> {
    #[inline(always)]
    fn fits(&self, more: usize) -> Result<(), Stop> {
        if self.at.saturating_add(more) > self.limits.message_bytes {
            return Err(Stop::too_large(self.limits.message_bytes));
        }
        Ok(())
    }

    #[inline(always)]
    fn take(&mut self, count: usize) -> Result<&'a [u8], Stop> {
        self.fits(count)?;
        let taken = self.bytes.get(self.at..self.at + count).ok_or(Stop::NeedsMore)?;
        self.at += count;
        Ok(taken)
    }

    #[inline(always)]
    fn byte(&mut self) -> Result<u8, Stop> {
        Ok(self.take(1)?[0])
    }

    fn varint(&mut self, longest: u32) -> Result<u64, Stop> {
        let mut value = 0;
        for index in 0..longest {
            let byte = self.byte()?;
            value |= u64::from(byte & 0x7f) << (7 * index);
            if byte < 0x80 {
                return Ok(value);
            }
        }
        Err(Stop::Bad("a number is longer than its type".into()))
    }

    #[inline(always)]
    fn number(&mut self) -> Result<i32, Stop> {
        if self.compact {
            return Ok(self.varint(5)? as i32);
        }
        let bytes = self.take(4)?;
        Ok(i32::from_be_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]))
    }

    #[inline(always)]
    fn length(&mut self) -> Result<usize, Stop> {
        let length = self.number()?;
        usize::try_from(length).map_err(|_| Stop::negative_length(length))
    }

    fn header(&mut self) -> Result<Header, Stop> {
        let (kind, name, seq);
        match self.bytes {
            [0x82, version, ..] if version & 0x1f == 1 => {
                kind = self.take(2)?[1] >> 5;
                seq = self.number()?;
                name = self.name()?;
            }
            [0x80, 0x01, ..] => {
                kind = self.take(4)?[3];
                name = self.name()?;
                seq = self.number()?;
            }
            // Thrift's oldest header has no version, and starts with the length of the name.
            [0, 0, ..] => {
                name = self.name()?;
                kind = self.byte()?;
                seq = self.number()?;
            }
            [0 | 0x80 | 0x82] => return Err(Stop::NeedsMore),
            _ => return Err(self.not_thrift()),
        }
        let kinds = [MessageKind::Call, MessageKind::Reply, MessageKind::Exception, MessageKind::Oneway];
        let kind = *kinds.get(usize::from(kind).wrapping_sub(1)).ok_or_else(|| self.not_thrift())?;
        Ok(Header { name, kind, seq })
    }

    fn name(&mut self) -> Result<String, Stop> {
        let length = self.length()?;
        // A framed message looks like an old header whose name starts with a version byte.
        if length > LONGEST_NAME || (length > 0 && matches!(self.bytes.get(self.at), Some(0x80 | 0x82))) {
            return Err(self.not_thrift());
        }
        String::from_utf8(self.take(length)?.to_vec()).map_err(|_| self.not_thrift())
    }

    fn not_thrift(&self) -> Stop {
        let start = &self.bytes[..self.bytes.len().min(16)];
        Stop::Bad(format!("not a Thrift message: it starts with \"{}\"", start.escape_ascii()))
    }

    #[inline(always)]
    fn kind(&self, code: u8) -> Result<Kind, Stop> {
        Ok(match (self.compact, code) {
            (false, 2) | (true, 1 | 2) => Kind::Bool,
            (_, 3) => Kind::I8,
            (false, 6) | (true, 4) => Kind::I16,
            (false, 8) | (true, 5) => Kind::I32,
            (false, 10) | (true, 6) => Kind::I64,
            (false, 4) | (true, 7) => Kind::Double,
            (false, 11) | (true, 8) => Kind::Bytes,
            (false, 15) | (true, 9) => Kind::List,
            (false, 14) | (true, 10) => Kind::Set,
            (false, 13) | (true, 11) => Kind::Map,
            (_, 12) => Kind::Struct,
            _ => return Err(Stop::unknown_type(code, self.at)),
        })
    }

    /// Reads a field header; `None` ends the struct.
    #[inline(always)]
    fn field(&mut self) -> Result<Option<Kind>, Stop> {
        let byte = self.byte()?;
        if byte == 0 {
            return Ok(None);
        }
        let kind = self.kind(if self.compact { byte & 0x0f } else { byte })?;
        if !self.compact {
            self.take(2)?;
        } else if byte >> 4 == 0 {
            self.varint(3)?;
        }
        Ok(Some(kind))
    }

    /// Passes a scalar, or the header of a struct or container, which it returns.
    #[inline(always)]
    fn value(&mut self, kind: Kind) -> Result<Option<Open>, Stop> {
        let width = match (kind, self.compact) {
            (Kind::Struct, _) => return Ok(Some(Open::Struct)),
            (Kind::List | Kind::Set | Kind::Map, _) => return self.container(kind).map(Some),
            (Kind::I16 | Kind::I32, true) => return self.varint(5).map(|_| None),
            (Kind::I64, true) => return self.varint(10).map(|_| None),
            (Kind::Bool | Kind::I8, _) => 1,
            (Kind::I16, false) => 2,
            (Kind::I32, false) => 4,
            (Kind::I64 | Kind::Double, _) => 8,
            (Kind::Bytes, _) => self.length()?,
        };
        // It need not be there yet, since at least the end of a struct follows it.
        self.fits(width)?;
        self.at += width;
        Ok(None)
    }

    /// Passes a value with all that is inside it.
    fn skip(&mut self, kind: Kind) -> Result<(), Stop> {
        match self.value(kind)? {
            None => {}
            Some(Open::Struct) => {
                while let Some(kind) = self.field()? {
                    if !(self.compact && kind == Kind::Bool) {
                        self.skip(kind)?;
                    }
                }
            }
            Some(Open::Container { kinds, left }) => {
                for index in 0..left {
                    self.skip(kinds[index % 2])?;
                }
            }
        }
        Ok(())
    }

    fn container(&mut self, kind: Kind) -> Result<Open, Stop> {
        let (codes, size) = match (kind == Kind::Map, self.compact) {
            (true, false) => ([self.byte()?, self.byte()?], self.length()?),
            (false, false) => ([self.byte()?; 2], self.length()?),
            (true, true) => {
                let size = self.length()?;
                let codes = if size == 0 { 0 } else { self.byte()? };
                ([codes >> 4, codes & 0x0f], size)
            }
            (false, true) => {
                let byte = self.byte()?;
                ([byte & 0x0f; 2], if byte >> 4 == 15 { self.length()? } else { usize::from(byte >> 4) })
            }
        };
        if size > self.limits.elements {
            let name = kind.name();
            let limit = self.limits.elements;
            return Err(Stop::OverLimit(format!("a {name} claims {size} elements, over {limit} (see --max-elements)")));
        }
        let left = if kind == Kind::Map { size.saturating_mul(2) } else { size };
        self.fits(left)?;
        let kinds = match codes {
            [0, 0] if size == 0 && kind == Kind::Map => [Kind::Bytes; 2],
            _ => [self.kind(codes[0])?, self.kind(codes[1])?],
        };
        Ok(Open::Container { kinds, left })
    }
}
