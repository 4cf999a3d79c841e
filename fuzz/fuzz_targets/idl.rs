#![no_main]

use hms_compat::protocol::idl::Idl;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(idl) = Idl::parse("fuzz", text) {
        assert!(idl.methods.values().all(|method| idl.signature(method).contains(method.name)));
    }
});
