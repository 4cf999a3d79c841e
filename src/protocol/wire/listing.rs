//! Leaves rows out of a long list in a message, without decoding those that stay.

use std::ops::Range;

use thrift::protocol::{TInputProtocol, TType};

use super::scan::value_length;
use super::{Frame, Kind, Protocol, Unread, Value};

/// A list in a frame. Remove entries from `rows`, and then take [`to_frame`](Self::to_frame).
#[derive(Debug)]
pub struct Listing<'a> {
    pub rows: Vec<Row>,
    frame: &'a Frame,
    /// Where the list's header starts, and where its last row ends.
    place: Range<usize>,
}

#[derive(Debug)]
pub struct Row {
    /// The row itself, or of a struct its field 1.
    pub label: Option<Value>,
    place: Range<usize>,
}

impl<'a> Listing<'a> {
    /// The list that these field ids lead to. `None` if the frame has none there.
    pub fn find(frame: &'a Frame, path: &[i16]) -> Option<Self> {
        let found = frame.read(|input, unread| Reader { frame, input, unread }.listing(path));
        found.ok().flatten()
    }

    pub fn to_frame(&self) -> Frame {
        let source = &self.frame.bytes;
        let mut bytes = source[..self.place.start].to_vec();
        write_list_header(&mut bytes, self.frame.protocol, source[self.place.start], self.rows.len());
        for row in &self.rows {
            bytes.extend_from_slice(&source[row.place.clone()]);
        }
        bytes.extend_from_slice(&source[self.place.end..]);
        Frame { protocol: self.frame.protocol, header: self.frame.header.clone(), bytes }
    }
}

/// `first` is the first byte of the old header, which has the type of the rows.
fn write_list_header(bytes: &mut Vec<u8>, protocol: Protocol, first: u8, mut count: usize) {
    match protocol {
        Protocol::Binary => {
            bytes.push(first);
            bytes.extend((count as u32).to_be_bytes());
        }
        Protocol::Compact if count < 15 => bytes.push((count as u8) << 4 | first & 0x0f),
        Protocol::Compact => {
            bytes.push(first | 0xf0);
            while count >= 0x80 {
                bytes.push(count as u8 | 0x80);
                count >>= 7;
            }
            bytes.push(count as u8);
        }
    }
}

struct Reader<'a, 'r, 'u> {
    frame: &'a Frame,
    input: &'r mut dyn TInputProtocol,
    unread: &'r Unread<'u>,
}

impl<'a> Reader<'a, '_, '_> {
    fn listing(&mut self, path: &[i16]) -> thrift::Result<Option<Listing<'a>>> {
        let mut kind = Some(Kind::Struct);
        for id in path {
            if kind != Some(Kind::Struct) {
                return Ok(None);
            }
            self.input.read_struct_begin()?;
            kind = self.go_to_field(*id)?;
        }
        if kind != Some(Kind::List) {
            return Ok(None);
        }
        let start = self.position();
        let list = self.input.read_list_begin()?;
        let rows = (0..list.size).map(|_| self.row(Kind::of(list.element_type))).collect::<thrift::Result<_>>()?;
        Ok(Some(Listing { rows, frame: self.frame, place: start..self.position() }))
    }

    fn row(&mut self, kind: Kind) -> thrift::Result<Row> {
        let start = self.position();
        let mut label = None;
        if kind == Kind::Struct {
            self.input.read_struct_begin()?;
            while let Some(kind) = self.go_to_field(1)? {
                label = Some(Value::read(self.input, kind)?);
            }
            self.input.read_struct_end()?;
        } else {
            label = Some(Value::read(self.input, kind)?);
        }
        Ok(Row { label, place: start..self.position() })
    }

    /// Stops before the value of the next field with this id. `None` at the end of the struct.
    fn go_to_field(&mut self, id: i16) -> thrift::Result<Option<Kind>> {
        loop {
            let field = self.input.read_field_begin()?;
            if field.field_type == TType::Stop {
                return Ok(None);
            }
            let kind = Kind::of(field.field_type);
            if field.id == Some(id) {
                return Ok(Some(kind));
            }
            self.skip(kind)?;
        }
    }

    fn skip(&mut self, kind: Kind) -> thrift::Result<()> {
        // The compact protocol has it in the field's header, so only the reader knows.
        if kind == Kind::Bool {
            return self.input.read_bool().map(drop);
        }
        let rest = self.unread.rest();
        let length = value_length(kind, rest, self.frame.protocol).ok_or("a value ends early")?;
        self.unread.skip(&rest[..length]);
        Ok(())
    }

    fn position(&self) -> usize {
        self.frame.bytes.len() - self.unread.rest().len()
    }
}
