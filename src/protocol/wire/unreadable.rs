//! A call that no server can carry out. Its reaction shows whether it has the method.

use super::{Header, Kind, Message, Protocol, Value};

/// No method has an argument with this id.
const UNKNOWN_FIELD: i16 = 32_000;

/// Its arguments are one unknown field with a list of length -1, and nothing after that.
pub fn unreadable_call(header: &Header, protocol: Protocol) -> Vec<u8> {
    let fields = vec![(UNKNOWN_FIELD, Value::List(Kind::I8, Vec::new()))];
    let whole = Message { header: header.clone(), fields }.encode(protocol);
    // The empty list's header and the byte that ends the arguments give way to the header of a list of -1.
    let (replaced, list): (usize, &[u8]) = match protocol {
        Protocol::Binary => (6, b"\x03\xff\xff\xff\xff"),
        Protocol::Compact => (2, b"\xf3\xff\xff\xff\xff\x0f"),
    };
    [&whole.bytes()[..whole.bytes().len() - replaced], list].concat()
}
