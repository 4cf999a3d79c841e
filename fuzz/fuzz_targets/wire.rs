//! Bytes from a socket: scanned, decoded, named, read as a reply, and answered by the reference.
#![no_main]

use hms_compat::protocol::idl::Idl;
use hms_compat::metastore::{Metastore, Session, Settings};
use hms_compat::protocol::wire::{Limits, Scanner};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let idl = Idl::restored();
    let metastore = Metastore::new(Settings { surface: idl, default_catalog: "hive".into(), warehouse: None }).unwrap();
    let (mut scanner, mut buffer, mut session) = (Scanner::new(Limits::default()), bytes.to_vec(), Session::default());
    while let Ok(Some(frame)) = scanner.take(&mut buffer) {
        metastore.answer(&mut session, &frame);
        let Ok(message) = frame.decode() else { continue };
        assert_eq!(message.encode(hms_compat::protocol::wire::Protocol::Binary).decode().unwrap(), message);
        if let Some(method) = idl.method(&message.header.name) {
            idl.read_reply(method, &frame);
            idl.write_call(method, &idl.name_args(method, &message), 1, frame.protocol()).unwrap();
        }
    }
});
