use super::{Frame, Header, Malformed, MessageKind, Protocol, Value, value};
use crate::text::server_text::ServerText;

/// A decoded message, with fields known by id alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub header: Header,
    pub fields: Vec<(i16, Value)>,
}

impl Frame {
    pub fn decode(&self) -> Result<Message, Malformed> {
        let fields = self.read(|input, _| value::read_fields(input));
        let fields = fields.map_err(|error| Malformed::new(error.to_string(), Some(self.header.clone())))?;
        Ok(Message { header: self.header.clone(), fields })
    }

    /// The same message in `protocol`.
    pub fn into_protocol(self, protocol: Protocol) -> Result<Self, Malformed> {
        if protocol == self.protocol { Ok(self) } else { Ok(self.decode()?.encode(protocol)) }
    }
}

impl Message {
    pub fn encode(&self, protocol: Protocol) -> Frame {
        Frame::write(protocol, self.header.clone(), |out, _| value::write_fields(out, &self.fields))
            .expect("writing to memory cannot fail")
    }
}

/// Thrift's application exception: the call failed outside of what the method declares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub code: i32,
    pub message: ServerText,
}

/// Indexed by code.
const FAILURE_NAMES: [&str; 11] = [
    "UNKNOWN",
    "UNKNOWN_METHOD",
    "INVALID_MESSAGE_TYPE",
    "WRONG_METHOD_NAME",
    "BAD_SEQUENCE_ID",
    "MISSING_RESULT",
    "INTERNAL_ERROR",
    "PROTOCOL_ERROR",
    "INVALID_TRANSFORM",
    "INVALID_PROTOCOL",
    "UNSUPPORTED_CLIENT_TYPE",
];

impl Failure {
    pub const UNKNOWN_METHOD: i32 = 1;
    pub const INTERNAL_ERROR: i32 = 6;
    pub const PROTOCOL_ERROR: i32 = 7;

    pub fn new(code: i32, message: impl Into<ServerText>) -> Self {
        Self { code, message: message.into() }
    }

    /// Worded as Thrift's Java server does, since some clients match on it.
    pub fn unknown_method(name: &str) -> Self {
        Self::new(Self::UNKNOWN_METHOD, format!("Invalid method name: '{name}'"))
    }

    /// The failure in `frame`, if it holds one.
    pub fn read(frame: &Frame) -> Option<Self> {
        if frame.header().kind != MessageKind::Exception {
            return None;
        }
        let mut failure = Self::new(0, "");
        for field in frame.decode().map(|message| message.fields).unwrap_or_default() {
            match field {
                (1, Value::Bytes(text)) => failure.message = String::from_utf8_lossy(&text).into(),
                (2, Value::I32(code)) => failure.code = code,
                _ => {}
            }
        }
        Some(failure)
    }

    pub fn answering(&self, call: &Header, protocol: Protocol) -> Frame {
        let fields = vec![(1, Value::text(self.message.unredacted())), (2, Value::I32(self.code))];
        Message { header: call.answer(MessageKind::Exception), fields }.encode(protocol)
    }

    /// The code's name, or its number if Thrift defines none.
    pub fn name(&self) -> String {
        let known = usize::try_from(self.code).ok().and_then(|code| FAILURE_NAMES.get(code));
        known.map_or_else(|| self.code.to_string(), |name| (*name).into())
    }

    pub fn code_named(name: &str) -> Option<i32> {
        FAILURE_NAMES.iter().position(|known| *known == name).map(|code| code as i32).or_else(|| name.parse().ok())
    }
}
