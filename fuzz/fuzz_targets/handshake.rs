//! A client's bytes before its login: split into SASL messages, and each read as the last of every mechanism.
#![no_main]

use hms_compat::protocol::net::DelegationToken;
use hms_compat::protocol::net::relay::{Agreement, SaslMessage};

/// The messages, when the bytes arrive in pieces of this size.
fn messages(bytes: &[u8], piece: usize) -> Vec<Vec<u8>> {
    let (mut buffer, mut found) = (Vec::new(), Vec::new());
    for piece in bytes.chunks(piece) {
        buffer.extend(piece);
        loop {
            match SaslMessage::take(&mut buffer) {
                Ok(Some(message)) => found.push([&[message.status()], message.payload()].concat()),
                Ok(None) => break,
                Err(_) => return found,
            }
        }
    }
    found
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = messages(bytes, usize::MAX);
    assert_eq!(whole, messages(bytes, 3));
    for payload in whole.iter().map(|message| &message[1..]).chain([bytes]) {
        for mechanism in ["PLAIN", "DIGEST-MD5", "GSSAPI"] {
            Agreement::of(mechanism.as_bytes(), payload).user.map(|user| user.to_string());
        }
        DelegationToken::parse(&String::from_utf8_lossy(payload));
    }
});
