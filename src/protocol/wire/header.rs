//! What the first bytes of a message say.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Protocol {
    #[default]
    Binary,
    Compact,
}

impl Protocol {
    /// The protocol of a message that starts with this byte.
    pub fn starting_with(byte: u8) -> Self {
        if byte == 0x82 { Self::Compact } else { Self::Binary }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageKind {
    Call,
    Reply,
    Exception,
    Oneway,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub name: String,
    pub kind: MessageKind,
    pub seq: i32,
}

impl Header {
    pub fn call(name: &str, seq: i32) -> Self {
        Self { name: name.into(), kind: MessageKind::Call, seq }
    }

    /// The header of the message that answers this one.
    pub fn answer(&self, kind: MessageKind) -> Self {
        Self { kind, ..self.clone() }
    }

    pub fn is_request(&self) -> bool {
        matches!(self.kind, MessageKind::Call | MessageKind::Oneway)
    }
}
